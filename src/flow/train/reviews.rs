//! Missed puzzles, when they fall due.

use jiff::civil::Date;

use super::{notice, what_next};
use crate::explain::english::words::count;
use crate::flow::Session;
use crate::flow::puzzle::{Finish, play};
use crate::flow::replay::Replay;
use crate::progress::{Occasion, Progress};
use crate::puzzle::{Puzzle, Rated, rate, twin};
use crate::ui::{Outcome, Tone};

/// Serves the reviews that are due, the longest overdue first.
pub fn due(session: &mut Session) -> Outcome {
    let today = (session.clock)().date();
    let mut due: Vec<_> = readable_due(session.store.progress(), today).collect();
    due.sort_by_key(|&(day, id, _)| (day, id));
    let due: Vec<(String, Puzzle)> = due.into_iter().map(|(_, id, puzzle)| (id.to_owned(), puzzle)).collect();
    if due.is_empty() {
        let outlook = outlook(session.store.progress(), today);
        return notice(session, "Review", &format!("Nothing is due for review. {outlook}"));
    }
    let (mut solved, mut last) = (0, Replay::default());
    for ((id, missed), number) in due.iter().zip(1..) {
        session.ui.working("Setting up a review", None)?;
        // A twin has the same idea with other pits, so remembering a number does not help.
        let puzzle = twin(missed, session.solver, &mut session.rng).unwrap_or(*missed);
        // A review is not rated, so it can do without a rating.
        let rated = rate(&puzzle, session.solver).unwrap_or(Rated { puzzle, rating: 0 });
        let status = format!("review {number} of {}", due.len());
        let (finish, replay) = play(session, rated, Occasion::Review { of: id.clone() }, &status)?;
        solved += u32::from(finish == Finish::Solved);
        if finish != Finish::Skipped && number < due.len() {
            what_next(session, puzzle.kind, finish, replay, &[])?;
        } else {
            last = replay;
        }
    }
    let outlook = outlook(session.store.progress(), (session.clock)().date());
    session.ui.say(Tone::Plain, &format!("You solved {solved} of {}. {outlook}", count(due.len() as i64, "review")))?;
    last.pause(session, "finish")
}

pub fn due_count(progress: &Progress, today: Date) -> usize {
    readable_due(progress, today).count()
}

/// "3", or "99+" for a backlog that would be slow to count and no help to know. `None` if nothing is due.
pub fn due_in_brief(progress: &Progress, today: Date) -> Option<String> {
    match readable_due(progress, today).take(100).count() {
        0 => None,
        100 => Some("99+".to_owned()),
        due => Some(due.to_string()),
    }
}

/// "tomorrow", "in 3 days".
pub fn when(day: Date, today: Date) -> String {
    match (day - today).get_days() {
        1 => "tomorrow".to_owned(),
        days => format!("in {days} days"),
    }
}

/// A log from a later version may name kinds of puzzle that this one cannot open.
fn readable_due(progress: &Progress, today: Date) -> impl Iterator<Item = (Date, &str, Puzzle)> {
    progress.due(today).filter_map(|(day, id)| Some((day, id, Puzzle::from_id(id).ok()?)))
}

fn outlook(progress: &Progress, today: Date) -> String {
    match (due_count(progress, today), progress.next_due(today)) {
        (0, Some(day)) => format!("The next review is {}.", when(day, today)),
        (0, None) => "A puzzle that you miss comes back here the next day.".to_owned(),
        (left, _) => format!("Still due: {left}."),
    }
}
