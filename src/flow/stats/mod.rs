//! The learner's progress: one screen, and the rest for whoever asks.

mod charts;
mod details;
mod games;
mod other_rules;
pub mod ranking;
mod strength;
mod summary;
#[cfg(test)]
mod tests;

pub use self::details::details;
pub use self::summary::summary;
use super::Session;
use super::asking::pick;
use crate::ui::{Outcome, Part, Section};

pub fn run(session: &mut Session) -> Outcome {
    let today = (session.clock)().date();
    let first = summary(session.store, today);
    session.ui.page(&first.title, "")?;
    first.parts.into_iter().try_for_each(|part| session.ui.show(part))?;
    let offers =
        vec![("Back to the menu".to_owned(), false), ("More: charts, kinds, games, calendar".to_owned(), true)];
    if !session.ui.capabilities().has_person || !pick(session.ui, "What next?", offers)? {
        return Ok(());
    }
    let sections = details(session.store.progress(), today);
    let pages: Vec<_> = sections.chunk_by(|section, next| !is_drawn(section) && !is_drawn(next)).collect();
    for (page, number) in pages.iter().zip(1..) {
        session.ui.page(&page[0].title, &format!("more, {number} of {}", pages.len()))?;
        for (index, section) in page.iter().enumerate() {
            let heading = (index > 0).then(|| Part::Heading(section.title.clone()));
            heading.into_iter().chain(section.parts.iter().cloned()).try_for_each(|part| session.ui.show(part))?;
        }
        session.ui.pause(if number == pages.len() { "go back to the menu" } else { "see more" })?;
    }
    Ok(())
}

fn is_drawn(section: &Section) -> bool {
    section.parts.iter().any(|part| matches!(part, Part::Figure(..)))
}
