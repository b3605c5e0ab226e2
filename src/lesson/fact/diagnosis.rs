//! Which misconceptions, if any, would lead someone to an answer.

use super::claim::Query;
use crate::exercise::{Condition, Measure, Value};
use crate::explain::player::misconception::Misconception;
use crate::lesson::format::LEARNER;
use crate::rules::{Line, Place, Position, Sowing};

impl Measure {
    /// Its value after a line to someone with a misconception, which is applied to the last sowing alone.
    fn believed(self, line: &Line, slip: Misconception) -> Option<Value> {
        // Nobody expects a lone seed to stay where it is.
        let imagine = |sowing: &Sowing| {
            (slip != Misconception::CountedStartingPit || sowing.seeds() > 1).then(|| slip.imagine(sowing))
        };
        let belief = || imagine(line.last()?);
        let reaches_store = |sowing: &Sowing| slip.imagine(sowing).last == Place::Store(sowing.side());
        let captures = |sowing: &Sowing| imagine(sowing).is_some_and(|belief| belief.captured > 0);
        let pits = |test: &dyn Fn(&Sowing) -> bool| line.end().sowings().filter(test).map(|it| it.pit()).collect();
        Some(match self {
            Measure::Lands => Value::Place(belief()?.last),
            Measure::ExtraMove => Value::Truth(reaches_store(line.last()?) && !line.end().is_over()),
            Measure::Captures => Value::Number(belief()?.captured.into()),
            Measure::Banks => {
                let earlier: u8 = line.last_turn().iter().rev().skip(1).map(Sowing::banked).sum();
                Value::Number((earlier + belief()?.banked).into())
            }
            Measure::Ends(_) => {
                let score = belief()?.score?;
                Value::Score(score[LEARNER].into(), score[LEARNER.other()].into())
            }
            Measure::ReadyPits => Value::Pits(pits(&reaches_store)),
            Measure::CapturingPits => Value::Pits(pits(&captures)),
            Measure::Distance(pit) if slip == Misconception::CountedStartingPit => {
                Value::Number(i32::from(pit.distance_to_store()) + 1)
            }
            _ => return None,
        })
    }

    /// Whether someone who knows the rules, but counts from seeds as they lay earlier, could give this wrong value.
    fn is_out_of_date(self, line: &Line, given: &Value) -> bool {
        let Some(last) = line.last() else { return false };
        let mut earlier = line.sowings().iter().map(Sowing::before);
        if let (Value::Pits(given), Some(Value::Pits(right))) = (given, self.counted(line)) {
            let mut extra = given.iter().filter(|pit| !right.contains(pit)).peekable();
            let was_so = |pit| {
                let mut lists =
                    earlier.clone().filter_map(|board| self.counted(&Line::new(board.with_mover(line.end().mover()))));
                lists.any(|list| matches!(list, Value::Pits(pits) if pits.contains(pit)))
            };
            return extra.peek().is_some() && extra.all(was_so);
        }
        // A sowing that comes round adds to the pit that it captures.
        let fed = last.capture().map(|it| it.taken - last.before().seeds(last.side().other(), it.landing.opposite()));
        let unfed = || Some(Value::Number(self.counted(line)?.rank()? - i32::from(fed?)));
        let sown_on =
            |board: Position| self.counted(&Line::new(board).with(board.with_mover(last.side()).sow(last.pit()).ok()?));
        (matches!(self, Measure::Captures | Measure::Banks) && unfed().as_ref() == Some(given))
            || earlier.any(|board| sown_on(board).as_ref() == Some(given))
    }

    /// Every misconception under which the measure has a value that `fits`; none if an oversight would give it too.
    fn diagnose(self, line: &Line, fits: impl Fn(&Value) -> bool) -> Vec<Misconception> {
        // Almost any miscount would explain "no" or "no capture", so those answers are evidence of none of them.
        let untelling = [Value::Number(0), Value::Pits(Vec::new()), Value::Truth(false)];
        let explains = |&slip: &Misconception| {
            // But forgetting the empty capture shows in no other way.
            let is_telling = |value: &Value| slip == Misconception::ForgotEmptyCapture || !untelling.contains(value);
            let is_evidence = |value: Value| fits(&value) && is_telling(&value) && !self.is_out_of_date(line, &value);
            slip.arises_under(line.start().rules()) && self.believed(line, slip).is_some_and(is_evidence)
        };
        Misconception::ALL.into_iter().filter(explains).collect()
    }
}

impl Query {
    /// The misconceptions that would give a wrong answer.
    pub fn diagnose(&self, answer: &Value) -> Vec<Misconception> {
        self.measure.diagnose(&self.line, |believed| believed == answer)
    }
}

impl Condition {
    /// The misconceptions under which a line that misses this goal would meet it.
    pub fn diagnose(&self, line: &Line) -> Vec<Misconception> {
        let is_missed = self.measure.counted(line).is_some_and(|actual| !self.admits(&actual));
        // A sowing that banks too little is far more often a poor choice than a miscount.
        self.measure.diagnose(line, |believed| is_missed && self.measure != Measure::Banks && self.admits(believed))
    }
}
