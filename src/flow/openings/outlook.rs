//! What the explorer shows of a position: each pit's result, with its reason or how often it is met.

use crate::explain::english::words::{list, score};
use crate::explain::fact::turn::Turn;
use crate::flow::repertoire::standing::{self, cards, percent, written};
use crate::opening::{self, Card, Entry, Seat};
use crate::progress::Progress;
use crate::rules::{Pit, Position, Sowing};
use crate::ui::{Finding, Findings, PitResult};

/// What the book holds for a position.
pub enum Outlook {
    Yours(&'static Entry),
    Theirs(Vec<(Turn, &'static Entry)>),
}

pub fn outlook(seat: Seat, position: &Position) -> Option<Outlook> {
    if position.mover() == seat.side() {
        return Entry::at(position).map(Outlook::Yours);
    }
    Some(opening::replies(position)).filter(|replies| !replies.is_empty()).map(Outlook::Theirs)
}

pub fn findings(progress: &Progress, seat: Seat, position: Position) -> Option<Findings> {
    let cards = cards(progress, seat);
    Some(match outlook(seat, &position)? {
        Outlook::Yours(entry) => yours(entry, &cards),
        Outlook::Theirs(replies) => theirs(progress, position, &replies),
    })
}

fn result(sowing: &Sowing, margin: i32, is_best: bool) -> PitResult {
    PitResult { pit: sowing.pit(), score: score(&sowing.before(), margin), is_best, outcome: Some(margin.cmp(&0)) }
}

fn yours(entry: &Entry, cards: &[Card]) -> Findings {
    let finding = |(sowing, value): (Sowing, i32)| {
        let told = entry.verdict(&sowing);
        Finding {
            result: result(&sowing, value, value == entry.margin()),
            detail: told.in_full(),
            reason: told.summary,
            marks: told.marks,
        }
    };
    let own = cards.iter().flat_map(|card| card.turn.sowings()).find(|sowing| sowing.before() == entry.position());
    Findings {
        verdict: format!("You sow next. Best: pit {}.", list(entry.best(), "or")),
        pits: entry.values().map(finding).collect(),
        favourite: own.map(Sowing::pit).or(entry.best().first().copied()),
    }
}

fn theirs(progress: &Progress, position: Position, replies: &[(Turn, &Entry)]) -> Findings {
    let from = |pit: Pit| replies.iter().filter(move |(turn, _)| turn.first().pit() == pit);
    let share = |pit: Pit| from(pit).map(|(_, entry)| entry.share()).sum::<f64>();
    let (all, least) = (position.legal_pits().map(share).sum::<f64>(), replies.iter().map(|it| it.1.margin()).min());
    let finding = |sowing: Sowing| {
        let (pit, margin) = (sowing.pit(), from(sowing.pit()).map(|(_, entry)| entry.margin()).min()?);
        let known = from(pit).filter(|(_, entry)| standing::is_known(progress, entry)).count();
        let answer = match from(pit).collect::<Vec<_>>()[..] {
            [(_, entry)] if !sowing.is_extra_move() => {
                let turns = entry.perfect_turns();
                let learned = if known > 0 { ", as you know" } else { "" };
                format!("You answer {}{learned}.", list(turns.iter().map(written), "or"))
            }
            ref turns => {
                format!("That turn can end in {} ways; you have learned {known}.", turns.len())
            }
        };
        let is_best = Some(margin) == least;
        let strength = if is_best { " They have nothing better." } else { "" };
        let how_often = percent(if all > 0.0 { share(pit) / all } else { 0.0 });
        let reason = format!("The robots sow their pit {pit} here {how_often} of the time.{strength} {answer}");
        Some(Finding { result: result(&sowing, -margin, is_best), detail: reason.clone(), reason, marks: Vec::new() })
    };
    Findings {
        verdict: "They sow next, and their score is given first.".to_owned(),
        pits: position.sowings().filter_map(finding).collect(),
        favourite: position.legal_pits().max_by(|&a, &b| share(a).total_cmp(&share(b))),
    }
}
