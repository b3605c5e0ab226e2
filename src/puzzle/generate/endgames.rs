//! Mining the larger endings of `kalah endgame`, in each of which there is a hoard to keep or to cash in.

use std::ops::RangeInclusive;

use rayon::prelude::*;

use super::{Miner, games};
use crate::exercise::Attempt;
use crate::explain::perfect::PerfectLine;
use crate::explain::reason::Critic;
use crate::puzzle::plan::{self, Plan, Plans};
use crate::puzzle::{ENDGAME_SIZES, Kind, Puzzle, Rated, fairness, rating};
use crate::rules::Position;
use crate::solver::Solver;

const BATCH_GAMES: u64 = 64;
const GAMES_AN_ENDING: u64 = 5000;
/// All are wins, since a tie is no goal that a learner has in mind without being told.
const MARGINS: [i32; 3] = [2, 4, 6];
const SMALLEST_HOARD: u8 = 6;
/// The wrong plan costs at least this many seeds.
const CLEAR_BY: i32 = 2;
/// A long ending has too many right ways to try them all.
const MOST_BRANCHES: usize = 100;

impl Miner<'_> {
    /// So many of each plan for each size but the smallest, which the bank supplies.
    pub fn endgames(&mut self, count: usize, seed: u64) -> Result<Vec<Rated>, String> {
        let mut endings = Vec::new();
        for size in &ENDGAME_SIZES[1..] {
            for (kind, plan) in [(Kind::Hoard, Plan::Keep), (Kind::Finish, Plan::CashIn)] {
                endings.extend(self.endgames_of(kind, plan, size, count, seed)?);
            }
        }
        Ok(endings)
    }

    fn endgames_of(
        &mut self,
        kind: Kind,
        plan: Plan,
        size: &RangeInclusive<u8>,
        count: usize,
        seed: u64,
    ) -> Result<Vec<Rated>, String> {
        let (mut endings, solver) = (Vec::new(), self.solver);
        let search = |game: u64| {
            // Each game offers one size, or the largest would crowd out the rest.
            let seeds = size.start() + (game % size.len() as u64) as u8;
            let positions = games::hoarded_positions(seed, kind, game).into_iter();
            let position = positions.filter(is_promising).find(|it| it.seeds_in_play() == seeds)?;
            let position = games::with_margin(&position, MARGINS[game as usize % MARGINS.len()], solver)?;
            decision(Puzzle { kind, position }, plan, solver)
        };
        for first in (0..GAMES_AN_ENDING * count as u64).step_by(BATCH_GAMES as usize) {
            for rated in (first..first + BATCH_GAMES).into_par_iter().filter_map(search).collect::<Vec<_>>() {
                if self.taken.insert(rated.puzzle.pits()) {
                    endings.push(rated);
                    (self.found_one)();
                }
                if endings.len() == count {
                    return Ok(endings);
                }
            }
        }
        Err(format!("only {} endings to {kind} were found with {size:?} seeds", endings.len()))
    }
}

fn is_promising(position: &Position) -> bool {
    plan::hoard(position).is_some_and(|pit| position.seeds(position.mover(), pit) >= SMALLEST_HOARD)
        && position.legal_pits().count() >= 3
}

/// The ending rated, if only this plan is right and there is a reason against the other. The cheapest tests come first.
fn decision(puzzle: Puzzle, plan: Plan, solver: &Solver) -> Option<Rated> {
    let (position, pit) = (puzzle.position, plan::hoard(&puzzle.position)?);
    let start = puzzle.begin(solver).ok()?;
    let [right] = start.right_sowings()[..] else { return None };
    (right.is_extra_move() || (right.pit() == pit) == (plan == Plan::CashIn)).then_some(())?;
    let follows_it = |line: &PerfectLine| {
        let is_never_sown = line.sowings().iter().all(|it| it.side() != line.side() || it.pit() != pit);
        Plan::of(line) == plan
            && match plan {
                Plan::Keep => is_never_sown && plan::swept(line) >= position.seeds(position.mover(), pit),
                Plan::CashIn => plan::opens_the_hoard(line),
            }
    };
    let goes_so = |solved: Attempt| follows_it(&PerfectLine::to_the_end(solved.played(), solver));
    (goes_so(start.solution()) && start.branches().take(MOST_BRANCHES).filter(Attempt::is_solved).all(goes_so))
        .then_some(())?;
    let plans = Plans::of(&position, solver).filter(|it| follows_it(&it.right) && it.gap() >= Some(CLEAR_BY))?;
    Critic::of_goal(&position, start.margin(), solver).judge(&plans.other?.first())?.reason?;
    fairness::prove(puzzle.kind, &start).ok()?;
    Some(Rated { puzzle, rating: rating::rating(&start) })
}
