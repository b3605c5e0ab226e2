//! Finding out which rules the learner plays, by asking what happens on a few boards.

use super::Session;
use super::asking::pick;
use super::lesson::take_once;
use crate::lesson::{Lesson, course};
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
    course(rules).iter().find(|lesson| !progress.knows_lesson(&lesson.id))
}

/// Shows the boards, saves the answer, and offers the lesson on it.
pub fn run(session: &mut Session) -> Outcome {
    let (rules, differences) = find_out(session)?;
    session.record(Event::Setting { name: SETTING.into(), value: rules.name().into() })?;
    session.rules = rules;
    session.ui.page(TITLE, "result")?;
    let named = match rules {
        RuleSet::Standard => "the standard rules, which GamePigeon calls its capture mode",
        RuleSet::EmptyCapture => "the empty capture, as many printed rule sheets give it",
        RuleSet::Avalanche => "avalanche, as in GamePigeon's avalanche mode",
    };
    if differences.is_empty() {
        session.ui.say(Tone::Right, &format!("You play {named}."))?;
    } else {
        session.ui.say(Tone::Warning, "kalah does not play your game, so some of its advice will be wrong for it.")?;
        session.ui.say(Tone::Plain, &format!("Its nearest is {named}. {}", differences.join(" ")))?;
    }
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

/// The nearest rules, and a sentence for each way in which they differ from the learner's.
fn find_out(session: &mut Session) -> Outcome<(RuleSet, Vec<&'static str>)> {
    let (mut asked, mut differences) = (0, Vec::new());
    let mut ask = |question: &Question| {
        asked += 1;
        let answer = question.ask(session, asked)?;
        differences.extend(question.ours.filter(|_| answer > 0));
        Outcome::Ok(answer)
    };
    let rules = if ask(&OCCUPIED)? == 1 {
        ask(&OCCUPIED_ACROSS)?;
        RuleSet::Avalanche
    } else {
        ask(&CAPTURE)?;
        [RuleSet::Standard, RuleSet::EmptyCapture][ask(&NOTHING_OPPOSITE)?]
    };
    ask(&SEEDS_LEFT)?;
    Ok((rules, differences))
}

/// A board on which the learner sows a pit, and what different games do next.
struct Question {
    seeds: &'static str,
    pit: Pit,
    lands: &'static str,
    answers: &'static [&'static str],
    /// Where we play only the first answer: what someone who gave another must know.
    ours: Option<&'static str>,
}

const OCCUPIED: Question = Question {
    seeds: "1,2,0,3,1,0,17/2,0,1,3,0,2,16",
    pit: Pit::ALL[1],
    lands: "in your pit 4, which already holds seeds",
    answers: &["My turn is over", "I pick up all of pit 4, and keep sowing"],
    ours: None,
};

const OCCUPIED_ACROSS: Question = Question {
    seeds: "1,6,0,3,1,0,15/2,0,1,3,0,2,14",
    pit: Pit::ALL[1],
    lands: "in their pit 1, which holds seeds too",
    answers: &["I pick those up as well, and keep sowing", "My turn is over"],
    ours: Some("Here, you sow on from their pits too."),
};

const CAPTURE: Question = Question {
    seeds: "1,2,1,0,1,3,15/2,1,4,3,0,2,13",
    pit: Pit::ALL[1],
    lands: "in your empty pit 4, opposite 4 of their seeds",
    answers: &["My seed and those 4 go to my store", "Only those 4 go to my store", "Nothing: my turn is over"],
    ours: Some("Here, a last seed in your empty pit goes to your store with the seeds opposite."),
};

const NOTHING_OPPOSITE: Question = Question {
    seeds: "1,2,1,0,1,3,15/2,1,0,3,4,2,13",
    pit: Pit::ALL[1],
    lands: "in your empty pit 4, with nothing opposite",
    answers: &["The seed stays in the pit", "The seed goes to my store"],
    ours: None,
};

const SEEDS_LEFT: Question = Question {
    seeds: "0,0,0,0,0,1,21/2,0,3,0,0,1,20",
    pit: Pit::ALL[5],
    lands: "in your store. Your side is empty, and 6 seeds are left on theirs",
    answers: &[
        "The game ends, and they get the 6",
        "The game ends, and I get the 6",
        "The game ends, and nobody gets the 6",
        "The game goes on",
    ],
    ours: Some("Here, the game ends when either side is empty, and the other player keeps what is left."),
};

impl Question {
    /// The index of the answer.
    fn ask(&self, session: &mut Session, number: u8) -> Outcome<usize> {
        let position: Position = self.seeds.parse().expect("the boards above are positions");
        let sowing = position.sow(self.pit).expect("that pit has seeds on each");
        let marks = vec![Place::Pit(Side::South, self.pit), sowing.last()];
        session.ui.page(TITLE, &format!("board {number}"))?;
        session.ui.text(&format!("You sow your pit {}, and the last seed lands {}.", self.pit, self.lands))?;
        session.ui.board(BoardView { marks, ..BoardView::new(position, Side::South) })?;
        pick(
            session.ui,
            "In your game, what happens next?",
            self.answers.iter().map(|&it| it.into()).zip(0..).collect(),
        )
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
            ("2 1 1", RuleSet::Avalanche, "You play avalanche"),
            ("1 1 2 1", RuleSet::EmptyCapture, "You play the empty capture"),
            ("2 2 1", RuleSet::Avalanche, "sow on from their pits too"),
            ("1 3 1 1", RuleSet::Standard, "does not play your game"),
            ("1 1 1 2", RuleSet::Standard, "the other player keeps what is left"),
            ("2 1 3", RuleSet::Avalanche, "does not play your game"),
            ("1 1 1 1", RuleSet::Standard, "You play the standard rules"),
        ] {
            let transcript = scripted(&mut store, answers.split(' '), run);
            assert!(chosen(store.progress()) == rules && transcript.contains(verdict), "{transcript}");
        }
    }
}
