//! Plays a record's entries out on the board, in whichever numbering makes a legal game.

use super::RecordError;
use super::tokens::Entry;
use crate::game::Game;
use crate::rules::{Pit, Position, Side, excerpt, parse_pits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    /// Each side counts its own pits 1 to 6, so `12` is two pits.
    Own,
    /// North's pits may be 8 to 13, so `12` is north's pit 5.
    RoundTheBoard,
}

pub fn either_way(start: Position, entries: &[Entry]) -> Result<Game, RecordError> {
    let own = play(start, entries, Numbering::Own);
    let Some(doubtful) = entries.iter().find(|entry| norths_pit(entry).is_some()) else { return own };
    let round = play(start, entries, Numbering::RoundTheBoard);
    if entries.iter().any(|entry| norths_pit(entry).is_some() && parse_pits(&entry.digits).is_err()) {
        return round;
    }
    let reach = |error: &RecordError| error.span.as_ref().map(|span| span.start);
    match (own, round) {
        (Ok(own), Ok(round)) if own != round && !runs_turns_together(entries, &round) => {
            let message = format!(
                "this record is ambiguous: '{}' could be two pits, or north's pit {} numbered 8 to 13. Write the game \
                 you mean: {} or {}",
                doubtful.digits,
                norths_pit(doubtful).map_or(0, Pit::number),
                own.pits("-", " "),
                round.pits("-", " "),
            );
            Err(RecordError::at(doubtful.span.clone(), message))
        }
        (Ok(game), _) | (_, Ok(game)) => Ok(game),
        (Err(own), Err(round)) => Err(if reach(&round) > reach(&own) { round } else { own }),
    }
}

/// Whether the writer runs other pits together and also numbers some of north's from 1, which settles what `12` is.
fn runs_turns_together(entries: &[Entry], round: &Game) -> bool {
    let numbered_from_eight = entries.iter().filter_map(norths_pit).count();
    let norths = round.sowings().iter().filter(|sowing| sowing.side() == Side::North).count();
    norths > numbered_from_eight && entries.iter().any(|entry| entry.digits.len() > 1 && norths_pit(entry).is_none())
}

fn norths_pit(entry: &Entry) -> Option<Pit> {
    Pit::new(entry.digits.parse::<u8>().ok()?.checked_sub(7)?)
}

pub fn play(start: Position, entries: &[Entry], numbering: Numbering) -> Result<Game, RecordError> {
    let mut game = Game::new(start);
    for (index, entry) in entries.iter().enumerate() {
        if is_final_score(&game.position(), &entries[index..]) {
            break;
        }
        let (pits, side) = match norths_pit(entry).filter(|_| numbering == Numbering::RoundTheBoard) {
            Some(pit) => (vec![pit], Some(Side::North)),
            None => (parse_pits(&entry.digits).map_err(|_| not_pits(entry))?, entry.side),
        };
        let is_run = pits.len() > 1;
        for (place, pit) in pits.into_iter().enumerate() {
            let (position, number) = (game.position(), game.sowings().len() + 1);
            let why = match (side.filter(|_| place == 0), position.to_move()) {
                (Some(side), Some(mover)) if side != mover => {
                    format!("it is written as {side}'s pit {pit}, but {mover} is to move")
                }
                _ => match game.sow(pit) {
                    Ok(_) => continue,
                    Err(illegal) => illegal.to_string(),
                },
            };
            let digit = entry.span.start + place;
            let span = if is_run { digit..digit + 1 } else { entry.span.clone() };
            let message = format!("sowing {number} is illegal: {why}");
            return Err(RecordError { board: Some(position), ..RecordError::at(span, message) });
        }
    }
    Ok(game)
}

fn not_pits(entry: &Entry) -> RecordError {
    let message = format!(
        "'{}' is not a pit: pits are numbered 1 to 6, or north's 8 to 13 with a space or comma between them",
        excerpt(&entry.digits)
    );
    RecordError::at(entry.span.clone(), message)
}

/// A finished game may be followed by its score, either way round.
fn is_final_score(position: &Position, rest: &[Entry]) -> bool {
    let [first, second] = rest else { return false };
    let is_store = |entry: &Entry, side| entry.digits.parse() == Ok(position.store(side));
    position.is_over() && Side::BOTH.iter().any(|&side| is_store(first, side) && is_store(second, side.other()))
}
