use proptest::prelude::*;

use super::*;
use crate::rules::{Pit, Place, Position, Side};
use crate::terminal::text::Canvas;
use crate::terminal::text::controls::Choices;
use crate::terminal::text::styled::Target;
use crate::testing::seeded;
use crate::ui::typed::Request;
use crate::ui::{BoardView, Command, Pointed, Pointing};

const CANVAS: Canvas = Canvas { width: 78, ascii: false, plain: false };
const COMMANDS: [Command; 3] = [Command::Hint, Command::Answer, Command::Skip];
const LEFT: &str = "\x1b[D";
const RIGHT: &str = "\x1b[C";
const UP: &str = "\x1b[A";

fn view() -> BoardView {
    BoardView::new(Position::start(), Side::South)
}

fn pit(number: u8) -> Pit {
    Pit::new(number).unwrap()
}

fn pits(is_hidden: bool) -> Prompt<Pits<'static>> {
    Prompt::new(Pits { prompt: "Your move", view: view(), preview: true, near: pit(1), is_hidden }, COMMANDS.into())
}

fn typing<P: Picker>(prompt: &mut Prompt<P>, text: &str) -> Vec<Intent<P::Answer>> {
    let mut decoder = bytes::Decoder::default();
    let keys = [decoder.feed(text.as_bytes()), decoder.pause()].concat();
    keys.into_iter().filter_map(|key| prompt.press(key, CANVAS)).collect()
}

fn sown(prompt: &mut Prompt<Pits>, bytes: &str) -> Vec<u8> {
    let number = |intent| match intent {
        Intent::Answer((pit, _)) => Pit::number(pit),
        Intent::Request(request) => panic!("{bytes:?} asked for {request:?}"),
    };
    typing(prompt, bytes).into_iter().map(number).collect()
}

fn shown<P: Picker>(prompt: &Prompt<P>) -> String {
    prompt.controls(CANVAS).prompt.iter().flat_map(|row| row.spans().map(|(_, text)| text)).collect()
}

fn asks<T>(command: Command) -> Intent<T> {
    Intent::Request(Request::Command(command))
}

#[test]
fn a_code_is_its_key_or_nothing() {
    for (code, under_cursor) in
        [(RIGHT, 2), ("\x1bOC", 2), (UP, 6), ("\x1b[5~", 1), ("\x1b[23;3~", 1), ("\x1b[[A", 1), ("\x1b[<35;4;5M", 1)]
    {
        assert_eq!(sown(&mut pits(false), &format!("{code}\r")), [under_cursor], "{code:?}");
    }
}

#[test]
fn a_typed_word_acts_only_at_enter() {
    for line in ["sow 3", "pit 3", "  Sow 3 "] {
        let mut prompt = pits(false);
        assert_eq!((sown(&mut prompt, line), sown(&mut prompt, "\r")), (vec![], vec![3]));
    }
    for word in ["so\r", "and\r", "quite\r", "a\x1b[C", "q\x1b"] {
        assert_eq!(sown(&mut pits(false), word), [0; 0], "{word:?}");
    }
}

#[test]
fn letters_mean_the_same_at_every_prompt_and_the_line_says_what() {
    fn check<P: Picker>(picker: P) {
        let mut prompt = Prompt::new(picker, COMMANDS.into());
        assert!(typing(&mut prompt, "a").is_empty());
        assert!(shown(&prompt).contains("> answer   Enter: show the answer"), "{}", shown(&prompt));
        for (keys, command) in [("\r", Command::Answer), ("H\r", Command::Hint), ("sk\t\r\n", Command::Skip)] {
            assert!(matches!(typing(&mut prompt, keys)[..], [Intent::Request(Request::Command(it))] if it == command));
        }
    }
    let options = ["A lap", "Hoard"].map(String::from);
    check(pits(false).picker);
    check(Pause("go on"));
    check(Text("How many?"));
    check(Options { prompt: "Which?", choices: Choices::new(&options), is_main_menu: false });
    check(Pointer::new("Where?", view(), Pointing::Place));
}

