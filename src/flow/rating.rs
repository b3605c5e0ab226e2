//! The puzzle rating, as it is told.

use super::Session;
use crate::explain::english::words::titled;
use crate::progress::{Rating, Skill};
use crate::rules::RuleSet;
use crate::ui::{Outcome, Tone};

/// A rating leaps about at first, and means little before this many puzzles.
pub const TRIES_TO_JUDGE: u32 = 5;

/// Says how the rating has moved, if the puzzle just played was rated.
pub fn tell(session: &mut Session, rules: RuleSet, before: Rating) -> Outcome {
    let skill = session.store.progress().skill(rules);
    let rating = skill.rating();
    // An unsure rating leaps by hundreds, and a beginner who has just missed does not need to watch it fall.
    if rating == before || (rating.is_provisional() && rating.points() < before.points()) {
        return Ok(());
    }
    let (name, points) = (titled("rating", rules), rating.points());
    let change = points - before.points();
    // A fall just after "Solved!" needs its reason.
    let why = match skill.run() {
        _ if change >= 0 => "",
        ..0 => "Only the first try counts. ",
        _ => "Hints take part of the credit. ",
    };
    let news = match () {
        _ if skill.first_tries().tried == 1 => {
            format!("Your {name} starts at about {points}, and moves fast at first.")
        }
        _ if rating.is_provisional() => format!("Your {name}: about {points} ({change:+})."),
        _ if before.is_provisional() => format!("Your {name} has settled at {points} ({change:+})."),
        _ => format!("Your {name}: {points} ({change:+})."),
    };
    session.ui.say(Tone::Plain, &format!("{why}{news}"))
}

/// For a page's heading, once it means something.
pub fn status(skill: &Skill) -> String {
    if skill.first_tries().tried < TRIES_TO_JUDGE {
        String::new()
    } else {
        format!("rating {}", in_brief(skill.rating()))
    }
}

/// "about 1230" while it is unsure.
pub fn in_brief(rating: Rating) -> String {
    format!("{}{}", if rating.is_provisional() { "about " } else { "" }, rating.points())
}

/// How far the simulated player sees whose failure brings a puzzle's rating to this level.
pub fn meaning(rating: Rating) -> &'static str {
    match rating.points() {
        ..900 => "is learning where the last seed lands",
        900..1150 => "sees what one sowing does",
        1150..1400 => "plans two sowings ahead",
        1400..1650 => "counts the other side's reply too",
        1650..1900 => "looks three turns ahead",
        _ => "looks four turns ahead or more",
    }
}
