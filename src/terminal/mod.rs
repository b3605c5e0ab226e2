//! The `Ui` on a real terminal and on plain lines, and the layout of everything that they show.

pub mod dialog;
mod events;
mod guard;
mod input;
mod interrupt;
mod line_reader;
mod lines;
mod look;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod screen;
pub mod text;

pub use guard::before_exit;
pub use lines::{Keyboard, Lines};
pub use look::Look;
pub use platform::{can_read_keys, charset_of, understands_escapes, watch_signals};
pub use screen::Screen;
