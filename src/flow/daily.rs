//! The daily puzzle.

use jiff::civil::Date;

use super::Session;
use super::puzzle::{Finish, FirstTry, mention_lesson, play_with};
use super::train::tell_rating;
use crate::explain::english::words::count;
use crate::progress::Occasion;
use crate::puzzle::daily::puzzle_of;
use crate::ui::{Outcome, Tone};

pub fn run(session: &mut Session) -> Outcome {
    play(session, None)
}

/// The puzzle of a date, or of today.
pub fn play(session: &mut Session, date: Option<Date>) -> Outcome {
    let today = (session.clock)().date();
    let date = date.unwrap_or(today);
    let rated = puzzle_of(date);
    let mut first_try = FirstTry::new(rated, (date <= today).then_some(Occasion::Daily { date, opened: today }));
    let again = if session.store.progress().daily_result(date).is_some() { ", again" } else { "" };
    let before = session.store.progress().rating();
    let replay = play_with(session, &mut first_try, &format!("daily, {}{again}", date.strftime("%a %Y-%m-%d")))?;
    if first_try.finish == Finish::Skipped {
        return Ok(());
    }
    tell_rating(session, before)?;
    replay.pause(session, "see your result")?;
    session.ui.page("Daily puzzle", &date.strftime("%A %Y-%m-%d").to_string())?;
    let progress = session.store.progress();
    // The first try is the one that counts, however a second went.
    let (solved, hints) = progress
        .daily_result(date)
        .map_or((first_try.finish == Finish::Solved, first_try.hints), |first| (first.solved, first.hints));
    let streak = (date == today).then(|| progress.daily_streak(today)).filter(|&days| days > 0);
    let note = match date.cmp(&today) {
        std::cmp::Ordering::Less => "A past day's puzzle does not change your streak.",
        std::cmp::Ordering::Equal => "There is a new puzzle tomorrow.",
        std::cmp::Ordering::Greater => "This day is still to come, so nothing was recorded.",
    };
    session.ui.say(Tone::Plain, &format!("{note} Your result, to share:"))?;
    session.ui.text_to_copy(&result_to_share(date, rated.rating, solved, hints, streak.map(|days| days as i64)))?;
    if solved { Ok(()) } else { mention_lesson(session, rated) }
}

/// Says nothing of the kind or the pits.
fn result_to_share(date: Date, rating: u16, solved: bool, hints: u8, streak: Option<i64>) -> String {
    let result = match (solved, hints) {
        (true, 0) => "Solved first try, no hints".to_owned(),
        (true, _) => format!("Solved first try, {}", count(hints, "hint")),
        (false, _) => "Missed on the first try".to_owned(),
    };
    let streak = streak.map_or_else(String::new, |days| format!("\nStreak: {}", count(days, "day")));
    format!("Kalah daily {date}, rated {rating}\n{result}{streak}")
}
