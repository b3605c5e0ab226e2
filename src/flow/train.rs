use super::Session;
use crate::ui::Outcome;

/// Serves puzzles of a kind, named as on the command line, or of any kind.
pub fn practise(_session: &mut Session, _kind: Option<&str>) -> Outcome {
    Ok(())
}
