//! Missed puzzles, when they fall due.

use jiff::civil::Date;

use super::{notice, what_next};
use crate::explain::english::words::count;
use crate::flow::Session;
use crate::flow::puzzle::{Finish, play};
use crate::flow::replay::Replay;
use crate::progress::{Occasion, Progress, Score};
use crate::puzzle::{Puzzle, Rated, rate, twin};
use crate::rules::RuleSet;
use crate::ui::{Outcome, Tone};

/// Serves the reviews that are due, of one rule set or of all, the longest overdue first.
pub fn due(session: &mut Session, rules: Option<RuleSet>) -> Outcome {
    let today = (session.clock)().date();
    let mut due = longest_overdue_first(session);
    due.retain(|(_, puzzle)| rules.is_none_or(|rules| rules == puzzle.rules()));
    if due.is_empty() {
        let outlook = outlook(session.store.progress(), today);
        return notice(session, "Review", &format!("Nothing is due for review. {outlook}"));
    }
    let (mut solved, mut last) = (0, Replay::default());
    for ((id, missed), number) in due.iter().zip(1..) {
        let (finish, replay) = review(session, id, missed, &format!("review {number} of {}", due.len()))?;
        solved += u32::from(finish == Finish::Solved);
        if finish != Finish::Skipped && number < due.len() {
            what_next(session, *missed, finish, replay, &[])?;
        } else {
            last = replay;
        }
    }
    let outlook = outlook(session.store.progress(), (session.clock)().date());
    session.ui.say(Tone::Plain, &format!("You solved {solved} of {}. {outlook}", count(due.len() as i64, "review")))?;
    last.pause(session, "finish")
}

/// The first few of those, with nothing asked between them.
pub fn review_some(session: &mut Session, most: usize) -> Outcome<Score> {
    let mut score = Score::default();
    for (id, missed) in longest_overdue_first(session).iter().take(most) {
        let (finish, replay) = review(session, id, missed, "today's practice, a review")?;
        if finish != Finish::Skipped {
            score.add(finish == Finish::Solved);
            replay.pause(session, "go on")?;
        }
    }
    Ok(score)
}

fn longest_overdue_first(session: &Session) -> Vec<(String, Puzzle)> {
    let mut due: Vec<_> = readable_due(session.store.progress(), (session.clock)().date()).collect();
    due.sort_by_key(|&(day, id, _)| (day, id));
    due.into_iter().map(|(_, id, puzzle)| (id.to_owned(), puzzle)).collect()
}

fn review(session: &mut Session, id: &str, missed: &Puzzle, status: &str) -> Outcome<(Finish, Replay)> {
    session.ui.working("Setting up a review", None)?;
    // A twin has the same idea with other pits, so remembering a number does not help.
    let puzzle = twin(missed, session.solver, &mut session.rng).unwrap_or(*missed);
    // A review is not rated, so it can do without a rating.
    let rated = rate(&puzzle, session.solver).unwrap_or(Rated { puzzle, rating: 0 });
    play(session, rated, Occasion::Review { of: id.to_owned() }, status)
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
