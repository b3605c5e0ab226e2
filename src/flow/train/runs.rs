//! Runs of puzzles: as wished for, from a pack, or a few on what is weakest.

use super::serve::{notice, play_rated, what_next};
use super::theme::{Theme, weakest_idea};
use super::wish::{Level, Wish};
use super::{climb, pick};
use crate::explain::english::words::{capitalised, count, uncapitalised};
use crate::flow::puzzle::{Finish, FirstTry};
use crate::flow::replay::Replay;
use crate::flow::{Session, afterwards, drill};
use crate::progress::Occasion;
use crate::puzzle::{Noted, PuzzleSet};
use crate::ui::{Command, Outcome, Tone};

const EASIER: Command = Command::Other("easier", 'e', "go on with easier puzzles");
const HARDER: Command = Command::Other("harder", 'd', "go on with harder puzzles");

/// Serves puzzles until the learner leaves.
pub fn practise(session: &mut Session, mut wish: Wish) -> Outcome {
    if let Theme::Kind(kind) = wish.theme
        && let Err(why) = kind.require_under(session.rules)
    {
        return notice(session, "Puzzles", &format!("{}.", capitalised(&why)));
    }
    if wish.level == Level::Climb {
        return climb::run(session, wish);
    }
    let (mut skipped, mut offered) = (Vec::new(), Vec::new());
    let (mut solved, mut tried) = (0, 0);
    while let Some(rated) = wish.draw(session, wish.pool(session, &skipped)) {
        let notes = [
            matches!(wish.theme, Theme::Idea(_)).then(|| uncapitalised(wish.theme.title())),
            (wish.level != Level::Usual)
                .then(|| if wish.level == Level::Easier { "easier" } else { "harder" }.to_owned()),
            (tried > 0).then(|| format!("{solved} of {tried} solved")),
        ];
        let status = notes.into_iter().flatten().collect::<Vec<_>>().join(", ");
        let (finish, replay) = wish.serve(session, rated, &status, &mut offered)?;
        if finish == Finish::Skipped {
            skipped.push(rated);
            continue;
        }
        (solved, tried) = (solved + u32::from(finish == Finish::Solved), tried + 1);
        let steps = [(EASIER, Level::Easier), (HARDER, Level::Harder)];
        let on_offer: Vec<Command> = steps.iter().filter(|step| step.1 != wish.level).map(|step| step.0).collect();
        wish.level = match (what_next(session, rated.puzzle, finish, replay, &on_offer)?, wish.level) {
            (None, level) => level,
            (Some(EASIER), Level::Usual) => Level::Easier,
            (Some(HARDER), Level::Usual) => Level::Harder,
            (Some(_), _) => Level::Usual,
        };
    }
    notice(session, "Puzzles", "There is no puzzle of this sort left.")
}

/// So many puzzles of the kinds that have been taught, on the weakest idea if there is one. Someone who has been taught
/// no kind gets counting questions.
pub fn short_drill(session: &mut Session, length: u32) -> Outcome {
    let theme = weakest_idea(session.store.progress()).map_or(Theme::Any, |(idea, _)| Theme::Idea(idea));
    let mut served = Vec::new();
    for number in 1..=length {
        let status = format!("drill, {number} of {length}");
        let drawn = [theme, Theme::Any].into_iter().find_map(|theme| {
            let wish = Wish { theme, ..Wish::default() };
            let mut pool = wish.pool(session, &served);
            pool.retain(|rated| pick::is_taught(session.store.progress(), session.rules, rated.puzzle.kind));
            wish.draw(session, pool)
        });
        let Some(rated) = drawn else {
            drill::one_question(session, &format!("{number} of {length}"))?;
            continue;
        };
        served.push(rated);
        match play_rated(session, FirstTry::new(rated, Some(Occasion::Practice)), &status)? {
            (Finish::Skipped, _) => {}
            (_, replay) => afterwards::pause(session, rated.puzzle, replay, "go on")?,
        }
    }
    Ok(())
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
    to_play.last().map_or(Ok(()), |(noted, _)| afterwards::pause(session, noted.rated.puzzle, last, "finish"))
}
