use proptest::prelude::*;

use super::several::MOST_BYTES;
use super::{Notation, Numbering, Record, line, normalised, read, read_all, read_whole};
use crate::rules::Line;
use crate::rules::{Position, Side};
use crate::testing::{position, positions, seeded};

const WHOLE: &str = "3-6 2-1 5 5 6-2-6-5 4 1-6-3-6-5-6-4 5-6-4 6-5";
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
        "３\u{3000}６，２、１ ５",
        "Game 1: 3 6 2 1 5",
        "[(1, 3), (1, 6), (2, 2), (2, 1), (1, 5)]",
        "[[0,3],[0,6],[1,9],[1,8],[0,5]]",
        "0:3,0:6,1:9,1:8,0:5",
        "Player,Pit\r\n1,3\r\n1,6\r\n2,2\r\n2,1\r\n1,5\r\n",
        "[(1, 3), (2, 6), (3, 2), (4, 1), (5, 5)]",
        "pit;player\r3;1\r6;1\r2;2\r1;2\r5;1\r",
        "Move,Player,Pit\n1,0,3\n2,0,6\n3,1,2\n4,1,1\n5,0,5",
        "[(1, 1, 3), (2, 1, 6), (3, 2, 2), (4, 2, 1), (5, 1, 5)]",
        "[[3, 6], [2, 1], [5]]",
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
    assert_eq!(error.board, Some(read("3621", None).unwrap().end()));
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
        ("3\n#N/A,6", "'#n' is not a pit", "#N"),
        ("3 oops", "'oops' is not a pit", "oops"),
        ("3 6. 2 1", "move number or a pit", "6"),
        ("1. 3 6 2.", "move number or a pit", "2"),
        ("4,4,4,4,4,0/4,4,4,4,4,4,0\n3", "south needs 7 numbers", "4,4,4,4,4,0/4,4,4,4,4,4,0"),
        ("kalah3:4s:36", "newer kalah", "kalah3:"),
        ("kalah1:4s", "cut short", "kalah1:"),
        ("kalah1:4s:36 kalah1:4s:35", "second game", "kalah1:"),
        ("kalah1:4s:36\nkalah1:4s:35", "2 games here", ""),
        ("{\"moves\": [3, 6, 2]}", "another program's JSON", ""),
        ("{\"seeds\": 6}\n3 6", "another program's JSON", ""),
        (" # nothing\n", "no pits", ""),
    ] {
        let (message, found) = refusal(text);
        assert!(message.contains(cause) && found == place, "{text:?}: {message} at {found:?}");
    }
    assert!(refusal(&"1 ".repeat(MOST_BYTES)).0.contains("limit"));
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

fn record(text: &str) -> Record {
    read_whole(text, Notation::default()).unwrap_or_else(|error| panic!("{text:?}: {}", error.message))
}

#[test]
fn a_player_before_each_pit_is_checked_and_not_sown() {
    for (text, game) in [
        ("[(1, 2), (2, 5)]", "2 5"),
        ("0:6,1:9,1:11", "6 2-4"),
        ("0:2 1:12", "2 5"),
        ("[(1, 2)]", "2"),
        ("[[0,3],[0,6],[1,2],[1,1],[0,5],[1,5],[0,6]]", "3-6 2-1 5 5 6"),
        ("0:3 0:6 1:9 1:8 0:5 1:12 0:6", "3-6 2-1 5 5 6"),
        ("(3, 6), (2, 1)", "3-6 2-1"),
    ] {
        let read = record(text);
        assert_eq!((read.game.to_string().as_str(), read.warnings), (game, vec![]), "{text}");
    }
    assert!(refusal("[(1, 2), (1, 5)]").0.contains("written as south's pit 5, but north is to move"));
    assert!(refusal("0:2, 0:5").0.contains("north is to move"));
    for (text, game, warning) in [
        ("1 2\n2 5\n1 3", "2 5 3", "read as the player"),
        ("4,1\n5,2\n6,1", "4 1 5 2 6 1", "if it is the player"),
        ("[(1, 3), (2, 6)]", "3-6", "read as its move number"),
        ("[(4, 1), (5, 2)]", "4 1 5 2", "every number in the brackets was read as a pit"),
        ("[[1, 4, 3], [2, 4, 5]]", "1 4 3 2 4 5", "every number in the brackets was read as a pit"),
    ] {
        let read = record(text);
        assert!(read.game.written(" ", " ") == game.replace('-', " ") && read.warnings[0].contains(warning), "{text}");
    }
}

