//! What the learner's reviewed games show: which ideas are missed most, and whether mistakes are getting fewer.

use std::cmp::Reverse;

use super::charts::bars;
use crate::explain::english::words::{count, list};
use crate::explain::reason::Idea;
use crate::flow::saved::{Saved, review_key};
use crate::progress::{Losses, Progress};
use crate::rules::RuleSet;
use crate::ui::Part;
use crate::ui::figure::Bar;

/// The games whose figures are listed. The trend sets the later half of them against the earlier.
const LATEST: usize = 10;
const COMMONEST: usize = 5;

/// The earliest first. Mistakes under other rules are on another scale.
fn reviewed(progress: &Progress) -> Vec<&Losses> {
    let games =
        Saved::all(progress).filter(|it| !it.is_unfinished() && it.contest.game.start().rules() == RuleSet::Standard);
    let losses = |saved: Saved| progress.losses(&review_key(&saved.contest.game, saved.contest.learner()?));
    let mut games: Vec<&Losses> = games.filter_map(losses).collect();
    games.reverse();
    games
}

/// Mistakes are counted, not their seeds: what both sides throw away and hand back can add up to more than the board holds.
fn mistakes_lately(progress: &Progress) -> Vec<usize> {
    let games = reviewed(progress);
    games[games.len().saturating_sub(LATEST)..].iter().map(|game| game.ideas.len()).collect()
}

pub fn improvement(progress: &Progress) -> Option<String> {
    let latest = mistakes_lately(progress);
    let mean = |games: &[usize]| games.iter().sum::<usize>() as f64 / games.len() as f64;
    let (then, now) = latest.split_at(latest.len() / 2);
    (then.len() > 1 && mean(now) + 0.1 < mean(then))
        .then(|| format!("Your mistakes in a game fell from {:.1} to {:.1}.", mean(then), mean(now)))
}

/// Each with how many mistakes it explains.
pub fn commonest_ideas(progress: &Progress) -> Vec<(Idea, usize)> {
    let games = reviewed(progress);
    let times = |idea: Idea| games.iter().flat_map(|game| &game.ideas).filter(|(name, _)| name == idea.name()).count();
    let mut ideas = Vec::from(Idea::ALL.map(|idea| (idea, times(idea))));
    ideas.retain(|&(_, times)| times > 0);
    ideas.sort_by_key(|&(_, times)| Reverse(times));
    ideas
}

pub fn losses(progress: &Progress) -> Vec<Part> {
    let (latest, ideas) = (mistakes_lately(progress), commonest_ideas(progress));
    if latest.is_empty() {
        return Vec::new();
    }
    let listed = format!(
        "Mistakes with a short reason in each game that you reviewed, the latest last: {}.",
        list(&latest, "and")
    );
    let all = ideas.iter().map(|&(_, times)| times).sum();
    let rows = ideas.iter().take(COMMONEST).map(|&(idea, times)| Bar {
        label: idea.title().to_owned(),
        part: times,
        whole: all,
        values: vec![count(times as i64, "time")],
    });
    let chart = (ideas.len() > 1).then(|| [Part::Prose("The ideas that you missed most:".to_owned()), bars(rows)]);
    [Part::Prose(listed)].into_iter().chain(chart.into_iter().flatten()).collect()
}
