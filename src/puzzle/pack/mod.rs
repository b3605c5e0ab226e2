//! Packs: puzzles in a TOML file.

mod proof;

use std::cmp;
use std::collections::BTreeMap;
use std::fmt::Write;
use std::ops::Range;

use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::{Spanned, Value};

use super::{Puzzle, Rated};
use crate::content::{Diagnostic, Diagnostics, Source, printable, suggestion};
use crate::notation::{Reading, read_position};
use crate::rules::{RuleSet, excerpt};

const FORMAT: i64 = 1;
const MAX_PUZZLES: usize = 50_000;
/// Each fault holds a copy of its line, so their number is bounded too.
const MAX_FAULTS: usize = 10_000;
const KEYS: [&str; 5] = ["kind", "position", "rating", "note", "rules"];
/// A title fits a line, and a note fits beside its board on a worksheet.
pub const MAX_TITLE_CHARS: usize = 60;
const MAX_NOTE_CHARS: usize = 200;
const RATINGS: Range<i64> = 100..4000;

/// What `kalah new pack` writes.
pub const TEMPLATE: &str = include_str!("template.toml");

/// Each puzzle is read as a loose table, so that one fault does not hide the next.
type Table = BTreeMap<Spanned<String>, Spanned<Value>>;

#[derive(Deserialize)]
struct Version {
    format: Option<Spanned<i64>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PackFile {
    format: Option<Spanned<i64>>,
    title: Option<Spanned<Value>>,
    rules: Option<Spanned<Value>>,
    #[serde(default)]
    puzzle: Vec<Spanned<Table>>,
}

struct Entry {
    puzzle: Puzzle,
    rating: Option<u16>,
    note: Option<String>,
    position_span: Range<usize>,
}

/// A pack as it was read: the puzzles that could be, and the faults of the rest, each with its place in the text.
pub struct Pack<'a> {
    source: &'a Source,
    title: Option<String>,
    /// Those of every puzzle that names none.
    rules: RuleSet,
    entries: Vec<Entry>,
    faults: Vec<(usize, Diagnostic)>,
    /// Positions that could be read in another way.
    pub doubts: Diagnostics,
}

impl<'a> Pack<'a> {
    /// Whether a file is meant as a pack, not a lesson: it has no steps, and has puzzles or nothing at all. Either
    /// may be under a mistyped name.
    pub fn is_one(source: &Source) -> bool {
        let keys = source.toml::<BTreeMap<String, IgnoredAny>>().unwrap_or_default();
        let has = |name| keys.keys().any(|key| !suggestion(key, [name]).is_empty());
        !has("step") && (has("puzzle") || keys.keys().all(|key| key == "format"))
    }

