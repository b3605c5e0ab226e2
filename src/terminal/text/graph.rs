//! A game as a graph: one side's best finish, in bars above and below the drawn score.

use super::Canvas;
use crate::ui::figure::GameGraph;

/// Rows on each side of the axis. Each holds two steps.
const ROWS: i32 = 3;
const LABEL: usize = 5;

/// `mark` is a point to name under the scale.
pub fn draw(graph: &GameGraph, mark: Option<(usize, &str)>, canvas: Canvas) -> Vec<String> {
    let (points, total) = (graph.points.len(), i32::from(graph.total_seeds));
    let room = canvas.width.saturating_sub(LABEL + 1).max(1);
    let width = if points <= room { points * (room / points).min(3) } else { room };
    // Where there is no room for every value, the last is among those kept.
    let point_at = |column: usize| ((column + 1) * points - 1) / width;
    let column_of = |point: usize| (2 * point + 1) * width / (2 * points);
    // A swing of one seed should not fill the graph.
    let reach = graph.points.iter().map(|point| point.margin.abs()).fold(total.min(6 + total % 2).max(1), i32::max);

    let mut lines = Vec::new();
    for row in (-ROWS..=ROWS).rev() {
        let bar = |column| {
            let value = graph.points[point_at(column)];
            // Rounded up, so that the narrowest win still shows.
            let steps = (value.margin * row.signum() * 2 * ROWS + reach - 1).div_euclid(reach) - 2 * (row.abs() - 1);
            match steps {
                _ if row == 0 => canvas.pick('─', '-'),
                ..=0 => ' ',
                _ if !value.is_exact => canvas.pick('░', ':'),
                1 if row > 0 => canvas.pick('▄', '.'),
                1 => canvas.pick('▀', '\''),
                _ => canvas.pick('█', '#'),
            }
        };
        let label = match row {
            0 => "draw".to_owned(),
            _ if row.abs() == ROWS => ((total + reach * row.signum()) / 2).to_string(),
            _ => String::new(),
        };
        lines.push(format!("{label:>0$} {1}", LABEL - 1, (0..width).map(bar).collect::<String>()));
    }
    let mut scale = String::new();
    let stride = [2, 5, 10, 20, 50].into_iter().find(|stride| stride * width >= 6 * points).unwrap_or(100);
    for point in (0..points).step_by(stride) {
        let column = column_of(point);
        if column >= scale.len() + usize::from(point > 0) && column + point.to_string().len() <= room {
            scale = format!("{scale:column$}{point}");
        }
    }
    lines.push(format!("{:LABEL$}{scale}", ""));
    if let Some((point, name)) = mark {
        let (indent, arrow) = (LABEL + column_of(point), canvas.pick('▲', '^'));
        lines.push(match indent.checked_sub(name.len() + 1) {
            Some(before) if indent + name.len() + 2 > canvas.width => format!("{:before$}{name} {arrow}", ""),
            _ => format!("{:indent$}{arrow} {name}", ""),
        });
    }
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}
