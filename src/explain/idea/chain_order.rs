//! An extra move spoils the rest of the turn.

use super::about::{About, WITH_CAPTURES};
use super::chain;
use crate::explain::account::{Event, What};
use crate::explain::case::{Case, Finding, Shortfall};
use crate::explain::clause::{Clause, UNSAID, Wordings};
use crate::explain::fact::chain::{Spoiling, ready_pits};
use crate::explain::fact::turn::{captured, most_from};
use crate::rules::{Pit, Sowing, Turn};

pub const ABOUT: About = About {
    name: "chain-order",
    title: "The order of a chain",
    lesson: "chains",
    comes_up_under: WITH_CAPTURES,
    question: &["What does that extra move do to the pits that it passes?"],
};

pub fn find(case: &Case) -> Option<Finding> {
    let (better, weight) = chain::missed(case).filter(|_| case.wrong.first().is_extra_move())?;
    let short = Shortfall { wrong: &case.wrong.turn, plan: &better.turn, rights: &case.right_sowings() };
    Finding::of(weight, spoils(&short, Event::banks(better.own())), chain::merit(better, case.wrong))
}

/// How an extra move gets in the way of the plan, which `wins` what no turn from it can.
pub fn spoils(short: &Shortfall, wins: Event) -> Vec<Clause> {
    let (wrong, plan) = (short.wrong.first(), short.plan);
    let is_shared = |spoiling: &Spoiling, right: &Sowing| match *spoiling {
        Spoiling::FillsLanding(pit) => right.after().seeds(right.side(), pit) > 0,
        Spoiling::Overfills { planned, .. } => right.after().seeds(right.side(), planned.pit()) > planned.seeds(),
        Spoiling::TooEarly { .. } => false,
        Spoiling::Crowds { .. } => *right != plan.first() && Spoiling::all(right, plan).contains(spoiling),
    };
    // An extra move is not to blame for a lost capture, if another pit spoils it and still captures.
    let is_beside_the_point = |spoiling: &Spoiling| {
        let Spoiling::Overfills { planned, .. } = *spoiling else { return false };
        let still_captures = |other: Sowing| {
            other.is_extra_move() && is_shared(spoiling, &other) && most_from(&other, captured) >= plan.captured()
        };
        planned.is_extra_move()
            && plan.captured() > most_from(&wrong, captured)
            && wrong.before().sowings().any(still_captures)
    };
    let spoilings = Spoiling::all(&wrong, plan).into_iter().filter(|it| !is_beside_the_point(it));
    let mut own = spoilings.filter(|it| !short.rights.iter().any(|right| is_shared(it, right)));
    match own.find_map(|spoiling| tell(short, spoiling)) {
        Some(told) => told.into_iter().chain([wins.point(UNSAID)]).collect(),
        None if matches!(wins.what, What::Captures { .. }) || plan.captured() > most_from(&wrong, captured) + 2 => {
            let misses = Event::captures(plan.sowings())
                .map(|it| it.detail(&["misses the capture of {size} from {prey}", "misses the capture of {size}"]));
            let earns = Event::lands(&[wrong]).detail(&["earns an extra move, but every way on from there"]);
            [earns].into_iter().chain(misses).chain([wins.point(UNSAID)]).collect()
        }
        None => dies_out(short).into_iter().chain([wins.point(UNSAID)]).collect(),
    }
}

/// For a chain in which no one count is to blame.
pub fn dies_out(short: &Shortfall) -> Vec<Clause> {
    vec![Event::sows(short.wrong.sowings()).detail(&[
        "runs out of extra moves too soon: at best it stops with {sown}",
        "runs out of extra moves too soon",
    ])]
}

