//! The tree of lines: where the board stands in it, naming and choosing lines, and keeping them with a saved game.

use super::Board;
use super::actions::CANCEL;
use crate::explain::english::words::{list, ordinal};
use crate::flow::asking::pick;
use crate::flow::saved::{self, Saved};
use crate::game::Game;
use crate::notation::record;
use crate::progress::Event;
use crate::rules::Sowing;
use crate::ui::{Outcome, Reply};
use crate::variation::Step;

/// More of a line than this would not fit beside the rest on one row.
const SOWINGS_SHOWN: usize = 14;

/// The first line of all from where the board was set up.
fn main_line(origin: Step) -> Game {
    let mut steps = std::iter::successors(origin.branches().next(), |(_, step)| step.branches().next());
    Game::played(origin.position(), |_| steps.next().map(|(sowing, _)| sowing))
}

/// "3-6 2-1".
fn pits(sowings: &[Sowing]) -> String {
    let mut rest = sowings.iter().copied();
    sowings.first().map_or_else(String::new, |first| Game::played(first.before(), |_| rest.next()).to_string())
}

/// Every variation after `way`, each as its label and the way to its first sowing.
fn variations(mut step: Step, mut way: Vec<Sowing>, found: &mut Vec<(String, Vec<Sowing>)>) {
    while let Some((main, next)) = step.branches().next() {
        for (sowing, branch) in step.branches().skip(1) {
            let (way, line) = ([&way[..], &[sowing]].concat(), [&[sowing], main_line(branch).sowings()].concat());
            let name = branch.name().map_or_else(String::new, |name| format!("{name}: "));
            let shown = pits(&line[..line.len().min(SOWINGS_SHOWN)]);
            found.push((format!("{name}{shown} (from the {} sowing)", ordinal(way.len())), way.clone()));
            variations(branch, way, found);
        }
        way.push(main);
        step = next;
    }
}

impl Board<'_, '_> {
    /// The last sowings on the way here, and the name of their line.
    pub(super) fn way_here(&self) -> String {
        let line = self.tree.line();
        if line.is_empty() && self.next_sowing().is_none() {
            return "Sow for both sides to enter a game, or paste a position or a record.".to_owned();
        }
        let skipped = line.len().saturating_sub(SOWINGS_SHOWN);
        let title = self.fork().map_or("Main line", |(_, step)| step.name().unwrap_or("Variation"));
        let shown = if line.is_empty() { "the start".to_owned() } else { pits(&line[skipped..]) };
        format!("{title}: {}{shown}.{}", if skipped > 0 { "… " } else { "" }, self.other_lines())
    }

    pub(super) fn other_lines(&self) -> String {
        let others: Vec<_> = self.tree.here().branches().skip(1).map(|(sowing, _)| sowing.pit()).collect();
        if others.is_empty() { String::new() } else { format!(" Also tried here: pit {}.", list(others, "and")) }
    }

    /// The first sowing of the variation that the board stands in: its index, and where it leads.
    pub(super) fn fork(&self) -> Option<(usize, Step<'_>)> {
        let (mut step, mut fork) = (self.tree.origin(), None);
        for (index, made) in self.tree.line().into_iter().enumerate() {
            let (rank, (_, next)) = step.branches().enumerate().find(|(_, (sowing, _))| *sowing == made)?;
            (step, fork) = (next, if rank > 0 { Some((index, next)) } else { fork });
        }
        fork
    }

    fn go_along(&mut self, way: &[Sowing]) {
        self.tree.line().iter().for_each(|_| self.tree.back());
        way.chunks(1).for_each(|sowing| self.tree.play(sowing));
        self.is_shown = false;
    }

    pub(super) fn choose_line(&mut self) -> Outcome {
        let main = main_line(self.tree.origin()).sowings().to_vec();
        let mut offers = vec![("The start".to_owned(), Vec::new()), ("The end of the main line".to_owned(), main)];
        variations(self.tree.origin(), Vec::new(), &mut offers);
        offers.push(("Stay here".to_owned(), self.tree.line()));
        self.session.ui.page("Lines", "")?;
        let way = pick(self.session.ui, "Go where?", offers)?;
        self.go_along(&way);
        Ok(())
    }

    pub(super) fn name_line(&mut self) -> Outcome {
        let Some((index, _)) = self.fork() else { return Ok(()) };
        self.is_shown = false;
        if let Reply::Given(name) = self.session.ui.ask_line("A name for this variation", &[CANCEL])? {
            let line = self.tree.line();
            self.go_along(&line[..=index]);
            self.tree.set_name(&name);
            self.go_along(&line);
        }
        Ok(())
    }

    /// A sowing with nothing after it is taken out, so that a slip in entering a game leaves no trace.
    pub(super) fn undo(&mut self) {
        let (line, game) = (self.tree.line(), self.saved_here().map(|saved| saved.contest.game.sowings()));
        let is_kept = self.moment().is_some() || game.is_some_and(|game| game.starts_with(&line));
        if is_kept || self.tree.here().name().is_some() || !self.tree.remove() {
            self.tree.undo();
        }
        self.is_shown = false;
    }

    /// The saved game that the main line is, or carries on.
    pub(super) fn saved_here(&self) -> Option<&Saved> {
        let (saved, set_ups) = self.saved.as_ref()?;
        let is_main_line = main_line(self.tree.origin()).since(&saved.contest.game).is_some();
        (is_main_line && *set_ups == self.tree.set_ups()).then_some(saved)
    }

    /// Saves the main line as a game, and says whether there was one.
    pub(super) fn save(&mut self) -> Outcome<bool> {
        let game = main_line(self.tree.origin());
        if game.sowings().is_empty() {
            self.note("There is no game to save yet: sow its pits first.");
            return Ok(false);
        }
        let earlier = self.saved_here().filter(|saved| saved.is_entered()).cloned();
        let saved = match (Saved::of(self.session.store.progress(), &game), earlier) {
            (Some(saved), _) => saved,
            (None, Some(saved)) => saved.carried_on(self.session, game)?,
            (None, None) => {
                let learner = saved::ask_side(self.session.ui, &game)?;
                Saved::enter(self.session, game, learner)?
            }
        };
        // The same game may have been saved before, with lines of its own.
        if self.saved_here().is_none_or(|here| here.id != saved.id) {
            self.take_lines_of(&saved);
        }
        (self.saved, self.is_shown) = (Some((saved, self.tree.set_ups())), false);
        self.keep_lines().map(|()| true)
    }

    pub(super) fn take_lines_of(&mut self, saved: &Saved) {
        let line = self.tree.line();
        self.go_along(&[]);
        self.tree.graft(&saved.tree(self.session.store.progress()));
        self.go_along(&line);
    }

    pub(super) fn keep_lines(&mut self) -> Outcome {
        let Some(saved) = self.saved_here() else { return Ok(()) };
        let (game, record) = (saved.id.clone(), record::write_tree(&self.tree));
        if record == record::write_tree(&saved.tree(self.session.store.progress())) {
            return Ok(());
        }
        self.session.record(Event::Lines { game, record })
    }
}
