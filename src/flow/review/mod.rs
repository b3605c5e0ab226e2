//! Going over a game: the ledger, each sowing on the board, and the learner's mistakes as puzzles.

mod puzzles;
mod steps;
#[cfg(test)]
mod tests;

use std::time::Duration;

use self::steps::Walk;
use super::Session;
use super::asking::pick;
use super::play::waiting;
use crate::explain::words::count;
use crate::game::report::{Part, Report};
use crate::game::{Adviser, Fixture, Game, Review, Saved, record};
use crate::rules::Side;
use crate::ui::{BoardView, Outcome, Reply, Tone, Ui};

/// How many saved games are offered.
const RECENT: usize = 8;
const TITLE: &str = "Review";

/// A game to go over.
#[derive(Clone, Debug)]
pub struct Request {
    pub game: Game,
    /// The learner's side, if it is known.
    pub learner: Option<Side>,
    pub time_limit: Option<Duration>,
    /// Whether to open with the whole report, as suits output that nobody pages through.
    pub whole: bool,
}

impl Request {
    pub fn new(game: Game) -> Request {
        Request { game, learner: None, time_limit: None, whole: false }
    }

    pub fn of(fixture: &Fixture) -> Request {
        Request { learner: fixture.learner(), ..Request::new(fixture.game.clone()) }
    }
}

/// Asks which game, saved or played elsewhere, and goes over it.
pub fn run(session: &mut Session) -> Outcome {
    session.ui.page(TITLE, "")?;
    let saved = Saved::all(session.store.progress()).take(RECENT);
    let mut offers: Vec<_> = saved.map(|saved| (saved.label(), Some(Request::of(&saved.fixture)))).collect();
    let chosen = if offers.is_empty() {
        session.ui.say(Tone::Plain, "You have no saved game yet: 'kalah play' starts one.")?;
        None
    } else {
        offers.push(("Type or paste a game played elsewhere".into(), None));
        pick(session.ui, "Which game?", offers)?
    };
    let request = match chosen {
        Some(request) => request,
        None => {
            session.ui.text("To go over a game played elsewhere, give its pits in order on one line: 3-6 2-1 5.")?;
            Request::new(ask_for_game(session.ui, "The game")?)
        }
    };
    go_over(session, request)
}

pub fn go_over(session: &mut Session, request: Request) -> Outcome {
    with_adviser(session, &Adviser::new(session.solver), request)
}

#[derive(Clone, Copy)]
enum Next {
    Puzzles,
    Walk(usize),
    Whole,
    Done,
}

pub(super) fn with_adviser(session: &mut Session, adviser: &Adviser, request: Request) -> Outcome {
    let Request { game, learner, time_limit, mut whole } = request;
    session.ui.page("Going over the game", "")?;
    let review = &waiting(session.ui, "Solving the game", |effort| Review::of(game, adviser, time_limit, effort))?;
    let kept = learner.map(|side| puzzles::keep(session, review, side)).transpose()?;
    loop {
        let report = Report { review, learner, canvas: session.ui.canvas() };
        session.ui.page(TITLE, &report.status())?;
        show(session.ui, &if std::mem::take(&mut whole) { report.whole() } else { report.summary() })?;
        match pick(session.ui, "What next?", offers(review, kept.as_ref().map(Vec::len)))? {
            Next::Puzzles => match &kept {
                Some(kept) => puzzles::try_all(session, kept)?,
                None => puzzles::try_either_side(session, review)?,
            },
            Next::Walk(from) => Walk::new(session.ui, adviser, report).from(from)?,
            Next::Whole => whole = true,
            Next::Done => return Ok(()),
        }
    }
}

/// `kept` is how many puzzles were made, if the learner's side is known.
fn offers(review: &Review, kept: Option<usize>) -> Vec<(String, Next)> {
    let puzzles = match kept {
        Some(0) => None,
        Some(1) => Some("Try one of your mistakes again, as a puzzle".into()),
        Some(kept) => Some(format!("Try {kept} of your mistakes again, as puzzles")),
        None => review.ledger.mistakes().next().map(|_| "Try your mistakes again, as puzzles".into()),
    };
    let mut offers = Vec::from_iter(puzzles.map(|label| (label, Next::Puzzles)));
    offers
        .extend(review.ledger.turning_point().map(|at| ("See the turning point on the board".into(), Next::Walk(at))));
    offers.push(("Step through the game, and try other pits".into(), Next::Walk(0)));
    let whole = match review.ledger.mistakes().count() {
        0 => "Read the table".into(),
        mistakes => format!("Read the table, and {} explained", count(mistakes as i64, "mistake")),
    };
    offers.push((whole, Next::Whole));
    offers.push(("Done".into(), Next::Done));
    offers
}

fn show(ui: &mut dyn Ui, parts: &[Part]) -> Outcome {
    parts.iter().try_for_each(|part| match part {
        Part::Prose(text) => ui.say(Tone::Plain, text),
        Part::Block(lines) => ui.block(lines),
    })
}

/// Asks until a line is a game. An illegal move is shown with the board at that point.
pub(super) fn ask_for_game(ui: &mut dyn Ui, prompt: &str) -> Outcome<Game> {
    loop {
        let Reply::Given(text) = ui.ask_line(prompt, &[])? else { continue };
        match record::read(&text, None) {
            Ok(game) => return Ok(game),
            Err(error) => {
                if let Some(board) = error.board {
                    ui.board(BoardView { neutral: true, ..BoardView::new(board, Side::South) })?;
                }
                ui.say(Tone::Warning, &error.sentence())?;
            }
        }
    }
}
