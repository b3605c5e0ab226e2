//! Boards and games as people bring them, through every command that reads one.

mod common;

use common::Home;
use serde_json::Value;

/// Worth 0. Most boards below are this one.
const BOARD: &str = "1,0,2,0,3,1,17/0,2,0,1,0,2,19 s";
const OPEN_SPIEL: &str = "[18,1,0,2,0,3,1,18,0,2,0,1,0,2]";

const BOARDS: [&str; 15] = [
    "[[1,0,2,0,3,1],[0,2,0,1,0,2],[17,19]]",
    "(17, 19) [1, 0, 2, 0, 3, 1] [0, 2, 0, 1, 0, 2]",
    "[[1,0,2,0,3,1],\n [0,2,0,1,0,2],\n [17,19]]",
    "|    | 2 | 0 | 1 | 0 | 2 | 0 | 17 |\n| 19 | 1 | 0 | 2 | 0 | 3 | 1 |    |",
    "    2 0 1 0 2 0 17\n19  1 0 2 0 3 1",
    "-2-0-1-0-2-0-\n19-----------17\n-1-0-2-0-3-1-\n\n",
    "19\n1 2\n0 0\n2 1\n0 0\n3 2\n1 0\n17",
    "Bot 19 2 0 1 0 2 0\n  1 0 2 0 3 1 17 Me",
    "<-- Player 2\n    2 0 1 0 2 0\nP2 19         17 P1\n    1 0 2 0 3 1\nPlayer 1 -->",
    "   6 5 4 3 2 1\n   2 0 1 0 2 0\n19             17\n   1 0 2 0 3 1\n   1 2 3 4 5 6",
    "┌──┬─┐\r\n│19│2│0│1│0│2│0│  │\r\n│  │1│0│2│0│3│1│17│\r\n└──┴─┘\r\nSouth to move\r\n",
    "South: 1 0 2 0 3 1 17\nNorth: 0 2 0 1 0 2 19",
    "South 17 1 3 0 2 0 1\n  0 2 0 1 0 2 19 Bot",
    "“1,0,2,0,3,1,17/0,2,0,1,0,2,19 s”",
    "{\"position\":\"1,0,2,0,3,1,17/0,2,0,1,0,2,19 s\",\"over\":false}",
];

/// The objects that a command prints, and its warnings.
fn run(home: &Home, args: &[&str], input: &str) -> (Vec<Value>, String) {
    let done = home.kalah(&[args, &["--json"]].concat()).write_stdin(input).output().unwrap();
    let warnings = String::from_utf8(done.stderr).unwrap();
    assert!(done.status.success(), "{args:?} {input}: {warnings}");
    let lines = String::from_utf8(done.stdout).unwrap();
    (lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect(), warnings)
}

/// One field of the one answer, which must come with no warning.
fn field(home: &Home, args: &[&str], input: &str, name: &str) -> Value {
    let (answers, warnings) = run(home, args, input);
    assert_eq!((answers.len(), warnings.as_str()), (1, ""), "{args:?} {input}");
    answers[0][name].clone()
}

fn refusal(home: &Home, args: &[&str]) -> String {
    String::from_utf8(home.kalah(args).assert().code(1).stdout("").get_output().stderr.clone()).unwrap()
}

#[test]
fn a_board_is_the_same_in_every_form_and_command() {
    let home = Home::new();
    assert_eq!(field(&home, &["analyze", BOARD], "", "value"), 0);
    let after_pit_3 = field(&home, &["review", "--from", BOARD, "3"], "", "sowings");
    for board in BOARDS {
        std::fs::write(home.0.path().join("board.txt"), board).unwrap();
        for args in [["sow", board], ["sow", "-"], ["analyze", board], ["analyze", "board.txt"]] {
            assert_eq!(field(&home, &args, board, "position"), BOARD, "{args:?} {board}");
        }
        assert_eq!(field(&home, &["analyze", "-"], board, "position"), BOARD, "{board}");
        assert_eq!(field(&home, &["review", "--from", board, "3"], "", "sowings"), after_pit_3, "{board}");
        if board.contains('\n') {
            assert_eq!(field(&home, &["review", "-"], &format!("{board}\n3\n"), "sowings"), after_pit_3, "{board}");
        }
        assert!(home.output(&["play", "--friend", "--plain", "--from", board], "").contains("hold 1, 0, 2, 0, 3, 1."));
    }
}

