//! `choice`: pick a true statement from several.

use super::{Exercise, Kind, Task};
use crate::lesson::fact::Claim;
use crate::lesson::format::RawOption;
use crate::lesson::load::{Draft, required};
use crate::lesson::{At, Flaw, Step};
use crate::rules::Sowing;
use crate::solver::Oracle;

pub const KIND: Kind = Kind {
    name: "choice",
    keys: &["option"],
    read: |raw, draft| {
        let options = required(raw, "[[step.option]]", &raw.option)?;
        Ok(Box::new(Choice(options.iter().map(|option| Statement::read(option, draft)).collect::<Result<_, _>>()?)))
    },
};

#[derive(Debug)]
pub struct Choice(Vec<Statement>);

#[derive(Debug)]
pub struct Statement {
    pub text: String,
    pub is_right: bool,
    pub why: Option<String>,
    /// What the statement says, to be proven true if it is right and false if it is not. A right one's line is played.
    claim: Option<At<Claim>>,
}

impl Choice {
    pub fn options(&self) -> &[Statement] {
        &self.0
    }
}

impl Statement {
    /// The sowings that bear it out.
    pub fn line(&self) -> &[Sowing] {
        self.claim.as_ref().map_or(&[], |claim| claim.value.line.sowings())
    }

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
    fn prove(&self, step: &Step, oracle: &dyn Oracle) -> Result<(), Flaw> {
        if self.0.iter().all(|option| option.is_right) || !self.0.iter().any(|option| option.is_right) {
            return Err(step.task.flaw("a choice needs an option with 'right = true', and one without"));
        }
        let mut claims = self.0.iter().filter_map(|option| Some((option.is_right, option.claim.as_ref()?)));
        claims.try_for_each(|(is_right, claim)| match (is_right, claim.value.disproof(oracle)) {
            (true, Some(instead)) => Err(claim.flaw(format!("this claim is false: {instead}"))),
            (false, None) => Err(claim.flaw("this claim is true, but its option is not marked 'right = true'")),
            _ => Ok(()),
        })
    }

    fn exercise(&self) -> Exercise<'_> {
        Exercise::Choose(self)
    }
}
