use super::read_position;
use crate::rules::{Position, RuleSet};
use crate::testing::position;

fn refusal(text: &str) -> String {
    text.parse::<Position>().unwrap_err().to_string()
}

#[test]
fn a_position_is_read_however_it_is_written() {
    let expected = position("1,2,3,4,5,0,7/6,0,1,2,3,4,10 s");
    for text in [
        "1,2,3,4,5,0,7/6,0,1,2,3,4,10",
        "\u{feff} 1 2 3 4 5 0 7 / 6; 0; 1; 2; 3; 4; 10  SOUTH\r\n",
        "\"1,2,3,4,5,0,7/6,0,1,2,3,4,10s\"",
        "1 2 3 4 5 0 7 6 0 1 2 3 4 10, south to move",
        "1,2,3,4,5,0,7/\n6,0,1,2,3,4,10",
        "<6,7,10,1,2,3,4,5,0,6,0,1,2,3,4>",
        "10  4 3 2 1 0 6\r\n\r\n    1 2 3 4 5 0  7\r\n",
        "[10] 4 3 2 1 0 6\n1 2 3 4 5 0 [7]",
        "    4 3 2 1 0 6\n10              7\n    1 2 3 4 5 0\nS",
        "10 4 3 2 1 0 6 7\n1 2 3 4 5 0",
        "+--+-+\n|10|4|3|2|1|0|6| |\n+--+-+\n|  |1|2|3|4|5|0|7|",
    ] {
        assert_eq!(text.parse(), Ok(expected), "{text}");
    }
    assert_eq!(position("START n"), Position::start().mirrored());
    assert_eq!(position("0,0,0,0,0,0,20/1,2,0,0,0,0,25 n").to_string(), "0,0,0,0,0,0,20/0,0,0,0,0,0,28");
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    for (text, cause) in [
        (" ", "no position"),
        ("4,4,4,4,4,4/4,4,4,4,4,4,0", "south needs 7 numbers"),
        ("4,4,4,4,4,4,0/4,4,4,4,4,4,0,0", "north needs 7 numbers"),
        ("4,4,4,4,4,4,0/4,4,4,4,4,4,0 w", "'w' is not"),
        ("4,4,4,4,4,-4,0/4,4,4,4,4,4,0", "'-4' is not"),
        ("4,4,4,4,4,4,0/4,4,4,4,4,4,25", "73 seeds are too many"),
        ("200,200,4,4,4,4,0/4,4,4,4,4,4,0", "440 seeds are too many"),
        ("99999999999999999999,4,4,4,4,4,0/4,4,4,4,4,4,0", "too many"),
        ("<3,0,0,3,3,3,3,3,3>", "3 pits a side"),
        ("start 3", "nothing can come after it"),
        ("4 4 4", "needs 14 numbers"),
        ("4 4 4\n4 4", "5 numbers on 2 lines"),
        ("0 4 4 4 4 4 4\n4 4 4 4 4 4 0", "as a drawn board, 4,4,4,4,4,4,0/4,4,4,4,4,4,0 s, or as south then north"),
    ] {
        assert!(refusal(text).contains(cause), "{text}: {}", refusal(text));
    }
}
/// Worth 4 to north and 2 to south, so it matters who is to move.
const A: &str = "1,0,2,0,3,1,17/0,2,0,1,0,3,18";

/// That board drawn, with lines above and below it, and with something before each row.
fn drawn(above: &str, [far, near]: [&str; 2], below: &str) -> String {
    format!("{above}\n{far:4}3 0 1 0 2 0\n18              17\n{near:4}1 0 2 0 3 1\n{below}\n")
}

fn reading(text: &str) -> (String, String) {
    let read = read_position(text, None, RuleSet::Standard).unwrap_or_else(|error| panic!("{text}: {error}"));
    (read.position.to_string(), read.doubt.unwrap_or_default())
}

#[test]
fn what_is_understood_or_decoration_gives_no_warning() {
    for (above, beside, below, mover) in [
        ("", ["", ""], "North to sow", 'n'),
        ("It's north's go!", ["", ""], "", 'n'),
        ("", ["", ""], "Current player: North", 'n'),
        ("Player 2", ["", ""], "Player 1\nPlayer 2's turn", 'n'),
        ("", ["Bot", "You"], "Your move:", 's'),
        ("PLAYER 2", ["*", ""], "n", 'n'),
        ("North", ["", ""], "South", 's'),
        ("North", ["", ""], "South\nnorth", 'n'),
        ("Mancala board # from my phone", ["*", "*"], "**********", 's'),
        ("    L K J I H G", ["", ""], "    A B C D E F", 's'),
        ("  <----", ["", ""], "  ---->\nSowing: counter-clockwise", 's'),
        ("", ["←", "→"], "", 's'),
        ("", ["", ""], "Move number: 12", 's'),
    ] {
        let text = drawn(above, beside, below);
        assert_eq!(reading(&text), (format!("{A} {mover}"), String::new()), "{text}");
    }
    for text in [
        "South\n  1 3 0 2 0 1\n17          18\n  0 2 0 1 0 3\nNorth",
        "South 17 1 3 0 2 0 1\n   0 2 0 1 0 3 18 North",
        ">    3 0 1 0 2 0\n> <18>        <17>\n>    1 0 2 0 3 1",
        "   18\n↓ 1 3 ↑\n  0 0\n  2 1\n  0 0\n  3 2\n  1 0\n   17",
        "１，０，２，０，３，１，１７／０，２，０，１，０，３，１８\u{3000}Ｓ",
    ] {
        assert_eq!(reading(text), (format!("{A} s"), String::new()), "{text}");
    }
}

