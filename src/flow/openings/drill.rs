//! A round of the drill: what is due, then what is new, then once more what was missed.

use rand::seq::SliceRandom;

use crate::flow::Session;
use crate::flow::play::route;
use crate::flow::repertoire::card::{self, Answered};
use crate::flow::repertoire::standing::{self, cards};
use crate::game::Game;
use crate::opening::{Entry, Seat};
use crate::progress::Score;
use crate::ui::Outcome;

/// About three minutes.
const ROUND: usize = 8;

/// Drills the positions that follow from `line`, and says how it went.
pub fn round(session: &mut Session, seat: Seat, line: &Game) -> Outcome<String> {
    let (mut asked, mut missed, mut score) = (Vec::new(), Vec::new(), Score::default());
    // The tree follows the learner's answers, so each position is chosen only when its turn comes.
    while let Some((entry, why)) = next(session, seat, line, &asked).filter(|_| asked.len() < ROUND) {
        asked.push(entry.key());
        let answered = ask(session, entry, &format!("{} of {ROUND}, {why}", asked.len()))?;
        missed.extend((answered == Answered::Missed).then_some(entry));
        (answered != Answered::Skipped).then(|| score.add(answered == Answered::Right));
    }
    for (entry, number) in missed.iter().zip(1..) {
        ask(session, entry, &format!("once more, {number} of {}", missed.len()))?;
    }
    let back = if missed.is_empty() { "" } else { " What you missed comes back tomorrow." };
    Ok(format!("{} of {} right at the first try.{back}", score.right, score.tried))
}

pub(super) fn ask(session: &mut Session, entry: &'static Entry, status: &str) -> Outcome<Answered> {
    let (answered, detour) = card::ask(session, entry, status)?;
    detour.map_or(Ok(()), |detour| route::take(session, detour))?;
    Ok(answered)
}

fn next(session: &mut Session, seat: Seat, line: &Game, asked: &[String]) -> Option<(&'static Entry, &'static str)> {
    let progress = session.store.progress();
    let is_open =
        |entry: &&Entry| entry.seat() == seat && entry.game.since(line).is_some() && !asked.contains(&entry.key());
    let due = standing::due(progress, (session.clock)().date()).into_iter().find(is_open);
    let mut open: Vec<&Entry> = cards(progress, seat).iter().map(|card| card.entry).filter(is_open).collect();
    let first_that = |knows| open.iter().copied().find(|entry| progress.openings.knows(&entry.key()) == knows);
    let (shaky, new) = (first_that(Some(false)), first_that(None));
    open.shuffle(&mut session.rng);
    let choices = [(due, "review"), (shaky, "missed before"), (new, "new"), (open.first().copied(), "known")];
    choices.into_iter().find_map(|(entry, why)| Some((entry?, why)))
}
