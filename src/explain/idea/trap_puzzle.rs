//! The words for a trap that is asked for: why a sowing does not set it, where to look for it, and why it works.

use std::cmp::Reverse;

use super::trap::fallen;
use crate::explain::account::{Event, Prize, What};
use crate::explain::clause::{Clause, UNSAID, Wordings};
use crate::explain::fact::landing::{goes_round, is_quiet};
use crate::explain::fact::threat::{Defence, Threat};
use crate::explain::fact::trap::{capture_left, unstoppable};
use crate::rules::{Pit, Position, Sowing, Turn};

/// Why a sowing does not set the trap that `setting` does.
pub fn not_set(wrong: Sowing, setting: Sowing) -> Vec<Clause> {
    let size = unstoppable(&setting.after());
    if Turn::all_from(wrong).iter().any(|turn| unstoppable(&turn.after()) >= size) {
        return vec![Event::lands(&[wrong]).point(match wrong.is_extra_move() {
            true => &["earns an extra move, and this puzzle asks for the quiet move that sets the trap by itself"],
            false => &["ends in {place} and captures, and this puzzle asks for a quiet move that sets the trap"],
        })];
    }
    let own = Threat::by(wrong.side(), &wrong.after()).filter(|_| is_quiet(&wrong));
    let told = match (own, spoiled(wrong, setting)) {
        (Some(threat), _) if threat.turn.captured() >= size => escaped(wrong, &threat),
        (_, Some(told)) => told,
        (Some(threat), None) => {
            let small = Event::threatens_by(&[wrong], &threat).detail(&["threatens only a capture of {size},"]);
            vec![small, prize_of(setting, &["when a threat to {prey} would win more", "when another trap wins more"])]
        }
        (None, None) => unthreatening(wrong, setting),
    };
    told.into_iter().chain([Event::secures(&[setting], Prize::Capture).point(UNSAID)]).collect()
}

/// Where the trap is. One that makes no threat gets the last wording.
fn prize_of(setting: Sowing, wordings: Wordings) -> Clause {
    let unplaced = || Event::sows(&[setting]).detail(&wordings[wordings.len() - 1..]);
    Event::threatens(&[setting]).map_or_else(unplaced, |threat| threat.detail(wordings))
}

/// The reply to a quiet move that leaves the smallest capture.
pub fn escape(from: Sowing) -> Option<Turn> {
    let safest = |position: &Position| position.sowings().rev().min_by_key(capture_left);
    Some(Turn::following(safest(&from.after())?, safest))
}

fn escaped(wrong: Sowing, threat: &Threat) -> Vec<Clause> {
    let threatens = Event::threatens_by(&[wrong], threat).detail(&["threatens {prey},", "makes a threat,"]);
    let Some(reply) = escape(wrong) else { return vec![threatens] };
    let line = [&[wrong], reply.sowings()].concat();
    let holds = |pit, wordings| Event::holds(&line, wrong.side(), pit).detail(wordings);
    let how = match threat.defence_by(&reply) {
        Some(Defence::Emptied(_)) if reply.sowings().len() == 1 => {
            Event::sows(&line).detail(&["but they can simply sow it away"])
        }
        Some(Defence::Emptied(_)) => {
            Event::sows(&line).detail(&["but {by} can sow it away", "but a chain can sow it away"])
        }
        Some(Defence::Filled(pit)) => {
            holds(pit, &["but {by} can fill {place}, the landing pit", "but they can fill the landing pit"])
        }
        Some(Defence::Recounted { pit, .. }) if pit != threat.turn.last().pit() => holds(
            pit,
            &[
                "but {by} can spoil the extra move that the capture needs",
                "but they can spoil an extra move that it needs",
            ],
        ),
        Some(Defence::Recounted { pit, .. }) => {
            holds(pit, &["but {by} can add to {place} and spoil its count", "but they can spoil your count"])
        }
        Some(Defence::Captured(pit)) => {
            holds(pit, &["but {by} can capture {place} first", "but they can capture first"])
        }
        None => Event::sows(&line).detail(&["but {by} escapes", "but they can escape"]),
    };
    let left: Wordings = match Prize::Capture.open_in(&reply.after()) {
        0 => &[", leaving you nothing to capture", ""],
        _ => &[", leaving you a capture of only {seeds}", ", leaving you a smaller capture", ""],
    };
    vec![threatens, how, Event::leaves(&line, Prize::Capture).aside(left)]
}

/// What a sowing does to a pit that the trap needs as it is.
fn spoiled(wrong: Sowing, setting: Sowing) -> Option<Vec<Clause>> {
    let (side, threat) = (wrong.side(), Threat::by(wrong.side(), &setting.after())?);
    let (attacker, landing) = (threat.turn.last().pit(), threat.landing);
    let seeds = |sowing: Sowing, pit| sowing.after().seeds(side, pit);
    let holds = |pit, wordings| Event::holds(&[wrong], side, pit).detail(wordings);
    let threatens = |wordings| Event::threatens_by(&[setting], &threat).detail(wordings);
    let has_grown = |pit| seeds(wrong, pit) > seeds(setting, pit).max(wrong.before().seeds(side, pit));
    if wrong.taking().is_some_and(|capture| capture.landing == landing) {
        None
    } else if wrong.pit() == attacker {
        Some(vec![threatens(&[
            "sows away the attacker: left where they are, its seeds can threaten {prey}",
            "sows away the attacker",
        ])])
    } else if wrong.before().seeds(side, landing) == 0 && has_grown(landing) {
        Some(vec![
            holds(landing, &["drops a seed in {place},"]),
            threatens(&["the landing pit that a trap for {prey} needs empty"]),
        ])
    } else if attacker != setting.pit()
        && threat.turn.sowings().len() == 1
        && has_grown(attacker)
        && seeds(wrong, landing) == 0
    {
        Some(vec![
            holds(attacker, &["adds to {place},"]),
            threatens(&["which then has too many seeds to threaten {prey}"]),
        ])
    } else {
        None
    }
}

