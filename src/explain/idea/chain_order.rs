//! An extra move spoils the rest of the turn.

use super::about::{About, WITH_CAPTURES};
use super::chain;
use crate::explain::account::{Event, What};
use crate::explain::case::{Case, Finding, Shortfall};
use crate::explain::clause::{Clause, UNSAID, Wordings};
use crate::explain::fact::chain::{Spoiling, ready_pits};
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
    Finding::of(weight, spoils(&short, Event::banks(better.own())), chain::merit(better))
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
    let spoilings = Spoiling::all(&wrong, plan).into_iter();
    let mut own = spoilings.filter(|it| !short.rights.iter().any(|right| is_shared(it, right)));
    match own.find_map(|spoiling| tell(short, spoiling)) {
        Some(told) => told.into_iter().chain([wins.point(UNSAID)]).collect(),
        None if matches!(wins.what, What::Captures { .. }) => vec![
            Event::lands(&[wrong]).detail(&["earns an extra move, but every way on from there"]),
            wins.point(&["misses the capture of {size} from {prey}", "misses the capture of {size}"]),
        ],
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
            &["is sown too early: once extra moves bring it to {count}, it captures", "is sown too early"],
        )?],
        Spoiling::Crowds { planned } if blocks_the_landing(short, planned.pit()) => vec![
            holds(planned.pit()).detail(&["makes {place} ready too soon:"]),
            Event::captures(plan)?.detail(&["a later sowing refills it, and the capture has to land there"]),
        ],
        Spoiling::Crowds { planned } => vec![
            holds(planned.pit()).detail(&["adds a seed to {place},"]),
            job(
                planned,
                &[
                    "so the other extra moves would take it past the {count} that make it ready",
                    "which other extra moves then overfill",
                ],
                &[
                    "so the extra moves that the capture needs would take it past the {count} that capture",
                    "which other extra moves then overfill",
                ],
            )?,
        ],
    })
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
        && attack.taking().is_some_and(|capture| capture.landing == pit)
        && !attacks.is_empty()
        && attacks.iter().all(|it| it.before().seeds(it.side(), pit) > 0)
}
