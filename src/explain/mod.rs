//! Why a move is good or bad. Knows nothing of screens, lessons or puzzles.
//!
//! Each part builds on those before it. [`fact`] counts on the board, and [`perfect`] asks the solver for a line.
//! [`account`] tells a line as typed events, and a [`clause`] is one event with the ways of saying it. An [`idea`]
//! picks the events that separate the wrong pit of a [`case`] from every right one, and may ask whether they are
//! the [`cause`]. [`reason`] chooses among the ideas, and [`english`] fits clauses into a sentence. The [`checker`] holds
//! every sentence against the rules, and [`player`] models people.

pub mod account;
mod case;
mod cause;
pub mod checker;
pub mod clause;
pub mod english;
pub mod fact;
mod idea;
pub mod perfect;
pub mod player;
pub mod reason;
