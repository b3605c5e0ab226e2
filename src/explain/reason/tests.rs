//! Every blame, hint and praise is held against the checker, and each idea against an example.

use std::sync::LazyLock;

use proptest::prelude::*;

use super::*;
use crate::explain::checker::check_critic;
use crate::explain::english::Explanation;
use crate::explain::fact::holding::{Stake, is_ending, transfer};
use crate::explain::perfect::PerfectLine;
use crate::rules::{Pit, Place, Position, RuleSet, Side};
use crate::solver::{Oracle, Solver};
use crate::testing::{position, positions, seeded};

static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::new);

/// The places of the transfers in the perfect line that has the fewest and earliest, found by trying them all.
fn simplest_by_trying_all(position: &Position) -> Vec<usize> {
    let lines = SOLVER.best_sowings(position).into_iter().map(|sowing| {
        let later = simplest_by_trying_all(&sowing.after()).into_iter().map(|at| at + 1);
        (transfer(&sowing, Side::South) != 0).then_some(0).into_iter().chain(later).collect::<Vec<usize>>()
    });
    lines.min_by_key(|places| (places.len(), places.clone())).unwrap_or_default()
}

fn mistake(text: &str, pit: u8) -> Mistake {
    let start = position(text);
    let critic = Critic::of_goal(&start, SOLVER.value(&start), &*SOLVER);
    critic.judge(&start.sow(Pit::new(pit).unwrap()).unwrap()).unwrap()
}

fn reviewed(text: &str, pit: u8) -> Explanation {
    mistake(text, pit).explanation_with_remedy(position(text).mover())
}

#[test]
fn each_idea_of_an_ending_is_found_and_told() {
    let examples = [
        ("1,2,2,0,4,0,16/0,4,0,0,0,0,19", 5, Idea::Gift, "Pit 5 hands them 2 at once, when you can spare only 1."),
        ("0,9,1,2,0,0,15/1,2,0,1,0,0,17", 3, Idea::HoardTarget, "the hoard in your pit 2"),
        ("0,0,0,0,1,2,22/1,0,2,2,1,0,17", 5, Idea::ForcedGift, "adds to your pit 6, which already overflows"),
        ("0,0,4,0,3,0,18/0,0,0,3,2,0,18", 3, Idea::Overflow, "adds to your pit 5, which already overflows"),
        ("2,0,0,0,1,0,17/2,0,0,1,4,2,19", 1, Idea::TheirForcedGift, "5 waiting moves when they have 6"),
        ("0,2,2,1,2,4,19/0,0,0,0,0,2,16", 6, Idea::Feeding, "drops seeds in their pit 3, which can then"),
        ("0,1,3,0,1,0,19/0,0,1,1,0,0,22", 5, Idea::Escape, "leaves your pit 2 under threat"),
        ("0,2,2,0,0,0,20/1,0,1,0,1,0,21", 3, Idea::CaptureAllowed, "puts seeds in your pit 5"),
        ("0,1,0,0,1,1,18/4,1,1,0,1,0,20", 2, Idea::PreparedCapture, "passes up a capture of 5"),
        ("0,0,0,1,0,7,16/0,1,1,1,0,0,21", 6, Idea::Capture, "passes up a capture of 2"),
        ("1,0,0,0,0,1,19/0,0,0,0,1,4,22", 6, Idea::TooSoon, "ends the game, when with best play"),
        (
            "0,0,0,0,2,2,22/0,0,0,0,0,1,21",
            6,
            Idea::TooLate,
            "lets the game go on, and their pit 1 (just filled) can capture",
        ),
        ("3,0,5,2,0,0,15/1,0,0,0,0,0,22", 1, Idea::TooLate, "the capture of their pit 1, which would end the game"),
        ("0,0,1,1,0,0,22/0,0,1,2,0,4,17", 3, Idea::TheirForcedGift, "they can keep their pit 6 closed"),
        ("1,0,0,0,1,0,10/0,0,0,2,1,4,29", 1, Idea::TheirForcedGift, "leaves you only 1 waiting move, and"),
        ("0,0,1,2,1,0,17/0,2,2,5,3,0,15", 3, Idea::Trap, "makes no threat to their pit 3"),
        ("0,8,0,1,0,0,18/1,0,0,0,1,0,19", 4, Idea::ShortPits, "their pit 1 capture your last short pit, your pit 5"),
        ("0,1,2,0,0,6,19/1,0,0,1,1,0,17", 2, Idea::ForcedGift, "with best play you have to open your pit 6"),
    ];
    for (text, pit, idea, words) in examples {
        let told = mistake(text, pit).explanation(Side::South);
        assert!(told.idea == Some(idea) && told.summary.contains(words), "{text}: {:?} {}", told.idea, told.summary);
    }
}

