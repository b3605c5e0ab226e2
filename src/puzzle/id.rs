//! An id is the puzzle itself, written in base 32. Ids are released, so nothing here may change.

use super::rank::{lists, rank, unrank};
use super::{Kind, Puzzle};
use crate::rules::{MAX_SEEDS, Position, RuleSet, Side, excerpt};

/// Crockford's digits, which leave out the letters that are mistaken for others.
const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// Every id is a multiple of this prime, so one wrong character, or two swapped, never makes another id.
const CHECK: u128 = 1021;
const KIND_CODES: u128 = 16;
/// A 48-seed puzzle leaves out north's store, which follows from the rest.
const USUAL_SEEDS: u8 = 48;
const USUAL_LENGTH: usize = 12;
const OTHER_LENGTH: usize = 14;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{id}' is not a puzzle id: {cause}")]
pub struct IdError {
    id: String,
    cause: String,
}

impl Puzzle {
    pub fn id(&self) -> String {
        let position = &self.position;
        let half = |side| position.row(side).into_iter().chain([position.store(side)]);
        let counts: Vec<u8> = half(Side::South).chain(half(Side::North)).collect();
        let (counts, length) = if position.total_seeds() == USUAL_SEEDS {
            (&counts[..13], USUAL_LENGTH)
        } else {
            (&counts[..], OTHER_LENGTH)
        };
        let seeds = u128::from(rank(counts) + position.rules() as u64 * boards(length));
        let seeds_and_side = seeds * 2 + u128::from(position.mover() == Side::North);
        let number = (seeds_and_side * KIND_CODES + self.kind as u128) * CHECK;
        // Lowest digit first, so that ids differ at a glance.
        let digits: Vec<char> = (0..length).map(|at| char::from(DIGITS[(number >> (5 * at)) as usize % 32])).collect();
        digits.chunks(length.div_ceil(3)).map(String::from_iter).collect::<Vec<_>>().join("-")
    }

    pub fn from_id(id: &str) -> Result<Puzzle, IdError> {
        let error = |cause: String| IdError { id: excerpt(id.trim()), cause };
        let is_separator = |c: char| c.is_whitespace() || "-–_.,#\u{feff}".contains(c);
        let digits = id
            .chars()
            .filter(|&c| !is_separator(c))
            .map(|c| digit(c).ok_or_else(|| error(format!("ids have no '{}'", excerpt(&c.to_string())))));
        let digits = digits.collect::<Result<Vec<u128>, _>>()?;
        if ![USUAL_LENGTH, OTHER_LENGTH].contains(&digits.len()) {
            let found = digits.len();
            return Err(error(format!(
                "it has {found} characters, and an id has {USUAL_LENGTH} ({OTHER_LENGTH} for a game without 48 seeds)"
            )));
        }
        let number = digits.iter().rev().fold(0, |number, digit| number * 32 + digit);
        let slip = || error("a character is mistyped, or two are swapped".into());
        let (kind_code, seeds_and_side) = (number / CHECK % KIND_CODES, number / CHECK / KIND_CODES);
        let position = position(seeds_and_side, digits.len()).filter(|_| number % CHECK == 0).ok_or_else(slip)?;
        let kind = Kind::ALL.into_iter().find(|&kind| kind as u128 == kind_code);
        let kind = kind.ok_or_else(|| error("it is mistyped, or of a kind that only a newer kalah knows".into()))?;
        Ok(Puzzle { kind, position })
    }
}

fn digit(character: char) -> Option<u128> {
    let character = match character.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    DIGITS.iter().position(|&digit| char::from(digit) == character).map(|value| value as u128)
}

/// How many boards an id of this length can hold. Each rule set's are numbered after those of the one before, so a
/// version that does not know a rule set finds no board in its ids.
fn boards(length: usize) -> u64 {
    if length == USUAL_LENGTH { lists(13, USUAL_SEEDS) } else { lists(14, MAX_SEEDS) }
}

