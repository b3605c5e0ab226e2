//! The opening repertoire: a drill of its positions, and a board on which to explore them.

mod drill;
mod explorer;
mod outlook;
#[cfg(test)]
mod tests;

use super::Session;
use super::asking::pick;
use super::repertoire::standing::{self, Standing};
use super::repertoire::title;
use crate::explain::english::words::count;
use crate::game::Game;
use crate::opening::Seat;
use crate::rules::Position;
use crate::ui::{Outcome, Tone};

/// With no seat, asks which.
pub fn run(session: &mut Session, seat: Option<Seat>) -> Outcome {
    if let Some(seat) = seat {
        return study(session, seat);
    }
    loop {
        let progress = session.store.progress();
        let due = standing::due(progress, (session.clock)().date());
        let offer = |seat: Seat| {
            let due = due.iter().filter(|entry| entry.seat() == seat).count();
            let due = if due > 0 { format!(", {due} due") } else { String::new() };
            (format!("Going {}: {}{due}", seat.name(), Standing::of(progress, seat).in_brief()), Some(seat))
        };
        let offers = Seat::BOTH.into_iter().map(offer).chain([("Back".to_owned(), None)]).collect();
        session.ui.page("Openings", "")?;
        session.ui.text(
            "Your repertoire is what you know by heart: a perfect answer to each of their first two turns, whatever \
             they are. The positions that the robots bring about most often come first.\n\nA turn is written as its pits: \
             3-6 is pit 3, then pit 6.",
        )?;
        match pick(session.ui, "Which side?", offers)? {
            Some(seat) => study(session, seat)?,
            None => return Ok(()),
        }
    }
}

fn study(session: &mut Session, seat: Seat) -> Outcome {
    enum Next {
        Drill,
        Explore,
        Back,
    }
    let mut result: Option<String> = None;
    loop {
        let (progress, today) = (session.store.progress(), (session.clock)().date());
        let standing = Standing::of(progress, seat);
        let drill = match standing::due(progress, today).iter().filter(|entry| entry.seat() == seat).count() {
            0 if standing.known == standing.positions => "Drill: test yourself on any of them".to_owned(),
            0 => "Drill: learn the next lines".to_owned(),
            due => format!("Drill: {} to review, then new ones", count(due as i64, "missed position")),
        };
        session.ui.page(&title(seat), "")?;
        session.ui.text(match seat {
            Seat::First => "Pit 3, then pit 6, wins 28–20 if you know how to go on after each of their ten replies.",
            Seat::Second => {
                "They have ten first turns. Learn to make the most of the nine that are not best, and the stiffest \
                 defence to pit 3, then pit 6."
            }
        })?;
        result.take().map_or(Ok(()), |result| session.ui.say(Tone::Right, &result))?;
        session.ui.say(Tone::Plain, &standing.sentences())?;
        let offers = vec![
            (drill, Next::Drill),
            ("Explore: walk through the lines, or play one on against a robot".to_owned(), Next::Explore),
            ("Back".to_owned(), Next::Back),
        ];
        match pick(session.ui, "What will you do?", offers)? {
            Next::Drill => result = Some(drill::round(session, seat, &Game::new(Position::start()))?),
            Next::Explore => explorer::run(session, seat)?,
            Next::Back => return Ok(()),
        }
    }
}
