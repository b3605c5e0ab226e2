//! One sentence now, and the rest for those who ask why.

use super::sentence::{Part, Sentence};
use super::voice::Voice;
use super::words::sentences;
use crate::explain::clause::Clause;
use crate::explain::reason::Idea;
use crate::rules::Place;

/// What a teacher would say first, and what they would add if asked why.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explanation {
    /// `None` where there is no short reason.
    pub idea: Option<Idea>,
    /// One sentence, of at most 25 words and four numbers.
    pub summary: String,
    /// The line, the arithmetic and the cost. It may be empty.
    pub detail: String,
    /// The places that the summary speaks of, to mark on the board.
    pub marks: Vec<Place>,
    /// The events that the summary is made from, and then those of the detail.
    pub grounds: Vec<Part>,
}

impl Explanation {
    pub fn of(idea: Option<Idea>, clauses: &[Clause], voice: Voice) -> Explanation {
        let sentence = Sentence::of(clauses, voice);
        Explanation {
            idea,
            marks: sentence.marks(),
            summary: sentence.text,
            detail: String::new(),
            grounds: sentence.parts,
        }
    }

    /// Words that name no idea and point at nothing.
    pub fn plain(summary: impl Into<String>) -> Explanation {
        Explanation { summary: summary.into(), ..Explanation::default() }
    }

    /// The same with more sentences of detail.
    #[must_use]
    pub fn adding(self, detail: impl IntoIterator<Item = String>) -> Explanation {
        Explanation { detail: sentences([self.detail].into_iter().chain(detail)), ..self }
    }

    /// The same for sentences that are still clauses.
    #[must_use]
    pub fn adding_clauses(mut self, detail: impl IntoIterator<Item = Vec<Clause>>, voice: Voice) -> Explanation {
        for Sentence { text, parts } in detail.into_iter().map(|clauses| Sentence::in_full(&clauses, voice)) {
            self.grounds.extend(parts);
            self = self.adding([text]);
        }
        self
    }

    /// The same with another paragraph of detail.
    #[must_use]
    pub fn adding_paragraph(self, paragraph: &str) -> Explanation {
        Explanation { detail: format!("{}\n{paragraph}", self.detail).trim().to_owned(), ..self }
    }

    /// For where nobody can ask why.
    pub fn in_full(&self) -> String {
        sentences([self.summary.clone(), self.detail.clone()])
    }
}
