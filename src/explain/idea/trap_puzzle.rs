//! The words for a trap that is asked for: why a sowing does not set it, where to look for it, and why it works.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::explain::account::{Event, Prize, What};
use crate::explain::clause::{Clause, UNSAID, Wordings};
use crate::explain::fact::landing::{goes_round, is_quiet};
use crate::explain::fact::threat::{Defence, Threat};
use crate::explain::fact::trap::unstoppable;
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
        (Some(threat), _) if threat.turn.captured() >= size => escaped(wrong, setting, &threat),
        (_, Some(told)) => told,
        (Some(threat), None) => {
            let small = Event::threatens_by(&[wrong], &threat).detail(&["threatens only a capture of {size},"]);
            let is_the_same = Threat::by(wrong.side(), &setting.after())
                .is_some_and(|best| Threat::targets(wrong.side(), &wrong.after()).contains(&best.prey()));
            let is_fed = |best: Threat| {
                let seeds = |position: Position| position.seeds(wrong.side().other(), best.prey());
                (1..seeds(setting.after())).contains(&seeds(wrong.before()))
            };
            let more: Wordings = match is_the_same {
                _ if Threat::by(wrong.side(), &setting.after()).is_some_and(is_fed) => {
                    &["when a threat that also drops a seed in {prey} would win more", "when another trap wins more"]
                }
                true => &["when there is a way to win more from {prey}", "when another trap wins more"],
                false => &["when a threat to {prey} would win more", "when another trap wins more"],
            };
            vec![small, prize_of(setting, more)]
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

/// The shortest of the replies to a quiet move that leave the smallest capture.
pub fn escape(from: Sowing) -> Option<Turn> {
    let replies = Turn::all(&from.after()).into_iter().rev();
    replies.min_by_key(|reply| (Prize::Capture.open_in(&reply.after()), reply.sowings().len()))
}

fn escaped(wrong: Sowing, setting: Sowing, threat: &Threat) -> Vec<Clause> {
    let threatens = Event::threatens_by(&[wrong], threat).detail(&["threatens {prey},", "makes a threat,"]);
    let Some(reply) = escape(wrong) else { return vec![threatens] };
    let line = [&[wrong], reply.sowings()].concat();
    // Where they can stop the trap's threat to that pit too, the difference is what is left afterwards.
    let stops_it = |reply: &Turn| Threat::to(threat.prey(), wrong.side(), &reply.after()).is_none();
    let is_shared = Threat::to(threat.prey(), wrong.side(), &setting.after()).is_some()
        && Turn::all(&setting.after()).iter().any(stops_it);
    if is_shared && stops_it(&reply) {
        let left: Wordings = match Prize::Capture.open_in(&reply.after()) {
            0 => &["but has no second target: after {by} you have nothing to capture", "but has no second target"],
            _ => &[
                "but its second target is too small: after {by} you capture only {seeds}",
                "but its second target is too small",
            ],
        };
        return vec![threatens, Event::leaves(&line, Prize::Capture).detail(left)];
    }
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

/// What a sowing does to a pit that the trap needs as it is.
fn spoiled(wrong: Sowing, setting: Sowing) -> Option<Vec<Clause>> {
    let (side, threat) = (wrong.side(), Threat::by(wrong.side(), &setting.after())?);
    let (attacker, landing) = (threat.turn.last().pit(), threat.landing);
    let seeds = |sowing: Sowing, pit| sowing.after().seeds(side, pit);
    let holds = |pit, wordings| Event::holds(&[wrong], side, pit).detail(wordings);
    let threatens = |wordings| Event::threatens_by(&[setting], &threat).detail(wordings);
    let has_grown = |pit| seeds(wrong, pit) > seeds(setting, pit).max(wrong.before().seeds(side, pit));
    let is_the_only_attacker = || {
        let threats = Turn::all(&setting.after().with_mover(side)).into_iter().filter_map(Threat::of);
        threats.filter(|other| other.landing == landing).all(|other| other.turn.last().pit() == attacker)
    };
    if wrong.taking().is_some_and(|capture| capture.landing == landing) {
        None
    } else if wrong.pit() == attacker && (seeds(wrong, landing) == 0 || is_the_only_attacker()) {
        Some(vec![threatens(&[
            "sows away the attacker, which could have threatened {prey} from where it stood",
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
        _ if wrong.is_extra_move() => disturbing(wrong, setting),
        _ if is_quiet(&wrong) => lacking(wrong, setting),
        _ => vec![lands(&["only banks its last seed in {place},"]), passes_up],
    }
}

/// What an extra move does to the trap, if the quiet move follows it.
fn disturbing(wrong: Sowing, setting: Sowing) -> Vec<Clause> {
    let (side, earns) = (wrong.side(), Event::lands(&[wrong]).detail(&["earns an extra move, but"]));
    let threat = Threat::by(side, &setting.after());
    let then = wrong.after().sow(setting.pit()).ok();
    let is_touched = |pit: Pit| wrong.after().seeds(side, pit) != wrong.before().seeds(side, pit);
    let holds = |pit, wordings| Event::holds(&[wrong], side, pit).detail(wordings);
    let still_stands = |(threat, then): &(Threat, Sowing)| Threat::to(threat.prey(), side, &then.after()).is_some();
    let both = threat.zip(then);
    if both.as_ref().is_some_and(still_stands) {
        let escapes = &["changes your counts, so that they can answer the threat to {prey}", "spoils the trap"];
        return vec![earns, prize_of(setting, escapes)];
    }
    let harm = match both.and_then(|(threat, then)| threat.defence_in(&then.after())) {
        Some(Defence::Recounted { pit, .. }) if pit == wrong.pit() => holds(pit, &["uses up the seeds that"]),
        Some(Defence::Recounted { pit, .. }) if is_touched(pit) => holds(pit, &["changes the count in {place}, which"]),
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
    vec![earns, harm, prize_of(setting, &["the trap for {prey} needs", "the trap needs"])]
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
        Some(threat) if matches!(threat.what, What::Threatens { attacker, prey, .. } if prey.opposite() == attacker) => {
            threat.detail(&[
                "threaten {place} with a quiet move: a full lap ends in the pit that it left, and always captures",
            ])
        }
        Some(threat) if matches!(threat.what, What::Threatens { prey, .. } if setting.after().seeds(setting.side(), prey.opposite()) > 0) => {
            threat
                .detail(&["threaten {prey} with a quiet move: next turn, an extra move can empty the pit opposite it"])
        }
        Some(threat) => threat.detail(&[
            "threaten {prey} with a quiet move: you need {landing} empty, and a way to land there",
            "threaten {prey} with a quiet move",
        ]),
        None => Event::secures(&[setting], Prize::Capture)
            .detail(&["no threat is needed yet: find a quiet move after which every reply exposes a pit"]),
    }]
}

/// The pits that can be captured after one reply or another.
fn fallen(line: &[Sowing]) -> Option<BTreeSet<Pit>> {
    let last = line.last()?;
    Turn::all(&last.after()).iter().map(|reply| Some(Threat::by(last.side(), &reply.after())?.prey())).collect()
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
            vec![subject, first, threatens(second, &["and {prey}"]), falls(&[", and no reply saves both"])]
        }
        None if others.is_empty() => vec![subject, first, falls(&[", and no reply saves it"])],
        None => vec![
            subject,
            first,
            falls(&[", and every reply lets you capture {pits}", ", and every reply loses that pit or another"]),
        ],
    }
}
