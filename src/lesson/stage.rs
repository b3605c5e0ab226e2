//! One step being taken: what is on screen, and how the learner is getting on.

use super::fact::{Line, Value};
use super::judge::{Judge, TIME_LIMIT};
use super::{LEARNER, Lesson, Step};
use crate::explain::player::misconception::Misconception;
use crate::rules::{Place, Position, Sowing};
use crate::solver::Solver;
use crate::ui::{BoardView, Command, Outcome, Tone, Ui};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Solved,
    /// The learner asked for the answer.
    Shown,
    Skipped,
}

pub struct Stage<'a> {
    pub(super) ui: &'a mut dyn Ui,
    pub(super) judge: Judge<'a>,
    pub(super) step: &'a Step,
    pub(super) hints: usize,
    pub(super) misses: usize,
    /// The misconceptions that wrong answers have matched, each once.
    pub slips: Vec<Misconception>,
}

pub(super) const COMMANDS: [Command; 3] = [Command::Hint, Command::Answer, Command::Skip];

impl<'a> Stage<'a> {
    /// A step of `lesson`, or with none a drill's question.
    pub fn new(ui: &'a mut dyn Ui, solver: &'a Solver, lesson: Option<&Lesson>, step: &'a Step) -> Stage<'a> {
        let judge = Judge::new(solver, lesson.filter(|lesson| !lesson.is_built_in).map(|_| TIME_LIMIT));
        Stage { ui, judge, step, hints: 0, misses: 0, slips: Vec::new() }
    }

    /// Takes the step on the page that has been started.
    pub fn run(&mut self) -> Outcome<Finish> {
        let step = self.step;
        self.ui.text(&step.text)?;
        if let Some(scene) = &step.scene {
            self.show(scene.start())?;
            if scene.last().is_some() {
                self.ui.pause("watch")?;
                self.play(scene.sowings())?;
            }
        }
        step.task.value.run(self)
    }

    /// Whether the step was solved with no hint and no wrong answer.
    pub fn was_clean(&self, finish: Finish) -> bool {
        finish == Finish::Solved && self.hints + self.misses == 0
    }

    /// Shows a board, with the step's marks if it is the step's own position.
    pub(super) fn show(&mut self, position: Position) -> Outcome {
        let is_own = self.step.scene.as_ref().map(Line::end) == Some(position);
        let marks: &[Place] = if is_own { &self.step.marks } else { &[] };
        self.ui.board(BoardView {
            marks: marks.to_vec(),
            holdings: self.step.holdings,
            ..BoardView::new(position, LEARNER)
        })
    }

    pub(super) fn play(&mut self, sowings: &[Sowing]) -> Outcome {
        sowings.iter().try_for_each(|sowing| self.ui.sow(sowing))
    }

    /// Gives the author's hint if it is wanted and has not been given, and else the engine's.
    pub(super) fn hint(&mut self, authors_first: bool, engines: &str) -> Outcome {
        let authors = self.step.hint.as_ref().filter(|_| authors_first && self.hints == 0);
        self.hints += 1;
        self.ui.say(Tone::Hint, authors.map_or(engines, |hint| &hint.value))
    }

    /// The author's words for this wrong answer.
    pub(super) fn authors_reply(&self, answer: &Value) -> Option<String> {
        self.step.wrong.iter().find(|(wrong, _)| wrong.value == *answer).map(|(_, text)| text.clone())
    }

    /// Says why an answer is wrong. Of the misconceptions that would give it, one alone is put right and kept; two
    /// are only mentioned.
    pub(super) fn miss(&mut self, why: &str, suspects: &[Misconception]) -> Outcome {
        self.miss_in_detail(why, "", suspects)
    }

    /// The same, with a `detail` for the learner who asks why.
    pub(super) fn miss_in_detail(&mut self, why: &str, detail: &str, suspects: &[Misconception]) -> Outcome {
        self.misses += 1;
        let diagnosis = match *suspects {
            [slip] => {
                if !self.slips.contains(&slip) {
                    self.slips.push(slip);
                }
                format!(" You may be {}. {}", slip.describe(), slip.rule())
            }
            [one, other] => format!(" You may be {}, or {}.", one.describe(), other.describe()),
            _ => String::new(),
        };
        self.ui.explain(Tone::Wrong, &format!("{why}{diagnosis}"), detail)
    }

    /// Turns down a good move that is not the one asked for.
    pub(super) fn decline(&mut self, why: &str) -> Outcome {
        self.misses += 1;
        self.ui.say(Tone::Plain, &format!("That is a fine move, but not what this step asks. {why}"))
    }

    /// Ends the step with the author's words, or else the engine's. An answer that was shown earns no praise.
    pub(super) fn conclude(&mut self, finish: Finish, engines: &str) -> Outcome<Finish> {
        let tone = if finish == Finish::Solved { Tone::Right } else { Tone::Plain };
        self.ui.explain(tone, self.step.success.as_deref().unwrap_or(engines), "")?;
        Ok(finish)
    }
}
