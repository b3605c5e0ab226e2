//! The one loop that asks for a sowing, hints, refutes and undoes: in puzzles, endings, lessons and opening cards.

use super::Session;
use super::replay::{Words, play_out_miss};
use crate::exercise::{Attempt, Ladder, Refutation, Teacher};
use crate::explain::english::Explanation;
use crate::explain::reason::Demonstration;
use crate::rules::{Pit, Position, Sowing};
use crate::solver::TooDeep;
use crate::ui::{BoardView, Command, Outcome, Reply, Stop, Tone, Ui};

pub const COMMANDS: [Command; 4] = [Command::Hint, Command::Answer, Command::Undo, Command::Skip];

/// What an activity decides for itself: how it asks, what it records, and what it says around the teacher's words.
/// Each event is to be recorded before it is shown, so that leaving does not wipe it out.
pub trait Activity {
    fn view(&self, position: Position) -> BoardView;

    /// Asks for a pit, and offers some of [`COMMANDS`].
    fn ask(&mut self, session: &mut Session, attempt: &Attempt) -> Outcome<Reply<Pit>>;

    /// Gives a hint. It `is_new` unless the last one is given again.
    fn hint(&mut self, session: &mut Session, attempt: &Attempt, hint: &str, is_new: bool) -> Outcome;

    /// The words with which a wrong sowing is played out and taken back, or `None` to let it stand.
    fn miss(&mut self, session: &mut Session, miss: &Miss) -> Outcome<Option<Words>>;

    /// After a wrong sowing is taken back, if the learner is to try again.
    fn taken_back(&mut self, _session: &mut Session, _wrong: &Sowing) -> Outcome {
        Ok(())
    }

    /// Puts the sowings on the board.
    fn advance(&mut self, session: &mut Session, advance: &Advance) -> Outcome {
        advance.show(session.ui)
    }

    /// Shows where an undo has led.
    fn go_back(&mut self, session: &mut Session, attempt: &Attempt) -> Outcome {
        session.ui.board(self.view(attempt.position()))
    }
}

pub struct Miss {
    /// Whether no sowing came before it.
    pub is_first: bool,
    pub refutation: Refutation,
    pub why: Explanation,
}

/// A sowing that stands and the reply to it, or what asking for the answer gives.
pub struct Advance<'a> {
    pub to: Attempt<'a>,
    pub sowings: Vec<Sowing>,
    pub is_answer: bool,
    pub praise: Option<Explanation>,
}

impl Advance<'_> {
    pub fn show(&self, ui: &mut dyn Ui) -> Outcome {
        self.sowings.iter().try_for_each(|sowing| if self.is_answer { ui.demonstrate(sowing) } else { ui.sow(sowing) })
    }
}

pub enum End<'a> {
    /// With the advance after which nothing was left to play.
    Reached(Box<Advance<'a>>),
    Skipped,
    TooDeep,
}

/// Plays an exercise whose first board is on show.
pub fn play<'a>(
    session: &mut Session,
    start: Attempt<'a>,
    teacher: &dyn Teacher,
    activity: &mut dyn Activity,
) -> Outcome<End<'a>> {
    match run(session, start, teacher, activity) {
        Ok(end) => Ok(end),
        Err(Halt::TooDeep) => Ok(End::TooDeep),
        Err(Halt::Stop(stop)) => Err(stop),
    }
}

enum Halt {
    Stop(Stop),
    TooDeep,
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Halt {
        Halt::Stop(stop)
    }
}

impl From<TooDeep> for Halt {
    fn from(_: TooDeep) -> Halt {
        Halt::TooDeep
    }
}

fn run<'a>(
    session: &mut Session,
    mut attempt: Attempt<'a>,
    teacher: &dyn Teacher,
    activity: &mut dyn Activity,
) -> Result<End<'a>, Halt> {
    let (mut earlier, mut ladder) = (Vec::new(), Ladder::default());
    // A command given at "Try again" answers the next prompt.
    let mut carried: Option<Command> = None;
    loop {
        let reply = match carried.take() {
            Some(command) => Reply::Command(command),
            None => activity.ask(session, &attempt)?,
        };
        let (to, is_answer) = match reply {
            Reply::Given(pit) => {
                let Ok(sowing) = attempt.position().sow(pit) else { continue };
                if let Some(miss) = attempt.within_budget(|| judge(&attempt, &sowing, teacher))?
                    && let Some(words) = activity.miss(session, &miss)?
                {
                    let Refutation { line, shown, better, .. } = miss.refutation;
                    carried = play_out_miss(
                        session,
                        activity.view(attempt.position()),
                        Demonstration { line, shown },
                        better,
                        words,
                    )?;
                    if !matches!(carried, Some(Command::Answer | Command::Skip)) {
                        activity.taken_back(session, &sowing)?;
                    }
                    continue;
                }
                (attempt.within_budget(|| attempt.after(&sowing))?, false)
            }
            Reply::Command(Command::Answer) => {
                (attempt.within_budget(|| teacher.answer(&attempt))?.ok_or(TooDeep)?, true)
            }
            Reply::Command(Command::Hint) => {
                let (hint, higher) = attempt.within_budget(|| ladder.next(teacher, &attempt))?.ok_or(TooDeep)?;
                if !hint.marks.is_empty() {
                    session.ui.mark(&hint.marks);
                }
                activity.hint(session, &attempt, &hint.summary, higher != ladder)?;
                ladder = higher;
                continue;
            }
            Reply::Command(Command::Undo) => {
                match earlier.pop() {
                    Some(before) => {
                        attempt = before;
                        activity.go_back(session, &attempt)?;
                    }
                    None => session.ui.say(Tone::Plain, "There is nothing to undo.")?,
                }
                ladder = ladder.at_a_new_decision();
                continue;
            }
            Reply::Command(_) => return Ok(End::Skipped),
        };
        let (sowings, praise) =
            (to.played()[attempt.played().len()..].to_vec(), to.within_budget(|| teacher.praise(&to))?);
        let advance = Advance { to, sowings, is_answer, praise };
        activity.advance(session, &advance)?;
        if advance.to.is_solved() {
            return Ok(End::Reached(Box::new(advance)));
        }
        earlier.push(std::mem::replace(&mut attempt, advance.to));
        ladder = ladder.at_a_new_decision();
    }
}

fn judge(attempt: &Attempt, sowing: &Sowing, teacher: &dyn Teacher) -> Option<Miss> {
    let refutation = (!attempt.is_right(sowing)).then(|| teacher.refute(attempt, sowing))??;
    Some(Miss { is_first: attempt.played().is_empty(), why: refutation.explanation(attempt.oracle), refutation })
}
