//! The day's sitting, which the menu calls Continue: a few reviews, a lesson, the day's puzzle, and a game or a drill.

pub mod plan;
#[cfg(test)]
mod tests;

use jiff::civil::Date;

use self::plan::{DRILL_LENGTH, Plan, Task};
use super::asking::pick;
use super::lesson::take_once;
use super::play::{self, Setup};
use super::train::{self, Wish};
use super::{Session, assigned, daily, gains, rule_set};
use crate::explain::english::words::{capitalised, count};
use crate::game::Opponent;
use crate::progress::Event;
use crate::rules::RuleSet;
use crate::ui::figure::{Role, Table};
use crate::ui::{Command, Outcome, Tone};

pub fn run(session: &mut Session) -> Outcome {
    let mut passed_over: Vec<Task> = Vec::new();
    loop {
        let today = (session.clock)().date();
        let set = assigned::left(session.store, (session.clock)().datetime());
        let plan = Plan::of(session.store.progress(), today).with_assignments(set.len());
        let is_open = |task: &Task| !passed_over.iter().any(|&passed| passed.is_like(*task));
        let open: Vec<Task> = plan.left().filter(is_open).collect();
        show(session, &plan, &open, today)?;
        let task = match open.first() {
            Some(&next) if session.ui.wait("start", &[Command::Skip])?.is_some() => {
                passed_over.push(next);
                continue;
            }
            Some(&next) => next,
            None => match conclude(session, &plan, today)? {
                Some(more) => more,
                None => return Ok(()),
            },
        };
        take(session, task, today)?;
        // If it is not done now, it was skipped.
        passed_over.push(task);
    }
}

fn take(session: &mut Session, task: Task, today: Date) -> Outcome {
    let progress = session.store.progress();
    let (rules, tier) = (rule_set::chosen(progress), daily::tier_for(progress, today));
    let has_last_page = match task {
        Task::Assignments(_) => assigned::run(session).map(|()| false),
        Task::Reviews(_) => train::reviews::asked(session).map(|()| false),
        Task::Lesson(lesson) => take_once(session, lesson).map(|_| true),
        Task::Daily => daily::play(session, today, tier),
        Task::FirstGame => play::first_game(session).map(|()| false),
        Task::UnfinishedGame(_) => play::resume_against_a_robot(session).map(|()| false),
        Task::Game(robot) => {
            let setup = Setup { opponent: Some(Opponent::Robot(robot)), ..Setup::default() };
            session.under(rules, |session| play::start(session, setup)).map(|()| false)
        }
        Task::Drill => {
            let left = DRILL_LENGTH.saturating_sub(progress.work(today..=today).practice.tried);
            session.under(RuleSet::Standard, |session| train::short_drill(session, left)).map(|()| false)
        }
    }?;
    let progress = session.store.progress();
    if !progress.turned_up_on(today) && Plan::of(progress, today).0.iter().any(|part| part.is_done) {
        session.record(Event::TurnedUp { date: today })?;
    }
    if has_last_page { session.ui.pause("go on") } else { Ok(()) }
}

/// The parts, with those that are done ticked off. `open` are those still to be offered.
fn show(session: &mut Session, plan: &Plan, open: &[Task], today: Date) -> Outcome {
    let minutes: usize = open.iter().map(|task| task.minutes()).sum();
    let left =
        if open.is_empty() { String::new() } else { format!(", about {} to go", count(minutes as i64, "minute")) };
    session.ui.page("Today", &format!("{}{left}", today.strftime("%A")))?;
    let place = |task: Task| open.iter().position(|&open| open.is_like(task));
    let row = |part: &plan::Part| {
        let state = match place(part.task) {
            _ if part.is_done => "done",
            Some(0) => "next",
            Some(_) => "then",
            None => "skipped",
        };
        vec![format!("{state}:"), capitalised(&part.task.words())]
    };
    let mut table = Table::new([("", Role::Rank), ("", Role::Name)], plan.0.iter().map(row));
    table.own_row = plan.0.iter().position(|part| !part.is_done && place(part.task) == Some(0));
    let sentences: Vec<String> = table.rows.iter().map(|row| format!("{}.", capitalised(&row.join(" ")))).collect();
    session.ui.show(table.with_words(sentences))
}

/// Says what got better and what tomorrow holds. Gives any more that the learner wants to do now.
fn conclude(session: &mut Session, plan: &Plan, today: Date) -> Outcome<Option<Task>> {
    enum More {
        Task(Task),
        Puzzles,
        None,
    }
    let progress = session.store.progress();
    let (gains, streak) = (gains::since(progress, today), progress.daily_streak(today));
    let is_complete = plan.left().next().is_none();
    let streak = if streak > 0 { format!(" Your streak is {}.", count(streak, "day")) } else { String::new() };
    session.ui.text(&format!("{}{streak}", if is_complete { "That is today done!" } else { "The rest can wait." }))?;
    if !gains.is_empty() {
        session.ui.say(Tone::Right, &gains.join(" "))?;
    }
    let tomorrow = Plan::of(progress, today.tomorrow().unwrap_or(today));
    session.ui.say(Tone::Plain, &format!("Tomorrow: {}.", tomorrow.words()))?;
    if !session.ui.capabilities().has_person {
        return Ok(None);
    }
    let more = match plan::upcoming(progress).next().map(Task::Lesson) {
        Some(lesson) => (format!("Keep going, with {}", lesson.words()), More::Task(lesson)),
        None => ("Keep going, with puzzles at your level".to_owned(), More::Puzzles),
    };
    match pick(session.ui, "What next?", vec![more, ("Stop for today".to_owned(), More::None)])? {
        More::Task(task) => Ok(Some(task)),
        More::Puzzles => train::practise(session, Wish::default()).map(|()| None),
        More::None => Ok(None),
    }
}
