//! What keys mean. Nothing here touches a terminal or a clock: events become keys, and a prompt makes keys into replies.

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
pub use keys::{Arrow, Decoder, Key};
pub use pickers::{Options, Pause, Picker, Pits, Text};
pub use pointer::Pointer;
pub use prompt::{Intent, Prompt};
pub use studying::Studying;
