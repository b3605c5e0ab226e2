//! Hoard or finish? An ending played out against perfect defence, with its kind kept back until the end.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Session;
use super::asking::choose;
use super::puzzle::{COMMANDS, Finish, Tally};
use super::train::tell_rating;
use crate::explain::ending::{Playout, sowing_counted, waiting_race};
use crate::explain::mistake::Mistake;
use crate::explain::perfect::Oracle;
use crate::explain::words::{score, uncapitalised};
use crate::progress::Occasion;
use crate::puzzle::{Kind, Plans, Puzzle, Rated, bank, defend};
use crate::rules::Sowing;
use crate::ui::{BoardView, Command, Outcome, Reply, Stop, Tone};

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
        let before = session.store.progress().rating();
        let Some(played) = play_out(session, rated)? else { return Ok(()) };
        tell_rating(session, before)?;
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
    let level = progress.rating().points();
    let mut endings: Vec<Rated> = bank().iter().filter(|rated| rated.puzzle.kind == kind).copied().collect();
    endings.sort_by_cached_key(|rated| (progress.has_tried(&rated.puzzle.id()), level.abs_diff(rated.rating.into())));
    endings[..NEAREST.min(endings.len())].choose(&mut session.rng).copied()
}

/// Both sides' sowings to the end of the game, or `None` if the ending is skipped.
fn play_out(session: &mut Session, rated: Rated) -> Outcome<Option<Vec<Sowing>>> {
    let (start, solver) = (rated.puzzle.position, session.solver);
    let (learner, value) = (start.mover(), solver.value(&start));
    session.ui.page(TITLE, "")?;
    session.ui.text(&format!(
        "You can {} {}. Do you keep your seeds at home for the sweep, or give them up? Play it out; they will not slip.",
        if value > 0 { "win" } else { "draw" },
        score(&start, value)
    ))?;
    session.ui.board(BoardView::new(start, learner))?;
    let mut tally = Tally::new(rated, Some(Occasion::Practice));
    let mut played: Vec<Sowing> = Vec::new();
    loop {
        let position = played.last().map_or(start, Sowing::after);
        let Some(best) = solver.best_sowing(&position) else { break };
        let sowings = match session.ui.ask_pit("Your move", true, &COMMANDS)? {
            Reply::Given(pit) => {
                let sowing = position.sow(pit).expect("the Ui asks until a pit is legal");
                if !solver.achieves(&sowing, value) {
                    tally.decide(session, Finish::Missed)?;
                }
                let reply = if sowing.is_extra_move() { Vec::new() } else { defend(&sowing.after(), solver) };
                [vec![sowing], reply].concat()
            }
            Reply::Command(Command::Answer) => {
                tally.decide(session, Finish::Missed)?;
                Playout::after(&[best], solver).sowings().to_vec()
            }
            Reply::Command(Command::Skip) => return Ok(None),
            Reply::Command(Command::Undo) => {
                match played.iter().rposition(|sowing| sowing.side() == learner) {
                    Some(last) => session.ui.board(BoardView::new(played.split_off(last)[0].before(), learner))?,
                    None => session.ui.say(Tone::Plain, "There is nothing to undo.")?,
                }
                continue;
            }
            Reply::Command(_) => {
                let is_lost = !solver.achieves(&best, value);
                session.ui.say(Tone::Hint, &hint(tally.next_hint(), &best, is_lost))?;
                continue;
            }
        };
        if sowings.last().is_some_and(|last| last.after().is_over()) {
            tally.decide(session, Finish::Solved)?;
        }
        sowings.iter().try_for_each(|sowing| session.ui.sow(sowing))?;
        played.extend(sowings);
        tally.new_decision();
    }
    Ok(Some(played))
}

fn hint(stage: u8, best: &Sowing, is_lost: bool) -> String {
    match stage {
        _ if is_lost => format!("The goal has slipped away: undo to go back. From here, pit {} does best.", best.pit()),
        1 => "Whoever runs out first sweeps nothing. Can you outwait them, with sowings that keep every seed in your \
              own pits, and is your hoard safe from capture meanwhile?"
            .into(),
        2 => format!("You have {}. See how each pit would change that.", waiting_race(&best.before(), best.side())),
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
    let (right_plan, (right, _)) = plans[0];
    let playout = Playout::after(&[right], solver);
    let result = played.last().map_or(0, |last| last.after().lead(learner));
    let slip = played.iter().filter(|sowing| sowing.side() == learner).find_map(|sowing| Mistake::of(solver, sowing));

    session.ui.page(TITLE, &format!("the two plans in {}", puzzle.id()))?;
    session.ui.text(&format!("{} You ended {}.", scores.join(" "), score(&start, result)))?;
    let verdict = format!(
        "{right_plan} is right: {} {}",
        uncapitalised(&sowing_counted(&right)),
        playout.sentence(learner, "With best play")
    );
    match slip {
        Some(slip) if slip.played.turn.first().before() != start => {
            session.ui.board(BoardView::new(slip.played.turn.first().before(), learner))?;
            session.ui.say(
                Tone::Wrong,
                &format!("You chose the right plan, but slipped here. {} {}", slip.why(), slip.better()),
            )?;
        }
        slip => {
            session.ui.board(BoardView::new(start, learner))?;
            if let Some(slip) = &slip {
                session.ui.say(Tone::Wrong, &slip.why())?;
            }
            session.ui.say(if slip.is_some() { Tone::Plain } else { Tone::Right }, &verdict)?;
        }
    }
    let options = ["Next ending", "Play this one again", "Watch the right plan", "Back to the menu"].map(String::from);
    loop {
        match choose(session.ui, "What next?", &options)? {
            0 => return Ok(false),
            1 => return Ok(true),
            2 => {
                session.ui.board(BoardView::new(start, learner))?;
                playout.sowings().iter().try_for_each(|sowing| session.ui.sow(sowing))?;
            }
            _ => return Err(Stop::Menu),
        }
    }
}
