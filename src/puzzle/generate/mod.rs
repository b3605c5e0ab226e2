//! Mining puzzles from seeded games. The result depends on the seed alone: not on the platform, the number of cores
//! or how the solver searches.

mod dailies;
mod effort;
mod endgames;
mod games;
mod other_rules;
mod quota;
mod sharpen;

use std::collections::HashSet;
use std::ops::{Range, RangeInclusive};

use rayon::prelude::*;

#[cfg(test)]
pub use self::dailies::WEEKDAYS;
pub use self::dailies::daily_list;
use self::games::MARGINS;
pub use self::other_rules::shares;
use self::quota::{Quota, SCARCE_IDEAS, Supply};
use self::sharpen::HardRows;
use super::mark::Mark;
use super::{Kind, Pits, Puzzle, Rated, RatingRange, Wanted, fairness, rating};
use crate::exercise::Attempt;
use crate::explain::fact::shape::big_pits;
use crate::rules::{Position, RuleSet};
use crate::solver::Solver;

/// Games are searched a batch at a time against the quota as it stood, so that their order does not matter.
const BATCH_GAMES: RangeInclusive<u64> = 32..=4096;
/// While choosy, and in all.
const GAMES_A_PUZZLE_UNDER_OTHER_RULES: [u64; 2] = [600, 100_000];
/// The ratings that the simulated players can give.
const ESTIMATES: RangeInclusive<u16> = 400..=2400;
/// Few positions make a puzzle of the middle game, and fuller boards than these are slow to sift.
const EARLY_SEEDS: RangeInclusive<u8> = 30..=33;
/// The learner's final margins for which a game is still in doubt.
const IN_DOUBT: RangeInclusive<i32> = -6..=10;

/// `count` fair puzzles, shared evenly among the kinds wanted, from early to late play and easiest first. With no
/// range of ratings they run from easy to hard.
pub fn generate(
    wanted: &Wanted,
    rules: RuleSet,
    count: usize,
    seed: u64,
    solver: &Solver,
    found_one: &dyn Fn(),
) -> Result<Vec<Rated>, String> {
    let ratings = wanted.ratings.map(RatingRange::to_range);
    if ratings.as_ref().is_some_and(|ratings| ratings.end <= *ESTIMATES.start() || ratings.start > *ESTIMATES.end()) {
        return Err(format!("no puzzle is rated below {} or above {}", ESTIMATES.start(), ESTIMATES.end()));
    }
    let (mut miner, mut puzzles) = (Miner::new(rules, solver, found_one), Vec::new());
    let kinds = wanted.kinds();
    kinds.iter().try_for_each(|kind| kind.require_under(rules))?;
    for (index, &kind) in kinds.iter().enumerate() {
        let share = (count - puzzles.len()).div_ceil(kinds.len() - index);
        puzzles.extend(miner.fill(kind, share, ratings.clone(), seed)?);
    }
    puzzles.sort_by_key(|rated| rated.rating);
    Ok(puzzles)
}

/// Searches games for puzzles, and never gives the same pits twice.
pub struct Miner<'a> {
    rules: RuleSet,
    solver: &'a Solver,
    found_one: &'a dyn Fn(),
    /// The pits of every puzzle found so far.
    taken: HashSet<Pits>,
}