#[test]
fn each_idea_of_the_middle_game_is_found_and_told() {
    let examples = [
        ("1,8,2,0,4,0,15/2,1,0,2,2,1,10 s", 1, Idea::Overflow, "both your pits 2 and 5 overflowing; pit 5 clears"),
        ("0,4,0,2,0,3,12/0,2,4,0,11,0,10 s", 2, Idea::Overflow, "whose gift can only grow; pit 6 clears"),
        ("0,8,3,0,0,3,10/4,0,9,2,0,0,9 s", 2, Idea::KeepBigPit, "; pit 6 keeps the seeds of your pit 2 at home"),
        (
            "3,0,2,0,5,0,12/0,0,0,1,1,7,17 s",
            5,
            Idea::Overflow,
            "adds to your pit 6, so their pit 6 can make it overflow",
        ),
        ("5,4,0,5,1,0,3/0,7,6,0,8,7,2 s", 1, Idea::Overflow, "make both your pit 2 and your pit 5 overflow"),
        ("4,4,0,5,5,5,1/4,4,4,4,4,4,0 s", 5, Idea::Overflow, "adds to your pit 6, which already overflows"),
        ("7,2,1,0,2,4,12/2,0,0,9,4,1,4 s", 5, Idea::Overflow, "pit 6 empties it first, saving that move for later"),
        ("2,0,2,2,3,2,19/3,2,0,0,1,0,12 s", 5, Idea::Trap, "makes no threat to their pit 1; pit 6 threatens it"),
        ("1,2,2,0,2,4,15/0,0,0,7,0,0,15 s", 6, Idea::TrapAllowed, "cannot stop a capture from your pit 1 or 3"),
        ("5,1,5,0,6,6,1/1,6,5,0,6,5,1 s", 6, Idea::NextTurn, "it grows and captures their pit 6 next turn"),
        ("0,3,2,0,5,11,6/0,6,2,4,1,0,8 s", 6, Idea::NextTurn, "Pit 6 captures too soon: kept a turn"),
        ("1,2,5,1,9,0,9/0,2,0,0,2,8,9 s", 3, Idea::NextTurn, "your pit 5 captures more from their pit 6"),
        ("5,5,5,4,0,5,1/5,5,4,4,4,0,1 s", 4, Idea::ChainAllowed, "leaves their pit 3 ready, so their chain can bank 7"),
        ("0,1,11,1,0,0,12/1,0,0,6,1,0,15 s", 3, Idea::ChainAllowed, "makes their pit 5 ready"),
        (
            "0,0,2,2,0,4,19/1,0,3,5,1,1,10 s",
            3,
            Idea::ForcedGift,
            "a single short pit, and then with best play you have",
        ),
        ("1,4,3,0,0,12,6/2,0,0,2,10,0,8 s", 1, Idea::ShortPits, "a single short pit to wait with; pit 3 keeps 4"),
        ("5,0,2,7,6,0,4/5,0,6,6,5,0,2 s", 3, Idea::ShortPits, "capture your last short pit, your pit 1"),
        ("3,1,0,8,0,0,8/0,0,3,0,8,0,17 s", 2, Idea::ShortPits, "capture your pit 1, whose seeds you need to wait with"),
        ("0,1,0,0,3,2,21/2,1,9,0,0,0,9 s", 5, Idea::Trap, "threatens it, so with best play they open it"),
        ("0,2,2,2,0,10,5/1,0,0,9,2,11,4 s", 6, Idea::KeepBigPit, "too soon, handing them 6; pit 3 keeps the seeds"),
        ("1,1,10,1,1,0,14/1,1,0,1,1,1,15 s", 3, Idea::KeepBigPit, "keeps the hoard in your pit 3"),
        ("3,1,9,9,0,0,7/0,0,2,0,0,0,17 s", 3, Idea::KeepBigPit, "opens a big pit too soon"),
        ("2,0,8,1,0,0,12/4,0,6,2,0,3,10 s", 4, Idea::OpenBigPit, "it only grows while they outwait you"),
        ("0,1,2,12,1,0,10/0,0,0,1,0,1,20 s", 4, Idea::Starving, "they soon run out and you sweep 15"),
        ("0,3,2,2,7,0,11/0,0,1,0,2,0,20 s", 5, Idea::Starving, "clears an overflow, but feeds their empty pits"),
        ("1,6,6,6,5,4,0/4,0,1,6,0,7,2 s", 3, Idea::Starving, "feeds their pit 2, so they have 3 short pits"),
        ("1,1,14,4,1,0,8/2,0,2,0,0,1,14 s", 3, Idea::Capture, "passes up a capture of 3 from their pit 1"),
        ("3,9,0,2,1,1,6/3,1,0,3,7,6,6 s", 5, Idea::Overflow, "spoils the extra move from your pit 6"),
    ];
    for (text, pit, idea, words) in examples {
        let told = reviewed(text, pit);
        assert!(told.idea == Some(idea) && told.summary.contains(words), "{text}: {:?} {}", told.idea, told.summary);
    }
}

