//! `ask`: a question with a typed answer, which the engine counts: a place, a number, a score, some pits, yes or no.

use crate::exercise::{Measure, Value};
use crate::explain::player::misconception::Misconception;
use crate::lesson::draft::Draft;
use crate::lesson::fact::{Query, Shape};
use crate::lesson::format::{Flaw, RawStep, read, required};
use crate::rules::{Pit, Side, Sowing};

#[derive(Debug)]
pub struct Question {
    query: Query,
    pub answer: Value,
}

impl Question {
    pub(super) fn read(raw: &RawStep, draft: &mut Draft) -> Result<Question, Flaw> {
        let field = required(raw, "ask", &raw.ask)?;
        let position = draft.position(field)?;
        let question = read(field, |text| Question::new(Query::read(position, text)?))?.value;
        draft.vouch(question.answer.clone());
        Ok(question)
    }

    pub fn new(query: Query) -> Result<Question, String> {
        Ok(Question { answer: query.counted()?, query })
    }

    pub fn working(&self) -> String {
        self.query.measure.working(&self.query.line).unwrap_or_else(|| format!("It is {}.", self.answer))
    }

    /// How to go about it.
    pub fn advice(&self) -> &'static str {
        self.query.measure.advice(self.query.line.start().rules())
    }

    pub fn answer_shape(&self) -> Shape {
        self.query.measure.shape()
    }

    /// Whose sowing it asks about.
    pub fn sower(&self) -> Side {
        self.query.line.last().map_or(self.query.line.start().mover(), Sowing::side)
    }

    /// Whose pits an answer names.
    pub fn next_mover(&self) -> Side {
        match self.query.measure {
            Measure::PitsThatAre(side, _) => side,
            _ => self.query.line.end().mover(),
        }
    }

    /// The line asked about, and any turn that the answer looks ahead to.
    pub fn line(&self) -> Vec<Sowing> {
        let Query { line, measure } = &self.query;
        let sequel = measure.sequel(line).filter(|turn| turn.first().before() == line.end());
        line.sowings().iter().chain(sequel.iter().flat_map(|turn| turn.sowings())).copied().collect()
    }

    /// The misconceptions that would give a wrong answer.
    pub fn diagnose(&self, given: &Value) -> Vec<Misconception> {
        self.query.diagnose(given)
    }

    /// For a score that does not add up.
    pub fn seeds_missed(&self, given: &Value) -> Option<String> {
        let total = i32::from(self.query.line.start().total_seeds());
        matches!(given, Value::Score(a, b) if a + b != total)
            .then(|| format!("Every seed counts, so the scores add up to {total}."))
    }

    /// How much of a wrong answer is wrong.
    pub fn verdict(&self, given: &Value) -> String {
        let (Value::Pits(named), Value::Pits(all)) = (given, &self.answer) else {
            return if matches!(given, Value::Truth(_)) {
                "Look again.".to_owned()
            } else {
                format!("It is not {given}.")
            };
        };
        let (right, wrong): (Vec<Pit>, Vec<Pit>) = named.iter().partition(|pit| all.contains(pit));
        let more = if right.len() < all.len() { " There is more to find." } else { "" };
        match (right.len(), wrong.len()) {
            (0, 0) => "There is at least one.".to_owned(),
            (0, _) => format!("It is not {given}."),
            (_, 0) => "Good so far, but there is more.".to_owned(),
            _ => format!("Yes to {}, but not {}.{more}", Value::Pits(right), Value::Pits(wrong)),
        }
    }

    /// The right score the wrong way round is a slip of notation, unless a misconception gives it too.
    pub fn is_reversed(&self, given: &Value) -> bool {
        matches!(*given, Value::Score(a, b) if self.answer == Value::Score(b, a))
            && self.query.diagnose(given).is_empty()
    }
}
