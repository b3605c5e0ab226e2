use proptest::prelude::*;

use super::{line, read};
use crate::rules::Line;
use crate::rules::{Position, Side};
use crate::testing::{position, positions, seeded};

const ENDING: &str = "1,4,0,0,1,0,17/0,1,0,1,0,3,20 s";

fn pits(text: &str) -> String {
    read(text, None).unwrap_or_else(|error| panic!("{text:?}: {}", error.message)).to_string()
}

/// The message, and the text that it points at.
fn refusal(text: &str) -> (String, &str) {
    let error = read(text, None).expect_err(text);
    (error.message, &text[error.span.unwrap_or_default()])
}

#[test]
fn one_game_in_the_ways_that_people_write_it() {
    for text in [
        "3 6 2 1 5",
        "3,6,2,1,5",
        "3-6 2-1 5",
        "36215",
        "3 6 9 8 5",
        "3 6 9 1 5",
        "1. 3-6 2-1\n2. 5",
        "1.36 21 2.5",
        "1) 3 6\r\n1... 2 1\r\n\r\n2) 5\r\n3)",
        "1: 3, 6; 2: 2, 1; 3: 5",
        "\u{feff}# A game – café 7\n3 6 # the best start\n2 1\n5 #",
        "# old line ends\r3 6\r2 1 5",
        "Pit 3, then pit 6; two, one; P5",
        "South: 3 6\nNORTH: 2 1\nS5",
        "(3 6) (2 1) 5?!",
        "3 6 / 2 1 / 5.",
        "START\n3 6 2 1 5",
        "start 3 6 2 1 5",
        "From: 4,4,4,4,4,4,0/4,4,4,4,4,4,0 South to move\n36 21 5",
        "4,4,4,4,4,4,0/4,4,4,4,4,4,0 s 3 6 2 1 5",
        "4 4 4 4 4 4 0 4 4 4 4 4 4 0\n3 6 2 1 5",
        "<6,0,0,4,4,4,4,4,4,4,4,4,4,4,4> 3 6 2 1 5",
        "kalah1:4s:36,21,5",
        "Your move! \"KALAH1:4S:36,21,5\". See you at 6",
        "kalah1:4s:36,\n21,5",
        "kalah1:4s:36,21,5 against=greedy you=south coach=on series=1-0-2",
    ] {
        assert_eq!(pits(text), "3-6 2-1 5", "{text:?}");
    }
}

#[test]
fn eleven_to_thirteen_are_read_in_the_one_way_that_is_legal_and_consistent() {
    assert_eq!(pits("3 6 9 12"), "3-6 2-5");
    assert_eq!(pits("12"), "1 2");
    assert_eq!(pits("36 21 5 12"), pits("3 6 2 1 5 1 2"));
    // As two pits, 13 would end with south's empty pit 3.
    assert_eq!(pits("3 6 13"), "3-6 6");
}

#[test]
fn a_record_with_two_legal_readings_is_refused_with_both() {
    let (message, place) = refusal("3 6 12");
    assert!(message.contains("ambiguous") && message.ends_with("3-6 1 2 or 3-6 5"), "{message}");
    assert_eq!(place, "12");
}

#[test]
fn an_illegal_move_is_pointed_at_with_its_board() {
    let error = read("# é\n1. 36 213", None).unwrap_err();
    assert_eq!(error.message, "the 5th sowing is illegal: south's pit 3 is empty");
    assert_eq!(error.span, Some(13..14));
    assert_eq!(error.board, Some(read("3621", None).unwrap().position()));
    assert_eq!(
        refusal("3 9"),
        ("the 2nd sowing is illegal: it is written as north's pit 2, but south is to move".into(), "9")
    );
    assert!(refusal("3 north 6").0.contains("south is to move"));
}

#[test]
fn other_faults_name_their_cause() {
    for (text, cause, place) in [
        ("3 7", "'7' is not a pit", "7"),
        ("3 6 911", "with a space or comma", "911"),
        ("3 oops", "'oops' is not a pit", "oops"),
        ("3 6. 2 1", "move number or a pit", "6"),
        ("1. 3 6 2.", "move number or a pit", "2"),
        ("4,4,4,4,4,0/4,4,4,4,4,4,0\n3", "south needs 7 numbers", "4,4,4,4,4,0/4,4,4,4,4,4,0"),
        ("kalah3:4s:36", "newer kalah", "kalah3:"),
        ("kalah1:4s", "cut short", "kalah1:"),
        ("kalah1:4s:36\nkalah1:4s:35", "second game", "kalah1:"),
        (" # nothing\n", "no pits", ""),
    ] {
        let (message, found) = refusal(text);
        assert!(message.contains(cause) && found == place, "{text:?}: {message} at {found:?}");
    }
    assert!(refusal(&"1 ".repeat(20_000)).0.contains("limit"));
}

#[test]
fn a_finished_game_may_end_with_its_score_but_no_more_pits() {
    let game = |ending: &str| format!("0,0,0,0,0,1,24/1,0,0,0,0,0,22 s\n6 {ending}");
    assert_eq!([pits(&game("25–23")), pits(&game("(23-25)"))], ["6", "6"]);
    assert!(refusal(&game("1")).0.starts_with("the 2nd sowing is illegal: the game is over. Some programs end"));
}

#[test]
fn a_start_given_twice_must_agree() {
    let from = Some(position(ENDING));
    assert_eq!(read("20. 5", from), read(&format!("{ENDING}\n5"), from));
    assert!(read("kalah1:4s:3", from).unwrap_err().message.contains("starts from"));
}

fn games() -> impl Strategy<Value = Line> {
    let opening = (3..=6u8, 0..2usize).prop_map(|(seeds, side)| Position::opening(seeds).with_mover(Side::BOTH[side]));
    (prop_oneof![opening, positions(30)], prop::collection::vec(0..6usize, 0..80)).prop_map(|(start, picks)| {
        let mut picks = picks.into_iter();
        Line::played(start, |position| position.sowings().cycle().nth(picks.next()?))
    })
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn a_line_reads_back(game in games()) {
        prop_assert_eq!(read(&line::write(&game), None), Ok(game));
    }

    #[test]
    fn either_numbering_gives_the_game_or_is_called_ambiguous(game in games()) {
        let number = |s: &crate::rules::Sowing| (s.pit().number() + if s.side() == Side::North { 7 } else { 0 }).to_string();
        let round_the_board = game.sowings().iter().map(number).collect::<Vec<_>>().join(" ");
        for pits in [round_the_board, game.written("", " ")] {
            match read(&format!("{}\n{pits}", game.start()), None) {
                Ok(read) => prop_assert_eq!(&read, &game),
                Err(error) => prop_assert!(error.message.contains("ambiguous"), "{}", error.message),
            }
        }
    }

    #[test]
    fn any_text_is_read_or_refused_at_a_place_within_it(
        text in "(kalah1:|4s:|from|start|north|[0-9]|1[0-3]|p1|[ .,:/#<>(){}\t\n–é]|\\PC){0,24}",
    ) {
        if let Err(error) = read(&text, None) {
            prop_assert!(text.get(error.span.unwrap_or_default()).is_some());
            prop_assert!(!error.message.contains(char::is_control));
        }
    }
}