#[test]
fn esc_clears_the_line_and_swallows_nothing() {
    for (keys, line) in [("m\x1by 3\r", "y 3"), ("y 3\x1b[D\x1b[D\x1b[Dm\r", "my 3"), ("my 5\x174\r", "my 4")] {
        assert_eq!(typing(&mut Prompt::new(Text(""), Vec::new()), keys), [Intent::Answer(line.to_owned())]);
    }
    assert_eq!(sown(&mut pits(false), "\x1b\r"), [1]);
}

#[test]
fn enter_brings_back_a_hidden_cursor_before_it_sows() {
    let mut prompt = pits(true);
    assert_eq!(sown(&mut prompt, "\r\n"), [0; 0]);
    assert!(shown(&prompt).contains("Pit 1 ends in"));
    assert_eq!(sown(&mut prompt, "\r"), [1]);
}

#[test]
fn spare_arrows_step_through_a_line_or_a_game() {
    let mut verdict = Prompt::new(Pause("go on"), vec![Command::Rewind, Command::Forward]);
    assert_eq!(typing(&mut verdict, &format!("{LEFT}{RIGHT}")), [asks(Command::Rewind), asks(Command::Forward)]);
    let mut review = Prompt::new(pits(false).picker, vec![Command::Previous, Command::Next]);
    assert!(matches!(typing(&mut review, UP)[..], [Intent::Request(Request::Command(Command::Previous))]));
    assert_eq!(sown(&mut review, &format!("{RIGHT}\r")), [2]);
}

#[test]
fn a_place_is_pointed_at_or_typed() {
    for (keys, place) in [
        (RIGHT.repeat(3), Place::Pit(Side::South, pit(3))),
        (RIGHT.repeat(7), Place::Store(Side::South)),
        (format!("{RIGHT}{UP}{RIGHT}"), Place::Pit(Side::North, pit(5))),
        (format!("\r{LEFT}"), Place::Store(Side::North)),
    ] {
        let mut prompt = Prompt::new(Pointer::new("Where?", view(), Pointing::Place), Vec::new());
        assert_eq!(typing(&mut prompt, &format!("{keys}\r")), [Intent::Answer(Pointed::Place(place))]);
        assert_eq!(typing(&mut prompt, "my 4\r"), [Intent::Answer(Pointed::Typed("my 4".into()))]);
    }
}

#[test]
fn pits_are_marked_and_unmarked_and_then_sent() {
    let mut prompt = Prompt::new(Pointer::new("Which?", view(), Pointing::Pits(Side::North)), Vec::new());
    assert_eq!(typing(&mut prompt, &format!("{RIGHT} {RIGHT} {RIGHT}  ")), []);
    for (side, number) in [(Side::North, 1), (Side::South, 2)] {
        assert_eq!(prompt.click(Target::Place(Place::Pit(side, pit(number))), CANVAS), None);
    }
    assert!(shown(&prompt).contains("about their pits") && shown(&prompt).contains("1, 5 and 6"));
    assert_eq!(typing(&mut prompt, "\r"), [Intent::Answer(Pointed::Pits([1, 5, 6].map(pit).into()))]);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn without_enter_no_key_gives_up_skips_or_quits(bytes in "([a-zA-Z0-9 ,;~\\[\x1b\t\x7f]|\x1b\\[[A-D]){0,30}") {
        prop_assert!(typing(&mut pits(false), &bytes).iter().all(|intent| matches!(intent, Intent::Answer(_))));
    }

    #[test]
    fn any_paste_stays_on_one_row(text in "(.|\n|\r){0,200}", width in 10..80usize, back in 0..50usize) {
        let (mut prompt, canvas) = (Prompt::new(Text(""), Vec::new()), Canvas { width, ..CANVAS });
        prop_assert_eq!(prompt.press(Key::Paste(text), canvas), None);
        typing(&mut prompt, &LEFT.repeat(back));
        let rows = prompt.controls(canvas).prompt;
        prop_assert!(rows.len() == 1 && rows[0].width() <= width && !shown(&prompt).contains(char::is_control));
    }
}
