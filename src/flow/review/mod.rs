//! Going over a game: what can be learned from it, the ledger, each sowing on the board, and mistakes as puzzles.

mod figures;
mod keeping;
mod opening;
mod pages;
mod puzzles;
mod reading;
pub mod report;
mod telling;
#[cfg(test)]
mod tests;

use std::time::Duration;

use self::pages::{Next, Shown, TITLE, offers, pages, show};
pub(super) use self::reading::{ask_for_game, tell_doubts};
pub use self::reading::{choose_game, elsewhere_whole, settle_rules};
use self::report::Report;
use super::Session;
use super::asking::pick;
use super::detour::{Detour, Resumable};
use super::explore::{Explorer, Options};
use super::repertoire::card;
use super::waiting::waiting;
use crate::explain::english::words::titled;
use crate::explain::reason::Idea;
use crate::flow::saved::{self, Saved};
use crate::game::{Adviser, BestMove, Contest, Game, Review};
use crate::notation::record::Record;
use crate::puzzle::Rated;
use crate::rules::Side;
use crate::ui::{BoardView, Outcome, Tone};
use crate::variation::Tree;

/// How many saved games are offered.
const RECENT: usize = 8;
const SOLVING: &str = "Solving the game";

/// A game to go over.
#[derive(Clone, Debug)]
pub struct Request {
    pub game: Game,
    /// The variations that came with it.
    pub lines: Option<Tree>,
    /// The side that gave up, if one did.
    pub resigned: Option<Side>,
    /// The learner's side, if it is known.
    pub learner: Option<Side>,
    pub time_limit: Option<Duration>,
    /// Whether to open with the whole report, as suits output that nobody pages through.
    pub whole: bool,
}

impl Request {
    pub fn new(game: Game) -> Request {
        Request { game, lines: None, resigned: None, learner: None, time_limit: None, whole: false }
    }

    pub fn of(contest: &Contest) -> Request {
        Request { learner: contest.learner(), resigned: contest.resigned(), ..Request::new(contest.game.clone()) }
    }
}

impl From<Record> for Request {
    fn from(record: Record) -> Request {
        Request { lines: Some(record.tree), resigned: record.resigned, ..Request::new(record.game) }
    }
}

/// Where the game to go over comes from.
enum Source {
    Saved(Contest),
    Text,
    Board,
}

/// Asks which game, saved or played elsewhere, to go over. `None` is a game still to be entered on the board.
pub fn choose(session: &mut Session) -> Outcome<Option<Request>> {
    session.page_with_rules(TITLE, "")?;
    let saved = Saved::all(session.store.progress()).take(RECENT);
    let mut offers: Vec<_> = saved.map(|saved| (saved.label(), Source::Saved(saved.contest))).collect();
    let has_person = session.ui.capabilities().has_person;
    if let Some(trouble) = Saved::trouble(session.store.progress()) {
        session.ui.say(Tone::Warning, &trouble)?;
    } else if offers.is_empty() {
        session.ui.say(Tone::Plain, "You have no saved game yet. Every game that you play here is saved.")?;
    }
    let chosen = if offers.is_empty() && !has_person {
        Source::Text
    } else {
        offers.push(("Type or paste a game played elsewhere".into(), Source::Text));
        offers.push(("Enter a game by sowing it on the board".into(), Source::Board));
        pick(session.ui, "Which game?", offers)?
    };
    let request = match chosen {
        Source::Saved(contest) => Request::of(&contest),
        Source::Board => return Ok(None),
        Source::Text => {
            session.ui.text("To go over a game played elsewhere, give its pits in order on one line: 3-6 2-1 5.")?;
            let request = Request::from(ask_for_game(session, "The game")?.0);
            let learner = if has_person { saved::ask_side(session.ui, &request.game)? } else { None };
            Request { learner, ..request }
        }
    };
    Ok(Some(request))
}

/// A review in progress.
pub struct Reviewing<'a> {
    adviser: &'a Adviser<'a>,
    review: Review,
    best: Option<BestMove>,
    taught: Vec<Idea>,
    resigned: Option<Side>,
    learner: Option<Side>,
    time_limit: Option<Duration>,
    /// The learner's mistakes as puzzles, if their side is known.
    kept: Option<Vec<Rated>>,
    tree: Tree,
    shown: Shown,
    /// The analysis board, while the learner is at it.
    board: Option<Explorer<'a>>,
}

impl<'a> Reviewing<'a> {
    /// Solves the game, and keeps what there is to learn from it.
    pub fn begin(session: &mut Session, adviser: &'a Adviser, request: Request) -> Outcome<Self> {
        let tree = keeping::tree(session, &request)?;
        let Request { game, learner, resigned, time_limit, whole, .. } = request;
        session.ui.page(&titled("Going over the game", game.start().rules()), "")?;
        if session.ui.capabilities().redraws {
            // The full screen has something to show at once. Lines that scroll can wait for the report.
            session.ui.board(BoardView {
                neutral: learner.is_none(),
                ..BoardView::new(game.end(), learner.unwrap_or(Side::South))
            })?;
            session.ui.working(SOLVING, None)?;
        }
        let review = waiting(session.ui, SOLVING, |effort| Review::of(game, adviser, time_limit, effort))?;
        learner.map_or(Ok(()), |side| keeping::losses(session, &review, side))?;
        let kept = learner.map(|side| puzzles::keep(session, &review, side)).transpose()?;
        let find_best = |side| waiting(session.ui, SOLVING, |effort| BestMove::of(&review, side, adviser, effort));
        let best = learner.map(find_best).transpose()?.flatten();
        let is_taught = |idea: &Idea| session.store.progress().knows_lesson(idea.lesson());
        let taught: Vec<Idea> = Idea::ALL.into_iter().filter(is_taught).collect();
        let first = pages(Report { review: &review, learner, resigned, best: best.as_ref(), taught: &taught }).next();
        let shown = if whole { Shown::Whole } else { first.unwrap_or(Shown::Summary) };
        Ok(Reviewing { adviser, review, best, taught, resigned, learner, time_limit, kept, tree, shown, board: None })
    }
}

impl Resumable for Reviewing<'_> {
    fn resume(&mut self, session: &mut Session) -> Outcome<Option<Detour>> {
        let report = Report {
            review: &self.review,
            learner: self.learner,
            resigned: self.resigned,
            best: self.best.as_ref(),
            taught: &self.taught,
        };
        loop {
            if let Some(board) = &mut self.board {
                if let Some(detour) = board.resume(session)? {
                    return Ok(Some(detour));
                }
                (self.tree, self.board) = (board.tree.clone(), None);
            }
            let shown = std::mem::replace(&mut self.shown, Shown::Summary);
            let replay = show(session.ui, report, shown)?;
            match replay.pick(session, "What next?", offers(report, shown, self.kept.as_ref().map(Vec::len)))? {
                Next::Show(next) => self.shown = next,
                Next::Puzzles => match &self.kept {
                    Some(kept) => puzzles::try_all(session, kept)?,
                    None => puzzles::try_either_side(session, &self.review)?,
                },
                Next::Opening(entry) => {
                    if let (_, Some(detour)) = card::ask(session, entry, "from your game")? {
                        return Ok(Some(detour));
                    }
                }
                Next::Walk(from) => {
                    self.tree.go_to(from);
                    let options = Options { time_limit: self.time_limit, ..Options::default() };
                    self.board =
                        Some(Explorer::new(session, self.adviser, self.tree.clone(), Some(report.story()), options));
                }
                Next::Done => return Ok(None),
            }
        }
    }
}
