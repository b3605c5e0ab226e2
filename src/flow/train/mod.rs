//! Runs of puzzles: at the learner's level, due for review, ever harder, or from a pack.

mod focus;
mod pick;
mod reviews;
mod streak;

pub use focus::{ideas_by_strength, mixed, practise_idea, practise_weakest, warm_up};
pub use pick::{Level, is_taught, weakest_kind};
pub use reviews::{due, due_count, due_in_brief, review_some, when};
pub use streak::streak;

use super::Session;
use super::asking::choose;
use super::lesson::take_once;
use super::puzzle::{self, Finish, FirstTry};
use super::replay::Replay;
use crate::explain::english::words::{capitalised, count, titled};
use crate::explain::reason::Idea;
use crate::lesson::{self, Lesson};
use crate::progress::{Occasion, Rating};
use crate::puzzle::{Kind, Noted, Puzzle, PuzzleSet, Rated, bank};
use crate::rules::RuleSet;
use crate::ui::{Command, Outcome, Reply, Stop, Tone};

const EASIER: Command = Command::Other("easier", 'e', "go on with easier puzzles");
const HARDER: Command = Command::Other("harder", 'd', "go on with harder puzzles");
const LESSON: Command = Command::Other("lesson", 'l', "take the lesson on this kind");

/// Serves puzzles near the learner's level until they leave.
pub fn practise(session: &mut Session, kind: Option<Kind>, mut level: Level) -> Outcome {
    if let Some(Err(why)) = kind.map(|kind| kind.require_under(session.rules)) {
        return notice(session, "Puzzles", &format!("{}.", capitalised(&why)));
    }
    let (mut skipped, mut offered) = (Vec::new(), Vec::new());
    let (mut solved, mut tried) = (0, 0);
    loop {
        let progress = session.store.progress();
        let Some(rated) = pick::near_level(bank(session.rules), progress, (kind, level), &skipped, &mut session.rng)
        else {
            return notice(session, "Puzzles", "There is no puzzle of this kind left.");
        };
        offer_lesson_once(session, rated.puzzle.kind, kind.is_some(), &mut offered)?;
        let notes = [
            (level != Level::Usual).then(|| if level == Level::Easier { "easier" } else { "harder" }.to_owned()),
            (tried > 0).then(|| format!("{solved} of {tried} solved")),
        ];
        let (finish, replay) =
            play(session, rated, kind.is_some(), &notes.into_iter().flatten().collect::<Vec<_>>().join(", "))?;
        if finish == Finish::Skipped {
            skipped.push(rated.puzzle.id());
            continue;
        }
        (solved, tried) = (solved + u32::from(finish == Finish::Solved), tried + 1);
        let steps = [(EASIER, Level::Easier), (HARDER, Level::Harder)];
        let on_offer: Vec<Command> = steps.iter().filter(|step| step.1 != level).map(|step| step.0).collect();
        level = match (what_next(session, rated.puzzle, finish, replay, &on_offer)?, level) {
            (None, _) => level,
            (Some(EASIER), Level::Usual) => Level::Easier,
            (Some(HARDER), Level::Usual) => Level::Harder,
            (Some(_), _) => Level::Usual,
        };
    }
}

/// Serves a pack in its order. One that was left part-way goes on with the puzzles not yet tried.
pub fn pack(session: &mut Session, set: &PuzzleSet) -> Outcome {
    let puzzles = &set.puzzles;
    let is_new = |noted: &Noted| !session.store.progress().has_tried(&noted.rated.puzzle.id());
    let start_again = !puzzles.iter().any(is_new);
    let to_play: Vec<_> = puzzles.iter().zip(1..).filter(|(noted, _)| start_again || is_new(noted)).collect();
    let title = set.title.as_ref().map_or_else(String::new, |title| format!(", {title}"));
    let (mut solved, mut last) = (0, Replay::default());
    for (&(Noted { rated, note }, number), served) in to_play.iter().zip(1..) {
        let mut first_try = FirstTry::new(*rated, Some(Occasion::Practice));
        first_try.note = note.clone();
        let (finish, replay) = play_rated(session, first_try, &format!("{number} of {}{title}", puzzles.len()))?;
        solved += u32::from(finish == Finish::Solved);
        if finish != Finish::Skipped && served < to_play.len() {
            what_next(session, rated.puzzle, finish, replay, &[])?;
        } else {
            last = replay;
        }
    }
    let served = count(to_play.len() as i64, "puzzle");
    session.ui.say(Tone::Plain, &format!("That is the end of the pack: you solved {solved} of {served}."))?;
    last.pause(session, "finish")
}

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

