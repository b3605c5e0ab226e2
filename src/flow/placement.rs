//! A short test for someone who already plays, to skip the chapters that they do not need.

use super::Session;
use super::lesson::chapters;
use super::step::{self, Taken};
use crate::explain::english::words::list;
use crate::lesson::Topic;
use crate::progress::Event;
use crate::rules::RuleSet;
use crate::ui::{Outcome, Tone};

const TITLE: &str = "Placement test";

/// The questions for each of the first chapters. The later ones are new to nearly everybody.
const QUESTIONS: [&[Topic]; 3] = [
    &[Topic::Landing, Topic::CaptureSize, Topic::Lap, Topic::FinalScore],
    &[Topic::Chain, Topic::Threat, Topic::Defence, Topic::Capture],
    &[Topic::Reply, Topic::Overflow, Topic::ShortPits, Topic::BigPit],
];
const MISSES_ALLOWED: usize = 1;

pub fn run(session: &mut Session) -> Outcome {
    session.ui.page(TITLE, "")?;
    session.ui.text(
        "Twelve questions at most: four each on the rules, tactics and the middle game. Get three of a chapter's four \
         right at the first try, and you can skip that chapter. Nothing here is rated.\nYour pits are numbered 1 to 6 \
         towards your store.",
    )?;
    session.ui.pause("begin")?;
    let mut passed = Vec::new();
    for (chapter, topics) in chapters().zip(QUESTIONS) {
        if !passes(session, &chapter[0].chapter, topics)? {
            break;
        }
        chapter.iter().try_for_each(|lesson| session.record(Event::Placed { lesson: lesson.id.clone() }))?;
        passed.push(format!("\"{}\"", chapter[0].chapter));
    }
    session.ui.page(TITLE, "result")?;
    match passed.len() {
        0 => session
            .ui
            .say(Tone::Plain, "Start with the rules: they take only a few minutes each, and may differ from yours."),
        _ => session
            .ui
            .say(Tone::Right, &format!("You can skip {}. Those lessons stay open to you.", list(passed, "and"))),
    }?;
    session.ui.pause("go on")
}

fn passes(session: &mut Session, chapter: &str, topics: &[Topic]) -> Outcome<bool> {
    let mut misses = 0;
    for (topic, number) in topics.iter().zip(1..) {
        session.ui.page(TITLE, &format!("{}, {number} of {}", chapter.to_lowercase(), topics.len()))?;
        let question = topic.draw(RuleSet::Standard, session.solver, &mut session.rng);
        let Taken { was_clean, replay, .. } = step::take(session, None, &question)?;
        replay.pause(session, "go on")?;
        misses += usize::from(!was_clean);
        if misses > MISSES_ALLOWED {
            return Ok(false);
        }
    }
    Ok(true)
}
