//! What the steps that are answered by sowing share: each sowing is judged as it is made, and a wrong one is played
//! out, explained and taken back.

use std::fmt::Debug;

use super::Task;
use super::refute::{Refutation, Worth};
use crate::explain::english::words;
use crate::explain::perfect::Oracle;
use crate::lesson::fact::{Condition, Line, Value};
use crate::lesson::format::RawStep;
use crate::lesson::judge::Judge;
use crate::lesson::load::{Draft, read, required};
use crate::lesson::stage::COMMANDS;
use crate::lesson::{At, Finish, Flaw, LEARNER, Stage, Step, prose};
use crate::rules::{Pit, Position, Sowing};
use crate::ui::{Command, Outcome, Reply, TRY_AGAIN, Tone};

/// What differs between those kinds. A line is every sowing made since the step's position.
pub trait Rules: Debug + Send + Sync {
    fn goal(&self) -> Option<&At<Condition>>;

    fn is_over(&self, line: &Line) -> bool;

    /// Whether the learner's sowing that ends `line` is right.
    fn accepts(&self, line: &Line, judge: &Judge) -> bool;

    /// The sowing that the opponent makes, or that the learner is shown.
    fn next(&self, line: &Line, judge: &Judge) -> Option<Sowing> {
        line.branches().find(|next| self.accepts(next, judge))?.last().copied()
    }

    /// The pit that the learner is told to sow, if there is nothing to find.
    fn told(&self, _line: &Line) -> Option<Pit> {
        None
    }

    /// Why the sowing that ends `line` is wrong.
    fn refute(&self, line: &Line, judge: &Judge) -> Refutation {
        self.goal().map(|goal| Refutation::of(&goal.value, line, judge)).unwrap_or_default()
    }

    /// Proves whatever is particular to the kind.
    fn prove(&self, _judge: &Judge) -> Result<(), Flaw> {
        Ok(())
    }
}

/// How much perfect play is shown once the step is solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Then {
    Nothing,
    Reply,
    Finish,
}

#[derive(Debug)]
struct Seek<R> {
    rules: R,
    start: Position,
    then: Then,
}

pub fn task(raw: &RawStep, draft: &Draft, rules: impl Rules + 'static) -> Result<Box<dyn Task>, Flaw> {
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
    let then = raw.then.as_ref().map(|field| read(field, then)).transpose()?.map_or(Then::Nothing, |then| then.value);
    Ok(Box::new(Seek { rules, start, then }))
}

fn is_learners_move(line: &Line) -> bool {
    line.end().to_move() == Some(LEARNER)
}

impl<R: Rules> Seek<R> {
    /// `line` carried on to the end of the step with right answers.
    fn solution(&self, mut line: Line, judge: &Judge) -> Option<Line> {
        while !self.rules.is_over(&line) {
            line = line.with(self.rules.next(&line, judge)?);
        }
        Some(line)
    }

    /// `line` carried on until the learner is next needed.
    fn with_replies(&self, mut line: Line, judge: &Judge) -> Line {
        while !self.rules.is_over(&line) && !is_learners_move(&line) {
            let Some(reply) = self.rules.next(&line, judge) else { break };
            line = line.with(reply);
        }
        line
    }

    /// Whether the learner may begin with these pits.
    fn allows(&self, pits: &[Pit], judge: &Judge) -> bool {
        let step = |line: Line, &pit: &Pit| {
            let next = line.with(line.end().sow(pit).ok().filter(|_| !self.rules.is_over(&line))?);
            self.rules.accepts(&next, judge).then(|| self.with_replies(next, judge))
        };
        pits.iter().try_fold(Line::at(self.start), step).is_some()
    }

    /// The perfect play that follows a solved step.
    fn sequel(&self, solved: &Line, judge: &Judge) -> Vec<Sowing> {
        let perfect = std::iter::successors(Some(solved.clone()), |line| {
            let is_reply_over = is_learners_move(line) && line.last().is_some_and(|last| last.side() != LEARNER);
            let goes_on = self.then == Then::Finish || (self.then == Then::Reply && !is_reply_over);
            Some(line.with(goes_on.then(|| judge.best_sowing(&line.end()))??))
        });
        perfect.skip(1).filter_map(|line| line.last().copied()).collect()
    }

    fn conclude(&self, stage: &mut Stage, solved: &Line, finish: Finish) -> Outcome<Finish> {
        let sequel = self.sequel(solved, &stage.judge);
        if !sequel.is_empty() && !stage.judge.ran_out() {
            if self.then == Then::Finish {
                stage.ui.pause("watch both sides play on perfectly")?;
            }
            stage.play(&sequel)?;
        }
        let working = self.rules.goal().and_then(|goal| goal.value.measure.working(solved));
        stage.conclude(finish, &working.unwrap_or_else(|| "That does it.".to_owned()))
    }

    fn take_back(stage: &mut Stage, wrong: &Line, refutation: Refutation) -> Outcome {
        let authors = stage.authors_reply(&Value::Pits(wrong.pits())).filter(|_| wrong.sowings().len() == 1);
        stage.ui.drop_queued_pits();
        stage.play(wrong.last().copied().as_slice())?;
        stage.play(&refutation.sowings)?;
        let (why, suspects) = authors.map_or((refutation.text, refutation.suspects), |why| (why, Vec::new()));
        match refutation.worth {
            Worth::Unsaid => stage.miss_in_detail(&why, &refutation.detail, &suspects)?,
            Worth::Perfect => stage.decline(&why)?,
        }
        stage.ui.pause(TRY_AGAIN)?;
        stage.show(wrong.without_last().end())
    }

