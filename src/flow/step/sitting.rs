//! How the learner is getting on in one step, however it is answered.

use jiff::ToSpan;

use crate::explain::english::words::sentences;
use crate::explain::player::misconception::Misconception;
use crate::flow::Session;
use crate::flow::replay::{RETRY, Replay, Words};
use crate::lesson::{LEARNER, Lesson, Step};
use crate::progress::{Event, WrongStep};
use crate::rules::{Line, Place, Position, Sowing};
use crate::ui::{BoardView, Command, Holdings, Outcome, Tone};

pub const COMMANDS: [Command; 3] = RETRY;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Solved,
    /// The learner asked for the answer.
    Shown,
    Skipped,
}

pub type Ended = Outcome<(Finish, Replay)>;

pub fn skipped() -> Ended {
    Ok((Finish::Skipped, Replay::default()))
}

/// Hints and misses are recorded as they happen, since the learner may leave in the middle of the step.
pub struct Sitting<'a> {
    /// The one towards whose stars the step counts.
    pub lesson: Option<&'a Lesson>,
    pub step: &'a Step,
    pub hints: usize,
    pub misses: usize,
    /// The misconceptions that wrong answers have matched, each once.
    pub slips: Vec<Misconception>,
}

impl Sitting<'_> {
    /// A board, with the step's marks if it is the step's own position.
    pub fn view(&self, position: Position) -> BoardView {
        let is_own = self.step.scene.as_ref().map(Line::end) == Some(position);
        let marks = if is_own { self.step.marks.clone() } else { Vec::new() };
        let holdings = if self.step.shows_holdings { Holdings::Shown } else { Holdings::Hidden };
        BoardView { marks, holdings, marks_overflow: self.step.shows_overflow, ..BoardView::new(position, LEARNER) }
    }

    pub fn stumble(&self, session: &mut Session, missed: bool) -> Outcome {
        let Some(lesson) = self.lesson else { return Ok(()) };
        session.record(Event::Stumble { lesson: lesson.key(), step: self.step.id.clone(), missed })
    }

    /// Keeps a step's first wrong answer for the teacher. `sown` is the answer, if that was a sowing.
    pub fn keep_wrong(&self, session: &mut Session, answer: &str, sown: Option<&Sowing>, told: &Words) -> Outcome {
        let (Some(lesson), step) = (self.lesson.map(Lesson::key), self.step) else { return Ok(()) };
        if session.store.progress().wrong_steps(&lesson).iter().any(|wrong| wrong.step == step.id) {
            return Ok(());
        }
        let wrong = Box::new(WrongStep {
            step: step.id.clone(),
            asked: step.text.clone(),
            position: sown.map(Sowing::before).or(step.scene.as_ref().map(Line::end)),
            marks: sown.map_or_else(|| step.marks.clone(), |it| vec![Place::Pit(it.side(), it.pit())]),
            answer: answer.to_owned(),
            told: told.summary.clone(),
        });
        session.record(Event::WrongStep { lesson, wrong })
    }

    /// Gives the author's hint if it is wanted and has not been given, and else the engine's.
    pub fn hint(&mut self, session: &mut Session, authors_first: bool, engines: &str) -> Outcome {
        let authors = self.step.hint().filter(|_| authors_first && self.hints == 0);
        if self.hints + self.misses == 0 {
            self.stumble(session, false)?;
        }
        self.hints += 1;
        session.ui.say(Tone::Hint, authors.unwrap_or(engines))
    }

    /// Counts a miss, and gives the words for it, with one thing more at most. That is the rule behind a misconception
    /// if just one would give the answer, and else `otherwise`. A misconception is named only once it has recurred.
    pub fn miss(
        &mut self,
        session: &mut Session,
        why: &str,
        suspects: &[Misconception],
        otherwise: Option<&str>,
    ) -> Outcome<Words> {
        if self.misses == 0 {
            self.stumble(session, true)?;
        }
        self.misses += 1;
        let more = match *suspects {
            [slip] => {
                let since = (session.clock)().date().saturating_sub(30.days());
                if !self.slips.contains(&slip) {
                    self.slips.push(slip);
                    session.record(Event::Misconception { name: slip.name().to_owned() })?;
                }
                if session.store.progress().misconception_count(slip.name(), since) > 1 {
                    format!("You may be {}. {}", slip.describe(), slip.rule())
                } else {
                    slip.rule().into()
                }
            }
            _ => otherwise.unwrap_or_default().to_owned(),
        };
        let summary = sentences([why.to_owned(), more]);
        Ok(Words { tone: Tone::Wrong, summary, detail: String::new(), marks: Vec::new() })
    }

    /// Ends the step, after `line`, with the author's words or else the engine's. An answer that was shown earns no
    /// praise.
    pub fn conclude(&mut self, session: &mut Session, finish: Finish, engines: &str, line: &[Sowing]) -> Ended {
        let tone = if finish == Finish::Solved { Tone::Right } else { Tone::Plain };
        let words = Words {
            tone,
            summary: self.step.success.as_deref().unwrap_or(engines).into(),
            detail: String::new(),
            marks: Vec::new(),
        };
        words.tell(session.ui)?;
        Ok((finish, self.replay(line, words)))
    }

    /// For a line that has just been played on the board.
    pub fn replay(&self, line: &[Sowing], words: Words) -> Replay {
        line.first()
            .map_or_else(Replay::default, |first| Replay::new(self.view(first.before()), line, line.len(), words))
    }
}

pub fn demonstrate(session: &mut Session, sowings: &[Sowing]) -> Outcome {
    sowings.iter().try_for_each(|sowing| session.ui.demonstrate(sowing))
}
