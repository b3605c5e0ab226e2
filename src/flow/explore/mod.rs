//! The one board of `analyze` and `review`: every pit's worth and reason, and a tree of lines to walk and keep.

mod actions;
mod keeping;
mod lines;
mod reading;
pub mod report;
mod showing;
mod survey;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::Scope;
use std::time::Duration;

use self::actions::DONE;
use self::keeping::Kept;
use self::reading::{Change, read_change};
use self::survey::Survey;
use super::Session;
use super::detour::{Detour, Resumable};
use super::saved::Saved;
use crate::explain::english::Explanation;
use crate::game::{Adviser, Game};
use crate::rules::{Position, Side, Sowing};
use crate::solver::{Detail, Limit};
use crate::ui::figure::GameGraph;
use crate::ui::{BoardView, Holdings, Outcome, Reply, Study, Tone};
use crate::variation::Tree;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// How much to print, where output scrolls.
    pub detail: Detail,
    /// For each position.
    pub time_limit: Option<Duration>,
}

impl Default for Options {
    fn default() -> Options {
        Options { detail: Detail::Line, time_limit: None }
    }
}

/// A game under review, with what is said before each of its sowings and at its end.
pub struct Story {
    pub game: Game,
    pub learner: Option<Side>,
    pub moments: Vec<Moment>,
    pub graph: GameGraph,
}

pub struct Moment {
    /// How the game stands.
    pub standing: String,
    /// What the next sowing did to it.
    pub verdict: String,
    /// For a mistake with a proven reason: words to lead with, and the reason.
    pub lesson: Option<(String, Explanation)>,
    pub is_mistake: bool,
}

/// The analysis board, with all that it keeps during a detour. With a story, the learner can be done with it.
pub struct Explorer<'a> {
    pub tree: Tree,
    adviser: &'a Adviser<'a>,
    options: Options,
    story: Option<Story>,
    kept: Option<Kept>,
    view: BoardView,
    surveys: HashMap<Position, Survey>,
}

impl<'a> Explorer<'a> {
    pub fn new(session: &Session, adviser: &'a Adviser, tree: Tree, story: Option<Story>, options: Options) -> Self {
        let learner = story.as_ref().and_then(|story| story.learner);
        let view = BoardView {
            neutral: learner.is_none(),
            holdings: if story.is_some() { Holdings::InEndings } else { Holdings::Hidden },
            // The reasons come after the board is drawn, and a third of them speak of overflow.
            marks_overflow: true,
            results: session.ui.capabilities().redraws.then(Vec::new),
            ..BoardView::new(tree.position(), learner.unwrap_or(Side::South))
        };
        Explorer { tree, adviser, options, story, kept: None, view, surveys: HashMap::new() }
    }
}

impl Resumable for Explorer<'_> {
    fn resume(&mut self, session: &mut Session) -> Outcome<Option<Detour>> {
        let story = self.story.as_ref();
        let reviewed =
            story.filter(|_| self.kept.is_none()).and_then(|it| Saved::of(session.store.progress(), &it.game));
        let (search, sown, notes, detour) = Default::default();
        let mut board = Board {
            session,
            adviser: self.adviser,
            options: self.options,
            story,
            kept: self.kept.take(),
            tree: self.tree.clone(),
            view: self.view.clone(),
            surveys: std::mem::take(&mut self.surveys),
            search,
            sown,
            notes,
            detour,
            is_shown: false,
        };
        // A detour may have added lines to the saved game.
        reviewed.or_else(|| board.kept_with().cloned()).into_iter().for_each(|saved| board.keep_with(saved));
        // A cancelled search is waited for only when the board is left, so it never delays a key.
        let Board { kept, tree, view, surveys, detour, .. } = std::thread::scope(|scope| board.run(scope))?;
        (self.kept, self.tree, self.view, self.surveys) = (kept, tree, view, surveys);
        Ok(detour)
    }
}

