//! The `Ui` in a browser, and its server.
//!
//! Each visitor's flow runs on a thread of its own, in `sitting`. What it shows is made into HTML in `view`, and
//! `server` carries that to the visitor's windows and their answers back. The script in `assets` only draws, animates
//! and listens: it knows no rule of the game.

pub mod client;
mod keys;
mod limits;
mod message;
mod question;
mod server;
mod sitting;
mod teacher;
#[cfg(test)]
mod tests;
mod view;

pub use keys::{Grant, Keys};
pub use server::{PublicUrl, Reach, Server};
pub use sitting::Tutor;
