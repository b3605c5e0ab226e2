//! Today's practice: about five minutes of what is due, the daily puzzle and the weakest idea, then a summary.

use jiff::civil::Date;

use super::puzzle::Finish;
use super::step::{self, Taken};
use super::{Session, daily, train};
use crate::explain::english::words::count;
use crate::lesson::{self, Lesson, Step};
use crate::progress::{Event, Progress, Score};
use crate::puzzle::daily::puzzle_of;
use crate::ui::{Outcome, Tone};

const TITLE: &str = "Today's practice";
/// At most of a minute each.
const ITEMS: usize = 6;
/// Of each sort, so that a backlog does not crowd out the rest.
const MOST_REVIEWS: usize = 2;

/// The missed steps of the course that are due, the longest overdue first.
pub fn steps_due(progress: &Progress, today: Date) -> Vec<(&'static Lesson, &'static Step)> {
    let mut due: Vec<_> = progress.steps_due(today).collect();
    due.sort();
    let find = |(_, (lesson, step))| {
        let lesson = lesson::find(lesson)?;
        Some((lesson, lesson.steps.iter().find(|it| it.id == step)?))
    };
    due.into_iter().filter_map(find).collect()
}

pub fn run(session: &mut Session) -> Outcome {
    let today = (session.clock)().date();
    let mut summary: Vec<(String, Score)> = Vec::new();
    summary.push(("Lesson steps, again".into(), review_steps(session, today)?));
    summary.push(("Missed puzzles, again".into(), train::review_some(session, MOST_REVIEWS)?));
    if !session.store.progress().turned_up_on(today) {
        summary.push(daily_or_warm_up(session, today)?);
    }
    let left = ITEMS.saturating_sub(summary.iter().map(|(_, score)| score.tried as usize).sum());
    summary.push(train::practise_weakest(session, left)?);

    session.ui.page(TITLE, "done")?;
    let rows = summary.iter().filter(|(_, score)| score.tried > 0);
    let rows: Vec<String> =
        rows.map(|(name, Score { right, tried })| format!("{name}: {right} of {tried} right.")).collect();
    session.ui.text(&rows.join("\n"))?;
    let progress = session.store.progress();
    let tomorrow = today.tomorrow().unwrap_or(today);
    let due = [steps_due(progress, tomorrow).len(), train::due_count(progress, tomorrow)];
    let due: usize = due.iter().map(|&due| due.min(MOST_REVIEWS)).sum();
    let outlook = if due == 0 { String::new() } else { format!(" and {}", count(due as i64, "review")) };
    let streak = count(progress.daily_streak(today), "day");
    session.ui.say(
        Tone::Plain,
        &format!("That is today's practice. Your streak: {streak}. Tomorrow brings a new puzzle{outlook}."),
    )?;
    session.ui.pause("finish")
}

fn review_steps(session: &mut Session, today: Date) -> Outcome<Score> {
    let mut score = Score::default();
    for (lesson, step) in steps_due(session.store.progress(), today).into_iter().take(MOST_REVIEWS) {
        session.ui.page(TITLE, &format!("again, from {}", lesson.title))?;
        let Taken { finish, was_clean, replay } = step::take(session, None, step)?;
        if finish != step::Finish::Skipped {
            session.record(Event::StepReview { lesson: lesson.key(), step: step.id.clone(), right: was_clean })?;
            score.add(was_clean);
            replay.pause(session, "go on")?;
        }
    }
    Ok(score)
}

fn daily_or_warm_up(session: &mut Session, today: Date) -> Outcome<(String, Score)> {
    let mut score = Score::default();
    if !daily::suits(session.store.progress(), puzzle_of(today)) {
        let finish = daily::warm_up(session)?;
        (finish != Finish::Skipped).then(|| score.add(finish == Finish::Solved));
        return Ok(("Warm-up".into(), score));
    }
    daily::play(session, None)?;
    session.store.progress().daily_result(today).inspect(|result| score.add(result.solved));
    Ok(("The daily puzzle".into(), score))
}
