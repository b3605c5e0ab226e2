//! A mistake in words: its one sentence, and all that is behind it.

use super::sowing::doing;
use super::tactics::banking;
use super::words::{capitalised, score, seeds, sentences, sequence};
use super::{Explanation, Voice, account};
use crate::explain::fact::turn::Turn;
use crate::explain::reason::{Besides, Cost, Count, Fault, Mistake, Reason};
use crate::rules::{Side, Sowing};

impl Cost {
    pub fn sentence(self, voice: Voice) -> String {
        let (best, kept) = (score(&self.position, self.best), score(&self.position, self.kept));
        format!("That costs {}: {} best finish falls from {best} to {kept}.", seeds(self.seeds()), voice.your)
    }
}

/// What the first two turns of a line do that the sentence for `fault` does not say.
pub fn sequel(line: &[Sowing], fault: Option<&Fault>, listener: Side) -> String {
    use Reason::*;
    let mut turns = line.chunk_by(|one, next| one.side() == next.side()).map(Turn::of);
    let Some(turn) = turns.next() else { return String::new() };
    let Voice { you, they, .. } = Voice::of(turn.first().side(), listener);
    let rest = &turn.pits()[1..];
    let goes_on = (!rest.is_empty()).then(|| format!("at best {you} go on with {}.", sequence(rest)));
    let is_told = fault.is_some_and(|fault| {
        matches!(
            fault.reason,
            CaptureAllowed { .. } | ChainAllowed { .. } | RelayAllowed { .. } | TrapAllowed { .. } | TrapEscaped { .. }
        )
    });
    let reply = turns
        .next()
        .filter(|_| !is_told)
        .map(|reply| format!("with best play {they} then {}.", doing(&reply, listener)));
    sentences(goes_on.into_iter().chain(reply).map(|sentence| capitalised(&sentence)))
}

impl Mistake {
    /// It does not name a better pit.
    pub fn explanation(&self, listener: Side) -> Explanation {
        let voice = Voice::of(self.line.side(), listener);
        let summary = match &self.fault {
            Some(fault) if self.is_bait() && voice == Voice::MOVER => format!(
                "{} banks {}, but that is bait: their reply {}, and in all it costs {}.",
                capitalised(&voice.pit_or_chain(&fault.turn)),
                fault.turn.banked(),
                self.line.turn(1).map_or_else(String::new, |reply| banking(&reply, "your")),
                seeds(self.cost.seeds())
            ),
            Some(fault) if let (Some(Besides::Missed(missed)), Voice::MOVER) = (&self.besides, voice) => {
                format!(
                    "{} passes up {}, and {}.",
                    capitalised(&voice.pit_or_chain(&fault.turn)),
                    fault.prize(missed, voice),
                    fault.in_brief()
                )
            }
            Some(fault) if let (Some(Besides::Allowed(threat)), Voice::MOVER) = (&self.besides, voice) => {
                let open = format!("leaves your pit {} open to a capture of {}", threat.prey(), threat.turn.captured());
                capitalised(&match &fault.reason {
                    // Their capture and their trap are two replies, not two losses.
                    Reason::TrapAllowed { reply, .. } => format!(
                        "{} {open}, and they may even set a trap instead, starting with their pit {}.",
                        fault.with_its_capture(voice),
                        reply.first().pit()
                    ),
                    _ => format!("{} {open}, and it {}.", fault.subject(), fault.in_brief()),
                })
            }
            Some(fault) if let (Some(Besides::AsGood(threat)), Voice::MOVER) = (&self.besides, voice) => format!(
                "{} lets them take {} from your pit {}; even if they do not, it {}.",
                capitalised(&voice.pit_or_chain(&fault.turn)),
                threat.turn.taken(),
                threat.prey(),
                fault.in_brief()
            ),
            Some(fault) => fault.sentence(voice),
            None => capitalised(&format!(
                "{} is not the best, but there is no short reason: only a long calculation shows it.",
                voice.pit(self.sowing().pit())
            )),
        };
        let counted = match self.count {
            Count::Holdings(_) => account(&self.line, voice),
            Count::Stores => sequel(self.line.sowings(), self.fault.as_ref(), listener),
        };
        Explanation { idea: self.idea(), summary, detail: sentences([counted, self.cost.sentence(voice)]) }
    }

    /// The same, ending with the better turn.
    pub fn explanation_with_remedy(&self, listener: Side) -> Explanation {
        let told = self.explanation(listener);
        let whom = if self.line.side() == listener { "" } else { " for them" };
        let remedy = format!("Better{whom}: {}.", doing(&self.better.first_turn(), listener));
        Explanation { detail: sentences([told.detail, remedy]), ..told }
    }
}
