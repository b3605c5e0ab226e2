//! Going through a sitting again, after a restart, without counting anything twice.
//!
//! The store starts from the log as it was when the sitting began. Each event that the flow then records is looked for
//! among the records that came later, and taken from there instead of being written.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use jiff::civil::DateTime;

use super::event::Event;

/// An event of the log, with the learner's wall clock at the time.
pub(super) type Logged = (DateTime, Event);

/// Shared between a store and whoever feeds the old answers to the flow.
#[derive(Clone, Debug, Default)]
pub struct Rerun(Arc<Mutex<State>>);

#[derive(Debug, Default)]
struct State {
    /// The part of the log that the flow has not yet come to.
    ahead: VecDeque<Logged>,
    is_past_last_answer: bool,
    has_strayed: bool,
}

impl Rerun {
    pub(super) fn through(ahead: VecDeque<Logged>) -> Rerun {
        Rerun(Arc::new(Mutex::new(State { ahead, ..State::default() })))
    }

    /// Says that the last of the old answers has been given. What it leads to may never have been saved.
    pub fn pass_last_answer(&self) {
        self.state().is_past_last_answer = true;
    }

    /// Whether the flow has recorded something that it did not the first time. Nothing more is saved then.
    pub fn has_strayed(&self) -> bool {
        self.state().has_strayed
    }

    /// Whether the store has the whole log again, and saves as any other does.
    pub fn is_over(&self) -> bool {
        let state = self.state();
        state.is_past_last_answer && state.ahead.is_empty() && !state.has_strayed
    }

    /// What to add up in place of an event: the log as far as its record, for another window may have written between.
    pub(super) fn catch_up_to(&self, logged: Logged) -> Vec<Logged> {
        let mut state = self.state();
        match state.ahead.iter().position(|(_, event)| event.fields() == logged.1.fields()) {
            Some(at) => state.ahead.drain(..=at).collect(),
            None => {
                state.has_strayed = true;
                vec![logged]
            }
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
