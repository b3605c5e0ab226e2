//! What a page holds, apart from any size it is shown at.

use super::scene::Scene;
use super::{BoardView, GameView, Part, Sower, Tone};
use crate::rules::Sowing;

/// One piece of feedback.
#[derive(Clone, Debug)]
pub enum Entry {
    Note(Tone, String),
    Part(Part),
    ToCopy(String),
    /// A term and its meaning.
    Term(&'static str, &'static str),
    /// One side's sowings in a row. These give way when room is short.
    Sown(BoardView, Sower, Vec<Sowing>),
    /// The sweep and the final score.
    Ending(String),
}

#[derive(Clone, Debug, Default)]
pub struct Page {
    pub title: String,
    pub status: String,
    pub text: String,
    pub scene: Option<Scene>,
    pub game: Option<GameView>,
    pub feedback: Vec<Entry>,
}

impl Page {
    /// Announces a sowing, on the line of the one before if it goes on with that chain.
    pub fn announce(&mut self, view: &BoardView, sowing: &Sowing, sower: Sower) {
        let leads_here = |last: &Sowing| last.is_extra_move() && last.after() == sowing.before();
        match self.feedback.last_mut() {
            Some(Entry::Sown(_, by, chain)) if *by == sower && chain.last().is_some_and(leads_here) => {
                chain.push(*sowing)
            }
            _ => self.feedback.push(Entry::Sown(view.clone(), sower, vec![*sowing])),
        }
        self.feedback.extend(view.conclude(sowing).map(Entry::Ending));
    }

    pub fn announcements(&self) -> usize {
        self.feedback.iter().filter(|entry| matches!(entry, Entry::Sown(..))).count()
    }

    /// Whether there is feedback that the board does not show as well.
    pub fn has_words(&self) -> bool {
        self.announcements() < self.feedback.len()
    }
}
