//! Under avalanche, their relay takes seeds from your side.

use super::about::{About, WITH_RELAYS};
use crate::explain::account::{Event, Prize};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::Wordings;

pub const ABOUT: About = About {
    name: "relay-allowed",
    title: "Allowing a relay",
    lesson: "avalanche-endings",
    comes_up_under: WITH_RELAYS,
    question: &["After {first}, where do the relays from {opener} lead?"],
};

pub fn find(case: &Case) -> Option<Finding> {
    let (wrong, better) = (case.wrong, case.better());
    let taken = wrong.line.turn(1)?.gain();
    (taken > case.most(|right| right.allows(Prize::Gain)).into()).then_some(())?;
    // What the turn itself gives or takes is part of the sum.
    let worst = case.least(|right| right.turn.gain() - i32::from(right.allows(Prize::Gain)));
    let relay = Event::relays(wrong.through(1))?.point(&[
        "lets {by} relay through {prey} and take {seeds}",
        "lets {by} take {seeds} by a relay",
        "lets {them} take {seeds} by a relay",
        "lets {them} take more",
    ]);
    let merit: Wordings = match better.allows(Prize::Gain) {
        0 => &["leaves {their} relays nothing to take", "lets {them} take nothing"],
        _ => &["lets {them} take at most {seeds}", "lets {them} take less"],
    };
    let merit = Event::leaves(better.own(), Prize::Gain).point(merit);
    Finding::of(worst - (wrong.turn.gain() - taken), vec![relay], vec![merit])
}
