//! What `shape` and `big-pit` share: one sowing in the middle game, chosen for an idea and with no target to count.

use std::ops::RangeInclusive;

use crate::exercise::Attempt;
use crate::explain::fact::holding::{ENDING_SEEDS, is_ending};
use crate::explain::reason::{Contrast, Critic, Idea, Mistake};
use crate::puzzle::mark::Mark;
use crate::rules::{Position, Sowing};

const SEEDS_IN_BANK: RangeInclusive<u8> = 17..=36;
/// In the bank, every wrong pit costs at least this many seeds.
const CLEAR_BY: i32 = 2;

pub fn require_middle_game(start: &Position) -> Result<(), String> {
    match is_ending(start) {
        true => Err(format!(
            "the middle game has more than {ENDING_SEEDS} seeds in the pits, and this has {}",
            start.seeds_in_play()
        )),
        false => Ok(()),
    }
}

/// An extra move is nearly always right, so a position that offers one is not worth solving.
pub fn is_promising(start: &Position) -> bool {
    SEEDS_IN_BANK.contains(&start.seeds_in_play())
        && start.legal_pits().count() >= 3
        && !start.sowings().any(|sowing| sowing.is_extra_move())
}

/// The one right sowing, if it is clearly better than every other.
pub fn clear_answer(start: &Attempt) -> Option<Sowing> {
    let (position, near_the_best) = (start.position(), start.margin() - 2 * CLEAR_BY + 1);
    let mut near = position.sowings().filter(|sowing| start.oracle.achieves(sowing, near_the_best));
    near.next().filter(|_| near.next().is_none())
}

/// The idea against each wrong pit, if every one has a reason that accounts for most of its cost.
pub fn ideas_against(start: &Attempt) -> Option<Vec<Idea>> {
    let (position, critic) = (start.position(), Critic::of_perfect_play(&start.position(), start.oracle));
    let mistakes = position.sowings().filter_map(|sowing| critic.judge(&sowing));
    let is_plain = |it: &Mistake| it.is_mostly_explained() && it.tells_the_biggest_reply() && !it.overlooks_a_tactic();
    mistakes.map(|mistake| mistake.idea().filter(|_| is_plain(&mistake))).collect()
}

/// The idea for which the right pit is hinted at and praised, if no wrong pit has the same merit. Only one pit can
/// open a big pit, so that merit is never shared.
pub fn theme(start: &Attempt) -> Option<Idea> {
    let contrast = Contrast::of(&Critic::of_perfect_play(&start.position(), start.oracle), &start.suggestion()?)?;
    (contrast.is_alone || contrast.rival.idea == Idea::OpenBigPit).then_some(contrast.rival.idea)
}

pub fn marks(start: &Attempt) -> Vec<Mark> {
    let (pits, right) = (Vec::from_iter(start.position().sowings()), start.suggestion());
    let marks = [
        theme(start).map(Mark::Idea),
        (pits.first() == right.as_ref()).then_some(Mark::Leftmost),
        (pits.last() == right.as_ref()).then_some(Mark::Rightmost),
    ];
    marks.into_iter().flatten().collect()
}
