//! When each missed puzzle should come back, by FSRS, in whole days of the learner's calendar.

use std::collections::HashMap;
use std::sync::LazyLock;

use jiff::SignedDuration;
use jiff::civil::Date;
use rs_fsrs::{Parameters, Rating as Grade, Seed};

/// The library's defaults, written out because its own constructor reads the clock, and panics on one set before 1970.
static FSRS: Parameters = Parameters {
    request_retention: 0.9,
    maximum_interval: 36500,
    w: [
        0.4072, 1.1829, 3.1262, 15.4722, 7.2102, 0.5316, 1.0651, 0.0234, 1.616, 0.1544, 1.0824, 1.9813, 0.0953, 0.2975,
        2.2042, 0.2407, 2.9466, 0.5034, 0.6567,
    ],
    decay: Parameters::DECAY,
    factor: Parameters::FACTOR,
    enable_short_term: true,
    enable_fuzz: false,
    seed: Seed::Empty,
};

/// The least by which the wait grows when a puzzle is solved on or after its day. By FSRS alone, one that is always
/// solved with a hint would come back every other day for weeks.
const LEAST_GROWTH: f64 = 1.3;

#[derive(Clone, Copy, Debug)]
struct Card {
    stability: f64,
    difficulty: f64,
    last: Date,
}

impl Card {
    fn due(&self) -> Date {
        self.last.saturating_add(SignedDuration::from_hours(24 * FSRS.next_interval(self.stability, 0) as i64))
    }
}

#[derive(Debug, Default)]
pub struct Schedule {
    /// With the day on which each is due.
    cards: HashMap<String, (Card, Date)>,
}

impl Schedule {
    /// Starts on a puzzle as just missed, unless it is here already.
    pub fn add(&mut self, puzzle: &str, day: Date) {
        static MISSED: LazyLock<(f64, f64)> =
            LazyLock::new(|| (FSRS.init_stability(Grade::Again), FSRS.init_difficulty(Grade::Again)));
        let card = Card { stability: MISSED.0, difficulty: MISSED.1, last: day };
        self.cards.entry(puzzle.to_owned()).or_insert((card, card.due()));
    }

    /// Takes in a try at a puzzle or its twin. A miss puts the puzzle on the schedule.
    pub fn tried(&mut self, puzzle: &str, day: Date, solved: bool, hints: u8) {
        let Some((card, due)) = self.cards.get_mut(puzzle) else {
            if !solved {
                self.add(puzzle, day);
            }
            return;
        };
        let Card { stability, difficulty, last } = *card;
        let days = (day.duration_since(last).as_hours() / 24).max(0);
        let recall = Parameters::forgetting_curve(days as f64, stability);
        let grade = match (solved, hints) {
            (false, _) => Grade::Again,
            (true, 0) => Grade::Good,
            (true, _) => Grade::Hard,
        };
        let longer = (FSRS.next_interval(stability, 0) * LEAST_GROWTH).ceil();
        // At 90% recall, a stability is the wait in days.
        let least = if solved && day >= *due { longer } else { 0.1 };
        let stability = match grade {
            Grade::Again => FSRS.next_forget_stability(difficulty, stability, recall).min(stability),
            _ => FSRS.next_recall_stability(difficulty, stability, recall, grade),
        };
        *card =
            Card { stability: stability.max(least), difficulty: FSRS.next_difficulty(difficulty, grade), last: day };
        *due = card.due();
    }

    pub fn remove(&mut self, puzzle: &str) {
        self.cards.remove(puzzle);
    }

    /// The day on which it fell due, if it has by `today`.
    pub fn due_since(&self, puzzle: &str, today: Date) -> Option<Date> {
        self.cards.get(puzzle).map(|&(_, due)| due).filter(|&due| due <= today)
    }

    /// Each puzzle with the day on which it is due, in no order.
    pub fn entries(&self) -> impl Iterator<Item = (Date, &str)> {
        self.cards.iter().map(|(puzzle, (_, due))| (*due, puzzle.as_str()))
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    /// The days to wait after a miss, and after each review taken on its day.
    fn waits(reviews: &[(bool, u8)]) -> Vec<i32> {
        let (mut schedule, mut day) = (Schedule::default(), date(2027, 1, 4));
        let tries = [(false, 0)].iter().chain(reviews).map(|&(solved, hints)| {
            schedule.tried("p", day, solved, hints);
            let due = schedule.entries().next().unwrap().0;
            (due - std::mem::replace(&mut day, due)).get_days()
        });
        tries.collect()
    }

    #[test]
    fn waits_grow_with_success_less_with_hints_and_shrink_on_a_miss() {
        let clean = waits(&[(true, 0); 4]);
        assert_eq!(clean[0], 1);
        assert!(clean.is_sorted_by(|a, b| a < b), "{clean:?}");
        assert!(waits(&[(true, 1); 4])[4] < clean[4]);
        assert!(waits(&[(true, 0), (true, 0), (true, 0), (false, 0)])[4] < clean[3]);
    }

    #[test]
    fn a_puzzle_always_solved_with_a_hint_comes_back_ever_less_often() {
        assert_eq!(waits(&[(true, 1); 7]), [1, 2, 3, 4, 6, 8, 11, 15]);
    }

    #[test]
    fn the_parameters_are_the_librarys_own() {
        let library = Parameters { seed: Seed::Empty, ..Parameters::default() };
        assert_eq!(format!("{FSRS:?}"), format!("{library:?}"));
    }

    #[test]
    fn a_kept_mistake_solved_at_once_still_comes_back_tomorrow() {
        let mut schedule = Schedule::default();
        schedule.tried("solved", date(2027, 1, 4), true, 0);
        schedule.add("kept", date(2027, 1, 4));
        schedule.tried("kept", date(2027, 1, 4), true, 0);
        assert_eq!(schedule.entries().collect::<Vec<_>>(), [(date(2027, 1, 5), "kept")]);
    }
}
