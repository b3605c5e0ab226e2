//! The animation of a sowing.

use std::time::Duration;

use super::Screen;
use crate::rules::{Place, Sowing};
use crate::terminal::input::Key;
use crate::ui::scene::Scene;
use crate::ui::{BoardView, Outcome, Speed};

const FULL_SPEED_LEGS: usize = 4;

impl Screen {
    /// Plays a sowing up to its last scene, or until a key is pressed.
    pub(super) fn animate(&mut self, view: &BoardView, sowing: &Sowing, was_just_chosen: bool) -> Outcome {
        if self.speed == Speed::Off {
            return Ok(());
        }
        let beat = self.speed.beat();
        // A pit that the learner did not choose is pointed at first.
        if let (false, Some(mut scene)) = (was_just_chosen, self.page.scene.clone()) {
            scene.cursor = Some(Place::Pit(sowing.side(), sowing.pit()));
            self.hold(scene, 3 * beat)?;
        }
        let mut film = Scene::film(view, sowing);
        film.pop();
        let mut film = film.into_iter().peekable();
        for (at, leg) in sowing.legs().enumerate() {
            // A long relay quickens once the learner has seen how it goes.
            let beat = if at < FULL_SPEED_LEGS { beat } else { beat / 2 };
            for dropped in 0..=leg.seeds {
                let Some(mut scene) = film.next() else { break };
                // A landing that leads to a capture, relay or sweep is shown for longer.
                let is_eventful = dropped == leg.seeds && film.peek().is_some();
                if is_eventful && at < sowing.relays() {
                    scene.cursor = Some(leg.last);
                }
                self.hold(scene, if is_eventful { 3 * beat } else { beat })?;
            }
        }
        film.try_for_each(|scene| self.hold(scene, beat / 2))
    }

    fn hold(&mut self, scene: Scene, time: Duration) -> Outcome {
        if self.skips_animation {
            return Ok(());
        }
        self.page.scene = Some(scene);
        self.show_with_key("any key", "skip to the end")?;
        if let Some(key) = self.key_within(time)? {
            self.skips_animation = true;
            // These keys only skip. Passed on, they would sow an unseen pit or turn an unread page.
            if matches!(key, Key::Enter | Key::Click(..)) {
                self.events.take();
            }
        }
        Ok(())
    }
}
