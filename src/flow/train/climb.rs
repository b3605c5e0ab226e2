//! Ever harder puzzles, until the first miss.

use super::pick;
use super::theme::{Theme, has_idea};
use super::wish::Wish;
use crate::flow::asking::choose;
use crate::flow::puzzle::Finish;
use crate::flow::{Session, afterwards};
use crate::progress::Event;
use crate::puzzle::{Kind, Rated};
use crate::ui::{Outcome, Stop, Tone};

/// The least rise in rating from one puzzle to the next, and the spread within which each is chosen. It is the same
/// for everyone, so personal bests compare.
const RISE: u16 = 30;

pub fn run(session: &mut Session, wish: Wish) -> Outcome {
    let mut offered = Vec::new();
    loop {
        let best = session.store.progress().skill(session.rules).best_climb();
        let (height, ending) = climb(session, wish, &mut offered)?;
        let (tone, verdict) = match () {
            _ if !counts_for_a_best(wish) => (Tone::Plain, String::new()),
            _ if height > best => (Tone::Right, " A new best!".to_owned()),
            _ => (Tone::Plain, format!(" Best: {best}.")),
        };
        session.ui.say(tone, &format!("{ending} You climbed {height}.{verdict}"))?;
        if choose(session.ui, "What next?", &["Another climb", "Back to the menu"].map(String::from))? == 1 {
            return Err(Stop::Menu);
        }
    }
}

fn counts_for_a_best(wish: Wish) -> bool {
    wish.theme == Theme::Any
}

fn next(session: &mut Session, wish: Wish, floor: u16) -> Option<Rated> {
    let mut pool = wish.pool(session, &[]);
    let Theme::Idea(idea) = wish.theme else {
        return pick::at_least(&pool, session.store.progress(), floor, RISE, &mut session.rng);
    };
    pool.sort_by_key(|rated| rated.rating);
    pool.into_iter().find(|rated| rated.rating >= floor && has_idea(rated, idea, session.solver))
}

/// One climb: how many were solved, and why it ended.
fn climb(session: &mut Session, wish: Wish, offered: &mut Vec<Kind>) -> Outcome<(u32, &'static str)> {
    let (mut height, mut floor, mut may_skip) = (0, 0, true);
    while let Some(rated) = next(session, wish, floor) {
        let status = format!("climbed {height}, {}", if may_skip { "1 skip" } else { "no skip" });
        floor = rated.rating.saturating_add(RISE);
        let (finish, replay) = wish.serve(session, rated, &status, offered)?;
        match finish {
            Finish::Missed => {
                return afterwards::pause(session, rated.puzzle, replay, "go on").map(|()| (height, "A miss ends it."));
            }
            Finish::Skipped if !may_skip => return Ok((height, "A second skip ends it.")),
            Finish::Skipped => {
                may_skip = false;
                continue;
            }
            Finish::Solved if session.store.progress().last_hints() > 0 => {
                session.ui.say(Tone::Plain, "With a hint, the climb goes on, but this one does not count.")?;
            }
            Finish::Solved => height += 1,
        }
        // Saved as it grows, so that leaving in mid-climb keeps it.
        if counts_for_a_best(wish) && height > session.store.progress().skill(session.rules).best_climb() {
            session.record(Event::Streak { length: height }.under(session.rules))?;
        }
        afterwards::pause(session, rated.puzzle, replay, "go on to a harder one")?;
    }
    Ok((height, "There is no harder puzzle!"))
}
