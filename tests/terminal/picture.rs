//! The README's picture, drawn from the real screen. `KALAH_REDRAW=1` writes it anew.

use maud::{Markup, html};
use vt100::{Cell, Color};

use crate::pty::Terminal;

const PICTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/picture.svg");
const COLUMN: usize = 9;
const ROW: usize = 18;
const PAPER: &str = "#1b1e24";
const INK: &str = "#dde1e6";
/// For the colours beyond the first sixteen, which are all shades of it.
const AMBER: &str = "#e0a030";
const PALETTE: [&str; 8] = [PAPER, "#f07178", "#8fd18a", "#f2c866", "#74aef6", "#d29cf0", "#5fd3dc", INK];

#[derive(Clone, Copy, PartialEq)]
struct Style {
    colour: &'static str,
    is_bold: bool,
    is_dim: bool,
    is_inverse: bool,
}

impl Style {
    fn of(cell: &Cell) -> Style {
        let colour = match cell.fgcolor() {
            Color::Idx(index @ ..16) => PALETTE[usize::from(index % 8)],
            Color::Idx(_) => AMBER,
            _ => INK,
        };
        Style { colour, is_bold: cell.bold(), is_dim: cell.dim(), is_inverse: cell.inverse() }
    }
}

/// Each character is given its own place, so that the board lines up in any font.
fn run_of_cells(cells: &[(usize, &Cell)], row: usize) -> Markup {
    let (style, left) = (Style::of(cells[0].1), cells[0].0 * COLUMN);
    let drawn = || cells.iter().filter(|(_, cell)| !cell.contents().trim().is_empty());
    let places: Vec<String> = drawn().map(|(column, _)| (column * COLUMN).to_string()).collect();
    html! {
        @if style.is_inverse {
            rect x=(left) y=(row * ROW + 4) width=(cells.len() * COLUMN) height=(ROW) fill=(style.colour) {}
        }
        @if !places.is_empty() {
            text x=(places.join(" ")) y=((row + 1) * ROW) fill=(if style.is_inverse { PAPER } else { style.colour })
                font-weight=[style.is_bold.then_some("bold")] opacity=[style.is_dim.then_some("0.6")] {
                @for (_, cell) in drawn() { (cell.contents()) }
            }
            "\n"
        }
    }
}

fn picture(screen: &vt100::Screen) -> String {
    let cells = |row: u16| (0..80).filter_map(|at| Some((usize::from(at), screen.cell(row, at)?))).collect::<Vec<_>>();
    let drawing = html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(80 * COLUMN) height=(25 * ROW) font-size="15"
            font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" {
            rect width="100%" height="100%" rx="8" fill=(PAPER) {}
            @for row in 0..24 {
                @for run in cells(row).chunk_by(|one, next| Style::of(one.1) == Style::of(next.1)) {
                    (run_of_cells(run, row.into()))
                }
            }
        }
    };
    drawing.into_string() + "\n"
}

#[test]
fn the_picture_in_the_readme_is_of_the_program_as_it_is() {
    let mut terminal = Terminal::run(80, "off", &["learn", "capture"], &[]);
    let drawn = picture(terminal.until("q quit").send("2").until(" Enter  ").until("q quit").screen());
    if std::env::var_os("KALAH_REDRAW").is_some() {
        std::fs::write(PICTURE, &drawn).unwrap();
    }
    let is_current = std::fs::read_to_string(PICTURE).is_ok_and(|kept| kept == drawn);
    assert!(is_current, "run: KALAH_REDRAW=1 cargo test --test terminal picture");
}