#[test]
fn open_spiels_drawing_has_norths_pit_6_first_and_tells_the_mover() {
    let home = Home::new();
    // As OpenSpiel 2.0.2 prints the game 3 6 9.
    let printed = "-5-5-6-6-0-5-\n1-----------2\n-4-4-0-5-5-0-\nCurrent player: 1\nMove number: 3\n";
    let reached = field(&home, &["sow", "start", "3 6 9"], "", "position");
    assert_eq!(field(&home, &["sow", printed], "", "position"), reached);
    let rows = ["analyze", "-0-2-0-1-0-2-", "19-----------17", "-1-0-2-0-3-1-"];
    assert_eq!(field(&home, &rows, "", "position"), "1,0,2,0,3,1,17/2,0,1,0,2,0,19 s");
}

#[test]
fn a_pack_takes_the_same_boards() {
    let home = Home::new();
    let pack = "format = 1\n[[puzzle]]\nkind = 'hoard'\nposition = '''\n20\n1 3\n4 0\n0 1\n0 0\n1 1\n0 0\n17'''";
    std::fs::write(home.0.path().join("pack.toml"), pack).unwrap();
    let listed = field(&home, &["puzzle", "--list", "--pack", "pack.toml"], "", "position");
    assert_eq!(listed, "1,4,0,0,1,0,17/0,1,0,1,0,3,20 s");
}

#[test]
fn a_list_in_another_order_is_read_by_its_layout_or_with_a_warning() {
    let home = Home::new();
    assert_eq!(field(&home, &["analyze", OPEN_SPIEL, "--layout", "store-first"], "", "value"), 2);
    let (answers, warning) = run(&home, &["sow", OPEN_SPIEL], "");
    assert_eq!(answers[0]["position"], "18,1,0,2,0,3,1/18,0,2,0,1,0,2 s");
    assert!(warning.contains("--layout store-first") && warning.contains("1,0,2,0,3,1,18/0,2,0,1,0,2,18 s"));
    assert!(run(&home, &["sow", "1 0 2 0 3 1 0 2 0 1 0 2 17 19"], "").1.contains("--layout pits-first"));
    assert!(run(&home, &["sow", "[0,4,4,4,4,4,4,0,4,4,4,4,4,4]"], "").1.contains("--layout store-first"));
    assert_eq!(field(&home, &["sow", "[1,0,2,0,3,1,17,0,2,0,1,0,2,19]"], "", "position"), BOARD);
}

#[test]
fn our_own_output_is_read_from_a_pipe_among_other_positions() {
    let home = Home::new();
    let after = field(&home, &["sow", BOARD, "3"], "", "position");
    for style in ["--ascii", "--plain", "--color=never"] {
        let drawn = home.output(&["sow", BOARD, "3", style], "");
        let input = format!("{BOARD}\n{drawn}{}\n{}\n{BOARD}\n", BOARDS[6], BOARDS[7]);
        let (answers, warnings) = run(&home, &["analyze", "-"], &input);
        let positions: Vec<&str> = answers.iter().map(|answer| answer["position"].as_str().unwrap()).collect();
        assert_eq!((positions, warnings.as_str()), (vec![BOARD, after.as_str().unwrap(), BOARD, BOARD, BOARD], ""));
    }
    let drawn = home.output(&["sow", BOARD], "").replace(BOARD, "");
    assert!(run(&home, &["analyze", "-"], &drawn).1.contains("whose turn"));
}