    /// Reads a pack whose rules are `rules` unless it says otherwise.
    pub fn read(source: &'a Source, rules: RuleSet) -> Pack<'a> {
        let mut pack = Pack {
            source,
            title: None,
            rules,
            entries: Vec::new(),
            faults: Vec::new(),
            doubts: Diagnostics::default(),
        };
        let file = match source.toml::<PackFile>() {
            Ok(file) => file,
            Err(Diagnostics(faults)) => {
                // A key that we do not know is no fault in a format that we do not know.
                if source.toml().ok().and_then(|Version { format }| format).is_none_or(|format| pack.accepts(&format)) {
                    pack.faults.extend(faults.into_iter().map(|fault| (0, fault)));
                }
                return pack;
            }
        };
        match &file.format {
            Some(format) if !pack.accepts(format) => return pack,
            Some(_) => {}
            None => pack.fault(0..0, format!("a pack begins with the line: format = {FORMAT}")),
        }
        pack.title = file.title.and_then(|title| pack.words(&title, "title", MAX_TITLE_CHARS));
        pack.rules = file.rules.and_then(|rules| pack.parse(&rules, "rules", str::parse)).unwrap_or(rules);
        match file.puzzle.get(MAX_PUZZLES) {
            Some(extra) => pack.fault(extra.span(), format!("a pack holds at most {MAX_PUZZLES} puzzles")),
            None if file.puzzle.is_empty() => pack.fault(0..0, "there is no [[puzzle]] in this pack"),
            None => file.puzzle.iter().for_each(|table| pack.read_puzzle(table)),
        }
        pack
    }

    fn fault(&mut self, span: Range<usize>, message: impl Into<String>) {
        match self.faults.len().cmp(&MAX_FAULTS) {
            cmp::Ordering::Less => self.faults.push((span.start, self.source.fault(span, message))),
            cmp::Ordering::Equal => {
                let message = format!("there are more faults than these {MAX_FAULTS}");
                self.faults.push((usize::MAX, self.source.whole_file_fault(message)));
            }
            cmp::Ordering::Greater => {}
        }
    }

    fn accepts(&mut self, format: &Spanned<i64>) -> bool {
        let number = *format.get_ref();
        if number != FORMAT {
            let advice = if number > FORMAT { ": it needs a newer kalah" } else { "" };
            self.fault(
                format.span(),
                format!("this pack is in format {number}, and this kalah reads format {FORMAT}{advice}"),
            );
        }
        number == FORMAT
    }

    fn read_puzzle(&mut self, spanned: &Spanned<Table>) {
        let table = spanned.get_ref();
        let unknown: Vec<_> = table.keys().filter(|key| !KEYS.contains(&key.get_ref().as_str())).collect();
        for key in &unknown {
            let (name, mut advice) = (excerpt(key.get_ref()), suggestion(key.get_ref(), KEYS));
            if advice.is_empty() {
                advice = "; a puzzle has a kind, a position and, if you like, a rating, a note and rules".into();
            }
            self.fault(key.span(), format!("unknown key '{name}'{advice}"));
        }
        for key in ["kind", "position"] {
            if !table.contains_key(key) && unknown.iter().all(|typo| suggestion(typo.get_ref(), [key]).is_empty()) {
                self.fault(spanned.span(), format!("this puzzle has no {key}"));
            }
        }
        let kind = table.get("kind").and_then(|kind| self.parse(kind, "kind", str::parse));
        let rules = table.get("rules").and_then(|rules| self.parse(rules, "rules", str::parse)).unwrap_or(self.rules);
        let read = |text: &str| read_position(text, None, rules);
        let position = table.get("position").and_then(|it| Some((self.parse(it, "position", read)?, it.span())));
        let rating = table.get("rating").and_then(|value| {
            let rating = value.get_ref().as_integer().filter(|rating| RATINGS.contains(rating));
            if rating.is_none() {
                self.fault(
                    value.span(),
                    format!("a rating is a whole number from {} to {}", RATINGS.start, RATINGS.end - 1),
                );
            }
            rating.map(|rating| rating as u16)
        });
        let note = table.get("note").and_then(|note| self.words(note, "note", MAX_NOTE_CHARS));
        if let (Some(kind), Some((Reading { position, doubt }, position_span))) = (kind, position) {
            if let Some(doubt) = doubt.filter(|_| self.doubts.0.len() < MAX_FAULTS) {
                self.doubts.0.push(self.source.fault(position_span.clone(), doubt));
            }
            self.entries.push(Entry { puzzle: Puzzle { kind, position }, rating, note, position_span });
        }
    }

    fn parse<T, E: ToString>(
        &mut self,
        value: &Spanned<Value>,
        key: &str,
        read: impl FnOnce(&str) -> Result<T, E>,
    ) -> Option<T> {
        let parsed = match value.get_ref().as_str() {
            Some(text) => read(text).map_err(|error| error.to_string()),
            None => Err(format!("the {key} must be text, in quotes")),
        };
        parsed.map_err(|message| self.fault(value.span(), message)).ok()
    }

    /// An author's text as one printable line, or `None` if it is blank.
    fn words(&mut self, value: &Spanned<Value>, key: &str, most: usize) -> Option<String> {
        let text =
            value.get_ref().as_str().map(|text| printable(text).split_whitespace().collect::<Vec<_>>().join(" "));
        let text = text.filter(|text| text.chars().count() <= most);
        if text.is_none() {
            self.fault(value.span(), format!("a {key} is text in quotes, of at most {most} characters"));
        }
        text.filter(|text| !text.is_empty())
    }

    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The puzzles of a pack that can be read, with none of them proven.
    pub fn unproven(self) -> Result<Vec<Puzzle>, Diagnostics> {
        let puzzles = self.entries.iter().map(|entry| entry.puzzle).collect();
        self.unless_faulty(puzzles)
    }

    /// How many puzzles could be read.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn rated_as_written(&self) -> Vec<Rated> {
        self.entries.iter().filter_map(|entry| Some(Rated { puzzle: entry.puzzle, rating: entry.rating? })).collect()
    }

    fn unless_faulty<T>(mut self, puzzles: T) -> Result<T, Diagnostics> {
        self.faults.sort_by_key(|&(offset, _)| offset);
        if self.faults.is_empty() {
            Ok(puzzles)
        } else {
            Err(Diagnostics(self.faults.into_iter().map(|(_, fault)| fault).collect()))
        }
    }

    /// The text of a pack of these puzzles, all of one rule set, under a comment that says where they came from.
    pub fn write(origin: &str, puzzles: &[Rated]) -> String {
        let mut text = format!("# {origin}\n# Ratings are estimates from simulated players.\nformat = {FORMAT}\n");
        if let Some(rules) = puzzles.first().map(|it| it.puzzle.rules()).filter(|&rules| rules != RuleSet::Standard) {
            let _ = writeln!(text, "rules = \"{rules}\"");
        }
        for Rated { puzzle: Puzzle { kind, position }, rating } in puzzles {
            let _ = write!(text, "\n[[puzzle]]\nkind = \"{kind}\"\nposition = \"{position}\"\nrating = {rating}\n");
        }
        text
    }
}
