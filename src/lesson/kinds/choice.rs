//! `choice`: pick a true statement from several.

use super::{Kind, Task};
use crate::lesson::fact::Claim;
use crate::lesson::format::RawOption;
use crate::lesson::judge::Judge;
use crate::lesson::load::{Draft, required};
use crate::lesson::stage::COMMANDS;
use crate::lesson::{At, Finish, Flaw, Stage, Step};
use crate::ui::{Command, Outcome, Reply, Tone};

pub const KIND: Kind = Kind {
    name: "choice",
    keys: &["option"],
    read: |raw, draft| {
        let options = required(raw, "[[step.option]]", &raw.option)?;
        Ok(Box::new(Choice(options.iter().map(|option| Statement::read(option, draft)).collect::<Result<_, _>>()?)))
    },
};

#[derive(Debug)]
struct Choice(Vec<Statement>);

#[derive(Debug)]
struct Statement {
    text: String,
    is_right: bool,
    why: Option<String>,
    /// What the statement says, to be proven true if it is right and false if it is not. A right one's line is played.
    claim: Option<At<Claim>>,
}

impl Statement {
    fn read(raw: &RawOption, draft: &mut Draft) -> Result<Statement, Flaw> {
        let text = if raw.right { draft.prose(&raw.text) } else { draft.false_prose(&raw.text) }?;
        let claim =
            raw.claim.as_ref().map(|claim| if raw.right { draft.claim(claim) } else { draft.supposition(claim) });
        Ok(Statement {
            text: text.replace('\n', " "),
            is_right: raw.right,
            claim: claim.transpose()?,
            why: raw.why.as_ref().map(|why| draft.prose(why)).transpose()?,
        })
    }
}

impl Task for Choice {
    fn prove(&self, step: &Step, judge: &Judge) -> Result<(), Flaw> {
        if self.0.iter().all(|option| option.is_right) || !self.0.iter().any(|option| option.is_right) {
            return Err(step.task.flaw("a choice needs an option with 'right = true', and one without"));
        }
        let mut claims = self.0.iter().filter_map(|option| Some((option.is_right, option.claim.as_ref()?)));
        claims.try_for_each(|(is_right, claim)| match (is_right, claim.value.disproof(judge)) {
            (true, Some(instead)) => Err(claim.flaw(format!("this claim is false: {instead}"))),
            (false, None) => Err(claim.flaw("this claim is true, but its option is not marked 'right = true'")),
            _ => Ok(()),
        })
    }

    fn run(&self, stage: &mut Stage) -> Outcome<Finish> {
        let texts: Vec<String> = self.0.iter().map(|option| option.text.clone()).collect();
        let Some(model) = self.0.iter().find(|option| option.is_right) else { return Ok(Finish::Skipped) };
        let answer = format!("The answer: {}", model.text);
        let (chosen, finish) = loop {
            match stage.ui.choose("Which is right?", &texts, &COMMANDS)? {
                Reply::Given(index) if self.0[index].is_right => break (&self.0[index], Finish::Solved),
                Reply::Given(index) => stage.miss(self.0[index].why.as_deref().unwrap_or("Not that one."), &[])?,
                Reply::Command(Command::Hint) => stage.hint(true, &answer)?,
                Reply::Command(Command::Answer) => {
                    stage.ui.say(Tone::Plain, &answer)?;
                    break (model, Finish::Shown);
                }
                Reply::Command(_) => return Ok(Finish::Skipped),
            }
        };
        stage.play(chosen.claim.as_ref().map_or(&[], |claim| claim.value.line.sowings()))?;
        stage.conclude(finish, chosen.why.as_deref().unwrap_or("That is the one."))
    }
}
