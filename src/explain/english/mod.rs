//! Events in words. A sentence is made once, here, and nothing reads or edits it afterwards.

mod ending;
mod explanation;
mod glossary;
pub mod relay;
mod sentence;
pub mod sowing;
mod theme;
mod verdict;
mod voice;
pub mod words;

pub use self::ending::{ending_hint, stake};
pub use self::explanation::Explanation;
pub use self::glossary::GLOSSARY;
pub use self::sentence::Part;
pub use self::theme::theme;
pub use self::verdict::account;
pub use self::voice::Voice;
