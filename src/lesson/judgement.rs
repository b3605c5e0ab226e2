//! Questions of judgement in the middle game, on boards from plausible play where one idea finds the perfect pit.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::format::{At, LEARNER};
use super::kinds::{Seek, Task};
use super::step::Step;
use crate::exercise::{Condition, Goal, Measure};
use crate::explain::english::words::count;
use crate::explain::fact::landing::is_quiet;
use crate::explain::fact::shape::{Shape, after_reply, big_pits, rough_lead, tipped};
use crate::explain::player::lookahead::Sight;
use crate::rules::{Position, Sowing};
use crate::solver::Oracle;

/// Past the ending, and few enough that nobody waits for the solver.
const SEEDS: RangeInclusive<u8> = 17..=26;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Judgement {
    CountTheReply,
    Overflow,
    ShortPits,
    KeepBigPit,
    OpenBigPit,
}

impl Judgement {
    pub fn draw(self, oracle: &dyn Oracle, rng: &mut Pcg64Mcg) -> Step {
        loop {
            let mut found = plausible_game(rng).into_iter().filter_map(|position| self.answer(&position));
            if let Some(right) = found.find(|right| oracle.best_sowings(&right.before()) == [*right]) {
                return self.step(&right);
            }
        }
    }

    /// The one sowing that both this idea and the rough score point to, on a board with a choice and no chain.
    fn answer(self, position: &Position) -> Option<Sowing> {
        let sowings: Vec<Sowing> = position.sowings().collect();
        let is_plain = sowings.len() >= 3 && !sowings.iter().any(Sowing::is_extra_move);
        (is_plain && SEEDS.contains(&position.seeds_in_play())).then_some(())?;
        let only_best = |worth: &dyn Fn(&Sowing) -> i32| {
            let best = *sowings.iter().max_by_key(|it| worth(it))?;
            sowings.iter().all(|it| *it == best || worth(it) < worth(&best)).then_some(best)
        };
        let right = only_best(&|it| after_reply(it, &rough_lead))?;
        let by_net = only_best(&|it| after_reply(it, &Position::lead));
        let is_calm = sowings.iter().all(is_quiet) && by_net != Some(right);
        let big = big_pits(position, LEARNER);
        let fits = match self {
            Judgement::CountTheReply => {
                by_net == Some(right) && sowings.iter().any(|it| it.banked() > right.banked().max(1))
            }
            Judgement::Overflow => {
                is_calm && only_best(&|it| -Shape::Overflowing.count(&it.after(), LEARNER)) == Some(right)
            }
            Judgement::ShortPits => is_calm && only_best(&|it| Shape::Short.count(&it.after(), LEARNER)) == Some(right),
            Judgement::KeepBigPit => is_calm && big.len() == 1 && big != [right.pit()],
            Judgement::OpenBigPit => is_quiet(&right) && big == [right.pit()] && tipped(&right) >= 2,
        };
        fits.then_some(right)
    }

    fn step(self, right: &Sowing) -> Step {
        let pits = |shape: Shape| match shape.count(&right.after(), LEARNER) {
            0 => format!("no {} pit", shape.name()),
            number => count(number, &format!("{} pit", shape.name())),
        };
        let (text, hint) = match self {
            Judgement::CountTheReply => {
                ("You have a capture. Is it worth taking?", "After each pit, what is the most that they can bank?")
            }
            Judgement::Overflow => (
                "You have no extra move and no capture.",
                "A pit overflows if its seeds reach past the store. After each sowing, how many of yours do?",
            ),
            Judgement::ShortPits => (
                "You have no extra move and no capture.",
                "A pit is short if its seeds stop before the store. After each sowing, how many of yours do?",
            ),
            Judgement::KeepBigPit | Judgement::OpenBigPit => (
                "One of your pits has grown big. Keep it, or sow it now?",
                "Sow a big pit if its seeds make several of their pits reach past their store. If not, look elsewhere.",
            ),
        };
        let success = match self {
            Judgement::CountTheReply => "That comes out best once their reply is counted.".to_owned(),
            Judgement::Overflow => {
                format!("That leaves you {}. Any other sowing leaves more.", pits(Shape::Overflowing))
            }
            Judgement::ShortPits => format!("That leaves you {}. Any other sowing leaves fewer.", pits(Shape::Short)),
            Judgement::KeepBigPit => "That keeps your big pit, and leaves you the best rough score.".to_owned(),
            Judgement::OpenBigPit => format!("That makes {} more of their pits overflow.", tipped(right)),
        };
        let task = Task::Sow(Seek::new(right.before(), Goal::Sowing(Condition::is_true(Measure::IsBest))));
        let step = Step::new(format!("{text} Find the best pit."), right.before(), task);
        Step { hint: Some(At::nowhere(hint.to_owned())), success: Some(success), ..step }
    }
}

/// The boards of a game between players who count the reply loosely, each turned so that the learner is to move.
fn plausible_game(rng: &mut Pcg64Mcg) -> Vec<Position> {
    let next = |position: &Position| {
        let sowings = position.sowings().filter(|_| position.seeds_in_play() >= *SEEDS.start());
        Some(sowings.max_by_key(|it| Sight::turns(2).score(it) + rng.random_range(0..=10))?.after())
    };
    let boards = std::iter::successors(Some(Position::start()), next);
    boards.map(|board| if board.mover() == LEARNER { board } else { board.mirrored() }).collect()
}
