//! Each idea and each turn of phrase, held against an example.

mod causes;
mod properties;

use std::sync::LazyLock;

use super::*;
use crate::explain::english::Explanation;
use crate::rules::{Pit, Place, Side};
use crate::solver::Solver;
use crate::testing::position;

static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::new);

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
    let rows = include_str!("../../../../docs/learners/reasons.md").lines().filter(|row| row.starts_with("| `"));
    let listed: Vec<_> = rows.filter_map(|row| Some((row.split('`').nth(1)?, row.split('`').nth(3)?))).collect();
    assert_eq!(listed, Idea::ALL.map(|idea| (idea.name(), idea.lesson())));
}
