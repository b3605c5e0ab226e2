use proptest::prelude::*;

use super::board::{self, Room};
use super::controls::{Choices, Controls, footer_key};
use super::layout::fit;
use super::styled::{Ink, Line};
use super::*;
use crate::rules::*;
use crate::testing::{position, positions, seeded};
use crate::ui::page::{Entry, Page};
use crate::ui::scene::Scene;
use crate::ui::typed::{self, Meaning, PitQueue, Request};
use crate::ui::*;

const CAPTURE: &str = "1,0,0,0,13,2,10/1,0,0,7,5,0,9 s";

fn canvas(width: usize) -> Canvas {
    Canvas { width, ascii: false, plain: false }
}

fn text(lines: &[Line]) -> String {
    let row = |line: &Line| line.spans().map(|(_, text)| text).collect::<String>().trim_end().to_owned() + "\n";
    lines.iter().map(row).collect()
}

fn sown(before: &str, pit: u8) -> (BoardView, Sowing) {
    (BoardView::new(position(before), Side::South), position(before).sow(Pit::new(pit).unwrap()).unwrap())
}

fn places() -> impl Iterator<Item = Place> {
    Side::BOTH
        .into_iter()
        .flat_map(|side| Pit::ALL.map(|pit| Place::Pit(side, pit)).into_iter().chain([Place::Store(side)]))
}

#[test]
fn every_shape_shows_a_capture_a_cursor_and_a_preview_without_colour() {
    let (view, sowing) = sown(CAPTURE, 1);
    let mut scene = Scene::after(&view, &sowing);
    scene.cursor = Some(Place::Pit(Side::North, Pit::ALL[0]));
    scene.view.marks = vec![Place::Pit(Side::South, Pit::ALL[4])];
    scene.preview(&sowing.after().sow(Pit::ALL[0]).unwrap());
    let mut drawings = Vec::new();
    for ascii in [false, true] {
        for (width, room) in [(78, Room::Ample), (78, Room::Tight), (40, Room::Ample), (32, Room::Tight)] {
            drawings.push(text(&board::draw(&scene, Canvas { ascii, ..canvas(width) }, room)));
        }
    }
    insta::assert_snapshot!(drawings.join("\n"));
}

#[test]
fn sowings_are_previewed_and_announced() {
    let (view, capture) = sown(CAPTURE, 1);
    assert_eq!(view.preview(&capture), "Pit 1 ends in your pit 2. Captures 6.");
    assert_eq!(view.tell(&capture, canvas(80)), ["You sow pit 1: a capture of 6!"]);
    let (view, extra) = sown("start", 3);
    assert_eq!(view.preview(&extra), "Pit 3 ends in your store. Extra move.");
    assert_eq!(view.tell(&extra, canvas(80)), ["You sow pit 3: extra move!"]);
}

#[test]
fn the_learner_is_not_said_to_have_made_a_demonstration() {
    let (view, extra) = sown("start", 3);
    assert_eq!(view.tell_as(Sower::Program, &extra, canvas(80)), ["Your pit 3 is sown: extra move!"]);
    let told = view.tell_as(Sower::Program, &extra, Canvas { plain: true, ..canvas(80) });
    assert_eq!(told, ["Your pit 3 is sown, with 4 seeds. The last lands in your store. Extra move."]);
}

#[test]
fn the_final_score_has_the_learner_first() {
    let (view, last) = sown("0,0,0,0,0,1,19/0,0,4,0,0,0,24 s", 6);
    assert_eq!(view.conclude(&last).unwrap(), "Game over. They sweep 4 seeds. You lose 20–28.");
    let as_north = BoardView { viewer: Side::North, ..view.clone() };
    assert_eq!(as_north.conclude(&last).unwrap(), "Game over. You sweep 4 seeds. You win 28–20.");
    let neutral = BoardView { neutral: true, ..view };
    assert_eq!(neutral.conclude(&last).unwrap(), "Game over. North sweeps 4 seeds. North wins 28–20.");
}

