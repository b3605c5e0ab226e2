//! The words for a trap that is asked for: why a sowing does not set it, where to look for it, and why it works.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::explain::account::{Event, Prize, What};
use crate::explain::clause::{Clause, UNSAID, Wordings, fullest_if};
use crate::explain::fact::chain::Lack;
use crate::explain::fact::landing::{goes_round, is_quiet};
use crate::explain::fact::threat::{Defence, Threat};
use crate::explain::fact::trap::{outcome, unstoppable};
use crate::rules::{Pit, Sowing, Turn};

/// Why a sowing does not set the trap that `setting` does.
pub fn not_set(wrong: Sowing, setting: Sowing) -> Vec<Clause> {
    let size = unstoppable(&setting.after());
    if Turn::all_from(wrong).iter().any(|turn| unstoppable(&turn.after()) >= size) {
        let is_loud = Event::lands(&[wrong]).point(match wrong.is_extra_move() {
            true => &["earns an extra move, so it is not quiet:"],
            false => &["captures, so it is not quiet:"],
        });
        return vec![
            is_loud,
            prize_of(setting, &["look for a move that only threatens {prey}", "look for a waiting move"]),
        ];
    }
    let own = Threat::by(wrong.side(), &wrong.after());
    let told = match own {
        _ if wrong.is_extra_move() => disturbing(wrong, setting),
        _ if !is_quiet(&wrong) => hasty(wrong, setting),
        Some(threat) if threat.turn.captured() >= size => escaped(wrong, setting, &threat),
        _ => unthreatening(wrong, setting),
    };
    told.into_iter().chain([Event::secures(&[setting], Prize::Capture).point(UNSAID)]).collect()
}

/// Where the trap is: the pit that it threatens, which need not be the one that falls. A trap that makes no threat
/// gets the last wording.
fn prize_of(setting: Sowing, wordings: Wordings) -> Clause {
    let unplaced = || Event::sows(&[setting]).detail(&wordings[wordings.len() - 1..]);
    Event::threatens(&[setting]).map_or_else(unplaced, |threat| threat.detail(wordings))
}

/// The shortest of the replies to a quiet move that leave the smallest capture.
pub fn escape(from: Sowing) -> Option<Turn> {
    let replies = Turn::all(&from.after()).into_iter().rev();
    replies.min_by_key(|reply| (Prize::Capture.open_in(&reply.after()), reply.sowings().len()))
}

