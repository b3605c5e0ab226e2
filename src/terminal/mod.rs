//! The `Ui` on a real terminal and on plain lines.

mod lines;
mod look;

pub use lines::Lines;
pub use look::Look;
