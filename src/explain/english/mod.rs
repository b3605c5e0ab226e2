//! Facts and reasons in words. A sentence is made once, here, and nothing reads or edits it afterwards.

mod account;
mod contrast;
mod fault;
mod gift;
mod glossary;
mod goal;
mod mistake;
mod question;
pub mod relay;
pub mod sowing;
mod tactics;
mod theme;
mod voice;
pub mod words;

pub use self::account::{account, ending_hint, stake};
pub use self::glossary::GLOSSARY;
pub use self::mistake::sequel;
pub use self::theme::theme;
pub use self::voice::Voice;
use super::reason::Idea;

/// What a teacher would say first, and what they would add if asked why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// `None` where there is no short reason.
    pub idea: Option<Idea>,
    /// One sentence of at most 30 words.
    pub summary: String,
    /// The line, the arithmetic and the cost. It may be empty.
    pub detail: String,
}

impl Explanation {
    pub fn new(idea: Idea, summary: String, detail: impl IntoIterator<Item = String>) -> Explanation {
        Explanation { idea: Some(idea), summary, detail: words::sentences(detail) }
    }

    /// For where nobody can ask why.
    pub fn in_full(&self) -> String {
        words::sentences([self.summary.clone(), self.detail.clone()])
    }
}
