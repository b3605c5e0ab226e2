//! Saving the board's game, and keeping its variations as they are made.

use super::Board;
use crate::flow::saved::{self, Saved};
use crate::notation::record::{self, Notation};
use crate::rules::Position;
use crate::ui::{Outcome, Tone};
use crate::variation::{Edit, Tree};

/// The saved game that the board's lines are kept with.
pub struct Kept {
    pub saved: Saved,
    /// The way to its start in the board's tree, where other positions may have been set up too.
    way_to_start: Vec<Position>,
    /// Its lines as this window last saved or read them.
    lines: Tree,
}

impl Board<'_, '_> {
    /// The saved game among whose lines the board stands, whichever of them is the main one.
    pub(super) fn kept_with(&self) -> Option<&Saved> {
        self.kept.as_ref().filter(|kept| kept.way_to_start == self.tree.way_to_origin()).map(|kept| &kept.saved)
    }

    /// The saved game that the main line is, or carries on.
    pub(super) fn saved_here(&self) -> Option<&Saved> {
        self.kept_with().filter(|saved| self.tree.origin().main_line().since(&saved.contest.game).is_some())
    }

    /// Saves the main line as a game, and says whether there was one.
    pub(super) fn save(&mut self) -> Outcome<bool> {
        let game = self.tree.origin().main_line();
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
        self.keep_with(saved);
        self.is_shown = false;
        self.keep_lines().map(|()| true)
    }

    /// Keeps the lines with this game from here on, and takes in those that it has gained elsewhere.
    pub(super) fn keep_with(&mut self, saved: Saved) {
        let is_same = self.kept_with().is_some_and(|here| here.is_same_save(&saved));
        let known = self.kept.take().filter(|_| is_same).map(|kept| kept.lines);
        let known = known.unwrap_or_else(|| Tree::new(saved.contest.game.start()));
        let lines = saved.tree(self.session.store.progress());
        self.tree.apply(&Edit::between(&known, &lines));
        self.kept = Some(Kept { saved, way_to_start: self.tree.way_to_origin(), lines });
    }

    /// Saves what has changed since the last call.
    pub(super) fn keep_lines(&mut self) -> Outcome {
        let is_here = self.kept_with().is_some();
        let Some(kept) = self.kept.as_mut().filter(|_| is_here) else { return Ok(()) };
        let before = std::mem::replace(&mut kept.lines, self.tree.clone());
        kept.saved.keep_variations(self.session, &before, &self.tree)
    }

    pub(super) fn promote(&mut self) {
        self.tree.promote();
        self.is_shown = false;
        if self.kept_with().is_some() && self.saved_here().is_none() {
            self.note("The saved game keeps this line as a variation. To make it a game of its own, save it.");
        }
    }

    /// Shows the record on one line, unless it could not be read back.
    pub(super) fn copy_record(&mut self) -> Outcome {
        let text = record::write_tree(&self.tree).replace('\n', " ");
        match record::read_whole(&text, Notation::default()) {
            Ok(_) => self.session.ui.text_to_copy(&text),
            Err(error) => {
                let reader = self.session.ui.capabilities();
                let way_out = reader.suggest("A saved game keeps every line", "`kalah profile export` copies it");
                let words =
                    format!("There is no record, since it could not be read back: {}. {way_out}.", error.message);
                self.session.ui.say(Tone::Warning, &words)
            }
        }
    }
}
