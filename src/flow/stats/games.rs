//! What the learner's saved games have cost them: which ideas, and whether it is getting less.

use std::cmp::Reverse;

use super::{Part, bars};
use crate::explain::english::words::{capitalised, count, list, seeds, sentences};
use crate::explain::reason::Idea;
use crate::flow::saved::{Saved, review_key};
use crate::progress::{Losses, Progress};
use crate::rules::RuleSet;
use crate::ui::Canvas;

/// The games whose figures are listed. The trend sets the later half of them against the earlier.
const LATEST: usize = 10;
const COSTLIEST: usize = 5;

pub fn losses(progress: &Progress, canvas: Canvas) -> Vec<Part> {
    let finished = Saved::all(progress).filter(|saved| !saved.is_unfinished());
    // Losses under other rules are on another scale.
    let finished = finished.filter(|saved| saved.contest.game.start().rules() == RuleSet::Standard);
    let keys: Vec<String> =
        finished.filter_map(|it| Some(review_key(&it.contest.game, it.contest.learner()?))).collect();
    let games: Vec<&Losses> = keys.iter().rev().filter_map(|key| progress.losses(key)).collect();
    let waiting = (games.len() < keys.len()).then(|| {
        let games = count((keys.len() - games.len()) as i64, "finished game");
        Part::Prose(format!("Only reviewed games count here. You have {games} still to review (kalah review --list)."))
    });
    if games.is_empty() {
        return waiting.into_iter().collect();
    }
    [Part::Prose(trend(&games))].into_iter().chain(by_idea(&games, canvas)).chain(waiting).collect()
}

fn trend(games: &[&Losses]) -> String {
    let latest: Vec<u32> = games[games.len().saturating_sub(LATEST)..].iter().map(|game| game.seeds).collect();
    let mean = |games: &[u32]| games.iter().map(|&lost| f64::from(lost)).sum::<f64>() / games.len() as f64;
    let (earlier, later) = latest.split_at(latest.len() / 2);
    let listed = format!("Seeds lost to mistakes in each game, the latest last: {}.", list(&latest, "and"));
    if earlier.len() < 2 {
        return listed;
    }
    format!("{listed} That is {:.1} a game in the last {}, and {:.1} before.", mean(later), later.len(), mean(earlier))
}

fn by_idea(games: &[&Losses], canvas: Canvas) -> Vec<Part> {
    let cost = |idea: Idea| {
        let named = games.iter().flat_map(|game| &game.ideas).filter(|(name, _)| name == idea.name());
        named.fold(0u32, |sum, &(_, lost)| sum.saturating_add(lost))
    };
    let mut ideas: Vec<_> =
        Idea::ALL.into_iter().map(|idea| (idea, cost(idea))).filter(|&(_, lost)| lost > 0).collect();
    ideas.sort_by_key(|&(_, lost)| Reverse(lost));
    let Some(&(costliest, most)) = ideas.first() else { return Vec::new() };
    let rows = ideas
        .iter()
        .take(COSTLIEST)
        .map(|&(it, lost)| (it.title().to_owned(), lost as usize, most as usize, seeds(lost)));
    let figures = match canvas.plain {
        true => Part::Prose(sentences(rows.map(|(name, .., lost)| format!("{}: {lost}.", capitalised(&name))))),
        false => bars(&rows.collect::<Vec<_>>(), canvas),
    };
    let heading = format!("The ideas that cost you most, over {}:", count(games.len() as i64, "game"));
    let how = format!(
        "To practise one, choose Train, Puzzles and then One idea, or run: kalah puzzle --idea {}",
        costliest.name()
    );
    vec![Part::Prose(heading), figures, Part::Prose(how)]
}
