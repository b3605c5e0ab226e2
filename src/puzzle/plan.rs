//! The two plans of an ending. A plan is told from a whole line, and not from its first sowing.

use crate::explain::fact::turn::captured;
use crate::explain::perfect::PerfectLine;
use crate::rules::{Pit, Position};
use crate::solver::Oracle;

/// Fewer seeds than this are no hoard.
pub const HOARD: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    /// They run out first, and you sweep what you have kept at home.
    Keep,
    /// You bank or give up every seed, and have none left to sweep.
    CashIn,
}

impl Plan {
    /// The plan of the side that begins a line to the end of the game.
    pub fn of(line: &PerfectLine) -> Plan {
        if swept(line) > 0 { Plan::Keep } else { Plan::CashIn }
    }

    /// The same, unless the line keeps too few seeds to be called a hoard.
    pub fn clearly_of(line: &PerfectLine) -> Option<Plan> {
        (!(1..HOARD).contains(&swept(line))).then(|| Plan::of(line))
    }

    /// "capture, and finish by running out of seeds"
    pub fn in_words(line: &PerfectLine) -> String {
        let captures = line.sowings().iter().any(|sowing| sowing.side() == line.side() && captured(sowing) > 0);
        let end = match swept(line) {
            0 => "finish by running out of seeds".to_owned(),
            seeds @ HOARD.. => format!("hoard your seeds for a sweep of {seeds}"),
            seeds => format!("outlast them for a sweep of {seeds}"),
        };
        format!("{}{end}", if captures { "capture, and " } else { "" })
    }
}

/// What the side that begins a line still has in its pits when the game ends.
pub fn swept(line: &PerfectLine) -> u8 {
    line.sowings().last().map_or(0, |last| last.row_before_sweep(line.side()).iter().sum())
}

/// The final margin of the side that begins a line.
pub fn margin(line: &PerfectLine) -> i32 {
    line.end().lead(line.side())
}

/// The mover's one fullest pit, if it is a hoard and sowing it would reach the store.
pub fn hoard(position: &Position) -> Option<Pit> {
    let seeds = |pit: Pit| position.seeds(position.mover(), pit);
    let fullest = Pit::ALL.into_iter().find(|&pit| Pit::ALL.iter().all(|&it| it == pit || seeds(it) < seeds(pit)));
    fullest.filter(|&pit| seeds(pit) >= HOARD.max(pit.distance_to_store()))
}

/// Whether a line's first turn sows the [`hoard`].
pub fn opens_the_hoard(line: &PerfectLine) -> bool {
    hoard(&line.first().before()).is_some_and(|pit| line.first_turn().pits().contains(&pit))
}

/// The two plans side by side, each as a first sowing and perfect play from there.
pub struct Plans {
    pub right: PerfectLine,
    /// The best line that follows the other plan, or that sets out to by keeping or opening the hoard. With none,
    /// every first pit leads to the same plan.
    pub other: Option<PerfectLine>,
}

impl Plans {
    /// `None` if the game is over.
    pub fn of(position: &Position, oracle: &dyn Oracle) -> Option<Plans> {
        let best = oracle.best_sowing(position)?;
        let right = PerfectLine::to_the_end(&[best], oracle);
        let (plan, opens) = (Plan::of(&right), opens_the_hoard(&right));
        let sets_out_otherwise = |line: &PerfectLine| {
            opens == (plan == Plan::CashIn) && opens_the_hoard(line) != opens && margin(line) < margin(&right)
        };
        let lines = position.sowings().filter(|&it| it != best).map(|it| PerfectLine::to_the_end(&[it], oracle));
        let other = lines
            .filter(|line| Plan::of(line) != plan || sets_out_otherwise(line))
            .max_by_key(|line| (sets_out_otherwise(line) || Plan::clearly_of(line).is_some(), margin(line)));
        Some(Plans { right, other })
    }

    /// The seeds of final score by which the other plan falls short.
    pub fn gap(&self) -> Option<i32> {
        self.other.as_ref().map(|other| (margin(&self.right) - margin(other)) / 2)
    }
}
