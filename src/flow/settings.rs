//! The saved settings, with a sowing to try each on.

use super::Session;
use super::asking::pick;
use crate::game::coach::Style;
use crate::progress::Event;
use crate::rules::{Pit, Position, Side};
use crate::ui::{BoardView, MOUSE_SETTING, Outcome, Speed, Tone};

enum Change {
    Speed(Speed),
    Mouse(bool),
    Coach(Style),
    None,
}

pub fn run(session: &mut Session) -> Outcome {
    let mut just_set = false;
    loop {
        let speed = Speed::saved(session.store.progress().setting(Speed::SETTING));
        let coach = Style::saved(session.store.progress().setting(Style::SETTING));
        session.ui.page("Settings", &format!("speed: {}, coach: {}", speed.name(), coach.name()))?;
        session.ui.board(BoardView::new(Position::start(), Side::South))?;
        if std::mem::take(&mut just_set) {
            session.ui.demonstrate(&Position::start().sow(Pit::ALL[4]).expect("every pit is full at the start"))?;
            session.ui.say(Tone::Plain, &format!("The speed is now {}.", speed.name()))?;
        }
        let word = |is_on| if is_on { "on" } else { "off" };
        let mut offers = Vec::from(Speed::ALL.map(|speed| (speed.label().to_owned(), Change::Speed(speed))));
        offers.extend(
            session.ui.mouse().map(|is_on| (format!("Turn the mouse {}", word(!is_on)), Change::Mouse(!is_on))),
        );
        let others = Style::ALL.into_iter().filter(|&style| style != coach);
        offers.extend(others.map(|style| (style.label().to_owned(), Change::Coach(style))));
        offers.push(("Done".to_owned(), Change::None));
        let (name, value) = match pick(session.ui, "Choose a speed for the seeds, or another setting", offers)? {
            Change::Speed(speed) => {
                session.ui.set_speed(speed);
                just_set = true;
                (Speed::SETTING, speed.name())
            }
            Change::Mouse(on) => {
                session.ui.set_mouse(on);
                (MOUSE_SETTING, word(on))
            }
            Change::Coach(style) => (Style::SETTING, style.name()),
            Change::None => return Ok(()),
        };
        session.record(Event::Setting { name: name.into(), value: value.into() })?;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::flow::scripted;
    use crate::progress::Store;
    use crate::testing::seeded;

    #[test]
    fn a_choice_is_saved_and_shown_off() {
        let mut store = Store::in_memory();
        let transcript = scripted(&mut store, [3, 5, 6], run);
        assert_eq!(store.progress().setting(Speed::SETTING), Some("fast"));
        assert_eq!(store.progress().setting(Style::SETTING), Some("exact"));
        assert!(transcript.contains("speed: fast") && transcript.contains("[south sows 5]"), "{transcript}");
    }

    proptest! {
        #![proptest_config(seeded(32))]
        #[test]
        fn any_answers_leave_a_known_speed(answers in prop::collection::vec("[0-6]|\\PC{0,4}", 0..8)) {
            let mut store = Store::in_memory();
            scripted(&mut store, answers, run);
            let saved = store.progress().setting(Speed::SETTING);
            prop_assert!(saved.is_none_or(|name| Speed::saved(saved).name() == name));
        }
    }
}
