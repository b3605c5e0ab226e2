use crate::rules::Position;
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
