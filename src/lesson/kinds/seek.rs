//! The steps that are answered by sowing: `sow`, `turn`, `play` and `script`. Each comes down to an exercise.

use super::refute;
use crate::exercise::{Attempt, Condition, Exercise, Goal, Hint, Opponent, Refutation, Teacher};
use crate::explain::english::Explanation;
use crate::lesson::draft::Draft;
use crate::lesson::fact::read_line;
use crate::lesson::format::{At, Flaw, LEARNER, RawStep, read, required};
use crate::rules::{Line, Pit, Position, Sowing};
use crate::solver::Oracle;

/// How much perfect play is shown once the step is solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Then {
    Nothing,
    Reply,
    Finish,
}

#[derive(Debug)]
pub struct Seek {
    exercise: Exercise,
    /// What the author wrote for a goal. A script is judged by its line, and this only explains it.
    pub goal: Option<At<Condition>>,
    pub script: Option<At<Line>>,
    then: Then,
}

impl Seek {
    /// One sowing that meets a goal, or with no goal any sowing.
    pub(super) fn sow(raw: &RawStep, draft: &mut Draft) -> Result<Seek, Flaw> {
        let goal = raw.goal.as_ref().map(|goal| draft.goal(goal)).transpose()?;
        Seek::read(raw, draft, goal.as_ref().map_or(Goal::AnySowing, |goal| Goal::Sowing(goal.value.clone())), goal)
    }

    pub(super) fn turn(raw: &RawStep, draft: &mut Draft) -> Result<Seek, Flaw> {
        let goal = draft.goal(required(raw, "goal", &raw.goal)?)?;
        Seek::read(raw, draft, Goal::Turn(goal.value.clone()), Some(goal))
    }

    /// An ending played out against perfect defence.
    pub(super) fn play(raw: &RawStep, draft: &mut Draft) -> Result<Seek, Flaw> {
        let goal = draft.goal(required(raw, "goal", &raw.goal)?)?;
        if !goal.value.is_kept_by_perfect_play() {
            return Err(goal.flaw("the goal of an ending is 'wins', 'draws', 'finishes' with a score, or 'is best'"));
        }
        Seek::read(raw, draft, Goal::Game(goal.value.clone()), Some(goal))
    }

    /// A written line for both sides. With a goal the learner finds their sowings; without, they are told them. The
    /// solver is waited for only to check it, so it suits positions too large to solve while someone waits.
    pub(super) fn script(raw: &RawStep, draft: &mut Draft) -> Result<Seek, Flaw> {
        let pits = required(raw, "line", &raw.line)?;
        let start = draft.position(pits)?;
        let line = read(pits, |pits| read_line(start, pits))?;
        if line.value.last().is_none() {
            return Err(line.flaw("this line has no sowing"));
        }
        let goal = raw.goal.as_ref().map(|goal| draft.goal(goal)).transpose()?;
        let seek = Seek::read(raw, draft, Goal::Script(line.value.clone()), goal)?;
        Ok(Seek { script: Some(line), ..seek })
    }

    fn read(raw: &RawStep, draft: &Draft, goal: Goal, written: Option<At<Condition>>) -> Result<Seek, Flaw> {
        let position = required(raw, "position", &raw.position)?;
        let start = draft.position(position)?;
        let to_move = |_: &str| match start.to_move() {
            Some(LEARNER) => Ok(()),
            _ => Err("the learner is south, and must be the one to move in a step of this kind".to_owned()),
        };
        read(position, to_move)?;
        let then = |word: &str| match word.trim().to_lowercase().as_str() {
            "reply" => Ok(Then::Reply),
            "finish" => Ok(Then::Finish),
            _ => Err("'then' is 'reply' or 'finish'".to_owned()),
        };
        let then = raw.then.as_ref().map(|field| read(field, then)).transpose()?.map_or(Then::Nothing, |it| it.value);
        Ok(Seek { goal: written, then, ..Seek::new(start, goal) })
    }

    pub fn new(start: Position, goal: Goal) -> Seek {
        let written = goal.condition().cloned().map(At::nowhere);
        let exercise = Exercise { start, goal, opponent: Opponent::Plainest };
        Seek { exercise, goal: written, script: None, then: Then::Nothing }
    }

    pub fn begin<'a>(&self, oracle: &'a dyn Oracle) -> Attempt<'a> {
        self.exercise.clone().begin(oracle)
    }

    /// Whether the learner is told each pit, so that there is nothing to find.
    pub fn is_dictated(&self) -> bool {
        self.script.is_some() && self.goal.is_none()
    }

    /// The pit that the learner is told to sow.
    pub fn told(&self, attempt: &Attempt) -> Option<Pit> {
        self.is_dictated().then(|| Some(self.suggestion(attempt)?.pit()))?
    }

    /// How to go about it, without the pit.
    pub fn advice(&self) -> Option<&'static str> {
        self.goal.as_ref().map(|goal| goal.value.advice(self.exercise.start.rules()))
    }

    /// Whether the game is played to its end once the step is solved.
    pub fn plays_on_to_the_end(&self) -> bool {
        self.then == Then::Finish
    }

    /// How a solved line meets the goal.
    pub fn working(&self, solved: &Line) -> String {
        let working = self.goal.as_ref().and_then(|goal| goal.value.measure.working(solved));
        working.unwrap_or_else(|| "That does it.".to_owned())
    }

    /// The perfect play that follows a solved step.
    pub fn sequel(&self, solved: &Attempt) -> Vec<Sowing> {
        let next = |last: &Sowing| {
            let is_reply_over = last.side() != LEARNER && last.after().to_move() == Some(LEARNER);
            let goes_on = self.then == Then::Finish || (self.then == Then::Reply && !is_reply_over);
            goes_on.then(|| solved.oracle.best_sowing(&last.after()))?
        };
        std::iter::successors(solved.played().last().and_then(next), next).collect()
    }
}

/// A lesson explains by counting, since its learner may not have met the ideas yet.
impl Teacher for Seek {
    fn suggestion(&self, attempt: &Attempt) -> Option<Sowing> {
        match self.exercise.goal {
            Goal::Game(_) => attempt.oracle.best_sowing(&attempt.position()).filter(|best| attempt.is_right(best)),
            _ => attempt.position().sowings().rfind(|sowing| attempt.is_right(sowing)),
        }
    }

    fn hint(&self, _: &Attempt, rung: Hint, right: &Sowing) -> Option<Explanation> {
        match rung {
            Hint::Idea => self.advice().map(Explanation::plain),
            Hint::Clue => None,
            Hint::Pit => Some(Explanation::plain(format!("Sow pit {}.", right.pit()))),
        }
    }

    fn refute(&self, attempt: &Attempt, wrong: &Sowing) -> Option<Refutation> {
        Some(refute::refute(&self.goal.as_ref()?.value, attempt, wrong))
    }

    /// A step ends with its author's words, or with its [`Seek::working`].
    fn praise(&self, _: &Attempt) -> Option<Explanation> {
        None
    }
}
