//! What has come back for review, and which few of those a day asks for.

use std::cmp::Reverse;

use jiff::civil::Date;

use super::pick::{is_taught, is_within_reach};
use crate::explain::reason::Idea;
use crate::flow::repertoire::standing;
use crate::lesson::{self, Lesson, Step};
use crate::opening::Entry;
use crate::progress::{Miss, Progress};
use crate::puzzle::{Puzzle, daily};

pub const MOST_A_DAY: usize = 5;

#[derive(Clone)]
pub enum Due {
    Step(&'static Lesson, &'static Step),
    /// With the id under which it was missed.
    Puzzle(String, Puzzle),
    Opening(&'static Entry),
}

impl Due {
    /// Its name in the log.
    pub fn key(&self) -> String {
        match self {
            Due::Step(lesson, step) => format!("{} {}", lesson.key(), step.id),
            Due::Puzzle(id, _) => id.clone(),
            Due::Opening(entry) => entry.key(),
        }
    }
}

/// What is left of the day's reviews, whatever the backlog.
pub fn asked(progress: &Progress, today: Date) -> Vec<Due> {
    let left = MOST_A_DAY.saturating_sub(progress.work(today..=today).reviews.tried as usize);
    let fair = ranked(progress, today).filter(|&(_, puzzle, miss)| is_fair(progress, puzzle, miss));
    in_turn(progress, today, fair.take(left).map(|(id, puzzle, _)| Due::Puzzle(id.to_owned(), puzzle)).collect(), left)
}

pub fn all(progress: &Progress, today: Date) -> Vec<Due> {
    in_turn(progress, today, puzzles(progress, today), usize::MAX)
}

pub fn puzzles(progress: &Progress, today: Date) -> Vec<Due> {
    ranked(progress, today).map(|(id, puzzle, _)| Due::Puzzle(id.to_owned(), puzzle)).collect()
}

/// Steps, puzzles and opening positions take turns, so that no sort crowds out another. The steps that have waited
/// longest come first, so that one missed again does not fill every day; then those earliest in the course.
fn in_turn(progress: &Progress, today: Date, puzzles: Vec<Due>, most: usize) -> Vec<Due> {
    let steps = lesson::built_in().iter().flat_map(|lesson| lesson.steps.iter().map(move |step| (lesson, step)));
    let dated = |(lesson, step): (&'static Lesson, &'static Step)| {
        Some((progress.step_due_since(&lesson.id, &step.id, today)?, Due::Step(lesson, step)))
    };
    let mut steps: Vec<(Date, Due)> = steps.filter_map(dated).collect();
    steps.sort_by_key(|&(day, _)| day);
    let steps = steps.into_iter().map(|(_, step)| step).collect();
    let openings = standing::due(progress, today).into_iter().map(Due::Opening).collect();
    let sorts: [Vec<Due>; 3] = [steps, puzzles, openings];
    let mut all: Vec<(usize, Due)> = sorts.into_iter().flat_map(|sort| sort.into_iter().enumerate()).collect();
    all.sort_by_key(|&(rank, _)| rank);
    all.into_iter().take(most).map(|(_, due)| due).collect()
}

/// Mistakes from the learner's own games, then what was missed most often, then the easiest. A log from a later version
/// may name puzzles that this one cannot open.
fn ranked(progress: &Progress, today: Date) -> impl Iterator<Item = (&str, Puzzle, &Miss)> {
    let mut due: Vec<_> = progress.due(today).collect();
    due.sort_unstable_by_key(|&(id, miss)| (!miss.is_from_a_game, Reverse(miss.times), miss.rating, id));
    due.into_iter().filter_map(|(id, miss)| Some((id, Puzzle::from_id(id).ok()?, miss)))
}

/// Whether it is near the learner's level, and its kind and its idea have been taught.
fn is_fair(progress: &Progress, puzzle: Puzzle, miss: &Miss) -> bool {
    let knows = |idea: Idea| progress.knows_lesson(idea.lesson());
    let is_taught = || {
        let idea = miss.idea.as_ref().and_then(|name| name.parse().ok());
        is_taught(progress, puzzle.rules(), puzzle.kind) && idea.is_none_or(knows)
    };
    let is_near = miss.rating.is_some_and(|rating| is_within_reach(progress.skill(puzzle.rules()), rating));
    let is_an_easy_daily = || daily::easy_list().iter().any(|easy| easy.puzzle == puzzle);
    is_near && (is_taught() || (knows(Idea::Capture) && is_an_easy_daily()))
}
