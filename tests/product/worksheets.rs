//! Worksheets through the real binary.

use std::fs;

use crate::authors::{HOARD, failure, write_pack};
use crate::common::Home;

fn sheet(home: &Home, args: &[&str]) -> String {
    home.output(&[&["worksheet", "-o", "-"], args].concat(), "")
}

/// Each piece of the HTML that lies between these two.
fn between<'a>(html: &'a str, from: &str, to: &str) -> Vec<&'a str> {
    html.split(from).skip(1).map(|rest| rest.split(to).next().unwrap()).collect()
}

#[test]
fn six_go_to_a_page_and_every_answer_in_the_key_solves_its_puzzle() {
    let home = Home::new();
    let html = sheet(&home, &["--kind", "chain,capture", "--rating", "600-1000", "--count", "7"]);
    let pages = between(&html, "class=\"page puzzles\"", "</section>");
    assert_eq!(pages.iter().map(|page| page.matches("<svg").count()).collect::<Vec<_>>(), [6, 1]);
    let rows = between(&html, "<td class=\"which\">", "</tr>");
    assert_eq!(rows.len(), 7);
    for row in rows {
        let id = between(row, "<code>", "<")[0];
        let judge = |pits| home.json(&["puzzle", id, "--answer", pits]).remove(0);
        let main = judge(between(row, "<b>", "<")[0]);
        let reason = main["summary"].as_str().unwrap();
        assert!(main["verdict"] == "solved" && row.contains(reason), "{row}");
        assert!(!pages.concat().contains(id) && !pages.concat().contains(reason));
        for other in between(row, "<br>or ", "<") {
            assert_eq!(judge(other)["verdict"], "solved", "{row}");
        }
    }
    assert!(!home.0.path().join("data").exists());
}

#[test]
fn a_board_is_drawn_from_the_side_of_whoever_is_to_move() {
    let home = Home::new();
    for position in [HOARD, "0,1,0,1,0,3,20/1,4,0,0,1,0,17 n"] {
        write_pack(&home, &format!("format = 1\n[[puzzle]]\nkind = 'hoard'\nposition = '{position}'"));
        let html = sheet(&home, &["--pack", "pack.toml"]);
        let numbers = |text: &str| text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect();
        let mut drawn: Vec<Vec<u32>> = between(&html, "<text class=\"seeds\"", "<").into_iter().map(numbers).collect();
        drawn.sort_by_key(|at| (at[1], at[0]));
        let from_the_top_left: Vec<u32> = drawn.iter().map(|at| at[2]).collect();
        assert_eq!(from_the_top_left, [3, 1, 1, 20, 17, 1, 4, 1]);
    }
}

#[test]
fn an_authors_text_stays_text_and_an_endings_plan_is_not_given_away() {
    let home = Home::new();
    let words = "title = '</title><script>&'\n[[puzzle]]\nnote = \"<img src=x>\\e\"";
    write_pack(&home, &format!("format = 1\n{words}\nkind = 'hoard'\nposition = '{HOARD}'"));
    let html = sheet(&home, &["--pack", "pack.toml", "--with-rules", "--no-key"]);
    assert!(html.contains("&lt;/title&gt;&lt;script&gt;&amp;") && html.contains("&lt;img src=x&gt;"));
    assert!(html.contains("How to play"));
    for absent in ["<script", "<img", "\x1b", "http", "Answers", "oard your", "hoard"] {
        assert!(!html.contains(absent), "{absent}");
    }
    assert!(sheet(&home, &["--pack", "pack.toml", "--kind", "hoard"]).contains("1. Hoard your seeds"));
    assert!(sheet(&home, &["--pack", "pack.toml", "--kind", "hoard,finish"]).contains("1. Play the ending"));
}

#[test]
fn only_an_earlier_worksheet_is_replaced_and_an_empty_choice_says_why() {
    let home = Home::new();
    let write = |seed| {
        home.output(&["worksheet", "--kind", "chain", "--count", "1", "--seed", seed, "-o", "a.html"], "");
        fs::read(home.0.path().join("a.html")).unwrap()
    };
    assert!(write("1") == write("1") && write("1") != write("2"));
    write_pack(&home, "mine");
    assert!(failure(&home, &["worksheet", "--kind", "chain", "-o", "pack.toml"], 1).contains("not a worksheet"));
    assert_eq!(fs::read_to_string(home.0.path().join("pack.toml")).unwrap(), "mine");
    assert!(failure(&home, &["worksheet", "--rating", "3000-", "-o", "b.html"], 1).contains("they are rated"));
}

#[test]
fn a_young_childs_sheet_draws_the_seeds_and_its_key_counts_them_on() {
    let html = sheet(&Home::new(), &["--landing", "--count", "12"]);
    let (cards, answers) = (between(&html, "<article", "</article>"), between(&html, "<td class=\"pits\"><b>", "<"));
    assert_eq!((cards.len(), answers.len()), (12, 12));
    for (card, answer) in cards.into_iter().zip(answers) {
        let row =
            |at: usize| between(card, "[", "]")[at].split(", ").map(|it| it.parse().unwrap()).collect::<Vec<usize>>();
        assert_eq!(card.matches("class=\"seed\"").count(), [row(0), row(1)].concat().iter().sum::<usize>());
        let pit: usize = between(card, "Sow your pit ", ",")[0].parse().unwrap();
        let expected = match pit + row(0)[pit - 1] {
            7 => "your store".to_owned(),
            place @ 8..=13 => format!("their pit {}", place - 7),
            place => format!("your pit {}", place % 13),
        };
        assert_eq!(answer, expected);
    }
    assert!(html.contains("<b>sow: </b>") && !html.contains("<b>capture"));
}

#[test]
fn a_lesson_may_have_pages_of_text_and_is_not_taken_for_a_pack() {
    let home = Home::new();
    let page = |id| format!("[[step]]\nid = '{id}'\nkind = 'text'\ntext = '{id}, Year {{=4}}.'\n");
    let ask = "[[step]]\nid = 'go'\nkind = 'sow'\nposition = 'start'\ntext = 'Sow a pit.'\n";
    write_pack(
        &home,
        &format!("format = 1\nid = 'a'\ntitle = 'A'\nrecap = 'Done.'\n{}{ask}{}", page("Hello"), page("Goodbye")),
    );
    let taken = home.output(&["learn", "pack.toml"], "answer\n");
    let places = ["Hello, Year 4.", "Sow a pit.", "Goodbye, Year 4."].map(|text| taken.find(text).unwrap());
    assert!(places.is_sorted());
    let row = home.json(&["report", "pack.toml"]).remove(0);
    assert!(row["result"] == "done" && row["stars"] == 0, "{row}");
    assert!(failure(&home, &["worksheet", "--pack", "pack.toml", "-o", "-"], 1).contains("is a lesson, not a pack"));
}
