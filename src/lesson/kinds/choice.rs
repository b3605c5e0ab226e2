//! `choice`: pick a true statement from several.

use crate::lesson::draft::Draft;
use crate::lesson::fact::Claim;
use crate::lesson::format::{At, Flaw, RawOption, RawStep, required};
use crate::rules::Sowing;

#[derive(Debug)]
pub struct Choice(Vec<Statement>);

#[derive(Debug)]
pub struct Statement {
    pub text: String,
    pub is_right: bool,
    pub why: Option<String>,
    /// What the statement says, to be proven true if it is right and false if it is not. A right one's line is played.
    pub claim: Option<At<Claim>>,
}

impl Choice {
    pub(super) fn read(raw: &RawStep, draft: &mut Draft) -> Result<Choice, Flaw> {
        let options = required(raw, "[[step.option]]", &raw.option)?;
        options.iter().map(|option| Statement::read(option, draft)).collect::<Result<_, _>>().map(Choice)
    }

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
