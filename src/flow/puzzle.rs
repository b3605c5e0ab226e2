//! Playing one puzzle.

use super::Session;
use crate::explain::words::sequence;
use crate::progress::{self, Event, Occasion};
use crate::puzzle::{Attempt, HINT_STAGES, Rated, Referee, Unfit, Verdict};
use crate::rules::{Pit, Sowing};
use crate::ui::{BoardView, Command, Outcome, Reply, TRY_AGAIN, Tone};

pub const COMMANDS: [Command; 4] = [Command::Hint, Command::Answer, Command::Undo, Command::Skip];

/// How the first try went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Solved,
    Missed,
    /// Left with no try made, so nothing was recorded.
    Skipped,
}

/// Counts hints, and records the first try as soon as it is decided.
pub struct Tally {
    rated: Rated,
    /// With none, nothing is recorded.
    occasion: Option<Occasion>,
    /// The stage of the last hint for the decision in hand.
    stage: u8,
    pub hints: u8,
    pub finish: Finish,
}

impl Tally {
    pub fn new(rated: Rated, occasion: Option<Occasion>) -> Tally {
        Tally { rated, occasion, stage: 0, hints: 0, finish: Finish::Skipped }
    }

    /// The stage of the hint to give now.
    pub fn next_hint(&mut self) -> u8 {
        if self.stage < HINT_STAGES {
            self.stage += 1;
            self.hints = HINT_STAGES.min(self.hints + 1);
        }
        self.stage
    }

    /// At a new decision the idea is already known, so hints start again from where to look.
    pub fn new_decision(&mut self) {
        self.stage = self.stage.min(1);
    }

    pub fn decide(&mut self, session: &mut Session, finish: Finish) -> Outcome {
        if self.finish != Finish::Skipped {
            return Ok(());
        }
        self.finish = finish;
        let Some(occasion) = self.occasion.clone() else { return Ok(()) };
        let Rated { puzzle, rating } = self.rated;
        let (kind, solved) = (puzzle.kind.name().to_owned(), finish == Finish::Solved);
        session.record(Event::Attempt(progress::Attempt {
            puzzle: puzzle.id(),
            kind,
            rating,
            solved,
            hints: self.hints,
            occasion,
        }))
    }
}

/// Plays a puzzle and records its first try. The caller asks what comes next.
pub fn play(session: &mut Session, rated: Rated, occasion: Occasion, status: &str) -> Outcome<Finish> {
    let mut tally = Tally::new(rated, Some(occasion));
    play_with(session, &mut tally, status)?;
    Ok(tally.finish)
}

pub fn play_with(session: &mut Session, tally: &mut Tally, status: &str) -> Outcome {
    let Rated { puzzle, rating } = tally.rated;
    session.ui.page(puzzle.kind.title(), status)?;
    let referee = Referee::new(session.solver);
    let caption = format!("Puzzle {}, rated about {rating}.", puzzle.id());
    let played = match referee.open(puzzle) {
        Ok(start) => {
            Sitting { session, referee: &referee, tally, caption, earlier: Vec::new(), attempt: start }.run()?
        }
        Err(unfit) => Err(unfit),
    };
    played.or_else(|unfit| session.ui.say(Tone::Warning, &format!("This puzzle cannot be played: {unfit}.")))
}

/// Says which lesson teaches a puzzle, if the learner has not taken it.
pub fn mention_lesson(session: &mut Session, rated: Rated) -> Outcome {
    let lesson = rated.puzzle.kind.lesson();
    if session.store.progress().is_lesson_done(lesson) {
        return Ok(());
    }
    session.ui.say(Tone::Hint, &format!("There is a lesson on this idea: kalah learn {lesson}"))
}

struct Sitting<'a, 's> {
    session: &'a mut Session<'s>,
    referee: &'a Referee<'a>,
    tally: &'a mut Tally,
    caption: String,
    /// The attempt before each right sowing, for undo.
    earlier: Vec<Attempt<'a>>,
    attempt: Attempt<'a>,
}

