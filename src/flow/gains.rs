//! What has got better since a date, by comparing then and now.

use jiff::civil::Date;

use super::rating::TRIES_TO_JUDGE;
use super::saved::Saved;
use crate::explain::english::words::{count, list};
use crate::lesson;
use crate::progress::{Progress, Score};
use crate::rules::RuleSet;

/// A sentence for each thing that is better than it was when that day began.
pub fn since(progress: &Progress, day: Date) -> Vec<String> {
    let work = progress.work(day..);
    let gains = [lessons(progress, day), puzzles(progress, work.rated), put_right(work.reviews), wins(progress, day)];
    gains.into_iter().flatten().collect()
}

fn lessons(progress: &Progress, day: Date) -> Option<String> {
    let (before, since) = (progress.work(..day).lessons, progress.work(day..).lessons);
    let is_new = |id: &String| since.contains(id) && !before.contains(id);
    let passed = lesson::built_in().iter().filter(|it| is_new(&it.id) && super::status::status(progress, it).is_done());
    match &passed.map(|it| format!("\"{}\"", it.title)).collect::<Vec<_>>()[..] {
        [] => None,
        few @ ([_] | [_, _]) => Some(format!("You finished {}.", list(few, "and"))),
        many => Some(format!("You finished {} lessons.", many.len())),
    }
}

fn puzzles(progress: &Progress, rated: Score) -> Option<String> {
    let history = progress.skill(RuleSet::Standard).rating_history();
    let then = history.get((history.len() - rated.tried as usize).max(TRIES_TO_JUDGE as usize) - 1);
    match then.zip(history.last()) {
        Some((then, now)) if now > then => Some(format!("Your puzzle rating rose from {then} to {now}.")),
        _ => (rated.right > 0).then(|| format!("You solved {} at the first try.", count(rated.right, "new puzzle"))),
    }
}

fn put_right(reviews: Score) -> Option<String> {
    (reviews.right > 0).then(|| format!("You put right {} that you had missed.", count(reviews.right, "answer")))
}

fn wins(progress: &Progress, day: Date) -> Option<String> {
    let won = Saved::all(progress).filter(|saved| saved.contest.is_won_against_a_robot());
    let (now, then): (Vec<Saved>, Vec<Saved>) = won.partition(|saved| saved.time.date() >= day);
    let strongest = |games: &[Saved]| games.iter().filter_map(|saved| saved.contest.opponent.robot()).max();
    let robot = strongest(&now)?;
    Some(match Some(robot) > strongest(&then) {
        true => format!("You beat the {} robot for the first time.", robot.name()),
        false => format!("You won {} against the robots.", count(now.len() as i64, "game")),
    })
}
