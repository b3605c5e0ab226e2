//! A lesson's sentences: filling in their numbers, and finding the numbers and pits that they mention.

use super::fact::{Query, read_number};
use super::format::MAX_TEXT_CHARS;
use crate::content::printable;
use crate::exercise::Value;
use crate::rules::{Pit, Position, excerpt};

/// Prose ready to show.
pub struct Filled {
    pub text: String,
    /// What the engine filled in.
    pub values: Vec<Value>,
    /// The numbers and scores that the author wrote out, pit names apart.
    pub written: Vec<Value>,
}

/// Joins each paragraph's lines, and replaces `{measure}` with its value and `{=text}` with the text.
pub fn fill(raw: &str, position: Option<Position>) -> Result<Filled, String> {
    let raw = paragraphs(raw);
    match raw.chars().count() {
        0 => return Err("this text is empty".to_owned()),
        1..=MAX_TEXT_CHARS => {}
        _ => return Err(format!("this text is longer than the limit of {MAX_TEXT_CHARS} characters")),
    }
    let mut filled = Filled { text: String::new(), values: Vec::new(), written: Vec::new() };
    let mut rest = raw.as_str();
    loop {
        let (plain, braced) = rest.split_once('{').map_or((rest, None), |(plain, braced)| (plain, Some(braced)));
        filled.text.push_str(plain);
        filled.written.extend(numbers_in(plain));
        let Some(braced) = braced else { return Ok(filled) };
        let inside;
        (inside, rest) = braced.split_once('}').ok_or("a '{' is never closed")?;
        if let Some(literal) = inside.strip_prefix('=') {
            filled.text.push_str(literal);
            continue;
        }
        let value = position
            .ok_or_else(|| "there is no position here to count on".to_owned())
            .and_then(|position| Query::read(position, inside)?.counted())
            .map_err(|why| format!("{{{}}} cannot be filled in: {why}", excerpt(inside)))?;
        filled.text.push_str(&value.to_string());
        filled.values.push(value);
    }
}

fn paragraphs(raw: &str) -> String {
    let raw = printable(raw);
    let lines: Vec<&str> = raw.lines().map(str::trim).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    paragraphs.map(|lines| lines.join(" ")).collect::<Vec<_>>().join("\n")
}

/// A lower-case word, and the punctuation and spaces that follow it.
struct Word {
    text: String,
    gap: String,
}

fn words(text: &str) -> Vec<Word> {
    let characters: Vec<char> = text.to_lowercase().chars().collect();
    let mut words: Vec<Word> = Vec::new();
    for run in characters.chunk_by(|a, b| a.is_alphanumeric() == b.is_alphanumeric()) {
        match words.last_mut() {
            _ if run[0].is_alphanumeric() => words.push(Word { text: run.iter().collect(), gap: String::new() }),
            Some(word) => word.gap = run.iter().collect(),
            None => {}
        }
    }
    words
}

/// The pits listed at the start of `words` ("6, 5, then pit 2"), and how many words that takes.
fn pit_list(words: &[Word]) -> (Vec<Pit>, usize) {
    let (mut pits, mut length) = (Vec::new(), 0);
    for (index, word) in words.iter().enumerate() {
        let counts_seeds = word.gap == " " && words.get(index + 1).is_some_and(|next| next.text.starts_with("seed"));
        match word.text.parse().ok().and_then(Pit::new) {
            Some(pit) if !counts_seeds => {
                pits.push(pit);
                length = index + 1;
            }
            None if !pits.is_empty() && ["and", "or", "then", "to", "pit"].contains(&word.text.as_str()) => {}
            _ => break,
        }
        if ![" ", ", "].contains(&word.gap.as_str()) {
            break;
        }
    }
    (pits, length)
}

