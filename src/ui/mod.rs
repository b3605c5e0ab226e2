//! Everything that can be shown or asked, as data. Flows speak only to the [`Ui`] trait, and lay nothing out.

mod board;
pub mod figure;
pub mod page;
mod question;
pub mod scene;
#[cfg(test)]
pub mod scripted;
mod speed;
mod study;
mod telling;
pub mod typed;

use std::io;

pub use board::{BoardView, Holdings};
pub use figure::{Figure, GameView, Part, Section};
pub use question::{Choice, Command, Expected, MOST_STARS, Menu, Meter, Pointed, Pointing, Reply};
pub use speed::Speed;
pub use study::{Finding, Findings, PitResult, Study, Waker};

use crate::rules::{Pit, Place, Sowing};

/// Why a flow ends early. Flows pass it up with `?`.
#[derive(Debug, thiserror::Error)]
pub enum Stop {
    /// `quit`, or the end of input: leave the program.
    #[error("quit")]
    Quit,
    /// `menu`: leave the activity for the main menu.
    #[error("back to the menu")]
    Menu,
    #[error("interrupted")]
    Interrupted,
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub type Outcome<T = ()> = Result<T, Stop>;

/// Who made a sowing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sower {
    /// Whoever plays that side.
    Player,
    /// The program, to show something.
    Program,
}

/// Tells whether something outside the flow has changed.
pub type News = Box<dyn Fn() -> bool>;

/// The reply to a question that was cut short by [`News`]. It is never on offer.
pub const NEWS: Command = Command::Other("news", 'n', "something has changed");

/// Terms, each with its meaning.
pub type Glossary = &'static [(&'static str, &'static str)];

/// The name under which "on" or "off" is saved for the mouse.
pub const MOUSE_SETTING: &str = "mouse";

/// How a message is marked: by a sign or a word as well as by colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Right,
    Wrong,
    Hint,
    Warning,
}

/// All that a flow may know about the front end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    /// A person is answering. A script is asked nothing that it cannot foresee, and the games that it brings are not saved.
    pub has_person: bool,
    /// The page changes in place, so a board can be pointed at and findings can be shown as they come.
    pub redraws: bool,
    /// The reader can run commands such as `kalah daily`, so it is worth naming them.
    pub has_shell: bool,
}

impl Capabilities {
    /// A suggestion, with the command that takes it up if the reader can run one.
    pub fn suggest(self, words: &str, command: &str) -> String {
        if self.has_shell { format!("{words} ({command})") } else { words.to_owned() }
    }

    /// A line for a friend. From a shell it goes as the command that opens it, so that they need no instructions.
    pub fn to_share(self, command: &str, line: &str) -> String {
        if self.has_shell { format!("{command} {line}") } else { line.to_owned() }
    }
}

/// One page at a time: a title, standing text, the board, feedback, then a prompt. A front end that redraws keeps these
/// in place; elsewhere they are printed as they come.
///
/// Feedback gathers until a prompt is answered, and is cleared then. Text is given unwrapped, `\n` between paragraphs.
/// The `Ui` wraps it, pages it if it cannot fit, and keeps control characters off the terminal.
pub trait Ui {
    fn capabilities(&self) -> Capabilities;

    /// Starts a page with no text, board or feedback. `status` is short, such as "step 2 of 6".
    fn page(&mut self, title: &str, status: &str) -> Outcome;

    /// Sets the text above the board: the task in hand.
    fn text(&mut self, text: &str) -> Outcome;

    /// Shows a board at once.
    fn board(&mut self, view: BoardView) -> Outcome;

    /// Sets the game that the board belongs to, to show beside it where there is room, until the next page.
    fn game(&mut self, _game: GameView) {}

    /// Plays a sowing on the board last shown, and announces what it did: extra move, capture, sweep, final score.
    fn sow(&mut self, sowing: &Sowing) -> Outcome;

    /// The same for a sowing that the program makes to show something, so that nobody is said to have made it.
    fn demonstrate(&mut self, sowing: &Sowing) -> Outcome {
        self.sow(sowing)
    }

    /// Marks the places that some words speak of on the board as it stands, until it next changes. Where output
    /// scrolls, a board that is printed already stays as it is.
    fn mark(&mut self, _places: &[Place]) {}

    /// Adds feedback below the board.
    fn say(&mut self, tone: Tone, text: &str) -> Outcome;

    /// Says `summary`, and keeps `detail` for when the learner asks `why`, until the next page or explanation.
    fn explain(&mut self, tone: Tone, summary: &str, detail: &str) -> Outcome;

