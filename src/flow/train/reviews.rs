//! Going through reviews.

use jiff::civil::Date;

use super::due::{self, Due};
use super::serve::notice;
use crate::explain::english::words::count;
use crate::flow::afterwards::{self, ANALYZE};
use crate::flow::play::route;
use crate::flow::puzzle::{self, Finish};
use crate::flow::repertoire::card::{self, Answered};
use crate::flow::replay::Replay;
use crate::flow::{Session, step, unreadable};
use crate::progress::{Event, Occasion, Progress, Score};
use crate::puzzle::{Puzzle, Rated, rate, twin};
use crate::rules::RuleSet;
use crate::ui::{Command, Outcome, Reply, Stop, Tone};

const DROP: Command = Command::Other("drop", 'x', "drop this review, so that it does not come back");

/// A twin that is rated more than this above its puzzle is no review of it.
const HARDER_TWIN: u16 = 150;

/// Every missed puzzle that is due, under one rule set or under all.
pub fn puzzles(session: &mut Session, rules: Option<RuleSet>) -> Outcome {
    let mut due = due::puzzles(session.store.progress(), (session.clock)().date());
    due.retain(|due| matches!(due, Due::Puzzle(_, puzzle) if rules.is_none_or(|rules| rules == puzzle.rules())));
    backlog(session, &due)
}

pub fn everything(session: &mut Session) -> Outcome {
    backlog(session, &due::all(session.store.progress(), (session.clock)().date()))
}

/// The day's few. A script is asked nothing between them.
pub fn asked(session: &mut Session) -> Outcome {
    let due = due::asked(session.store.progress(), (session.clock)().date());
    go_through(session, &due, false).map(drop)
}

fn backlog(session: &mut Session, due: &[Due]) -> Outcome {
    let outcome = match due.len() as i64 {
        0 => "Nothing is due for review.".to_owned(),
        all => format!("You got {} of {} right.", go_through(session, due, true)?.right, count(all, "review")),
    };
    let outlook = outlook(session.store.progress(), (session.clock)().date());
    let unread = session.store.progress().due((session.clock)().date()).filter(|(id, _)| Puzzle::from_id(id).is_err());
    let words = [outcome, outlook].into_iter().chain(unreadable::note(unread.count(), "missed puzzle"));
    notice(session, "Review", &Vec::from_iter(words).join(" "))
}

fn go_through(session: &mut Session, due: &[Due], asks_a_script: bool) -> Outcome<Score> {
    let mut score = Score::default();
    for (item, number) in due.iter().zip(1..) {
        let (is_right, replay, shown) = review(session, item, &format!("review {number} of {}", due.len()))?;
        is_right.inspect(|&is_right| score.add(is_right));
        if session.ui.capabilities().has_person || (asks_a_script && is_right.is_some() && number < due.len()) {
            what_next(session, item, replay, shown.filter(|_| is_right.is_some()))?;
        }
    }
    Ok(score)
}

/// Whether it was right, unless it was skipped; its line; and the puzzle that was shown, if it is one.
fn review(session: &mut Session, due: &Due, status: &str) -> Outcome<(Option<bool>, Replay, Option<Puzzle>)> {
    match due {
        Due::Step(lesson, step) => {
            session.ui.page(&lesson.title, status)?;
            let taken = step::take(session, None, step)?;
            let is_right = (taken.finish != step::Finish::Skipped).then_some(taken.was_clean);
            if let Some(right) = is_right {
                session.record(Event::StepReview { lesson: lesson.key(), step: step.id.clone(), right })?;
            }
            Ok((is_right, taken.replay, None))
        }
        Due::Puzzle(id, missed) => {
            session.ui.working("Setting up a review", None)?;
            let rated = in_disguise(session, *missed);
            let (finish, replay) = puzzle::play(session, rated, Occasion::Review { of: id.clone() }, status)?;
            Ok(((finish != Finish::Skipped).then_some(finish == Finish::Solved), replay, Some(rated.puzzle)))
        }
        Due::Opening(entry) => {
            let (answered, detour) = card::ask(session, entry, status)?;
            detour.map_or(Ok(()), |detour| route::take(session, detour))?;
            Ok(((answered != Answered::Skipped).then_some(answered == Answered::Right), Replay::default(), None))
        }
    }
}

/// A twin has the same idea with other pits, so remembering a number does not help.
fn in_disguise(session: &mut Session, puzzle: Puzzle) -> Rated {
    // A review is not rated, so it can do without a rating.
    let missed = rate(&puzzle, session.solver).unwrap_or(Rated { puzzle, rating: 0 });
    let twin = twin(&puzzle, session.solver, &mut session.rng).and_then(|twin| rate(&twin, session.solver).ok());
    twin.filter(|twin| twin.rating <= missed.rating + HARDER_TWIN).unwrap_or(missed)
}

/// Dropping is a word and not a number, so that no pit typed too late can do it.
fn what_next(session: &mut Session, due: &Due, replay: Replay, shown: Option<Puzzle>) -> Outcome {
    let commands: Vec<Command> = [DROP].into_iter().chain(shown.map(|_| ANALYZE)).collect();
    let options = ["Go on", "Back to the menu"].map(String::from);
    let reply = match session.ui.capabilities().redraws {
        true => replay.wait(session, "go on", &commands)?.map_or(Reply::Given(0), Reply::Command),
        false => replay.ask(session, &commands, |ui, commands| ui.choose("What next?", &options, commands))?,
    };
    match reply {
        Reply::Given(0) => Ok(()),
        Reply::Given(_) => Err(Stop::Menu),
        Reply::Command(DROP) => {
            session.record(Event::Dropped { review: due.key() })?;
            session.ui.say(Tone::Plain, "This review is dropped, and will not come back.")?;
            session.ui.pause("go on")
        }
        Reply::Command(_) => shown.map_or(Ok(()), |puzzle| afterwards::analyze(session, puzzle)),
    }
}

fn outlook(progress: &Progress, today: Date) -> String {
    match (due::puzzles(progress, today).len(), progress.next_due(today).map(|day| (day - today).get_days())) {
        (0, Some(1)) => "The next review is tomorrow.".to_owned(),
        (0, Some(days)) => format!("The next review is in {days} days."),
        (0, None) => "What you miss comes back here the next day.".to_owned(),
        (left, _) => format!("Still to review, whenever you like: {}.", count(left as i64, "puzzle")),
    }
}
