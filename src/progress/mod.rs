//! What the learner has done, and its storage. Knows lessons and puzzles only by their ids.
//!
//! Only [`Event`]s are stored. Ratings, streaks and the review schedule are worked out from them at each start, so
//! logs from several windows or machines can be merged line by line.

mod class;
mod classmates;
mod dailies;
mod disk;
mod event;
mod fields;
mod games;
mod journal;
mod lesson_status;
mod log;
mod log_file;
mod mastery;
mod openings;
mod outside;
mod play_rating;
mod profile;
mod rating;
mod record;
mod rerun;
mod room;
mod schedule;
mod score;
mod shared;
mod skill;
mod store;
mod stray;
mod strength;
mod tally;
mod tournaments;
mod transfer;
mod tries;
mod unsaved;
mod variations;

pub use class::{Assignment, Class, SetPuzzle, Work};
pub use dailies::{DailyResult, Tier};
pub use disk::write_whole;
pub use event::{Attempt, Event, Losses, Occasion, Slip, WrongStep};
pub use lesson_status::{LessonStatus, Stage};
pub use mastery::LessonResult;
pub use outside::Contents;
pub use profile::Profile;
pub use rating::Rating;
pub use record::Id as Mark;
pub use rerun::Rerun;
pub use room::{Room, RoomCode, RoomGame};
pub use score::Score;
pub use shared::Shared;
pub use skill::Skill;
pub use store::Store;
pub use stray::Stray;
pub use tally::Progress;
pub use transfer::{Imported, is_export, read_export};
pub use tries::{Miss, PuzzleResult};
pub use unsaved::save_unsaved;

#[cfg(test)]
mod tests;