    /// Adds a table, a chart or any other part of a report to the feedback.
    fn show(&mut self, part: Part) -> Outcome;

    /// Asks for a legal pit of the side to move on the board shown. A mistyped or empty pit is asked again here. Of
    /// several pits typed on one line, the rest answer the next calls, unless they are dropped.
    fn ask_pit(&mut self, prompt: &str, preview: bool, commands: &[Command]) -> Outcome<Reply<Pit>>;

    /// Forgets pits typed on one line and not yet used, as after a wrong sowing. A new page does so too.
    fn drop_queued_pits(&mut self);

    /// Asks for a typed line, which comes back trimmed and never empty.
    fn ask_typed(&mut self, prompt: &str, expected: Expected, commands: &[Command]) -> Outcome<Reply<String>>;

    /// The same, for any text.
    fn ask_line(&mut self, prompt: &str, commands: &[Command]) -> Outcome<Reply<String>> {
        self.ask_typed(prompt, Expected::Text, commands)
    }

    /// Asks for something on the board shown, which may be pointed at or typed.
    fn ask_on_board(&mut self, prompt: &str, _what: Pointing, commands: &[Command]) -> Outcome<Reply<Pointed>> {
        Ok(self.ask_line(prompt, commands)?.map(Pointed::Typed))
    }

    /// Asks at the analysis board for pits, a position or a record, as text.
    fn ask_move(&mut self, study: Study) -> Outcome<Reply<String>>;

    /// The way to tell [`Ui::ask_move`] of new findings. A front end that does not redraw has no use for them.
    fn waker(&self) -> Waker {
        Box::new(|| ())
    }

    /// Asks for a position as text, which may be made by changing the board shown.
    fn ask_position(&mut self, commands: &[Command]) -> Outcome<Reply<String>> {
        self.ask_line("The position", commands)
    }

    /// Asks for one of a menu's choices, and gives its index.
    fn ask_choice(&mut self, menu: Menu, commands: &[Command]) -> Outcome<Reply<usize>>;

    /// The same, for choices that are only labels.
    fn choose(&mut self, prompt: &str, labels: &[String], commands: &[Command]) -> Outcome<Reply<usize>> {
        let choices: Vec<Choice> = labels.iter().map(Choice::new).collect();
        self.ask_choice(Menu { prompt, choices: &choices, is_main: false }, commands)
    }

    /// The same, with no commands.
    fn select(&mut self, menu: Menu) -> Outcome<usize> {
        loop {
            if let Reply::Given(index) = self.ask_choice(menu, &[])? {
                return Ok(index);
            }
        }
    }

    /// Asks yes or no.
    fn confirm(&mut self, prompt: &str, default: bool) -> Outcome<bool> {
        let options = if default { ["Yes", "No"] } else { ["No", "Yes"] }.map(String::from);
        Ok(self.choose(prompt, &options, &[])? == Reply::Given(usize::from(!default)))
    }

    /// Waits for Enter or one of `commands`; `next` is what Enter does, such as "try again". Where output scrolls
    /// there is no need, and no input is read.
    fn wait(&mut self, next: &str, commands: &[Command]) -> Outcome<Option<Command>>;

    /// The same, with no commands.
    fn pause(&mut self, next: &str) -> Outcome {
        self.wait(next, &[]).map(drop)
    }

    /// Shows that long work goes on, with the share done if known. Call it often: it fails when the learner
    /// interrupts. Any other call takes it down.
    fn working(&mut self, label: &str, done: Option<f64>) -> Outcome;

    /// Text to copy, such as a result to share. It is shown unwrapped, and the latest is still there after the program ends.
    fn text_to_copy(&mut self, text: &str) -> Outcome;

    /// Lets the next question end with [`NEWS`] if some comes first. Only a front end that others share has to.
    fn expect_news(&mut self, _news: News) {}

    /// The link by which others reach this tutor, if they can.
    fn link(&self) -> Option<String> {
        None
    }

    /// Says that the way to this point must not be gone again after a restart, since what follows depends on others.
    fn forget_answers(&mut self) {}

    /// Sets how fast seeds travel, where they do.
    fn set_speed(&mut self, _speed: Speed) {}

    /// Whether the mouse is on, where one can be used.
    fn mouse(&self) -> Option<bool> {
        None
    }

    fn set_mouse(&mut self, _on: bool) {}

    /// Notes that a lesson is teaching these words.
    fn note_taught(&mut self, _terms: &[String]) {}

    /// Sets what `glossary` shows.
    fn set_glossary(&mut self, _glossary: Glossary) {}
}
