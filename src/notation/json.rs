//! JSON objects: ours are read, and those of other programs are refused, since their fields could mean anything.

pub const FOREIGN: &str = "this looks like another program's JSON, which kalah does not read. Write a position as \
                           4,4,4,4,4,4,0/4,4,4,4,4,4,0 s (south's pits and store, north's, then who is to move), and a \
                           game as its pits: 3-6 2-1 5";

/// Whether the text opens an object, in JSON or as Python or JavaScript prints one.
pub fn is_object(text: &str) -> bool {
    let opened = text.trim_start_matches(|c: char| c.is_whitespace() || "\u{feff}['".contains(c)).strip_prefix('{');
    let Some((key, value)) = opened.and_then(|inside| inside.split_once(':')) else { return false };
    let is_name = |name: &str| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
    // A record may open with a remark, `{Note: a quick game}`.
    let is_bare_key = is_name(key.trim()) && value.trim_start().starts_with(['[', '{', '"', '\'']);
    let is_state = is_name(key.trim()) && value.split('}').next().is_some_and(|fields| fields.contains(['[', '/']));
    key.trim_start().starts_with(['"', '\'']) || is_bare_key || is_state
}

/// The position in an object that `--json` printed.
pub fn our_position(text: &str) -> Option<String> {
    // A shell may have taken the quotes off.
    let text = text.replace(['"', '\''], "");
    let (_, rest) = text.split_once("position:")?;
    let end = rest.find([':', '}'])?;
    let position = if rest[end..].starts_with(':') { rest[..end].rsplit_once(',')?.0 } else { &rest[..end] }.trim();
    let is_ours = position.contains('/') && (position.contains(' ') || position.starts_with("0,0,0,0,0,0,"));
    is_ours.then(|| position.to_owned())
}
