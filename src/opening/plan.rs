//! What to play for once the repertoire ends. It is the course's advice on shape, read off the board with no search.

use crate::explain::english::words::{count, list, sentences};
use crate::explain::fact::landing::seeds_given;
use crate::explain::fact::shape::Shape;
use crate::explain::fact::turn::{captured, most};
use crate::rules::{Pit, Position, Side};

/// The largest gift for which a pit is cheap to empty.
const CHEAP: u8 = 3;

/// The smallest capture that is worth more than a better shape.
const WORTH_A_MENTION: u8 = 4;

/// For a side that has just finished its turn.
pub fn plan(position: &Position, side: Side) -> String {
    let threat = most(&position.with_mover(side), captured);
    let threat = (threat >= WORTH_A_MENTION).then(|| format!("You threaten a capture of {threat}."));
    let advice = format!("The plan: {}", own_pits(position, side));
    sentences(threat.into_iter().chain([advice]).chain(their_pits(position, side)))
}

fn own_pits(position: &Position, side: Side) -> String {
    let overflowing = Shape::Overflowing.pits(position, side);
    let gift = |pit: &Pit| position.with_mover(side).sow(*pit).map_or(0, |sowing| seeds_given(&sowing));
    // Pits 1 and 2 are too easily captured to keep a hoard in.
    let safe = overflowing.iter().copied().filter(|pit| pit.number() > 2);
    let hoard = safe.max_by_key(|&pit| position.seeds(side, pit)).filter(|pit| gift(pit) > CHEAP);
    let others: Vec<Pit> = overflowing.into_iter().filter(|&pit| Some(pit) != hoard).collect();
    let named = format!("pit{} {}", if others.len() > 1 { "s" } else { "" }, list(&others, "and"));
    match (hoard, others.is_empty()) {
        (None, true) => "nothing of yours overflows, so keep pits 5 and 6 clear and short pits in hand.".to_owned(),
        (Some(pit), true) => format!("only your pit {pit} overflows, so keep it as a hoard, with short pits in hand."),
        (None, false) => format!("empty your overflowing {named} before the gift grows."),
        (Some(pit), false) => format!("keep one hoard, in your pit {pit}, and empty {named} before the gift grows."),
    }
}

fn their_pits(position: &Position, side: Side) -> Option<String> {
    let theirs = |shape: Shape| shape.count(position, side.other());
    let is_behind = Shape::Overflowing.lead(position, side) < 0 && Shape::Short.lead(position, side) >= 0;
    is_behind.then(|| {
        format!("They have {} to pay for, so outlast them.", count(theirs(Shape::Overflowing), "overflowing pit"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::position;

    #[test]
    fn the_plan_follows_the_shape_of_the_board() {
        let plans = [
            ("4,4,0,5,0,1,3/1,2,8,7,6,6,1 n", "empty your overflowing pit 4 before the gift grows. They have 4 over"),
            ("1,1,0,9,3,0,8/1,2,1,1,1,1,19 n", "keep one hoard, in your pit 4, and empty pit 5 before"),
            ("1,1,0,9,1,0,10/1,2,1,1,1,1,19 n", "only your pit 4 overflows"),
            ("12,1,1,1,1,1,10/1,2,1,1,1,0,15 n", "empty your overflowing pit 1"),
            ("1,0,1,1,0,0,15/0,2,1,1,7,1,18 n", "You threaten a capture of 8. The plan: nothing of yours overflows"),
        ];
        for (board, words) in plans {
            let plan = plan(&position(board), Side::South);
            assert!(plan.contains(words), "{plan}");
        }
    }
}
