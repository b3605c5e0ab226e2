//! Runs with one aim: an idea, a warm-up, or finding the theme.

use std::cmp::Reverse;

use super::pick::{self, Level};
use super::{notice, play, play_rated, what_next};
use crate::explain::english::words::uncapitalised;
use crate::explain::reason::Idea;
use crate::flow::Session;
use crate::flow::puzzle::{Finish, FirstTry};
use crate::flow::replay::Replay;
use crate::flow::step;
use crate::lesson::drill;
use crate::progress::{Occasion, Score, Skill};
use crate::puzzle::{Kind, Rated, bank, oracle};
use crate::rules::RuleSet;
use crate::ui::Outcome;

/// The kinds of puzzle in which an idea comes up.
fn kinds_with(idea: Idea) -> &'static [Kind] {
    use Idea::*;
    match idea {
        Chain | ChainOrder | RelayChain => &[Kind::Chain],
        Capture | PreparedCapture => &[Kind::Capture],
        Lap => &[Kind::Lap],
        CaptureAllowed | Escape | CaptureTheAttacker => &[Kind::Avoid],
        Trap => &[Kind::Trap],
        Gift | Feeding | ForcedGift | TheirForcedGift | HoardTarget | TooSoon | TooLate => &[Kind::Hoard, Kind::Finish],
        Relay | RelayAllowed => &[Kind::Hoard, Kind::Finish],
        TrapAllowed | ChainAllowed | CountTheReply | NextTurn => &[Kind::Best],
        Overflow | ShortPits | Starving | KeepBigPit | OpenBigPit | ForceOpen => &[Kind::Best],
    }
}

/// The ideas that have come up in first tries, the weakest first.
pub fn ideas_by_strength(skill: &Skill) -> Vec<(Idea, Score)> {
    let scores = Idea::ALL.map(|idea| (idea, skill.idea_score(idea.name())));
    let mut scores: Vec<_> = scores.into_iter().filter(|(_, score)| score.tried > 0).collect();
    // One more of each, so that a single miss does not outrank a habit.
    scores.sort_by_key(|(_, score)| (100 * (score.right + 1) / (score.tried + 2), Reverse(score.tried)));
    scores
}

/// The untried puzzle with this idea that is nearest the learner's level, passing over `skipped`.
fn nearest_with(session: &Session, rules: RuleSet, idea: Idea, skipped: &[Rated]) -> Option<Rated> {
    let (progress, oracle) = (session.store.progress(), oracle(session.solver));
    let mut puzzles: Vec<Rated> =
        bank(rules).iter().copied().filter(|it| kinds_with(idea).contains(&it.puzzle.kind)).collect();
    puzzles.sort_by_key(|rated| (i32::from(rated.rating) - pick::comfortable(progress.skill(rules))).abs());
    puzzles.into_iter().filter(|rated| !skipped.contains(rated) && !progress.has_tried(&rated.puzzle.id())).find(
        |rated| {
            let has_it = |start: crate::exercise::Attempt| {
                start.ideas().contains(&idea) || start.solution().praise().idea == Some(idea)
            };
            rated.puzzle.open(&oracle).is_ok_and(has_it)
        },
    )
}

/// Puzzles on one idea until the learner leaves.
pub fn practise_idea(session: &mut Session, idea: Idea) -> Outcome {
    let is_banked = |rules| Kind::banked_under(rules).any(|kind| kinds_with(idea).contains(&kind));
    let fitting = [session.rules].into_iter().chain(RuleSet::ALL).find(|&it| idea.comes_up_under(it) && is_banked(it));
    let mut skipped = Vec::new();
    while let Some(rated) = nearest_with(session, fitting.unwrap_or_default(), idea, &skipped) {
        match play(session, rated, false, &uncapitalised(idea.title()))? {
            (Finish::Skipped, _) => skipped.push(rated),
            (finish, replay) => drop(what_next(session, rated.puzzle, finish, replay, &[])?),
        }
    }
    notice(session, "Puzzles", "There is no new puzzle on this idea left.")
}

