//! Where a game in play is saved.

use rand::Rng;

use crate::flow::Session;
use crate::game::Contest;
use crate::progress::Event;
use crate::ui::{Outcome, Tone};

/// The default is the slot of a game that has never been saved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Slot {
    pub(super) id: String,
    /// The game as this window last saved or opened it.
    pub(super) text: String,
}

impl Slot {
    pub fn is_new(&self) -> bool {
        self.id.is_empty()
    }

    /// If another window has played on in the same game, both games are kept and the learner is told.
    pub fn save(&mut self, session: &mut Session, contest: &Contest) -> Outcome {
        if self.is_new() {
            // The count keeps ids apart where the clock and the seed repeat.
            let (now, count) = ((session.clock)(), session.store.progress().games().len());
            self.id = format!("{}-{count}-{:04x}", now.strftime("%Y%m%d%H%M%S"), session.rng.next_u32() >> 16);
        }
        let games_before = session.store.progress().games_with_id(&self.id).max(1);
        let previous = std::mem::replace(&mut self.text, contest.to_text());
        session.record(Event::game(&self.id, &self.text, &previous))?;
        if session.store.progress().games_with_id(&self.id) > games_before {
            let both = "This game was also played on in another window. Both are kept, as two saved games.";
            session.ui.say(Tone::Warning, both)?;
        }
        Ok(())
    }
}
