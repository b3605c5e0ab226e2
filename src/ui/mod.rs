//! What can be shown and asked. Flows speak only to the [`Ui`] trait, and never know which terminal is behind it.

pub mod board;
pub mod controls;
pub mod help;
pub mod layout;
pub mod page;
mod prose;
#[cfg(test)]
pub mod scripted;
mod speed;
mod study;
pub mod styled;
mod telling;
#[cfg(test)]
mod tests;
pub mod typed;

use std::io;

pub use speed::Speed;
pub use study::{Finding, Findings, PitResult, Study, Waker};

use crate::explain::fact::holding::is_ending;
use crate::rules::{Pit, Place, Position, Side, Sowing};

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

/// What a prompt may offer beside its answer. `board`, `glossary`, `help`, `menu` and `quit` are always there, and the
/// `Ui` sees to them, as it does to a command that is not on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Hint,
    Answer,
    Undo,
    Skip,
    /// The rest of the last explanation. The `Ui` offers this and sees to it, so no flow meets it.
    Why,
    /// Step back or forward through a game.
    Previous,
    Next,
    /// Step back or forward through the line behind a verdict. The arrow keys give these.
    Rewind,
    Forward,
    /// Any other action, by its word, its key and what it does.
    Other(&'static str, char, &'static str),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply<T> {
    Given(T),
    Command(Command),
}

impl<T> Reply<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Reply<U> {
        match self {
            Reply::Given(answer) => Reply::Given(change(answer)),
            Reply::Command(command) => Reply::Command(command),
        }
    }
}

/// What may be pointed at on the board, in place of a typed answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointing {
    /// Any one pit or store.
    Place,
    /// Any number of one side's pits, or none.
    Pits(Side),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pointed {
    Place(Place),
    /// In order, each once.
    Pits(Vec<Pit>),
    Typed(String),
}

/// Who made a sowing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sower {
    /// Whoever plays that side.
    Player,
    /// The program, to show something.
    Program,
}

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

/// When a board shows what each side holds. It is hidden where that has not been taught, or is the question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holdings {
    Hidden,
    InEndings,
    Shown,
}

/// A board as someone sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardView {
    pub position: Position,
    /// The side drawn at the bottom.
    pub viewer: Side,
    /// Whether the sides are "south" and "north", rather than "you" and "they".
    pub neutral: bool,
    /// Places that the text points at.
    pub marks: Vec<Place>,
    pub holdings: Holdings,
    /// Whether the board stands on end however wide the screen is.
    pub upright: bool,
    /// On the analysis board, the results of the pits of the side to move. Room is kept for them even while there are none.
    pub results: Option<Vec<PitResult>>,
}

impl BoardView {
    pub fn new(position: Position, viewer: Side) -> BoardView {
        BoardView {
            position,
            viewer,
            neutral: false,
            marks: Vec::new(),
            holdings: Holdings::Hidden,
            upright: false,
            results: None,
        }
    }

    pub fn shows_holdings(&self) -> bool {
        let is_wanted = match self.holdings {
            Holdings::Hidden => false,
            Holdings::InEndings => is_ending(&self.position),
            Holdings::Shown => true,
        };
        is_wanted && !self.position.is_over()
    }
}

/// What a block of ready-made lines (a table, a graph) must suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Canvas {
    pub width: usize,
    /// No characters beyond ASCII in drawings.
    pub ascii: bool,
    /// For a screen reader: no drawings at all, sentences in their place.
    pub plain: bool,
}

/// One page at a time: a title, standing text, the board, feedback, then a prompt. A capable terminal redraws these in
/// place; elsewhere they are printed as they come.
///
/// Feedback gathers until a prompt is answered, and is cleared then. Text is given unwrapped, `\n` between paragraphs.
/// The `Ui` wraps it, pages it if it cannot fit, and keeps control characters off the terminal.
pub trait Ui {
    /// Starts a page with no text, board or feedback. `status` is short, such as "step 2 of 6".
    fn page(&mut self, title: &str, status: &str) -> Outcome;

    /// Sets the text above the board: the task in hand.
    fn text(&mut self, text: &str) -> Outcome;

    /// Shows a board at once.
    fn board(&mut self, view: BoardView) -> Outcome;

    /// Plays a sowing on the board last shown, and announces what it did: extra move, capture, sweep, final score.
    fn sow(&mut self, sowing: &Sowing) -> Outcome;

    /// The same for a sowing that the program makes to show something, so that nobody is said to have made it.
    fn demonstrate(&mut self, sowing: &Sowing) -> Outcome {
        self.sow(sowing)
    }

    /// Adds feedback below the board.
    fn say(&mut self, tone: Tone, text: &str) -> Outcome;

    /// Says `summary`, and keeps `detail` for when the learner asks `why`, until the next page or explanation.
    fn explain(&mut self, tone: Tone, summary: &str, detail: &str) -> Outcome;

    /// Adds lines made to fit the [`Canvas`] to the feedback. They are not wrapped.
    fn block(&mut self, lines: &[String]) -> Outcome;

    fn canvas(&self) -> Canvas;

    /// Asks for a legal pit of the side to move on the board shown. A mistyped or empty pit is asked again here. Of
    /// several pits typed on one line, the rest answer the next calls, unless they are dropped.
    fn ask_pit(&mut self, prompt: &str, preview: bool, commands: &[Command]) -> Outcome<Reply<Pit>>;

    /// Forgets pits typed on one line and not yet used, as after a wrong sowing. A new page does so too.
    fn drop_queued_pits(&mut self);

    /// Asks for a typed line, which comes back trimmed and never empty.
    fn ask_line(&mut self, prompt: &str, commands: &[Command]) -> Outcome<Reply<String>>;

    /// Asks for something on the board shown, which may be pointed at or typed.
    fn ask_on_board(&mut self, prompt: &str, _what: Pointing, commands: &[Command]) -> Outcome<Reply<Pointed>> {
        Ok(self.ask_line(prompt, commands)?.map(Pointed::Typed))
    }

    /// Asks at the analysis board for pits, a position or a record, as text.
    fn ask_move(&mut self, study: Study) -> Outcome<Reply<String>>;

    /// There is one where [`Ui::ask_move`] shows findings as they come. Elsewhere the flow must say them first.
    fn waker(&self) -> Option<Waker> {
        None
    }

    /// Asks for a position as text, which may be made by changing the board shown.
    fn ask_position(&mut self, commands: &[Command]) -> Outcome<Reply<String>> {
        self.ask_line("The position", commands)
    }

    /// Asks for one of `options`, and gives its index. On plain lines they are numbered from 1.
    fn choose(&mut self, prompt: &str, options: &[String], commands: &[Command]) -> Outcome<Reply<usize>>;

    /// Asks for one of the main menu's `options`, where the only way out is to quit.
    fn main_menu(&mut self, prompt: &str, options: &[String]) -> Outcome<usize> {
        loop {
            if let Reply::Given(index) = self.choose(prompt, options, &[])? {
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

    /// Sets how fast seeds travel, where they do.
    fn set_speed(&mut self, _speed: Speed) {}

    /// Whether the mouse is on, where one can be used.
    fn mouse(&self) -> Option<bool> {
        None
    }

    fn set_mouse(&mut self, _on: bool) {}

    /// Sets what `glossary` shows.
    fn set_glossary(&mut self, _glossary: Glossary) {}
}