fn unthreatening(wrong: Sowing, setting: Sowing) -> Vec<Clause> {
    let lands = |wordings| Event::lands(&[wrong]).detail(wordings);
    let passes_up =
        prize_of(setting, &["and passes up the trap that a threat to {prey} would set", "and passes up the trap"]);
    match Event::captures(&[wrong]) {
        Some(capture) => vec![capture.detail(&["settles for a capture of {size} at once,"]), passes_up],
        _ if wrong.after().is_over() => vec![lands(&["ends the game,"]), passes_up],
        _ if wrong.is_extra_move() => vec![
            lands(&["earns an extra move, but no way of finishing that turn"]),
            prize_of(setting, &["sets the trap for {prey}", "sets the trap"]),
        ],
        _ if is_quiet(&wrong) => lacking(wrong, setting),
        _ => vec![lands(&["only banks its last seed in {place},"]), passes_up],
    }
}

/// What a quiet move that threatens nothing lacks for the threat that `setting` makes.
fn lacking(wrong: Sowing, setting: Sowing) -> Vec<Clause> {
    let (side, after) = (wrong.side(), wrong.after());
    let Some(threat) = Threat::by(side, &setting.after()) else {
        let line = [vec![wrong], escape(wrong).map_or_else(Vec::new, |reply| reply.sowings().to_vec())].concat();
        return vec![
            Event::sows(&line).detail(&["leaves them a safe reply: {by} exposes no pit that is worth a trap"]),
        ];
    };
    let is_fed = |it: &Position| it.seeds(side.other(), threat.prey()) > 0;
    let wordings: Wordings = match after.seeds(side, threat.landing) {
        _ if goes_round(&threat.turn.last()) => {
            &["threatens nothing: it leaves you no lap that can go round and land opposite {place}"]
        }
        _ if is_fed(&setting.after()) && !is_fed(&after) => {
            &["threatens nothing: the trap is for {place}, which first needs a seed dropped in it"]
        }
        0 => &["threatens nothing: none of your pits then has the count to land opposite {prey}"],
        // The landing pit is not named, since emptying it is often the answer.
        _ => &[
            "threatens nothing: to capture {prey} you need an empty pit opposite it, and that pit still has seeds",
            "threatens nothing: the pit opposite {prey} is not empty",
        ],
    };
    vec![Event::threatens_by(&[setting], &threat).detail(wordings)]
}

/// Where to look for a trap whose threat no wrong pit makes.
pub fn clue(setting: Sowing) -> Vec<Clause> {
    vec![match Event::threatens(&[setting]) {
        // The landing pit is not named where emptying it is the answer.
        Some(threat) if matches!(threat.what, What::Threatens { prey, .. } if prey.opposite() == setting.pit()) => {
            threat.detail(&["threaten {prey} with a quiet move that leaves you a way to land opposite it"])
        }
        Some(threat) => threat.detail(&[
            "threaten {prey} with a quiet move: you need {landing} empty, and a way to land there",
            "threaten {prey} with a quiet move",
        ]),
        None => Event::secures(&[setting], Prize::Capture)
            .detail(&["no threat is needed yet: find a quiet move after which every reply exposes a pit"]),
    }]
}

/// Why no reply escapes.
pub fn praise(setting: Sowing) -> Vec<Clause> {
    let (side, after, own) = (setting.side(), setting.after(), &[setting]);
    let fallen = fallen(own).unwrap_or_default();
    let falls = |wordings| Event::forced(own, What::OneFalls(fallen.iter().copied().collect())).detail(wordings);
    let mut threats: Vec<Threat> = Turn::all(&after.with_mover(side)).into_iter().filter_map(Threat::of).collect();
    threats.sort_by_key(|threat| (Reverse(threat.turn.captured()), threat.turn.sowings().len()));
    let threatens = |threat, wordings| Event::threatens_by(own, threat).detail(wordings);
    let subject = Event::sows(own).subject(&["{first}"]);
    let Some(main) = threats.first() else {
        return vec![
            subject,
            falls(&["leaves them no safe move: every reply lets you capture {pits}", "leaves them no safe move"]),
        ];
    };
    let others: Vec<Pit> = fallen.iter().copied().filter(|&pit| pit != main.prey()).collect();
    let first = threatens(main, &["threatens {prey}"]);
    match threats.iter().find(|threat| others == [threat.prey()]) {
        Some(second) => {
            vec![subject, first, threatens(second, &["and {prey} at once"]), falls(&[", and no reply saves both"])]
        }
        None if others.is_empty() => vec![subject, first, falls(&[", and no reply saves it"])],
        None => vec![
            subject,
            first,
            falls(&[", and every reply lets you capture {pits}", ", and every reply loses that pit or another"]),
        ],
    }
}