/// Says how the rating has moved, if the puzzle just played was rated.
pub fn tell_rating(session: &mut Session, rules: RuleSet, before: Rating) -> Outcome {
    let skill = session.store.progress().skill(rules);
    let rating = skill.rating();
    if rating == before {
        return Ok(());
    }
    let (name, change) = (titled("rating", rules), rating.points() - before.points());
    // A fall just after "Solved!" needs its reason.
    let why = match skill.run() {
        _ if change >= 0 => "",
        ..0 => "Only the first try counts, and that was a miss. ",
        _ => "Hints take part of the credit. ",
    };
    let news = match change {
        _ if !before.is_provisional() => format!("Your {name}: {rating} ({change:+})."),
        _ if !rating.is_provisional() => format!("Your level is found: your {name} is {rating}."),
        0.. => "Still finding your level: the next puzzles will be a little harder.".to_owned(),
        _ => "Still finding your level: the next puzzles will be a little easier.".to_owned(),
    };
    session.ui.say(Tone::Plain, &format!("{why}{news}"))
}

fn offer_lesson_once(session: &mut Session, kind: Kind, is_known: bool, offered: &mut Vec<Kind>) -> Outcome {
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

fn play(session: &mut Session, rated: Rated, is_kind_known: bool, status: &str) -> Outcome<(Finish, Replay)> {
    let mut first_try = FirstTry::new(rated, Some(Occasion::Practice));
    first_try.is_kind_known = is_kind_known;
    play_rated(session, first_try, status)
}

fn play_rated(session: &mut Session, mut first_try: FirstTry, status: &str) -> Outcome<(Finish, Replay)> {
    let rules = first_try.puzzle().rules();
    let before = session.store.progress().skill(rules).rating();
    let replay = puzzle::play_with(session, &mut first_try, status)?;
    tell_rating(session, rules, before).map(|()| (first_try.finish(), replay))
}

/// Waits to go on, and gives any of `commands` that was chosen. The lesson is on offer after a miss, or until taken.
fn what_next(
    session: &mut Session,
    puzzle: Puzzle,
    finish: Finish,
    replay: Replay,
    commands: &[Command],
) -> Outcome<Option<Command>> {
    let progress = session.store.progress();
    let lesson =
        lesson::find(puzzle.lesson()).filter(|lesson| finish == Finish::Missed || !progress.knows_lesson(&lesson.id));
    let commands: Vec<Command> = commands.iter().copied().chain(lesson.map(|_| LESSON)).collect();
    let options = ["Next puzzle", "Back to the menu"].map(String::from);
    match (replay.ask(session, &commands, |ui, commands| ui.choose("What next?", &options, commands))?, lesson) {
        (Reply::Given(0), _) => Ok(None),
        (Reply::Given(_), _) => Err(Stop::Menu),
        (Reply::Command(LESSON), Some(lesson)) => take_lesson(session, lesson).map(|()| None),
        (Reply::Command(command), _) => Ok(Some(command)),
    }
}

/// A page with only a message on it.
fn notice(session: &mut Session, title: &str, message: &str) -> Outcome {
    session.page_with_rules(title, "")?;
    session.ui.text(message)?;
    session.ui.pause("go on")
}

#[cfg(test)]
mod simulation_tests;
#[cfg(test)]
mod tests;
