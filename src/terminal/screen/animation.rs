//! Seeds on their way.

use std::time::Duration;

use super::Screen;
use crate::rules::{Place, Sowing};
use crate::terminal::input::Key;
use crate::ui::board::Scene;
use crate::ui::{BoardView, Outcome, Speed};

impl Screen {
    /// Plays a sowing up to its last scene, or until a key is pressed.
    pub(super) fn animate(&mut self, view: &BoardView, sowing: &Sowing, was_just_chosen: bool) -> Outcome {
        if self.speed == Speed::Off {
            return Ok(());
        }
        let beat = self.speed.beat();
        // The eye needs leading to a pit that the learner did not pick.
        if let (false, Some(mut scene)) = (was_just_chosen, self.page.scene.clone()) {
            scene.cursor = Some(Place::Pit(sowing.side(), sowing.pit()));
            self.hold(scene, 3 * beat)?;
        }
        let film = Scene::film(view, sowing);
        let (landing, end) = (usize::from(sowing.seeds()), film.len() - 1);
        for (index, scene) in film.into_iter().take(end).enumerate() {
            let time = match index {
                _ if index == landing && landing + 1 < end => 3 * beat,
                _ if index <= landing => beat,
                _ => beat / 2,
            };
            self.hold(scene, time)?;
        }
        Ok(())
    }

    fn hold(&mut self, scene: Scene, time: Duration) -> Outcome {
        if self.hurried {
            return Ok(());
        }
        self.page.scene = Some(scene);
        self.show_with_key("any key", "skip to the end")?;
        if let Some(key) = self.key_within(time)? {
            self.hurried = true;
            // These are spent on the skipping: kept, they would sow an unseen pit or turn an unread page.
            if matches!(key, Key::Enter | Key::Click(..)) {
                self.events.take();
            }
        }
        Ok(())
    }
}
