//! What keys mean. Nothing here touches a terminal or a clock: events become keys, and a prompt makes keys into replies.

#[cfg(any(unix, test))]
pub mod bytes;
#[cfg(any(windows, test))]
pub mod console;
mod draft;
mod editor;
mod keys;
mod pickers;
mod pointer;
mod prompt;
mod studying;
#[cfg(test)]
mod tests;

pub use editor::Editor;
pub use keys::{Arrow, Key};
pub use pickers::{Options, Pause, Picker, Pits, Text};
pub use pointer::Pointer;
pub use prompt::{Intent, Prompt};
pub use studying::Studying;
