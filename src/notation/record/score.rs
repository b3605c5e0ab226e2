//! The score that a record may end with.

use super::error::RecordError;
use super::numbering::Numbering;
use super::tokens::{Entry, Item, entries};
use crate::rules::{Line, Position, Side};

/// Whether the items from `at` on are the score of the game so far, either way round.
///
/// # Errors
/// If they look like a score, but not that one.
pub fn ends_here(text: &str, game: &Line, items: &[Item], at: usize) -> Result<bool, RecordError> {
    let ([Item::Entry(first), Item::Entry(second)]
    | [Item::Open(_, None), Item::Entry(first), Item::Entry(second), Item::Close]) = &items[at..]
    else {
        return Ok(false);
    };
    let (Ok(one), Ok(other)) = (first.word.parse::<u8>(), second.word.parse::<u8>()) else { return Ok(false) };
    let position = &game.end();
    let is_stores = Side::BOTH.iter().any(|&side| (one, other) == (position.store(side), position.store(side.other())));
    if is_stores && position.is_over() {
        return Ok(true);
    }
    let at_score = |message| {
        Err(RecordError { board: Some(*position), ..RecordError::at(first.span.start..second.span.end, message) })
    };
    let [south, north] = Side::BOTH.map(|side| position.store(side));
    if let Some(rule) = other_sweep(game, [one, other]).filter(|_| one.max(other) > 6) {
        return at_score(format!(
            "these sowings end {south}-{north}, not {one}-{other}: in some games {rule}; not in ours"
        ));
    }
    let is_joined = ["-", "–", "—", ":"].contains(&text[first.span.end..second.span.start].trim());
    let stands_alone = text[..first.span.start].ends_with(|c: char| c.is_whitespace() || c == '(');
    let is_run = |entry: &Entry| !entry.is_letters() && entry.word.len() > 1 && entry.norths_pit().is_none();
    let adds_up = one.checked_add(other) == Some(position.total_seeds());
    let is_score = match (is_joined, entries(&items[..at]).any(is_run)) {
        (true, true) => stands_alone && (adds_up || is_stores),
        (true, false) => adds_up || is_stores || one.min(other) > 13 && entries(&items[..at]).count() > 2,
        (false, _) => adds_up && !are_turns(*position, [first, second]),
    };
    if at == 0 || one.max(other) <= 13 || !is_score {
        return Ok(false);
    }
    at_score(match position.is_over() {
        true => format!("that looks like a score, but these sowings end {south}-{north}: check them, or leave it out"),
        false => "that looks like a score, but the game is not over: add the missing sowings, or leave it out, or put \
                  'resigns' in its place"
            .into(),
    })
}

/// The other rule for the seeds left at the end, if one gives this finished game that score.
fn other_sweep(game: &Line, score: [u8; 2]) -> Option<&'static str> {
    let swept = game.last()?.sweep()?;
    let gives = |extra: [u8; 2]| {
        let [south, north] = Side::BOTH.map(|side| game.end().store(side) - swept[side] + extra[side as usize]);
        score == [south, north] || score == [north, south]
    };
    let to_the_other_side = gives([swept.north, swept.south]).then_some("the side that runs out gets what is left");
    to_the_other_side.or(gives([0, 0]).then_some("nobody gets what is left when a side runs out"))
}

/// Whether each is legal as the pits of one side's turn, or as north's pit, as `36 12` may be.
fn are_turns(mut position: Position, pair: [&Entry; 2]) -> bool {
    pair.into_iter().all(|entry| {
        let mover = position.to_move();
        let sown = Numbering::Own.pits(entry).and_then(|pits| {
            let sow = |at: Position, (pit, _)| at.sow(pit).ok().filter(|_| at.to_move() == mover).map(|it| it.after());
            pits.into_iter().try_fold(position, sow)
        });
        position = sown.unwrap_or(position);
        sown.is_some() || entry.norths_pit().is_some()
    })
}
