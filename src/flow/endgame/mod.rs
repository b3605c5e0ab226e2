//! Keep or cash in? An ending is judged, played out against perfect defence, and then set beside the other plan.

mod comparison;
mod level;
mod play_out;
#[cfg(test)]
mod tests;

use self::comparison::Next;
use self::level::Level;
use super::asking::pick;
use super::{Session, rating};
use crate::puzzle::Rated;
use crate::ui::{Outcome, Tone};

pub fn run(session: &mut Session) -> Outcome {
    run_with(session, None)
}

/// With about so many seeds in the pits, or else at the learner's level.
pub fn run_with(session: &mut Session, mut seeds: Option<u8>) -> Outcome {
    let mut served = Vec::new();
    while let Some(rated) = level::next_ending(session, seeds, &served) {
        served.push(rated);
        if play(session, rated)? == Next::Size {
            seeds = ask_size(session)?;
        }
    }
    Ok(())
}

/// One ending, as often as the learner likes. Only the first time counts.
fn play(session: &mut Session, rated: Rated) -> Outcome<Next> {
    let (rules, mut is_first_time) = (rated.puzzle.rules(), true);
    loop {
        let before = session.store.progress().skill(rules).rating();
        let Some(round) = play_out::play(session, rated)? else { return Ok(Next::Ending) };
        let verdict = comparison::Comparison::of(&round, session.solver);
        if std::mem::take(&mut is_first_time)
            && let Some(news) = level::count(session, Level::of(&rated.puzzle.position), verdict.is_a_pass())?
        {
            session.ui.say(Tone::Plain, &news)?;
        }
        rating::tell(session, rules, before)?;
        session.ui.pause("compare the plans")?;
        match verdict.show(session)? {
            Next::Again => {}
            next => return Ok(next),
        }
    }
}

fn ask_size(session: &mut Session) -> Outcome<Option<u8>> {
    let sizes =
        Level::all(session.rules).map(|level| (format!("Level {level}: {}", level.size()), Some(level.middle())));
    let offers = sizes.chain([("Let them grow as I improve".to_owned(), None)]).collect();
    session.ui.page(play_out::TITLE, "the size")?;
    pick(session.ui, "How large should the endings be?", offers)
}
