//! What stands beside the board on a wide screen: the list of moves and, in a review, the graph.

use std::cmp::Ordering;

use super::styled::{Ink, Line};
use super::{Canvas, graph};
use crate::explain::english::words::capitalised;
use crate::rules::Sowing;
use crate::ui::{BoardView, GameView};

pub const NARROWEST: usize = 28;
pub const WIDEST: usize = 48;
/// The columns of a row's number.
const NUMBERING: usize = 4;
/// With fewer rows than these left for the moves, the graph is left out.
const FEWEST_MOVE_ROWS: usize = 4;

/// At most `height` rows.
pub fn draw(game: &GameView, view: &BoardView, canvas: Canvas, height: usize) -> Vec<Line> {
    let graph = game.graph.iter().flat_map(|it| {
        let lines = graph::draw(it, Some((game.made, "here")), canvas);
        let title = format!("{} best finish", capitalised(&view.owner(view.viewer)));
        [Line::default(), heading(&title, canvas)]
            .into_iter()
            .chain(lines.into_iter().map(|line| Line::new(Ink::Plain, line)))
    });
    let graph =
        Some(Vec::from_iter(graph)).filter(|graph| graph.len() + FEWEST_MOVE_ROWS + 2 <= height).unwrap_or_default();
    let room = height.saturating_sub(graph.len() + 2);
    let (rows, current) = moves(game, view, canvas);
    let top = current.saturating_sub(room / 2).min(rows.len().saturating_sub(room));
    let first = game.sowings.first().map_or(view.position.mover(), Sowing::side);
    let [left, right] = [first, first.other()].map(|side| Line::new(view.ink(side), format!(" {}", view.name(side))));
    let mut lines = vec![heading("Moves", canvas), row(None, left, right, canvas)];
    lines.extend(rows.into_iter().skip(top).take(room));
    lines.extend(graph);
    lines.truncate(height);
    lines
}

fn heading(title: &str, canvas: Canvas) -> Line {
    let title = Line::new(Ink::Strong, title).gap(1);
    let rule = canvas.pick("─", "-").repeat(canvas.width.saturating_sub(title.width()));
    title.with(Ink::Faint, rule)
}

fn column_width(canvas: Canvas) -> usize {
    canvas.width.saturating_sub(NUMBERING) / 2
}

fn row(number: Option<usize>, left: Line, right: Line, canvas: Canvas) -> Line {
    let number = number.map(|number| format!("{number}.")).unwrap_or_default();
    let spare = column_width(canvas).saturating_sub(left.width());
    Line::new(Ink::Faint, format!("{number:>NUMBERING$}")).then(left).gap(spare).then(right)
}

/// Both sides' turns in pairs, a long turn taking several rows, and which row has the sowing last made.
fn moves(game: &GameView, view: &BoardView, canvas: Canvas) -> (Vec<Line>, usize) {
    let numbered: Vec<(usize, &Sowing)> = (1..).zip(&game.sowings).collect();
    let turns: Vec<_> = numbered.chunk_by(|(_, one), (_, next)| one.side() == next.side()).collect();
    let per_row = (column_width(canvas).saturating_sub(1) / 2).max(1);
    let (mut rows, mut current) = (Vec::new(), 0);
    for (pair, number) in turns.chunks(2).zip(1..) {
        let pieces = |turn: usize| pair.get(turn).map_or(Vec::new(), |turn| turn.chunks(per_row).collect());
        let pieces = [pieces(0), pieces(1)];
        for at in 0..pieces[0].len().max(pieces[1].len()) {
            let [left, right] = pieces.each_ref().map(|turn| turn.get(at).copied().unwrap_or_default());
            if left.iter().chain(right).any(|&(made, _)| made == game.made) {
                current = rows.len();
            }
            let [left, right] = [left, right].map(|sowings| pits(sowings, game.made, view));
            rows.push(row((at == 0).then_some(number), left, right, canvas));
        }
    }
    (rows, current)
}

/// "3-6", with brackets round the sowing last made. Those still to come are faint.
fn pits(sowings: &[(usize, &Sowing)], made: usize, view: &BoardView) -> Line {
    let mut line = Line::default();
    for (at, &(number, sowing)) in sowings.iter().enumerate() {
        let pit = sowing.pit();
        let joint = if at == 0 {
            " "
        } else if number == made + 1 {
            ""
        } else {
            "-"
        };
        line = match number.cmp(&made) {
            Ordering::Less => line.with(view.ink(sowing.side()), format!("{joint}{pit}")),
            Ordering::Equal => line.with(Ink::Cursor, format!("[{pit}]")),
            Ordering::Greater => line.with(Ink::Faint, format!("{joint}{pit}")),
        };
    }
    line
}
