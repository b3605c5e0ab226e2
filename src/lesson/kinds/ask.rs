//! `ask`: a question with a typed answer, which the engine counts: a place, a number, a score, some pits, yes or no.

use super::{Kind, Task};
use crate::lesson::fact::{Query, Shape, Value};
use crate::lesson::judge::Judge;
use crate::lesson::load::{read, required};
use crate::lesson::stage::COMMANDS;
use crate::lesson::{Finish, Flaw, Stage, Step};
use crate::rules::Sowing;
use crate::ui::{Command, Outcome, Reply, Tone};

pub const KIND: Kind = Kind {
    name: "ask",
    keys: &["ask", "wrong"],
    read: |raw, draft| {
        let field = required(raw, "ask", &raw.ask)?;
        let position = draft.position(field)?;
        let question = read(field, |text| Question::new(Query::read(position, text)?))?.value;
        draft.vouch(question.answer.clone());
        Ok(Box::new(question))
    },
};

#[derive(Debug)]
pub struct Question {
    query: Query,
    answer: Value,
}

impl Question {
    pub fn new(query: Query) -> Result<Question, String> {
        Ok(Question { answer: query.counted()?, query })
    }

    fn working(&self) -> String {
        self.query.measure.working(&self.query.line).unwrap_or_else(|| format!("It is {}.", self.answer))
    }

    /// Plays the line asked about, and any turn that the answer looks ahead to.
    fn play_out(&self, stage: &mut Stage) -> Outcome {
        let Query { line, measure } = &self.query;
        stage.play(line.sowings())?;
        let sequel = measure.sequel(line).filter(|turn| turn.first().before() == line.end());
        sequel.map_or(Ok(()), |turn| stage.play(turn.sowings()))
    }

    /// The first miss gets its diagnosis and another go; a later one sees the count made on the board.
    fn correct(&self, stage: &mut Stage, given: &Value) -> Outcome {
        let slip = self.query.diagnose(given);
        let verdict = match given {
            Value::Truth(_) => "Not so.".to_owned(),
            Value::Pits(pits) if pits.is_empty() => "There is at least one.".to_owned(),
            Value::Pits(pits) if matches!(&self.answer, Value::Pits(all) if pits.iter().all(|pit| all.contains(pit))) => {
                "Right so far, but there is more.".to_owned()
            }
            _ => format!("Not {given}."),
        };
        if stage.misses == 0 {
            let total = i32::from(self.query.line.start().total_seeds());
            let advice = || match given {
                _ if slip.is_some() => None,
                Value::Score(a, b) if a + b != total => {
                    Some(format!("Every seed counts, so the scores add up to {total}."))
                }
                _ => Some(stage.step.hint.as_ref().map_or(self.query.measure.advice(), |hint| &hint.value).to_owned()),
            };
            let why =
                stage.authors_reply(given).or_else(advice).map_or(verdict.clone(), |why| format!("{verdict} {why}"));
            return stage.miss(&why, slip);
        }
        self.play_out(stage)?;
        stage.miss(&format!("{verdict} {}", self.working()), slip)?;
        stage.ui.pause("try again")?;
        stage.show(self.query.line.start())
    }

    /// The right score the wrong way round is a slip of notation, unless a misconception gives it too.
    fn is_reversed(&self, given: &Value) -> bool {
        matches!(*given, Value::Score(a, b) if self.answer == Value::Score(b, a))
            && self.query.diagnose(given).is_none()
    }
}

impl Task for Question {
    fn shape(&self) -> Shape {
        self.query.measure.shape()
    }

    fn prove(&self, step: &Step, _: &Judge) -> Result<(), Flaw> {
        match step.wrong.iter().find(|(answer, _)| answer.value == self.answer) {
            Some((answer, _)) => Err(answer.flaw(format!("{} is the right answer", self.answer))),
            None => Ok(()),
        }
    }

    fn run(&self, stage: &mut Stage) -> Outcome<Finish> {
        let line = &self.query.line;
        let sower = line.last().map_or(line.start().mover(), Sowing::side);
        let finish = loop {
            match stage.ui.ask_line(self.shape().prompt(), &COMMANDS)? {
                Reply::Given(text) => match self.shape().read(&text, sower) {
                    Ok(given) if given == self.answer => break Finish::Solved,
                    Ok(given) if self.is_reversed(&given) => {
                        stage.ui.say(Tone::Hint, "The right numbers, but which is yours? Your score comes first.")?;
                    }
                    Ok(given) => self.correct(stage, &given)?,
                    Err(advice) => stage.ui.say(Tone::Plain, &advice)?,
                },
                Reply::Command(Command::Hint) => {
                    let hint = if stage.hints == 0 { self.query.measure.advice().to_owned() } else { self.working() };
                    stage.hint(true, &hint)?;
                }
                Reply::Command(Command::Answer) => break Finish::Shown,
                Reply::Command(_) => return Ok(Finish::Skipped),
            }
        };
        self.play_out(stage)?;
        if finish == Finish::Shown {
            stage.ui.say(Tone::Plain, &format!("The answer: {}.", self.answer))?;
        }
        stage.conclude(finish, &self.working())
    }
}
