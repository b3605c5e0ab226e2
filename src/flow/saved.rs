//! The games in a learner's progress.

use std::cmp::Reverse;

use jiff::civil::DateTime;

use crate::explain::english::words::{count, score};
use crate::game::{Contest, Game, Opponent};
use crate::progress::Progress;

#[derive(Clone, Debug)]
pub struct Saved {
    pub id: String,
    pub time: DateTime,
    pub contest: Contest,
}

impl Saved {
    /// Newest first. Games with no sowing, and any that a later version wrote, are left out.
    pub fn all(progress: &Progress) -> impl Iterator<Item = Saved> {
        progress.games().into_iter().filter_map(|saved| {
            let contest = Contest::from_text(&saved.text).filter(|contest| !contest.game.sowings().is_empty())?;
            Some(Saved { id: saved.id.clone(), time: saved.time, contest })
        })
    }

    /// The far-away game that a friend's line carries on: of several, the one that has gone furthest.
    pub fn continued_by(progress: &Progress, received: &Game) -> Option<Saved> {
        let continued = Saved::all(progress).filter(|saved| saved.contest.is_continued_by(received));
        continued.min_by_key(|saved| Reverse(saved.contest.game.sowings().len()))
    }

    /// The rematch that a friend's line begins, if it follows on from the last far-away game.
    pub fn rematch_begun_by(progress: &Progress, received: &Game) -> Option<Contest> {
        let last = Saved::all(progress).find(|saved| saved.contest.opponent == Opponent::FarFriend)?;
        Some(last.contest.rematch()).filter(|next| !last.is_unfinished() && next.is_continued_by(received))
    }

    pub fn is_unfinished(&self) -> bool {
        !self.contest.game.position().is_over()
    }

    /// "4 Jan 12:00, against the greedy robot: 20–28".
    pub fn label(&self) -> String {
        let Contest { game, opponent, you, .. } = &self.contest;
        let end = game.position();
        let state = match end.is_over() {
            true => score(&end, end.lead(*you)),
            false => format!("{} so far", count(game.sowings().len() as i64, "sowing")),
        };
        format!("{}, against {}: {state}", self.time.strftime("%-d %b %H:%M"), opponent.title())
    }
}
