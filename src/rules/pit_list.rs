use unicode_normalization::UnicodeNormalization;

use super::{Pit, excerpt};

/// Why some text is not a list of pits. Its message names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{0}' is not a pit: pits are numbered 1 to 6")]
pub struct PitError(String);

/// Reads a list of pits such as `3 6 2`, `3,6,2`, `3-6 2`, `362` or `pit 3, then pit 6`.
///
/// # Errors
/// If a word is neither a pit nor one that joins pits.
///
/// ```
/// # use kalah_tutor::rules::parse_pits;
/// assert_eq!(parse_pits("362")?, parse_pits("Pit 3, 6-2")?);
/// assert!(parse_pits("7").is_err());
/// # Ok::<(), kalah_tutor::rules::PitError>(())
/// ```
pub fn parse_pits(text: &str) -> Result<Vec<Pit>, PitError> {
    const FILLERS: [&str; 7] = ["", "pit", "pits", "then", "and", "sow", "p"];
    const SPELLED: [&str; 6] = ["one", "two", "three", "four", "five", "six"];
    let is_separator = |c: char| c.is_whitespace() || ",、;-–—>→/+\u{feff}".contains(c);
    let mut pits = Vec::new();
    for word in text.nfkc().collect::<String>().to_lowercase().split(is_separator) {
        let bare = word.trim_end_matches('.');
        if let Some(index) = SPELLED.iter().position(|&name| name == bare) {
            pits.push(Pit::ALL[index]);
            continue;
        }
        let digits = bare.trim_start_matches(char::is_alphabetic);
        let not_a_pit = || PitError(excerpt(word));
        if !FILLERS.contains(&&bare[..bare.len() - digits.len()]) {
            return Err(not_a_pit());
        }
        for digit in digits.bytes() {
            pits.push(Pit::new(digit.wrapping_sub(b'0')).ok_or_else(not_a_pit)?);
        }
    }
    Ok(pits)
}