#[test]
fn ascii_changes_punctuation_and_keeps_letters() {
    let ascii = Canvas { ascii: true, ..canvas(80) };
    assert_eq!(ascii.clean("“Zoë’s” 28–20 → 種…\x1b"), "\"Zoë's\" 28-20 -> 種...?");
}

#[test]
fn a_line_is_a_word_before_an_answer_and_an_answer_before_a_key() {
    let options = ["Next puzzle", "Hard", "Harder", "Stats"].map(String::from);
    let meaning = |line| typed::interpret(line, &[Command::Hint], |line| typed::read_choice(line, &options));
    assert_eq!(meaning(" HINT "), Meaning::Request(Request::Command(Command::Hint)));
    assert_eq!(meaning("q"), Meaning::Request(Request::Quit));
    assert_eq!(["next", "hard", "S", "3."].map(meaning), [0, 1, 3, 2].map(Meaning::Answer));
    assert_eq!(meaning("har"), Meaning::Mistyped("'har' could be 2 or 3.".into()));
    assert!(matches!(meaning("undo"), Meaning::Mistyped(why) if why.starts_with("There is no 'undo' here")));
    assert!(matches!(meaning("easier"), Meaning::Mistyped(why) if !why.contains("'answer'")));
    assert!(matches!(meaning("hnit"), Meaning::Mistyped(why) if why.ends_with("did you mean 'hint'?")));
}

#[test]
fn an_empty_pit_in_a_line_drops_the_rest() {
    let (view, first) = sown("start", 3);
    let mut queue = PitQueue::default();
    assert_eq!(queue.read("3 3 6", &view), Ok(first.pit()));
    let view = BoardView { position: first.after(), ..view };
    assert_eq!(queue.next(&view), Some(Err("your pit 3 is empty: sow pit 1, 2, 4, 5 or 6".into())));
    assert_eq!(queue.next(&view), None);
}

/// Five lines of text, so many of feedback, and a run of sowings before them.
fn crowded(feedback: usize) -> Page {
    let mut page = Page { title: "Title".into(), text: ["text"; 5].join("\n"), ..Page::default() };
    let view = BoardView::new(Position::start(), Side::South);
    page.scene = Some(Scene::still(&view));
    let mut now = view.position;
    for _ in 0..6 {
        let sowing = now.sowings().next_back().unwrap();
        page.announce(&view, &sowing, Sower::Player);
        now = sowing.after();
    }
    page.feedback.extend((0..feedback).map(|line| Entry::Note(Tone::Plain, format!("reason{line}."))));
    page
}

fn asked(choices: Option<Choices>) -> Controls {
    Controls { prompt: vec![Line::new(Ink::Strong, "Which?")], choices, keys: vec![footer_key("q", "quit")] }
}

#[test]
fn announcements_give_way_and_then_words_scroll_beside_the_full_board() {
    let shown = |feedback| text(&fit(&crowded(feedback), &asked(None), canvas(78), 24, usize::MAX).rows);
    let summary = |screen: String| (screen.matches(" sow ").count(), screen.contains('●'), screen.contains("PgUp"));
    assert_eq!(summary(shown(2)), (3, true, false));
    assert_eq!(summary(shown(4)), (1, true, false));
    assert_eq!(summary(shown(10)), (0, true, true));
    assert_eq!(summary(shown(5)), (0, true, false));
}