/// "One" and "two" are everyday words, so they count only before "seed"; "six pits" is the board itself.
fn numbers_in(text: &str) -> Vec<Value> {
    let words = words(text);
    let (mut numbers, mut index) = (Vec::new(), 0);
    while let Some(word) = words.get(index) {
        index += 1;
        let next = words.get(index).map_or("", |next| next.text.as_str());
        match (word.text.as_str(), read_number(&word.text)) {
            ("pit" | "pits", _) if word.gap == " " => index += pit_list(&words[index..]).1,
            ("one", _) | (_, None) => {}
            ("two", _) if !next.starts_with("seed") => {}
            ("six", _) if next == "pits" => {}
            (_, Some(first)) => match next.parse() {
                Ok(second) if ["-", "–"].contains(&word.gap.as_str()) => {
                    numbers.push(Value::Score(first, second));
                    index += 1;
                }
                _ => numbers.push(Value::Number(first)),
            },
        }
    }
    numbers
}

/// Whether a number in prose is this proven value, or a part of it.
pub fn is_vouched_by(written: &Value, proven: &Value) -> bool {
    match (written, proven) {
        (Value::Number(number), Value::Number(proven)) => *number == proven.abs(),
        (Value::Number(number), Value::Score(a, b)) => [*a, *b, (a - b).abs()].contains(number),
        _ => written == proven,
    }
}

/// The sowings that a hint tells the learner to make: "sow pit 4", "start with pits 6, then 5".
pub fn advised_pits(hint: &str) -> Option<Vec<Pit>> {
    let words = words(hint);
    let said = |index: usize| words.get(index).map_or("", |word| word.text.as_str());
    (0..words.len()).find_map(|index| {
        let is_order =
            matches!((said(index), said(index + 1)), ("start" | "begin", "with") | ("sow" | "try" | "play", _));
        let starts_sentence = index == 0 || words[index - 1].gap != " " || ["so", "then"].contains(&said(index - 1));
        let noun = (index + 1..).find(|&at| !["with", "your"].contains(&said(at)))?;
        let pits =
            (is_order && starts_sentence && said(noun).starts_with("pit")).then(|| pit_list(&words[noun + 1..]).0);
        pits.filter(|pits| !pits.is_empty())
    })
}

/// Whether some text uses a word or phrase, in any of its ordinary forms.
pub fn uses(text: &str, phrase: &str) -> bool {
    let (text, phrase) = (words(text), words(phrase));
    let is_form_of = |word: &str, taught: &str| {
        let ending = word.strip_prefix(taught.trim_end_matches('e'));
        ending.is_some_and(|ending| ["", "e", "s", "es", "ed", "ing", "en", "ens", "ened"].contains(&ending))
    };
    !phrase.is_empty()
        && text.windows(phrase.len()).any(|run| run.iter().zip(&phrase).all(|(a, b)| is_form_of(&a.text, &b.text)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(text: &str) -> Vec<String> {
        fill(text, Some(Position::start())).unwrap().written.iter().map(Value::to_string).collect()
    }

    #[test]
    fn lines_are_joined_and_measures_filled_in() {
        let raw = "\r\nPit 3 holds {your pit 3 holds}\r\n  and ends in {3: lands}.\r\n\r\nSince {=1940}.\u{1b}";
        let filled = fill(raw, Some(Position::start())).unwrap();
        assert_eq!(filled.text, "Pit 3 holds 4 and ends in your store.\nSince 1940.\u{fffd}");
        assert_eq!(filled.written, []);
    }

    #[test]
    fn numbers_are_told_from_pit_names() {
        assert_eq!(written("Sow pits 6, 5, then 2, or their pit 4. One of your six pits, two ways."), [""; 0]);
        assert_eq!(written("Pit 3 takes Five, for 29–19. From pit 2, 3 seeds or two seeds."), ["5", "29–19", "3", "2"]);
    }

    #[test]
    fn only_an_order_is_advice() {
        let advised = |hint| advised_pits(hint).map(|pits| pits.iter().map(|pit| pit.number()).collect::<Vec<_>>());
        assert_eq!(advised("Look again. Start with pit 6, then 5."), Some(vec![6, 5]));
        assert_eq!(advised("It is close, so sow your pit 2."), Some(vec![2]));
        assert_eq!(advised("Your pit 2 is in danger if they sow pit 3."), None);
    }

    #[test]
    fn a_word_is_known_in_its_other_forms() {
        assert!(uses("By capturing.", "capture") && uses("Two Extra moves", "extra move"));
        assert!(!uses("A lapse.", "lap"));
    }
}
