//! One game in progress: whose move it is, and saving after each.

use std::ops::ControlFlow;

use crate::explain::reason::Idea;
use crate::flow::Session;
use crate::flow::saved::Slot;
use crate::flow::waiting::waiting;
use crate::game::{Adviser, Contest, Opponent, Robot, Tally, guide};
use crate::lesson;
use crate::progress::{Progress, Rating};
use crate::rules::{Pit, Position, Side, Sowing};
use crate::ui::{BoardView, Command, GameView, Holdings, Outcome, Tone};

const RESIGN: Command = Command::Other("resign", 'r', "give up this game");
const STOP: Command = Command::Other("stop", 's', "end the game here, now that it is decided");

pub struct Table<'a, 's> {
    pub session: &'a mut Session<'s>,
    pub adviser: &'a Adviser<'a>,
    pub contest: Contest,
    slot: Slot,
    /// Whether the perfect robot has said that it plays by estimate.
    has_estimated: bool,
    /// Whether the learner has been told how the game ended.
    pub is_concluded: bool,
}

/// The robot that makes the closest game.
pub fn suggested_robot(progress: &Progress) -> Robot {
    Robot::matching(progress.play.rating().map(Rating::points))
}

/// Plays a game to its end, and as many more as the learner likes. `received` are a far-away friend's sowings.
pub fn series(session: &mut Session, mut slot: Slot, mut contest: Contest, mut received: &[Sowing]) -> Outcome {
    loop {
        if slot.is_new() && contest.game.sowings().is_empty() {
            contest.is_rated = contest.challenge().is_some();
        }
        let adviser = &Adviser::new(session.solver);
        let slot = std::mem::take(&mut slot);
        let table = Table { session, adviser, contest, slot, has_estimated: false, is_concluded: false };
        match table.play(std::mem::take(&mut received))? {
            Some(next) => contest = next,
            None => return Ok(()),
        }
    }
}

impl Table<'_, '_> {
    /// Gives the next game, if one is wanted.
    fn play(mut self, received: &[Sowing]) -> Outcome<Option<Contest>> {
        self.show()?;
        self.make_all(received)?;
        loop {
            match (self.position().to_move().filter(|_| self.contest.gave_up.is_none()), self.contest.opponent) {
                (None, _) => {
                    if let ControlFlow::Break(next) = self.ending()? {
                        return Ok(next);
                    }
                }
                (Some(side), Opponent::Robot(robot)) if side != self.contest.you => self.robot_sows(robot)?,
                (Some(side), Opponent::FarFriend) if side != self.contest.you => self.exchange_lines()?,
                (Some(_), _) => self.person_sows()?,
            }
        }
    }

    pub fn position(&self) -> Position {
        self.contest.game.end()
    }

    pub fn view(&self) -> BoardView {
        let knows_holdings = self.session.store.progress().knows_lesson(Idea::Gift.lesson());
        BoardView {
            neutral: self.contest.learner().is_none(),
            holdings: if knows_holdings { Holdings::InEndings } else { Holdings::Hidden },
            marks_overflow: self.session.store.progress().knows_lesson(lesson::OVERFLOW),
            ..BoardView::new(self.position(), self.contest.you)
        }
    }

    pub fn show(&mut self) -> Outcome {
        let earlier = self.contest.earlier.games();
        let status = match earlier {
            0 => String::new(),
            _ => format!("game {}; {}", earlier.saturating_add(1), self.wins(self.contest.earlier)),
        };
        self.session.ui.page(&format!("Against {}", self.contest.opponent_title()), &status)?;
        self.session.ui.text(&self.standing_text())?;
        self.list_moves();
        self.session.ui.board(self.view())
    }

    fn list_moves(&mut self) {
        let sowings = self.contest.game.sowings().to_vec();
        self.session.ui.game(GameView { made: sowings.len(), sowings, graph: None });
    }

    /// "you 2, they 1, drawn 1".
    pub fn wins(&self, series: Tally) -> String {
        let [near, far] =
            [self.contest.you, self.contest.you.other()].map(|side| self.view().name(side).to_lowercase());
        let drawn = if series.drawn > 0 { format!(", drawn {}", series.drawn) } else { String::new() };
        format!("{near} {}, {far} {}{drawn}", series.won, series.lost)
    }

    /// Saves a legal sowing, then shows it.
    pub fn make(&mut self, pit: Pit) -> Outcome {
        let was_open = self.contest.sure_winner().is_none();
        let Ok(sowing) = self.contest.game.sow(pit) else { return Ok(()) };
        self.save()?;
        let rating = self.rate()?;
        self.list_moves();
        self.session.ui.sow(&sowing)?;
        if let Some(winner) = self.contest.sure_winner().filter(|_| was_open && !self.position().is_over()) {
            let tone = if self.contest.learner() == Some(winner.other()) { Tone::Plain } else { Tone::Right };
            self.session.ui.say(tone, &self.majority(winner))?;
            self.session.ui.text(&self.standing_text())?;
        }
        rating.map_or(Ok(()), |words| self.session.ui.say(Tone::Plain, &words))
    }

    pub fn make_all(&mut self, sowings: &[Sowing]) -> Outcome {
        sowings.iter().try_for_each(|sowing| self.make(sowing.pit()))
    }

    /// Ends the game now. Once a side cannot be caught, that side wins whoever asks.
    pub fn give_up(&mut self) -> Outcome {
        let asker = self.contest.learner().unwrap_or(self.position().mover());
        self.contest.gave_up = Some(self.contest.sure_winner().map_or(asker, Side::other));
        if !self.contest.game.sowings().is_empty() {
            self.save()?;
        }
        self.rate()?.map_or(Ok(()), |words| self.session.ui.say(Tone::Plain, &words))
    }

    /// The word that does so.
    pub fn way_out(&self) -> &'static [Command] {
        if self.contest.sure_winner().is_some() { &[STOP] } else { &[RESIGN] }
    }

    pub fn undo(&mut self) -> Outcome {
        if self.contest.gave_up.take().is_some() {
            self.is_concluded = false;
            self.note_help()?;
            return self.save().and_then(|()| self.show());
        }
        let Some(point) = self.contest.undo_point() else {
            return self.session.ui.say(Tone::Warning, "There is no sowing of yours to take back.");
        };
        let (sowing, was_over) = (self.contest.game.sowings()[point], self.position().is_over());
        self.note_help()?;
        self.contest.game.rewind_to(point);
        self.is_concluded = false;
        self.save()?;
        self.list_moves();
        if was_over { self.show() } else { self.session.ui.board(self.view()) }?;
        let whose = self.view().owner(sowing.side());
        self.session.ui.say(Tone::Plain, &format!("Taken back: {whose} pit {}.", sowing.pit()))
    }

    pub fn save(&mut self) -> Outcome {
        self.slot.save(self.session, &self.contest)
    }

    fn robot_sows(&mut self, robot: Robot) -> Outcome {
        let (position, adviser, Session { ui, rng, .. }) = (self.position(), self.adviser, &mut *self.session);
        let thought = waiting(*ui, "The robot is thinking", |effort| robot.choose(&position, adviser, effort, rng))?;
        let Some(choice) = thought else { return Ok(()) };
        self.make(if self.contest.is_guided { guide::eased(&position, choice.sowing) } else { choice.sowing }.pit())?;
        if choice.is_estimate && !std::mem::replace(&mut self.has_estimated, true) {
            let note = "This position is too deep to solve in time, so the robot plays by estimate until it can.";
            self.session.ui.say(Tone::Warning, note)?;
        }
        Ok(())
    }
}
