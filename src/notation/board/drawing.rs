//! A board as this program shows it: wide, compact or upright, with the marks of a sowing, or in sentences.

use super::arrows::clockwise;
use super::rows::{Row, side_named};
use super::seeds::{Reading, Seeds};
use super::shapes::drawn;
use super::turn::side_told;
use crate::rules::{Position, PositionError, RuleSet, Side};

/// Whether the text holds a whole board of ours. Our commands print its position on a later line.
pub fn is_our_drawing(text: &str) -> bool {
    edges(&text.to_lowercase().replace('\'', "").lines().collect::<Vec<_>>()).is_some()
}

pub(super) fn is_score_bar(line: &str) -> bool {
    line.contains(" wins ") || line.matches(" hold").count() == 2
}

#[derive(Clone, Copy)]
enum Shape {
    Across,
    Upright,
    Sentences,
}

const LISTED: &str = " pits 1 to 6 hold ";

impl Shape {
    /// Whether a board of this shape may begin or end with the line.
    fn has_edge(self, line: &str) -> bool {
        match self {
            Shape::Across => line.matches("pit ").count() == 6 && line.contains(['←', '→', '<', '>']),
            Shape::Upright => ["your", "their", "souths", "norths"].iter().any(|owner| {
                let count = line.split_once(&format!(" {owner} store ")).map(|(_, rest)| rest);
                count.is_some_and(|count| count.starts_with(|c: char| c.is_ascii_digit()))
            }),
            Shape::Sentences => line.contains(LISTED),
        }
    }
}

/// The shape, and its first and last lines.
fn edges(lines: &[&str]) -> Option<(Shape, usize, usize)> {
    [Shape::Across, Shape::Sentences, Shape::Upright].into_iter().find_map(|shape| {
        let mut edges = (0..lines.len()).filter(|&at| shape.has_edge(lines[at]));
        let (first, last) = (edges.next()?, edges.next()?);
        (!matches!(shape, Shape::Upright) || last - first > 6).then_some((shape, first, last))
    })
}

/// `None` if the text, which is in lower case, holds no board of ours. Sentences around one are passed over.
pub(super) fn read(text: &str, rules: RuleSet) -> Option<Result<Reading, PositionError>> {
    let lines: Vec<&str> = text.lines().collect();
    let Some((shape, first, last)) = edges(&lines) else {
        let is_begun = lines.iter().any(|line| Shape::Across.has_edge(line));
        return is_begun.then(|| Err(PositionError("this drawing is cut short: give both rows of pit numbers".into())));
    };
    if matches!(shape, Shape::Across) && (!lines[first].contains(['←', '<']) || !lines[last].contains(['→', '>'])) {
        return Some(Err(clockwise(None)));
    }
    let after = &lines[last + 1..];
    if edges(after).is_some() {
        return Some(Err(PositionError("there are two boards here; give one at a time".into())));
    }
    // A sentence under the board may speak of an empty capture that is not its rules' name.
    let is_caption = |line: &&&str| is_score_bar(line) || line.split_whitespace().count() <= 5 || line.contains('/');
    let rules = after.iter().filter(is_caption).find_map(|line| rules_named_in(line)).unwrap_or(rules);
    let reading = seeds(shape, &lines[first..=last]).and_then(|seeds| with_mover(seeds, after));
    Some(reading.map(|reading| Reading { position: reading.position.with_rules(rules), ..reading }))
}

fn rules_named_in(caption: &str) -> Option<RuleSet> {
    let caption = caption.replace(' ', "-");
    RuleSet::ALL.into_iter().find(|rules| caption.contains(rules.name()))
}

fn seeds(shape: Shape, lines: &[&str]) -> Result<Seeds, PositionError> {
    // A sign makes a number the mark of a sowing.
    let is_count = |before: &str| match shape {
        Shape::Across => !before.ends_with(['+', '-']) && !before.ends_with("pit "),
        Shape::Upright => !before.ends_with(['+', '-']),
        Shape::Sentences => before.contains(LISTED),
    };
    let rows = lines.iter().filter_map(|line| Row::of(0, line, is_count).transpose());
    let mut rows = rows.collect::<Result<Vec<_>, _>>()?;
    match (shape, &mut rows[..]) {
        (Shape::Upright, rows) => {
            rows.iter_mut().filter(|row| row.counts.len() == 4).for_each(|row| row.counts = row.counts[1..3].to_vec());
        }
        // The near side is told first, and each from its pit 1.
        (Shape::Sentences, [near, far]) => {
            far.counts.reverse();
            std::mem::swap(near, far);
        }
        _ => {}
    }
    let far = if matches!(shape, Shape::Sentences) { lines[lines.len() - 1] } else { lines[0] };
    let seeds = drawn(&rows)?;
    Ok(if side_named(far) == Some(Side::South) { seeds.swapped() } else { seeds })
}

/// The drawing does not show whose turn it is, but a line under it may.
fn with_mover(seeds: Seeds, after: &[&str]) -> Result<Reading, PositionError> {
    let drawn = seeds.position(Side::South)?;
    if let Some(written) = after.iter().find_map(|line| line.parse::<Position>().ok()) {
        if written.with_mover(Side::South).with_rules(RuleSet::Standard) != drawn {
            return Err(PositionError(format!("the drawing shows {drawn}, but {written} is under it; give one")));
        }
        return Ok(Reading { position: written, doubt: None });
    }
    let told = |line: &&str| match line.trim() {
        "it is your turn." => Some(Side::South),
        "it is their turn." => Some(Side::North),
        line => side_told(line),
    };
    match after.iter().find_map(told) {
        Some(side) => seeds.reading(side),
        None => {
            let doubt = "the drawing does not show whose turn it is, so south is to move; put 'n' under it for north";
            Ok(Reading { position: drawn, doubt: (!drawn.is_over()).then(|| doubt.into()) })
        }
    }
}