#[test]
fn a_relay_is_filmed_leg_by_leg() {
    let start = position("start avalanche");
    let film = Scene::film(&BoardView::new(start, Side::South), &start.sow(Pit::ALL[5]).unwrap());
    let lifted = Place::Pit(Side::North, Pit::ALL[2]);
    let counts: Vec<u8> = film.iter().map(|scene| scene.spot(lifted).seeds).collect();
    assert_eq!((&counts[..6], film.len()), (&[4, 4, 4, 4, 5, 0][..], 3 + (4 + 5 + 5) + 1));
    assert_eq!(film[5].tag(lifted).spans().map(|(_, text)| text).collect::<String>(), "lift");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_film_conserves_seeds_and_ends_on_the_position(before in positions(48), pick: prop::sample::Index) {
        let sowing = *pick.get(&before.sowings().collect::<Vec<_>>());
        let view = BoardView::new(before, Side::South);
        let film = Scene::film(&view, &sowing);
        for (dropped, scene) in film.iter().enumerate() {
            let in_hand = usize::from(sowing.seeds()).saturating_sub(dropped);
            prop_assert_eq!(places().map(|place| usize::from(scene.spot(place).seeds)).sum::<usize>() + in_hand, 48);
        }
        let (last, after) = (film.last().unwrap(), Scene::still(&BoardView { position: sowing.after(), ..view }));
        prop_assert!(places().all(|place| last.spot(place).seeds == after.spot(place).seeds));
    }

    #[test]
    fn a_board_fits_any_width_from_32(
        before in positions(48), width in 32..90usize, (ascii, neutral, tight) in any::<(bool, bool, bool)>(),
    ) {
        let view = BoardView { neutral, ..BoardView::new(before, Side::North) };
        for sowing in before.sowings() {
            let mut scene = Scene::after(&view, &sowing);
            sowing.after().sowings().take(1).for_each(|next| scene.preview(&next));
            let room = if tight { Room::Tight } else { Room::Ample };
            let lines = board::draw(&scene, Canvas { ascii, ..canvas(width) }, room);
            prop_assert!(lines.len() <= 11 && lines.iter().all(|line| line.width() <= width), "{}", text(&lines));
            prop_assert!(!ascii || text(&lines).is_ascii());
        }
    }

    #[test]
    fn no_word_or_choice_is_out_of_reach(
        feedback in 0..40usize, count in 1..25usize, pick: prop::sample::Index, width in 32..79usize, height in 12..40usize,
    ) {
        let options: Vec<String> = (0..count).map(|index| format!("option{index}.")).collect();
        let selected = pick.index(count);
        let (page, question) = (crowded(feedback), asked(Some(Choices { selected, ..Choices::new(&options) })));
        let (mut seen, mut top) = (String::new(), 0);
        loop {
            let frame = fit(&page, &question, canvas(width), height, top);
            let screen = text(&frame.rows);
            prop_assert!(frame.rows.len() <= height && frame.rows.iter().all(|row| row.width() <= width));
            prop_assert!(screen.contains(&options[selected]) && screen.contains("Which?"), "{screen}");
            prop_assert!(width < 75 || height < 24 || screen.contains('●'), "{screen}");
            seen += &screen;
            let Some(scroll) = frame.scroll.filter(|scroll| scroll.top < scroll.last) else { break };
            top = scroll.top + scroll.height;
        }
        let missing = (0..feedback).find(|line| !seen.contains(&format!("reason{line}.")));
        prop_assert_eq!(missing, None);
    }

    #[test]
    fn any_text_on_any_screen_stays_text(words in ".{0,200}", width in 1..50usize, height in 1..30usize) {
        let options = [words.clone()];
        let mut page = Page { title: words.clone(), status: words.clone(), text: words.clone(), ..crowded(0) };
        page.feedback.push(Entry::Note(Tone::Wrong, words.clone()));
        if let Meaning::Mistyped(why) = typed::interpret(&words, &[], |line| typed::read_choice(line, &options[..0])) {
            page.feedback.push(Entry::Note(Tone::Warning, why));
        }
        let question = asked(Some(Choices::new(&options)));
        let frame = fit(&page, &question, canvas(width), height, 0);
        prop_assert!(frame.rows.len() <= height);
        prop_assert!(!text(&frame.rows).contains(|character: char| character.is_control() && character != '\n'));
    }
}
