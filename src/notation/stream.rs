//! Parts a stream into positions: one that fits a line is given as it comes, and a drawn board once it is whole.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use super::board::{MOST_BOARD_LINES, is_our_drawing};
use super::json;
use super::record::line;
use crate::content::read_indented_line;
use crate::rules::Position;

/// Lines that should be one position.
#[derive(Debug, Default)]
pub struct Piece {
    pub text: String,
    /// Counted from 1.
    pub first_line: u64,
}

impl Piece {
    pub fn lines(&self) -> u64 {
        self.text.trim_end().lines().count() as u64
    }

    fn position(&self) -> Option<Position> {
        self.text.parse().ok()
    }
}

pub struct Pieces<R> {
    input: R,
    lines_read: u64,
    /// What may be the first lines of a board.
    begun: Option<Piece>,
    ready: VecDeque<Piece>,
    has_ended: bool,
}

impl<R: BufRead> Pieces<R> {
    pub fn new(input: R) -> Pieces<R> {
        Pieces { input, lines_read: 0, begun: None, ready: VecDeque::new(), has_ended: false }
    }

    pub fn next(&mut self) -> io::Result<Option<Piece>> {
        while self.ready.is_empty() && !self.has_ended {
            match read_indented_line(&mut self.input)? {
                Some(line) => self.take(&line),
                None => {
                    self.has_ended = true;
                    self.finish();
                }
            }
        }
        Ok(self.ready.pop_front())
    }

    fn finish(&mut self) {
        self.ready.extend(self.begun.take());
    }

    fn take(&mut self, line: &str) {
        self.lines_read += 1;
        let so_far = self.begun.as_ref().map_or("", |piece| &piece.text);
        let (is_ours, is_whole) = (is_our_drawing(so_far), self.begun.as_ref().and_then(Piece::position).is_some());
        let reads_on = format!("{so_far}{line}").parse::<Position>().is_ok();
        if line.trim_start().starts_with('#') && !line.contains("##") && so_far.is_empty() {
            return;
        }
        if line.trim_start().starts_with('{') && !is_open(so_far) && is_open(line) {
            self.finish();
            self.begun = Some(Piece { text: format!("{line}\n"), first_line: self.lines_read });
        } else if is_open(so_far) {
            let piece = self.begun.get_or_insert_default();
            piece.text += &format!("{line}\n");
            if !is_open(&piece.text) {
                self.finish();
            }
        } else if line.is_empty() {
            // Some boards have empty lines between their rows, and ours has one before the line that names the mover.
            if !is_ours && (is_whole || numbers(so_far) >= 14) {
                self.finish();
            } else if let Some(piece) = &mut self.begun {
                piece.text.push('\n');
            }
        } else {
            let is_alone = stands_alone(line);
            if if is_alone { !(is_ours && reads_on) } else { is_whole && !reads_on } {
                self.finish();
            }
            let piece = self.begun.get_or_insert(Piece { text: String::new(), first_line: self.lines_read });
            piece.text += &format!("{line}\n");
            if is_alone {
                self.finish();
            }
        }
        if self.begun.as_ref().is_some_and(|piece| piece.text.lines().count() >= MOST_BOARD_LINES) {
            self.finish();
        }
    }
}

/// Whether the text begins an object that runs over several lines, none of which means anything alone.
fn is_open(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.matches('{').count() > text.matches('}').count()
}

fn numbers(text: &str) -> usize {
    text.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty()).count()
}

/// Whether the line is a whole position or game, or a try at one, rather than a row of a board.
fn stands_alone(line: &str) -> bool {
    let is_try = numbers(line) > 8 && !line.contains(['+', '(', '╭', '╰', '.', '\''])
        || line.contains('/') && line.contains(',');
    is_try
        || json::is_object(line)
        || line.parse::<Position>().is_ok()
        || line::is_in(line)
        || line.trim_start().to_lowercase().starts_with("start ")
}
