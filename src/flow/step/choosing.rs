//! A step that is answered by picking a statement.

use super::sitting::{COMMANDS, Ended, Finish, Sitting, demonstrate, skipped};
use crate::flow::Session;
use crate::lesson::Choice;
use crate::ui::{Command, Reply, Tone};

impl Sitting<'_> {
    pub(super) fn choose(&mut self, session: &mut Session, choice: &Choice) -> Ended {
        let options = choice.options();
        let texts: Vec<String> = options.iter().map(|option| option.text.clone()).collect();
        let Some(model) = options.iter().find(|option| option.is_right) else { return skipped() };
        let answer = format!("The answer: {}", model.text);
        let (chosen, finish) = loop {
            match session.ui.choose("Which is right?", &texts, &COMMANDS)? {
                Reply::Given(index) if options[index].is_right => break (&options[index], Finish::Solved),
                Reply::Given(index) => {
                    let why = options[index].why.as_deref().unwrap_or("That one is not true.");
                    let words = self.miss(session, why, &[], None)?;
                    self.keep_wrong(session, &format!("\"{}\"", texts[index]), None, &words)?;
                    words.tell(session.ui)?;
                }
                Reply::Command(Command::Hint) => match options.iter().find(|option| !option.is_right) {
                    Some(wrong) if self.hints == 0 && options.len() > 2 => {
                        self.hint(session, true, &format!("You can rule this one out: {}", wrong.text))?;
                    }
                    _ => self.hint(session, true, &answer)?,
                },
                Reply::Command(Command::Answer) => {
                    session.ui.say(Tone::Plain, &answer)?;
                    break (model, Finish::Shown);
                }
                Reply::Command(_) => return skipped(),
            }
        };
        demonstrate(session, chosen.line())?;
        self.conclude(session, finish, chosen.why.as_deref().unwrap_or("That is the one."), chosen.line())
    }
}
