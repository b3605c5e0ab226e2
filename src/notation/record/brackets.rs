//! Round brackets hold variations, unless the writer uses them to mark turns or extra moves.

use super::error::RecordError;
use super::numbering::Numbering;
use super::replay::{self, Played};
use super::tokens::{Item, entries};
use crate::rules::{Position, Sowing};

pub fn play(text: &str, start: Position, items: &[Item], numbering: Option<Numbering>) -> Result<Played, RecordError> {
    let branched = replay::play(text, start, items, numbering);
    let has_name = items.iter().any(|item| matches!(item, Item::Open(_, Some(_))));
    if has_name || entries(items).count() == items.len() {
        return branched;
    }
    let unbracketed: Vec<Item> = entries(items).cloned().map(Item::Entry).collect();
    let flat = replay::play(text, start, &unbracketed, numbering);
    if matches!(items[0], Item::Open(..)) {
        return flat;
    }
    let Ok(mut flat) = flat else { return branched };
    let why = match (branched, mark_turns(items, &flat)) {
        (Ok(branched), _) if branched.game == flat.game => return Ok(branched),
        (Ok(branched), false) => return Ok(branched),
        (Err(_), true) => return Ok(flat),
        (Ok(_), true) => "they fit its turns. To make a variation of them, begin it with a name in { }".to_owned(),
        (Err(error), false) => format!("they are no variation: {}", error.message),
    };
    flat.warnings.push(format!("the pits in round brackets were read as part of the game, since {why}"));
    Ok(flat)
}

/// Whether the brackets hold just the second player's sowings, just the extra ones, or just the turns of several.
fn mark_turns(items: &[Item], flat: &Played) -> bool {
    let sowings = flat.game.sowings();
    let mut depth = 0;
    let inside = items.iter().filter_map(|item| {
        depth += i32::from(matches!(item, Item::Open(..))) - i32::from(matches!(item, Item::Close));
        matches!(item, Item::Entry(_)).then_some(depth > 0)
    });
    let marks: Vec<(usize, bool)> = flat.places.iter().copied().zip(inside).collect();
    let goes_on = |at: usize| at > 0 && sowings.get(at).map(Sowing::side) == Some(sowings[at - 1].side());
    let patterns: [&dyn Fn(usize) -> bool; 3] =
        [&|at| sowings[at].side() != sowings[0].side(), &goes_on, &|at| goes_on(at) || goes_on(at + 1)];
    patterns.iter().any(|pattern| marks.iter().all(|&(at, is_inside)| pattern(at) == is_inside))
}
