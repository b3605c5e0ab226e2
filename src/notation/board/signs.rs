//! Whatever stands on a line of a drawing besides its numbers, its frame and the usual words for its parts.

/// What frames are made of, with the box-drawing characters.
const FRAME: &str = "|-+=_~.,;:[](){}/\\‾¯–—";
const PARTS: [&str; 27] = [
    "store",
    "mancala",
    "kalah",
    "bank",
    "home",
    "pot",
    "goal",
    "score",
    "pit",
    "house",
    "hole",
    "cup",
    "pocket",
    "seed",
    "stone",
    "side",
    "row",
    "board",
    "game",
    "position",
    "the",
    "of",
    "sowing",
    "direction",
    "counter",
    "anti",
    "clockwise",
];
const NAMES: [&str; 16] = [
    "north", "south", "top", "bottom", "me", "you", "them", "opponent", "human", "computer", "cpu", "ai", "bot",
    "robot", "white", "black",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Left,
    Right,
    Up,
    Down,
    CounterClockwise,
    Clockwise,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A player, under the same name for "P2" and "Player 2's".
    Name(String),
    Arrow(Direction),
    Word,
    Mark,
}

#[derive(Clone, Debug)]
pub(super) struct Sign<'a> {
    pub text: &'a str,
    /// In bytes from the start of the line.
    pub at: usize,
    pub kind: Kind,
}

/// The line is in lower case, with no apostrophes.
pub(super) fn signs(line: &str) -> Vec<Sign<'_>> {
    let (mut signs, mut at) = (Vec::new(), 0);
    while let Some(first) = line[at..].chars().next() {
        let (length, kind) = if first.is_alphabetic() { word(line, at) } else { mark(&line[at..], first) };
        signs.extend(kind.map(|kind| Sign { text: &line[at..at + length], at, kind }));
        at += length;
    }
    let is_rule = !line.contains(char::is_alphanumeric) && signs.len() > 3;
    signs.retain(|sign| !(is_rule && sign.kind == Kind::Mark));
    signs
}

/// The length of the word at `at`, with any number that belongs to it, and its kind unless it is decoration.
fn word(line: &str, at: usize) -> (usize, Option<Kind>) {
    let text = &line[at..];
    let rest = text.trim_start_matches(char::is_alphabetic);
    let word = &text[..text.len() - rest.len()];
    let numbered = if word == "player" { rest.trim_start() } else { rest };
    let after = numbered.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = &numbered[..numbered.len() - after.len()];
    if ["p", "player"].contains(&word) && ["0", "1", "2"].contains(&number) {
        let end = after.strip_prefix('s').unwrap_or(after);
        return (text.len() - end.len(), Some(Kind::Name(format!("player {number}"))));
    }
    let stem = word.strip_suffix('s').unwrap_or(word);
    let is_clockwise = || !["counter", "anti"].iter().any(|it| line[..at].trim_end_matches(['-', ' ']).ends_with(it));
    let kind = match word {
        "clockwise" if is_clockwise() => Some(Kind::Arrow(Direction::Clockwise)),
        "counterclockwise" | "anticlockwise" => None,
        "v" => Some(Kind::Arrow(Direction::Down)),
        "n" | "s" if number.is_empty() => Some(Kind::Name(if word == "n" { "north" } else { "south" }.into())),
        "my" => Some(Kind::Name("me".into())),
        "your" => Some(Kind::Name("you".into())),
        "their" => Some(Kind::Name("them".into())),
        _ if PARTS.contains(&stem) => None,
        _ if NAMES.contains(&stem) || stem == "player" => Some(Kind::Name(stem.into())),
        _ => Some(Kind::Word),
    };
    (if number.is_empty() { word.len() } else { text.len() - after.len() }, kind)
}

fn mark(text: &str, first: char) -> (usize, Option<Kind>) {
    let inside = text.strip_prefix('<').map(|rest| rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' '));
    if let Some(after) = inside.and_then(|rest| rest.strip_prefix('>')) {
        return (text.len() - after.len(), None);
    }
    let kind = match first {
        '<' | '←' | '⇐' | '⟵' | '⬅' | '◀' | '◄' | '«' => Some(Kind::Arrow(Direction::Left)),
        '>' | '→' | '⇒' | '⟶' | '➡' | '▶' | '►' | '»' => Some(Kind::Arrow(Direction::Right)),
        '^' | '↑' | '⇑' | '⬆' | '▲' => Some(Kind::Arrow(Direction::Up)),
        '↓' | '⇓' | '⬇' | '▼' => Some(Kind::Arrow(Direction::Down)),
        '↺' | '⟲' => Some(Kind::Arrow(Direction::CounterClockwise)),
        '↻' | '⟳' => Some(Kind::Arrow(Direction::Clockwise)),
        // The second is what asks for the emoji form of an arrow.
        '\u{2500}'..='\u{259f}' | '\u{fe0f}' => None,
        _ if first.is_whitespace() || first.is_ascii_digit() || FRAME.contains(first) => None,
        _ => Some(Kind::Mark),
    };
    (first.len_utf8(), kind)
}
