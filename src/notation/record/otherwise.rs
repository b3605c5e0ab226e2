//! What a record that is no whole game might be instead.

use super::game::Record;
use super::given::{Notation, SEEDS_A_PIT};
use super::numbering::Numbering;
use super::several::{read_all, read_whole};
use crate::rules::{Line, Position, RuleSet};

/// Another way to read a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Otherwise {
    Numbering(Numbering),
    Seeds(u8),
}

/// More ways than this say nothing of which was meant.
const MOST_WAYS: usize = 3;

/// The other numberings or counts of seeds that make the text legal with nothing doubtful, if there are only a few.
pub fn otherwise(text: &str, notation: Notation) -> Vec<Otherwise> {
    let numberings = Numbering::ALL.map(|it| (Otherwise::Numbering(it), Notation { numbering: Some(it), ..notation }));
    let seeds = SEEDS_A_PIT.map(|it| {
        (Otherwise::Seeds(it), Notation { from: Some(Position::opening(it).with_rules(notation.rules())), ..notation })
    });
    let is_opening = notation.from == notation.opening();
    let (mut ways, mut readings) = (Vec::new(), Vec::new());
    for (way, notation) in numberings.into_iter().chain(seeds.into_iter().filter(|_| is_opening)) {
        let Ok(games) = read_all(text, notation) else { continue };
        let lines: Vec<Line> = games.iter().map(|it| it.record.game.clone()).collect();
        // Numberings that differ only in pits that the game never sows come to the same thing.
        if games.iter().all(|it| it.record.warnings.is_empty()) && !readings.contains(&lines) {
            ways.push((way, lines.iter().all(|line| line.end().is_over())));
            readings.push(lines);
        }
    }
    let has_finished = ways.iter().any(|&(_, is_finished)| is_finished);
    ways.retain(|&(_, is_finished)| is_finished == has_finished);
    if ways.len() > MOST_WAYS { Vec::new() } else { ways.into_iter().map(|(way, _)| way).collect() }
}

/// The text under each other rule set that makes a whole game of it, unless it is one already or names its rules.
pub fn whole_under_other_rules(text: &str, notation: Notation) -> Vec<Record> {
    let whole = |rules: RuleSet| {
        let notation = Notation { rules, from: notation.from.map(|from| from.with_rules(rules)), ..notation };
        let record = read_whole(text, notation).ok()?;
        (record.game.end().is_over() && record.game.start().rules() == rules).then_some(record)
    };
    if read_whole(text, notation).is_ok_and(|record| record.has_ended()) {
        return Vec::new();
    }
    RuleSet::ALL.into_iter().filter_map(whole).collect()
}
