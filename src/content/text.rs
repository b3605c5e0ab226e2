/// Text that is safe to print: line breaks are `\n`, a tab is a space, and no other character can control the terminal.
pub fn printable(text: &str) -> String {
    let reorders_text = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .filter(|&character| character != '\r')
        .map(|character| match character {
            '\n' => '\n',
            '\t' => ' ',
            _ if character.is_control() || reorders_text(character) => char::REPLACEMENT_CHARACTER,
            _ => character,
        })
        .collect()
}

/// The end of a message about an unknown word: `; did you mean 'x'?`, or nothing if no known word is near.
pub fn suggestion<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let word: String = word.chars().take(64).flat_map(char::to_lowercase).collect();
    known
        .into_iter()
        .map(|candidate| (strsim::jaro_winkler(&word, candidate), candidate))
        .filter(|&(likeness, _)| likeness > 0.75)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map_or_else(String::new, |(_, nearest)| format!("; did you mean '{nearest}'?"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_are_disarmed_and_other_scripts_kept() {
        assert_eq!(printable("é\x1b[2J\u{9b}\u{202e}種\r\n\tb"), "é\u{fffd}[2J\u{fffd}\u{fffd}種\n b");
    }

    #[test]
    fn only_a_near_word_is_suggested() {
        assert_eq!(suggestion("HORD", ["chain", "hoard"]), "; did you mean 'hoard'?");
        assert_eq!(suggestion("zebra", ["chain", "hoard"]), "");
    }
}
