//! The table of the profiles on one machine.

use std::cmp::Reverse;

use console::{Alignment, measure_text_width, pad_str};
use jiff::civil::Date;

use super::Part;
use crate::explain::english::words::count;
use crate::progress::{Profile, Rating, Score, Store};
use crate::ui::Canvas;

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

pub fn table(standings: &[Standing], current: &Profile, canvas: Canvas) -> Vec<Part> {
    const HOW: &str = "To add a learner, or to go on as one: kalah --profile NAME";
    if standings.is_empty() {
        return vec![Part::Prose(format!("Nobody has any progress yet. {HOW}"))];
    }
    let rating = |standing: &Standing| standing.earned_rating().map_or("none".to_owned(), |rating| rating.to_string());
    if canvas.plain {
        let sentences = standings.iter().zip(1..).map(|(standing, place)| {
            let (name, streak) = (&standing.profile, count(standing.daily_streak, "day"));
            let solved = standing.first_tries.right;
            Part::Prose(format!(
                "{place}. {name}: rating {}, daily streak {streak}, {solved} solved.",
                rating(standing)
            ))
        });
        return sentences.chain([Part::Prose(HOW.to_owned())]).collect();
    }
    let roomy = canvas.width >= 48;
    let longest = standings.iter().map(|standing| measure_text_width(&standing.profile.to_string())).max();
    let name_width = longest.unwrap_or(0).min(canvas.width.saturating_sub(if roomy { 29 } else { 21 })).max(7);
    let row = |place: &str, name: &str, rating: &str, streak: &str, solved: &str| {
        let cut = (measure_text_width(name) > name_width).then_some("..");
        let name = pad_str(name, name_width, Alignment::Left, cut);
        let solved = if roomy { format!("  {solved:>6}") } else { String::new() };
        format!("{place:>4} {name}  {rating:>6}  {streak:>6}{solved}")
    };
    let rows = standings.iter().zip(1..).map(|(standing, place)| {
        let place = format!("{} {place}", if standing.profile == *current { ">" } else { " " });
        let (streak, solved) = (standing.daily_streak.to_string(), standing.first_tries.right.to_string());
        row(&place, &standing.profile.to_string(), &rating(standing), &streak, &solved)
    });
    let lines = [row("", "Profile", "Rating", "Streak", "Solved")].into_iter().chain(rows).chain([String::new()]);
    let key = "The streak is of daily puzzles. A rating with ? rests on few puzzles.";
    vec![Part::Drawing(lines.collect()), Part::Prose(format!("{key}\n{HOW}"))]
}