#[test]
fn a_game_is_the_same_in_every_form_and_command() {
    let home = Home::new();
    for (text, numbering, pits, souths_margin) in [
        ("P1 2 P2 5 P1 3", None, "2 5 3", -6),
        ("Player 1: 2\nPlayer 2: 5\nplayer 1 plays 3", None, "2 5 3", -6),
        ("p0 2, p1 5, p0 3", None, "2 5 3", -6),
        ("C F H", None, "3 6 2", 8),
        ("1. cf h", None, "3 6 2", 8),
        ("P3 P6 P2", None, "3 6 2", 8),
        ("3 6 9 8 5", None, "3 6 2 1 5", 8),
        ("1\t3\n2\t6\n3\t2\n4\t1\n5\t5\n", None, "3 6 2 1 5", 8),
        ("Move,Pit\r\n1,3\r\n2,6\r\n3,2\r\n", None, "3 6 2", 8),
        ("| 1 | 3-6 | 2-1 |\n| 2 | 5 |", None, "3 6 2 1 5", 8),
        ("2 5 1", Some("0-5"), "3 6 2", 8),
        ("4 1 5", Some("from-store"), "3 6 2", 8),
        ("3 6 9 1", Some("7-12"), "3 6 3 1", 4),
        ("2 5 8", Some("0-12"), "3 6 2", 8),
        ("2 5 7", Some("0-11"), "3 6 2", 8),
        ("C F b", Some("A-F"), "3 6 2", 8),
        ("3 6 5", Some("columns"), "3 6 2", 8),
        ("C F K", Some("columns"), "3 6 2", 8),
        ("[(1, 2), (2, 5), (1, 3)]", None, "2 5 3", -6),
        ("0:3,0:6,1:9", None, "3 6 2", 8),
        ("３ ６ ２", None, "3 6 2", 8),
        ("3 6 2 1 5 1-0", None, "3 6 2 1 5", 8),
    ] {
        let flags = numbering.map_or(vec![], |name| vec!["--numbering", name]);
        let read = |args: &[&str], name| field(&home, &[args, &flags].concat(), text, name);
        let reached = field(&home, &["sow", "start", pits], "", "position");
        assert_eq!(read(&["sow", "start", text], "position"), reached, "{text}");
        let sign = if reached.as_str().unwrap().ends_with('s') { 1 } else { -1 };
        assert_eq!(
            read(&["analyze", &format!("start\n{text}"), "--value-only"], "value"),
            sign * souths_margin,
            "{text}"
        );
        let sowings = read(&["review", "-", "--time-limit", "0"], "sowings");
        let reviewed: Vec<String> = sowings.as_array().unwrap().iter().map(|it| it["pit"].to_string()).collect();
        assert_eq!(reviewed.join(" "), pits, "{text}");
    }
}

#[test]
fn a_doubtful_game_is_read_with_a_warning() {
    let home = Home::new();
    for (text, pits, warning) in [
        ("3 6 9 5", "3 6 2 5", "out of step"),
        ("3 6 12", "3 6 1 2", "each digit was read as a pit"),
        ("1 3\n2 6\n3 2", "3 6 2", "row number"),
        ("11 2", "1 1 2", "'start n' and the pits are 4 2"),
        ("1 3\n2 6", "1 3 2 6", "were read as pits"),
    ] {
        let (answers, warnings) = run(&home, &["sow", "start", text], "");
        assert_eq!(answers[0]["position"], field(&home, &["sow", "start", pits], "", "position"), "{text}");
        assert!(warnings.starts_with("warning: ") && warnings.contains(warning), "{text}: {warnings}");
    }
}

#[test]
fn a_game_that_fails_names_the_cause_and_the_way_out() {
    let home = Home::new();
    for (text, words) in [
        ("3 6 2 1 5 16-32", "that looks like a score, but the game is not over"),
        ("3-6 2-1 5 (16–32)", "that looks like a score"),
        ("3 6 2 1 5\nFinal score: 16:32", "that looks like a score"),
        ("1-6 8", "--seeds 6"),
        ("2 5 1 0 4", "--numbering 0-5"),
        ("3 6 8 7 5", "--numbering 7-12"),
        ("C F B A E", "--numbering a-f"),
        ("3 6 5 6 5 2 6 2 6 5 4 1", "--numbering columns"),
        ("C F K L E H F B F E I A", "--numbering columns"),
        ("{\"moves\": [3, 6]}", "another program's JSON"),
        ("a3 b2", "'a' is not a pit"),
    ] {
        for command in [&["review", text][..], &["sow", "start", text]] {
            let message = refusal(&home, command);
            assert!(message.contains(words), "{command:?}: {message}");
        }
    }
    let six_seeds = field(&home, &["sow", "6,6,6,6,6,6,0/6,6,6,6,6,6,0", "1 6 1"], "", "position");
    assert_eq!(field(&home, &["sow", "start", "1-6 8", "--seeds", "6"], "", "position"), six_seeds);
    assert!(refusal(&home, &["analyze", "3 6 2"]).contains("put 'start' before them"));
}

