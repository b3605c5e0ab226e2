//! The rating for play: which games count, and whom to play next.

use super::setup::{Setup, start};
use super::table::Table;
use super::table::suggested_robot;
use crate::explain::english::words::{capitalised, count};
use crate::flow::Session;
use crate::flow::asking::pick;
use crate::game::{Opponent, Robot};
use crate::progress::Event;
use crate::ui::Outcome;

/// A game that counts: from a fair opening, with no coach. With no robot, asks which, the suggested one first.
pub fn run(session: &mut Session, robot: Option<Robot>, second: bool) -> Outcome {
    let robot = match robot {
        Some(robot) => Some(robot),
        None => choose_robot(session)?,
    };
    let Some(robot) = robot else { return Ok(()) };
    let opponent = Some(Opponent::Robot(robot));
    start(session, Setup { opponent, is_fair: true, second, coach: Some(false), ..Setup::default() })
}

fn choose_robot(session: &mut Session) -> Outcome<Option<Robot>> {
    let (play, first) = (&session.store.progress().play, suggested_robot(session.store.progress()));
    let status = play.rating().map(|it| format!("play rating {it}, from {}", count(play.history.len() as i64, "game")));
    let offer = |robot: Robot| {
        let note = if robot == first { " (suggested)" } else { "" };
        (format!("{} robot, rated {}{note}", capitalised(robot.name()), robot.rating()), Some(robot))
    };
    let robots = [first].into_iter().chain(Robot::ALL.into_iter().filter(|&robot| robot != first));
    session.ui.page("A rated game", &status.unwrap_or_default())?;
    session.ui.text(
        "Each game starts a few turns in, from one of many positions that favour neither side. It counts towards your \
         play rating unless you take a hint, an undo or the coach.",
    )?;
    pick(session.ui, "Who will you play?", robots.map(offer).chain([("Back".to_owned(), None)]).collect())
}

impl Table<'_, '_> {
    /// The learner has had help, so the game no longer counts, and a far-away friend is told.
    pub fn note_help(&mut self) -> Outcome {
        let is_to_be_told =
            self.contest.opponent == Opponent::FarFriend && !std::mem::replace(&mut self.contest.is_helped, true);
        if !std::mem::take(&mut self.contest.is_rated) && !is_to_be_told {
            return Ok(());
        }
        if !self.contest.game.sowings().is_empty() {
            self.save()?;
        }
        self.session.ui.text(&self.standing_text())
    }

    /// Rates a game that has just ended, and gives the words for that.
    pub fn rate(&mut self) -> Outcome<Option<String>> {
        let counts = self.contest.is_rated && !self.contest.game.sowings().is_empty();
        let Some(((robot, rating), result)) = self.contest.challenge().filter(|_| counts).zip(self.contest.result())
        else {
            return Ok(None);
        };
        let before = self.session.store.progress().play.rating();
        self.session.record(Event::Rated { robot: robot.name().to_owned(), rating, result })?;
        Ok(self.session.store.progress().play.rating().map(|now| match before {
            Some(before) => format!("Your play rating: {now} ({:+}).", now.points() - before.points()),
            None => format!("Your play rating starts at {now} (the question mark goes once it has settled)."),
        }))
    }
}
