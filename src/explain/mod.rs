//! Why a move is good or bad. Knows nothing of screens, lessons or puzzles.
//!
//! Each part builds on those before it: [`fact`] counts on the board, [`perfect`] asks the solver, [`reason`] picks
//! what separates a wrong pit from the right ones, and [`english`] puts that into words. [`player`] models people.

pub mod english;
pub mod fact;
pub mod perfect;
pub mod player;
pub mod reason;
