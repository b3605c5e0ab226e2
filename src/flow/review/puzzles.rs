//! The learner's mistakes, as puzzles to try now and to meet again.

use crate::exercise::budget;
use crate::explain::english::words::capitalised;
use crate::flow::asking::pick;
use crate::flow::waiting::waiting;
use crate::flow::{self, Session};
use crate::game::Review;
use crate::lesson;
use crate::progress::{Event, Occasion};
use crate::puzzle::{self, Rated};
use crate::rules::Side;
use crate::ui::{Outcome, Tone};

/// More from one game would swamp the reviews.
const MOST_KEPT: usize = 5;

/// Puts a side's costliest mistakes that have a short reason up for spaced review, and gives them in the order of the game.
pub fn keep(session: &mut Session, review: &Review, side: Side) -> Outcome<Vec<Rated>> {
    let solver = session.solver;
    let mut kept = Vec::new();
    for (at, mistake) in review.lessons(Some(side)).into_iter().filter(|(_, mistake)| mistake.is_in_sight()) {
        let made = waiting(session.ui, "Making puzzles", |effort| {
            puzzle::from_mistake(&mistake.sowing(), solver, &|| effort.limit(budget()))
        })?;
        kept.extend(made.map(|rated| (at, rated, mistake.idea())));
        if kept.len() == MOST_KEPT {
            break;
        }
    }
    kept.sort_by_key(|&(at, ..)| at);
    for &(_, Rated { puzzle, rating }, idea) in &kept {
        let idea = idea.map(|idea| idea.name().to_owned());
        session.record(Event::Kept { puzzle: puzzle.id(), rating: Some(rating), idea }.under(puzzle.rules()))?;
    }
    Ok(kept.into_iter().map(|(_, rated, _)| rated).collect())
}

/// For a game in which the learner's side is not known.
pub fn try_either_side(session: &mut Session, review: &Review) -> Outcome {
    let sides = Side::BOTH.map(|side| (capitalised(&side.to_string()), side));
    let prompt =
        format!("Which side was yours? {} moved first", capitalised(&review.ledger.game().start().mover().to_string()));
    let side = pick(session.ui, &prompt, sides.into())?;
    let kept = keep(session, review, side)?;
    if kept.is_empty() {
        return session.ui.say(Tone::Plain, &format!("No mistake of {side}'s is clear enough to make a fair puzzle."));
    }
    try_all(session, &kept)
}

pub fn try_all(session: &mut Session, kept: &[Rated]) -> Outcome {
    #[derive(Clone, Copy)]
    enum Next {
        Puzzle,
        Lesson(&'static lesson::Lesson),
        Review,
    }
    for (&rated, number) in kept.iter().zip(1..) {
        let rules = rated.puzzle.rules();
        let before = session.store.progress().skill(rules).rating();
        let status = format!("from your game, {number} of {}", kept.len());
        let (_, replay) = flow::puzzle::play(session, rated, Occasion::Practice, &status)?;
        flow::rating::tell(session, rules, before)?;
        let lesson = lesson::find(rated.puzzle.lesson());
        let mut offers = Vec::new();
        offers.extend((number < kept.len()).then(|| ("Next mistake".to_owned(), Next::Puzzle)));
        offers.push(("Back to the review".to_owned(), Next::Review));
        offers.extend(lesson.map(|lesson| (format!("Lesson on this: {}", lesson.title), Next::Lesson(lesson))));
        match replay.pick(session, "It is kept for your reviews. What next?", offers)? {
            Next::Puzzle => {}
            Next::Lesson(lesson) => drop(flow::lesson::take_once(session, lesson)?),
            Next::Review => break,
        }
    }
    Ok(())
}
