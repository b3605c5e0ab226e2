//! Reading the files that people write: size limits, TOML, and faults that point at their file and line.

mod diagnostic;
mod source;
mod text;
pub mod words;

pub use diagnostic::{Diagnostic, Diagnostics};
pub use source::{Source, read_indented_line, read_line};
pub use text::{printable, suggestion};
