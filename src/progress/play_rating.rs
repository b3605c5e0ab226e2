//! The rating for play, from whole games against the robots.

use std::cmp::Ordering;

use jiff::civil::Date;

use super::Rating;
use super::strength::FirstTry;

#[derive(Debug, Default)]
pub struct PlayRating {
    rating: Rating,
    /// The rating after each game.
    pub history: Vec<i32>,
    last_day: Option<Date>,
}

impl PlayRating {
    pub(super) fn add(&mut self, robot: u16, result: Ordering, day: Date) {
        // A game is rated as a puzzle is, and two hints halve the credit just as a draw does.
        let game = FirstTry { puzzle: robot, solved: result.is_ge(), hints: 2 * u8::from(result.is_eq()), day };
        self.rating = game.rate(self.rating, self.last_day.replace(day));
        self.history.push(self.rating.points());
    }

    /// `None` before the first rated game.
    pub fn rating(&self) -> Option<Rating> {
        self.last_day.map(|_| self.rating)
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn against_an_equal_a_win_gains_what_a_loss_costs_and_a_draw_changes_nothing() {
        let after = |result| {
            let mut play = PlayRating::default();
            play.add(1100, result, date(2027, 1, 4));
            play.history[0] - 1100
        };
        assert!(after(Ordering::Greater) > 0 && PlayRating::default().rating().is_none());
        assert_eq!([after(Ordering::Equal), after(Ordering::Less)], [0, -after(Ordering::Greater)]);
    }
}
