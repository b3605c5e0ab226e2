//! How much the server gives. Each limit is above what a class needs, and the manual lists them.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Learners at once.
    pub visitors: usize,
    /// Open pages of one learner.
    pub windows: usize,
    /// Names that may be taken through the learners' link.
    pub names: usize,
    pub connections: usize,
    pub message_bytes: usize,
    /// From one page. Up to four seconds' worth may come together.
    pub messages_a_second: u32,
    /// A page speaks every ten seconds, or once a minute when the browser holds it back. One silent for this long is gone.
    pub silence: Duration,
    /// After this long with no answer a sitting is put away, to be taken up again from its journal.
    pub idle: Duration,
    /// The boards that may be searched for one answer.
    pub nodes: u64,
}

impl Limits {
    pub const USUAL: Limits = Limits {
        visitors: 200,
        windows: 8,
        names: 1000,
        connections: 2000,
        message_bytes: 64_000,
        messages_a_second: 50,
        silence: Duration::from_secs(90),
        idle: Duration::from_secs(30 * 60),
        nodes: 1_000_000_000,
    };
}