/// What the learner's reply leads to, worked out before any of it is shown.
enum Step<'a> {
    Right(Attempt<'a>, String),
    Wrong(String, Vec<Sowing>),
    Hint(String),
    Answer(Attempt<'a>, String),
}

impl<'a> Sitting<'a, '_> {
    fn run(mut self) -> Outcome<Result<(), Unfit>> {
        self.show()?;
        while !self.attempt.is_solved() {
            let reply = self.session.ui.ask_pit("Your move", false, &COMMANDS)?;
            match reply {
                Reply::Command(Command::Skip) => break,
                Reply::Command(Command::Undo) => self.undo()?,
                _ => match self.referee.in_time(|| self.work_out(reply)) {
                    Ok(step) => self.take(step)?,
                    Err(unfit) => return Ok(Err(unfit)),
                },
            }
        }
        Ok(Ok(()))
    }

    fn show(&mut self) -> Outcome {
        self.show_goal()?;
        self.session.ui.board(BoardView::new(self.attempt.position(), self.attempt.learner()))
    }

    fn show_goal(&mut self) -> Outcome {
        self.session.ui.text(&format!("{}\n{}", self.attempt.goal(), self.caption))
    }

    fn work_out(&mut self, reply: Reply<Pit>) -> Step<'a> {
        let sowing = match reply {
            Reply::Given(pit) => self.attempt.position().sow(pit).expect("the Ui asks until a pit is legal"),
            Reply::Command(Command::Answer) => {
                let solution = self.attempt.solution();
                let pits: Vec<_> = solution.own_sowings().map(Sowing::pit).collect();
                let text = format!("The answer is {}. {}", sequence(&pits), solution.praise());
                return Step::Answer(solution, text);
            }
            Reply::Command(_) => return Step::Hint(self.attempt.hint(self.tally.next_hint())),
        };
        match self.attempt.answer(&sowing) {
            Verdict::Right(next) => {
                let praise = next.praise();
                Step::Right(next, praise)
            }
            Verdict::Wrong { explanation, refutation } => Step::Wrong(explanation, refutation),
        }
    }

    fn take(&mut self, step: Step<'a>) -> Outcome {
        match step {
            Step::Hint(hint) => self.session.ui.say(Tone::Hint, &hint),
            Step::Right(next, praise) if next.is_solved() => {
                self.tally.decide(self.session, Finish::Solved)?;
                self.advance(next)?;
                self.session.ui.say(Tone::Right, &format!("Solved! {praise}"))
            }
            Step::Right(next, praise) => {
                self.advance(next)?;
                self.session.ui.say(Tone::Right, &praise)
            }
            Step::Answer(solution, text) => {
                self.tally.decide(self.session, Finish::Missed)?;
                self.advance(solution)?;
                self.session.ui.say(Tone::Plain, &text)
            }
            Step::Wrong(explanation, refutation) => {
                self.tally.decide(self.session, Finish::Missed)?;
                self.session.ui.drop_queued_pits();
                // The verdict comes between the wrong sowing and its punishment, so the learner knows what they watch.
                self.sow(&refutation[..1])?;
                self.session.ui.say(Tone::Wrong, &explanation)?;
                self.sow(&refutation[1..])?;
                self.session.ui.pause(TRY_AGAIN)?;
                self.session.ui.board(BoardView::new(self.attempt.position(), self.attempt.learner()))?;
                self.session.ui.say(Tone::Plain, &format!("Pit {} is taken back. Try again.", refutation[0].pit()))
            }
        }
    }

    fn sow(&mut self, sowings: &[Sowing]) -> Outcome {
        sowings.iter().try_for_each(|sowing| self.session.ui.sow(sowing))
    }

    fn advance(&mut self, next: Attempt<'a>) -> Outcome {
        self.sow(&next.played()[self.attempt.played().len()..])?;
        let goal_changes = !next.is_solved() && next.goal() != self.attempt.goal();
        self.earlier.push(std::mem::replace(&mut self.attempt, next));
        self.tally.new_decision();
        if goal_changes { self.show_goal() } else { Ok(()) }
    }

    fn undo(&mut self) -> Outcome {
        let Some(earlier) = self.earlier.pop() else {
            return self.session.ui.say(Tone::Plain, "There is nothing to undo.");
        };
        self.attempt = earlier;
        self.tally.new_decision();
        self.show()
    }
}
