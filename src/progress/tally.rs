//! What the events add up to.

use std::collections::{BTreeMap, HashMap};
use std::ops::RangeBounds;

use jiff::civil::{Date, DateTime};

use super::dailies::Dailies;
use super::games::{Games, SavedGame};
use super::journal::{Journal, Work};
use super::mastery::{LessonProgress, LessonResult};
use super::openings::Openings;
use super::outside::Outside;
use super::play_rating::PlayRating;
use super::profile::{NAME_SETTING, Profile};
use super::schedule::Schedule;
use super::strength::FirstTry;
use super::tournaments::Tournaments;
use super::tries::{Miss, Tries};
use super::variations::{Stored, Variations};
use super::{Attempt, Contents, DailyResult, Event, LessonStatus, Occasion, PuzzleResult, Rating, Score, Skill, Tier};
use crate::rules::RuleSet;
use crate::variation::Tree;

#[derive(Debug, Default)]
pub struct Progress {
    /// How many events there have been, which dates each puzzle.
    events: usize,
    lessons: HashMap<String, LessonProgress>,
    last_lesson: Option<String>,
    /// Missed steps, each as its lesson, a space and its id.
    missed_steps: Schedule,
    /// For each puzzle, since it was last tried.
    hints: HashMap<String, u8>,
    misconceptions: BTreeMap<String, Vec<Date>>,
    drills: Score,
    tries: HashMap<String, Tries>,
    skills: [Skill; RuleSet::ALL.len()],
    last_hints: u8,
    misses: HashMap<String, Miss>,
    journal: Journal,
    schedule: Schedule,
    dailies: Dailies,
    games: Games,
    variations: Variations,
    losses: HashMap<String, super::Losses>,
    settings: HashMap<String, String>,
    outside: Outside,
    pub play: PlayRating,
    pub openings: Openings,
    pub tournaments: Tournaments,
}

impl Progress {
    /// Empty, with room for this many events.
    pub(super) fn expecting(events: usize) -> Progress {
        Progress { tries: HashMap::with_capacity(events), ..Progress::default() }
    }

    pub(super) fn apply(&mut self, time: DateTime, event: Event) {
        let (rules, event) = match event {
            Event::Under(rules, event) => (rules, *event),
            event => (RuleSet::Standard, event),
        };
        self.events += 1;
        let skill = &mut self.skills[rules as usize];
        match event {
            Event::Under(..) => {}
            Event::Step { lesson, step, helped } => {
                self.last_lesson = Some(lesson.clone());
                self.lessons.entry(lesson).or_default().steps.insert(step, helped);
            }
            Event::LessonDone { lesson } => {
                self.journal.on(time.date()).lessons.push(lesson.clone());
                self.lessons.entry(lesson).or_default().finish();
            }
            Event::Restarted { lesson } => {
                let lesson = self.lessons.entry(lesson).or_default();
                lesson.steps.clear();
                lesson.stumbled.clear();
            }
            Event::Stumble { lesson, step, missed } => {
                if missed {
                    self.missed_steps.add(&format!("{lesson} {step}"), time.date());
                }
                self.lessons.entry(lesson).or_default().stumbled.insert(step);
            }
            Event::WrongStep { lesson, wrong } => self.lessons.entry(lesson).or_default().wrong_steps.push(*wrong),
            Event::StepReview { lesson, step, right } => {
                self.missed_steps.tried(&format!("{lesson} {step}"), time.date(), right, 0);
                self.journal.on(time.date()).reviews.add(right);
            }
            Event::Placed { lesson } => self.lessons.entry(lesson).or_default().is_placed_out = true,
            Event::Hint { puzzle } => {
                let hints = self.hints.entry(puzzle).or_default();
                *hints = hints.saturating_add(1);
            }
            Event::TurnedUp { date } => self.dailies.keep(date),
            Event::Misconception { name } => self.misconceptions.entry(name).or_default().push(time.date()),
            Event::Drill { level, right } => {
                skill.drill_level = Some(level);
                self.drills.add(right);
                self.journal.on(time.date()).practice.add(right);
            }
            Event::Attempt(attempt) => self.apply_attempt(time.date(), rules, attempt),
            Event::Corrected { puzzle } => self.tries.get_mut(&puzzle).into_iter().for_each(Tries::correct),
            Event::SolvedLater { date, tier, tries } => self.dailies.solve_later(date, tier, tries),
            Event::Kept { puzzle, rating, idea } => {
                self.schedule.add(&puzzle, time.date());
                self.note_miss(&puzzle, rating, idea).is_from_a_game = true;
            }
            Event::Dropped { review } => {
                for schedule in [&mut self.schedule, &mut self.missed_steps, &mut self.openings.missed] {
                    schedule.remove(&review);
                }
            }
            Event::GameDeleted { id, checksum } => self.games.delete(&id, checksum),
            Event::Streak { length } => skill.best_climb = skill.best_climb.max(length),
            Event::Game { id, text, replaces } => self.games.add(SavedGame { id, time, text }, replaces),
            Event::Variation { game, edit } => self.variations.add(game, Stored::Edit(edit)),
            Event::Lines { game, record } => self.variations.add(game, Stored::Whole(record)),
            Event::Reviewed { game, losses } => drop(self.losses.insert(game, losses)),
            Event::Rated { rating, result, .. } => self.play.add(rating, result, time.date()),
            Event::Opening { position, turn } => {
                if self.openings.missed.due_since(&position, time.date()).is_some() {
                    self.journal.on(time.date()).reviews.add(turn.is_some());
                }
                self.openings.add(position, time.date(), turn);
            }
            Event::Tournament { date, pits } => self.tournaments.add(date, pits),
            Event::TournamentLine { date, line } => self.tournaments.add_friend(date, line),
            Event::Setting { name, value } => {
                self.settings.insert(name, value);
            }
            Event::PackFile { file, contents } => {
                self.outside.packs.insert(file, contents);
            }
            Event::LessonFile { lesson, contents } => {
                self.outside.lessons.insert(lesson, contents);
            }
        }
    }

