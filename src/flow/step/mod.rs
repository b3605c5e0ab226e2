//! Taking one step of a lesson or the drill: the board, the prompts, and how the learner gets on.

mod answering;
mod choosing;
mod sowing;

use jiff::ToSpan;

use super::Session;
use super::replay::{RETRY, Replay, Words};
use crate::explain::english::words::sentences;
use crate::explain::player::misconception::Misconception;
use crate::lesson::{Exercise, LEARNER, Lesson, Line, Step};
use crate::progress::Event;
use crate::rules::{Position, Sowing};
use crate::solver::Limit;
use crate::ui::{BoardView, Command, Holdings, Outcome, Tone};

const COMMANDS: [Command; 3] = RETRY;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Solved,
    /// The learner asked for the answer.
    Shown,
    Skipped,
}

pub struct Taken {
    pub finish: Finish,
    /// Whether it was solved with no hint and no wrong answer.
    pub was_clean: bool,
    pub replay: Replay,
}

/// Takes a step on the page that has been started. It counts towards the stars of `lesson`, if one is given.
pub fn take(session: &mut Session, lesson: Option<&Lesson>, step: &Step) -> Outcome<Taken> {
    let drawn = step.drawn(session.solver, &mut session.rng);
    let step = drawn.as_ref().unwrap_or(step);
    let mut sitting = Sitting { session, lesson, step, hints: 0, misses: 0, slips: Vec::new() };
    let outcome = sitting.run();
    let Sitting { hints, misses, slips, .. } = sitting;
    // Recorded even if the learner leaves in the middle of the step.
    for slip in slips {
        session.record(Event::Misconception { name: slip.name().to_owned() })?;
    }
    let missed = misses > 0 || matches!(outcome, Ok((Finish::Shown, _)));
    if let Some(lesson) = lesson.filter(|_| missed || hints > 0) {
        session.record(Event::Stumble { lesson: lesson.key(), step: step.id.clone(), missed })?;
    }
    outcome.map(|(finish, replay)| Taken { finish, was_clean: finish == Finish::Solved && hints + misses == 0, replay })
}

type Ended = Outcome<(Finish, Replay)>;

fn skipped() -> Ended {
    Ok((Finish::Skipped, Replay::default()))
}

struct Sitting<'a, 's> {
    session: &'a mut Session<'s>,
    lesson: Option<&'a Lesson>,
    step: &'a Step,
    hints: usize,
    misses: usize,
    /// The misconceptions that wrong answers have matched, each once.
    slips: Vec<Misconception>,
}

impl Sitting<'_, '_> {
    fn run(&mut self) -> Ended {
        let step = self.step;
        self.session.ui.text(&step.text)?;
        if let Some(scene) = &step.scene {
            self.session.ui.board(self.view(scene.start()))?;
            if scene.last().is_some() {
                self.session.ui.pause("watch")?;
                self.demonstrate(scene.sowings())?;
            }
        }
        match step.exercise() {
            Exercise::Sow(seek) => self.sow(seek),
            Exercise::Answer(question) => self.answer(question),
            Exercise::Choose(choice) => self.choose(choice),
            Exercise::Draw(..) => unreachable!("a drawn step is of another kind"),
        }
    }

    fn limit(&self) -> Limit {
        self.lesson.map_or_else(Limit::default, Lesson::limit)
    }

    /// A board, with the step's marks if it is the step's own position.
    fn view(&self, position: Position) -> BoardView {
        let is_own = self.step.scene.as_ref().map(Line::end) == Some(position);
        let marks = if is_own { self.step.marks.clone() } else { Vec::new() };
        let holdings = if self.step.shows_holdings { Holdings::Shown } else { Holdings::Hidden };
        BoardView { marks, holdings, ..BoardView::new(position, LEARNER) }
    }

    fn demonstrate(&mut self, sowings: &[Sowing]) -> Outcome {
        sowings.iter().try_for_each(|sowing| self.session.ui.demonstrate(sowing))
    }

    /// Gives the author's hint if it is wanted and has not been given, and else the engine's.
    fn hint(&mut self, authors_first: bool, engines: &str) -> Outcome {
        let authors = self.step.hint().filter(|_| authors_first && self.hints == 0);
        self.hints += 1;
        self.session.ui.say(Tone::Hint, authors.unwrap_or(engines))
    }

    /// Counts a miss, and gives the words for it, with one thing more at most. That is the rule behind a misconception
    /// if just one would give the answer, and else `otherwise`. A misconception is named only once it has recurred.
    fn miss(&mut self, why: &str, suspects: &[Misconception], otherwise: Option<&str>) -> Words {
        self.misses += 1;
        let more = match *suspects {
            [slip] => {
                let since = (self.session.clock)().date().saturating_sub(30.days());
                let has_recurred = self.session.store.progress().misconception_count(slip.name(), since) > 0;
                if !self.slips.contains(&slip) {
                    self.slips.push(slip);
                }
                if has_recurred {
                    format!("You may be {}. {}", slip.describe(), slip.rule())
                } else {
                    slip.rule().into()
                }
            }
            _ => otherwise.unwrap_or_default().to_owned(),
        };
        Words { tone: Tone::Wrong, summary: sentences([why.to_owned(), more]), detail: String::new() }
    }

    /// Ends the step, after `line`, with the author's words or else the engine's. An answer that was shown earns no
    /// praise.
    fn conclude(&mut self, finish: Finish, engines: &str, line: &[Sowing]) -> Ended {
        let tone = if finish == Finish::Solved { Tone::Right } else { Tone::Plain };
        let words =
            Words { tone, summary: self.step.success.as_deref().unwrap_or(engines).into(), detail: String::new() };
        words.tell(self.session.ui)?;
        Ok((finish, self.replay(line, words)))
    }

    /// For a line that has just been played on the board.
    fn replay(&self, line: &[Sowing], words: Words) -> Replay {
        line.first()
            .map_or_else(Replay::default, |first| Replay::new(self.view(first.before()), line, line.len(), words))
    }
}
