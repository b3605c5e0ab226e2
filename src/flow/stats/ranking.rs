//! The table of the profiles on one machine.

use std::cmp::Reverse;

use jiff::civil::Date;

use crate::explain::english::words::count;
use crate::progress::{Profile, Rating, Score, Store};
use crate::ui::Part;
use crate::ui::figure::{Role, Table};

pub struct Standing {
    pub profile: Profile,
    pub rating: Rating,
    pub first_tries: Score,
    pub daily_streak: u32,
}

impl Standing {
    pub fn of(store: &Store, today: Date) -> Standing {
        let progress = store.progress();
        Standing {
            profile: store.profile().clone(),
            rating: progress.rating(),
            first_tries: progress.first_tries(),
            daily_streak: progress.daily_streak(today),
        }
    }

    /// Someone who has tried no puzzle has no rating, and stands below all who have.
    fn earned_rating(&self) -> Option<Rating> {
        (self.first_tries.tried > 0).then_some(self.rating)
    }
}

/// Best first: by rating, then by daily streak.
pub fn rank(standings: &mut [Standing]) {
    standings.sort_by_key(|standing| Reverse((standing.earned_rating().map(Rating::points), standing.daily_streak)));
}

pub fn table(standings: &[Standing], current: &Profile) -> Vec<Part> {
    const HOW: &str = "To add a learner, or to go on as one: kalah --profile NAME";
    if standings.is_empty() {
        return vec![Part::Prose(format!("Nobody has any progress yet. {HOW}"))];
    }
    let rating = |standing: &Standing| standing.earned_rating().map_or("none".to_owned(), |rating| rating.to_string());
    let sentences = standings.iter().zip(1..).map(|(standing, place)| {
        let (name, streak, solved) =
            (&standing.profile, count(standing.daily_streak, "day"), standing.first_tries.right);
        format!("{place}. {name}: rating {}, daily streak {streak}, {solved} solved.", rating(standing))
    });
    let rows = standings.iter().zip(1..).map(|(standing, place)| {
        let (streak, solved) = (standing.daily_streak.to_string(), standing.first_tries.right.to_string());
        vec![format!("{place}"), standing.profile.to_string(), rating(standing), streak, solved]
    });
    let columns = [
        ("", Role::Rank),
        ("Profile", Role::Name),
        ("Rating", Role::Value),
        ("Streak", Role::Value),
        ("Solved", Role::Extra),
    ];
    let own_row = standings.iter().position(|standing| standing.profile == *current);
    let key = "The streak is of daily puzzles. A rating with ? rests on few puzzles.";
    vec![
        Table { own_row, ..Table::new(columns, rows) }.with_words(sentences),
        Part::Break,
        Part::Prose(format!("{key}\n{HOW}")),
    ]
}
