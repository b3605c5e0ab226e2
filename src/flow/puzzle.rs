//! Playing one puzzle.

use super::Session;
use super::teach::teach;
use crate::explain::english::Explanation;
use crate::explain::english::words::{sequence, uncapitalised};
use crate::progress::{self, Event, Occasion};
use crate::puzzle::{Attempt, HINT_STAGES, Kind, Puzzle, Rated, Referee, Unfit, Verdict};
use crate::rules::{Pit, Sowing};
use crate::ui::{BoardView, Command, Holdings, Outcome, Reply, TRY_AGAIN, Tone};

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
    /// Whether the learner asked for this kind, so that naming it gives nothing away.
    pub is_kind_known: bool,
}

impl Tally {
    pub fn new(rated: Rated, occasion: Option<Occasion>) -> Tally {
        Tally { rated, occasion, stage: 0, hints: 0, finish: Finish::Skipped, is_kind_known: false }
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
    session.ui.page(title(puzzle.kind, tally.is_kind_known), status)?;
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

/// Whether to hoard or to finish is what an ending asks, so its title does not say unless the learner knows.
pub fn title(kind: Kind, is_known: bool) -> &'static str {
    if kind.is_ending() && !is_known { "Play the ending" } else { kind.title() }
}

/// A puzzle's first board.
pub fn view(puzzle: Puzzle) -> BoardView {
    let holdings = match puzzle.kind {
        Kind::Best => Holdings::InEndings,
        kind if kind.is_ending() => Holdings::Shown,
        _ => Holdings::Hidden,
    };
    BoardView { holdings, ..BoardView::new(puzzle.position, puzzle.position.mover()) }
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
    Right(Attempt<'a>, Explanation),
    Wrong(Explanation, Vec<Sowing>),
    Hint(String),
    Answer(Attempt<'a>, Explanation),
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
        self.show_board()
    }

    fn show_board(&mut self) -> Outcome {
        self.session.ui.board(BoardView { position: self.attempt.position(), ..view(self.tally.rated.puzzle) })
    }

    fn show_goal(&mut self) -> Outcome {
        self.session.ui.text(&format!("{}\n{}", self.attempt.goal(), self.caption))
    }

    fn work_out(&mut self, reply: Reply<Pit>) -> Step<'a> {
        let sowing = match reply {
            Reply::Given(pit) => self.attempt.position().sow(pit).expect("the Ui asks until a pit is legal"),
            Reply::Command(Command::Answer) => {
                let solution = self.attempt.solution();
                let praise = solution.praise();
                return Step::Answer(solution, praise);
            }
            Reply::Command(_) => return Step::Hint(self.attempt.hint(self.tally.next_hint())),
        };
        match self.attempt.answer(&sowing) {
            Verdict::Right(next) => {
                let praise = next.praise();
                Step::Right(next, praise)
            }
            Verdict::Wrong(refutation) => Step::Wrong(self.attempt.why_wrong(&refutation), refutation.shown().to_vec()),
        }
    }

    fn take(&mut self, step: Step<'a>) -> Outcome {
        match step {
            Step::Hint(hint) => self.session.ui.say(Tone::Hint, &hint),
            Step::Right(next, praise) if next.is_solved() => {
                self.tally.decide(self.session, Finish::Solved)?;
                self.advance(next)?;
                self.conclude(Tone::Right, "Solved! ", &praise)
            }
            Step::Right(next, praise) => {
                self.advance(next)?;
                teach(self.session.ui, Tone::Right, "", &praise)
            }
            Step::Answer(solution, praise) => {
                let pits: Vec<_> = solution.own_sowings().map(Sowing::pit).collect();
                self.tally.decide(self.session, Finish::Missed)?;
                self.advance(solution)?;
                self.conclude(Tone::Plain, &format!("The answer is {}. ", sequence(&pits)), &praise)
            }
            Step::Wrong(explanation, refutation) => {
                self.tally.decide(self.session, Finish::Missed)?;
                self.session.ui.drop_queued_pits();
                // The verdict comes between the wrong sowing and its punishment, so the learner knows what they watch.
                self.sow(&refutation[..1])?;
                teach(self.session.ui, Tone::Wrong, "", &explanation)?;
                self.sow(&refutation[1..])?;
                self.session.ui.pause(TRY_AGAIN)?;
                self.show_board()?;
                self.session.ui.say(Tone::Plain, &format!("Pit {} is taken back. Try again.", refutation[0].pit()))
            }
        }
    }

    /// Now that it is over, the kind of an ending can be told.
    fn conclude(&mut self, tone: Tone, lead: &str, praise: &Explanation) -> Outcome {
        teach(self.session.ui, tone, lead, praise)?;
        match self.tally.rated.puzzle.kind {
            kind if kind.is_ending() && !self.tally.is_kind_known => {
                self.session.ui.say(Tone::Plain, &format!("The plan in this ending: {}.", uncapitalised(kind.title())))
            }
            _ => Ok(()),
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
