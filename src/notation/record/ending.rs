//! The result that a record may end with: `1-0`, `resigns`, `north wins`.

use std::ops::Range;

use super::numbering::Numbering;
use crate::rules::{Position, Side, excerpt};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Lost(Side),
    MoverResigned,
    Drawn,
}

pub(super) struct Ending {
    outcome: Outcome,
    span: Range<usize>,
}

/// The last word of `text[range]`, without the punctuation round it, and where that begins.
fn last_word(text: &str, range: Range<usize>) -> (usize, &str) {
    let kept = text[range.clone()].trim_end_matches(|c: char| c.is_whitespace() || "{}".contains(c));
    let word = kept.trim_end_matches(',').rsplit(|c: char| c.is_whitespace() || c == ',').next().unwrap_or_default();
    let bare = word.trim_matches(['(', ')', '[', ']', '"', '.', ';', ':', '!']);
    let is_whole = word.matches('(').count() == word.matches(')').count();
    (range.start + kept.trim_end_matches(',').len() - word.len(), if is_whole { bare } else { word })
}

impl Ending {
    /// `text` is in lower case, with its remarks blanked.
    pub fn of(text: &str, pits: Range<usize>, numbering: Option<Numbering>) -> Option<Ending> {
        let before = |at| last_word(text, pits.start..at);
        let (at, word) = before(pits.end);
        let named = match before(at) {
            (at, "south" | "s" | "p1") => Some((at, Side::South)),
            (at, "north" | "n" | "p2") => Some((at, Side::North)),
            (at, number @ ("1" | "2")) if before(at).1 == "player" => {
                Some((before(at).0, if number == "1" { Side::South } else { Side::North }))
            }
            _ => None,
        };
        let has_pit_zero = numbering.is_some_and(|it| Numbering::FROM_ZERO.contains(&it));
        let (start, outcome) = match (&*word.replace(['–', '—'], "-").replace('⁄', "/"), named) {
            ("1-0", _) if !has_pit_zero => (at, Outcome::Lost(Side::North)),
            ("0-1", _) if !has_pit_zero => (at, Outcome::Lost(Side::South)),
            ("1/2-1/2" | "draw" | "drawn", _) => (at, Outcome::Drawn),
            ("resign" | "resigns" | "resigned", Some((at, side))) => (at, Outcome::Lost(side)),
            ("resign" | "resigns" | "resigned", None) => (at, Outcome::MoverResigned),
            ("wins" | "won", Some((at, side))) => (at, Outcome::Lost(side.other())),
            _ => return None,
        };
        // The result may be given in words and then in figures, or stand in the place of a numbered move.
        let (earlier, number) = before(start);
        let is_move_number = text[earlier..start].trim_end().strip_suffix('.') == Some(number)
            && number.parse::<u16>().is_ok()
            && text[pits.start..earlier].contains("1.");
        let follows_words = word.starts_with(['0', '1']) && number.starts_with(char::is_alphabetic);
        let start = match follows_words.then(|| Ending::of(text, pits.start..start, numbering)).flatten() {
            Some(words) => words.start(),
            None if is_move_number => earlier,
            None => start,
        };
        Some(Ending { outcome, span: start..pits.end })
    }

    pub fn start(&self) -> usize {
        self.span.start
    }

    /// Who gave up, in a game whose sowings reach `end`.
    pub fn resigned(&self, end: &Position) -> Option<Side> {
        let mover = end.to_move()?;
        match self.outcome {
            Outcome::Lost(side) => Some(side),
            Outcome::MoverResigned => Some(mover),
            Outcome::Drawn => None,
        }
    }

    /// `is_legal` says whether the whole record, with the result taken for pits, is a game in some numbering.
    pub fn doubt(&self, text: &str, end: &Position, is_legal: impl Fn(Numbering) -> bool) -> Option<String> {
        let written = text[self.span.clone()].trim();
        let shown = excerpt(written);
        let fits = match self.outcome {
            Outcome::Lost(side) => end.lead(side) < 0,
            Outcome::MoverResigned => false,
            Outcome::Drawn => end.lead(Side::South) == 0,
        };
        if end.is_over() {
            let [south, north] = Side::BOTH.map(|side| end.store(side));
            return (!fits).then(|| format!("'{shown}' was passed over, since these sowings end {south}-{north}"));
        }
        if written.contains(char::is_alphabetic) {
            return None;
        }
        let way_out = match self.outcome {
            Outcome::Drawn => is_legal(Numbering::Own).then(|| "write them with spaces".to_owned()),
            _ => Numbering::FROM_ZERO
                .into_iter()
                .find(|&it| is_legal(it))
                .map(|it| format!("give --numbering {}", it.name())),
        };
        way_out.map(|way_out| format!("'{shown}' was read as the result; if it is pits, {way_out}"))
    }
}