#[test]
fn a_hoard_that_lasts_is_put_down_to_something_on_the_board() {
    let examples = [
        (
            "0,0,1,2,17,1,11/0,0,1,1,0,0,14 n",
            3,
            "Pit 3 leaves you a single short pit, and with best play they can keep",
        ),
        ("0,0,2,5,1,3,19/1,0,9,0,0,0,8 s", 6, "Pit 6 feeds them seeds to wait with, and"),
        ("0,1,1,8,7,0,4/2,2,0,8,1,0,14 s", 5, "Pit 5 makes no threat to the hoard in their pit 4"),
    ];
    for (text, pit, words) in examples {
        let told = reviewed(text, pit);
        assert!(told.idea == Some(Idea::ForceOpen) && told.summary.starts_with(words), "{text}: {}", told.summary);
    }
    // Here too it lasts only after the wrong pit, but nothing that can be counted says why.
    assert_eq!(reviewed("0,4,0,0,3,2,17/2,3,1,0,10,0,6 s", 5).idea, None);
}

#[test]
fn a_capture_or_an_extra_move_that_is_there_to_see_is_not_left_out() {
    let examples = [
        ("4,4,4,4,4,4,0/4,4,4,4,4,4,0 s", 4, "leaves an extra move unused"),
        ("5,4,0,0,2,1,5/0,4,8,7,6,5,1 s", 5, "spoils the extra move from your pit 6"),
        ("3,0,5,2,0,0,12/3,12,1,0,0,0,10 s", 3, "and captures too"),
        ("0,4,9,0,1,0,6/8,2,0,0,5,0,13 s", 2, "open to a capture by their pit 2"),
        ("0,4,9,0,0,3,14/0,1,0,0,0,1,16 s", 6, "capture"),
        ("1,1,4,0,3,11,7/0,0,7,6,2,1,5 s", 6, "bigger capture"),
        ("0,0,4,1,2,1,16/0,0,4,2,1,0,17 s", 3, "spoils the extra move"),
        ("1,1,12,1,1,0,7/8,1,1,0,1,1,13 s", 5, "your pit 3 open to a capture of 13"),
        ("0,0,0,3,1,4,15/1,1,0,0,1,1,21 s", 5, "their pit 2 can capture"),
        ("1,0,1,0,0,0,22/0,2,0,0,1,0,21 s", 1, "lets their pit 2 capture"),
        ("1,0,0,0,4,0,20/3,0,0,0,0,0,20 s", 5, "capture"),
    ];
    for (text, pit, words) in examples {
        let summary = reviewed(text, pit).summary;
        assert!(summary.contains(words), "{text}: {summary}");
    }
}

