//! What a line typed at the board does to it.

use crate::explain::english::words::ordinal;
use crate::notation::read_position;
use crate::notation::record::{self, Notation};
use crate::rules::{Position, Sowing, parse_pits};
use crate::variation::Tree;

pub enum Change {
    Set(Position),
    Game(Tree),
    Sow(Vec<Sowing>),
}

/// Reads a position, pits to sow, or a record. What is doubtful in it is added to `notes`.
pub fn read_change(line: &str, mut position: Position, notes: &mut Vec<String>) -> Result<Change, String> {
    let unread = |error: &dyn std::fmt::Display| format!("Nothing was changed: {error}.");
    let no_position = match read_position(line, None, position.rules()) {
        Ok(reading) => {
            notes.extend(reading.doubt);
            return Ok(Change::Set(reading.position));
        }
        Err(error) => error,
    };
    let notation = Notation::under(position.rules());
    let read = |from| record::read_whole(line, Notation { from, ..notation });
    let with_start = read(None).ok().filter(|record| record.names_start);
    let pits = match (with_start.map_or_else(|| read(Some(position)), Ok), parse_pits(line)) {
        (Ok(record), _) if record.names_start || !line.contains(['/', '<']) => {
            notes.extend(record.warnings);
            let is_plain = !record.names_start && !line.contains('(');
            return Ok(if is_plain { Change::Sow(record.game.sowings().to_vec()) } else { Change::Game(record.tree) });
        }
        (_, Ok(pits)) if !line.contains(['/', '<']) => pits,
        (Err(error), _) if !looks_like_a_position(line) => return Err(unread(&error.message)),
        _ => return Err(unread(&no_position)),
    };
    let mut sowings = Vec::new();
    for (&pit, place) in pits.iter().zip(1usize..) {
        let sowing = position.sow(pit).map_err(|error| match pits.len() {
            1 => unread(&error),
            count => unread(&format!("at the {} of {count} sowings, {error}", ordinal(place))),
        })?;
        position = sowing.after();
        sowings.push(sowing);
    }
    Ok(Change::Sow(sowings))
}

fn looks_like_a_position(line: &str) -> bool {
    line.contains(['/', '<'])
        || line.split(|character: char| !character.is_ascii_digit()).filter(|n| !n.is_empty()).count() > 6
}
