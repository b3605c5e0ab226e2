//! What to play for once the repertoire ends: the next turn of the book's perfect line, told by what it achieves.

use super::Entry;
use crate::explain::english::words::{list, sequence};
use crate::explain::fact::landing::seeds_given;
use crate::explain::fact::shape::{Shape, tipped};
use crate::rules::Turn;

/// A smaller capture is only the end of a chain.
const LARGE_CAPTURE: u8 = 4;

/// An overflowing pit with fewer seeds is not yet a hoard.
const HOARD: u8 = 6;

/// Their best reply to a perfect turn of the book, and the perfect answer to that.
fn sequel(turn: &Turn) -> Option<[Turn; 2]> {
    let (_, line) = Entry::at(&turn.last().before())?.pits.iter().find(|(_, line)| line.sowings()[0] == turn.last())?;
    let mut turns = line.turns().skip(1).map(Turn::of);
    Some([turns.next()?, turns.next()?])
}

/// `None` unless the turn is in the book.
pub fn plan(turn: &Turn) -> Option<String> {
    let [reply, next] = sequel(turn)?;
    Some(format!("The plan: after their best reply ({}), {}.", sequence(&reply.pits()), list(aims(&next), "and")))
}

fn aims(turn: &Turn) -> Vec<String> {
    let (last, after, pit) = (turn.last(), turn.after(), turn.last().pit());
    let has_chain = turn.sowings().len() > 1 && turn.captured() < LARGE_CAPTURE;
    let chain = has_chain.then(|| format!("bank {} with a chain", turn.banked()));
    let end = match (turn.captured(), seeds_given(&last), tipped(&last)) {
        (size @ LARGE_CAPTURE.., ..) if turn.sowings().len() > 1 => {
            Some(format!("end a chain with a capture of {size}"))
        }
        (size @ LARGE_CAPTURE.., ..) => Some(format!("capture {size} with pit {pit}")),
        (_, 1.., tipped @ 2..) => Some(format!("open pit {pit} to make {tipped} more of their pits overflow")),
        (_, 1.., _) => Some(format!("empty your overflowing pit {pit}")),
        _ if has_chain => None,
        (0, ..) => Some(format!("make a small move from pit {pit}")),
        (size, ..) => Some(format!("capture {size} with pit {pit}")),
    };
    let hoard = match Shape::Overflowing.pits(&after, last.side())[..] {
        [only] if after.seeds(last.side(), only) >= HOARD => Some(format!("keep pit {only} as your one hoard")),
        _ => None,
    };
    [chain, end, hoard].into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::position;

    #[test]
    fn every_perfect_turn_of_the_book_has_a_plan() {
        for turn in Entry::all().iter().flat_map(Entry::perfect_turns) {
            let [reply, next] = sequel(&turn).unwrap();
            assert!(reply.first().before() == turn.after() && !aims(&next).is_empty(), "{turn:?}");
        }
    }

    #[test]
    fn a_turn_is_told_by_what_it_achieves() {
        let turns = [
            ("1,2,2,9,2,1,8/0,0,9,0,0,8,6 s", "6562", "bank 3 with a chain and keep pit 4 as your one hoard"),
            ("1,1,0,9,0,0,15/1,1,5,0,2,1,12 s", "4", "open pit 4 to make 2 more of their pits overflow"),
            ("0,3,2,1,3,0,17/3,2,1,1,1,0,14 s", "5", "empty your overflowing pit 5"),
            ("0,3,2,1,3,0,17/3,2,1,1,1,0,14 s", "4", "make a small move from pit 4"),
            ("0,0,3,0,1,8,10/3,0,0,1,0,8,14 s", "6", "capture 10 with pit 6"),
        ];
        for (board, pits, words) in turns {
            let mut line = crate::rules::Line::new(position(board));
            crate::rules::parse_pits(pits).unwrap().into_iter().for_each(|pit| assert!(line.sow(pit).is_ok()));
            assert_eq!(list(aims(&Turn::of(line.sowings())), "and"), words);
        }
    }
}
