//! The saved settings, with a sowing to try each on.

use super::Session;
use crate::progress::Event;
use crate::rules::{Pit, Position, Side};
use crate::ui::{BoardView, MOUSE_SETTING, Outcome, Reply, Speed, Tone};

pub fn run(session: &mut Session) -> Outcome {
    let mut just_set = false;
    loop {
        let speed = Speed::saved(session.store.progress().setting(Speed::SETTING));
        session.ui.page("Settings", &format!("speed: {}", speed.name()))?;
        session.ui.board(BoardView::new(Position::start(), Side::South))?;
        if just_set {
            session.ui.demonstrate(&Position::start().sow(Pit::ALL[4]).expect("every pit is full at the start"))?;
            session.ui.say(Tone::Plain, &format!("The speed is now {}.", speed.name()))?;
        }
        let mouse = session.ui.mouse().map(|is_on| if is_on { "off" } else { "on" });
        let mut options = Speed::ALL.map(|speed| speed.label().to_owned()).to_vec();
        options.extend(mouse.map(|value| format!("Turn the mouse {value}")));
        options.push("Done".to_owned());
        let Reply::Given(index) = session.ui.choose("How fast should seeds travel?", &options, &[])? else { continue };
        if let Some(value) = mouse.filter(|_| index == Speed::ALL.len()) {
            session.record(Event::Setting { name: MOUSE_SETTING.into(), value: value.into() })?;
            session.ui.set_mouse(value == "on");
            just_set = false;
            continue;
        }
        let Some(&speed) = Speed::ALL.get(index) else { return Ok(()) };
        session.record(Event::Setting { name: Speed::SETTING.into(), value: speed.name().into() })?;
        session.ui.set_speed(speed);
        just_set = true;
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
        let transcript = scripted(&mut store, [3, 5], run);
        assert_eq!(store.progress().setting(Speed::SETTING), Some("fast"));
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