    fn apply_attempt(&mut self, day: Date, rules: RuleSet, attempt: Attempt) {
        let Attempt { puzzle, kind, rating, solved, hints, occasion, idea, slip } = attempt;
        self.last_hints = hints;
        self.hints.remove(&puzzle);
        if let Occasion::Review { of } = occasion {
            self.schedule.tried(&of, day, solved, hints);
            self.journal.on(day).reviews.add(solved);
            if !solved {
                self.note_miss(&of, None, None);
            }
            self.tries.entry(puzzle).or_default().add(self.events, solved, hints, idea, slip);
            self.tries.entry(of).or_default().last = self.events;
            return;
        }
        let result = |on_time| DailyResult { solved_at: solved.then_some(1), hints, on_time };
        match occasion {
            Occasion::Daily { date, opened } | Occasion::HardDaily { date, opened } => {
                self.dailies.add(date, Tier::Main, result(opened == date));
            }
            Occasion::EasyDaily { date, opened } => self.dailies.add(date, Tier::Easy, result(opened == date)),
            _ => self.journal.on(day).practice.add(solved),
        }
        if matches!(occasion, Occasion::HardDaily { .. } | Occasion::WarmUp) && !(solved && hints == 0) {
            // It has been seen, so a later try is not rated either.
            self.tries.entry(puzzle).or_default().add(self.events, solved, hints, idea, slip);
            return;
        }
        self.schedule.tried(&puzzle, day, solved, hints);
        if !solved {
            self.note_miss(&puzzle, Some(rating), idea.clone());
        }
        if self.tries.entry(puzzle).or_default().add(self.events, solved, hints, idea.clone(), slip) {
            let skill = &mut self.skills[rules as usize];
            if let Some(idea) = idea {
                skill.ideas.entry(idea).or_default().add(solved);
            }
            skill.strength.add(kind, FirstTry { puzzle: rating, solved, hints, day });
            if rules == RuleSet::Standard {
                self.journal.on(day).rated.add(solved);
            }
        }
    }

    fn note_miss(&mut self, puzzle: &str, rating: Option<u16>, idea: Option<String>) -> &mut Miss {
        let miss = self.misses.entry(puzzle.to_owned()).or_default();
        (miss.rating, miss.idea) = (miss.rating.or(rating), miss.idea.take().or(idea));
        miss.times += 1;
        miss
    }

    /// Whether nothing has been done yet, settings apart.
    pub fn is_new(&self) -> bool {
        let has_played = !self.games.is_empty() || self.openings.is_begun() || self.tournaments.is_begun();
        self.lessons.is_empty() && self.tries.is_empty() && !has_played && self.drills.tried == 0
    }

    /// `steps` are the ids of the steps that the lesson has today.
    pub fn lesson_status(&self, lesson: &str, steps: &[&str], pass_mark: Option<usize>) -> LessonStatus {
        LessonStatus::of(self.lessons.get(lesson).unwrap_or(&LessonProgress::default()), steps, pass_mark)
    }

    /// Whether a step has been completed since its lesson was last finished.
    pub fn is_step_done(&self, lesson: &str, step: &str) -> bool {
        self.lessons.get(lesson).is_some_and(|lesson| lesson.steps.contains_key(step))
    }

    /// The lesson in which a step was last completed.
    pub fn last_lesson(&self) -> Option<&str> {
        self.last_lesson.as_deref()
    }

    /// Whether the learner has met what a lesson teaches, by going through it or by placing out of it.
    pub fn knows_lesson(&self, lesson: &str) -> bool {
        self.lesson_status(lesson, &[], None).is_settled()
    }

    /// Each time that a lesson was finished, the latest last.
    pub fn lesson_results(&self, lesson: &str) -> &[LessonResult] {
        self.lessons.get(lesson).map_or(&[], |lesson| &lesson.results)
    }

