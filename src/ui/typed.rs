//! What a typed line means: a command's word, pits, a choice, yes or no.

use std::collections::VecDeque;

use unicode_normalization::UnicodeNormalization;

use super::{BoardView, Command};
use crate::content::suggestion;
use crate::explain::english::words::{self, capitalised};
use crate::rules::{IllegalMove, Pit, Position, excerpt, parse_pits};

pub const NO_BOARD: &str = "There is no board here.";

/// Anything that may be asked for in place of an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Command(Command),
    Board,
    Glossary,
    Help,
    Menu,
    Quit,
}

impl Request {
    /// What is open at a prompt that offers these commands.
    pub fn open(commands: &[Command]) -> Vec<Request> {
        let always = [Request::Board, Request::Glossary, Request::Help, Request::Menu, Request::Quit];
        commands.iter().copied().map(Request::Command).chain(always).collect()
    }

    /// The words to remind someone of. The glossary is left to the help page.
    pub fn listed(commands: &[Command]) -> impl Iterator<Item = &'static str> {
        Request::open(commands).into_iter().filter(|&request| request != Request::Glossary).map(Request::word)
    }

    /// Whether its letter is in the footer. Steps are there as arrows, and resigning is too rare to take a second line.
    pub fn is_in_footer(self) -> bool {
        use Command::{Forward, Next, Previous, Rewind};
        !matches!(self, Request::Board | Request::Glossary | Request::Command(Rewind | Forward | Previous | Next))
            && self.word() != "resign"
    }

    /// What the footer calls it.
    pub fn label(self) -> &'static str {
        if self.word() == "if" { "what if" } else { self.word() }
    }

    /// Its word, its key, and what it does.
    fn entry(self) -> (&'static str, char, &'static str) {
        match self {
            Request::Command(Command::Hint) => ("hint", 'h', "get a hint"),
            Request::Command(Command::Answer) => ("answer", 'a', "show the answer and go on"),
            Request::Command(Command::Undo) => ("undo", 'u', "take a move back"),
            Request::Command(Command::Skip) => ("skip", 's', "leave this one and go on"),
            Request::Command(Command::Why) => ("why", 'w', "show the counting behind the last explanation"),
            Request::Command(Command::Previous) => ("previous", 'p', "step back"),
            Request::Command(Command::Next) => ("next", 'n', "step forward"),
            Request::Command(Command::Rewind) => ("rewind", '<', "step back through the line"),
            Request::Command(Command::Forward) => ("forward", '>', "step forward through the line"),
            Request::Command(Command::Other(word, key, meaning)) => (word, key, meaning),
            Request::Board => ("board", 'b', "show the board again"),
            Request::Glossary => ("glossary", 'g', "say what the game's words mean"),
            Request::Help => ("help", '?', "show this help"),
            Request::Menu => ("menu", 'm', "go to the main menu"),
            Request::Quit => ("quit", 'q', "leave; your progress is saved"),
        }
    }

    pub fn word(self) -> &'static str {
        self.entry().0
    }

    pub fn key(self) -> char {
        self.entry().1
    }

    pub fn meaning(self) -> &'static str {
        self.entry().2
    }

    pub fn by_key(key: char, commands: &[Command]) -> Option<Request> {
        Request::open(commands).into_iter().find(|request| request.key().eq_ignore_ascii_case(&key))
    }
}

/// A prompt's commands, and `why` if there is a `detail` to give.
pub fn with_why(commands: &[Command], detail: &str) -> Vec<Command> {
    commands.iter().copied().chain((!detail.is_empty()).then_some(Command::Why)).collect()
}

/// What a line turned out to be.
#[derive(Debug, PartialEq, Eq)]
pub enum Meaning<T> {
    Answer(T),
    Request(Request),
    /// Neither, and why.
    Mistyped(String),
}

/// Reads a line as a request's word, else by `read` as an answer, else as a request's key.
pub fn interpret<T>(line: &str, commands: &[Command], read: impl FnOnce(&str) -> Result<T, String>) -> Meaning<T> {
    let (open, line) = (Request::open(commands), &line.nfkc().collect::<String>());
    let word = line.trim().trim_end_matches(['.', '!']).to_lowercase();
    let word = match word.as_str() {
        "exit" => "quit",
        "?" => "help",
        "why?" => "why",
        "what if" | "what if?" => "if",
        word => word,
    };
    // "coach" is enough for "coach off", and whoever would resign a decided game means to stop it.
    let is_meant = |known: &str| {
        known.eq_ignore_ascii_case(word)
            || known.split_once(' ').is_some_and(|(first, _)| first == word)
            || (known, word) == ("stop", "resign")
    };
    if let Some(&request) = open.iter().find(|request| is_meant(request.word())) {
        return Meaning::Request(request);
    }
    let why = match read(trimmed(line)) {
        Ok(answer) => return Meaning::Answer(answer),
        Err(why) => why,
    };
    if let Some(request) = word.parse().ok().and_then(|key| Request::by_key(key, commands)) {
        return Meaning::Request(request);
    }
    let known = || open.iter().map(|request| request.word());
    Meaning::Mistyped(if is_reserved(word) {
        format!("There is no '{word}' here. You can type {}.", words::list(Request::listed(commands), "or"))
    } else {
        // A loose guess must not lead to a command that gives up.
        let is_safe = |known: &&str| *known != "answer" || word.starts_with('a');
        match suggestion(word, known().filter(is_safe)) {
            nearest if nearest.is_empty() => format!("{}.", capitalised(&why)),
            nearest => capitalised(&why) + &nearest,
        }
    })
}

