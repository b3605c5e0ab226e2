//! Finding out which rules the learner plays, by asking what happens on a few boards.

use super::Session;
use super::asking::pick;
use super::lesson::take_once;
use crate::lesson::{Lesson, course_under};
use crate::progress::{Event, Progress};
use crate::rules::{Pit, Place, Position, RuleSet, Side};
use crate::ui::{BoardView, Outcome, Tone};

pub const TITLE: &str = "Which rules do you play?";

/// The name under which the choice is saved.
pub const SETTING: &str = "rules";

/// The rules that the learner has said that they play.
pub fn chosen(progress: &Progress) -> RuleSet {
    progress.setting(SETTING).and_then(|name| name.parse().ok()).unwrap_or_default()
}

/// The first lesson still to be taken on those rules, if they are not the standard ones.
pub fn lesson_waiting(progress: &Progress) -> Option<&'static Lesson> {
    let rules = Some(chosen(progress)).filter(|&rules| rules != RuleSet::Standard)?;
    course_under(rules).iter().find(|lesson| !progress.knows_lesson(&lesson.id))
}

/// Shows the boards, saves the answer, and offers the lesson on it.
pub fn run(session: &mut Session) -> Outcome {
    let (rules, is_exact) = find_out(session)?;
    session.record(Event::Setting { name: SETTING.into(), value: rules.name().into() })?;
    session.rules = rules;
    session.ui.page(TITLE, "result")?;
    let named = match rules {
        RuleSet::Standard => "the standard rules, which GamePigeon calls its capture mode",
        RuleSet::EmptyCapture => "the empty capture, as many printed rule sheets give it",
        RuleSet::Avalanche => "avalanche, as in GamePigeon's avalanche mode",
    };
    let found = match is_exact {
        true => format!("You play {named}."),
        false => format!("kalah does not have quite your rules. The nearest is {named}."),
    };
    session.ui.say(if is_exact { Tone::Right } else { Tone::Plain }, &found)?;
    if rules != RuleSet::Standard {
        let reach = "Games, puzzles, endings, the drill and analysis now follow those rules. The main course and the \
                     daily puzzle stay standard.";
        session.ui.say(Tone::Plain, reach)?;
    }
    let Some(lesson) = lesson_waiting(session.store.progress()) else { return session.ui.pause("go on") };
    let offers = vec![(format!("Take the lesson: {}", lesson.title), true), ("Back to the menu".into(), false)];
    if pick(session.ui, "What next?", offers)? {
        take_once(session, lesson)?;
        session.ui.pause("go on")?;
    }
    Ok(())
}

/// The rules that fit the answers, and whether they fit them all.
fn find_out(session: &mut Session) -> Outcome<(RuleSet, bool)> {
    let occupied = Board { seeds: "1,2,0,3,1,0,17/2,0,1,3,0,2,16", lands: "in your pit 4, which already holds seeds" };
    if occupied.ask(session, 1, ["My turn is over", "I pick up all of pit 4, and keep sowing"])? == 1 {
        let across = Board { seeds: "1,6,0,3,1,0,15/2,0,1,3,0,2,14", lands: "in their pit 1, which holds seeds too" };
        let answer = across.ask(session, 2, ["I pick those up as well, and keep sowing", "My turn is over"])?;
        return Ok((RuleSet::Avalanche, answer == 0));
    }
    let facing =
        Board { seeds: "1,2,1,0,1,3,15/2,1,4,3,0,2,13", lands: "in your empty pit 4, opposite 4 of their seeds" };
    let options = ["My seed and those 4 go to my store", "Only those 4 go to my store", "Nothing: my turn is over"];
    let captures_as_we_do = facing.ask(session, 2, options)? == 0;
    let alone = Board { seeds: "1,2,1,0,1,3,15/2,1,0,3,4,2,13", lands: "in your empty pit 4, with nothing opposite" };
    let rules = [RuleSet::Standard, RuleSet::EmptyCapture];
    Ok((rules[alone.ask(session, 3, ["The seed stays in the pit", "The seed goes to my store"])?], captures_as_we_do))
}

/// A board on which the learner sows pit 2.
struct Board {
    seeds: &'static str,
    lands: &'static str,
}

impl Board {
    /// The index of the answer.
    fn ask<const N: usize>(&self, session: &mut Session, number: u8, answers: [&str; N]) -> Outcome<usize> {
        let position: Position = self.seeds.parse().expect("the boards above are positions");
        let sowing = position.sow(Pit::ALL[1]).expect("pit 2 has seeds on each");
        let marks = vec![Place::Pit(Side::South, sowing.pit()), sowing.last()];
        session.ui.page(TITLE, &format!("board {number}"))?;
        session.ui.text(&format!("You sow your pit 2, and the last seed lands {}.", self.lands))?;
        session.ui.board(BoardView { marks, ..BoardView::new(position, Side::South) })?;
        pick(session.ui, "In your game, what happens next?", answers.map(String::from).into_iter().zip(0..).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::flow::scripted;
    use crate::progress::Store;

    #[test]
    fn the_answers_find_the_rules_and_they_are_remembered() {
        let mut store = Store::in_memory();
        for (answers, rules, verdict) in [
            ("2 1", RuleSet::Avalanche, "You play avalanche"),
            ("1 1 2", RuleSet::EmptyCapture, "You play the empty capture"),
            ("2 2", RuleSet::Avalanche, "not have quite your rules"),
            ("1 3 1", RuleSet::Standard, "not have quite your rules"),
            ("1 1 1", RuleSet::Standard, "You play the standard rules"),
        ] {
            let transcript = scripted(&mut store, answers.split(' '), run);
            assert!(chosen(store.progress()) == rules && transcript.contains(verdict), "{transcript}");
        }
    }
}