struct Board<'a, 's> {
    session: &'a mut Session<'s>,
    adviser: &'a Adviser<'a>,
    options: Options,
    story: Option<&'a Story>,
    kept: Option<Kept>,
    tree: Tree,
    /// How the board is looked at, whatever its position.
    view: BoardView,
    surveys: HashMap<Position, Survey>,
    search: Option<Search>,
    /// Sowings that have been made and not yet shown.
    sown: Vec<Sowing>,
    /// To be said once the board is shown.
    notes: Vec<(Tone, String)>,
    /// Where the learner has asked to go.
    detour: Option<Detour>,
    is_shown: bool,
}

/// A search behind the board. Dropping this calls it off.
struct Search {
    position: Position,
    cancel: Arc<AtomicBool>,
}

impl Drop for Search {
    fn drop(&mut self) {
        self.cancel.store(true, Relaxed);
    }
}

impl<'a> Board<'a, '_> {
    fn run<'scope>(mut self, scope: &'scope Scope<'scope, '_>) -> Outcome<Self>
    where
        'a: 'scope,
    {
        while self.detour.is_none() {
            self.keep_lines()?;
            self.search_behind(scope);
            if !std::mem::replace(&mut self.is_shown, true) {
                self.show()?;
            }
            std::mem::take(&mut self.notes).iter().try_for_each(|(tone, note)| self.session.ui.say(*tone, note))?;
            match self.ask()? {
                Reply::Given(line) => self.enter(&line),
                Reply::Command(DONE) => break,
                Reply::Command(command) => self.obey(command)?,
            }
        }
        self.search = None;
        Ok(self)
    }

    fn search_behind<'scope>(&mut self, scope: &'scope Scope<'scope, '_>)
    where
        'a: 'scope,
    {
        let (position, survey) = (self.tree.position(), self.survey());
        self.search.take_if(|search| search.position != position);
        if !self.is_live() || self.search.is_some() || survey.known().is_done {
            return;
        }
        let wake = self.session.ui.waker();
        let (solver, adviser, cancel) = (self.session.solver, self.adviser, Arc::default());
        let limit = Limit::of_time(self.options.time_limit).cancelled_by(&cancel);
        self.search = Some(Search { position, cancel });
        scope.spawn(move || survey.search(solver, adviser, &limit, &wake));
    }

    fn survey(&mut self) -> Survey {
        self.survey_of(self.tree.position())
    }

    fn survey_of(&mut self, position: Position) -> Survey {
        self.surveys.entry(position).or_insert_with(|| Survey::new(position)).clone()
    }

    /// How the line goes on from here.
    fn next_sowing(&self) -> Option<Sowing> {
        self.tree.here().branches().next().map(|(sowing, _)| sowing)
    }

    fn view(&self) -> BoardView {
        BoardView { position: self.tree.position(), ..self.view.clone() }
    }

    /// Whether findings are shown as they come.
    fn is_live(&self) -> bool {
        self.view.results.is_some()
    }

    fn ask(&mut self) -> Outcome<Reply<String>> {
        let (survey, view, commands) = (self.survey(), self.view(), self.commands());
        let cursor = self.next_sowing().map(|sowing| sowing.pit());
        let is_over = view.position.is_over();
        self.session.ui.ask_move(Study {
            prompt: if is_over { "A position, or start" } else { "Pits to sow, a position, or start" },
            findings: &|| survey.findings(&view),
            cursor,
            commands: &commands,
            footer: &actions::FOOTER,
        })
    }

    fn enter(&mut self, line: &str) {
        let mut doubts = Vec::new();
        match read_change(line, self.tree.position(), &mut doubts) {
            Ok(Change::Set(position)) => self.tree.set_up(position),
            Ok(Change::Game(game)) => self.tree.graft(&game),
            Ok(Change::Sow(sowings)) => self.sow(sowings),
            Err(trouble) => return self.notes.push((Tone::Warning, trouble)),
        }
        self.notes.extend(doubts.iter().map(|doubt| (Tone::Warning, format!("Note that {doubt}."))));
        self.is_shown = false;
    }

    fn sow(&mut self, sowings: Vec<Sowing>) {
        sowings.chunks(1).for_each(|sowing| self.tree.play(sowing));
        (self.sown, self.is_shown) = (sowings, false);
    }

    fn note(&mut self, words: impl Into<String>) {
        self.notes.push((Tone::Plain, words.into()));
    }
}
