//! What a day's sitting holds. It is worked out afresh from the log, so work done from any menu counts towards it.

use jiff::civil::Date;

use crate::explain::english::words::{count, list};
use crate::explain::reason::Idea;
use crate::flow::ladder::Ladder;
use crate::flow::saved::Saved;
use crate::flow::train::due;
use crate::flow::{daily, learn, rule_set};
use crate::game::Robot;
use crate::lesson::{self, Lesson};
use crate::progress::Progress;
use crate::puzzle::daily::FIRST_DAY;
use crate::rules::RuleSet;

pub const DRILL_LENGTH: u32 = 3;
/// Of a day's finished lessons, only the latest are listed.
const LESSONS_LISTED: usize = 3;

#[derive(Clone, Copy)]
pub enum Task {
    Assignments(usize),
    Reviews(usize),
    Lesson(&'static Lesson),
    Daily,
    FirstGame,
    Game(Robot),
    UnfinishedGame(Robot),
    Drill,
}

impl Task {
    /// "3 reviews", "a game against the greedy robot".
    pub fn words(self) -> String {
        match self {
            Task::Assignments(1) => "your assignment".to_owned(),
            Task::Assignments(left) => format!("your {left} assignments"),
            Task::Reviews(reviews) => count(reviews as i64, "review"),
            Task::Lesson(lesson) => format!("the lesson \"{}\"", lesson.title),
            Task::Daily => "the day's puzzle".to_owned(),
            Task::FirstGame => "your first game".to_owned(),
            Task::Game(robot) => format!("a game against the {} robot", robot.name()),
            Task::UnfinishedGame(robot) => format!("the rest of your game against the {} robot", robot.name()),
            Task::Drill => "a short drill".to_owned(),
        }
    }

    pub fn minutes(self) -> usize {
        match self {
            Task::Assignments(left) => 5 * left,
            Task::Reviews(reviews) => reviews.div_ceil(2),
            Task::Lesson(lesson) => lesson.minutes(),
            Task::Daily => 1,
            Task::Drill | Task::UnfinishedGame(_) => 2,
            Task::FirstGame | Task::Game(_) => 4,
        }
    }

    /// Whether the two fill the same place in a sitting.
    pub fn is_like(self, other: Task) -> bool {
        let is_game = |task| matches!(task, Task::FirstGame | Task::Game(_) | Task::UnfinishedGame(_));
        match (self, other) {
            (Task::Lesson(one), Task::Lesson(another)) => one.id == another.id,
            _ => std::mem::discriminant(&self) == std::mem::discriminant(&other) || (is_game(self) && is_game(other)),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Part {
    pub task: Task,
    pub is_done: bool,
}

pub struct Plan(pub Vec<Part>);

impl Plan {
    pub fn of(progress: &Progress, date: Date) -> Plan {
        let work = progress.work(date..=date);
        let reviews = match (due::asked(progress, date).len(), work.reviews.tried as usize) {
            (0, 0) => None,
            (0, done) => Some(Part { task: Task::Reviews(done), is_done: true }),
            (left, _) => Some(Part { task: Task::Reviews(left), is_done: false }),
        };
        let lessons = lessons(progress, &work.lessons);
        let has_lesson = !lessons.is_empty();
        let mut parts: Vec<Part> = reviews.into_iter().chain(lessons).collect();
        let is_daily_done = daily::result(progress, date).is_some();
        let daily = Part { task: Task::Daily, is_done: is_daily_done };
        if !will_know_the_capture(progress, &parts) {
            parts.extend(is_daily_done.then_some(daily));
            return Plan(parts);
        }
        // Games and drills take turns, until the course is over and there is time for both.
        let is_drill_day = (date - FIRST_DAY).get_days() % 2 == 0;
        let game = game(progress, date, !is_drill_day || !has_lesson);
        let drill = Part { task: Task::Drill, is_done: work.practice.tried >= DRILL_LENGTH };
        match game {
            Some(first @ Part { task: Task::FirstGame, .. }) => parts.extend([first, daily]),
            Some(game) if has_lesson => parts.extend([daily, game]),
            _ => parts.extend([daily, drill].into_iter().chain(game)),
        }
        Plan(parts)
    }

    /// What a teacher has set comes first.
    pub fn with_assignments(mut self, left: usize) -> Plan {
        if left > 0 {
            self.0.insert(0, Part { task: Task::Assignments(left), is_done: false });
        }
        self
    }

    /// What is still to do, in order.
    pub fn left(&self) -> impl Iterator<Item = Task> {
        self.0.iter().filter(|part| !part.is_done).map(|part| part.task)
    }

    /// The same as a phrase.
    pub fn words(&self) -> String {
        list(self.left().map(Task::words), "and")
    }
}

/// The lessons still to take, in order: any that was left part-way, then those on the learner's own rules.
pub fn upcoming(progress: &Progress) -> impl Iterator<Item = &'static Lesson> {
    let first = learn::begun_lesson(progress).or_else(|| rule_set::lesson_waiting(progress));
    let rest = lesson::course(RuleSet::Standard).iter().filter(|lesson| !progress.knows_lesson(&lesson.id));
    first.into_iter().chain(rest.filter(move |lesson| first.is_none_or(|first| first.id != lesson.id)))
}

/// One lesson a day, or two until there is a puzzle and a game to go with it.
fn lessons(progress: &Progress, finished: &[String]) -> Vec<Part> {
    let finished: Vec<&Lesson> = lesson::built_in().iter().filter(|lesson| finished.contains(&lesson.id)).collect();
    let listed = &finished[finished.len().saturating_sub(LESSONS_LISTED)..];
    let mut parts: Vec<Part> = listed.iter().map(|&it| Part { task: Task::Lesson(it), is_done: true }).collect();
    for lesson in upcoming(progress).filter(|lesson| finished.iter().all(|done| done.id != lesson.id)) {
        if parts.len() >= if will_know_the_capture(progress, &parts) { 1 } else { 2 } {
            break;
        }
        parts.push(Part { task: Task::Lesson(lesson), is_done: false });
    }
    parts
}

fn will_know_the_capture(progress: &Progress, parts: &[Part]) -> bool {
    let capture = Idea::Capture.lesson();
    progress.knows_lesson(capture) || parts.iter().any(|part| matches!(part.task, Task::Lesson(it) if it.id == capture))
}

/// A game that was played on the date, or left unfinished, or is the first; and otherwise a new one if it `is_wanted`.
fn game(progress: &Progress, date: Date, is_wanted: bool) -> Option<Part> {
    let games = || Saved::all(progress).filter_map(|saved| Some((saved.contest.opponent.robot()?, saved)));
    let mut of_the_day = games().take_while(|(_, saved)| saved.time.date() >= date);
    if let Some((robot, saved)) = of_the_day.find(|(_, saved)| !saved.is_unfinished()) {
        return Some(Part {
            task: if saved.contest.is_guided { Task::FirstGame } else { Task::Game(robot) },
            is_done: true,
        });
    }
    let task = match games().next() {
        None if Saved::all(progress).next().is_none() => Task::FirstGame,
        Some((robot, latest)) if latest.is_unfinished() => Task::UnfinishedGame(robot),
        _ if is_wanted => Task::Game(Ladder::of(progress, rule_set::chosen(progress)).next().unwrap_or(Robot::Perfect)),
        _ => return None,
    };
    Some(Part { task, is_done: false })
}