#[test]
fn whatever_else_stands_by_a_board_is_named_with_what_was_assumed() {
    for (above, beside, below, named) in [
        ("PLAYER 2", ["", ""], "", "'player 2' was"),
        ("", ["", ""], "Player 2:", "'player 2' was"),
        ("Player 2", ["", ""], "Player 1\nPlayer 2:", "'player 2' and 'player 1' were"),
        ("North", ["", ""], "", "'north' was"),
        ("", ["*", ""], "", "'*' was"),
        ("", ["-->", ""], "", "'>' was"),
        ("", ["←", ""], "", "'←' was"),
        ("", ["👉", ""], "", "'👉' was"),
        ("→ P2", ["", ""], "P1", "'→' was"),
        ("---->", ["", ""], "---->", "'>' was"),
        ("", ["", ""], "Last move: north", "'last move: north' was"),
        ("", ["", ""], "North plays 3", "'north plays 3' was"),
        ("", ["", ""], "Player 2's turn", "'player 2s turn' was"),
        ("North to move", ["", ""], "South to sow", "'north to move' was"),
        ("Avalanche", ["", ""], "", "'avalanche' was"),
        ("Norden ist am Zug", ["", ""], "", "'norden', 'ist', 'am' and 'zug' were"),
        ("    1 2 3 4 5 6", ["", ""], "    6 5 4 3 2 1", "the order of the pit numbers was"),
    ] {
        let text = drawn(above, beside, below);
        let (position, doubt) = reading(&text);
        assert_eq!(position, format!("{A} s"), "{text}");
        assert!(doubt.starts_with(named) && doubt.contains(&position), "{text}{doubt}");
    }
    assert!(reading(&drawn("PLAYER 2", ["", ""], "")).1.ends_with("put 'n' under the board"));
}

#[test]
fn a_board_that_is_sown_clockwise_is_refused_with_its_mirror_image() {
    for text in [
        "  ---->\n  0 2 0 1 0 3\n17           18\n  1 3 0 2 0 1\n  <----",
        "→ 0 2 0 1 0 3 18\n17 1 3 0 2 0 1 ←",
        "Clockwise\n  0 2 0 1 0 3\n17           18\n  1 3 0 2 0 1",
        "  0 2 0 1 0 3\n17     ↻     18\n  1 3 0 2 0 1",
        "   18\n↑ 3 1 ↓\n  0 0\n  1 2\n  0 0\n  2 3\n  0 1\n   17",
    ] {
        let message = refusal(text);
        assert!(message.contains("sown clockwise") && message.ends_with(&format!("{A} s")), "{text}: {message}");
    }
    let labelled =
        "pit 1 pit 2 pit 3 pit 4 pit 5 pit 6 →\n0 2 0 1 0 3\n17 18\n1 3 0 2 0 1\n← pit 6 pit 5 pit 4 pit 3 pit 2 pit 1";
    assert!(refusal(labelled).contains("sown clockwise"));
}

#[test]
fn another_programs_json_is_refused_with_the_form_to_use() {
    for text in [
        r#"{"board": [1,0,2,0,3,1,17,0,2,0,1,0,3,18], "player": 1}"#,
        r#"{"position": [1,0,2,0,3,1,17,0,2,0,1,0,3,18], "turn": "north"}"#,
        r#"{"position": "1,0,2,0,3,1,17/0,2,0,1,0,3,18", "turn": "north"}"#,
        "{\n  \"north\": [0,2,0,1,0,3,18],\n  \"south\": [1,0,2,0,3,1,17]\n}",
        "[{'pits': [[1,0,2,0,3,1],[0,2,0,1,0,3]], 'stores': [17,18]}]",
        "{turn: 1, board: [1,0,2,0,3,1,17,0,2,0,1,0,3,18]}",
    ] {
        let message = refusal(text);
        assert!(message.contains("another program's JSON") && message.contains("4,4,4,4,4,4,0/"), "{text}: {message}");
    }
}
