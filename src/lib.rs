//! Standard Kalah's [`rules`] and an exact [`solver`]: the public part of the `kalah` tutor.

pub mod rules;
pub mod solver;
