//! How much of the repertoire a learner knows.

use jiff::civil::Date;

use crate::explain::fact::turn::Turn;
use crate::opening::{self, Card, Entry, Seat};
use crate::progress::Progress;
use crate::rules::Pit;

/// "2-6-1".
pub fn written(turn: &Turn) -> String {
    turn.pits().iter().map(Pit::to_string).collect::<Vec<_>>().join("-")
}

/// "34%", and never "0%" for what can happen.
pub fn percent(share: f64) -> String {
    if share < 0.005 { "under 1%".to_owned() } else { format!("{:.0}%", 100.0 * share) }
}

/// The learner's own tree: of several perfect turns, it follows the one that they last played.
pub fn cards(progress: &Progress, seat: Seat) -> Vec<Card> {
    opening::tree(seat, &|entry, turn| progress.openings.chosen_turn(&entry.key()) == Some(&written(turn)))
}

pub fn is_known(progress: &Progress, entry: &Entry) -> bool {
    progress.openings.knows(&entry.key()) == Some(true)
}

/// The missed positions that have come back, in the book's order.
pub fn due(progress: &Progress, today: Date) -> Vec<&'static Entry> {
    let mut due: Vec<&Entry> = progress.openings.due(today).filter_map(|key| Entry::at(&key.parse().ok()?)).collect();
    due.sort_by_cached_key(|entry| entry.game.written("", ","));
    due
}

/// One seat's tree in figures.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub known: usize,
    pub positions: usize,
    /// The share of games against the robots in which every position of the repertoire would be a known one.
    pub covered: f64,
}

impl Standing {
    pub fn of(progress: &Progress, seat: Seat) -> Standing {
        let cards = cards(progress, seat);
        let (known, unknown): (Vec<&Card>, Vec<&Card>) = cards.iter().partition(|it| is_known(progress, it.entry));
        let is_last = |card: &&&Card| opening::replies(&card.turn.after()).is_empty();
        let is_reached = |card: &&&Card| unknown.iter().all(|gap| card.entry.game.since(&gap.entry.game).is_none());
        let covered: f64 = known.iter().filter(is_last).filter(is_reached).map(|card| card.share).sum();
        Standing { known: known.len(), positions: cards.len(), covered: if unknown.is_empty() { 1.0 } else { covered } }
    }

    /// "12 of 68 positions known (17%)".
    pub fn in_brief(self) -> String {
        format!("{} of {} positions known ({}%)", self.known, self.positions, 100 * self.known / self.positions)
    }

    pub fn sentences(self) -> String {
        let enough =
            format!(" That sees you through the opening in {} of games against the robots.", percent(self.covered));
        format!("{}.{}", self.in_brief(), if self.covered > 0.0 { &enough } else { "" })
    }
}
