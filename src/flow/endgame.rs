//! Hoard or finish? An ending played out against perfect defence, with its kind kept back until the end.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Session;
use super::puzzle::{COMMANDS, Finish, FirstTry, NOTHING_TO_UNDO, view};
use super::replay::{DEMONSTRATE, Replay, SOW};
use super::teach::words;
use super::train::tell_rating;
use crate::explain::english::words::score;
use crate::explain::english::{Voice, account, ending_hint};
use crate::explain::perfect::PerfectLine;
use crate::explain::reason::Standard;
use crate::progress::Occasion;
use crate::puzzle::{Kind, Plans, Puzzle, Rated, bank_under, defend, ending_goal};
use crate::rules::{Position, Sowing};
use crate::solver::Oracle;
use crate::ui::{BoardView, Command, Outcome, Reply, Stop, Tone};
use crate::variation::Tree;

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
        tell_rating(session, rated.puzzle.rules(), before)?;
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
        bank_under(session.rules).iter().filter(|rated| rated.puzzle.kind == kind).copied().collect();
    endings.sort_by_cached_key(|rated| (progress.has_tried(&rated.puzzle.id()), level.abs_diff(rated.rating.into())));
    endings[..NEAREST.min(endings.len())].choose(&mut session.rng).copied()
}

/// Both sides' sowings to the end of the game, or `None` if the ending is skipped.
fn play_out(session: &mut Session, rated: Rated) -> Outcome<Option<Vec<Sowing>>> {
    let (start, solver) = (rated.puzzle.position, session.solver);
    let value = solver.value(&start);
    session.ui.page(TITLE, "")?;
    let goal = |position: &Position| format!("{}\nPlay it out; they will not slip.", ending_goal(position, value));
    session.ui.text(&goal(&start))?;
    session.ui.board(view(rated.puzzle))?;
    let mut goal_shown = goal(&start);
    let mut first_try = FirstTry::new(rated, Some(Occasion::Practice));
    let mut tree = Tree::new(start);
    loop {
        let position = tree.position();
        let Some(best) = solver.best_sowing(&position) else { break };
        if goal(&position) != goal_shown {
            goal_shown = goal(&position);
            session.ui.text(&goal_shown)?;
        }
        let (sowings, show) = match session.ui.ask_pit("Your move", true, &COMMANDS)? {
            Reply::Given(pit) => {
                let sowing = position.sow(pit).expect("the Ui asks until a pit is legal");
                if first_try.finish == Finish::Skipped && !solver.achieves(&sowing, value) {
                    let slip = Standard::of_ending(&position, value, solver).judge(&sowing);
                    first_try.miss(session, slip.and_then(|slip| slip.idea()))?;
                }
                let reply = if sowing.is_extra_move() { Vec::new() } else { defend(&sowing.after(), solver) };
                ([vec![sowing], reply].concat(), SOW)
            }
            Reply::Command(Command::Answer) => {
                first_try.miss(session, None)?;
                (PerfectLine::to_the_end(&[best], solver).sowings().to_vec(), DEMONSTRATE)
            }
            Reply::Command(Command::Skip) => return Ok(None),
            Reply::Command(Command::Undo) => {
                match tree.undo() {
                    true => session.ui.board(BoardView { position: tree.position(), ..view(rated.puzzle) })?,
                    false => session.ui.say(Tone::Plain, NOTHING_TO_UNDO)?,
                }
                continue;
            }
            Reply::Command(_) => {
                let stage = first_try.next_hint(session)?;
                session.ui.say(Tone::Hint, &hint(stage, &best, value, solver))?;
                continue;
            }
        };
        if first_try.finish == Finish::Skipped && sowings.last().is_some_and(|last| last.after().is_over()) {
            let first = tree.line().first().copied().unwrap_or(sowings[0]);
            first_try.solve(session, Standard::of_ending(&start, value, solver).praise(&first, String::new()).idea)?;
        }
        sowings.iter().try_for_each(|sowing| show(session.ui, sowing))?;
        tree.play(&sowings);
        first_try.new_decision();
    }
    Ok(Some(tree.line()))
}

fn hint(stage: u8, best: &Sowing, margin: i32, oracle: &dyn Oracle) -> String {
    match stage {
        _ if !oracle.achieves(best, margin) => {
            format!("The goal has slipped away, so undo to go back; from here, pit {} does best.", best.pit())
        }
        1 => ending_hint(best.rules()).to_owned(),
        2 => Standard::of_ending(&best.before(), margin, oracle).hint(best),
        _ => format!("Sow pit {}.", best.pit()),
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
    let standard = |position: &Position| Standard::of_ending(position, value, solver);
    let line = PerfectLine::to_the_end(&[right], solver);
    let result = played.last().map_or(0, |last| last.after().lead(learner));
    let slip = played.iter().find(|sowing| sowing.side() == learner && !solver.achieves(sowing, value));
    let slip = slip.and_then(|sowing| standard(&sowing.before()).judge(sowing));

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
            let praise = standard(&start).praise(&right, account(&line, Voice::MOVER));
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
