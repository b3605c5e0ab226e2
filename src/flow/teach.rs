//! Giving an explanation: the one sentence now, and the rest when the learner asks why.

use super::replay::Words;
use crate::explain::english::Explanation;
use crate::lesson;
use crate::ui::{Outcome, Tone, Ui};

/// `lead` comes before the sentence, as "Solved! " does.
pub fn words(tone: Tone, lead: &str, explanation: &Explanation) -> Words {
    let Explanation { idea, summary, detail, marks, .. } = explanation;
    let lesson = idea.and_then(|idea| {
        Some(format!("\nThe idea: {}. Its lesson: {}.", idea.title(), lesson::find(idea.lesson())?.title))
    });
    let detail = (detail.clone() + &lesson.unwrap_or_default()).trim_start().to_owned();
    Words { tone, summary: format!("{lead}{summary}"), detail, marks: marks.clone() }
}

pub fn teach(ui: &mut dyn Ui, tone: Tone, lead: &str, explanation: &Explanation) -> Outcome {
    words(tone, lead, explanation).tell(ui)
}
