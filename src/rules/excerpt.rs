/// A piece of someone's input made fit to quote in a message: short, with no control character.
pub(crate) fn excerpt(input: &str) -> String {
    const LONGEST: usize = 24;
    let mut shown = String::new();
    for character in input.chars().take(LONGEST) {
        match character {
            '\'' | '"' | '\\' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    if input.chars().nth(LONGEST).is_some() {
        shown.push_str("...");
    }
    shown
}
