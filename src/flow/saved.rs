//! The games in a learner's progress.

use std::cmp::Reverse;

use jiff::civil::DateTime;
use rand::Rng;

use super::Session;
use crate::explain::english::words::{count, score};
use crate::game::{Contest, Game, Opponent};
use crate::progress::{Event, Progress};
use crate::ui::{Outcome, Tone};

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

/// Where a game in play is saved: its id and what was last seen under it, from its first sowing on.
pub struct Slot(Option<(String, String)>);

impl Slot {
    pub fn of(id: Option<String>, progress: &Progress) -> Slot {
        Slot(id.and_then(|id| progress.game(&id)).map(|game| (game.id.clone(), game.text.clone())))
    }

    /// If another window has played on in the same game, that game is left alone and this one gets a new id.
    pub fn save(&mut self, session: &mut Session, contest: &Contest) -> Outcome {
        let (now, text, mut has_parted) = ((session.clock)(), contest.to_text(), false);
        session.store.record_latest(&now, |progress| {
            let is_changed = |(id, seen): &mut (String, String)| {
                progress.game(id).is_some_and(|saved| saved.text != *seen && saved.text != text)
            };
            has_parted = self.0.take_if(is_changed).is_some();
            // The count keeps ids apart where the clock and the seed repeat.
            let new_id = || {
                let (time, count) = (now.strftime("%Y%m%d%H%M%S"), progress.games().len());
                format!("{time}-{count}-{:04x}", session.rng.next_u32() >> 16)
            };
            let id = self.0.take().map_or_else(new_id, |(id, _)| id);
            self.0 = Some((id.clone(), text.clone()));
            Event::Game { id, text }
        });
        if has_parted {
            let both = "This game was also played on in another window. Both are kept, as two saved games.";
            session.ui.say(Tone::Warning, both)?;
        }
        session.tell_warnings()
    }
}
