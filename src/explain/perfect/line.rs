//! A sowing, and the perfect play that follows it.

use super::simplest;
use crate::explain::fact::holding::transfer;
use crate::explain::fact::landing::seeds_given;
use crate::explain::fact::turn::Turn;
use crate::rules::{Line, Position, Side, Sowing};
use crate::solver::Oracle;

/// The turn that begins with `first` and goes on perfectly.
pub fn best_turn_from(first: Sowing, oracle: &dyn Oracle) -> Turn {
    Turn::following(first, |position| oracle.best_sowing(position))
}

/// A perfect turn; `None` once the game is over.
pub fn best_turn(position: &Position, oracle: &dyn Oracle) -> Option<Turn> {
    Some(best_turn_from(oracle.best_sowing(position)?, oracle))
}

/// Every perfect turn. A book cannot list them, and relays give too many.
pub fn perfect_turns(position: &Position, oracle: &dyn Oracle) -> Vec<Turn> {
    match oracle.can_search() && !position.rules().has_relays() && !position.is_over() {
        true => Turn::all_by(position, |position, _| oracle.best_sowings(position)).collect(),
        false => Vec::new(),
    }
}

/// A sowing that changes the holdings, as the side that began the line sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transfer {
    /// Its place in the line, from 0.
    pub at: usize,
    /// Its turn in the line, from 0. Even turns are those of the side that began.
    pub turn: usize,
    pub sowing: Sowing,
    /// The change in that side's holding.
    pub seeds: i32,
}

impl Transfer {
    /// Whether its mover loses by it. Otherwise it is a capture, or a relay that gains.
    pub fn is_gift(self) -> bool {
        transfer(&self.sowing, self.sowing.side()) < 0
    }
}

/// At least one sowing. The first may be any; all that follow it are perfect.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PerfectLine(Line);

impl PerfectLine {
    /// To the end of the game, by the perfect line with the fewest transfers, and of those the earliest.
    pub fn to_the_end(played: &[Sowing], oracle: &dyn Oracle) -> PerfectLine {
        let from = played.last().expect("a line has a first sowing").after();
        PerfectLine(Line::of(played[0].before(), [played, &simplest::line(&from, oracle)].concat()))
    }

    /// For so many whole turns, the first sowing's among them.
    pub fn for_turns(first: Sowing, turns: usize, oracle: &dyn Oracle) -> PerfectLine {
        PerfectLine::after_turn(&best_turn_from(first, oracle), turns - 1, oracle)
    }

    /// A whole turn of any worth, and so many perfect turns after it.
    pub fn after_turn(turn: &Turn, turns: usize, oracle: &dyn Oracle) -> PerfectLine {
        let mut line = Line::of(turn.first().before(), turn.sowings().to_vec());
        for _ in 0..turns {
            let Some(next) = best_turn(&line.end(), oracle) else { break };
            line = line.followed_by(next.sowings());
        }
        PerfectLine(line)
    }

    pub fn sowings(&self) -> &[Sowing] {
        self.0.sowings()
    }

    pub fn first(&self) -> Sowing {
        self.sowings()[0]
    }

    /// The side that began.
    pub fn side(&self) -> Side {
        self.first().side()
    }

    pub fn end(&self) -> Position {
        self.0.end()
    }

    pub fn turns(&self) -> impl Iterator<Item = &[Sowing]> {
        self.0.turns()
    }

    /// Counted from 0.
    pub fn turn(&self, number: usize) -> Option<Turn> {
        self.turns().nth(number).map(Turn::of)
    }

    /// The position once this turn is over, or at the end of a line that stops sooner.
    pub fn position_after(&self, turn: usize) -> Position {
        self.turn(turn).map_or(self.end(), |turn| turn.after())
    }

    pub fn first_turn(&self) -> Turn {
        self.turn(0).expect("a line has a first sowing")
    }

    /// The turn in which the game ends, if it does.
    pub fn last_turn_of_game(&self) -> Option<usize> {
        self.end().is_over().then(|| self.turns().count() - 1)
    }

    /// All the seeds that the side that began drops on the other side, even those that a lap wins back.
    pub fn given(&self) -> u8 {
        self.sowings().iter().filter(|it| it.side() == self.side()).map(seeds_given).fold(0, u8::saturating_add)
    }

    pub fn transfers(&self) -> impl Iterator<Item = Transfer> {
        let sowings = self.turns().enumerate().flat_map(|(turn, sowings)| sowings.iter().map(move |&it| (turn, it)));
        let changes = sowings.enumerate().map(|(at, (turn, sowing))| {
            let seeds = transfer(&sowing, self.side());
            Transfer { at, turn, sowing, seeds }
        });
        changes.filter(|change| change.seeds != 0)
    }
}