/// `None` where the pit that is changed had no exact count to keep.
fn tell(short: &Shortfall, spoiling: Spoiling) -> Option<Vec<Clause>> {
    let (wrong, plan) = (short.wrong.first(), short.plan.sowings());
    let holds = |pit| Event::holds(&[wrong], wrong.side(), pit);
    let job = |planned: Sowing, to_store: Wordings, to_capture: Wordings| {
        let line = &plan[..=plan.iter().position(|it| *it == planned)?];
        let wordings = if planned.is_extra_move() { Some(to_store) } else { planned.capture().map(|_| to_capture) };
        Some(Event::lands(line).detail(wordings?))
    };
    Some(match spoiling {
        Spoiling::FillsLanding(pit) => vec![
            holds(pit).point(&["drops a seed in {place},"]),
            Event::lands(plan).detail(&["which has to stay empty for a capture to land in", "the landing pit"]),
        ],
        // In these two, to name the pit would be to name the answer.
        Spoiling::Overfills { planned, .. } if planned.is_extra_move() && lands_in(short.plan, planned.pit()) => vec![
            holds(planned.pit()).point(&["overfills a ready pit,"]),
            Event::captures(plan)?
                .detail(&["whose extra move would have cleared the way to capture {prey}", "spoiling a capture"]),
        ],
        Spoiling::Overfills { planned, .. } if planned.is_extra_move() && plan[0] == planned => vec![
            holds(planned.pit()).point(&["adds to another ready pit,"]),
            Event::lands(&[planned]).detail(&[
                "which then has too many seeds to end in {your} store for an extra move",
                "spoiling its extra move",
            ]),
        ],
        Spoiling::Overfills { planned, .. } => vec![
            holds(planned.pit()).point(match planned.is_extra_move() {
                true => &["lifts {place} to {seeds},", "gives {place} more seeds,"],
                false => &["adds to {place},"],
            }),
            job(
                planned,
                &["too many to end in {your} store, and so spoils its extra move", "spoiling its extra move"],
                match plan.first() == Some(&planned) {
                    true => {
                        &["which has just the {count} to land opposite {opposite} and capture", "spoiling a capture"]
                    }
                    false => &[
                        "which needs to hold exactly {count} later in the turn, to land opposite {opposite} and capture",
                        "which needs to hold exactly {count} for a later capture",
                        "spoiling a later capture",
                    ],
                },
            )?,
        ],
        Spoiling::TooEarly { planned } => vec![job(
            planned,
            &["is sown too early: the turn needs its extra move later", "is sown too early"],
            &[
                "is sown too early: once extra moves bring it to {count}, it lands opposite {opposite} and captures",
                "is sown too early to capture",
            ],
        )?],
        Spoiling::Crowds { planned } if blocks_the_landing(short, planned.pit()) => vec![
            holds(planned.pit()).detail(&["adds to {place} too early,"]),
            Event::captures(plan)?
                .detail(&["so it is full when {you} need it empty to capture {prey}", "which blocks a capture"]),
        ],
        Spoiling::Crowds { planned } if is_overfilled_by_the_landing(short, planned) => vec![
            holds(planned.pit()).detail(&["gives {place} the count"]),
            Event::captures(plan)?.detail(&[
                "to capture {place}, but emptying its landing pit then adds one too many",
                "to capture too early",
            ]),
        ],
        Spoiling::Crowds { planned } => vec![
            holds(planned.pit()).detail(&["adds a seed to {place},"]),
            job(
                planned,
                &[
                    "which is ready only with exactly {count}, and the other extra moves then overfill it",
                    "which other extra moves then overfill",
                ],
                &[
                    "which captures only with exactly {count}, and the other extra moves then overfill it",
                    "which other extra moves then overfill",
                ],
            )?,
        ],
    })
}

/// Whether the attacker has its count after the wrong pit, and the landing pit's seeds have still to pass it.
fn is_overfilled_by_the_landing(short: &Shortfall, planned: Sowing) -> bool {
    let (after, side) = (short.wrong.first().after(), planned.side());
    let adds = |emptying: Sowing| emptying.after().seeds(side, planned.pit()) > planned.seeds();
    after.seeds(side, planned.pit()) == planned.seeds()
        && planned.taking().is_some_and(|capture| after.sow(capture.landing).is_ok_and(adds))
}

fn lands_in(plan: &Turn, pit: Pit) -> bool {
    plan.last().taking().is_some_and(|capture| capture.landing == pit)
}

/// Whether the plan's capture lands in this pit, which the wrong pit makes ready, but which then has seeds
/// whenever the attacker has its count.
fn blocks_the_landing(short: &Shortfall, pit: Pit) -> bool {
    let attack = short.plan.last();
    let is_the_attack = |it: &&Sowing| (it.pit(), it.seeds()) == (attack.pit(), attack.seeds());
    let attacks: Vec<Sowing> = Turn::all_from(short.wrong.first())
        .iter()
        .filter_map(|turn| turn.sowings().iter().find(is_the_attack).copied())
        .collect();
    ready_pits(&short.wrong.first().after()).contains(&pit)
        && lands_in(short.plan, pit)
        && !attacks.is_empty()
        && attacks.iter().all(|it| it.before().seeds(it.side(), pit) > 0)
}
