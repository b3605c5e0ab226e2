//! Counting practice without end, which grows harder with success.

use super::Session;
use super::step::{self, Finish, Taken};
use crate::lesson::drill::{self, TOP_LEVEL};
use crate::progress::Event;
use crate::ui::{Outcome, Tone};

/// Right answers in a row that raise the level, and misses in a row that lower it.
const TO_RISE: i32 = 3;
const TO_FALL: i32 = 2;

pub fn run(session: &mut Session) -> Outcome {
    let rules = session.rules;
    let mut level = session.store.progress().skill(rules).drill_level().unwrap_or(1).clamp(1, TOP_LEVEL);
    let (mut asked, mut right, mut run) = (0, 0, 0);
    loop {
        let tally = if asked == 0 { String::new() } else { format!(", {right} of {asked} right") };
        session.ui.page("Drill", &format!("level {level} of {TOP_LEVEL}{tally}"))?;
        let question = drill::question(level, rules, &mut session.rng);
        let Taken { finish, was_clean, replay } = step::take(session, None, &question)?;
        if finish == Finish::Skipped {
            continue;
        }
        session.record(Event::Drill { level, right: was_clean }.under(rules))?;
        asked += 1;
        right += u32::from(was_clean);
        run = if was_clean { run.max(0) + 1 } else { run.min(0) - 1 };
        if run >= TO_RISE && level < TOP_LEVEL {
            (level, run) = (level + 1, 0);
            session.ui.say(Tone::Plain, &format!("Up to level {level}: {}.", drill::describe(level, rules)))?;
        } else if run <= -TO_FALL && level > 1 {
            (level, run) = (level - 1, 0);
            session.ui.say(Tone::Plain, &format!("Back to level {level} for a while."))?;
        }
        replay.pause(session, "go on")?;
    }
}

/// One question at the learner's level, as part of something else.
pub fn one_question(session: &mut Session, status: &str) -> Outcome {
    /// The first that asks about captures.
    const USUAL_LEVEL: u8 = 2;
    let rules = session.rules;
    let level = session.store.progress().skill(rules).drill_level().unwrap_or(USUAL_LEVEL).clamp(1, TOP_LEVEL);
    session.ui.page("Drill", status)?;
    let question = drill::question(level, rules, &mut session.rng);
    let Taken { finish, was_clean, replay } = step::take(session, None, &question)?;
    if finish == Finish::Skipped {
        return Ok(());
    }
    session.record(Event::Drill { level, right: was_clean }.under(rules))?;
    replay.pause(session, "go on")
}
