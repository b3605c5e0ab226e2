//! The games in a learner's progress.

mod slot;

use std::cmp::Reverse;

use jiff::civil::DateTime;

pub use self::slot::Slot;
use super::Session;
use super::asking::pick;
use crate::explain::english::words::{capitalised, count, score, titled};
use crate::game::{Contest, Game, Opponent};
use crate::notation::record::line;
use crate::progress::{Event, Progress};
use crate::rules::Side;
use crate::ui::{Outcome, Ui};
use crate::variation::{Edit, Tree};

#[derive(Clone, Debug)]
pub struct Saved {
    pub slot: Slot,
    pub time: DateTime,
    pub contest: Contest,
}

impl Saved {
    /// Newest first. Games with no sowing, and any that a later version wrote, are left out.
    pub fn all(progress: &Progress) -> impl Iterator<Item = Saved> {
        progress.games().into_iter().filter_map(|saved| {
            let contest = Contest::from_text(&saved.text).filter(|contest| !contest.game.sowings().is_empty())?;
            Some(Saved { slot: Slot { id: saved.id.clone(), text: saved.text.clone() }, time: saved.time, contest })
        })
    }

    /// Says how many cannot be read, if there are any.
    pub fn trouble(progress: &Progress) -> Option<String> {
        let unread = progress.games().into_iter().filter(|saved| Contest::from_text(&saved.text).is_none());
        super::unreadable::note(unread.count(), "saved game")
    }

    /// The newest saved game that is this one.
    pub fn of(progress: &Progress, game: &Game) -> Option<Saved> {
        Saved::all(progress).find(|saved| saved.contest.game == *game)
    }

    /// Saves a game that was played elsewhere.
    pub fn enter(session: &mut Session, game: Game, learner: Option<Side>) -> Outcome<Saved> {
        let opponent = Opponent::Elsewhere { is_learners: learner.is_some() };
        Saved::write(session, Slot::default(), Contest::new(game, opponent, learner.unwrap_or(Side::South)))
    }

    /// Saves a longer game in this one's place.
    pub fn carried_on(self, session: &mut Session, game: Game) -> Outcome<Saved> {
        Saved::write(session, self.slot, Contest { game, ..self.contest })
    }

    /// Notes which side of an entered game was the learner's.
    pub fn claimed(self, session: &mut Session, you: Side) -> Outcome<Saved> {
        let opponent = Opponent::Elsewhere { is_learners: true };
        Saved::write(session, self.slot, Contest { opponent, you, ..self.contest })
    }

    fn write(session: &mut Session, mut slot: Slot, contest: Contest) -> Outcome<Saved> {
        slot.save(session, &contest)?;
        Ok(Saved { slot, time: (session.clock)().datetime(), contest })
    }

    /// The event that deletes it.
    pub fn deletion(&self) -> Event {
        Event::game_deleted(&self.slot.id, &self.slot.text)
    }

    /// Whether the two are one saved game, though it may have been carried on.
    pub fn is_same_save(&self, other: &Saved) -> bool {
        self.slot.id == other.slot.id
    }

    /// The game as the main line, with the variations that were kept for it, however often it was saved.
    pub fn tree(&self, progress: &Progress) -> Tree {
        let game = &self.contest.game;
        let copies = Saved::all(progress).filter(|saved| saved.contest.game == *game);
        let ids: Vec<String> = copies.map(|saved| saved.slot.id).chain([self.slot.id.clone()]).collect();
        let mut tree = Tree::with_line(game.start(), game.sowings(), 0);
        progress.add_variations(&mut tree, &ids);
        tree.go_along(game.sowings());
        tree.promote();
        tree.go_to(0);
        tree
    }

    /// Saves how this game's lines have changed. Only changes are saved, so another window's lines are left alone.
    pub fn keep_variations(&self, session: &mut Session, before: &Tree, after: &Tree) -> Outcome {
        let (now, edits) = ((session.clock)(), Edit::between(before, after));
        if edits.is_empty() {
            return Ok(());
        }
        let event = |edit| (now.clone(), Event::Variation { game: self.slot.id.clone(), edit });
        session.store.record_all(edits.into_iter().map(event));
        session.tell_warnings()
    }

    pub fn is_entered(&self) -> bool {
        matches!(self.contest.opponent, Opponent::Elsewhere { .. })
    }

    /// Whether it was begun here and can be played on.
    pub fn is_resumable(&self) -> bool {
        self.is_unfinished() && !self.is_entered()
    }

    /// The far-away game that a friend's line carries on: of several, the one that has gone furthest.
    pub fn continued_by(progress: &Progress, received: &Game) -> Option<Saved> {
        let continued = Saved::all(progress).filter(|saved| saved.contest.is_continued_by(received));
        continued.min_by_key(|saved| Reverse(saved.contest.game.sowings().len()))
    }

    /// The rematch that a friend's line begins, if it follows on from the last far-away game.
    pub fn rematch_begun_by(progress: &Progress, received: &Game) -> Option<Contest> {
        let last = Saved::all(progress).find(|saved| saved.contest.opponent == Opponent::FarFriend)?;
        Some(last.contest.rematch()).filter(|next| !last.is_unfinished() && next.is_continued_by(received))
    }

    pub fn is_unfinished(&self) -> bool {
        self.contest.result().is_none()
    }

    /// "4 Jan 12:00, against the greedy robot: 20–28".
    pub fn label(&self) -> String {
        let Contest { game, you, .. } = &self.contest;
        let end = game.end();
        let state = match self.contest.gave_up {
            Some(side) if self.contest.resigned().is_none() => {
                format!(
                    "stopped at {}–{}, {}",
                    end.store(*you),
                    end.store(you.other()),
                    if side == *you { "lost" } else { "won" }
                )
            }
            Some(side) => format!("{} resigned", if side == *you { "you" } else { "they" }),
            None if end.is_over() => score(&end, end.lead(*you)),
            None => format!("{} so far", count(game.sowings().len() as i64, "sowing")),
        };
        let kind = match self.contest.learner() {
            Some(side) if self.is_entered() => format!("played elsewhere as {side}"),
            None if self.is_entered() => "played elsewhere".to_owned(),
            _ => format!("against {}", self.contest.opponent_title()),
        };
        format!("{}, {}: {state}", self.time.strftime("%-d %b %H:%M"), titled(&kind, end.rules()))
    }
}

/// Which side of an entered game was the learner's, if either.
pub fn ask_side(ui: &mut dyn Ui, game: &Game) -> Outcome<Option<Side>> {
    let first = game.start().mover();
    let offer = |side: Side| {
        let order = if side == first { "first" } else { "second" };
        (format!("{}, who moved {order}", capitalised(&side.to_string())), Some(side))
    };
    pick(ui, "Which side was yours?", Side::BOTH.map(offer).into_iter().chain([("Neither".into(), None)]).collect())
}

/// What a review's figures are kept under, so that they never outlive a change to the game.
pub fn review_key(game: &Game, side: Side) -> String {
    format!("{} {side}", line::write(game))
}