#[test]
fn what_is_true_but_not_the_cause_is_not_said() {
    let examples = [
        // The capture is their worst reply.
        ("4,4,0,5,0,1,3/1,0,9,8,6,6,1 s", 2, "can capture"),
        // The right pit fills their short pits with a bigger gift.
        ("0,4,5,1,0,0,9/1,2,5,7,1,0,13 n", 3, "short pits to wait with"),
        // Another chain from the same pit leaves no overflow, and costs the same.
        ("0,0,0,1,2,9,17/0,0,2,1,1,0,15 s", 5, "overflowing"),
        // The right line gives more.
        ("0,0,2,4,0,3,20/1,2,0,0,1,0,15 s", 6, "hands them 2 at once"),
        // Their reply captures the seeds that would be waited with.
        ("1,1,10,0,0,0,11/0,0,5,2,0,0,18 s", 2, "waiting move"),
        // With best play the pit is opened as it is.
        ("1,2,0,1,3,0,14/0,1,1,0,1,4,20 s", 1, "can only grow"),
        // One note in brackets is as much as a sentence can take.
        ("2,2,11,9,0,0,3/0,3,0,0,0,6,12 s", 4, "(once filled) threaten"),
        // Some perfect lines make them open it.
        ("0,2,3,8,8,6,8/4,4,0,1,1,0,3 n", 1, "keep the hoard"),
        // After the right pit it is captured.
        ("2,7,2,8,1,0,3/1,1,0,10,8,1,4 s", 4, "keeps the hoard"),
        // After the right pit it is opened two turns later.
        ("1,6,1,12,0,5,11/4,0,0,1,0,1,6 s", 4, "keeps the hoard"),
        // Another end to the chain feeds them nothing, and costs the same.
        ("2,0,6,5,0,1,8/0,0,4,5,0,5,12 n", 3, "feeds them"),
        // They have four short pits either way.
        ("2,0,2,0,8,6,7/1,0,1,1,1,0,19 s", 5, "which was empty"),
        // Another end to the chain is as good, and has no such gift or reply.
        ("0,5,3,0,0,4,21/2,1,0,0,0,1,11 s", 2, "hands them"),
        ("1,0,4,2,4,2,5/0,4,3,1,0,0,22 s", 3, "bank 12"),
        // Their reply turns the count round.
        ("5,5,5,1,6,0,2/0,2,3,0,8,8,3 s", 2, "short pit"),
        // The right pit drops the same seed.
        ("1,4,0,0,2,5,10/4,1,5,0,2,1,13 s", 6, "drops seeds in their pit 4"),
        // The right pit makes another of theirs ready.
        ("5,5,5,4,4,4,0/4,4,4,4,4,0,1 s", 3, "spoils that extra move"),
        // Both pits leave one seed there.
        ("0,1,7,7,7,0,9/1,1,2,8,0,0,5 s", 4, "room"),
        // The pit that is aimed is lost, and another captures.
        ("1,4,5,2,5,2,10/4,2,2,2,0,1,8 s", 5, "aim your pit 2"),
        // The wrong pit captures that very pit.
        ("1,1,5,1,0,13,7/8,0,0,2,0,1,9 s", 6, "threat"),
        // It is their only legal pit.
        ("1,0,0,0,3,0,14/0,0,0,8,0,0,22 s", 5, "threat"),
        // The right line opens it on the next turn, as it is.
        ("0,0,4,1,12,2,8/1,0,2,1,0,0,17 s", 3, "grow"),
        // It reaches all six of their pits already.
        ("0,0,0,12,11,4,3/0,6,0,3,0,0,9 s", 4, "gift grows"),
        // It is ready already.
        ("1,1,2,4,2,10,12/1,2,0,2,2,1,8 s", 5, "pit 5 ready"),
        // The right line hands over as much, by a lap.
        ("0,0,0,2,1,5,17/0,2,0,1,2,2,16 s", 4, "hands them"),
        // They run out because the right turn captures ten.
        ("2,8,8,1,1,1,7/9,0,0,1,0,1,9 s", 2, "run out"),
        // The right pit allows a chain that banks 6 to this one's 8.
        ("6,5,5,0,5,5,1/5,4,4,0,5,1,2 s", 1, "bank 8"),
        // Their reply to the right pit has more extra moves.
        ("0,2,2,10,3,0,9/0,5,3,0,1,0,13 s", 4, "extra move"),
        // The pit is opened to escape a threat.
        ("0,3,1,9,0,3,11/1,0,8,7,0,0,5 s", 6, "you open"),
        // The same capture is made a turn later.
        ("5,1,3,0,1,0,11/7,1,5,2,1,0,11 s", 2, "passes up a capture of 8"),
        // It can be captured at once.
        ("3,10,2,1,1,0,12/2,0,2,2,2,2,9 s", 3, "can only grow"),
        // That one pit makes more waiting moves than the right pit's two.
        ("3,8,0,0,0,2,10/0,0,0,2,10,2,11 s", 6, "short pit"),
        // The tally would hide a capture on each side.
        ("3,0,5,0,1,0,13/2,3,0,6,0,0,15 s", 1, "bank 2"),
        // One seed is taken, and five are lost.
        ("0,0,1,11,1,1,8/0,5,3,0,0,0,18 s", 4, "your pit 1"),
        // Another perfect reply moves the seeds away.
        ("2,4,1,1,1,6,8/3,6,1,0,9,1,5 s", 6, "you then capture"),
        ("2,11,2,1,8,0,5/2,1,0,5,0,2,9 s", 5, "you then capture"),
        ("5,0,0,2,1,8,4/0,8,0,7,6,6,1 s", 6, "reaches 12"),
        // They capture eight on the way.
        ("2,7,3,1,5,4,4/1,8,7,1,0,1,4 s", 2, "no threat"),
        // The right pit allows the same threat, for less.
        ("0,0,1,2,0,1,25/0,0,0,1,1,7,10 s", 4, "no such"),
        // Another end to the chain is as good, and keeps the big pit.
        ("0,5,6,1,0,11,9/2,0,0,1,1,1,11 s", 2, "opening your big pit"),
        // The chain can tip their pit over too.
        ("1,2,8,7,2,7,2/5,0,5,5,0,1,3 s", 5, "their pit 6"),
        // It is emptied next turn for the same gift, or hands over six however it grows.
        ("2,0,0,1,0,10,9/1,3,1,0,1,1,19 s", 4, "overflowing"),
        ("1,0,0,2,1,11,8/0,1,4,1,0,1,18 s", 4, "can only grow"),
        // The right line hands over the same six a turn later.
        ("0,0,0,1,8,1,13/1,1,2,0,2,0,19 s", 5, "at once"),
        // They are no better off for that seed than with it in their store.
        ("1,10,0,9,0,7,3/0,2,0,1,1,7,7 s", 2, "feeds their pit 1"),
        // Their only reply refills the row, and a capture decides the other.
        ("0,0,9,1,1,0,9/0,0,10,0,0,0,18 s", 4, "no short pit"),
        ("9,2,0,1,1,0,11/3,1,0,0,0,0,20 s", 4, "short pit"),
        // The pit is empty, and stays so after the right one.
        ("0,2,3,0,0,5,9/1,1,0,3,10,10,4 s", 3, "saves it"),
        // An equally good end to the chain goes on.
        ("0,0,11,1,0,0,24/0,0,4,2,0,0,6 n", 3, "ends the game"),
        // Only their capture punishes it.
        ("5,1,0,0,1,0,14/0,0,2,0,0,8,17 s", 5, "short pits"),
        // The right pit fills it too.
        ("0,4,2,13,0,0,9/1,0,0,0,2,1,16 s", 3, "puts seeds"),
        // The right line opens the other big pit next turn.
        ("2,0,0,9,8,0,11/0,0,6,0,0,0,12 s", 4, "handing them 6"),
        // The lap is on already.
        ("1,1,4,0,10,9,5/5,0,6,0,2,1,4 s", 1, "prepare"),
        ("2,0,1,11,0,1,18/1,1,1,0,4,3,5 s", 1, "prepare"),
        // The right pit allows a capture as big, or the same threat.
        ("0,6,2,0,0,0,18/0,0,4,0,0,0,18 s", 3, "no costly threat"),
        ("9,4,0,0,1,0,15/0,0,0,1,0,0,18 s", 2, "threat"),
        ("0,0,3,9,8,0,5/0,5,1,10,1,0,6 s", 5, "threaten"),
        ("1,9,7,6,5,5,0/4,4,0,0,0,1,6 s", 3, "short pit"),
        // The lap leaves no seed on the mover's side.
        ("0,2,4,0,8,8,6/0,2,0,3,2,0,13 s", 6, "short pit"),
        // After the right pit that very hoard is captured.
        ("0,0,6,5,1,6,2/0,1,2,7,7,0,11 s", 6, "hoard"),
        // Another end to the chain is as good, and gives one.
        ("0,0,8,3,0,1,16/0,1,0,0,1,0,18 s", 4, "hands them 4"),
        // It hands over six at once.
        ("1,0,0,11,0,3,11/0,0,0,0,0,2,20 s", 4, "until it spills"),
        // The right pit only puts that capture off.
        ("3,1,0,0,0,0,20/0,1,0,0,1,4,18 s", 1, "capture"),
        // They do as well without that extra move.
        ("0,0,0,1,1,5,14/2,5,7,0,2,0,11 s", 4, "extra move"),
        // The threat stood before they were fed.
        ("0,0,5,0,0,4,22/0,2,0,0,1,1,13 s", 6, "drops seeds"),
        // The right pit leaves them more short pits.
        ("0,1,0,12,0,2,13/2,3,0,1,1,0,13 s", 4, "to wait with"),
        // Kept a turn, it captures no more.
        ("1,0,1,1,0,0,22/2,0,0,0,1,1,19 s", 1, "captures more"),
        // The right pit captures twelve at once.
        ("2,0,0,3,11,0,7/1,0,1,10,0,0,13 s", 4, "misses a trap"),
        // They capture ten.
        ("1,9,7,1,8,6,1/5,0,1,1,0,1,7 s", 3, "overflow"),
        // Extra moves stretch the count.
        ("0,2,2,11,2,0,16/0,0,3,0,1,0,11 n", 3, "1 waiting move"),
    ];
    for (text, pit, words) in examples {
        let summary = reviewed(text, pit).summary;
        assert!(!summary.contains(words), "{text}: {summary}");
    }
}

