//! `kalah puzzle ID --answer PITS`: a verdict, with nothing recorded.

use std::io::{self, Write};

use anyhow::anyhow;
use serde::Serialize;

use super::{Context, print_json};
use crate::exercise::{Attempt, Cause, Refutation, Verdict};
use crate::explain::english::Explanation;
use crate::explain::english::words::ordinal;
use crate::explain::fact::holding::holding;
use crate::explain::reason::Idea;
use crate::puzzle::{Puzzle, Unfit, oracle};
use crate::rules::{Pit, Position};
use crate::solver::Solver;
use crate::ui::BoardView;

#[derive(Serialize)]
struct Judgement {
    verdict: &'static str,
    position: String,
    explanation: String,
    #[serde(flatten)]
    reason: Option<ReasonJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<Vec<u8>>,
    #[serde(flatten)]
    account: Option<AccountJson>,
}

#[derive(Serialize)]
pub struct ReasonJson {
    idea: Option<&'static str>,
    summary: String,
}

impl From<Explanation> for ReasonJson {
    fn from(explanation: Explanation) -> ReasonJson {
        ReasonJson { idea: explanation.idea.map(Idea::name), summary: explanation.summary }
    }
}

#[derive(Serialize)]
struct AccountJson {
    holding: u8,
    transfers: Vec<TransferJson>,
}

#[derive(Serialize)]
struct TransferJson {
    /// Counted from 1.
    at: usize,
    seeds: i32,
}

pub fn unplayable(puzzle: Puzzle, unfit: Unfit) -> anyhow::Error {
    anyhow!("{} is not a usable {} puzzle: {unfit}", puzzle.id(), puzzle.kind)
}

pub fn judge(puzzle: Puzzle, pits: &[Pit], solver: &Solver, json: bool, context: &Context) -> anyhow::Result<()> {
    let oracle = oracle(solver);
    let judged =
        puzzle.open(&oracle).and_then(|start| Ok(start.within_budget(|| follow(puzzle, start.clone(), pits))?));
    let (position, judgement) = judged.map_err(|unfit| unplayable(puzzle, unfit))??;
    if json {
        return print_json(&judgement);
    }
    let board = context.display.board(&BoardView { position, ..crate::flow::puzzle::view(puzzle) });
    let words = context.display.prose(&format!("Verdict: {}. {}", judgement.verdict, judgement.explanation));
    Ok(write!(io::stdout(), "{board}{words}")?)
}

/// The judgement, and the position that it speaks of.
fn follow(puzzle: Puzzle, mut attempt: Attempt, pits: &[Pit]) -> anyhow::Result<(Position, Judgement)> {
    let mut unused = String::new();
    for (index, &pit) in pits.iter().enumerate() {
        if attempt.is_solved() {
            unused = format!(
                "\nThe goal was reached at your {} sowing, so the pits after it were not played.",
                ordinal(index)
            );
            break;
        }
        let position = attempt.position();
        let sowing = position
            .sow(pit)
            .map_err(|why| anyhow!("the {} sowing cannot be made in {position}: {why}", ordinal(index + 1)))?;
        match attempt.answer(&sowing) {
            Verdict::Right(next) => attempt = next,
            Verdict::Wrong(refutation) => return Ok((sowing.after(), wrong(puzzle, &attempt, &refutation))),
        }
    }
    let (position, praise) = (attempt.position(), attempt.praise());
    let judgement = Judgement {
        verdict: if attempt.is_solved() { "solved" } else { "open" },
        position: position.to_string(),
        explanation: if pits.is_empty() { attempt.goal() } else { praise.in_full() + &unused },
        reason: attempt.is_solved().then(|| praise.into()),
        line: None,
        account: None,
    };
    Ok((position, judgement))
}

fn wrong(puzzle: Puzzle, attempt: &Attempt, refutation: &Refutation) -> Judgement {
    let explanation = refutation.explanation(attempt.oracle);
    let account = match &refutation.cause {
        Cause::Mistake(mistake) if puzzle.kind.is_ending() => Some(AccountJson {
            holding: holding(&attempt.position(), attempt.learner()),
            transfers: mistake.line.transfers().map(|it| TransferJson { at: it.at + 1, seeds: it.seeds }).collect(),
        }),
        _ => None,
    };
    Judgement {
        verdict: "wrong",
        position: refutation.wrong().after().to_string(),
        explanation: explanation.in_full(),
        reason: Some(explanation.into()),
        line: Some(refutation.line.iter().map(|sowing| sowing.pit().number()).collect()),
        account,
    }
}
