//! The real binary on pipes, and in a pseudo-terminal behind a terminal emulator.

#[cfg(unix)]
mod analysis;
#[path = "../common/mod.rs"]
mod common;
#[cfg(unix)]
mod dialogs;
#[cfg(unix)]
mod endings;
#[cfg(unix)]
mod keys;
#[cfg(unix)]
mod mouse;
#[cfg(unix)]
mod picture;
mod pipes;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod screens;

/// One step for each kind of prompt, so that rewording the course changes no test here.
const LESSON: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/terminal/lesson.toml");
/// A step with a free choice, the only kind that has a preview.
#[cfg(unix)]
const PREVIEW: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/terminal/preview.toml");
