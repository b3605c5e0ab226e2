//! What the words, marks and arrows round a drawing say. Each is understood, or is decoration, or is named in a warning.
//!
//! Names and marks are decoration when both sides have them alike. On one side alone they may say who is to move.

use std::collections::HashMap;

use super::arrows::{Arrow, run_clockwise};
use super::rows::Row;
use super::signs::{Kind, Sign, signs};
use super::turn::{counts_moves, name_told, side_called, tells_the_turn};
use crate::content::words::list;
use crate::rules::{Position, Side, excerpt};

/// More than this many are not worth listing.
const MOST_NAMED: usize = 5;

pub(super) struct Captions<'a> {
    pub mover: Option<Side>,
    pub has_south_on_top: bool,
    pub is_clockwise: bool,
    /// What was not understood, as a warning names it.
    pub passed_over: Vec<String>,
    /// The far player's name and the near one's, if each has one.
    names: Option<[Sign<'a>; 2]>,
}

/// A sign, and where it stands.
struct Placed<'a> {
    sign: Sign<'a>,
    /// Whether it is by the player whose store is on the left or on top.
    is_far: bool,
    is_on_a_row: bool,
}

impl<'a> Captions<'a> {
    /// `mover` is the side that the text ends with, which settles whatever else may speak of the turn.
    pub fn of(lines: &[&'a str], rows: &[Row], mover: Option<Side>) -> Captions<'a> {
        let (placed, arrows) = place(lines, rows);
        let (names, direction) = (pair_of_names(&placed), run_clockwise(&arrows));
        let is_called = |at: usize, name: &str| names.as_ref().is_some_and(|it| it[at].kind == Kind::Name(name.into()));
        let has_south_on_top = is_called(0, "south") || is_called(1, "north");
        let far = if has_south_on_top { Side::South } else { Side::North };
        let side_told = |line: &str| {
            let name = name_told(line)?;
            side_called(&name).or(is_called(0, &name).then_some(far)).or(is_called(1, &name).then_some(far.other()))
        };
        let remarks = || lines.iter().filter(|line| tells_the_turn(line) && !counts_moves(line));
        let told = mover.or_else(|| remarks().rev().find_map(|line| side_told(line)));
        let unclear = remarks().filter(|line| mover.is_none() && (told.is_none() || side_told(line) != told));

        let mut surplus: HashMap<&str, i32> = HashMap::new();
        placed.iter().for_each(|it| *surplus.entry(it.sign.text).or_default() += if it.is_far { 1 } else { -1 });
        let is_letter = |sign: &Sign| sign.text.matches(char::is_alphabetic).count() == 1 && sign.text.is_ascii();
        let has_lettered_pits = placed.iter().filter(|it| is_letter(&it.sign)).count() >= 6;
        let is_clear = |it: &&Placed<'a>| match &it.sign.kind {
            Kind::Word => has_lettered_pits && is_letter(&it.sign),
            Kind::Name(name) => told.is_some() || names.is_some() || it.is_on_a_row && side_called(name).is_some(),
            Kind::Mark => told.is_some() || surplus[it.sign.text] == 0,
            Kind::Arrow(_) => direction.is_some() || told.is_some() && arrows.len() == 1,
        };
        let mut passed_over = Vec::new();
        for text in placed.iter().filter(|it| !is_clear(it)).map(|it| it.sign.text).chain(unclear.map(|it| it.trim())) {
            let quoted = format!("'{}'", excerpt(text));
            if !passed_over.contains(&quoted) {
                passed_over.push(quoted);
            }
            if passed_over.len() > MOST_NAMED {
                passed_over[MOST_NAMED] = "more".into();
                break;
            }
        }
        Captions { mover: told, has_south_on_top, is_clockwise: direction == Some(true), passed_over, names }
    }

    /// Whether the far player is named as the opposite of this side, and in the same way.
    pub fn pairs_with(&self, side: &str) -> bool {
        let pairs = [["north", "south"], ["south", "north"], ["n", "s"], ["s", "n"]];
        self.names.as_ref().is_some_and(|[far, _]| pairs.contains(&[far.text, side]))
    }

    pub fn doubt(&self, read: &Position) -> Option<String> {
        let (was, it) = if self.passed_over.len() == 1 { ("was", "it") } else { ("were", "them") };
        let way_out = match self.mover {
            None => "If north is to move, put 'n' under the board".to_owned(),
            Some(_) => format!("If that is right, leave {it} out"),
        };
        let passed_over = list(&self.passed_over, "and");
        (!passed_over.is_empty())
            .then(|| format!("{passed_over} {was} not understood, so the board was read as {read}. {way_out}"))
    }
}

/// Each side must have one name, and have it as often as the other: once more may be a prompt for that player's move.
fn pair_of_names<'a>(placed: &[Placed<'a>]) -> Option<[Sign<'a>; 2]> {
    let of = |is_far| -> Vec<&Sign> {
        let names = placed.iter().filter(|it| it.is_far == is_far && matches!(it.sign.kind, Kind::Name(_)));
        names.map(|it| &it.sign).collect()
    };
    let (far, near) = (of(true), of(false));
    let is_one = |names: &[&Sign]| names.iter().all(|name| name.kind == names[0].kind);
    let is_pair = far.len() == near.len() && is_one(&far) && is_one(&near) && far.first()?.kind != near[0].kind;
    is_pair.then(|| [far[0].clone(), near[0].clone()])
}

fn place<'a>(lines: &[&'a str], rows: &[Row]) -> (Vec<Placed<'a>>, Vec<Arrow>) {
    let (mut placed, mut arrows) = (Vec::new(), Vec::new());
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return (placed, arrows) };
    let is_upright = rows.len() > 6;
    let column = |line: &str, at: usize| line[..at].chars().count();
    let left = rows.iter().map(|row| column(row.text, row.span.start)).min().unwrap_or(0);
    let right = rows.iter().map(|row| column(row.text, row.span.end)).max().unwrap_or(0);
    for (at, &line) in lines.iter().enumerate().filter(|(_, line)| !tells_the_turn(line)) {
        let (row, signs) = (rows.iter().find(|row| row.line == at), signs(line));
        let is_above = 2 * at < first.line + last.line;
        let is_between = row.map_or(first.line < at && at < last.line, |row| row.counts.len() == 2);
        let stands_alone = row.is_none() && signs.iter().all(|sign| matches!(sign.kind, Kind::Arrow(_)));
        for sign in signs {
            let is_on_the_left = 2 * column(line, sign.at) < left + right;
            if let Kind::Arrow(direction) = sign.kind {
                let is_level = is_between && (row.is_some() || 2 * at == first.line + last.line);
                arrows.push(Arrow {
                    direction,
                    is_above: (!is_level).then_some(is_above),
                    is_on_the_left,
                    stands_alone,
                });
            }
            // A line with both stores has one player at each end.
            let has_both_sides = is_between || row.is_some_and(|row| row.counts.len() == 8);
            let is_far = if has_both_sides { is_on_the_left != is_upright } else { is_above };
            placed.push(Placed { sign, is_far, is_on_a_row: row.is_some() });
        }
    }
    (placed, arrows)
}
