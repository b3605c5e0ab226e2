//! Fitting clauses into one sentence that can be taken in at one reading.

use super::voice::Voice;
use super::words::capitalised;
use crate::explain::account::Figure;
use crate::explain::clause::{Clause, Role};
use crate::rules::Place;

pub const MOST_WORDS: usize = 25;
/// Pit numbers count too.
pub const MOST_NUMBERS: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence {
    pub text: String,
    /// What it is made from.
    pub parts: Vec<Part>,
}

/// A clause in one of its wordings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub clause: Clause,
    pub text: String,
    /// The figures that it quotes, by name.
    pub quoted: Vec<(&'static str, Figure)>,
}

impl Sentence {
    /// Each clause is said as fully as leaves room for the shortest wording of those that matter less. Where
    /// even the shortest wordings are too long, the asides go.
    pub fn of(clauses: &[Clause], voice: Voice) -> Sentence {
        let wordings = |clause| Part::each(clause, voice).collect::<Vec<Part>>();
        let choices: Vec<Vec<Part>> = clauses.iter().map(wordings).collect();
        let mut parts: Vec<Part> = choices.iter().filter_map(|choice| choice.last().cloned()).collect();
        let is_aside = |clause: &Clause| clause.role == Role::Aside;
        if !is_short(parts.iter()) && clauses.iter().any(is_aside) {
            return Sentence::of(&Vec::from_iter(clauses.iter().filter(|clause| !is_aside(clause)).cloned()), voice);
        }
        let mut order: Vec<usize> = (0..parts.len()).collect();
        // What is said of the first pit goes before what is said of the second, whose shortest wordings refer back.
        let subjects_before = |at: usize| clauses[..at].iter().filter(|clause| clause.role == Role::Subject).count();
        order.sort_by_key(|&at| match clauses[at].role {
            Role::Subject => (0, Role::Subject),
            Role::Aside => (usize::MAX, Role::Aside),
            role => (subjects_before(at), role),
        });
        let mut named: Vec<Place> = Vec::new();
        for at in order {
            let says_nothing_new =
                |part: &Part| part.places().next().is_some() && part.places().all(|it| named.contains(&it));
            let fits = |part: &&Part| {
                fit(parts[..at].iter().chain([*part]).chain(&parts[at + 1..])) && !says_nothing_new(part)
            };
            if let Some(fullest) = choices[at].iter().find(fits) {
                parts[at] = fullest.clone();
            }
            named.extend(parts[at].places().filter(|_| clauses[at].role != Role::Subject));
        }
        Sentence::joined(parts)
    }

    /// For those who have asked why, and can be told at any length.
    pub fn in_full(clauses: &[Clause], voice: Voice) -> Sentence {
        Sentence::joined(clauses.iter().filter_map(|clause| Part::each(clause, voice).next()).collect())
    }

    fn joined(parts: Vec<Part>) -> Sentence {
        let mut text = String::new();
        for part in parts.iter().filter(|part| !part.text.is_empty()) {
            if !text.is_empty() && !part.text.starts_with([',', ';', ':']) {
                text.push(' ');
            }
            text += &part.text;
        }
        Sentence { text: capitalised(&text) + ".", parts }
    }

    /// The places that it speaks of, each once.
    pub fn marks(&self) -> Vec<Place> {
        let said = self.parts.iter().filter(|part| !part.text.is_empty());
        // Pits that are only counted are marked for the first such clause, since a second counts on another line.
        let counted = said.clone().map(|part| part.clause.event.counted_places()).find(|places| !places.is_empty());
        let mut marks: Vec<Place> = said.flat_map(Part::places).chain(counted.unwrap_or_default()).collect();
        marks.sort();
        marks.dedup();
        marks
    }
}

fn is_short<'a>(parts: impl Iterator<Item = &'a Part> + Clone) -> bool {
    let words = parts.flat_map(|part| part.text.split(' ')).filter(|word| word.contains(char::is_alphanumeric));
    words.clone().count() <= MOST_WORDS && words.filter(|word| word.contains(char::is_numeric)).count() <= MOST_NUMBERS
}

/// A second note in brackets would call for a second reading.
fn fit<'a>(parts: impl Iterator<Item = &'a Part> + Clone) -> bool {
    is_short(parts.clone()) && parts.flat_map(|part| part.text.matches('(')).count() <= 1
}

impl Part {
    /// Every wording of a clause, the fullest first.
    pub fn each(clause: &Clause, voice: Voice) -> impl Iterator<Item = Part> {
        clause.wordings.iter().map(move |wording| {
            let (mut text, mut quoted) = (String::new(), Vec::new());
            // Between braces, every other piece is a name.
            for (at, piece) in wording.split(['{', '}']).enumerate() {
                if at % 2 == 0 {
                    text += piece;
                } else if let Some(pronoun) = voice.pronoun(piece) {
                    text += pronoun;
                } else {
                    let figure = clause.event.figure(piece).expect("a wording quotes only what its event has");
                    text += &voice.figure(&figure);
                    quoted.push((piece, figure));
                }
            }
            Part { clause: clause.clone(), text, quoted }
        })
    }

    fn places(&self) -> impl Iterator<Item = Place> {
        self.quoted.iter().flat_map(|(_, figure)| figure.places())
    }
}
