//! A round of the drill: whole lines through what is due, then what is new, then once more what was missed.

use rand::seq::SliceRandom;

use crate::flow::Session;
use crate::flow::play::route;
use crate::flow::repertoire::card::{self, Answered};
use crate::flow::repertoire::standing::{self, cards};
use crate::opening::{self, Entry, Seat};
use crate::progress::Score;
use crate::rules::{Line, Turn};
use crate::ui::Outcome;

/// About three minutes.
const LINES: usize = 5;

struct Round<'a> {
    seat: Seat,
    /// Every line begins with this.
    opening: &'a Line,
    /// The keys of the positions that have had their turn.
    asked: Vec<String>,
    missed: Vec<&'static Entry>,
    score: Score,
}

/// Drills the lines that follow from `opening`, and says how it went.
pub fn round(session: &mut Session, seat: Seat, opening: &Line) -> Outcome<String> {
    let mut round = Round { seat, opening, asked: Vec::new(), missed: Vec::new(), score: Score::default() };
    // The tree follows the learner's answers, so each line is chosen only when its turn comes.
    for number in 1..=LINES {
        let Some((aim, why)) = round.next(session, opening) else { break };
        round.play_line(session, aim, &format!("line {number} of {LINES}, {why}"))?;
    }
    let Round { missed, score, .. } = round;
    for (entry, number) in missed.iter().zip(1..) {
        ask(session, entry, &format!("once more, {number} of {}", missed.len()))?;
    }
    let back = if missed.is_empty() { "" } else { " What you missed comes back tomorrow." };
    Ok(format!("{} of {} positions right at the first try.{back}", score.right, score.tried))
}

pub(super) fn ask(session: &mut Session, entry: &'static Entry, status: &str) -> Outcome<Answered> {
    let (answered, detour) = card::ask(session, entry, status)?;
    detour.map_or(Ok(()), |detour| route::take(session, detour))?;
    Ok(answered)
}

impl Round<'_> {
    /// From the first move to the end of the repertoire, by way of `aim` if the learner's own turns allow.
    fn play_line(&mut self, session: &mut Session, aim: &'static Entry, status: &str) -> Outcome {
        let mut next = self.way_to(aim).next();
        while let Some(entry) = next {
            let Some(turn) = self.take(session, entry, status)? else {
                self.asked.push(aim.key());
                return Ok(());
            };
            next = self.after(session, entry, &turn, aim);
        }
        // Another perfect turn has led elsewhere. A missed position must still be put, or it would stay due for ever.
        if !self.asked.contains(&aim.key()) && session.store.progress().openings.knows(&aim.key()).is_some() {
            self.take(session, aim, status)?;
        }
        Ok(())
    }

    /// Asks one position, and gives the turn that was played unless it was skipped.
    fn take(&mut self, session: &mut Session, entry: &'static Entry, status: &str) -> Outcome<Option<Turn>> {
        let was_known = standing::is_known(session.store.progress(), entry);
        let (answered, turn) = card::answer(session, entry, status)?;
        if !self.asked.contains(&entry.key()) {
            self.asked.push(entry.key());
            (answered != Answered::Skipped).then(|| self.score.add(answered == Answered::Right));
        }
        if answered == Answered::Missed && !self.missed.iter().any(|it| it.key() == entry.key()) {
            self.missed.push(entry);
        }
        // What is known already only leads up to the rest of the line, so it needs no pause.
        let is_routine = |turn: &&Turn| was_known && answered == Answered::Right && !opening::is_last(turn);
        if let Some(turn) = turn.as_ref().filter(|turn| !is_routine(turn)) {
            card::conclude(session, entry, turn)?.map_or(Ok(()), |detour| route::take(session, detour))?;
        }
        Ok(turn)
    }

    /// Where their reply leads: towards `aim`, or else to what most needs drilling, or else the commonest way.
    fn after(&self, session: &mut Session, entry: &Entry, turn: &Turn, aim: &'static Entry) -> Option<&'static Entry> {
        let replies: Vec<&Entry> = opening::replies(&turn.after()).into_iter().map(|(_, entry)| entry).collect();
        let towards = |aim: &Entry| self.way_to(aim).find(|step| replies.iter().any(|it| it.key() == step.key()));
        towards(aim)
            .or_else(|| towards(self.next(session, &entry.game.followed_by(turn.sowings()))?.0))
            .or_else(|| replies.iter().copied().max_by_key(|entry| entry.per_mille))
    }

    /// The learner's positions on the way to one, and then that one.
    fn way_to(&self, aim: &Entry) -> impl Iterator<Item = &'static Entry> + use<> {
        let boards = (self.opening.sowings().len()..=aim.game.sowings().len()).map(|made| aim.game.position_at(made));
        let entries = boards.filter_map(|board| Entry::at(&board));
        Vec::from_iter(entries.filter(|entry| entry.seat() == self.seat && entry.begins_a_turn())).into_iter()
    }

    /// Of the positions that follow from `line`, the one that most needs drilling, and why.
    fn next(&self, session: &mut Session, line: &Line) -> Option<(&'static Entry, &'static str)> {
        let progress = session.store.progress();
        let is_open = |entry: &&Entry| {
            entry.seat() == self.seat && entry.game.since(line).is_some() && !self.asked.contains(&entry.key())
        };
        let due = standing::due(progress, (session.clock)().date()).into_iter().find(is_open);
        let mut open: Vec<&Entry> = cards(progress, self.seat).iter().map(|card| card.entry).filter(is_open).collect();
        let first_that = |knows| open.iter().copied().find(|entry| progress.openings.knows(&entry.key()) == knows);
        let (shaky, new) = (first_that(Some(false)), first_that(None));
        open.shuffle(&mut session.rng);
        let choices = [(due, "review"), (shaky, "missed before"), (new, "new"), (open.first().copied(), "known")];
        choices.into_iter().find_map(|(entry, why)| Some((entry?, why)))
    }
}