fn escaped(wrong: Sowing, setting: Sowing, threat: &Threat) -> Vec<Clause> {
    let threatens = Event::threatens_by(&[wrong], threat).detail(fullest_if(
        threat.turn.sowings().len() > 2,
        &["threatens {prey} by a chain,", "threatens {prey},", "makes a threat,"],
    ));
    let Some(reply) = escape(wrong) else { return vec![threatens] };
    let line = [&[wrong], reply.sowings()].concat();
    let is_sown_away = reply.pits().contains(&threat.prey());
    if let Some(second) = second_target(setting, threat.prey(), &reply) {
        let escapes: Wordings = if is_sown_away {
            &["but they can sow it away:"]
        } else {
            &["but {by} can stop that:", "but they can stop that:"]
        };
        return vec![threatens, Event::sows(&line).detail(escapes), second];
    }
    let holds = |pit, wordings| Event::holds(&line, wrong.side(), pit).detail(wordings);
    // A lap still captures the seed that it drops in an emptied pit.
    let how = match threat.defence_by(&reply).or(is_sown_away.then_some(Defence::Emptied(threat.prey()))) {
        Some(Defence::Emptied(_)) if reply.sowings().len() == 1 => {
            Event::sows(&line).detail(&["but they can sow it away"])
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
        Some(Defence::Recounted { pit, .. }) => holds(
            pit,
            match wrong.before().seeds(wrong.side(), pit) {
                0 => &[
                    "but {by} can add to the attacker that it has just filled, {place}",
                    "but they can spoil your count",
                ],
                _ => &[
                    "but {by} can add to your attacker, {place}, and spoil its count",
                    "but they can add to your attacker, {place}, and spoil its count",
                    "but they can spoil your count",
                ],
            },
        ),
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

/// Where the trap makes the same threat, and that defence to it loses another pit.
fn second_target(setting: Sowing, prey: Pit, defence: &Turn) -> Option<Clause> {
    Threat::to(prey, setting.side(), &setting.after())?;
    let (fallen, least) = outcome(setting.after().sow(defence.first().pit()).ok()?);
    let pit = *fallen.first().filter(|&&pit| fallen.len() == 1 && pit != prey)?;
    let answers = What::Answers { starts: vec![defence.first().pit()], prey: vec![pit], least };
    Some(Event::forced(&[setting], answers).detail(match setting.before().seeds(setting.side().other(), pit) {
        0 => &["the trap needs a second target, {pits}, which is about to be filled", "the trap needs a second target"],
        _ => &["the trap needs a second target, {pits}", "the trap needs a second target"],
    }))
}

/// A sowing that captures or ends the game.
fn hasty(wrong: Sowing, setting: Sowing) -> Vec<Clause> {
    let how = match Event::captures(&[wrong]) {
        Some(capture) => capture.detail(&["settles for a capture of {size} at once,"]),
        None if wrong.after().is_over() => Event::lands(&[wrong]).detail(&["ends the game,"]),
        None => Event::lands(&[wrong]).detail(&["only banks its last seed in {place},"]),
    };
    vec![
        how,
        prize_of(
            setting,
            &["when a quiet move could set a trap by threatening {prey}", "when a quiet move could set a trap"],
        ),
    ]
}

/// What an extra move does to the trap, if the quiet move follows it.
fn disturbing(wrong: Sowing, setting: Sowing) -> Vec<Clause> {
    if let Some(threat) =
        Threat::by(wrong.side(), &setting.after()).filter(|it| it.turn.has_extra_move_from(wrong.pit()))
    {
        let needs = &[
            "spends its extra move too soon: the trap needs it next turn, in a chain that captures {prey}",
            "spends an extra move that the trap needs next turn",
        ];
        return vec![Event::threatens_by(&[setting], &threat).detail(needs)];
    }
    let (side, earns) = (wrong.side(), Event::lands(&[wrong]).detail(&["earns an extra move, but"]));
    let then = wrong.after().sow(setting.pit()).ok();
    let is_touched = |pit: Pit| wrong.after().seeds(side, pit) != wrong.before().seeds(side, pit);
    let holds = |pit, wordings| Event::holds(&[wrong], side, pit).detail(wordings);
    let is_gone = |threat: &Threat| then.is_some_and(|then| Threat::to(threat.prey(), side, &then.after()).is_none());
    let both = threats(setting).into_iter().find(is_gone).zip(then);
    if both.is_none() && then.is_some() {
        return vec![earns, prize_of(setting, &["after it the same threat to {prey} wins less", "spoils the trap"])];
    }
    let harm = match both.as_ref().and_then(|(threat, then)| threat.defence_in(&then.after())) {
        Some(Defence::Recounted { pit, .. }) if pit == wrong.pit() => holds(pit, &["uses up the seeds that"]),
        Some(Defence::Recounted { pit, .. }) if is_touched(pit) => holds(pit, &["adds to {place}, whose exact count"]),
        Some(Defence::Filled(pit)) if is_touched(pit) => holds(pit, &["drops a seed in {place}, the landing pit that"]),
        _ => {
            let asked = Event::sows(&[wrong]).detail(&["the trap needs a quiet move:"]);
            return vec![
                earns,
                asked,
                prize_of(setting, &["look for one that threatens {prey}", "look for a waiting one"]),
            ];
        }
    };
    let needs = both.map(|(threat, _)| {
        Event::threatens_by(&[setting], &threat).detail(&["a threat to {prey} needs", "the trap needs"])
    });
    [Event::lands(&[wrong]).aside(&["earns an extra move, but", ""]), harm].into_iter().chain(needs).collect()
}

/// What a quiet move that threatens too little, or nothing, lacks for the threat that `setting` makes.
fn unthreatening(wrong: Sowing, setting: Sowing) -> Vec<Clause> {
    let (side, start, after) = (wrong.side(), wrong.before(), wrong.after());
    let Some(threat) = Threat::by(side, &setting.after()) else {
        let line = [vec![wrong], escape(wrong).map_or_else(Vec::new, |reply| reply.sowings().to_vec())].concat();
        return vec![
            Event::sows(&line).detail(&["leaves them a safe reply: {by} exposes no pit that is worth a trap"]),
        ];
    };
    let (attack, prey) = (threat.turn.last(), threat.prey());
    let threatens = |wordings| Event::threatens_by(&[setting], &threat).detail(wordings);
    let holds = |pit, wordings| Event::holds(&[wrong], side, pit).detail(wordings);
    if let Some(same) = Threat::to(prey, side, &after) {
        return escaped(wrong, setting, &same);
    }
    let (at_first, lack) = (Lack::of(&attack, &start), Lack::of(&attack, &after));
    match (at_first.count, at_first.is_blocked) {
        (Equal, true) if wrong.pit() == attack.pit() => {
            return vec![threatens(&[
                "is sown too soon: it has the count to capture {prey}, once its landing pit is empty",
            ])];
        }
        (Less, _) if wrong.pit() == attack.pit() => {
            return vec![threatens(&[
                "is sown too soon: with more seeds it could land opposite {prey} and make a threat",
            ])];
        }
        (_, false) if lack.is_blocked && !Lack::of(&attack, &setting.after()).is_blocked => {
            let needs = threatens(&["the landing pit that a threat to {prey} needs empty"]);
            return vec![holds(threat.landing, &["drops a seed in {place},"]), needs];
        }
        _ => {}
    }
    let why = match (lack.count, lack.is_blocked) {
        _ if after.seeds(side.other(), prey) == 0 && !goes_round(&attack) => {
            return vec![threatens(&["misses a threat to {place}, which first needs a seed dropped in it"])];
        }
        (_, true) if setting.after().seeds(side, threat.landing) > 0 => {
            let mut turns = Turn::all(&after.with_mover(side)).into_iter();
            threatens(match turns.any(|turn| turn.has_extra_move_from(threat.landing)) {
                true => {
                    &["no pit has the count to land opposite it after your extra moves", "no pit can land opposite it"]
                }
                false => &["no extra move is ready to empty the pit opposite it"],
            })
        }
        (Equal, true) => holds(attack.pit(), &["{place} could capture it, if its landing pit were empty"]),
        // The landing pit is not named, since emptying it is often the answer.
        (_, true) => threatens(&["you have no empty pit facing it, to land in"]),
        (Less, false) if attack.pit() != setting.pit() && after.seeds(side, attack.pit()) > 0 => holds(
            attack.pit(),
            match goes_round(&attack) {
                true => &[
                    "{place} has too few seeds to go round and land opposite it",
                    "{place} has too few seeds for that lap",
                ],
                false => &["{place} has too few seeds to land opposite it"],
            },
        ),
        (Greater, false) if at_first.count != Greater => {
            holds(attack.pit(), &["it gives {place} too many seeds to land opposite"])
        }
        _ => threatens(&["no pit of yours has the count to land opposite it"]),
    };
    vec![threatens(&["makes no threat to {prey}:"]), why]
}

/// Where to look for a trap whose threat no wrong pit makes.
pub fn clue(setting: Sowing) -> Vec<Clause> {
    let Some(threat) = Threat::by(setting.side(), &setting.after()) else {
        return vec![
            Event::secures(&[setting], Prize::Capture)
                .detail(&["no threat is needed yet: find a quiet move after which every reply exposes a pit"]),
        ];
    };
    let (side, landing) = (setting.side(), threat.prey().opposite());
    let wordings: Wordings = match (setting.before().seeds(side, landing), setting.after().seeds(side, landing)) {
        // The landing pit is not named where emptying it is the answer.
        _ if landing == setting.pit() => &[
            "threaten {prey} with a quiet move: see where {attacker} lands, and what is in the way",
            "threaten {prey} with a quiet move that leaves you a way to land opposite it",
        ],
        _ if landing == threat.turn.last().pit() => {
            &["threaten {place} with a quiet move: a full lap ends in the pit that it left, and always captures"]
        }
        (0, 1..) => &[
            "threaten {prey} with a quiet move: a seed in the landing pit is fine, as an extra move clears it next turn",
        ],
        (_, 1..) => &["threaten {prey} with a quiet move: next turn, an extra move can empty the pit opposite it"],
        (_, 0) => &[
            "threaten {prey} with a quiet move: you need {landing} empty, and a way to land there",
            "threaten {prey} with a quiet move",
        ],
    };
    vec![Event::threatens_by(&[setting], &threat).detail(wordings)]
}

/// Every capture that a sowing threatens, the biggest first, and of those the shortest.
fn threats(setting: Sowing) -> Vec<Threat> {
    let turns = Turn::all(&setting.after().with_mover(setting.side()));
    let mut threats: Vec<Threat> = turns.into_iter().filter_map(Threat::of).collect();
    threats.sort_by_key(|threat| (Reverse(threat.turn.captured()), threat.turn.sowings().len()));
    threats
}

/// Why no reply escapes.
pub fn praise(setting: Sowing) -> Vec<Clause> {
    let (after, own) = (setting.after(), &[setting]);
    let fallen: BTreeSet<Pit> = after.sowings().flat_map(|defence| outcome(defence).0).collect();
    let falls = |wordings| Event::forced(own, What::OneFalls(fallen.iter().copied().collect())).detail(wordings);
    let threats = threats(setting);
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
            vec![subject, first, threatens(second, &["and {prey}"]), falls(&[", and no reply saves both"])]
        }
        None if others.is_empty() => vec![subject, first, falls(&[", and no reply saves it"])],
        None if fallen.len() == 3 => {
            vec![subject, falls(&["sets a trap, in which every reply lets you capture {pits}"])]
        }
        None => vec![
            subject,
            first,
            falls(&[", and every reply lets you capture {pits}", ", and every reply loses that pit or another"]),
        ],
    }
}
