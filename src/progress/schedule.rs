//! When each missed puzzle should come back, by FSRS, in whole days of the learner's calendar.

use std::collections::HashMap;
use std::sync::LazyLock;

use jiff::SignedDuration;
use jiff::civil::Date;
use rs_fsrs::{Parameters, Rating as Grade};

static FSRS: LazyLock<Parameters> = LazyLock::new(Parameters::default);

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
        let stability = match grade {
            Grade::Again => FSRS.next_forget_stability(difficulty, stability, recall).min(stability),
            _ => FSRS.next_recall_stability(difficulty, stability, recall, grade),
        };
        *card = Card { stability: stability.max(0.1), difficulty: FSRS.next_difficulty(difficulty, grade), last: day };
        *due = card.due();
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
    fn a_kept_mistake_solved_at_once_still_comes_back_tomorrow() {
        let mut schedule = Schedule::default();
        schedule.tried("solved", date(2027, 1, 4), true, 0);
        schedule.add("kept", date(2027, 1, 4));
        schedule.tried("kept", date(2027, 1, 4), true, 0);
        assert_eq!(schedule.entries().collect::<Vec<_>>(), [(date(2027, 1, 5), "kept")]);
    }
}
