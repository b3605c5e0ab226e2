use proptest::prelude::*;

use super::*;
use crate::testing::{position, positions, seeded};

fn after(start: &str, pits: &str) -> String {
    let sow = |position: Position, pit| position.sow(pit).unwrap().after();
    parse_pits(pits).unwrap().into_iter().fold(position(start), sow).to_string()
}

fn perft(position: &Position, depth: u32) -> u64 {
    if depth == 0 { 1 } else { position.sowings().map(|sowing| perft(&sowing.after(), depth - 1)).sum() }
}

#[test]
fn the_move_tree_has_the_known_size() {
    let sizes: Vec<u64> = (1..=8).map(|depth| perft(&Position::start(), depth)).collect();
    assert_eq!(sizes, [6, 35, 185, 942, 4690, 23233, 114430, 563055]);
}

#[test]
fn nothing_is_captured_opposite_an_empty_pit() {
    assert_eq!(after("0,2,0,0,0,0,20/3,0,0,0,0,1,22 s", "2"), "0,0,1,1,0,0,20/3,0,0,0,0,1,22 n");
}

#[test]
fn the_opponents_store_is_skipped() {
    assert_eq!(after("2,0,0,0,9,0,15/0,1,0,0,0,0,21 s", "5"), "3,0,0,0,0,1,16/1,2,1,1,1,1,21 n");
    assert_eq!(after("0,1,0,0,0,0,21/2,0,0,0,9,0,15 n", "5"), "1,2,1,1,1,1,21/3,0,0,0,0,1,16 s");
}

#[test]
fn thirteen_seeds_lap_the_board_and_capture() {
    assert_eq!(after("0,0,0,0,13,0,15/0,4,0,0,0,0,16 s", "5"), "1,1,1,1,0,1,22/1,0,1,1,1,1,16 n");
}

#[test]
fn fourteen_seeds_refill_the_pit_they_left() {
    assert_eq!(after("0,0,0,14,0,0,15/0,0,3,0,0,0,16 s", "4"), "1,1,1,1,2,1,16/1,1,4,1,1,1,16 n");
}

#[test]
fn a_sowing_that_empties_a_side_ends_the_game_even_in_a_draw() {
    assert_eq!(after("0,0,0,0,0,3,23/0,0,1,0,0,0,21 s", "6"), "0,0,0,0,0,0,24/0,0,0,0,0,0,24");
}

#[test]
fn the_game_ends_in_mid_chain_although_the_last_seed_reached_the_store() {
    assert_eq!(after("0,0,0,0,2,1,20/0,4,0,1,0,0,20 s", "656"), "0,0,0,0,0,0,23/0,0,0,0,0,0,25");
}

#[test]
fn a_capture_that_empties_the_other_side_ends_the_game() {
    assert_eq!(after("3,0,1,0,0,0,19/0,0,4,0,0,0,21 s", "3"), "0,0,0,0,0,0,27/0,0,0,0,0,0,21");
}

#[test]
fn a_capture_adds_to_the_store_and_takes_the_capturing_seed() {
    assert_eq!(after("2,1,0,0,0,4,17/1,0,0,5,0,0,18 s", "2"), "2,0,0,0,0,4,23/1,0,0,0,0,0,18 n");
}

#[test]
fn norths_sowing_wraps_into_souths_pits_and_captures_nothing_there() {
    assert_eq!(after("0,0,2,0,0,0,20/1,0,0,0,4,3,18 n", "6"), "1,1,2,0,0,0,20/1,0,0,0,4,0,19 s");
}

#[test]
fn play_goes_on_after_a_store_passes_24() {
    assert_eq!(after("1,0,0,0,2,0,24/0,3,0,0,0,0,18 s", "5"), "1,0,0,0,0,1,25/0,3,0,0,0,0,18 s");
}

#[test]
fn a_perfect_game_ends_28_to_20() {
    assert_eq!(after("start", "3-6 2-1 5 5 6-2-6-5 4 1-6-3-6-5-6-4 5-6-4 6-5"), "0,0,0,0,0,0,28/0,0,0,0,0,0,20");
}

#[test]
fn an_illegal_sowing_says_why() {
    let [first, ..] = Pit::ALL;
    assert_eq!(position("0,1,0,0,0,0,0/1,0,0,0,0,0,0").sow(first), Err(IllegalMove::EmptyPit(Side::South, first)));
    assert_eq!(position("1,0,0,0,0,0,0/0,0,0,0,0,0,0").sow(first), Err(IllegalMove::GameOver));
}

#[test]
fn pits_are_read_however_they_are_written() {
    let expected = [3, 6, 2].map(|number| Pit::new(number).unwrap());
    for text in ["3 6 2", "3,6,2", "3-6 2", "362", " Pit 3, then PIT6 and two.\r\n", "3 -> 6 → 2"] {
        assert_eq!(parse_pits(text).unwrap(), expected, "{text}");
    }
    for text in ["7", "30", "3x", "hint", "3.5", "٣"] {
        assert!(parse_pits(text).is_err(), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn seeds_are_conserved_and_no_store_shrinks(start in positions(48)) {
        for sowing in start.sowings() {
            prop_assert_eq!(sowing.after().total_seeds(), 48);
            prop_assert!(Side::BOTH.iter().all(|&side| sowing.after().store(side) >= start.store(side)));
            prop_assert_eq!(sowing.path().last(), Some(sowing.last()));
        }
    }

    #[test]
    fn printing_and_parsing_round_trip(start in positions(48)) {
        for position in start.sowings().map(|sowing| sowing.after()).chain([start]) {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
        }
    }

    #[test]
    fn the_two_sides_are_symmetric(start in positions(48)) {
        for pit in Pit::ALL {
            let mirrored = start.mirrored().sow(pit).ok().map(|sowing| sowing.after().mirrored());
            prop_assert_eq!(mirrored, start.sow(pit).ok().map(|sowing| sowing.after()));
        }
    }

    #[test]
    fn any_text_is_read_or_refused_in_printable_words(text in "([0-9]{1,3}[ ,/\n|]){0,16}[sn<>]?|(?s).{0,40}") {
        let errors = [text.parse::<Position>().err().map(|e| e.to_string()), parse_pits(&text).err().map(|e| e.to_string())];
        prop_assert!(errors.iter().flatten().all(|message| !message.contains(char::is_control)));
    }
}
