//! The opponents. Each of the weaker ones looks only so far, as a person does.

use std::str::FromStr;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::adviser::Budget;
use super::effort::Effort;
use super::{Adviser, estimate};
use crate::content::suggestion;
use crate::explain::english::words::list;
use crate::explain::player::lookahead::Sight;
use crate::rules::{Position, Sowing, excerpt};

const PERFECT_PLAY: Budget = Budget { usual: 1200, deep: 30 };

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Robot {
    Careless,
    Greedy,
    Careful,
    Strong,
    Expert,
    Perfect,
}

/// A robot's sowing.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub sowing: Sowing,
    /// Whether the perfect robot ran out of time, and so may not have been perfect.
    pub is_estimate: bool,
}

impl Robot {
    /// From the weakest up.
    pub const ALL: [Robot; 6] =
        [Robot::Careless, Robot::Greedy, Robot::Careful, Robot::Strong, Robot::Expert, Robot::Perfect];

    pub fn name(self) -> &'static str {
        self.entry().0
    }

    pub fn habit(self) -> &'static str {
        self.entry().1
    }

    /// The habit that gives the best chance against it.
    pub fn remedy(self) -> &'static str {
        self.entry().2
    }

    fn entry(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Robot::Careless => ("careless", "sees one sowing at most", "take extra moves and captures"),
            Robot::Greedy => ("greedy", "counts only its own turn", "count its reply before you sow"),
            Robot::Careful => ("careful", "counts your reply too", "keep your pits from filling up"),
            Robot::Strong => ("strong", "looks four turns ahead", "go first, with pit 3 then pit 6"),
            Robot::Expert => ("expert", "has a feel for the whole game", "go first, know the opening"),
            Robot::Perfect => ("perfect", "never slips", "go first, and never slip either"),
        }
    }

    pub fn is_weak(self) -> bool {
        self <= Robot::Careful
    }

    /// Its blur and its sight under avalanche, where one turn can run to thirty sowings and nobody sees a whole one.
    fn among_relays(self) -> Option<(i32, Sight)> {
        match self {
            Robot::Careless | Robot::Perfect => None,
            Robot::Greedy => Some((7, Sight::turns(1).at_most(2))),
            Robot::Careful => Some((7, Sight::turns(2).at_most(3))),
            Robot::Strong => Some((3, Sight::turns(4).at_most(5))),
            Robot::Expert => Some((1, Sight::turns(6).at_most(8))),
        }
    }

    /// `None` once the game is over.
    pub fn choose(self, position: &Position, adviser: &Adviser, effort: &Effort, rng: &mut impl Rng) -> Option<Choice> {
        let mut sowings: Vec<Sowing> = position.sowings().collect();
        sowings.shuffle(rng);
        // Scores are in quarters of a seed. A little blur lets nearly equal pits take turns, so that games vary.
        let mut favourite = |blur: i32, score: &dyn Fn(&Sowing) -> i32| {
            sowings.iter().copied().max_by_key(|sowing| score(sowing) + rng.random_range(0..=blur))
        };
        let sowing = match self {
            _ if sowings.len() <= 1 => sowings.first().copied(),
            _ if position.rules().has_relays()
                && let Some((blur, sight)) = self.among_relays() =>
            {
                favourite(blur, &|sowing| sight.score(sowing))
            }
            Robot::Careless => favourite(14, &|sowing| Sight::sowings(1).score(sowing)),
            Robot::Greedy => favourite(7, &|sowing| Sight::turns(1).score(sowing)),
            Robot::Careful => favourite(10, &|sowing| Sight::turns(2).score(sowing)),
            Robot::Strong => favourite(3, &|sowing| Sight::turns(4).at_most(12).score(sowing)),
            Robot::Expert => favourite(12, &|sowing| Sight::learned(1).score(sowing)),
            Robot::Perfect => return perfect(position, &sowings, adviser, effort),
        };
        sowing.map(|sowing| Choice { sowing, is_estimate: false })
    }
}

/// The first of `sowings` that keeps the exact value, or in a large game the one in the book.
fn perfect(position: &Position, sowings: &[Sowing], adviser: &Adviser, effort: &Effort) -> Option<Choice> {
    let limit = || effort.limit(PERFECT_PLAY.at(position));
    let proven = adviser.solve(position, &limit(), effort).and_then(|value| {
        adviser.exactly(&limit(), |oracle| {
            oracle.booked_sowing(position).or_else(|| sowings.iter().copied().find(|it| oracle.achieves(it, value)))
        })?
    });
    let sowing = proven.or_else(|| Some(estimate::best_sowing(position)?.0))?;
    Some(Choice { sowing, is_estimate: proven.is_none() })
}