impl<'a> Miner<'a> {
    pub fn new(rules: RuleSet, solver: &'a Solver, found_one: &'a dyn Fn()) -> Miner<'a> {
        Miner { rules, solver, found_one, taken: HashSet::new() }
    }

    pub fn leave_out(&mut self, puzzles: &[Rated]) {
        self.taken.extend(puzzles.iter().map(|rated| rated.puzzle.pits()));
    }

    /// One kind's part of a practice bank.
    pub fn bank(&mut self, kind: Kind, count: usize, seed: u64) -> Result<Vec<Rated>, String> {
        let mut puzzles = Vec::new();
        if let Some((mut quota, games)) = effort::scarce_share(kind, count).filter(|_| self.rules == RuleSet::Standard)
        {
            puzzles = self.fill_quota(kind, &mut quota, seed, 0..games);
        }
        puzzles.extend(self.fill(kind, count - puzzles.len(), None, seed)?);
        enough(puzzles, kind, count, false)
    }

    fn fill(&mut self, kind: Kind, count: usize, ratings: Option<Range<u16>>, seed: u64) -> Result<Vec<Rated>, String> {
        if self.rules != RuleSet::Standard {
            return self.fill_under_other_rules(kind, count, ratings, seed);
        }
        let choosy_games = effort::choosy_games(kind, count, ratings.is_some());
        let mut puzzles = Vec::new();
        let in_range = ratings.clone().map(|ratings| match kind.is_of_the_middle_game() {
            true => Quota::of_few_ideas([(ratings, count)]),
            false => Quota::new([(ratings, count)], 1),
        });
        let mut quota = in_range.unwrap_or_else(|| Quota::for_bank(kind, count));
        if kind.is_ending() && ratings.is_none() {
            quota.supply = Supply::LastTurns;
            puzzles = self.fill_quota(kind, &mut quota, seed, 0..effort::last_turn_games(count));
            self.add_neighbours(kind, &mut quota, &mut puzzles);
            quota.supply = Supply::Games;
        }
        // A whole bank of hoards is found slowly, since most are won from the leftmost pit or by a capture.
        let last = if kind == Kind::Hoard && ratings.is_none() { 40 } else { 10 };
        for games in [0..1, 1..2, 2..3, 3..last] {
            puzzles.extend(self.fill_quota(
                kind,
                &mut quota,
                seed,
                games.start * choosy_games..games.end * choosy_games,
            ));
            // For the other kinds, what is relaxed is the ratings.
            if ratings.is_none() || kind.is_ending() {
                quota.relax(kind);
            }
        }
        enough(puzzles, kind, count, ratings.is_some())
    }

    /// A third each of easy, middling and hard for as long as games give them, and then whatever they give.
    fn fill_under_other_rules(
        &mut self,
        kind: Kind,
        count: usize,
        ratings: Option<Range<u16>>,
        seed: u64,
    ) -> Result<Vec<Rated>, String> {
        let [games, all_games] = GAMES_A_PUZZLE_UNDER_OTHER_RULES.map(|each| each * count.max(10) as u64);
        let thirds =
            [400..1000, 1000..1450, 1450..2500].into_iter().zip(0..).map(|(band, at)| (band, (count + at) / 3));
        let choosy = ratings.clone().map_or_else(|| thirds.collect(), |ratings| vec![(ratings, count)]);
        let mut puzzles = self.fill_quota(kind, &mut Quota::of_any_ideas(choosy), seed, 0..games);
        let rest = (ratings.clone().unwrap_or(400..2500), count - puzzles.len());
        puzzles.extend(self.fill_quota(kind, &mut Quota::of_any_ideas([rest]), seed, games..all_games));
        enough(puzzles, kind, count, ratings.is_some())
    }

    /// Fills the quota, or as much of it as these games can. A game gives at most one puzzle.
    fn fill_quota(&mut self, kind: Kind, quota: &mut Quota, seed: u64, games: Range<u64>) -> Vec<Rated> {
        let (mut puzzles, mut played, solver) = (Vec::new(), games.start, self.solver);
        let hard_rows = (quota.supply == Supply::Sharpened && !quota.is_full()).then(|| HardRows::of(kind, solver));
        while !quota.is_full() && played < games.end {
            let batch = ((played - games.start) / 8).clamp(*BATCH_GAMES.start(), *BATCH_GAMES.end());
            let search = |game: u64| {
                let try_position = |position| candidate(Puzzle { kind, position }, quota, &self.taken, solver);
                if self.rules != RuleSet::Standard {
                    return other_rules::positions(self.rules, (seed, kind, game), quota, solver)
                        .find_map(try_position);
                }
                let is_wanted = |position: &Position| quota.wants_position(position);
                let reopened = |position| games::with_margin(&position, MARGINS[game as usize % MARGINS.len()], solver);
                match quota.supply {
                    Supply::Games => games::positions(seed, kind, game).into_iter().find_map(try_position),
                    Supply::LastTurns => {
                        let last = games::last_positions(seed, kind, game).into_iter();
                        last.filter(is_wanted).filter_map(reopened).find_map(try_position)
                    }
                    Supply::Early => {
                        games::positions_with(EARLY_SEEDS, seed, kind, game).into_iter().find_map(try_position)
                    }
                    Supply::Hoarded => {
                        let is_worth_solving = |it: &Position| {
                            let has_big_pit = !big_pits(it, it.mover()).is_empty();
                            has_big_pit && kind.rules().is_promising(it) && is_wanted(it)
                        };
                        let played = games::hoarded_positions(seed, kind, game).into_iter();
                        played.filter(is_worth_solving).filter_map(reopened).find_map(try_position)
                    }
                    Supply::Sharpened => {
                        let (rows, played) = (hard_rows.as_ref()?, *games::positions(seed, kind, game).first()?);
                        rows.put_in(played, is_wanted, solver).into_iter().filter_map(reopened).find_map(try_position)
                    }
                }
            };
            let found: Vec<_> = (played..played + batch).into_par_iter().filter_map(search).collect();
            played += batch;
            puzzles.extend(found.into_iter().filter_map(|found| self.keep(found, quota)));
        }
        puzzles
    }

    /// Where an idea is scarce, the likeliest place for more of it is a seed away from what has been found.
    fn add_neighbours(&mut self, kind: Kind, quota: &mut Quota, puzzles: &mut Vec<Rated>) {
        let mut visited = 0;
        while let Some(rated) = puzzles.get(visited) {
            for near in games::neighbours(&rated.puzzle.position) {
                let found = games::with_margin(&near, MARGINS[visited % MARGINS.len()], self.solver)
                    .and_then(|position| candidate(Puzzle { kind, position }, quota, &self.taken, self.solver));
                puzzles.extend(found.and_then(|found| self.keep(found, quota)));
            }
            visited += 1;
        }
    }

    fn keep(&mut self, (rated, marks): (Rated, Vec<Mark>), quota: &mut Quota) -> Option<Rated> {
        (!self.taken.contains(&rated.puzzle.pits()) && quota.take(&rated, &marks)).then(|| {
            self.taken.insert(rated.puzzle.pits());
            (self.found_one)();
            rated
        })
    }
}

