//! Games as text: records as people write them, and the one line that the program writes.

mod brackets;
mod ending;
mod error;
mod game;
mod given;
mod heading;
pub mod line;
mod numbering;
mod otherwise;
mod pairs;
mod remarks;
mod replay;
mod score;
mod several;
#[cfg(test)]
mod tests;
mod tokens;
#[cfg(test)]
mod tree_tests;
mod write;

pub use self::error::RecordError;
pub use self::game::Record;
pub use self::given::Notation;
pub use self::numbering::Numbering;
pub use self::otherwise::{Otherwise, otherwise, whole_under_other_rules};
pub use self::remarks::normalised;
pub use self::several::{Listed, read, read_all, read_whole};
pub use self::write::write_tree;
