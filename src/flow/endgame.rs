//! Hoard or finish? An ending played out against perfect defence, with its kind kept back until the end.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Session;
use super::exercise::{self, Activity, Advance, COMMANDS, End, Miss};
use super::puzzle::{FirstTry, view};
use super::replay::{Replay, Words};
use super::teach::words;
use crate::exercise::{Attempt, Condition, Exercise, Goal, Opponent, PlayOut};
use crate::explain::english::account;
use crate::explain::english::words::score;
use crate::explain::perfect::PerfectLine;
use crate::explain::reason::Critic;
use crate::progress::Occasion;
use crate::puzzle::{Kind, Plans, Puzzle, Rated, bank};
use crate::rules::{Pit, Position, Sowing};
use crate::ui::{BoardView, Outcome, Reply, Stop, Tone};

const TITLE: &str = "Hoard or finish?";
/// An ending is drawn from this many of those nearest the learner's rating.
const NEAREST: usize = 30;

pub fn run(session: &mut Session) -> Outcome {
    while let Some(rated) = next_ending(session) {
        play(session, rated)?;
    }
    Ok(())
}

/// One ending, as often as the learner likes.
pub(super) fn play(session: &mut Session, rated: Rated) -> Outcome {
    loop {
        let before = session.store.progress().skill(rated.puzzle.rules()).rating();
        let Some(played) = play_out(session, rated)? else { return Ok(()) };
        super::rating::tell(session, rated.puzzle.rules(), before)?;
        session.ui.pause("compare the plans")?;
        if !compare(session, rated.puzzle, &played)? {
            return Ok(());
        }
    }
}

/// The kind is the toss of a coin, so that neither the rating nor the last ending gives it away.
fn next_ending(session: &mut Session) -> Option<Rated> {
    let kind = if session.rng.random() { Kind::Hoard } else { Kind::Finish };
    let progress = session.store.progress();
    let level = progress.skill(session.rules).rating().points();
    let mut endings: Vec<Rated> =
        bank(session.rules).iter().filter(|rated| rated.puzzle.kind == kind).copied().collect();
    endings.sort_by_cached_key(|rated| (progress.has_tried(&rated.puzzle.id()), level.abs_diff(rated.rating.into())));
    endings[..NEAREST.min(endings.len())].choose(&mut session.rng).copied()
}

/// Both sides' sowings to the end of the game, or `None` if the ending is skipped.
fn play_out(session: &mut Session, rated: Rated) -> Outcome<Option<Vec<Sowing>>> {
    let (start, solver) = (rated.puzzle.position, session.solver);
    let goal = Goal::Game(Condition::finishes(&start, solver.value(&start)));
    let start = Exercise { start, goal, opponent: Opponent::Hardest }.begin(solver);
    let mut ending = Ending { first_try: FirstTry::new(rated, Some(Occasion::Practice)), goal: String::new() };
    session.ui.page(TITLE, "")?;
    ending.update_goal(session, &start)?;
    session.ui.board(view(rated.puzzle))?;
    Ok(match exercise::play(session, start, &PlayOut, &mut ending)? {
        End::Reached(last) => Some(last.to.played().to_vec()),
        End::Skipped | End::TooDeep => None,
    })
}

struct Ending {
    first_try: FirstTry,
    /// As it was last shown.
    goal: String,
}

impl Ending {
    fn update_goal(&mut self, session: &mut Session, attempt: &Attempt) -> Outcome {
        if std::mem::replace(&mut self.goal, attempt.goal()) == self.goal {
            return Ok(());
        }
        session.ui.text(&format!("{}\nPlay it out; they will not slip.", self.goal))
    }
}

impl Activity for Ending {
    fn view(&self, position: Position) -> BoardView {
        BoardView { position, ..view(self.first_try.puzzle()) }
    }

    fn ask(&mut self, session: &mut Session, attempt: &Attempt) -> Outcome<Reply<Pit>> {
        self.update_goal(session, attempt)?;
        session.ui.ask_pit("Your move", true, &COMMANDS)
    }

    fn hint(&mut self, session: &mut Session, _: &Attempt, hint: &str, is_new: bool) -> Outcome {
        if is_new {
            self.first_try.count_hint(session)?;
        }
        session.ui.say(Tone::Hint, hint)
    }

    /// A slip stands, and is spoken of only once the game is over.
    fn miss(&mut self, session: &mut Session, miss: &Miss) -> Outcome<Option<Words>> {
        self.first_try.decide(session, false, miss.why.idea).map(|()| None)
    }

    fn advance(&mut self, session: &mut Session, advance: &Advance) -> Outcome {
        if advance.to.is_solved() {
            let idea = advance.praise.as_ref().filter(|_| !advance.is_answer).and_then(|praise| praise.idea);
            self.first_try.decide(session, !advance.is_answer, idea)?;
        }
        advance.show(session.ui)
    }
}

/// Sets the two plans side by side, and gives whether the learner wants the same ending again.
fn compare(session: &mut Session, puzzle: Puzzle, played: &[Sowing]) -> Outcome<bool> {
    let start = puzzle.position;
    let (solver, learner) = (session.solver, start.mover());
    let Plans { hoard, finish } = Plans::of(&start, solver);
    let mut plans: Vec<_> = [("Hoarding", hoard), ("Finishing", finish)]
        .into_iter()
        .filter_map(|(name, plan)| Some((name, plan?)))
        .collect();
    let scores: Vec<String> = plans
        .iter()
        .map(|(name, (first, value))| {
            format!("{name}, from pit {}, ends {} at best.", first.pit(), score(&start, *value))
        })
        .collect();
    plans.sort_by_key(|&(_, (_, value))| -value);
    let (right_plan, (right, value)) = plans[0];
    let critic = |position: &Position| Critic::of_ending(position, value, solver);
    let line = PerfectLine::to_the_end(&[right], solver);
    let result = played.last().map_or(0, |last| last.after().lead(learner));
    let slip = played.iter().find(|sowing| sowing.side() == learner && !solver.achieves(sowing, value));
    let slip = slip.and_then(|sowing| critic(&sowing.before()).judge(sowing));

    session.ui.page(TITLE, &format!("the two plans in {}", puzzle.id()))?;
    session.ui.text(&format!("{} You ended {}.", scores.join(" "), score(&start, result)))?;
    let position = slip.as_ref().map_or(start, |slip| slip.sowing().before());
    let board = BoardView { position, ..view(puzzle) };
    let (told, sowings) = match &slip {
        Some(slip) => {
            let lead = if position == start { "" } else { "You began well, but slipped here. " };
            (words(Tone::Wrong, lead, &slip.explanation_with_remedy(learner)), slip.line.sowings())
        }
        None => {
            let praise = critic(&start).praise(&right, account(&line));
            (words(Tone::Right, &format!("{right_plan} is right. "), &praise), line.sowings())
        }
    };
    session.ui.board(board.clone())?;
    told.tell(session.ui)?;
    let mut replay = Replay::new(board, sowings, 0, told);
    let options = ["Next ending", "Play this one again", "Watch the right plan", "Back to the menu"].map(String::from);
    loop {
        match std::mem::take(&mut replay).pick(session, "What next?", options.iter().cloned().zip(0..).collect())? {
            0 => return Ok(false),
            1 => return Ok(true),
            2 => {
                session.ui.board(view(puzzle))?;
                line.sowings().iter().try_for_each(|sowing| session.ui.demonstrate(sowing))?;
            }
            _ => return Err(Stop::Menu),
        }
    }
}