#[test]
fn what_takes_extra_moves_or_a_lap_says_so_and_nothing_else_does() {
    let examples = [
        ("4,7,1,2,3,2,8/3,4,2,0,0,4,8 s", 2, "their pit 6 (after extra moves) can make it overflow"),
        ("6,5,1,1,8,0,3/0,1,7,2,0,8,6 s", 3, "extra moves"),
        ("0,3,3,0,7,5,12/0,3,1,0,0,4,10 s", 6, "their pit 4 (just filled) can"),
        ("0,0,10,1,0,12,5/0,0,4,0,0,0,16 s", 6, "a chain from their pit"),
        ("0,0,0,1,1,0,22/0,0,0,0,3,9,12 s", 4, "a lap from their pit 6"),
        ("0,1,0,3,0,0,19/1,0,2,1,0,0,21 s", 4, "however it ends"),
    ];
    for (text, pit, words) in examples {
        let summary = mistake(text, pit).explanation(Side::South).summary;
        assert!(summary.contains(words), "{text}: {summary}");
    }
}

#[test]
fn a_hint_does_not_name_the_answer_as_the_pit_at_stake() {
    let critic = Critic::of_perfect_play(&position("1,9,0,0,1,0,20/2,1,2,1,0,3,8 s"), &*SOLVER);
    let hint = critic.hint(&critic.rights()[0].first()).summary;
    assert_eq!(hint, "Compare pits 2 and 5: after each, see what their pit 4 can capture.");
}