/// Without the space round it, except that the first of several lines keeps its indent: a pasted board needs that.
pub fn trimmed(line: &str) -> &str {
    if line.trim().contains('\n') { line.trim_start_matches('\n').trim_end() } else { line.trim() }
}

/// Words and keys that are never the answer to an open question, even where their command is not on offer.
fn is_reserved(word: &str) -> bool {
    ["hint", "answer", "undo", "skip", "why", "h", "q"].iter().any(|reserved| reserved.eq_ignore_ascii_case(word))
}

pub fn read_text(line: &str) -> Result<String, String> {
    if line.is_empty() || is_reserved(line) { Err("type your answer, or help".into()) } else { Ok(line.to_owned()) }
}

/// Anything but a lone sign or a word, which is left to be a command's key or the start of its word.
pub fn read_move(line: &str) -> Result<String, String> {
    let is_key = line.chars().count() == 1 && line.parse::<u8>().is_err();
    let is_word = line.chars().all(char::is_lowercase) && line.parse::<Position>().is_err();
    if is_key || is_word { Err("type pits, a position, a record, or help".into()) } else { Ok(line.to_owned()) }
}

pub fn read_yes_or_no(line: &str, default: bool) -> Result<bool, String> {
    match line.to_lowercase().as_str() {
        "" => Ok(default),
        "y" | "yes" => Ok(true),
        "n" | "no" => Ok(false),
        _ => Err("type yes or no".into()),
    }
}

/// An option by its number, by the start of its label or, failing that, by a word in it.
pub fn read_choice(line: &str, options: &[String]) -> Result<usize, String> {
    let wanted = line.trim_end_matches(['.', ')']).to_lowercase();
    if let Some(index) = wanted.parse::<usize>().ok().and_then(|n| n.checked_sub(1)).filter(|&i| i < options.len()) {
        return Ok(index);
    }
    let how = format!("type a number from 1 to {}, or the start of a choice", options.len());
    if wanted.is_empty() {
        return Err(how);
    }
    let labels: Vec<String> = options.iter().map(|option| option.to_lowercase()).collect();
    // A label may begin with a tick or its number in a list.
    let begins = |label: &str| {
        label.starts_with(&wanted) || label.trim_start_matches(|c: char| !c.is_alphabetic()).starts_with(&wanted)
    };
    let mut matching: Vec<usize> = (0..labels.len()).filter(|&index| begins(&labels[index])).collect();
    if matching.is_empty() {
        matching
            .extend((0..labels.len()).filter(|&index| labels[index].split([' ', ',', ':']).any(|word| word == wanted)));
    }
    match (labels.iter().position(|label| *label == wanted), &matching[..]) {
        (Some(index), _) | (None, &[index]) => Ok(index),
        (None, []) => Err(format!("'{}' is not a choice: {how}", excerpt(line))),
        (None, several) => {
            Err(format!("'{}' could be {}", excerpt(line), words::list(several.iter().map(|index| index + 1), "or")))
        }
    }
}

/// Pits typed on one line and not yet sown.
#[derive(Debug, Default)]
pub struct PitQueue(VecDeque<Pit>);

impl PitQueue {
    /// The first pit of a line. The others wait here.
    pub fn read(&mut self, line: &str, view: &BoardView) -> Result<Pit, String> {
        if view.position.is_over() {
            return Err("the game is over, so there is no pit to sow".into());
        }
        self.0 = parse_pits(line).map_err(|error| error.to_string())?.into();
        self.next(view).unwrap_or_else(|| Err("type a pit's number, 1 to 6".into()))
    }

    /// The next pit in waiting. If it cannot be sown, those after it are dropped.
    pub fn next(&mut self, view: &BoardView) -> Option<Result<Pit, String>> {
        let pit = self.0.pop_front()?;
        Some(sowable(pit, view).inspect_err(|_| self.clear()))
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

pub fn sowable(pit: Pit, view: &BoardView) -> Result<Pit, String> {
    match view.position.sow(pit) {
        Ok(_) => Ok(pit),
        Err(IllegalMove::EmptyPit(side, _)) => Err(format!(
            "{} pit {pit} is empty: sow pit {}",
            view.owner(side),
            words::list(view.position.legal_pits(), "or")
        )),
        Err(other) => Err(other.to_string()),
    }
}
