//! You run out of waiting moves, and must then give more than you need have.

use super::about::{ANY_RULES, About};
use super::race::{Setback, setback};
use super::transfers::{GIVEN, biggest, is_told_by_waiting, must_give, total};
use crate::explain::account::{Account, Event, Shape, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::{Clause, UNSAID};
use crate::explain::fact::landing::seeds_given;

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
    // A right line that wins its gift back by a lap has still handed those seeds over.
    let crosses_too = |it: &Account| {
        it.line
            .sowings()
            .iter()
            .any(|it| it.side() == side && it.pit() == pit && seeds_given(it) >= seeds_given(&gift.sowing))
    };
    (!case.rights.iter().any(crosses_too)).then_some(())?;
    let pile = |it: &Account| it.after().seeds(side, pit);
    let is_piled =
        (case.most(pile).max(case.start().seeds(side, pit)) + 1..=gift.sowing.seeds()).contains(&pile(wrong));
    // A right line may come to the same pile itself.
    let piles_as_many = |it: &Account| it.line.sowings().iter().any(|it| it.before().seeds(side, pit) >= pile(wrong));
    let is_piled = is_piled && case.all(|right| !piles_as_many(right));
    let is_left = !wrong.turn.pits().contains(&pit) && case.all(|right| right.turn.pits().contains(&pit));
    let (fault, merit) = if is_told_by_waiting(case) {
        let waits = Event::waits(wrong.own())
            .point(&["leaves {to_you} {waits} when {they} have {theirs},", "loses the race of waiting moves,"]);
        let must = outwaited.detail(&["so {you} must make a gift"]);
        let merit = Event::waits(better.own())
            .point(&["leaves {to_you} {waits} when {they} have {theirs}", "keeps enough waiting moves"]);
        (
            vec![
                waits,
                must,
                opens.aside(if wrong.later().filter(GIVEN).count() == 1 {
                    &[", at best from {sown}", ""]
                } else {
                    UNSAID
                }),
            ],
            vec![merit],
        )
    } else if is_piled || is_left {
        let is_over = |seeds| !case.start().rules().has_relays() && Shape::Overflowing.fits(pit, seeds);
        let piles = |wordings| Event::holds(wrong.own(), side, pit).point(wordings);
        let grows = match (is_piled, is_over(case.start().seeds(side, pit)), is_over(pile(wrong))) {
            (true, true, _) => piles(&["adds to {place}, which already overflows,", "adds to {place},", "adds to it,"]),
            (true, false, true) => piles(&["makes {place} overflow,", "makes it overflow,"]),
            (true, false, false) => piles(&["piles up {place},", "piles it up,"]),
            (false, ..) => {
                Event::on(wrong.own(), What::Kept(side, pit)).detail(&["leaves {place} to grow,", "lets it grow,"])
            }
        };
        // Where a right turn is outwaited too, that is not the difference.
        let is_its_own = case.all(|right| Event::outwaited(right.own(), side).is_none());
        let outwaited = outwaited.detail(if is_its_own {
            &["and {they} can outwait {to_you}"]
        } else {
            &["and {they} can make {to_you} open it"]
        });
        let opens = opens.point(match case.least(|right| i32::from(right.turn.given()) + total(right, GIVEN)) {
            0 => &[", so that means a gift later", ""],
            _ => &[", so {your} gift only grows", ""],
        });
        let spares = Event::holds(better.own(), side, pit).detail(match better.turn.pits().contains(&pit) {
            true if better.turn.pits() == [pit] => &["makes the gift before it grows", "gives it now"],
            true => &["empties {place} before it grows", "empties it first"],
            false => &["keeps {place} smaller", "keeps it smaller"],
        });
        (vec![grows, outwaited, opens], vec![spares, Clause { wordings: UNSAID, ..gives_less(better) }])
    } else if case.all(|right| Event::outwaited(right.own(), side).is_none()) {
        let opens = opens.point(&[
            ", and with best play {sown} then hands {them} {seeds}",
            ", and with best play {you} open {last}",
        ]);
        (vec![outwaited.point(&["lets {them} outwait {to_you}"]), opens], vec![gives_less(better)])
    } else {
        let Setback { fault, merit } = setback(case, better)?;
        let opens =
            opens.point(&[", so with best play {sown} later hands {them} {seeds}", ", which means a bigger gift"]);
        (vec![fault, opens, outwaited.aside(UNSAID)], vec![merit, Clause { wordings: UNSAID, ..gives_less(better) }])
    };
    Finding::of(weight, fault, merit)
}

/// That a right line gives nothing later, or less.
fn gives_less(right: &Account) -> Clause {
    let seeds = right.line.transfers().filter(GIVEN).map(|gift| gift.seeds.unsigned_abs() as u8).sum();
    let whole = Event::on(right.line.sowings(), What::GivesInAll { seeds });
    whole.point(match (right.turn.given(), total(right, GIVEN)) {
        (0, 0) => &["can finish without a gift", "need give nothing"],
        (_, 0) => &["gives a little now, and need not give again", "gives less in all"],
        _ => &["keeps {your} gifts smaller", "gives less"],
    })
}
