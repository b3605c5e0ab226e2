//! Which misconception, if any, would lead someone to an answer.

use super::{Condition, Line, Measure, Query, Value};
use crate::explain::misconception::Misconception;
use crate::lesson::LEARNER;
use crate::rules::{Place, Sowing};

impl Measure {
    /// Its value after a line to someone with a misconception, which is applied to the last sowing alone.
    fn believed(self, line: &Line, slip: Misconception) -> Option<Value> {
        let belief = || line.last().map(|sowing| slip.imagine(sowing));
        let reaches_store = |sowing: &Sowing| slip.imagine(sowing).last == Place::Store(sowing.side());
        let captures = |sowing: &Sowing| slip.imagine(sowing).captured > 0;
        let pits = |test: &dyn Fn(&Sowing) -> bool| line.end().sowings().filter(test).map(|it| it.pit()).collect();
        Some(match self {
            Measure::Lands => Value::Place(belief()?.last),
            Measure::ExtraMove => Value::Truth(reaches_store(line.last()?) && !line.end().is_over()),
            Measure::Captures => Value::Number(belief()?.captured.into()),
            Measure::Banks => {
                let earlier: u8 = line.last_turn().iter().rev().skip(1).map(Sowing::banked).sum();
                Value::Number((earlier + belief()?.banked).into())
            }
            Measure::Ends => {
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

    /// The likeliest misconception under which the measure has a value that `fits`.
    fn diagnose(self, line: &Line, fits: impl Fn(&Value) -> bool) -> Option<Misconception> {
        // Almost any miscount would explain "no capture", so that answer is evidence of none of them.
        let is_telling = |value: &Value| *value != Value::Number(0) && *value != Value::Pits(Vec::new());
        let explains = |slip: &Misconception| self.believed(line, *slip).is_some_and(|it| is_telling(&it) && fits(&it));
        Misconception::ALL.into_iter().find(explains)
    }
}

impl Query {
    /// The misconception behind a wrong answer.
    pub fn diagnose(&self, answer: &Value) -> Option<Misconception> {
        self.measure.diagnose(&self.line, |believed| believed == answer)
    }
}

impl Condition {
    /// The misconception under which a line that misses this goal would meet it.
    pub fn diagnose(&self, line: &Line) -> Option<Misconception> {
        // A sowing that banks too little is far more often a poor choice than a miscount.
        let is_really_missed = !self.admits(&self.measure.counted(line)?) && self.measure != Measure::Banks;
        self.measure.diagnose(line, |believed| is_really_missed && self.admits(believed))
    }
}
