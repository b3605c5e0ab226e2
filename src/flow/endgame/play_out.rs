//! Judging an ending, and playing it to the end. A slip stands, and is spoken of only once the game is over.

use super::level::Level;
use crate::exercise::{Attempt, Condition, Exercise, Goal, Measure, Opponent, PlayOut};
use crate::flow::Session;
use crate::flow::exercise::{self, Activity, Advance, COMMANDS, End, Miss};
use crate::flow::puzzle::FirstTry;
use crate::flow::replay::Words;
use crate::progress::Occasion;
use crate::puzzle::plan::{self, Plan, Plans};
use crate::puzzle::{Puzzle, Rated};
use crate::rules::{Pit, Position, Sowing};
use crate::ui::{BoardView, Command, Holdings, Outcome, Reply, Tone};

pub const TITLE: &str = "Keep or cash in?";

/// An ending as the learner played it.
pub struct Round {
    pub puzzle: Puzzle,
    pub plans: Plans,
    /// The plan that they chose, if they were asked and did choose.
    pub said: Option<Plan>,
    /// Both sides' sowings.
    pub played: Vec<Sowing>,
    pub was_helped: bool,
}

/// `None` if the ending is skipped.
pub fn play(session: &mut Session, rated: Rated) -> Outcome<Option<Round>> {
    let (puzzle, start, solver) = (rated.puzzle, rated.puzzle.position, session.solver);
    let Some(plans) = Plans::of(&start, solver) else { return Ok(None) };
    let level = Level::of(&start);
    let is_guided = level == Level::FIRST;
    let condition = match is_guided {
        true => Condition::finishes(&start, solver.value(&start)),
        false => Condition::is_true(Measure::IsBest),
    };
    let attempt = Exercise { start, goal: Goal::Game(condition), opponent: Opponent::Hardest }.begin(solver);
    let first_try = FirstTry::new(rated, is_guided.then_some(Occasion::Practice));
    let mut ending = Ending { first_try, is_guided, said: None, was_helped: false, task: String::new() };
    session.ui.page(TITLE, &format!("level {level} of {}", Level::all(puzzle.rules()).count()))?;
    if is_guided {
        ending.update_task(session, &attempt)?;
        session.ui.board(ending.view(start))?;
    } else if !ending.ask_plan(session, Plan::of(&plans.right))? {
        return Ok(None);
    }
    let End::Reached(last) = exercise::play(session, attempt, &PlayOut, &mut ending)? else { return Ok(None) };
    let Ending { said, was_helped, .. } = ending;
    Ok(Some(Round { puzzle, plans, said, played: last.to.played().to_vec(), was_helped }))
}

struct Ending {
    first_try: FirstTry,
    /// Whether the target is stated and the holdings are shown.
    is_guided: bool,
    said: Option<Plan>,
    was_helped: bool,
    /// As it was last shown.
    task: String,
}

impl Ending {
    /// Gives whether to go on and play.
    fn ask_plan(&mut self, session: &mut Session, right: Plan) -> Outcome<bool> {
        let start = self.first_try.puzzle().position;
        let (seeds, them) = match plan::hoard(&start) {
            Some(pit) => (format!("the {} seeds in your pit {pit}", start.seeds(start.mover(), pit)), "them"),
            None => ("your seeds".to_owned(), "them all"),
        };
        session.ui.text(&format!("Should you keep {seeds} for the sweep, or cash {them} in now?"))?;
        session.ui.board(self.view(start))?;
        let (labels, commands) =
            (["Keep", "Cash in"].map(String::from), [Command::Hint, Command::Answer, Command::Skip]);
        loop {
            match session.ui.choose("Your plan", &labels, &commands)? {
                Reply::Given(index) => self.said = Some([Plan::Keep, Plan::CashIn][index]),
                Reply::Command(Command::Hint) => {
                    let hint = "You can keep seeds only if they cannot be captured, and the other side runs out of \
                                small moves before you do.";
                    session.ui.say(Tone::Hint, hint)?;
                    continue;
                }
                Reply::Command(Command::Answer) => {
                    self.was_helped = true;
                    session.ui.say(Tone::Plain, &format!("The right plan is to {}.", verb(right)))?;
                }
                Reply::Command(_) => return Ok(false),
            }
            return Ok(true);
        }
    }

    fn update_task(&mut self, session: &mut Session, attempt: &Attempt) -> Outcome {
        let task = match self.said {
            _ if self.is_guided => attempt.goal(),
            Some(plan) => format!("You chose to {}. Finish with as many seeds as you can.", verb(plan)),
            None => "Finish with as many seeds as you can.".to_owned(),
        };
        if std::mem::replace(&mut self.task, task) == self.task {
            return Ok(());
        }
        session.ui.text(&format!("{}\nPlay it out; they will not slip.", self.task))
    }
}

pub fn verb(plan: Plan) -> &'static str {
    match plan {
        Plan::Keep => "keep",
        Plan::CashIn => "cash in",
    }
}

impl Activity for Ending {
    fn view(&self, position: Position) -> BoardView {
        let holdings = if self.is_guided { Holdings::Shown } else { Holdings::Hidden };
        BoardView { holdings, ..BoardView::new(position, self.first_try.puzzle().position.mover()) }
    }

    fn ask(&mut self, session: &mut Session, attempt: &Attempt) -> Outcome<Reply<Pit>> {
        self.update_task(session, attempt)?;
        session.ui.ask_pit("Your move", true, &COMMANDS)
    }

    fn hint(&mut self, session: &mut Session, _: &Attempt, hint: &str, is_new: bool) -> Outcome {
        if is_new {
            self.first_try.count_hint(session)?;
        }
        // The first hint only says how to think.
        self.was_helped |= self.first_try.hints > 1;
        session.ui.say(Tone::Hint, hint)
    }

    fn miss(&mut self, session: &mut Session, miss: &Miss) -> Outcome<Option<Words>> {
        self.first_try.decide(session, false, miss.why.idea).map(|()| None)
    }

    fn advance(&mut self, session: &mut Session, advance: &Advance) -> Outcome {
        self.was_helped |= advance.is_answer;
        if advance.to.is_solved() {
            let idea = advance.praise.as_ref().filter(|_| !advance.is_answer).and_then(|praise| praise.idea);
            self.first_try.decide(session, !advance.is_answer, idea)?;
        }
        advance.show(session.ui)
    }
}
