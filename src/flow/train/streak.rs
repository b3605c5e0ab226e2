//! Ever harder puzzles, until the first miss.

use super::{offer_lesson_once, pick, play};
use crate::flow::Session;
use crate::flow::asking::choose;
use crate::flow::puzzle::Finish;
use crate::progress::Event;
use crate::puzzle::{Kind, bank};
use crate::ui::{Outcome, Stop, Tone};

/// The least rise in rating from one puzzle to the next, and the spread within which each is chosen. Everyone climbs
/// the same ladder, so personal bests compare.
const RUNG: u16 = 30;

pub fn streak(session: &mut Session) -> Outcome {
    let mut offered = Vec::new();
    loop {
        let best = session.store.progress().skill(session.rules).best_streak();
        let (length, ending) = climb(session, best, &mut offered)?;
        let (tone, verdict) = if length > best {
            (Tone::Right, "A new best!".to_owned())
        } else {
            (Tone::Plain, format!("Best: {best}."))
        };
        session.ui.say(tone, &format!("{ending} Your streak: {length}. {verdict}"))?;
        if choose(session.ui, "What next?", &["Another streak", "Back to the menu"].map(String::from))? == 1 {
            return Err(Stop::Menu);
        }
    }
}

/// One streak: its length, and why it ended.
fn climb(session: &mut Session, best: u32, offered: &mut Vec<Kind>) -> Outcome<(u32, &'static str)> {
    let (mut length, mut floor, mut may_skip) = (0, 0, true);
    while let Some(rated) = pick::at_least(bank(session.rules), session.store.progress(), floor, RUNG, &mut session.rng)
    {
        offer_lesson_once(session, rated.puzzle.kind, false, offered)?;
        let status =
            format!("streak {length}, best {}, {}", best.max(length), if may_skip { "1 skip" } else { "no skip" });
        floor = rated.rating.saturating_add(RUNG);
        let (finish, replay) = play(session, rated, false, &status)?;
        match finish {
            Finish::Missed => return replay.pause(session, "go on").map(|()| (length, "A miss ends it.")),
            Finish::Skipped if !may_skip => return Ok((length, "A second skip ends it.")),
            Finish::Skipped => {
                may_skip = false;
                continue;
            }
            Finish::Solved if session.store.progress().last_hints() > 0 => {
                session.ui.say(Tone::Plain, "With a hint, the streak goes on but does not grow.")?;
            }
            Finish::Solved => length += 1,
        }
        // Saved as it grows, so that leaving in mid-streak keeps it.
        if length > session.store.progress().skill(session.rules).best_streak() {
            session.record(Event::Streak { length }.under(session.rules))?;
        }
        replay.pause(session, "go on to a harder one")?;
    }
    Ok((length, "There is no harder puzzle!"))
}
