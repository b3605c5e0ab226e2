//! The one thing most worth doing now.

use jiff::civil::Date;

use crate::explain::english::words::count;
use crate::flow::status::status;
use crate::flow::{Session, daily, learn, openings, play, repertoire, rule_set, today, train};
use crate::lesson::{Lesson, course};
use crate::progress::Progress;
use crate::puzzle::Kind;
use crate::puzzle::daily::puzzle_of;
use crate::rules::RuleSet;
use crate::ui::Outcome;

pub enum Next {
    Game,
    FirstGame,
    Practice,
    Lesson(&'static Lesson),
    /// How many are due, in brief.
    Reviews(String),
    /// How many missed opening positions are due.
    Openings(usize),
    Daily {
        streak: u32,
    },
    Puzzles(Option<Kind>),
}

impl Next {
    /// What was left half done; then what will not wait; then something new, the rules first. Never a theme
    /// that the learner has not met.
    pub fn of(progress: &Progress, today: Date) -> Next {
        let lesson = learn::next_lesson(progress);
        let due = train::due_in_brief(progress, today);
        let openings_due = repertoire::standing::due(progress, today).len();
        let streak = progress.daily_streak(today);
        let teaches_rules = |lesson: &Lesson| lesson.chapter == course(RuleSet::Standard)[0].chapter;
        let daily_waits = progress.daily_result(today).is_none() && daily::suits(progress, puzzle_of(today));
        let is_streak_at_stake = streak > 1 && !progress.turned_up_on(today);
        match (lesson, due) {
            _ if progress.stopped_in_a_game() && play::unfinished(progress) => Next::Game,
            (Some(lesson), _) if status(progress, lesson).steps_done > 0 => Next::Lesson(lesson),
            _ if is_streak_at_stake && daily_waits => Next::Daily { streak },
            _ if is_streak_at_stake => Next::Practice,
            (_, Some(due)) => Next::Reviews(due),
            _ if openings_due > 0 => Next::Openings(openings_due),
            _ if let Some(lesson) = rule_set::lesson_waiting(progress) => Next::Lesson(lesson),
            (Some(lesson), _) if teaches_rules(lesson) => Next::Lesson(lesson),
            _ if learn::is_time_for_a_first_game(progress) => Next::FirstGame,
            _ if !progress.turned_up_on(today) && !today::steps_due(progress, today).is_empty() => Next::Practice,
            _ if daily_waits => Next::Daily { streak },
            (Some(lesson), _) => Next::Lesson(lesson),
            (None, _) => Next::Puzzles(train::weakest_kind(progress, rule_set::chosen(progress))),
        }
    }

    pub fn label(&self, progress: &Progress) -> String {
        match self {
            Next::Game => "Continue your game".to_owned(),
            Next::FirstGame => "Play your first game, with a guide".to_owned(),
            Next::Practice => "Start today's practice".to_owned(),
            Next::Lesson(lesson) => match status(progress, lesson).steps_done {
                0 if progress.last_lesson().is_none() => format!("Start the first lesson: {}", lesson.title),
                0 => format!("Next lesson: {}", lesson.title),
                _ => {
                    let waiting = lesson.steps.iter().position(|step| !progress.is_step_done(&lesson.id, &step.id));
                    let steps = lesson.steps.len();
                    format!("Continue: {}, step {} of {steps}", lesson.title, waiting.map_or(steps, |index| index + 1))
                }
            },
            Next::Reviews(due) => format!("Review {due} missed puzzle{}", if due == "1" { "" } else { "s" }),
            Next::Openings(due) => format!("Review {}", count(*due as i64, "missed opening position")),
            Next::Daily { streak: 0 } => "Solve today's puzzle".to_owned(),
            Next::Daily { streak } => format!("Solve today's puzzle: day {} of your streak", streak + 1),
            Next::Puzzles(Some(kind)) => format!("Practise {} puzzles, your weakest kind", kind.name()),
            Next::Puzzles(None) => "Solve puzzles at your level".to_owned(),
        }
    }

    /// The command that does the same.
    pub fn command(&self) -> String {
        match self {
            Next::Game => "kalah play --resume".to_owned(),
            Next::FirstGame => "kalah play --guided".to_owned(),
            Next::Practice => "kalah today".to_owned(),
            Next::Lesson(lesson) if lesson.rules != RuleSet::Standard => format!("kalah learn {}", lesson.id),
            Next::Lesson(_) => "kalah learn".to_owned(),
            Next::Reviews(_) => "kalah puzzle --due".to_owned(),
            Next::Openings(_) => "kalah openings".to_owned(),
            Next::Daily { .. } => "kalah daily".to_owned(),
            Next::Puzzles(Some(kind)) => format!("kalah puzzle --kind {}", kind.name()),
            Next::Puzzles(None) => "kalah puzzle".to_owned(),
        }
    }

    pub fn run(&self, session: &mut Session) -> Outcome {
        match self {
            Next::Game => play::resume(session),
            Next::FirstGame => play::first_game(session),
            Next::Practice => today::run(session),
            Next::Lesson(lesson) => learn::take(session, lesson),
            Next::Reviews(_) => train::due(session, None),
            Next::Openings(_) => openings::review_due(session),
            Next::Daily { .. } => daily::run(session),
            Next::Puzzles(kind) => train::practise(session, *kind, train::Level::Usual),
        }
    }
}