    fn show_answer(&self, stage: &mut Stage, line: &Line, solved: &Line) -> Outcome<Finish> {
        let rest = &solved.sowings()[line.sowings().len()..];
        let own: Vec<Pit> = rest.iter().filter(|sowing| sowing.side() == LEARNER).map(Sowing::pit).collect();
        stage.play(rest)?;
        if self.rules.told(line).is_none() {
            stage.ui.say(Tone::Plain, &format!("The answer: sow {}.", words::sequence(&own)))?;
        }
        self.conclude(stage, solved, Finish::Shown)
    }
}

fn give_up(stage: &mut Stage) -> Outcome<Finish> {
    stage.ui.say(Tone::Warning, "The solver ran out of time on this position, so the step is skipped.")?;
    stage.ui.pause("go on")?;
    Ok(Finish::Skipped)
}

impl<R: Rules> Task for Seek<R> {
    fn prove(&self, step: &Step, judge: &Judge) -> Result<(), Flaw> {
        self.rules.prove(judge)?;
        let start = Line::at(self.start);
        let blame = |message: &str| self.rules.goal().map_or(step.task.flaw(message), |goal| goal.flaw(message));
        let solved = self.solution(start.clone(), judge).ok_or_else(|| blame("no answer meets this goal"))?;
        // Counts what `then` will show against the solver's time limit.
        self.sequel(&solved, judge);
        if let Some(At { value: goal, .. }) = self.rules.goal() {
            if !goal.measure.needs_solver() && goal.holds(&start, judge) {
                return Err(blame("this goal is met already, before any sowing"));
            }
            let mut decisions =
                std::iter::successors(Some(solved), |line| line.last().map(|_| line.without_last())).skip(1);
            let can_fail = |line: &Line| line.branches().any(|next| !self.rules.accepts(&next, judge));
            if !decisions.any(|line| is_learners_move(&line) && can_fail(&line)) {
                return Err(blame("this step is solved already: every answer meets its goal"));
            }
        }
        if let Some((hint, pits)) = step.hint.as_ref().and_then(|hint| Some((hint, prose::advised_pits(&hint.value)?)))
            && !self.allows(&pits, judge)
        {
            return Err(hint.flaw(format!("this hint leads to {}, which is not right", words::sequence(&pits))));
        }
        step.wrong.iter().try_for_each(|(answer, _)| match &answer.value {
            Value::Pits(pits) if pits.len() != 1 || self.start.sow(pits[0]).is_err() => {
                Err(answer.flaw("a key of 'wrong' is one pit that can be sown first"))
            }
            Value::Pits(pits) if self.allows(pits, judge) => {
                Err(answer.flaw(format!("pit {} is a right answer", pits[0])))
            }
            _ => Ok(()),
        })
    }

    fn run(&self, stage: &mut Stage) -> Outcome<Finish> {
        let mut line = Line::at(self.start);
        let mut earlier: Vec<Line> = Vec::new();
        while !self.rules.is_over(&line) {
            let told = self.rules.told(&line);
            let prompt = match told {
                Some(pit) => format!("Sow pit {pit}"),
                None if line.last().is_some_and(Sowing::is_extra_move) => "Extra move. Which pit?".to_owned(),
                None => "Which pit?".to_owned(),
            };
            let undo = earlier.last().map(|_| Command::Undo);
            let commands: Vec<Command> = COMMANDS.into_iter().chain(undo).collect();
            // A preview would give away what there is to find, or to watch.
            let is_free_choice = self.rules.goal().is_none() && told.is_none();
            let reply = stage.ui.ask_pit(&prompt, is_free_choice, &commands)?;
            stage.judge.restart_clock();
            match reply {
                Reply::Given(pit) => {
                    let Ok(sowing) = line.end().sow(pit) else { continue };
                    let next = line.with(sowing);
                    if let Some(told) = told.filter(|&told| told != pit) {
                        stage.ui.drop_queued_pits();
                        stage.ui.say(Tone::Hint, &format!("This time, sow pit {told} and see what happens."))?;
                    } else if self.rules.accepts(&next, &stage.judge) {
                        let next = self.with_replies(next, &stage.judge);
                        if stage.judge.ran_out() {
                            return give_up(stage);
                        }
                        stage.play(&next.sowings()[line.sowings().len()..])?;
                        earlier.push(std::mem::replace(&mut line, next));
                    } else {
                        let refutation = self.rules.refute(&next, &stage.judge);
                        if stage.judge.ran_out() {
                            return give_up(stage);
                        }
                        Self::take_back(stage, &next, refutation)?;
                    }
                }
                Reply::Command(Command::Hint) => match self.rules.next(&line, &stage.judge) {
                    Some(right) if !stage.judge.ran_out() => {
                        stage.hint(earlier.is_empty(), &format!("Sow pit {}.", right.pit()))?;
                    }
                    _ => return give_up(stage),
                },
                Reply::Command(Command::Answer) => {
                    return match self.solution(line.clone(), &stage.judge) {
                        Some(solved) if !stage.judge.ran_out() => self.show_answer(stage, &line, &solved),
                        _ => give_up(stage),
                    };
                }
                Reply::Command(Command::Undo) => {
                    line = earlier.pop().unwrap_or(line);
                    stage.show(line.end())?;
                }
                Reply::Command(_) => return Ok(Finish::Skipped),
            }
        }
        self.conclude(stage, &line, Finish::Solved)
    }
}
