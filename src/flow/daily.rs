//! The daily puzzle.

use jiff::civil::Date;

use super::lesson::{chapters, take_once};
use super::puzzle::{Finish, FirstTry, play_with};
use super::train::{self, is_taught, tell_rating};
use super::{Session, asking};
use crate::explain::english::words::count;
use crate::explain::reason::Idea;
use crate::lesson::{self, Lesson};
use crate::progress::{Event, Occasion, Progress};
use crate::puzzle::Rated;
use crate::puzzle::daily::puzzle_of;
use crate::rules::RuleSet;
use crate::ui::{Outcome, Tone};

/// A puzzle this far above a learner is solved less than one time in six.
const FAR_ABOVE: i32 = 300;

/// Whether the learner has met a puzzle's theme, and it is within their reach.
pub fn suits(progress: &Progress, rated: Rated) -> bool {
    is_taught(progress, rated.puzzle.kind) && i32::from(rated.rating) <= progress.rating().points() + FAR_ABOVE
}

/// The lesson to take first: the rules come before any theme, and no ending's lesson gives its plan away.
fn lesson_for(progress: &Progress, rated: Rated) -> Option<&'static Lesson> {
    let kind = rated.puzzle.kind;
    let theme = lesson::find(if kind.is_ending() { Idea::Gift.lesson() } else { kind.lesson(RuleSet::Standard) });
    chapters().take(1).flatten().chain(theme).find(|lesson| !progress.knows_lesson(&lesson.id))
}

/// Today's puzzle or, if it does not suit the learner, a choice of something that does.
pub fn run(session: &mut Session) -> Outcome {
    enum Choice {
        Lesson(&'static Lesson),
        WarmUp,
        Anyway,
    }
    let (progress, today) = (session.store.progress(), (session.clock)().date());
    let rated = puzzle_of(today);
    if suits(progress, rated) || progress.daily_result(today).is_some() {
        return play(session, None);
    }
    let lesson = lesson_for(progress, rated);
    let mut offers = Vec::from_iter(lesson.map(|it| (format!("Take a lesson: {}", it.title), Choice::Lesson(it))));
    offers.extend(
        progress
            .knows_lesson(&lesson::course(RuleSet::Standard)[0].id)
            .then(|| ("Warm up at your level".into(), Choice::WarmUp)),
    );
    offers.push(("Try it anyway: a miss is not rated".into(), Choice::Anyway));
    let why = if is_taught(progress, rated.puzzle.kind) {
        "is well above your level so far"
    } else {
        "uses an idea that you have not met yet"
    };
    session.ui.page("Daily puzzle", &today.strftime("%A %Y-%m-%d").to_string())?;
    session.ui.text(&format!("Today's puzzle {why}. Each of these keeps your streak."))?;
    match asking::pick(session.ui, "What would you like to do?", offers)? {
        Choice::Lesson(lesson) => {
            session.record(Event::TurnedUp { date: today })?;
            take_once(session, lesson)?;
            session.ui.pause("go on")
        }
        Choice::WarmUp => warm_up(session).map(drop),
        Choice::Anyway => play(session, None),
    }
}

/// Stands in for today's puzzle. Gives whether it was solved.
pub fn warm_up(session: &mut Session) -> Outcome<Finish> {
    let today = (session.clock)().date();
    let (finish, replay) = train::warm_up(session)?;
    if finish != Finish::Skipped {
        session.record(Event::TurnedUp { date: today })?;
        let streak = session.store.progress().daily_streak(today);
        session.ui.say(Tone::Plain, &format!("That keeps your streak: {}.", count(streak, "day")))?;
        replay.pause(session, "go on")?;
    }
    Ok(finish)
}

/// The puzzle of a date, or of today.
pub fn play(session: &mut Session, date: Option<Date>) -> Outcome {
    let today = (session.clock)().date();
    let date = date.unwrap_or(today);
    let rated = puzzle_of(date);
    let is_fair = suits(session.store.progress(), rated);
    let occasion =
        if is_fair { Occasion::Daily { date, opened: today } } else { Occasion::HardDaily { date, opened: today } };
    let mut first_try = FirstTry::new(rated, (date <= today).then_some(occasion));
    let again = if session.store.progress().daily_result(date).is_some() { ", again" } else { "" };
    let before = session.store.progress().rating();
    let replay = play_with(session, &mut first_try, &format!("daily, {}{again}", date.strftime("%a %Y-%m-%d")))?;
    if first_try.finish() == Finish::Skipped {
        return Ok(());
    }
    tell_rating(session, RuleSet::Standard, before)?;
    if !is_fair && first_try.finish() == Finish::Missed {
        session.ui.say(Tone::Plain, "That one was beyond what you have learned so far, so it is not rated.")?;
    }
    replay.pause(session, "see your result")?;
    session.ui.page("Daily puzzle", &date.strftime("%A %Y-%m-%d").to_string())?;
    let progress = session.store.progress();
    // The first try is the one that counts, however a second went.
    let (solved, hints) = progress
        .daily_result(date)
        .map_or((first_try.finish() == Finish::Solved, first_try.hints), |first| (first.solved, first.hints));
    let streak = (date == today).then(|| progress.daily_streak(today)).filter(|&days| days > 0);
    let note = match date.cmp(&today) {
        std::cmp::Ordering::Less => "A past day's puzzle does not change your streak.",
        std::cmp::Ordering::Equal => "There is a new puzzle tomorrow.",
        std::cmp::Ordering::Greater => "This day is still to come, so nothing was recorded.",
    };
    session.ui.say(Tone::Plain, &format!("{note} Your result, to share:"))?;
    session.ui.text_to_copy(&result_to_share(date, rated.rating, solved, hints, streak.map(|days| days as i64)))?;
    let lesson = lesson::find(rated.puzzle.kind.lesson(RuleSet::Standard))
        .filter(|it| !session.store.progress().knows_lesson(&it.id));
    let Some(lesson) = lesson.filter(|_| !solved) else { return Ok(()) };
    session.ui.say(Tone::Hint, &format!("The lesson \"{}\" teaches this idea.", lesson.title))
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
