//! Playing a game, and a series of them.

mod ending;
mod far;
mod friends;
pub mod rated;
pub mod route;
mod setup;
mod standing;
mod table;
#[cfg(test)]
mod tests;
mod turn;

pub use far::tells_of_help;
pub use friends::read_name;
pub use setup::{Setup, start};
pub use table::suggested_robot;

use super::Session;
use crate::flow::asking::pick;
use crate::flow::saved::{Saved, Slot};
use crate::game::{Contest, Game, Opponent, Robot};
use crate::rules::{Position, Side};
use crate::ui::Outcome;

/// Asks who the opponent is, with any unfinished game on offer first, and plays.
pub fn run(session: &mut Session) -> Outcome {
    start(session, Setup::default())
}

/// A game against a gentle robot, with a guide in place of the coach.
pub fn first_game(session: &mut Session) -> Outcome {
    let contest = Contest::new(Game::new(Position::start()), Opponent::Robot(Robot::Careless), Side::South);
    table::series(session, Slot::default(), Contest { coach: false, is_guided: true, ..contest }, &[])
}

/// Goes on with the newest unfinished game, or starts one if there is none.
pub fn resume(session: &mut Session) -> Outcome {
    let saved = Saved::all(session.store.progress()).find(Saved::is_resumable);
    match saved {
        Some(saved) => go_on(session, saved),
        None => run(session),
    }
}

/// Goes on with the newest game against a robot.
pub fn resume_against_a_robot(session: &mut Session) -> Outcome {
    let saved = Saved::all(session.store.progress()).find(|saved| saved.contest.opponent.robot().is_some());
    saved.map_or(Ok(()), |saved| go_on(session, saved))
}

/// Goes on from the line that a far-away friend sent, as the side that is to move.
pub fn receive(
    session: &mut Session,
    game: Game,
    coach: Option<bool>,
    name: Option<String>,
    is_helped: bool,
) -> Outcome {
    let own = Saved::all(session.store.progress()).find(|saved| far::was_sent_from(saved, &game));
    if let Some(saved) = own {
        // Two people may well open alike, so the line could still be a friend's.
        session.ui.page("Play a game", "")?;
        session
            .ui
            .text("That is your own line, which you sent to your friend. Their reply will be a little longer.")?;
        let offers =
            vec![("Go on with my game".into(), true), ("A friend sent the same line: answer it".into(), false)];
        if pick(session.ui, "What will you do?", offers)? {
            return go_on(session, saved);
        }
    }
    let progress = session.store.progress();
    let (slot, known) = Saved::continued_by(progress, &game).map(|saved| (saved.slot, saved.contest)).unzip();
    let mut contest = known.or_else(|| Saved::rematch_begun_by(progress, &game)).unwrap_or_else(|| {
        let sender = game.sowings().last().filter(|_| game.end().is_over()).map(|last| last.side());
        let you = sender.map_or(game.end().mover(), |sender| sender.other());
        Contest::new(game.clone(), Opponent::FarFriend, you)
    });
    (contest.coach, contest.gave_up) = (coach.unwrap_or(contest.coach), None);
    contest.is_friend_helped |= is_helped;
    contest.name = name.or(contest.name);
    // Their last turn is played out on the board.
    let unseen = game.turns().next_back().filter(|turn| turn[0].side() != contest.you).unwrap_or_default().to_vec();
    contest.game = game;
    contest.game.rewind_to(contest.game.sowings().len() - unseen.len());
    table::series(session, slot.unwrap_or_default(), contest, &unseen)
}

fn go_on(session: &mut Session, saved: Saved) -> Outcome {
    table::series(session, saved.slot, saved.contest, &[])
}
