//! `ask`: a question with a typed answer, which the engine counts: a place, a number, a score, some pits, yes or no.

use super::{Kind, Task};
use crate::lesson::fact::{Query, Shape, Value};
use crate::lesson::judge::Judge;
use crate::lesson::load::{read, required};
use crate::lesson::stage::COMMANDS;
use crate::lesson::{Finish, Flaw, Stage, Step};
use crate::rules::{Pit, Sowing};
use crate::ui::{Command, Outcome, Reply, TRY_AGAIN, Tone};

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

    /// How much of a wrong answer is wrong.
    fn verdict(&self, given: &Value) -> String {
        let (Value::Pits(named), Value::Pits(all)) = (given, &self.answer) else {
            return if matches!(given, Value::Truth(_)) { "Not so.".to_owned() } else { format!("Not {given}.") };
        };
        let (right, wrong): (Vec<Pit>, Vec<Pit>) = named.iter().partition(|pit| all.contains(pit));
        let more = if right.len() < all.len() { " There is more to find." } else { "" };
        match (right.len(), wrong.len()) {
            (0, 0) => "There is at least one.".to_owned(),
            (0, _) => format!("Not {given}."),
            (_, 0) => "Right so far, but there is more.".to_owned(),
            _ => format!("Yes to {}, but not {}.{more}", Value::Pits(right), Value::Pits(wrong)),
        }
    }

    /// The first miss gets its diagnosis and another go; a later one sees the count made on the board.
    fn correct(&self, stage: &mut Stage, given: &Value) -> Outcome {
        let authors = stage.authors_reply(given);
        let suspects = if authors.is_some() { Vec::new() } else { self.query.diagnose(given) };
        let say = |more: Option<String>| {
            [Some(self.verdict(given)), authors.clone(), more].into_iter().flatten().collect::<Vec<_>>().join(" ")
        };
        if stage.misses == 0 {
            let total = i32::from(self.query.line.start().total_seeds());
            let advice = match given {
                _ if authors.is_some() || suspects.len() == 1 => None,
                Value::Score(a, b) if a + b != total => {
                    Some(format!("Every seed counts, so the scores add up to {total}."))
                }
                _ => Some(stage.step.hint.as_ref().map_or(self.query.measure.advice(), |hint| &hint.value).to_owned()),
            };
            return stage.miss(&say(advice), &suspects);
        }
        self.play_out(stage)?;
        stage.miss(&say(Some(self.working())), &suspects)?;
        stage.ui.pause(TRY_AGAIN)?;
        stage.show(self.query.line.start())
    }

    /// The right score the wrong way round is a slip of notation, unless a misconception gives it too.
    fn is_reversed(&self, given: &Value) -> bool {
        matches!(*given, Value::Score(a, b) if self.answer == Value::Score(b, a))
            && self.query.diagnose(given).is_empty()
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
