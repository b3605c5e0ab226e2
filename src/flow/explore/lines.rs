//! The tree of lines: where the board stands in it, and naming and choosing lines.

use super::Board;
use super::actions::CANCEL;
use crate::explain::english::words::{list, ordinal};
use crate::flow::asking::pick;
use crate::rules::{Line, Sowing};
use crate::ui::{Outcome, Reply};
use crate::variation::Step;

/// More of a line than this would not fit beside the rest on one row.
const SOWINGS_SHOWN: usize = 14;

/// "3-6 2-1".
fn pits(sowings: &[Sowing]) -> String {
    sowings.first().map_or_else(String::new, |first| Line::of(first.before(), sowings.to_vec()).to_string())
}

/// Every variation after `way`, each as its label and the way to its first sowing.
fn variations(mut step: Step, mut way: Vec<Sowing>, found: &mut Vec<(String, Vec<Sowing>)>) {
    while let Some((main, next)) = step.branches().next() {
        for (sowing, branch) in step.branches().skip(1) {
            let (way, line) = ([&way[..], &[sowing]].concat(), [&[sowing], branch.main_line().sowings()].concat());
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
        self.tree.go_along(way);
        self.is_shown = false;
    }

    pub(super) fn choose_line(&mut self) -> Outcome {
        let main = self.tree.origin().main_line().sowings().to_vec();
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
        let (line, game) = (self.tree.line(), self.kept_with().map(|saved| saved.contest.game.sowings()));
        let is_kept = self.moment().is_some() || game.is_some_and(|game| game.starts_with(&line));
        if is_kept || self.tree.here().name().is_some() || !self.tree.remove() {
            self.tree.undo();
        }
        self.is_shown = false;
    }
}
