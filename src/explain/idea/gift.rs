//! A turn hands them more seeds than it need.

use super::about::{ANY_RULES, About};
use super::transfers::{GIVEN, total};
use crate::explain::account::{Account, Event};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::{Clause, Wordings};
use crate::explain::fact::holding::holding;

pub const ABOUT: About = About {
    name: "gift",
    title: "A gift now",
    lesson: "holding",
    comes_up_under: ANY_RULES,
    question: &["How many seeds does {turn} hand them?"],
};

/// Whether a right line goes on to give as much, so that only the moment of the gift differs.
fn is_only_put_off(case: &Case) -> bool {
    case.is_ending()
        && case.most(|right| i32::from(right.turn.given()) + total(right, GIVEN)) >= case.wrong.turn.given().into()
}

pub fn find(case: &Case) -> Option<Finding> {
    given_now(case).filter(|_| !is_only_put_off(case))
}

/// It is tried late, since the cause is more often a capture that the timing allows or misses.
pub fn too_early(case: &Case) -> Option<Finding> {
    let finding = given_now(case).filter(|_| is_only_put_off(case))?;
    let hands = Event::hands_over(case.wrong.own()).point(match case.most(|right| right.turn.given()) {
        0 => &["hands {them} {seeds} too early, when that gift could still wait", "hands {them} {seeds} too early"],
        _ => {
            &["hands {them} {seeds} too early, when a smaller gift should come first", "hands {them} {seeds} too early"]
        }
    });
    Some(Finding { fault: vec![hands], ..finding })
}

fn given_now(case: &Case) -> Option<Finding> {
    let (wrong, better) = (case.wrong, case.better());
    let (given, right) = (i32::from(wrong.turn.given()), i32::from(case.most(|right| right.turn.given())));
    // A lap may capture some of what it gives.
    let kept = |it: &Account| i32::from(it.turn.taken()) - i32::from(it.turn.given());
    (given > right && kept(wrong) < 0).then_some(())?;
    let breaks = case.stake().filter(|stake| wrong.turn.taken() == 0 && (right..given).contains(&stake.spare()));
    let weight = match breaks {
        Some(_) => case.cost,
        None if case.is_ending() => case.gap(kept).min(given - right),
        // Seeds often come back before the ending, so a gift counts only for what stays given after the reply.
        None => case.gap(kept).min(case.gap(|it| holding(&it.line.position_after(1), case.side()).into())),
    };
    let hands: Wordings = match wrong.own().len() {
        1 => &["hands {them} {seeds} at once", "hands {them} {seeds}"],
        _ => &["hands {them} {seeds} from {sown}", "hands {them} {seeds}"],
    };
    let mut fault = vec![Event::hands_over(wrong.own()).point(hands)];
    fault.extend(case.stake().and_then(|stake| {
        let wordings: Wordings = match breaks {
            Some(_) => &[", when {you} can spare {only}", ""],
            None if stake.spare() < 0 && right == 0 => &[", when {you} need to gain seeds", ""],
            None => return None,
        };
        Some(Event::spares(wrong.first(), stake).aside(wordings))
    }));
    Finding::of(weight, fault, vec![merit(better)])
}

pub fn merit(right: &Account) -> Clause {
    Event::hands_over(right.own()).point(match right.turn.given() {
        0 => &["hands {them} nothing now"],
        _ => &["hands {them} only {seeds}", "hands {them} fewer"],
    })
}
