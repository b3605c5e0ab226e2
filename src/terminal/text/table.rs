//! Tables as text. On a narrow screen the extra columns go first, then names are cut, and then the columns that do not
//! fit go on in another table below.

use comfy_table::{CellAlignment, presets};
use console::{Alignment, measure_text_width, pad_str, truncate_str};

use super::Canvas;
use crate::ui::figure::{Role, Table};

const GAP: usize = 2;
/// A sequence of up to so many rows stays in one column.
const SHORT_SEQUENCE: usize = 8;
const SHORTEST_NAME: usize = 7;

/// `None` if the canvas is too narrow for it.
pub fn draw(table: &Table, canvas: Canvas) -> Option<Vec<String>> {
    let mut grid = Grid::of(table, canvas);
    let lines = grid.lines();
    if width(&lines) <= canvas.width {
        return Some(if table.is_sequence { side_by_side(lines, canvas) } else { lines });
    }
    if grid.roles.contains(&Role::Text) {
        return None;
    }
    grid = grid.only(|column| grid.roles[column] != Role::Extra);
    grid.cut_names();
    let labels = grid.roles.iter().take_while(|role| matches!(role, Role::Rank | Role::Name)).count();
    let (mut bands, mut first) = (Vec::new(), labels);
    while first < grid.roles.len() {
        let band = |end| (end, grid.only(|column| column < labels || (first..end).contains(&column)).lines());
        let fitting = (first + 1..=grid.roles.len()).map(band).take_while(|(_, lines)| width(lines) <= canvas.width);
        let (end, lines) = fitting.last()?;
        bands.push(lines);
        first = end;
    }
    Some(bands.join(&String::new()))
}

/// A table's cells, with the headings as the first row.
struct Grid {
    roles: Vec<Role>,
    rows: Vec<Vec<String>>,
    canvas: Canvas,
}

impl Grid {
    fn of(table: &Table, canvas: Canvas) -> Grid {
        let (headings, roles) = table.columns.iter().cloned().unzip();
        let mut rows: Vec<Vec<String>> = [headings].into_iter().chain(table.rows.iter().cloned()).collect();
        if let Some(own) = table.own_row {
            rows[own + 1][0].insert_str(0, "> ");
        }
        Grid { roles, rows, canvas }
    }

    fn only(&self, is_kept: impl Fn(usize) -> bool) -> Grid {
        let kept: Vec<usize> = (0..self.roles.len()).filter(|&column| is_kept(column)).collect();
        let rows = self.rows.iter().map(|row| kept.iter().map(|&column| row[column].clone()).collect()).collect();
        Grid { roles: kept.iter().map(|&column| self.roles[column]).collect(), rows, canvas: self.canvas }
    }

    /// To what the other columns leave, or to half the screen if those must go on below in any case.
    fn cut_names(&mut self) {
        let Some(names) = self.roles.iter().position(|&role| role == Role::Name) else { return };
        let others = width(&self.only(|column| column != names).lines()) + GAP;
        let room = self.canvas.width.checked_sub(others).filter(|&room| room >= SHORTEST_NAME);
        let room = room.unwrap_or(self.canvas.width / 2);
        for name in self.rows.iter_mut().map(|row| &mut row[names]).filter(|name| measure_text_width(name) > room) {
            *name = truncate_str(name, room, "..").into_owned();
        }
    }

    fn lines(&self) -> Vec<String> {
        aligned(&self.roles, &self.rows, self.canvas)
    }
}

/// Rows of cells set in columns, however wide that makes them.
pub fn aligned(roles: &[Role], rows: &[Vec<String>], canvas: Canvas) -> Vec<String> {
    let mut table = comfy_table::Table::new();
    table.load_style(presets::NOTHING);
    table.add_rows(rows.iter().map(|row| Vec::from_iter(row.iter().map(|cell| canvas.clean(cell).replace('\n', " ")))));
    let widths = table.column_max_content_widths();
    for (at, (column, role)) in table.column_iter_mut().zip(roles).enumerate() {
        let is_text = matches!(role, Role::Name | Role::Text);
        // Columns of marks, headed 1 to 20, stay evenly spaced.
        let is_mark = !is_text && widths[at] == 2;
        let gap = if is_mark || *role == Role::Name { GAP - 1 } else { GAP };
        column.set_padding((if at == 0 { 0 } else { gap as u16 }, 0));
        column.set_cell_alignment(if is_text { CellAlignment::Left } else { CellAlignment::Right });
    }
    table.lines().map(|line| line.trim_end().to_owned()).collect()
}

pub fn width(lines: &[String]) -> usize {
    lines.iter().map(|line| measure_text_width(line)).max().unwrap_or(0)
}

/// The second half of the rows beside the first, if they are many and there is room.
fn side_by_side(lines: Vec<String>, canvas: Canvas) -> Vec<String> {
    let (half, rows) = (width(&lines) + 2 * GAP, lines.len() - 1);
    if rows <= SHORT_SEQUENCE || half + width(&lines) > canvas.width {
        return lines;
    }
    let (left, right) = lines.split_at(1 + rows.div_ceil(2).max(SHORT_SEQUENCE));
    let mut right = lines[..1].iter().chain(right);
    let join = |left: &String| match right.next() {
        Some(right) => format!("{}{right}", pad_str(left, half, Alignment::Left, None)),
        None => left.clone(),
    };
    left.iter().map(join).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(columns: &[(&str, Role)], rows: &[&str], width: usize) -> Option<Vec<String>> {
        let rows = rows.iter().map(|row| row.split('|').map(String::from).collect());
        draw(&Table::new(columns.iter().copied(), rows), Canvas { width, ascii: false, plain: false })
    }

    #[test]
    fn extras_go_first_then_names_are_cut_and_then_columns_go_below() {
        let columns = [("", Role::Name), ("one", Role::Value), ("two", Role::Value), ("more", Role::Extra)];
        let at = |width| drawn(&columns, &["Bartholomew|1|2|3", "種子|4|5|6"], width).unwrap();
        assert_eq!(at(27)[1..], ["Bartholomew    1    2     3", "種子           4    5     6"]);
        assert_eq!(at(26)[1], "Bartholomew    1    2");
        assert_eq!(at(18)[1], "Bartho..    1    2");
        assert_eq!(
            at(14),
            ["         one", "Barth..    1", "種子       4", "", "         two", "Barth..    2", "種子       5"]
        );
    }

    #[test]
    fn text_is_never_cut_and_never_carries_a_control_character() {
        let at = |width| drawn(&[("what", Role::Text)], &["a\x1b[2J\nsentence"], width);
        assert_eq!((at(14).unwrap()[1].as_str(), at(13)), ("a\u{fffd}[2J sentence", None));
    }
}
