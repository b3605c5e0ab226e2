//! A step that is answered with a number, a score, a place or some pits.

use super::sitting::{COMMANDS, Ended, Finish, Sitting, demonstrate, skipped};
use crate::exercise::Value;
use crate::explain::english::words::sentences;
use crate::flow::Session;
use crate::lesson::{Question, Shape};
use crate::ui::{Command, Expected, Outcome, Pointed, Pointing, Reply, Tone};

impl Sitting<'_> {
    pub(super) fn answer(&mut self, session: &mut Session, question: &Question) -> Ended {
        // A command given at "Try again" answers the next prompt.
        let mut carried: Option<Command> = None;
        let finish = loop {
            match carried.take().map_or_else(|| self.ask(session, question), |command| Ok(Reply::Command(command)))? {
                Reply::Given(given) if given == question.answer => break Finish::Solved,
                Reply::Given(given) if question.is_reversed(&given) => {
                    session.ui.say(Tone::Hint, "The right numbers, but which is yours? Your score comes first.")?;
                }
                Reply::Given(given) => carried = self.correct(session, question, &given)?,
                Reply::Command(Command::Hint) => {
                    let hint = if self.hints == 0 { question.advice().to_owned() } else { question.working() };
                    self.hint(session, true, &hint)?;
                }
                Reply::Command(Command::Answer) => break Finish::Shown,
                Reply::Command(_) => return skipped(),
            }
        };
        demonstrate(session, &question.line())?;
        if finish == Finish::Shown {
            session.ui.say(Tone::Plain, &format!("The answer: {}.", question.answer))?;
        }
        self.conclude(session, finish, &question.working(), &question.line())
    }

    /// Asks until the answer is of the right shape.
    fn ask(&mut self, session: &mut Session, question: &Question) -> Outcome<Reply<Value>> {
        let (shape, ui) = (question.answer_shape(), &mut *session.ui);
        loop {
            let reply = match shape {
                Shape::Place => ui.ask_on_board(shape.prompt(), Pointing::Place, &COMMANDS)?,
                Shape::Pits => ui.ask_on_board(shape.prompt(), Pointing::Pits(question.next_mover()), &COMMANDS)?,
                Shape::Number => ui.ask_typed(shape.prompt(), Expected::Number, &COMMANDS)?.map(Pointed::Typed),
                Shape::Score => ui.ask_typed(shape.prompt(), Expected::Score, &COMMANDS)?.map(Pointed::Typed),
                Shape::Truth => ui.ask_typed(shape.prompt(), Expected::YesOrNo, &COMMANDS)?.map(Pointed::Typed),
            };
            let read = match reply {
                Reply::Command(command) => return Ok(Reply::Command(command)),
                Reply::Given(Pointed::Place(place)) => Ok(Value::Place(place)),
                Reply::Given(Pointed::Pits(pits)) => Ok(Value::Pits(pits)),
                Reply::Given(Pointed::Typed(text)) => shape.read(&text, question.sower()),
            };
            match read {
                Ok(value) => return Ok(Reply::Given(value)),
                Err(advice) => ui.say(Tone::Plain, &advice)?,
            }
        }
    }

    /// The first miss gets its diagnosis and another go; a later one sees the count made on the board.
    fn correct(&mut self, session: &mut Session, question: &Question, given: &Value) -> Outcome<Option<Command>> {
        let authors = self.step.reply_to(given).map(str::to_owned);
        let suspects = if authors.is_some() { Vec::new() } else { question.diagnose(given) };
        let say = |more: Option<String>| {
            sentences([Some(question.verdict(given)), authors.clone(), more].into_iter().flatten())
        };
        if self.misses == 0 {
            let advice =
                || question.seeds_missed(given).unwrap_or_else(|| self.step.hint().unwrap_or(question.advice()).into());
            let why = say((authors.is_none() && suspects.len() != 1).then(advice));
            let words = self.miss(session, &why, &suspects, None)?;
            self.keep_wrong(session, &given.to_string(), None, &words)?;
            return words.tell(session.ui).map(|()| None);
        }
        let line = question.line();
        demonstrate(session, &line)?;
        let words = self.miss(session, &say(Some(question.working())), &suspects, None)?;
        words.tell(session.ui)?;
        let carried = self.replay(&line, words).wait(session, "try again", &COMMANDS)?;
        line.first().map_or(Ok(()), |first| session.ui.board(self.view(first.before()))).map(|()| carried)
    }
}
