//! The ways between a game, its review and the analysis board, each of which leads to the others.

use super::table;
use crate::explain::english::words::titled;
use crate::flow::Session;
use crate::flow::asking::pick;
use crate::flow::detour::{Detour, Resumable};
use crate::flow::explore::{Explorer, Options};
use crate::flow::review::{self, Request, Reviewing};
use crate::flow::saved::Slot;
use crate::game::{Adviser, Contest, Game, Opponent, Robot};
use crate::rules::{Position, Side};
use crate::ui::Outcome;
use crate::variation::Tree;

/// Runs an activity to its end, with every detour that the learner asks for on the way.
fn follow(session: &mut Session, mut activity: impl Resumable) -> Outcome {
    while let Some(detour) = activity.resume(session)? {
        take(session, detour)?;
    }
    Ok(())
}

pub fn take(session: &mut Session, detour: Detour) -> Outcome {
    match detour {
        Detour::Play { line, you } => play_on(session, line, you),
        Detour::Review(contest) => go_over(session, Request::of(&contest)),
    }
}

/// Opens the analysis board at a position.
pub fn analyze(session: &mut Session, start: Position, options: Options) -> Outcome {
    explore(session, Tree::new(start), options)
}

/// Opens the analysis board where `tree` stands.
pub fn explore(session: &mut Session, tree: Tree, options: Options) -> Outcome {
    let adviser = Adviser::new(session.solver);
    let explorer = Explorer::new(session, &adviser, tree, None, options);
    follow(session, explorer)
}

/// Asks which game, saved or played elsewhere, and goes over it.
pub fn review_any(session: &mut Session) -> Outcome {
    match review::choose(session)? {
        Some(request) => go_over(session, request),
        None => analyze(session, session.opening(), Options::default()),
    }
}

pub fn go_over(session: &mut Session, request: Request) -> Outcome {
    go_over_with(session, &Adviser::new(session.solver), request)
}

/// With an adviser that already knows the game.
pub(super) fn go_over_with(session: &mut Session, adviser: &Adviser, request: Request) -> Outcome {
    let reviewing = Reviewing::begin(session, adviser, request)?;
    follow(session, reviewing)
}

/// Goes on with a game, against a robot of the learner's choice.
pub fn play_on(session: &mut Session, game: Game, you: Side) -> Outcome {
    let offer = |robot: Robot| (format!("The {} robot: {}", robot.name(), robot.habit()), Some(Opponent::Robot(robot)));
    let offers = Robot::ALL.into_iter().rev().map(offer).chain([("Back to the board".to_owned(), None)]).collect();
    session.ui.page(&titled("Play it out", game.start().rules()), &format!("as {you}"))?;
    match pick(session.ui, "Who will you play?", offers)? {
        Some(opponent) => table::series(session, Slot::default(), Contest::new(game, opponent, you), &[]),
        None => Ok(()),
    }
}
