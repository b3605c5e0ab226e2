//! The page that marks a milestone.

use crate::ui::{Figure, Outcome, Part, Tone, Ui};

/// A page with a cup, on which two short lines are engraved, and words under it.
pub fn celebrate(ui: &mut dyn Ui, title: &str, engraving: [&str; 2], words: &str) -> Outcome {
    ui.page(title, "")?;
    ui.show(Part::Figure(Figure::Trophy(engraving.map(String::from)), String::new()))?;
    ui.say(Tone::Right, words)
}
