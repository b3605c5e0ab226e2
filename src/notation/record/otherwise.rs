//! What a record that is no whole game might be instead.

use super::{Notation, Numbering, Record, SEEDS_A_PIT, read_whole};
use crate::rules::{Position, RuleSet};

/// Another way to read a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Otherwise {
    Numbering(Numbering),
    Seeds(u8),
}

/// The one other numbering or count of seeds that makes the text a legal game with nothing doubtful, if only one does.
pub fn otherwise(text: &str, notation: Notation) -> Option<Otherwise> {
    let numberings = Numbering::ALL.map(|it| (Otherwise::Numbering(it), Notation { numbering: Some(it), ..notation }));
    let seeds = SEEDS_A_PIT.map(|it| {
        (Otherwise::Seeds(it), Notation { from: Some(Position::opening(it).with_rules(notation.rules())), ..notation })
    });
    let is_opening = notation.from == notation.opening();
    let mut legal = numberings.into_iter().chain(seeds.into_iter().filter(|_| is_opening)).filter_map(|(way, it)| {
        read_whole(text, it).ok().filter(|record| record.warnings.is_empty()).map(|record| (way, record.game))
    });
    let (way, game) = legal.next()?;
    // Numberings that differ only in pits that the game never sows come to the same thing.
    legal.all(|(_, other)| other == game).then_some(way)
}

/// The text under each other rule set that makes a whole game of it, unless it is one already or names its rules.
pub fn whole_under_other_rules(text: &str, notation: Notation) -> Vec<Record> {
    let whole = |rules: RuleSet| {
        let notation = Notation { rules, from: notation.from.map(|from| from.with_rules(rules)), ..notation };
        let record = read_whole(text, notation).ok()?;
        (record.game.position().is_over() && record.game.start().rules() == rules).then_some(record)
    };
    if read_whole(text, notation).is_ok_and(|record| record.game.position().is_over()) {
        return Vec::new();
    }
    RuleSet::ALL.into_iter().filter_map(whole).collect()
}
