//! `fresh`: a question on a topic, with a new position each time.

use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;

use super::{Exercise, Kind, Task};
use crate::content::{Source, suggestion};
use crate::explain::english::words::list;
use crate::explain::fact::turn::{captured, most};
use crate::lesson::fact::Measure;
use crate::lesson::load::{self, read, required};
use crate::lesson::{Flaw, Step, drill};
use crate::puzzle::{self, bank};
use crate::rules::{Position, RuleSet, Sowing, excerpt};
use crate::solver::Oracle;

pub const KIND: Kind = Kind {
    name: "fresh",
    keys: &["topic"],
    read: |raw, draft| {
        let topic = read(required(raw, "topic", &raw.topic)?, |name| Topic::read(name)?.under(draft.rules))?;
        Ok(Box::new(Fresh(topic.value, draft.rules)))
    },
};

#[derive(Debug)]
struct Fresh(Topic, RuleSet);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Landing,
    ExtraMoves,
    CaptureSize,
    Lap,
    FinalScore,
    Spare,
    Chain,
    Threat,
    Defence,
    Capture,
    Hoard,
    Finish,
}

const NAMES: [(&str, Topic); 12] = [
    ("landing", Topic::Landing),
    ("extra-moves", Topic::ExtraMoves),
    ("capture-size", Topic::CaptureSize),
    ("lap", Topic::Lap),
    ("final-score", Topic::FinalScore),
    ("spare", Topic::Spare),
    ("chain", Topic::Chain),
    ("threat", Topic::Threat),
    ("defence", Topic::Defence),
    ("capture", Topic::Capture),
    ("hoard", Topic::Hoard),
    ("finish", Topic::Finish),
];

/// The bank's puzzles that someone fresh from the course can solve.
const RATINGS: std::ops::Range<u16> = 700..1400;

impl Topic {
    fn read(name: &str) -> Result<Topic, String> {
        let names = NAMES.map(|(name, _)| name);
        let found = NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
        found.map(|&(_, topic)| topic).ok_or_else(|| {
            format!(
                "unknown topic '{}' (the topics are {}){}",
                excerpt(name),
                list(names, "and"),
                suggestion(name, names)
            )
        })
    }

    /// Under other rules, only the drill's questions are drawn.
    fn under(self, rules: RuleSet) -> Result<Topic, String> {
        match self {
            Topic::Landing | Topic::ExtraMoves | Topic::FinalScore | Topic::Spare => Ok(self),
            Topic::CaptureSize | Topic::Lap if rules.has_captures() => Ok(self),
            _ if rules == RuleSet::Standard => Ok(self),
            _ => Err(format!("this topic has no questions under {rules}: write the step out, with a position")),
        }
    }

    /// A step on this topic. Its words suit someone who learned the game elsewhere.
    pub fn draw(self, rules: RuleSet, oracle: &dyn Oracle, rng: &mut Pcg64Mcg) -> Step {
        use puzzle::Kind::*;
        let kind = match self {
            Topic::Landing => return drill::question_on(Measure::Lands, 3, rules, rng),
            Topic::ExtraMoves => return drill::question_on(Measure::ReadyPits, 3, rules, rng),
            Topic::CaptureSize => return drill::question_on(Measure::Captures, 2, rules, rng),
            Topic::Lap => return drill::question_on(Measure::Captures, 5, rules, rng),
            Topic::FinalScore => return drill::question_on(Measure::Ends, 3, rules, rng),
            Topic::Spare => return drill::question_on(Measure::CanSpare, 5, rules, rng),
            Topic::Chain => Chain,
            Topic::Threat | Topic::Defence => Avoid,
            Topic::Capture => Capture,
            Topic::Hoard => Hoard,
            Topic::Finish => Finish,
        };
        let suits = |rated: &&puzzle::Rated| rated.puzzle.kind == kind && RATINGS.contains(&rated.rating);
        let positions = bank().iter().filter(suits).map(|rated| rated.puzzle.position);
        let positions: Vec<Position> = positions.filter(|it| !kind.is_ending() || oracle.value(it) == 2).collect();
        let position = positions.choose(rng).expect("the bank has easy puzzles of every kind");
        let (banked, size) = (most(position, Sowing::banked), most(position, captured));
        let (keys, text) = match self {
            Topic::Chain => (
                format!("kind = 'turn'\ngoal = 'banks {banked}'"),
                format!("Put {banked} seeds in your store in this turn."),
            ),
            Topic::Capture => (
                format!("kind = 'turn'\ngoal = 'captures {size}'"),
                format!("Capture {size} seeds in this turn, counting your own last seed."),
            ),
            Topic::Threat => (
                "kind = 'ask'\nask = 'they threaten'".into(),
                "If it were their turn, what is the most that they could capture, counting their own last seed?".into(),
            ),
            Topic::Defence => (
                "kind = 'turn'\ngoal = 'they threaten nothing'".into(),
                "End your turn so that they can capture nothing.".into(),
            ),
            _ => ("kind = 'play'\ngoal = 'wins'\nshow_holdings = true".into(), "Play to the end, and win.".into()),
        };
        let step = format!("[[step]]\nid = 'drawn'\nposition = '{position}'\ntext = '{text}'\n{keys}");
        let source = Source::new("a drawn step", format!("format = 1\nid = 'a'\ntitle = 'A'\nrecap = 'A'\n{step}"));
        load::lesson(&source, None).expect("a drawn step is well formed").steps.remove(0)
    }
}

impl Task for Fresh {
    fn prove(&self, _: &Step, _: &dyn Oracle) -> Result<(), Flaw> {
        Ok(())
    }

    fn exercise(&self) -> Exercise<'_> {
        Exercise::Draw(self.0, self.1)
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::solver::Solver;

    #[test]
    fn every_topic_gives_sound_steps_that_differ() {
        let (solver, rng) = (Solver::new(), &mut Pcg64Mcg::seed_from_u64(1));
        for (name, topic) in NAMES {
            let steps: Vec<Step> = (0..4).map(|_| topic.draw(RuleSet::Standard, &solver, rng)).collect();
            assert!(steps.iter().all(|step| step.task.value.prove(step, &solver).is_ok()), "{name}");
            assert!(steps.iter().any(|step| step.scene != steps[0].scene), "{name}");
        }
    }
}