    pub fn wrong_steps(&self, lesson: &str) -> &[super::WrongStep] {
        self.lessons.get(lesson).map_or(&[], |lesson| &lesson.wrong_steps)
    }

    /// The day on which a missed step fell due for review, if it has.
    pub fn step_due_since(&self, lesson: &str, step: &str, today: Date) -> Option<Date> {
        self.missed_steps.due_since(&format!("{lesson} {step}"), today)
    }

    /// The hints taken in a puzzle since it was last tried, in this sitting or an earlier one.
    pub fn hints_taken(&self, puzzle: &str) -> u8 {
        self.hints.get(puzzle).copied().unwrap_or(0)
    }

    /// Whether a puzzle is among those that come back for review.
    pub fn was_missed(&self, puzzle: &str) -> bool {
        self.schedule.entries().any(|(_, id)| id == puzzle)
    }

    /// Whether a date counts towards the streak.
    pub fn turned_up_on(&self, date: Date) -> bool {
        self.dailies.is_kept(date)
    }

    /// How often a misconception has shown itself on or after a date.
    pub fn misconception_count(&self, name: &str, since: Date) -> usize {
        self.misconceptions.get(name).map_or(0, |days| days.iter().filter(|&&day| day >= since).count())
    }

    pub fn drills(&self) -> Score {
        self.drills
    }

    pub fn has_tried(&self, puzzle: &str) -> bool {
        self.tries.contains_key(puzzle)
    }

    /// A number that is higher the more lately the puzzle was tried.
    pub fn last_tried(&self, puzzle: &str) -> Option<usize> {
        self.tries.get(puzzle).map(|tries| tries.last)
    }

    pub fn result(&self, puzzle: &str) -> Option<&PuzzleResult> {
        self.tries.get(puzzle)?.result.as_ref()
    }

    /// The packs that have been opened, by file name.
    pub fn pack_files(&self) -> &BTreeMap<String, Contents> {
        &self.outside.packs
    }

    /// The lessons from files that have been opened, by key.
    pub fn lesson_files(&self) -> &BTreeMap<String, Contents> {
        &self.outside.lessons
    }

    /// The key of each lesson that has been begun, with its steps done since it was last finished.
    pub fn lessons_begun(&self) -> impl Iterator<Item = (&str, usize)> {
        self.lessons.iter().map(|(key, lesson)| (key.as_str(), lesson.steps.len()))
    }

    pub fn skill(&self, rules: RuleSet) -> &Skill {
        &self.skills[rules as usize]
    }

    /// Under the standard rules.
    pub fn first_tries(&self) -> Score {
        self.skill(RuleSet::Standard).first_tries()
    }

    /// Under the standard rules.
    pub fn rating(&self) -> Rating {
        self.skill(RuleSet::Standard).rating()
    }

    /// How many hints the latest attempt took.
    pub fn last_hints(&self) -> u8 {
        self.last_hints
    }

    pub fn work(&self, days: impl RangeBounds<Date>) -> Work {
        self.journal.during(days)
    }

    /// The puzzles due for review, in no order, each with what is known of its miss.
    pub fn due(&self, today: Date) -> impl Iterator<Item = (&str, &Miss)> {
        let due = self.schedule.entries().filter(move |&(due, _)| due <= today);
        due.filter_map(|(_, id)| Some((id, self.misses.get(id)?)))
    }

    /// The first day after this on which a review falls due.
    pub fn next_due(&self, today: Date) -> Option<Date> {
        self.schedule.entries().map(|(due, _)| due).filter(|&due| due > today).min()
    }

    pub fn daily_result(&self, date: Date, tier: Tier) -> Option<DailyResult> {
        self.dailies.result(date, tier)
    }

    pub fn daily_streak(&self, today: Date) -> u32 {
        self.dailies.streak(today)
    }

    pub fn longest_daily_streak(&self) -> u32 {
        self.dailies.longest_streak()
    }

    /// The game saved last comes first.
    pub fn games(&self) -> Vec<&SavedGame> {
        self.games.latest_first()
    }

    /// More than one, if a game was played on in two places.
    pub fn games_with_id(&self, id: &str) -> usize {
        self.games.count_with_id(id)
    }

    /// Adds to a tree the variations that were kept for the games with these ids.
    pub fn add_variations(&self, tree: &mut Tree, ids: &[String]) {
        self.variations.add_to(tree, ids);
    }

    pub fn losses(&self, game: &str) -> Option<&super::Losses> {
        self.losses.get(game)
    }

    /// Whose progress this is, if its log says.
    pub fn learner(&self) -> Option<Profile> {
        Profile::named(Some(self.setting(NAME_SETTING)?)).ok()
    }

    /// In no order.
    pub fn setting_names(&self) -> impl Iterator<Item = &str> {
        self.settings.keys().map(String::as_str)
    }

    pub fn setting(&self, name: &str) -> Option<&str> {
        self.settings.get(name).map(String::as_str)
    }
}
