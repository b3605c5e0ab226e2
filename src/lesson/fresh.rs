//! Drawing a step on a topic, with a new position each time.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;

use super::drill::question_on;
use super::fact::Query;
use super::format::LEARNER;
use super::judgement::Judgement;
use super::kinds::{Question, Seek, Task, Topic};
use super::step::Step;
use crate::exercise::{Condition, Goal, Measure};
use crate::explain::fact::turn::{captured, most};
use crate::puzzle::{Kind, Rated, bank};
use crate::rules::{Line, Position, RuleSet, Sowing};
use crate::solver::Oracle;

/// The bank's puzzles that someone fresh from the course can solve.
const RATINGS: std::ops::Range<u16> = 700..1400;

impl Step {
    /// For a step that is drawn anew each time, this time's step.
    pub fn drawn(&self, oracle: &dyn Oracle, rng: &mut Pcg64Mcg) -> Option<Step> {
        let &Task::Draw(topic, rules) = self.task() else { return None };
        let drawn = topic.draw(rules, oracle, rng);
        let text = if self.text.is_empty() { drawn.text } else { format!("{}\n{}", self.text, drawn.text) };
        Some(Step { id: self.id.clone(), text, hint: self.hint.clone().or(drawn.hint), ..drawn })
    }
}

impl Topic {
    /// A step on this topic. Its words suit someone who learned the game elsewhere.
    pub fn draw(self, rules: RuleSet, oracle: &dyn Oracle, rng: &mut Pcg64Mcg) -> Step {
        let kind = match self {
            Topic::Landing => return question_on(Measure::Lands, 3, rules, rng),
            Topic::ExtraMoves => return question_on(Measure::ReadyPits, 3, rules, rng),
            Topic::CaptureSize => return question_on(Measure::Captures, 2, rules, rng),
            Topic::Lap => return question_on(Measure::Captures, 5, rules, rng),
            Topic::FinalScore => return question_on(Measure::Ends(LEARNER), 3, rules, rng),
            Topic::Spare => return question_on(Measure::CanSpare(LEARNER), 5, rules, rng),
            Topic::RoughScore => return question_on(Measure::RoughScore(LEARNER), 5, rules, rng),
            Topic::Reply => return Judgement::CountTheReply.draw(oracle, rng),
            Topic::Overflow => return Judgement::Overflow.draw(oracle, rng),
            Topic::ShortPits => return Judgement::ShortPits.draw(oracle, rng),
            Topic::BigPit if rng.random_bool(0.5) => return Judgement::KeepBigPit.draw(oracle, rng),
            Topic::BigPit => return Judgement::OpenBigPit.draw(oracle, rng),
            Topic::Chain => Kind::Chain,
            Topic::Threat | Topic::Defence => Kind::Avoid,
            Topic::Capture => Kind::Capture,
            Topic::Hoard => Kind::Hoard,
            Topic::Finish => Kind::Finish,
        };
        let suits = |rated: &&Rated| rated.puzzle.kind == kind && RATINGS.contains(&rated.rating);
        let positions = bank(RuleSet::Standard).iter().filter(suits).map(|rated| rated.puzzle.position);
        let positions: Vec<Position> = positions.filter(|it| !kind.is_ending() || oracle.value(it) == 2).collect();
        let start = *positions.choose(rng).expect("the bank has easy puzzles of every kind");
        let (banked, size) = (most(&start, Sowing::banked), most(&start, captured));
        let (threat, sow) = (Measure::Threatens(LEARNER.other()), |goal| Task::Sow(Seek::new(start, goal)));
        let (task, text) = match self {
            Topic::Chain => (
                sow(Goal::Turn(Condition::at_least(Measure::Banks, banked))),
                format!("Put {banked} seeds in your store in this turn."),
            ),
            Topic::Capture => (
                sow(Goal::Turn(Condition::at_least(Measure::Captures, size))),
                format!("Capture {size} seeds in this turn, counting your own last seed."),
            ),
            Topic::Threat => (
                Task::Answer(
                    Question::new(Query { line: Line::new(start), measure: threat }).expect("it can be counted"),
                ),
                "If it were their turn, what is the most that they could capture, counting their own last seed?".into(),
            ),
            Topic::Defence => (
                sow(Goal::Turn(Condition::at_most(threat, 0))),
                "End your turn so that they can capture nothing.".into(),
            ),
            _ => (sow(Goal::Game(Condition::is_true(Measure::Wins(LEARNER)))), "Play to the end, and win.".into()),
        };
        Step { shows_holdings: kind.is_ending(), ..Step::new(text, start, task) }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::lesson::solvable;
    use crate::solver::Solver;

    #[test]
    fn every_topic_gives_sound_steps_that_differ() {
        let (solver, rng) = (Solver::new(), &mut Pcg64Mcg::seed_from_u64(1));
        for (name, topic) in Topic::NAMES {
            let steps: Vec<Step> = (0..4).map(|_| topic.draw(RuleSet::Standard, &solver, rng)).collect();
            assert!(steps.iter().all(|step| solvable::prove(step, &solver).is_ok()), "{name}");
            assert!(
                steps.iter().all(|step| step.scene.as_ref().is_some_and(|it| it.end().mover() == LEARNER)),
                "{name}"
            );
            assert!(steps.iter().any(|step| step.scene != steps[0].scene), "{name}");
        }
    }
}
