//! You run out of waiting moves, and must then give more than you need have.

use super::about::{ANY_RULES, About};
use super::overflow;
use super::race::{Setback, setback};
use super::transfers::{GIVEN, biggest, is_told_by_waiting, must_give, total};
use crate::explain::account::{Account, Event, Shape, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::{Clause, UNSAID};
use crate::explain::fact::landing::seeds_given;
use crate::explain::perfect::Transfer;
use crate::rules::Sowing;

pub const ABOUT: About = About {
    name: "forced-gift",
    title: "A gift that you are forced to make",
    lesson: "waiting",
    comes_up_under: ANY_RULES,
    question: &["After {first}, who runs out of waiting moves first?"],
};

/// The biggest gift of the wrong line, where the mover is outwaited and no right line gives as much.
struct ForcedGift {
    gift: Transfer,
    outwaited: Event,
    opens: Event,
    weight: i32,
}

impl ForcedGift {
    fn in_case(case: &Case) -> Option<ForcedGift> {
        let (wrong, side) = (case.wrong, case.side());
        let gift = biggest(wrong, GIVEN)?;
        // Each right line gives less in all, and never as much at one go. If it has a capture in it, waiting is not
        // what sets it apart.
        let at_one_go = |it: &Account| biggest(it, GIVEN).map_or(0, |gift| -gift.seeds);
        let only_waits = |it: &Account| it.line.transfers().all(|transfer| transfer.is_gift());
        let weight = case.gap(|it| -total(it, GIVEN) - i32::from(it.turn.given()));
        // A right line that wins its gift back by a lap has still handed those seeds over.
        let is_as_big = |it: &Sowing| {
            it.side() == side && it.pit() == gift.sowing.pit() && seeds_given(it) >= seeds_given(&gift.sowing)
        };
        let is_spared = |it: &Account| only_waits(it) && !it.line.sowings().iter().any(is_as_big);
        (weight > 0 && case.most(at_one_go) < -gift.seeds && case.all(is_spared)).then_some(())?;
        Some(ForcedGift { gift, outwaited: must_give(wrong, side, gift)?, opens: wrong.event(gift)?, weight })
    }
}

/// The count of waiting moves says it.
pub fn by_waiting(case: &Case) -> Option<Finding> {
    let ForcedGift { gift, outwaited, opens, weight } =
        ForcedGift::in_case(case).filter(|_| is_told_by_waiting(case))?;
    let is_the_only_one = Shape::Overflowing.pits(&case.wrong.after(), case.side()) == [gift.sowing.pit()];
    let waits = Event::waits(case.wrong.own())
        .point(&["leaves {to_you} {waits} when {they} have {theirs},", "loses the race of waiting moves,"]);
    let from = opens.aside(if is_the_only_one { &[": with best play, {last} spills", ""] } else { UNSAID });
    let merit = Event::waits(case.better().own())
        .point(&["leaves {to_you} {waits} when {they} have {theirs}", "keeps enough waiting moves"]);
    Finding::of(weight, vec![waits, outwaited.detail(&["so {you} must make a gift"]), from], vec![merit])
}

/// The turn adds to the pit that has to be opened, or leaves it to grow.
pub fn piled_up(case: &Case) -> Option<Finding> {
    let ForcedGift { gift, outwaited, opens, weight } = ForcedGift::in_case(case)?;
    let (wrong, better, side, pit) = (case.wrong, case.better(), case.side(), gift.sowing.pit());
    let (at_first, pile) = (case.start().seeds(side, pit), |it: &Account| it.after().seeds(side, pit));
    // A right line may come to the same pile itself.
    let piles_as_many = |it: &Account| it.line.sowings().iter().any(|it| it.before().seeds(side, pit) >= pile(wrong));
    let is_piled = (case.most(pile).max(at_first) + 1..=gift.sowing.seeds()).contains(&pile(wrong))
        && case.all(|right| !piles_as_many(right));
    let is_left = (pit.distance_to_store() + 1..gift.sowing.seeds()).contains(&pile(wrong))
        && !wrong.turn.pits().contains(&pit)
        && case.all(|right| right.turn.pits().contains(&pit));
    let has_relays = case.start().rules().has_relays();
    let is_over = |seeds| !has_relays && Shape::Overflowing.fits(pit, seeds);
    let was_ready = !has_relays && at_first == pit.distance_to_store() && better.turn.has_extra_move_from(pit);
    // A gift that is made at once is the plainer fault, if it is most of the loss.
    (2 * case.gap(|it| -i32::from(it.turn.given())) <= weight).then_some(())?;
    // An extra move that is spoiled in another pit is the plainer fault.
    (was_ready || has_relays || overflow::past_ready(case).is_none()).then_some(())?;
    let piles = |wordings| Event::holds(wrong.own(), side, pit).point(wordings);
    let grows = match (is_piled, is_over(at_first), is_over(pile(wrong))) {
        (true, ..) if was_ready => {
            piles(&["spoils the extra move from {place} by making it overflow,", "makes it overflow,"])
        }
        (true, true, _) => piles(&["adds to {place}, which already overflows,", "adds to {place},", "adds to it,"]),
        (true, false, true) => piles(&["makes {place} overflow,", "makes it overflow,"]),
        (true, false, false) => piles(&["piles up {place},", "piles it up,"]),
        _ if is_left => {
            Event::on(wrong.own(), What::Kept(side, pit)).detail(&["leaves {place} to grow,", "lets it grow,"])
        }
        _ => return None,
    };
    let spares = Event::holds(better.own(), side, pit).detail(match better.turn.pits().contains(&pit) {
        true if was_ready => &["takes the extra move from {place} in time", "takes it first"],
        true if better.turn.pits() == [pit] => &["makes the gift before it grows", "gives it now"],
        true => &["empties {place} before it grows", "empties it first"],
        false => &["keeps {place} smaller", "keeps it smaller"],
    });
    let fault = vec![
        grows,
        outwaited.detail(&["and {they} can wait until it spills", "and it will spill"]),
        opens.point(UNSAID),
    ];
    Finding::of(weight, fault, vec![spares, Clause { wordings: UNSAID, ..gives_less(better) }])
}

/// Something else on the board loses the race.
pub fn outwaited(case: &Case) -> Option<Finding> {
    let ForcedGift { outwaited, opens, weight, .. } = ForcedGift::in_case(case)?;
    let better = case.better();
    if let Some(Setback { fault, merit }) = setback(case, better) {
        let opens =
            opens.point(&[", so with best play {sown} later hands {them} {seeds}", ", which means a bigger gift"]);
        let merit = vec![merit, Clause { wordings: UNSAID, ..gives_less(better) }];
        return Finding::of(weight, vec![fault, opens, outwaited.aside(UNSAID)], merit);
    }
    case.all(|right| Event::outwaited(right.own(), case.side()).is_none()).then_some(())?;
    let opens = opens
        .point(&[", and with best play {sown} then hands {them} {seeds}", ", and with best play {you} open {last}"]);
    Finding::of(weight, vec![outwaited.point(&["lets {them} outwait {to_you}"]), opens], vec![gives_less(better)])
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
