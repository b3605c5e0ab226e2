//! What there is to say of a sowing in the book.

use super::Entry;
use crate::explain::english::Explanation;
use crate::explain::english::words::{list, score, seeds, sentences};
use crate::explain::reason::{Contrast, Mistake, Standard};
use crate::rules::{Pit, Sowing};

impl Entry {
    fn standard(&self) -> Standard<'_> {
        Standard::of_perfect_play(&self.position(), self)
    }

    /// `None` for a perfect sowing.
    pub fn mistake(&self, sowing: &Sowing) -> Option<Mistake> {
        self.standard().judge(sowing)
    }

    /// Leads to a perfect sowing, without saying which it is.
    pub fn hint(&self, right: &Sowing) -> String {
        self.standard().hint(right)
    }

    /// The wrong pits that no short reason rules out.
    fn subtle_pits(&self) -> Vec<Pit> {
        let mistakes = self.values().filter_map(|(sowing, _)| self.mistake(&sowing));
        mistakes.filter(|mistake| mistake.fault.is_none()).map(|mistake| mistake.sowing().pit()).collect()
    }

    /// Why a sowing is perfect, or what is wrong with it and what it costs.
    pub fn verdict(&self, sowing: &Sowing) -> Explanation {
        let Some(mistake) = self.mistake(sowing) else { return self.praise(sowing) };
        let told = mistake.explanation(sowing.side());
        let cost = seeds(mistake.cost.seeds());
        let summary = match told.idea {
            Some(_) => format!("{} It costs {cost}.", told.summary),
            None => format!("Pit {} costs {cost}, though only a long calculation shows why.", sowing.pit()),
        };
        Explanation { summary, ..told }
    }

    /// An idea is given for what it is worth: the pits that it does not rule out are named.
    fn praise(&self, right: &Sowing) -> Explanation {
        let (standard, pit, subtle) = (self.standard(), right.pit(), self.subtle_pits());
        let finishes = self.values().map(|(it, value)| format!("pit {} {}", it.pit(), score(&it.before(), value)));
        let finishes = format!("Your best finish after each: {}.", list(finishes, "and"));
        if self.best().len() == self.pits.len() {
            return Explanation { idea: None, summary: "Any pit will do here.".to_owned(), detail: finishes };
        }
        if Contrast::of(&standard, right).is_none() {
            let summary = format!("Pit {pit} is best, and there is no short reason: learn this one.");
            return Explanation { idea: None, summary, detail: finishes };
        }
        let told = standard.praise(right, finishes);
        let rest = (!subtle.is_empty())
            .then(|| format!("No short reason rules out pit {}, so learn this one.", list(subtle, "or")));
        Explanation { summary: sentences([told.summary].into_iter().chain(rest)), ..told }
    }
}
