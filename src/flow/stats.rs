use super::Session;
use crate::ui::Outcome;

pub fn run(_session: &mut Session) -> Outcome {
    Ok(())
}