#[test]
fn a_file_of_two_games_gives_an_object_each_or_a_choice() {
    let home = Home::new();
    let file = format!("[Event \"First\"]\n{BOARD}\n3 resigns\n\n[Event \"Second\"]\n{BOARD}\n6 1\n");
    std::fs::write(home.0.path().join("two.pgn"), file).unwrap();
    let (games, warnings) = run(&home, &["review", "two.pgn"], "");
    let lengths: Vec<usize> = games.iter().map(|game| game["sowings"].as_array().unwrap().len()).collect();
    assert_eq!((lengths, warnings.as_str()), (vec![1, 2], ""));
    assert!(games[0]["resigned"] == "north" && games[1].get("resigned").is_none());
    assert_eq!(
        run(&home, &["analyze", "two.pgn"], "").0[1]["position"],
        field(&home, &["sow", BOARD, "6 1"], "", "position")
    );
    let said = home.output(&["review", "two.pgn"], "2\n");
    assert!(said.contains("First (1 sowing, north resigned)") && said.contains("2 sowings, unfinished"), "{said}");
    assert!(refusal(&home, &["sow", "start", "Game 1: 3\nGame 2: 4"]).contains("2 games here"));
}

#[test]
fn a_stream_keeps_each_boards_captions_and_refuses_an_object_whole() {
    let home = Home::new();
    let input = format!("PLAYER 2\n{0}\n\n{0}\nNorth to sow\n", BOARDS[7].replace("Bot", "").replace("Me", ""));
    let (answers, warnings) = run(&home, &["analyze", "-"], &input);
    assert!(answers[0]["position"] == BOARD && answers[1]["position"] == BOARD.replace('s', "n").as_str());
    assert!(warnings.starts_with("warning: line 1: 'player 2'") && warnings.lines().count() == 1, "{warnings}");
    let object = format!("{{\n  \"board\":\n  {OPEN_SPIEL},\n  \"player\": 1\n}}\n");
    let done = home.kalah(&["analyze", "-", "--json"]).write_stdin(object).assert().code(1).stdout("");
    assert!(String::from_utf8_lossy(&done.get_output().stderr).contains("another program's JSON"));
}

#[test]
fn full_width_digits_answer_a_prompt() {
    let said = Home::new().output(&["play"], "１\n");
    assert_eq!(said.replace('１', "1"), Home::new().output(&["play"], "1\n"));
    assert!(Home::new().output(&["play", "--far"], "３ ６\n").contains("kalah play kalah1:4s:36"));
}

#[test]
fn the_id_may_follow_the_answer() {
    let (home, id) = (Home::new(), "0298-R2C1-N220");
    let expected = home.json(&["puzzle", id, "--answer", "6", "5"]);
    assert_eq!(home.json(&["puzzle", "--answer", "6", "5", id]), expected);
    assert_eq!(home.json(&["puzzle", "--answer", "6", "5", "0298", "r2c1", "n220"]), expected);
    home.kalah(&["puzzle", "--answer", "6"]).assert().code(2);
}

#[test]
fn ones_own_line_leads_back_to_ones_own_game() {
    let home = Home::new();
    home.output(&["play", "--far"], "3 6\n");
    let said = home.output(&["play", "kalah1:4s:36"], "1\n");
    assert!(said.contains("your own line") && said.contains("Paste their reply"), "{said}");
    assert_eq!(home.output(&["review", "--list"], "").matches("kalah1:").count(), 1);
    assert!(home.output(&["play", "kalah1:4s:36"], "2\n2\n1\n").contains("kalah play kalah1:4s:36,21"));
}

#[test]
fn pits_that_cannot_be_solved_in_time_are_ranked_by_estimate() {
    let (home, args) = (Home::new(), ["analyze", "7,5,6,6,6,6,0/6,6,6,6,6,6,0 s", "--time-limit", "0"]);
    let ranking = field(&home, &args, "", "ranking");
    let estimates: Vec<i64> = ranking.as_array().unwrap().iter().map(|it| it["estimate"].as_i64().unwrap()).collect();
    assert!(estimates.len() == 6 && estimates.is_sorted_by(|a, b| a >= b) && estimates[0] > estimates[5], "{ranking}");
    let said = home.output(&args, "").replace('\n', " ");
    assert!(said.contains("Ranked by estimate") && said.contains(&format!(": pit {} (", ranking[0]["pit"])), "{said}");
}
