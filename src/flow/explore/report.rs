//! An analysis in words.

use crate::explain::english::words::{capitalised, list, score, seeds};
use crate::explain::fact::landing::seeds_given;
use crate::explain::fact::turn::taken;
use crate::game::estimate;
use crate::rules::{Pit, Position, Side, Sowing};
use crate::solver::{Analysis, Bounds, News};
use crate::ui::figure::{Role, Table};
use crate::ui::{BoardView, Part};

/// The board as it is written: south at the bottom, and nobody called "you".
pub fn view(position: Position) -> BoardView {
    BoardView { neutral: true, ..BoardView::new(position, Side::South) }
}

/// How the game ends, or as much of that as is proven.
pub fn verdict(analysis: &Analysis) -> String {
    let (position, mover) = (&analysis.position, analysis.position.mover());
    let Some(value) = analysis.value.exact() else {
        return format!(
            "Not exact: the search stopped early. For {mover}, perfect play ends {}.",
            scores(position, analysis.value)
        );
    };
    let result = match value {
        0 => format!("it is a draw, {}", score(position, 0)),
        _ => format!("{} wins {}", if value > 0 { mover } else { mover.other() }, score(position, value.abs())),
    };
    match position.to_move() {
        None => format!("The game is over: {result}."),
        Some(_) if analysis.is_exact() => format!("With perfect play {result}."),
        Some(_) => format!("With perfect play {result}. The search stopped early, so some pits are not exact."),
    }
}

/// Each pit's final score and what it does.
pub fn pits(analysis: &Analysis) -> Option<Part> {
    let (position, best) = (&analysis.position, analysis.best_pits());
    let mover = analysis.pits.first()?.0.side();
    let rows = analysis.pits.iter().map(|(sowing, bounds)| {
        let note = [best.contains(&sowing.pit()).then_some("best"), result(*bounds)];
        let note: Vec<&str> = note.into_iter().flatten().collect();
        (sowing.pit().to_string(), scores(position, *bounds), note.join(", "), effect(sowing, &view(*position)))
    });
    let sentences = rows.clone().map(|(pit, score, note, effect)| {
        let note = if note.is_empty() { note } else { format!(" ({note})") };
        format!("Pit {pit} {effect}. Final score {score}{note}.")
    });
    let sides = capitalised(&format!("{mover}–{}", mover.other()));
    let columns = [("Pit", Role::Rank), (&sides, Role::Text), ("", Role::Text), ("What it does", Role::Text)];
    let table = Table::new(columns, rows.map(<[String; 4]>::from).map(Vec::from));
    Some(table.with_words([format!("Scores are {mover}'s first.")].into_iter().chain(sentences)))
}

/// Where the search has proven no pit best: each pit's estimated value, within what is proven, the highest first.
pub fn estimates(analysis: &Analysis) -> Vec<(Pit, i32)> {
    if !analysis.best_pits().is_empty() {
        return Vec::new();
    }
    let guess = |(sowing, bounds): &(Sowing, Bounds)| {
        (sowing.pit(), bounds.exact().unwrap_or_else(|| estimate::of_sowing(sowing).clamp(bounds.low, bounds.high)))
    };
    let mut pits: Vec<(Pit, i32)> = analysis.pits.iter().map(guess).collect();
    pits.sort_by_key(|&(pit, worth)| std::cmp::Reverse((worth, pit)));
    pits
}

/// Those estimates in words.
pub fn ranking(analysis: &Analysis) -> Option<String> {
    let pits: Vec<String> = estimates(analysis)
        .into_iter()
        .map(|(pit, worth)| match worth {
            0 => format!("pit {pit} (0)"),
            _ => format!("pit {pit} ({worth:+})"),
        })
        .collect();
    let (mover, ranked) = (analysis.position.mover(), pits.join(", "));
    (!pits.is_empty())
        .then(|| format!("No pit is proven best. Ranked by estimate, with {mover}'s likely final margin: {ranked}."))
}

/// The best line, a turn at a time, in a form that `kalah sow` reads.
pub fn best_line(analysis: &Analysis) -> Option<String> {
    let (first, last) = (analysis.line.first()?, analysis.line.last()?);
    let turn = |turn: &[Sowing]| turn.iter().map(|sowing| sowing.pit().to_string()).collect::<Vec<_>>().join(",");
    let turns: Vec<String> = analysis.line.chunk_by(|one, next| one.side() == next.side()).map(turn).collect();
    let ending = if last.after().is_over() { "" } else { " ..." };
    Some(format!("Best line, turn by turn, {} first: {}{ending}", first.side(), turns.join(" ")))
}

/// A line on work in hand, with the share done if that is known.
pub fn news(news: &News) -> (String, Option<f64>) {
    let analysis = match news {
        News::Table(done) => return ("Building the endgame table".to_owned(), Some(*done)),
        News::Search(analysis) => analysis,
    };
    let known = format!("{} ends {}", analysis.position.mover(), scores(&analysis.position, analysis.value));
    let solved = analysis.pits.iter().filter(|(_, bounds)| bounds.exact().is_some()).count();
    let label = match analysis.pits.len() {
        _ if analysis.is_exact() => format!("Finding the best line: {known}"),
        0 => format!("Solving: {known}"),
        pits => format!("Solving: {known}; {solved} of {pits} pits exact"),
    };
    (label, None)
}

fn scores(position: &Position, bounds: Bounds) -> String {
    match bounds.exact() {
        Some(value) => score(position, value),
        None => format!("from {} to {}", score(position, bounds.low), score(position, bounds.high)),
    }
}

fn result(bounds: Bounds) -> Option<&'static str> {
    match (bounds.low, bounds.high) {
        (1.., _) => Some("wins"),
        (_, ..0) => Some("loses"),
        (0, 0) => Some("draws"),
        _ => None,
    }
}

/// What a sowing does, as a clause without its subject.
pub fn effect(sowing: &Sowing, view: &BoardView) -> String {
    let other = sowing.side().other();
    let whom = if view.neutral || other == view.viewer { view.name(other).to_lowercase() } else { "them".into() };
    let (given, banked) = (seeds_given(sowing), sowing.banked());
    let effects = [
        match sowing.capture() {
            Some(capture) if capture.taken == 0 => Some("banks 1 by an empty capture".to_owned()),
            Some(capture) => Some(format!("captures {}", capture.banked())),
            None => (banked > 0).then(|| format!("banks {banked}")),
        },
        (given > 0).then(|| format!("gives {whom} {given}")),
        (sowing.relays() > 0 && taken(sowing) > 0).then(|| format!("takes {}", taken(sowing))),
        (sowing.is_extra_move() && !sowing.after().is_over()).then(|| "earns an extra move".to_owned()),
        (banked == 0).then(|| format!("keeps {} at home", seeds(sowing.seeds()))),
        sowing.after().is_over().then(|| "ends the game".to_owned()),
    ];
    list(effects.into_iter().flatten(), "and")
}
