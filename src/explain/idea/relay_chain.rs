//! Under avalanche, a turn ends or dies out where another would bank more.

use super::about::{About, WITH_RELAYS};
use super::{chain, chain_order};
use crate::explain::account::Event;
use crate::explain::case::{Case, Finding, Shortfall};
use crate::explain::clause::{Clause, UNSAID, Wordings};
use crate::explain::fact::turn::Turn;

pub const ABOUT: About = About {
    name: "relay-chain",
    title: "A chain of relays",
    lesson: "avalanche-chains",
    comes_up_under: WITH_RELAYS,
    question: &["Does one of your pits stop in your store?"],
};

pub fn find(case: &Case) -> Option<Finding> {
    let (better, weight) = chain::missed(case)?;
    let short = Shortfall { wrong: &case.wrong.turn, plan: &better.turn, rights: &case.right_sowings() };
    Finding::of(weight, falls_short(&short), chain::merit(better, case.wrong))
}

/// Relays empty and refill so many pits that no one count is to blame.
pub fn falls_short(short: &Shortfall) -> Vec<Clause> {
    let wrong = short.wrong.first();
    let stops: Wordings = match wrong.relays() {
        _ if wrong.after().is_over() => &["ends the game when another pit would bank more"],
        0 => &["stops in {place}, which is empty, so {your} turn is over", "ends {your} turn"],
        _ => &["relays on to {place} and stops there, so {your} turn is over", "ends {your} turn"],
    };
    let told =
        if wrong.is_extra_move() { chain_order::dies_out(short) } else { vec![Event::lands(&[wrong]).detail(stops)] };
    told.into_iter().chain([Event::banks(short.plan.sowings()).point(UNSAID)]).collect()
}

/// The relay that keeps a whole chain going.
pub fn praise(turn: &Turn) -> Vec<Clause> {
    let own = turn.sowings();
    let Some(at) = own.iter().position(|sowing| sowing.is_extra_move() && sowing.relays() > 0) else {
        return chain::praise(turn);
    };
    vec![
        Event::lands(&own[..=at]).detail(&["{last} stops in your store by way of a relay, which keeps the turn going"]),
        Event::banks(own).aside(&["until it has banked {seeds}"]),
    ]
}
