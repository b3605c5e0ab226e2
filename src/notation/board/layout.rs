//! A position as a list of fourteen numbers, in the orders that programs keep them.

use super::seeds::{Half, Seeds};
use super::words::counts;
use crate::rules::{Position, PositionError, Side};

/// Where the stores stand in a list of fourteen numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    StoreLast,
    StoreFirst,
    PitsFirst,
}

impl Layout {
    pub const ALL: [Layout; 3] = [Layout::StoreLast, Layout::StoreFirst, Layout::PitsFirst];

    pub fn name(self) -> &'static str {
        match self {
            Layout::StoreLast => "store-last",
            Layout::StoreFirst => "store-first",
            Layout::PitsFirst => "pits-first",
        }
    }

    pub fn order(self) -> &'static str {
        match self {
            Layout::StoreLast => "south's pits and store, then north's",
            Layout::StoreFirst => "north's store, south's pits and store, north's pits, as in OpenSpiel",
            Layout::PitsFirst => "south's pits, north's pits, south's store, north's store",
        }
    }

    fn arrange(self, numbers: [u8; 14]) -> Seeds {
        let half = |pits: usize, store: usize| -> Half {
            std::array::from_fn(|at| numbers[if at < 6 { pits + at } else { store }])
        };
        match self {
            Layout::StoreLast => Seeds::sure(half(0, 6), half(7, 13)),
            Layout::StoreFirst => Seeds::sure(half(1, 7), half(8, 0)),
            Layout::PitsFirst => Seeds::sure(half(0, 12), half(6, 13)),
        }
    }
}

/// Reads fourteen numbers by `layout`, or else by the way that brackets or bars group them.
pub(super) fn list(text: &str, layout: Option<Layout>, to_move: Side) -> Result<Seeds, PositionError> {
    let groups =
        text.split(['[', ']', '(', ')', '{', '}', '|', ';', '/']).map(counts).collect::<Result<Vec<_>, _>>()?;
    let sizes: Vec<usize> = groups.iter().map(Vec::len).filter(|&size| size > 0).collect();
    let mut numbers: [u8; 14] = groups.concat().try_into().map_err(|found: Vec<u8>| wrong_length(found.len()))?;
    let grouped = match sizes[..] {
        [7, 7] | [6, 1, 6, 1] => Some(Layout::StoreLast),
        [6, 6, 2] | [6, 6, 1, 1] | [12, 2] | [12, 1, 1] => Some(Layout::PitsFirst),
        [2, 6, 6] | [1, 1, 6, 6] | [2, 12] if layout.is_none() => {
            numbers.rotate_left(2);
            Some(Layout::PitsFirst)
        }
        [2, 2, 2, 2, 2, 2, 2] => {
            return Err(PositionError(
                "these are seven pairs, and a position is two rows of six pits and a store".into(),
            ));
        }
        _ => None,
    };
    if let Some(layout) = layout.or(grouped) {
        return Ok(layout.arrange(numbers));
    }
    let usual = Layout::StoreLast.arrange(numbers);
    let others = [Layout::StoreFirst, Layout::PitsFirst].map(|layout| (layout, layout.arrange(numbers)));
    let (layout, other) = others.into_iter().min_by_key(|(_, seeds)| seeds.unevenness()).expect("there are two");
    let (read, meant) = (usual.position(to_move)?, other.position(to_move)?);
    let doubt = if matches!(sizes[..], [1, 6, 1, 6] | [1, 6, 6, 1]) {
        Some(format!("this was read as {read}; if the numbers set apart are stores, write each after its own pits"))
    } else {
        // Brackets mean another program's output, where the usual order needs to be much the likelier.
        let benefit = if text.contains(['[', '(', '{']) { 2 } else { 1 };
        (read != meant && other.unevenness() < benefit * usual.unevenness()).then(|| other_order(read, layout, meant))
    };
    Ok(Seeds { doubt, ..usual })
}

fn other_order(read: Position, layout: Layout, meant: Position) -> String {
    format!(
        "these 14 numbers were read as {read}. If their order is {}, they mean {meant}: give that, or --layout {}",
        layout.order(),
        layout.name()
    )
}

fn wrong_length(found: usize) -> PositionError {
    PositionError(format!(
        "a position needs 14 numbers (each side's six pits and store, as in {}) but this has {found}",
        Position::start()
    ))
}