fn position(seeds_and_side: u128, length: usize) -> Option<Position> {
    let side = if seeds_and_side.is_multiple_of(2) { Side::South } else { Side::North };
    let seeds = u64::try_from(seeds_and_side / 2).ok()?;
    let (rules, rank) =
        (RuleSet::ALL.into_iter().find(|&it| it as u64 == seeds / boards(length))?, seeds % boards(length));
    let counts = if length == USUAL_LENGTH {
        let counts: [u8; 13] = unrank(rank, USUAL_SEEDS)?;
        [&counts[..], &[USUAL_SEEDS - counts.iter().sum::<u8>()]].concat()
    } else {
        unrank::<14>(rank, MAX_SEEDS)?.to_vec()
    };
    Position::new(*counts.first_chunk()?, *counts.last_chunk()?, side).ok().map(|position| position.with_rules(rules))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{position, positions, seeded};

    #[test]
    fn released_ids_never_change() {
        for (id, kind, text) in [
            ("HV18-A6TY-TC00", Kind::Hoard, "1,4,0,0,1,0,17/0,1,0,1,0,3,20 s"),
            ("VZERK-ASNNC-EGY3", Kind::Best, "6,6,6,6,6,6,0/6,6,6,6,6,6,0 n"),
            ("HYVM-RBHA-6YY5", Kind::Hoard, "1,4,0,0,1,0,17/0,1,0,1,0,3,20 s empty-capture"),
            ("VKY1Z-0S0SN-EQZB", Kind::Best, "6,6,6,6,6,6,0/6,6,6,6,6,6,0 n avalanche"),
        ] {
            let puzzle = Puzzle { kind, position: position(text) };
            assert_eq!((puzzle.id().as_str(), Puzzle::from_id(id)), (id, Ok(puzzle)));
        }
    }

    #[test]
    fn the_fullest_boards_fit() {
        for text in ["47,0,0,0,0,0,0/1,0,0,0,0,0,0 n", "71,0,0,0,0,0,0/1,0,0,0,0,0,0 n", "1,0,0,0,0,0,0/1,0,0,0,0,0,0"]
        {
            for rules in RuleSet::ALL {
                let puzzle = Puzzle { kind: Kind::Best, position: position(text).with_rules(rules) };
                assert_eq!(Puzzle::from_id(&puzzle.id()), Ok(puzzle));
            }
        }
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn an_id_is_read_however_it_is_typed(position in positions(48), kind in prop::sample::select(&Kind::ALL)) {
            let puzzle = Puzzle { kind, position };
            let id = puzzle.id();
            let sloppy = format!(" {}\r\n", id.to_lowercase().replace('-', " ").replace('0', "o").replace('1', "l"));
            for typed in [id.replace('-', ""), sloppy, id] {
                prop_assert_eq!(Puzzle::from_id(&typed), Ok(puzzle));
            }
        }

        #[test]
        fn every_slip_of_one_character_or_swap_of_two_is_caught(position in positions(48)) {
            let id = Puzzle { kind: Kind::Chain, position }.id().replace('-', "").into_bytes();
            for at in 0..id.len() {
                let replaced = DIGITS.iter().map(|&digit| [&id[..at], &[digit], &id[at + 1..]].concat());
                let swapped = (0..at).map(|other| {
                    let mut slip = id.clone();
                    slip.swap(at, other);
                    slip
                });
                for slip in replaced.chain(swapped).filter(|slip| *slip != id) {
                    prop_assert!(Puzzle::from_id(str::from_utf8(&slip).unwrap()).is_err());
                }
            }
        }

        #[test]
        fn any_text_is_an_id_or_a_printable_error(text in "[0-9A-Z]{12}|[0-9a-z]{14}|(?s).{0,20}") {
            if let Err(error) = Puzzle::from_id(&text) {
                prop_assert!(!error.to_string().contains(char::is_control));
            }
        }
    }
}