/// The puzzles, easiest first, if there are as many as were wanted.
fn enough(mut puzzles: Vec<Rated>, kind: Kind, count: usize, in_a_range: bool) -> Result<Vec<Rated>, String> {
    if puzzles.len() < count {
        let wider = if in_a_range { ", or for a wider range of ratings" } else { "" };
        return Err(format!("only {} such {kind} puzzles were found: ask for fewer{wider}", puzzles.len()));
    }
    puzzles.sort_by_key(|rated| rated.rating);
    Ok(puzzles)
}

/// The puzzle rated and marked, if it is fair and the quota wants it. The cheapest tests come first.
fn candidate(puzzle: Puzzle, quota: &Quota, taken: &HashSet<Pits>, solver: &Solver) -> Option<(Rated, Vec<Mark>)> {
    let (rules, position) = (puzzle.kind.rules(), &puzzle.position);
    // The last turns are too small to need a cheap test, which would miss a hoard that is made up by a forced gift.
    let is_promising = || quota.supply == Supply::LastTurns || rules.is_promising(position);
    if !quota.wants_position(position) || !is_promising() || taken.contains(&puzzle.pits()) {
        return None;
    }
    let start = puzzle.begin(solver).ok().filter(|start| other_rules::needs_its_rules(puzzle.kind, start))?;
    let is_final_score = start.exercise.goal.is_final_score();
    let is_sound = || {
        // An exact value is all that a final score needs, and it is cheaper than the line that tells an ending's plan.
        (is_final_score || fairness::vet(puzzle.kind, &start).is_ok())
            && is_in_doubt(&start, position, solver)
            && fairness::prove(puzzle.kind, &start).is_ok()
    };
    // A long line, or one that needs the defender or exact values, costs more to follow than to prove.
    let prove_first = is_final_score || puzzle.kind == Kind::Trap || quota.supply == Supply::Sharpened;
    // Most puzzles that are played for the final score fail on their reasons, and most others on their line.
    let is_wanted = || match is_final_score {
        true => rules.is_worth_keeping(&start) && quota.wants_line(&start),
        false => quota.wants_line(&start) && rules.is_worth_keeping(&start),
    };
    if (prove_first && !is_sound()) || !is_wanted() {
        return None;
    }
    let mut marks = rules.marks(&start);
    if quota.supply == Supply::LastTurns {
        // It counts under the scarce idea, whichever wrong pit shows it.
        let scarce = start.ideas().into_iter().find(|idea| SCARCE_IDEAS.contains(idea))?;
        marks.retain(|mark| !matches!(mark, Mark::Idea(_)));
        marks.push(Mark::Idea(scarce));
    }
    let rated = Rated { puzzle, rating: rating::rating(&start) };
    (quota.wants_rating(rated.rating, &marks, &start) && (prove_first || is_sound())).then_some((rated, marks))
}

fn is_in_doubt(start: &Attempt, position: &Position, solver: &Solver) -> bool {
    start.suggestion().is_some_and(|right| {
        solver.achieves(&right, *IN_DOUBT.start())
            && !solver.achieves(&right, *IN_DOUBT.end() + 1)
            && IN_DOUBT.contains(&solver.value(position))
    })
}