/// A puzzle of a kind that the learner has been taught.
fn familiar(session: &mut Session, level: Level, skipped: &[Rated]) -> Option<Rated> {
    let progress = session.store.progress();
    let is_open = |rated: &Rated| pick::is_taught(progress, rated.puzzle.kind) && !skipped.contains(rated);
    let met: Vec<Rated> = bank(RuleSet::Standard).iter().copied().filter(is_open).collect();
    pick::near_level(&met, progress, (None, level), &[], &mut session.rng)
}

/// Puzzles that do not say what kind they are, until the learner leaves: of the kinds that they have met, if any.
pub fn mixed(session: &mut Session) -> Outcome {
    let mut served = Vec::new();
    loop {
        let met = (session.rules == RuleSet::Standard).then(|| familiar(session, Level::Easier, &served)).flatten();
        let (bank, passed) = (bank(session.rules), Vec::from_iter(served.iter().map(|it| it.puzzle.id())));
        let any = || pick::near_level(bank, session.store.progress(), (None, Level::Easier), &passed, &mut session.rng);
        let Some(rated) = met.or_else(any) else { return Ok(()) };
        served.push(rated);
        let mut first_try = FirstTry::new(rated, Some(Occasion::Practice));
        first_try.is_goal_hidden = true;
        match play_rated(session, first_try, "mixed")? {
            (Finish::Skipped, _) => {}
            (finish, replay) => drop(what_next(session, rated.puzzle, finish, replay, &[])?),
        }
    }
}

/// For someone who has met no kind of puzzle yet.
fn counting_question(session: &mut Session, title: &str) -> Outcome<(Finish, Replay)> {
    let level = if session.store.progress().knows_lesson(Idea::Capture.lesson()) { 2 } else { 1 };
    let question = drill::question(level, RuleSet::Standard, &mut session.rng);
    session.ui.page(title, "counting")?;
    let taken = step::take(session, None, &question)?;
    let finish = match taken.finish {
        step::Finish::Skipped => Finish::Skipped,
        _ if taken.was_clean => Finish::Solved,
        _ => Finish::Missed,
    };
    Ok((finish, taken.replay))
}

/// One easy thing, of which a miss is not rated.
pub fn warm_up(session: &mut Session) -> Outcome<(Finish, Replay)> {
    match familiar(session, Level::Easier, &[]) {
        Some(rated) => {
            play_rated(session, FirstTry::new(rated, Some(Occasion::WarmUp)), "warm-up, a miss is not rated")
        }
        None => counting_question(session, "Warm-up"),
    }
}

/// So many puzzles on the weakest idea or, failing that, at the learner's level. Gives what they were, and the score.
pub fn practise_weakest(session: &mut Session, count: usize) -> Outcome<(String, Score)> {
    let progress = session.store.progress();
    let is_taught = |idea| kinds_with(idea).iter().all(|&kind| pick::is_taught(progress, kind));
    let lagging = |&(idea, score): &(Idea, Score)| score.right < score.tried && is_taught(idea);
    let weakest = ideas_by_strength(progress.skill(RuleSet::Standard)).into_iter().find(lagging).map(|(idea, _)| idea);
    let (mut score, mut skipped) = (Score::default(), Vec::new());
    let mut name = weakest.map_or("Puzzles at your level", Idea::title);
    for number in 1..=count {
        let on_the_idea = weakest.and_then(|idea| nearest_with(session, RuleSet::Standard, idea, &skipped));
        let (finish, replay) = match on_the_idea.or_else(|| familiar(session, Level::Usual, &skipped)) {
            Some(rated) => {
                skipped.push(rated);
                play(session, rated, false, &format!("today's practice, {number} of {count}"))?
            }
            None => {
                name = "Counting";
                counting_question(session, "Today's practice")?
            }
        };
        if finish != Finish::Skipped {
            score.add(finish == Finish::Solved);
            replay.pause(session, "go on")?;
        }
    }
    Ok((name.to_owned(), score))
}
