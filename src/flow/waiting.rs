//! Slow work, with its progress shown.

use crate::game::effort::{self, Effort};
use crate::ui::{Outcome, Ui};

/// Does the work on another thread, and lets the learner interrupt it.
pub fn waiting<T: Send>(ui: &mut dyn Ui, label: &str, work: impl FnOnce(&Effort) -> T + Send) -> Outcome<T> {
    effort::watched(work, |report| ui.working(report.map_or(label, |it| it.label), report.map(|it| it.done)))
}
