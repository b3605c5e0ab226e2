//! The games in a learner's progress.

use std::cmp::Reverse;

use jiff::civil::DateTime;
use rand::Rng;

use super::Session;
use super::asking::pick;
use crate::explain::english::words::{capitalised, count, score, titled};
use crate::game::{Contest, Game, Opponent};
use crate::notation::record::{self, Notation, line};
use crate::progress::{Event, Progress};
use crate::rules::Side;
use crate::ui::{Outcome, Tone, Ui};
use crate::variation::Tree;

#[derive(Clone, Debug)]
pub struct Saved {
    pub id: String,
    pub time: DateTime,
    pub contest: Contest,
}

impl Saved {
    /// Newest first. Games with no sowing, and any that a later version wrote, are left out.
    pub fn all(progress: &Progress) -> impl Iterator<Item = Saved> {
        progress.games().into_iter().filter_map(|saved| {
            let contest = Contest::from_text(&saved.text).filter(|contest| !contest.game.sowings().is_empty())?;
            Some(Saved { id: saved.id.clone(), time: saved.time, contest })
        })
    }

    /// The newest saved game that is this one.
    pub fn of(progress: &Progress, game: &Game) -> Option<Saved> {
        Saved::all(progress).find(|saved| saved.contest.game == *game)
    }

    /// Saves a game that was played elsewhere.
    pub fn enter(session: &mut Session, game: Game, learner: Option<Side>) -> Outcome<Saved> {
        let opponent = Opponent::Elsewhere { is_learners: learner.is_some() };
        Saved::write(session, None, Contest::new(game, opponent, learner.unwrap_or(Side::South)))
    }

    /// Saves a longer game in this one's place.
    pub fn carried_on(self, session: &mut Session, game: Game) -> Outcome<Saved> {
        Saved::write(session, Some(self.id), Contest { game, ..self.contest })
    }

    /// Notes which side of an entered game was the learner's.
    pub fn claimed(self, session: &mut Session, you: Side) -> Outcome<Saved> {
        let opponent = Opponent::Elsewhere { is_learners: true };
        Saved::write(session, Some(self.id), Contest { opponent, you, ..self.contest })
    }

    fn write(session: &mut Session, id: Option<String>, contest: Contest) -> Outcome<Saved> {
        let mut slot = Slot::of(id, session.store.progress());
        slot.save(session, &contest)?;
        Ok(Saved { id: slot.0.unwrap_or_default().0, time: (session.clock)().datetime(), contest })
    }

    /// The game as the main line, with the variations that were kept.
    pub fn tree(&self, progress: &Progress) -> Tree {
        let game = &self.contest.game;
        let mut tree = Tree::with_line(game.start(), game.sowings(), 0);
        let kept = progress.lines(&self.id).and_then(|text| record::read_whole(text, Notation::default()).ok());
        kept.iter().for_each(|kept| tree.graft(&kept.tree));
        tree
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
        !self.contest.game.position().is_over()
    }

    /// "4 Jan 12:00, against the greedy robot: 20–28".
    pub fn label(&self) -> String {
        let Contest { game, opponent, you, .. } = &self.contest;
        let end = game.position();
        let state = match end.is_over() {
            true => score(&end, end.lead(*you)),
            false => format!("{} so far", count(game.sowings().len() as i64, "sowing")),
        };
        let kind = match self.contest.learner() {
            Some(side) if self.is_entered() => format!("played elsewhere as {side}"),
            None if self.is_entered() => "played elsewhere".to_owned(),
            _ => format!("against {}", opponent.title()),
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

/// Where a game in play is saved: its id and what was last seen under it, from its first sowing on.
pub struct Slot(Option<(String, String)>);

impl Slot {
    pub fn of(id: Option<String>, progress: &Progress) -> Slot {
        Slot(id.and_then(|id| progress.game(&id)).map(|game| (game.id.clone(), game.text.clone())))
    }

    /// If another window has played on in the same game, that game is left alone and this one gets a new id.
    pub fn save(&mut self, session: &mut Session, contest: &Contest) -> Outcome {
        let (now, text, mut has_parted) = ((session.clock)(), contest.to_text(), false);
        session.store.record_latest(&now, |progress| {
            let is_changed = |(id, seen): &mut (String, String)| {
                progress.game(id).is_some_and(|saved| saved.text != *seen && saved.text != text)
            };
            has_parted = self.0.take_if(is_changed).is_some();
            // The count keeps ids apart where the clock and the seed repeat.
            let new_id = || {
                let (time, count) = (now.strftime("%Y%m%d%H%M%S"), progress.games().len());
                format!("{time}-{count}-{:04x}", session.rng.next_u32() >> 16)
            };
            let id = self.0.take().map_or_else(new_id, |(id, _)| id);
            self.0 = Some((id.clone(), text.clone()));
            Event::Game { id, text }
        });
        if has_parted {
            let both = "This game was also played on in another window. Both are kept, as two saved games.";
            session.ui.say(Tone::Warning, both)?;
        }
        session.tell_warnings()
    }
}
