//! What the learner's saved games have cost them: which ideas, and whether it is getting less.

use std::cmp::Reverse;

use super::{Part, bars, how_to_practise};
use crate::explain::english::words::{count, list, seeds};
use crate::explain::reason::Idea;
use crate::flow::saved::{Saved, review_key};
use crate::progress::{Losses, Progress};
use crate::rules::RuleSet;
use crate::ui::Capabilities;
use crate::ui::figure::Bar;

/// The games whose figures are listed. The trend sets the later half of them against the earlier.
const LATEST: usize = 10;
const COSTLIEST: usize = 5;

pub fn losses(progress: &Progress, reader: Capabilities) -> Vec<Part> {
    let finished = Saved::all(progress).filter(|saved| !saved.is_unfinished());
    // Losses under other rules are on another scale.
    let finished = finished.filter(|saved| saved.contest.game.start().rules() == RuleSet::Standard);
    let keys: Vec<String> =
        finished.filter_map(|it| Some(review_key(&it.contest.game, it.contest.learner()?))).collect();
    let games: Vec<&Losses> = keys.iter().rev().filter_map(|key| progress.losses(key)).collect();
    let waiting = (games.len() < keys.len()).then(|| {
        let games = count((keys.len() - games.len()) as i64, "finished game");
        let waiting = reader.suggest(&format!("You have {games} still to review"), "kalah review --list");
        Part::Prose(format!("Only reviewed games count here. {waiting}."))
    });
    if games.is_empty() {
        return waiting.into_iter().collect();
    }
    [Part::Prose(trend(&games))].into_iter().chain(by_idea(&games, reader)).chain(waiting).collect()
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

fn by_idea(games: &[&Losses], reader: Capabilities) -> Vec<Part> {
    let cost = |idea: Idea| {
        let named = games.iter().flat_map(|game| &game.ideas).filter(|(name, _)| name == idea.name());
        named.fold(0u32, |sum, &(_, lost)| sum.saturating_add(lost))
    };
    let mut ideas: Vec<_> =
        Idea::ALL.into_iter().map(|idea| (idea, cost(idea))).filter(|&(_, lost)| lost > 0).collect();
    ideas.sort_by_key(|&(_, lost)| Reverse(lost));
    let Some(&(costliest, most)) = ideas.first() else { return Vec::new() };
    let rows = ideas.iter().take(COSTLIEST).map(|&(idea, lost)| Bar {
        label: idea.title().to_owned(),
        part: lost as usize,
        whole: most as usize,
        values: vec![seeds(lost)],
    });
    let heading = format!("The ideas that cost you most, over {}:", count(games.len() as i64, "game"));
    vec![Part::Prose(heading), bars(rows), how_to_practise(costliest, reader)]
}