#[test]
fn a_seed_in_their_pit_6_is_not_called_a_small_move() {
    assert!(!reviewed("0,0,3,3,0,12,7/1,0,2,8,8,0,4 s", 6).summary.contains("feeds their pit 6"));
}

#[test]
fn shape_decides_an_ending_in_which_no_transfer_is_forced() {
    let told = reviewed("0,0,0,1,1,1,18/0,0,3,0,4,2,18 s", 5).summary;
    assert!(told.starts_with("Pit 5 spoils the extra move from your pit 6 by making it overflow;"), "{told}");
}

#[test]
fn a_capture_that_one_reply_stops_is_not_promised() {
    assert!(!reviewed("5,4,0,5,1,0,3/0,7,6,0,8,7,2 s", 1).summary.contains("capture of 8"));
}

#[test]
fn a_trap_is_not_blamed_where_the_right_pit_allows_as_much_at_once() {
    assert_ne!(reviewed("3,1,3,0,2,0,14/0,1,0,1,5,5,13 n", 4).idea, Some(Idea::TrapAllowed));
}

#[test]
fn a_capture_has_one_size_unless_the_sum_is_shown() {
    let told = mistake("4,3,0,0,0,0,22/1,1,0,1,0,0,16 s", 1).explanation(Side::South);
    assert!(told.detail.contains("a capture of 2 (its own seed and 1 from their pit 2)"), "{}", told.detail);
    assert!(!told.in_full().contains("take"), "{}", told.in_full());
}

