//! Going over a game: what can be learned from it, the ledger, each sowing on the board, and mistakes as puzzles.

mod graph;
mod puzzles;
pub mod report;
mod steps;
#[cfg(test)]
mod tests;

use std::time::Duration;

use self::report::{Part, Report};
use self::steps::Walk;
use super::Session;
use super::asking::pick;
use super::teach::teach;
use super::waiting::waiting;
use crate::explain::english::words::count;
use crate::flow::saved::Saved;
use crate::game::{Adviser, Contest, Game, Review, record};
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

    pub fn of(contest: &Contest) -> Request {
        Request { learner: contest.learner(), ..Request::new(contest.game.clone()) }
    }
}

/// Asks which game, saved or played elsewhere, and goes over it.
pub fn run(session: &mut Session) -> Outcome {
    session.ui.page(TITLE, "")?;
    let saved = Saved::all(session.store.progress()).take(RECENT);
    let mut offers: Vec<_> = saved.map(|saved| (saved.label(), Some(Request::of(&saved.contest)))).collect();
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

/// What the review is showing.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shown {
    /// One of the mistakes that have a short reason, by its rank.
    Lesson(usize),
    Summary,
    Whole,
}

#[derive(Clone, Copy)]
enum Next {
    Show(Shown),
    Puzzles,
    Walk(usize),
    Done,
}

pub(super) fn with_adviser(session: &mut Session, adviser: &Adviser, request: Request) -> Outcome {
    let Request { game, learner, time_limit, whole } = request;
    session.ui.page("Going over the game", "")?;
    let review = &waiting(session.ui, "Solving the game", |effort| Review::of(game, adviser, time_limit, effort))?;
    let kept = learner.map(|side| puzzles::keep(session, review, side)).transpose()?;
    let mut shown = match review.lessons(learner).len() {
        _ if whole => Shown::Whole,
        0 => Shown::Summary,
        _ => Shown::Lesson(0),
    };
    loop {
        let report = Report { review, learner, canvas: session.ui.canvas() };
        show(session.ui, report, shown)?;
        shown = match pick(session.ui, "What next?", offers(report, shown, kept.as_ref().map(Vec::len)))? {
            Next::Show(next) => next,
            Next::Puzzles => match &kept {
                Some(kept) => puzzles::try_all(session, kept).map(|()| Shown::Summary)?,
                None => puzzles::try_either_side(session, review).map(|()| Shown::Summary)?,
            },
            Next::Walk(from) => Walk::new(session.ui, adviser, report).from(from).map(|()| Shown::Summary)?,
            Next::Done => return Ok(()),
        };
    }
}

/// `kept` is how many puzzles were made, if the learner's side is known.
fn offers(report: Report, shown: Shown, kept: Option<usize>) -> Vec<(String, Next)> {
    let (review, lessons) = (report.review, report.review.lessons(report.learner));
    if let Shown::Lesson(rank) = shown {
        let next = lessons.get(rank + 1).map(|_| ("Next mistake", Next::Show(Shown::Lesson(rank + 1))));
        let next = next.or((kept != Some(0)).then_some(("Try again, as puzzles", Next::Puzzles)));
        let rest = [("The whole game", Next::Show(Shown::Summary)), ("Try other pits", Next::Walk(lessons[rank].0))];
        let offers = next.into_iter().chain(rest).chain([("Done", Next::Done)]);
        return offers.map(|(label, next)| (label.to_owned(), next)).collect();
    }
    let puzzles = match kept {
        Some(0) => None,
        Some(1) => Some("Try one of your mistakes again, as a puzzle".into()),
        Some(kept) => Some(format!("Try {kept} of your mistakes again, as puzzles")),
        None => lessons.first().map(|_| "Try your mistakes again, as puzzles".into()),
    };
    let mut offers = Vec::from_iter(puzzles.map(|label| (label, Next::Puzzles)));
    offers
        .extend(review.ledger.turning_point().map(|at| ("See the turning point on the board".into(), Next::Walk(at))));
    offers.push(("Step through the game, and try other pits".into(), Next::Walk(0)));
    let whole = match lessons.len() {
        0 => "Read the table".into(),
        mistakes => format!("Read the table, and {} explained", count(mistakes as i64, "mistake")),
    };
    offers.push((whole, Next::Show(Shown::Whole)));
    offers.push(("Done".into(), Next::Done));
    offers
}

fn show(ui: &mut dyn Ui, report: Report, shown: Shown) -> Outcome {
    let lessons = report.review.lessons(report.learner);
    if let Shown::Lesson(rank) = shown {
        let (at, mistake) = lessons[rank];
        let (heading, view) = report.scene(at);
        ui.page(TITLE, &format!("mistake {} of {}, costliest first", rank + 1, lessons.len()))?;
        ui.text(&heading)?;
        ui.board(view)?;
        return teach(ui, Tone::Wrong, "", &mistake.explanation_with_remedy(mistake.sowing().side()));
    }
    ui.page(TITLE, &report.status())?;
    let parts = if shown == Shown::Whole { report.whole() } else { report.summary() };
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
