//! What the events add up to.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::civil::{Date, DateTime};

use super::dailies::Dailies;
use super::schedule::Schedule;
use super::strength::{FirstTry, Strength};
use super::{Attempt, DailyResult, Event, Occasion, Rating};

/// So many right out of so many tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub right: u32,
    pub tried: u32,
}

impl Score {
    pub(super) fn add(&mut self, right: bool) {
        self.right += u32::from(right);
        self.tried += 1;
    }
}

/// A game as it was last saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub id: String,
    /// The learner's wall clock at the time.
    pub time: DateTime,
    pub text: String,
}

#[derive(Debug, Default)]
struct LessonProgress {
    done: bool,
    /// Since it was last finished.
    steps: HashSet<String>,
}

#[derive(Debug, Default)]
pub struct Progress {
    /// How many events there have been, which dates each puzzle and game.
    events: usize,
    lessons: HashMap<String, LessonProgress>,
    last_lesson: Option<String>,
    misconceptions: BTreeMap<String, Vec<Date>>,
    drill_level: Option<u8>,
    drills: Score,
    last_tried: HashMap<String, usize>,
    strength: Strength,
    last_hints: u8,
    reviews: Score,
    schedule: Schedule,
    dailies: Dailies,
    best_streak: u32,
    games: HashMap<String, (usize, SavedGame)>,
    stopped_in_a_game: bool,
    settings: HashMap<String, String>,
}

impl Progress {
    /// Empty, with room for this many events.
    pub(super) fn expecting(events: usize) -> Progress {
        Progress { last_tried: HashMap::with_capacity(events), ..Progress::default() }
    }

    pub(super) fn apply(&mut self, time: DateTime, event: Event) {
        self.events += 1;
        if !matches!(event, Event::Setting { .. }) {
            self.stopped_in_a_game = matches!(event, Event::Game { .. });
        }
        match event {
            Event::Step { lesson, step, .. } => {
                self.last_lesson = Some(lesson.clone());
                self.lessons.entry(lesson).or_default().steps.insert(step);
            }
            Event::LessonDone { lesson } => {
                self.lessons.insert(lesson, LessonProgress { done: true, steps: HashSet::new() });
            }
            Event::Misconception { name } => self.misconceptions.entry(name).or_default().push(time.date()),
            Event::Drill { level, right } => {
                self.drill_level = Some(level);
                self.drills.add(right);
            }
            Event::Attempt(attempt) => self.apply_attempt(time.date(), attempt),
            Event::Kept { puzzle } => self.schedule.add(&puzzle, time.date()),
            Event::Streak { length } => self.best_streak = self.best_streak.max(length),
            Event::Game { id, text } => {
                self.games.insert(id.clone(), (self.events, SavedGame { id, time, text }));
            }
            Event::Setting { name, value } => {
                self.settings.insert(name, value);
            }
        }
    }

    fn apply_attempt(&mut self, day: Date, attempt: Attempt) {
        let Attempt { puzzle, kind, rating, solved, hints, occasion } = attempt;
        self.last_hints = hints;
        if let Occasion::Review { of } = occasion {
            self.schedule.tried(&of, day, solved, hints);
            self.reviews.add(solved);
            self.last_tried.extend([(puzzle, self.events), (of, self.events)]);
            return;
        }
        if let Occasion::Daily { date, opened } = occasion {
            self.dailies.add(date, DailyResult { solved, hints, on_time: opened == date });
        }
        self.schedule.tried(&puzzle, day, solved, hints);
        if self.last_tried.insert(puzzle, self.events).is_none() {
            self.strength.add(kind, FirstTry { puzzle: rating, solved, hints });
        }
    }

    /// Whether nothing has been done yet, settings apart.
    pub fn is_new(&self) -> bool {
        self.lessons.is_empty() && self.last_tried.is_empty() && self.games.is_empty() && self.drills.tried == 0
    }

    /// Whether the lesson has ever been finished.
    pub fn is_lesson_done(&self, lesson: &str) -> bool {
        self.lessons.get(lesson).is_some_and(|lesson| lesson.done)
    }

    /// Whether a step has been completed since its lesson was last finished.
    pub fn is_step_done(&self, lesson: &str, step: &str) -> bool {
        self.lessons.get(lesson).is_some_and(|lesson| lesson.steps.contains(step))
    }

    /// The lesson in which a step was last completed.
    pub fn last_lesson(&self) -> Option<&str> {
        self.last_lesson.as_deref()
    }

    /// How often a misconception has shown itself on or after a date.
    pub fn misconception_count(&self, name: &str, since: Date) -> usize {
        self.misconceptions.get(name).map_or(0, |days| days.iter().filter(|&&day| day >= since).count())
    }

    /// The level of the last drill question.
    pub fn drill_level(&self) -> Option<u8> {
        self.drill_level
    }

    pub fn drills(&self) -> Score {
        self.drills
    }

    pub fn has_tried(&self, puzzle: &str) -> bool {
        self.last_tried.contains_key(puzzle)
    }

    /// A number that is higher the more lately the puzzle was tried.
    pub fn last_tried(&self, puzzle: &str) -> Option<usize> {
        self.last_tried.get(puzzle).copied()
    }

    /// The tries that were rated: the first at each puzzle.
    pub fn first_tries(&self) -> Score {
        self.strength.score
    }

    pub fn first_tries_of(&self, kind: &str) -> Score {
        self.strength.score_of(kind)
    }

    pub fn rating(&self) -> Rating {
        self.strength.rating
    }

    /// For a kind not yet tried, the overall rating, less sure.
    pub fn rating_of(&self, kind: &str) -> Rating {
        self.strength.rating_of(kind)
    }

    /// The rating after each first try.
    pub fn rating_history(&self) -> &[i32] {
        &self.strength.history
    }

    /// How many of the latest first tries in a row were solved unaided or, if negative, missed.
    pub fn run(&self) -> i32 {
        self.strength.run
    }

    /// How many hints the latest attempt took.
    pub fn last_hints(&self) -> u8 {
        self.last_hints
    }

    pub fn reviews(&self) -> Score {
        self.reviews
    }

    /// The puzzles due for review, in no order, each with the day on which it fell due.
    pub fn due(&self, today: Date) -> impl Iterator<Item = (Date, &str)> {
        self.schedule.entries().filter(move |&(due, _)| due <= today)
    }

    /// The first day after this on which a review falls due.
    pub fn next_due(&self, today: Date) -> Option<Date> {
        self.schedule.entries().map(|(due, _)| due).filter(|&due| due > today).min()
    }

    pub fn daily_result(&self, date: Date) -> Option<DailyResult> {
        self.dailies.result(date)
    }

    pub fn daily_streak(&self, today: Date) -> u32 {
        self.dailies.streak(today)
    }

    pub fn longest_daily_streak(&self) -> u32 {
        self.dailies.longest_streak()
    }

    /// The longest run of ever harder puzzles.
    pub fn best_streak(&self) -> u32 {
        self.best_streak
    }

    /// The game saved last comes first.
    pub fn games(&self) -> Vec<&SavedGame> {
        let mut games: Vec<_> = self.games.values().collect();
        games.sort_by_key(|(saved, _)| Reverse(*saved));
        games.into_iter().map(|(_, game)| game).collect()
    }

    /// Whether the last thing done was to play a game.
    pub fn stopped_in_a_game(&self) -> bool {
        self.stopped_in_a_game
    }

    pub fn setting(&self, name: &str) -> Option<&str> {
        self.settings.get(name).map(String::as_str)
    }
}
