//! What there is to say of a sowing in the book.

use super::Entry;
use crate::explain::english::Explanation;
use crate::explain::english::words::{list, score, seeds, sentences};
use crate::explain::reason::{Contrast, Critic, Mistake};
use crate::rules::{Pit, Sowing};

impl Entry {
    pub(super) fn critic(&self) -> Critic<'_> {
        Critic::of_perfect_play(&self.position(), self)
    }

    /// `None` for a perfect sowing.
    pub fn mistake(&self, sowing: &Sowing) -> Option<Mistake> {
        self.critic().judge(sowing)
    }

    /// Leads to a perfect sowing, without saying which it is.
    pub fn hint(&self, right: &Sowing) -> Explanation {
        self.critic().hint(right)
    }

    /// The wrong pits that no short reason rules out.
    fn subtle_pits(&self) -> Vec<Pit> {
        let mistakes = self.values().filter_map(|(sowing, _)| self.mistake(&sowing));
        mistakes.filter(|mistake| mistake.reason.is_none()).map(|mistake| mistake.sowing().pit()).collect()
    }

    /// Why a sowing is perfect, or what is wrong with it and what it costs.
    pub fn verdict(&self, sowing: &Sowing) -> Explanation {
        let Some(mistake) = self.mistake(sowing) else { return self.praise(sowing) };
        let told = mistake.explanation_with_remedy(sowing.side());
        Explanation {
            summary: format!("{} Pit {} costs {}.", told.summary, sowing.pit(), seeds(mistake.cost.seeds())),
            ..told
        }
    }

    /// An idea is given for what it is worth: the pits that it does not rule out are named.
    fn praise(&self, right: &Sowing) -> Explanation {
        let (critic, pit, subtle) = (self.critic(), right.pit(), self.subtle_pits());
        let finishes = self.values().map(|(it, value)| format!("pit {} {}", it.pit(), score(&it.before(), value)));
        let finishes = format!("Your best finish after each: {}.", list(finishes, "and"));
        if self.best().len() == self.pits.len() {
            return Explanation::plain("Any pit will do here.").adding([finishes]);
        }
        if Contrast::of(&critic, right).is_none() {
            let summary = format!("Pit {pit} is best, and there is no short reason: learn this one.");
            return Explanation::plain(summary).adding([finishes]);
        }
        let told = critic.praise(right, finishes);
        let rest = (!subtle.is_empty()).then(|| format!("No short reason rules out pit {}.", list(subtle, "or")));
        Explanation { summary: sentences([told.summary.clone()].into_iter().chain(rest)), ..told }
    }
}
