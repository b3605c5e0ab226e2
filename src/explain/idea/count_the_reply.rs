//! A turn banks no more than a right one, and its reply banks more.

use super::about::{ANY_RULES, About};
use crate::explain::account::{Event, Prize};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::{UNSAID, Wordings};

pub const ABOUT: About = About {
    name: "count-the-reply",
    title: "Counting the reply",
    lesson: "count-the-reply",
    comes_up_under: ANY_RULES,
    question: &["After {first}, how much can they bank in reply?"],
};

/// Extra moves on both sides add up to the loss. A capture is better told as one.
pub fn without_captures(case: &Case) -> Option<Finding> {
    let is_quiet = case.wrong.line.turn(1)?.captured() == 0 && case.all(|right| right.turn.captured() == 0);
    find(case).filter(|_| is_quiet)
}

pub fn find(case: &Case) -> Option<Finding> {
    let (wrong, better) = (case.wrong, case.better());
    let less = case.gap(|it| it.turn.banked().into());
    let more = i32::from(wrong.line.turn(1)?.banked()) - i32::from(case.most(|right| right.allows(Prize::Bank)));
    // A capture that a right turn allows too is not what makes their reply bigger.
    let is_shared = case.most(|right| right.allows(Prize::Capture)) > 0 && wrong.line.turn(1)?.captured() > 0;
    (less >= 0 && more > 0 && !is_shared).then_some(())?;
    let (banks, capture) = (Event::banks(wrong.through(1)), Event::captures(wrong.through(1)));
    let is_missed = less > 0 && wrong.turn.captured() == 0 && case.all(|right| right.turn.captured() > 0);
    let missed = Event::captures(better.own()).filter(|_| is_missed);
    let mut fault = match capture {
        // Two captures are easier to see than their sum.
        Some(capture) if is_missed => {
            let allows = &["lets {attacker} capture {prey} in reply", "lets {them} capture {prey}", "allows one"];
            vec![capture.detail(allows), banks.point(UNSAID)]
        }
        _ => {
            let lets =
                &["lets {by} bank {seeds} in reply", "lets {them} bank {seeds} in reply", "lets {them} bank more"];
            let ends = capture.map(|capture| capture.aside(&[", ending in a capture", ""]));
            [banks.point(lets)].into_iter().chain(ends).collect()
        }
    };
    let allows: Wordings = match better.allows(Prize::Bank) {
        0 => &["lets {them} bank nothing"],
        _ => &["lets {them} bank at most {seeds}", "allows less"],
    };
    let mut merit = vec![Event::leaves(better.own(), Prize::Bank).point(allows)];
    if less > 0 {
        fault.insert(
            0,
            match (missed, wrong.turn.banked()) {
                (Some(capture), _) => {
                    capture.aside(&["passes up the capture of {prey} and", "passes up a capture and"])
                }
                (None, 0) => Event::banks(wrong.own()).aside(&["banks nothing and"]),
                (None, _) => Event::banks(wrong.own()).aside(&["banks {only} and", "banks less and"]),
            },
        );
        merit.insert(0, Event::banks(better.own()).aside(&["banks {seeds} and", "banks more and"]));
    }
    Finding::of(less + more, fault, merit)
}
