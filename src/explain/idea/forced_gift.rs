//! You run out of waiting moves, and must then give more than you need have.

use super::about::{ANY_RULES, About};
use super::transfers::{GIVEN, biggest, is_told_by_waiting, must_give, total};
use crate::explain::account::{Account, Event, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::{Clause, UNSAID};

pub const ABOUT: About = About {
    name: "forced-gift",
    title: "A gift that you are forced to make",
    lesson: "waiting",
    comes_up_under: ANY_RULES,
    question: &["After {first}, who runs out of waiting moves first?"],
};

pub fn find(case: &Case) -> Option<Finding> {
    let (wrong, better, side) = (case.wrong, case.better(), case.side());
    let gift = biggest(wrong, GIVEN)?;
    // Each right line gives less in all, and never as much at one go. If it has a capture in it, waiting is not what
    // sets it apart.
    let at_one_go = |it: &Account| biggest(it, GIVEN).map_or(0, |gift| -gift.seeds);
    let only_waits = |it: &Account| it.line.transfers().all(|transfer| transfer.is_gift());
    (case.most(at_one_go) < -gift.seeds && case.all(only_waits)).then_some(())?;
    let weight = Some(case.gap(|it| -total(it, GIVEN) - i32::from(it.turn.given()))).filter(|&weight| weight > 0)?;
    let (outwaited, opens, pit) = (must_give(wrong, side, gift)?, wrong.event(gift)?, gift.sowing.pit());
    let pile = |it: &Account| it.after().seeds(side, pit);
    let is_piled =
        (case.most(pile).max(case.start().seeds(side, pit)) + 1..=gift.sowing.seeds()).contains(&pile(wrong));
    // A right line may come to sow the same pile itself.
    let sows_as_many = |it: &Account| {
        it.line.sowings().iter().any(|it| (it.side(), it.pit()) == (side, pit) && it.seeds() >= pile(wrong))
    };
    let is_piled = is_piled && case.all(|right| !sows_as_many(right));
    let is_left = !wrong.turn.pits().contains(&pit) && case.all(|right| right.turn.pits().contains(&pit));
    let (fault, merit) = if is_told_by_waiting(case) {
        let waits = Event::waits(wrong.own())
            .point(&["leaves {to_you} {waits} when {they} have {theirs},", "loses the race of waiting moves,"]);
        let must = outwaited.detail(&["so {you} must make a gift"]);
        let merit = Event::waits(better.own())
            .point(&["leaves {to_you} {waits} when {they} have {theirs}", "keeps enough waiting moves"]);
        (vec![waits, must, opens.aside(&[", at best from {sown}", ""])], merit)
    } else if is_piled {
        let adds = Event::holds(wrong.own(), side, pit).point(&["grows {place} to {seeds},", "piles up {place},"]);
        let opens =
            opens.point(&["and with best play that pit later hands {them} {seeds}", "which means a bigger gift later"]);
        (vec![adds, opens, outwaited.aside(&[", since {they} can outwait {to_you}", ""])], gives_less(better))
    } else if is_left {
        let leaves = Event::on(wrong.own(), What::Kept(side, pit)).detail(&["leaves {place} to grow,"]);
        let opens =
            opens.point(&["and with best play it later hands {them} {seeds}", "which means a bigger gift later"]);
        (vec![leaves, opens, outwaited.aside(&[", since {they} can outwait {to_you}", ""])], gives_less(better))
    } else if case.all(|right| Event::outwaited(right.own(), side).is_none()) {
        let opens = opens.point(&[", and with best play {sown} then hands {them} {seeds}", ""]);
        (vec![outwaited.point(&["lets {them} outwait {to_you}"]), opens], gives_less(better))
    } else {
        let opens = opens.point(&["leads, with best play, to a gift of {seeds} from {sown}", "leads to a bigger gift"]);
        (vec![opens, outwaited.aside(UNSAID)], gives_less(better))
    };
    Finding::of(weight, fault, vec![merit])
}

/// That a right line gives nothing later, or less.
fn gives_less(right: &Account) -> Clause {
    let seeds = right.line.transfers().filter(GIVEN).map(|gift| gift.seeds.unsigned_abs() as u8).sum();
    let whole = Event::on(right.line.sowings(), What::GivesInAll { seeds });
    whole.point(match (right.turn.given(), total(right, GIVEN)) {
        (0, 0) => &["can finish without a gift"],
        (_, 0) => &["gives a little now, and need not give again", "gives less in all"],
        _ => &["keeps {your} gifts smaller", "gives less"],
    })
}
