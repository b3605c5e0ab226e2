//! What the `Ui` shows and asks, as HTML. All text goes through maud, which escapes it.

mod board;
mod charts;
mod dock;
mod game;
mod notes;
mod prompt;
mod shell;
mod signs;

pub use board::{board, film};
pub use game::game;
pub use notes::{note, part};
pub use prompt::{asked, working};
pub use shell::{document, refusal, shell};
pub use signs::paragraphs;
