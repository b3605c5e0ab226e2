//! The `Ui` on a real terminal and on plain lines.

pub mod dialog;
mod events;
mod guard;
mod input;
mod line_reader;
mod lines;
mod look;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod screen;

pub use lines::Lines;
pub use look::Look;
pub use platform::{understands_escapes, watch_signals};
pub use screen::Screen;
