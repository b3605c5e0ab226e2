//! One puzzle of a run, with what comes before and after it.

use super::pick;
use crate::explain::reason::Idea;
use crate::flow::afterwards::{self, ANALYZE};
use crate::flow::asking::choose;
use crate::flow::lesson::take_once;
use crate::flow::puzzle::{self, Finish, FirstTry};
use crate::flow::replay::Replay;
use crate::flow::{Session, rating};
use crate::lesson::{self, Lesson};
use crate::puzzle::{Kind, Puzzle};
use crate::rules::RuleSet;
use crate::ui::{Command, Outcome, Reply, Stop};

const LESSON: Command = Command::Other("lesson", 'l', "take the lesson on this kind");

/// Before the first puzzle of a kind, offers the lesson that teaches it.
fn offer_lesson(session: &mut Session, kind: Kind, is_known: bool) -> Outcome {
    let progress = session.store.progress();
    // The lesson of an ending's own kind would give its plan away.
    let is_a_giveaway = kind.is_ending() && !is_known && session.rules == RuleSet::Standard;
    let id = if is_a_giveaway { Idea::Gift.lesson() } else { kind.lesson(session.rules) };
    let is_new = !pick::has_met(progress, session.rules, kind) && !progress.knows_lesson(id);
    let Some(lesson) = lesson::find(id).filter(|_| is_new) else { return Ok(()) };
    let mut options = vec![format!("Take the lesson first: {}", lesson.title), "Go straight to the puzzle".to_owned()];
    options.extend(progress.is_new().then(|| "I am new to the game: start with the rules".to_owned()));
    session.page_with_rules("A new kind of puzzle", "")?;
    session.ui.text(&format!(
        "Next comes \"{}\". It has a short lesson, which you have not finished.",
        puzzle::title(kind, is_known)
    ))?;
    match choose(session.ui, "Which first?", &options)? {
        0 => take_lesson(session, lesson),
        1 => Ok(()),
        // The menu then leads on through the course.
        _ => take_once(session, &lesson::course(RuleSet::Standard)[0])
            .and_then(|_| session.ui.pause("go on"))
            .and(Err(Stop::Menu)),
    }
}

pub fn offer_lesson_once(session: &mut Session, kind: Kind, is_known: bool, offered: &mut Vec<Kind>) -> Outcome {
    if offered.iter().any(|&earlier| earlier == kind || (earlier.is_ending() && kind.is_ending())) {
        return Ok(());
    }
    offered.push(kind);
    offer_lesson(session, kind, is_known)
}

fn take_lesson(session: &mut Session, lesson: &Lesson) -> Outcome {
    take_once(session, lesson)?;
    session.ui.pause("go on to the puzzle")
}

pub fn play_rated(session: &mut Session, mut first_try: FirstTry, status: &str) -> Outcome<(Finish, Replay)> {
    let rules = first_try.puzzle().rules();
    let before = session.store.progress().skill(rules).rating();
    let replay = puzzle::play_with(session, &mut first_try, status)?;
    rating::tell(session, rules, before).map(|()| (first_try.finish(), replay))
}

/// Waits to go on, and gives any of `commands` that was chosen. The lesson is on offer after a miss, or until taken.
pub fn what_next(
    session: &mut Session,
    puzzle: Puzzle,
    finish: Finish,
    replay: Replay,
    commands: &[Command],
) -> Outcome<Option<Command>> {
    let progress = session.store.progress();
    let lesson =
        lesson::find(puzzle.lesson()).filter(|lesson| finish == Finish::Missed || !progress.knows_lesson(&lesson.id));
    let commands: Vec<Command> = commands.iter().copied().chain(lesson.map(|_| LESSON)).chain([ANALYZE]).collect();
    let options = ["Next puzzle", "Back to the menu"].map(String::from);
    match (replay.ask(session, &commands, |ui, commands| ui.choose("What next?", &options, commands))?, lesson) {
        (Reply::Given(0), _) => Ok(None),
        (Reply::Given(_), _) => Err(Stop::Menu),
        (Reply::Command(LESSON), Some(lesson)) => take_lesson(session, lesson).map(|()| None),
        (Reply::Command(ANALYZE), _) => afterwards::analyze(session, puzzle).map(|()| None),
        (Reply::Command(command), _) => Ok(Some(command)),
    }
}

/// A page with only a message on it.
pub fn notice(session: &mut Session, title: &str, message: &str) -> Outcome {
    session.page_with_rules(title, "")?;
    session.ui.text(message)?;
    session.ui.pause("go on")
}
