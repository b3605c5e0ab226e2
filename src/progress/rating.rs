//! The learner's strength by Glicko-2, on the scale of the puzzles' ratings.

use std::fmt;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

/// A newcomer starts low, to meet easy puzzles first, and very unsure, so that a strong player soon moves on.
const START: Glicko2Rating = Glicko2Rating { rating: 1100.0, deviation: 500.0, volatility: 0.06 };

/// How far a learner's strength at one kind is expected to lie from their strength overall.
const KIND_DEVIATION: f64 = 150.0;
const PUZZLE_DEVIATION: f64 = 75.0;
const PROVISIONAL_DEVIATION: f64 = 110.0;
/// One lucky guess at a hard daily puzzle must not make a newcomer an expert.
const LARGEST_STEP: f64 = 300.0;

/// Rating points in one of Glicko-2's own units.
const GLICKO_SCALE: f64 = 173.7178;

/// Bounds that keep the arithmetic finite, whatever a pack claims and however long a run of results.
const LOWEST: f64 = 100.0;
const HIGHEST: f64 = 3500.0;
const MOST_VOLATILITY: f64 = 0.1;

/// The tolerance is on the volatility's logarithm, where finer steps cost time and move no rating by a point.
const CONFIG: Glicko2Config = Glicko2Config { tau: 0.5, convergence_tolerance: 0.001 };

/// Shown as `1234`, or `1234?` while it rests on few puzzles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating(Glicko2Rating);

impl Default for Rating {
    fn default() -> Rating {
        Rating(START)
    }
}

impl Rating {
    pub fn points(self) -> i32 {
        self.0.rating.round() as i32
    }

    pub fn is_provisional(self) -> bool {
        self.0.deviation > PROVISIONAL_DEVIATION
    }

    /// Where the rating for a kind starts, given this overall one.
    pub(super) fn for_new_kind(self) -> Rating {
        Rating(Glicko2Rating { deviation: self.0.deviation.hypot(KIND_DEVIATION).min(START.deviation), ..self.0 })
    }

    /// After so many days with no rated puzzle. This is Glicko-2's own step for a period with no games, taken once for
    /// each day; the library's takes one period at a time, and would cut a newcomer's deviation down to 350.
    pub(super) fn after_days_away(self, days: u32) -> Rating {
        if days == 0 {
            return self;
        }
        let growth = self.0.volatility * GLICKO_SCALE * f64::from(days).sqrt();
        Rating(Glicko2Rating { deviation: self.0.deviation.hypot(growth).min(START.deviation), ..self.0 })
    }

    /// After a first try. Each hint takes a quarter off the credit for solving, down to a quarter.
    pub(super) fn after(self, puzzle: u16, solved: bool, hints: u8) -> Rating {
        let rating = f64::from(puzzle).clamp(LOWEST, HIGHEST);
        let puzzle = Glicko2Rating { rating, deviation: PUZZLE_DEVIATION, ..START };
        let rated = |outcome| glicko2_rating_period(&self.0, &[(puzzle, outcome)], &CONFIG);
        let mut next = rated(if solved { Outcomes::WIN } else { Outcomes::LOSS });
        if solved && hints > 0 {
            // The update is linear in the score, so part of a win lies between a win and a loss.
            next.rating -= (next.rating - rated(Outcomes::LOSS).rating) * f64::from(hints.min(3)) / 4.0;
        }
        let step = (next.rating - self.0.rating).clamp(-LARGEST_STEP, LARGEST_STEP);
        Rating(Glicko2Rating {
            rating: (self.0.rating + step).clamp(LOWEST, HIGHEST),
            deviation: next.deviation.min(START.deviation),
            volatility: next.volatility.min(MOST_VOLATILITY),
        })
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&format!("{}{}", self.points(), if self.is_provisional() { "?" } else { "" }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_hint_lessens_the_credit_but_solving_beats_missing() {
        let start = Rating::default();
        let mut points: Vec<i32> = (0..=3).map(|hints| start.after(1100, true, hints).points()).collect();
        points.push(start.after(1100, false, 0).points());
        assert!(points.is_sorted_by(|a, b| a > b), "{points:?}");
        assert_eq!(points[2], start.points(), "half the credit against an equal is a draw");
    }

    #[test]
    fn one_puzzle_moves_a_newcomer_only_so_far() {
        assert_eq!(Rating::default().after(1630, true, 0).points(), 1400);
        assert_eq!(Rating::default().after(600, false, 0).points(), 800);
    }

    #[test]
    fn absurd_results_leave_the_rating_in_bounds() {
        let results = (0..5000).map(|turn| if turn / 50 % 2 == 0 { (u16::MAX, true) } else { (0, false) });
        let rating = results.fold(Rating::default(), |rating, (puzzle, solved)| rating.after(puzzle, solved, 0));
        assert!((100..=3500).contains(&rating.points()) && rating.0.deviation.is_finite(), "{rating:?}");
    }

    #[test]
    fn a_rating_is_marked_until_it_has_settled() {
        assert_eq!(Rating::default().to_string(), "1100?");
        let settled = (0..20).fold(Rating::default(), |rating, turn| rating.after(1100, turn % 2 == 0, 0));
        assert_eq!(settled.to_string(), settled.points().to_string());
    }
}
