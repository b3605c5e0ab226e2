//! Giving an explanation: the one sentence now, and the rest when the learner asks why.

use crate::explain::english::Explanation;
use crate::ui::{Outcome, Tone, Ui};

/// `lead` comes before the sentence, as "Solved! " does.
pub fn teach(ui: &mut dyn Ui, tone: Tone, lead: &str, explanation: &Explanation) -> Outcome {
    let Explanation { idea, summary, detail } = explanation;
    let lesson = idea.map(|idea| format!("\nThe idea: {}. Its lesson: kalah learn {}", idea.title(), idea.lesson()));
    ui.explain(tone, &format!("{lead}{summary}"), (detail.clone() + &lesson.unwrap_or_default()).trim_start())
}
