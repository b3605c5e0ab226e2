//! Blanks what is not part of the game. Every byte keeps its place, so that a fault can be shown in the text as given.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::line;
use crate::rules::excerpt;

/// The text with line ends, full-width digits and the like in their usual forms. Names in curly brackets stay as they are.
pub fn normalised(text: &str) -> String {
    let piece = |piece: &str| {
        let (outside, name) = piece.split_at(piece.find('{').unwrap_or(piece.len()));
        outside.nfkc().chain(name.chars()).collect::<String>()
    };
    text.replace("\r\n", "\n").replace('\r', "\n").split_inclusive('}').map(piece).collect()
}

/// The text in lower case, without `#` comments, byte-order marks, PGN's tags, headings, or the words in curly brackets.
pub fn blanked(text: &str) -> String {
    // A line may have been pasted inside JSON.
    let hides_braced = !line::is_in(text) || text.contains("({");
    let (mut in_comment, mut in_braces) = (false, false);
    let mut kept = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        in_comment |= tag(line).is_some();
        let heading = heading(line).unwrap_or(0);
        kept.extend(std::iter::repeat_n(' ', heading));
        for (at, character) in line.char_indices().skip_while(|&(at, _)| at < heading) {
            // A spreadsheet's error stands where a pit should, so it must not hide the rest of its row.
            let is_error = || {
                ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#DIV/0!"].iter().any(|it| line[at..].starts_with(it))
            };
            in_comment =
                character == '#' && !in_braces && !is_error() || in_comment && !matches!(character, '\n' | '\r');
            in_braces &= character != '}';
            if in_comment || in_braces || character == '\u{feff}' {
                kept.extend(std::iter::repeat_n(' ', character.len_utf8()));
            } else {
                kept.push(character.to_ascii_lowercase());
                in_braces = hides_braced && character == '{';
            }
        }
    }
    kept
}

/// The name, in lower case, and the value of `[Event "Club night"]`. A tag that may give a start, a game or other rules
/// is left to be read or refused.
fn tag(line: &str) -> Option<(String, &str)> {
    const HARMLESS: [&str; 15] = [
        "event",
        "site",
        "date",
        "time",
        "round",
        "result",
        "south",
        "north",
        "white",
        "black",
        "player1",
        "player2",
        "annotator",
        "timecontrol",
        "termination",
    ];
    let inside = line.trim().trim_start_matches('\u{feff}').strip_prefix('[')?.strip_suffix("\"]")?;
    let (name, value) = inside.split_once(" \"")?;
    Some((name.to_lowercase(), value)).filter(|(name, _)| HARMLESS.contains(&name.as_str()))
}

/// How many bytes a heading such as `Game 2:` takes at the start of the line.
fn heading(line: &str) -> Option<usize> {
    let text = line.trim_start_matches([' ', '\u{feff}']);
    let numbered = text.get(5..).filter(|_| text[..5].eq_ignore_ascii_case("game "))?;
    let rest = numbered.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_heading = rest.len() < numbered.len() && (rest.starts_with([':', '.']) || rest.trim().is_empty());
    is_heading.then(|| line.len() - rest.len() + usize::from(rest.starts_with([':', '.'])))
}

pub fn opens_a_game(line: &str) -> bool {
    tag(line).is_some() || heading(line).is_some()
}

/// The players, event and date that a game's tags give.
pub fn title(text: &str) -> Option<String> {
    let value = |names: &[&str]| {
        let mut tags = text.lines().filter_map(tag);
        tags.find(|(name, value)| names.contains(&name.as_str()) && !value.is_empty()).map(|(_, it)| excerpt(it))
    };
    let players = value(&["south", "white", "player1"]).zip(value(&["north", "black", "player2"]));
    let parts = [players.map(|(south, north)| format!("{south} against {north}")), value(&["event"]), value(&["date"])];
    parts.into_iter().flatten().reduce(|one, two| format!("{one}, {two}"))
}

/// Blanks the first column of a table that numbers its rows, and its heading. Gives a warning if it could be pits.
pub fn blank_row_numbers(text: &mut String, pits: Range<usize>, is_midway: bool) -> Option<String> {
    const HEADINGS: [&str; 12] =
        ["", "move", "turn", "ply", "no", "sowing", "pit", "pits", "side", "south", "north", "round"];
    let placed = |next: &mut usize, line| Some((std::mem::replace(next, *next + str::len(line)), line));
    let mut lines: Vec<(usize, &str)> = text[pits.clone()].split_inclusive('\n').scan(pits.start, placed).collect();
    lines.retain(|(_, line)| line.contains(char::is_alphanumeric));
    let is_heading = |line: &str| line.split(|c: char| !c.is_alphanumeric()).all(|word| HEADINGS.contains(&word));
    let heading = lines.first().filter(|(_, line)| is_heading(line)).map(|&(at, line)| at..at + line.trim_end().len());
    let rows = lines[usize::from(heading.is_some())..].iter().map(|&(at, line)| RowNumber::of(at, line));
    let rows: Vec<RowNumber> = rows.collect::<Option<_>>()?;
    let is_sure = heading.is_some() || rows.len() > 6 || rows.iter().all(|row| row.is_set_apart);
    let counts_up = rows.windows(2).all(|two| two[1].number.checked_sub(1) == Some(two[0].number));
    if rows.len() < 2 || !counts_up || rows[0].number > 1 && !(is_midway && (is_sure || rows[0].number > 13)) {
        return None;
    }
    if !is_sure && rows.len() == 2 && rows[0].number == 1 {
        return Some("the 1 and 2 that begin the lines were read as pits; if they number them, write 1. and 2.".into());
    }
    for span in heading.into_iter().chain(rows.into_iter().map(|row| row.span)) {
        text.replace_range(span.clone(), &" ".repeat(span.len()));
    }
    (!is_sure).then(|| "the first number of each line was read as its row number; if it is a pit, use one line".into())
}

struct RowNumber {
    number: usize,
    span: Range<usize>,
    /// By a tab, a bar or brackets, as pits seldom are.
    is_set_apart: bool,
}

impl RowNumber {
    /// The number that begins a line, if a pit follows it and no full stop marks it as a move number already.
    fn of(at: usize, line: &str) -> Option<RowNumber> {
        let from = line.trim_start_matches([' ', '\t', '|', '"', '(', '[']);
        let rest = from.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = from[..from.len() - rest.len()].parse().ok()?;
        let is_bracketed = line.trim_start().starts_with(['(', '[']) && rest.starts_with([')', ']']);
        let end = at + line.len() - rest.len() + usize::from(is_bracketed);
        let is_set_apart = is_bracketed || rest.trim_start_matches(' ').starts_with(['\t', '|']);
        let is_column = is_set_apart || rest.starts_with([' ', ',', ';', '"']);
        (is_column && rest.contains(char::is_alphanumeric)).then_some(RowNumber { number, span: at..end, is_set_apart })
    }
}
