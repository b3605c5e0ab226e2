//! Endings, counted out: waiting moves in hand, and who sweeps what.

use std::collections::HashMap;

use super::landing::{Landing, seeds_given};
use super::perfect::Oracle;
use super::turn::captured;
use super::words::{capitalised, count, place, seeds};
use crate::rules::{BySide, Pit, Place, Position, Side, Sowing};

/// Whether every seed of a sowing drops in the mover's own pits.
pub fn stays_home(sowing: &Sowing) -> bool {
    sowing.seeds() < sowing.pit().distance_to_store()
}

/// The most sowings that a row can make, one after another, with no seed leaving it. The other side is left out of
/// the count: it neither moves nor is captured from.
pub fn waiting_moves(row: [u8; 6]) -> u8 {
    fn longest(row: [u8; 6], known: &mut HashMap<[u8; 6], u8>) -> u8 {
        if let Some(&moves) = known.get(&row) {
            return moves;
        }
        let can_wait = |pit: &Pit| (1..pit.distance_to_store()).contains(&row[pit.index()]);
        let after = |pit: Pit| {
            let mut next = row;
            let sown = usize::from(std::mem::take(&mut next[pit.index()]));
            next[pit.index() + 1..][..sown].iter_mut().for_each(|seeds| *seeds += 1);
            next
        };
        let moves = Pit::ALL.into_iter().filter(can_wait).map(|pit| 1 + longest(after(pit), known)).max().unwrap_or(0);
        known.insert(row, moves);
        moves
    }
    longest(row, &mut HashMap::new())
}

/// "3 waiting moves to their 5".
pub fn waiting_race(position: &Position, viewer: Side) -> String {
    let moves = BySide::from_fn(|side| waiting_moves(position.row(side)));
    format!("{} to their {}", count(moves[viewer], "waiting move"), moves[viewer.other()])
}

/// What a sowing does with its seeds, and the waiting moves that it leaves, told to its mover.
pub fn sowing_counted(sowing: &Sowing) -> String {
    let does = match (Landing::of(sowing), seeds_given(sowing)) {
        (Landing::Captures(capture), _) => format!("captures {}", capture.banked()),
        (Landing::Store, 0) => "ends in your store".to_owned(),
        (_, 0) if sowing.seeds() == 1 => "keeps its seed at home".to_owned(),
        (_, 0) => "keeps its seeds at home".to_owned(),
        (_, given) => format!("banks {} and gives them {}", sowing.banked(), seeds(given)),
    };
    if sowing.after().is_over() {
        return format!("Pit {} {does}, which ends the game.", sowing.pit());
    }
    format!("Pit {} {does}, leaving you {}.", sowing.pit(), waiting_race(&sowing.after(), sowing.side()))
}

/// Sowings that run to the end of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playout(Vec<Sowing>);

impl Playout {
    /// These sowings, of which there is at least one, and then perfect play by both sides.
    pub fn after(played: &[Sowing], oracle: &dyn Oracle) -> Playout {
        let mut sowings = played.to_vec();
        while let Some(next) = sowings.last().and_then(|last| oracle.best_sowing(&last.after())) {
            sowings.push(next);
        }
        Playout(sowings)
    }

    pub fn sowings(&self) -> &[Sowing] {
        &self.0
    }

    pub fn swept(&self, side: Side) -> u8 {
        self.0.last().and_then(Sowing::sweep).map_or(0, |sweep| sweep[side])
    }

    /// A side's sowings after the first of all.
    fn later(&self, side: Side) -> impl Iterator<Item = &Sowing> {
        self.0.iter().skip(1).filter(move |sowing| sowing.side() == side)
    }

    pub fn captured_later(&self, side: Side) -> u8 {
        self.later(side).map(captured).sum()
    }

    /// The seeds that it drops in its store one at a time.
    pub fn sown_later(&self, side: Side) -> u8 {
        self.later(side).map(|sowing| sowing.banked() - captured(sowing)).sum()
    }

    /// The seeds that it drops on the other side; one that crosses twice counts twice.
    pub fn given_later(&self, side: Side) -> u32 {
        self.later(side).map(seeds_given).map(u32::from).sum()
    }

    /// What a side puts in its store after the first sowing: "they bank 9, capturing 8 from your pit 3".
    fn gains(&self, side: Side, viewer: Side) -> Option<String> {
        let who = if side == viewer { "you" } else { "they" };
        let (sown, taken) = (self.sown_later(side), self.captured_later(side));
        let robbed: Vec<Pit> =
            self.later(side).filter_map(Sowing::capture).map(|capture| capture.landing.opposite()).collect();
        let from = |pit: Pit| place(Place::Pit(side.other(), pit), viewer);
        Some(match (&robbed[..], sown) {
            ([], 0) => return None,
            ([], _) => format!("{who} bank {sown} more"),
            (&[pit], 0) => format!("{who} capture {taken} from {}", from(pit)),
            (&[pit], _) => format!("{who} capture {taken} from {} and bank {sown} more", from(pit)),
            (several, 0) => format!("{who} take {taken} in {} captures", several.len()),
            (several, _) => format!("{who} take {taken} in {} captures and bank {sown} more", several.len()),
        })
    }

    /// What follows the first sowing, and how it ends. `opening` leads in: "With best play".
    pub fn sentence(&self, viewer: Side, opening: &str) -> String {
        let run = if self.0.len() == 1 { "have run out" } else { "run out first" };
        let given = |side: Side, to: &str| match self.given_later(side) {
            0 => String::new(),
            given => format!(", having given {to} {given}"),
        };
        let end = match (self.swept(viewer), self.swept(viewer.other())) {
            (0, 0) => "both sides are empty, with nothing to sweep".to_owned(),
            (0, theirs) => format!("you {run}{}, and they sweep {theirs}", given(viewer, "them")),
            (yours, _) => format!("they {run}{}, and you sweep {yours}", given(viewer.other(), "you")),
        };
        let gains: Vec<String> = [viewer.other(), viewer].iter().filter_map(|&side| self.gains(side, viewer)).collect();
        match gains.join("; ") {
            _ if self.0.len() == 1 => format!("{}.", capitalised(&end)),
            gains if gains.is_empty() => format!("{opening} {end}."),
            gains => format!("{opening} {gains}. Then {end}."),
        }
    }
}