/// By name, or by level from 1.
impl FromStr for Robot {
    type Err = String;

    fn from_str(text: &str) -> Result<Robot, String> {
        let wanted = text.trim().to_lowercase();
        let is_meant = |&(robot, level): &(Robot, u8)| robot.name() == wanted || wanted.parse() == Ok(level);
        Robot::ALL.into_iter().zip(1..).find(is_meant).map(|(robot, _)| robot).ok_or_else(|| {
            let names = Robot::ALL.map(Robot::name);
            let (all, levels, nearest) = (list(names, "and"), names.len(), suggestion(&wanted, names));
            format!("there is no robot '{}': they are {all}, or 1 to {levels}{nearest}", excerpt(text))
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::prelude::*;
    use rand::SeedableRng;
    use rand_pcg::Pcg64Mcg;

    use super::*;
    use crate::game::{Deal, Game};
    use crate::rules::Side;
    use crate::solver::Solver;
    use crate::testing::{position, positions, seeded};

    fn choice(robot: Robot, position: &Position, solver: &Solver, rng: &mut Pcg64Mcg) -> Option<Sowing> {
        robot.choose(position, &Adviser::new(solver), &Effort::default(), rng).map(|choice| choice.sowing)
    }

    #[test]
    fn the_weaker_robots_vary_their_games() {
        let (solver, rng) = (Solver::new(), &mut Pcg64Mcg::seed_from_u64(1));
        for robot in Robot::ALL.into_iter().filter(|&robot| robot != Robot::Perfect) {
            let game = |_| Game::played(Position::start(), |at| choice(robot, at, &solver, rng)).written("", "");
            assert!((0..10).map(game).collect::<HashSet<_>>().len() >= 8, "{robot:?}");
        }
    }

    #[test]
    fn under_avalanche_each_robot_beats_the_one_below_on_random_boards() {
        let (solver, rng) = (Solver::new(), &mut Pcg64Mcg::seed_from_u64(1));
        for pair in Robot::ALL[..5].windows(2) {
            let mut lead = 0;
            for _ in 0..20 {
                let start = Deal::Mirrored.of(position("start avalanche"), rng);
                for stronger in Side::BOTH {
                    let sow = |at: &Position| choice(pair[usize::from(at.mover() == stronger)], at, &solver, rng);
                    lead += Game::played(start, sow).end().lead(stronger).signum();
                }
            }
            assert!(lead > 0, "{pair:?}: {lead} in 40 games");
        }
    }

    #[test]
    fn greedy_grabs_a_small_capture_where_careful_sees_the_big_reply() {
        // Pit 1 captures 3, but leaves the eight seeds in pit 5 to north's pit 1.
        let bait = position("1,0,0,0,8,0,18/1,0,0,0,2,3,15 s");
        let (solver, rng) = (Solver::new(), &mut Pcg64Mcg::seed_from_u64(1));
        let mut pit = |robot| choice(robot, &bait, &solver, rng).unwrap().pit().number();
        assert_eq!((pit(Robot::Greedy), pit(Robot::Careful)), (1, 5));
    }

    #[test]
    fn with_six_seeds_the_perfect_robot_and_the_hint_open_with_the_proven_turn() {
        let (solver, start) = (Solver::new(), Position::opening(6));
        let (adviser, effort, rng) = (Adviser::new(&solver), Effort::default(), &mut Pcg64Mcg::seed_from_u64(1));
        let first = Robot::Perfect.choose(&start, &adviser, &effort, rng).unwrap();
        let second = Robot::Perfect.choose(&first.sowing.after(), &adviser, &effort, rng).unwrap();
        assert_eq!([first, second].map(|it| (it.sowing.pit().number(), it.is_estimate)), [(1, false), (3, false)]);
        let advice = crate::game::Advice::of(&adviser, &start, &effort).unwrap();
        assert!(advice.answer().ends_with("for a finish of 38–34."), "{}", advice.answer());
        assert_eq!(advice.idea().summary, "Look for an extra move.");
    }

    #[test]
    fn a_robot_is_named_by_word_or_level() {
        assert_eq!([" Greedy ".parse(), "2".parse()], [Ok(Robot::Greedy), Ok(Robot::Greedy)]);
        assert!("gredy".parse::<Robot>().unwrap_err().ends_with("did you mean 'greedy'?"));
    }

    proptest! {
        #![proptest_config(seeded(48))]

        #[test]
        fn the_perfect_robot_keeps_the_value(start in positions(12), seed: u64) {
            let solver = Solver::new();
            let sowing = choice(Robot::Perfect, &start, &solver, &mut Pcg64Mcg::seed_from_u64(seed)).unwrap();
            prop_assert_eq!(solver.value_of(&sowing), solver.value(&start));
        }
    }
}