#[test]
fn norths_pits_may_be_counted_from_the_left_as_drawn() {
    for text in ["3 6 5", "C F K", "365"] {
        let notation = Notation { numbering: Some(Numbering::Columns), ..Notation::default() };
        assert_eq!(read_whole(text, notation).unwrap().game.to_string(), "3-6 2", "{text}");
    }
}

#[test]
fn a_game_that_north_may_have_begun_names_its_start() {
    for text in ["11 2", "11 2 9", "9 8", "north 3", "P2 3 P1 2", "[(2, 4), (1, 2)]"] {
        assert!(refusal(text).0.contains("'start n'"), "{text}: {}", refusal(text).0);
    }
    assert!(record("11").warnings[0].contains("'start n'"));
    assert_eq!(record("start n\n11 2 9").game, record("start n 4 2 2").game);
}

#[test]
fn a_game_may_end_in_a_resignation() {
    for (text, game, side) in [
        ("3 6 2 1 5 1-0", "3-6 2-1 5", Side::North),
        ("3 6 2 1 5 (0–1)", "3-6 2-1 5", Side::South),
        ("6 2 1 resigns", "6 2-1", Side::South),
        ("6 2 1, North resigned.", "6 2-1", Side::North),
        ("6 2 1\nPlayer 2 wins", "6 2-1", Side::South),
        ("1. 3-6 2-1 2. Resigns 0-1 {late}", "3-6 2-1", Side::South),
    ] {
        let read = record(text);
        assert_eq!(
            (read.game.to_string().as_str(), read.resigned, read.warnings),
            (game, Some(side), vec![]),
            "{text}"
        );
    }
    assert!(record("2 5 1-0").warnings[0].ends_with("if it is pits, give --numbering 0-5"));
    assert_eq!([pits("3 6 2 1 1/2-1/2"), pits("3 6 2 1 ½-½")], ["3-6 2-1", "3-6 2-1"]);
    let finished = |result: &str| record(&format!("{WHOLE} {result}"));
    assert_eq!((finished("1-0").resigned, finished("1-0").warnings), (None, vec![]));
    assert!(finished("0-1").warnings[0].contains("these sowings end 28-20"));
}

#[test]
fn a_score_under_another_rule_for_the_last_seeds_names_that_rule() {
    let message = |score: &str| refusal(&format!("0,0,0,0,0,1,21/2,0,3,0,0,1,20 s\n6 {score}")).0;
    assert!(message("28-20").ends_with("in some games the side that runs out gets what is left; not in ours"));
    assert!(message("22-20").contains("nobody gets what is left"));
    assert!(message("30-18").contains("check them"));
}

#[test]
fn several_games_are_kept_apart() {
    for (text, games) in [
        ("[Event \"A\"]\n3 6\n\n[Event \"B\"]\n[Round \"2\"]\n2 1\n".to_owned(), vec!["3-6", "2 1"]),
        ("[Event \"A\"]\n3 6\n[Result \"*\"]\n".to_owned(), vec!["3-6"]),
        ("Game 1\r\n1. 3-6 2-1\r\nGame 2: 1. 2 1\r\n".to_owned(), vec!["3-6 2-1", "2 1"]),
        ("start 3 6\nstart n\n2 1".to_owned(), vec!["3-6", "2 1"]),
        ("Hello\nkalah1:4s:36\nand\nkalah1:4s:2,1".to_owned(), vec!["3-6", "2 1"]),
        (format!("{WHOLE}\n{WHOLE}\n{WHOLE}"), vec![WHOLE; 3]),
        (format!("{}\n28-20\n{WHOLE} 1-0\n", WHOLE.replace(' ', "\n")), vec![WHOLE; 2]),
        (format!("6 2 1 resigns\n{WHOLE}\n\n3 6"), vec!["6 2-1", WHOLE, "3-6"]),
    ] {
        let read = read_all(&text, Notation::default()).unwrap_or_else(|error| panic!("{text}: {}", error.message));
        assert_eq!(read.iter().map(|it| it.record.game.to_string()).collect::<Vec<_>>(), games, "{text}");
    }
    assert!(refusal(&format!("{WHOLE}\n1")).0.contains("the game is over"));
    let text = "[Event \"A\"]\n3 6\n[Event \"B\"]\n3 3";
    assert_eq!(read(text, None).unwrap_err().span, Some(text.len() - 1..text.len()));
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
        text in "(kalah1:|4s:|from|start|north|[0-9]|1[0-3]|p1|1-0|resigns|game 1|３|[ .,:/#<>(){}\t\n–é]|\\PC){0,24}",
    ) {
        if let Err(error) = read(&text, None) {
            prop_assert!(normalised(&text).get(error.span.unwrap_or_default()).is_some());
            prop_assert!(!error.message.contains(char::is_control));
        }
    }
}