#[test]
fn the_pits_that_a_sentence_speaks_of_are_marked() {
    let told = mistake("0,9,1,2,0,0,15/1,2,0,1,0,0,17", 3).explanation(Side::South);
    let pit = |side, number| Place::Pit(side, Pit::new(number).unwrap());
    assert_eq!(told.marks, [pit(Side::South, 2), pit(Side::South, 3), pit(Side::North, 4)]);
}

#[test]
fn where_no_idea_separates_the_pits_there_is_said_to_be_no_short_reason() {
    let told = mistake("0,2,0,1,0,0,35/0,1,2,0,1,2,4 n", 6).explanation(Side::North);
    assert!(told.idea.is_none() && told.summary.contains("no short reason"), "{}", told.summary);
}

#[test]
fn an_opponents_mistake_is_told_from_the_other_side() {
    let told = mistake("0,9,1,2,0,0,15/1,2,0,1,0,0,17", 3).explanation(Side::North);
    assert_eq!(told.summary, "Their pit 3 leaves the hoard in their pit 2 open to a capture by your pit 4.");
}

#[test]
fn the_manual_lists_every_idea_with_its_lesson() {
    let rows = include_str!("../../../docs/learners/reasons.md").lines().filter(|row| row.starts_with("| `"));
    let listed: Vec<_> = rows.filter_map(|row| Some((row.split('`').nth(1)?, row.split('`').nth(3)?))).collect();
    assert_eq!(listed, Idea::ALL.map(|idea| (idea.name(), idea.lesson())));
}

proptest! {
    #![proptest_config(seeded(2400))]

    #[test]
    fn a_mistake_has_a_perfect_refutation_and_true_sentences(start in prop_oneof![
        3 => positions(22),
        1 => positions(20).prop_map(|it| it.with_rules(RuleSet::EmptyCapture)),
        1 => positions(20).prop_map(|it| it.with_rules(RuleSet::Avalanche)),
    ]) {
        let value = SOLVER.value(&start);
        for critic in [Critic::of_perfect_play(&start, &*SOLVER), Critic::of_goal(&start, value, &*SOLVER)] {
            prop_assert_eq!(check_critic(&critic, &*SOLVER), Ok(()));
            for sowing in start.sowings() {
                let Some(mistake) = critic.judge(&sowing) else {
                    prop_assert_eq!(SOLVER.value_of(&sowing), value);
                    continue;
                };
                prop_assert_eq!(mistake.cost.seeds() * 2, value - SOLVER.value_of(&sowing));
                prop_assert_eq!(mistake.demonstration().line[0], sowing);
                for pair in mistake.line.sowings().windows(2) {
                    prop_assert_eq!(pair[0].after(), pair[1].before());
                    prop_assert_eq!(SOLVER.value_of(&pair[1]), SOLVER.value(&pair[1].before()));
                }
                prop_assert!(mistake.line.end().is_over() || !is_ending(&start));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_perfect_line_has_fewer_or_earlier_transfers(start in positions(6)) {
        for sowing in start.sowings() {
            let line = PerfectLine::to_the_end(&[sowing], &*SOLVER);
            let places: Vec<usize> = line.transfers().filter_map(|it| it.at.checked_sub(1)).collect();
            prop_assert_eq!(places, simplest_by_trying_all(&sowing.after()));
            let change: i32 = line.transfers().map(|it| it.seeds).sum();
            let holds = i32::from(Stake::of(&start, 0).holds);
            prop_assert_eq!(2 * (holds + change) - 48, SOLVER.value_of(&sowing));
        }
    }
}
