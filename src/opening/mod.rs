//! The opening repertoire: every perfect turn for either player, through the opponent's first two turns.

mod book;
mod exercise;
mod plan;
mod teaching;
#[cfg(test)]
mod tests;

pub use self::book::Entry;
pub use self::exercise::BookTeacher;
pub use self::plan::plan;
use crate::explain::fact::turn::Turn;
use crate::game::Game;
use crate::rules::{Position, Side};

/// How many of the opponent's turns the built-in book answers.
pub const TURNS: usize = 2;

/// Who begins. In the book that is always south.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Seat; 2] = [Seat::First, Seat::Second];

    pub fn name(self) -> &'static str {
        if self == Seat::First { "first" } else { "second" }
    }

    pub fn side(self) -> Side {
        if self == Seat::First { Side::South } else { Side::North }
    }
}

/// One thing to learn: a position at the start of a turn, and what to play there.
#[derive(Clone, Debug)]
pub struct Card {
    pub entry: &'static Entry,
    pub turn: Turn,
    /// The share of games against the robots that come here, from 0 to 1.
    pub share: f64,
}

/// One player's tree, the commonest position first, so each comes after the one that leads to it. Where several turns
/// are perfect, it follows the one that `is_chosen`, or else the one that a hint in a game gives: the one that banks
/// most, nearest the store on a tie.
pub fn tree(seat: Seat, is_chosen: &dyn Fn(&Entry, &Turn) -> bool) -> Vec<Card> {
    let card = |entry: &'static Entry, before: f64| {
        let turns = entry.perfect_turns().into_iter();
        let turn = turns.max_by_key(|turn| (is_chosen(entry, turn), turn.banked(), turn.pits()));
        Card { entry, turn: turn.expect("some turn is perfect"), share: before * entry.share() }
    };
    let mut cards: Vec<Card> = match seat {
        Seat::First => Entry::at(&Position::start()).map(|entry| card(entry, 1.0)).into_iter().collect(),
        Seat::Second => replies(&Position::start()).into_iter().map(|(_, entry)| card(entry, 1.0)).collect(),
    };
    let mut next = 0;
    while let Some((after, share)) = cards.get(next).map(|it| (it.turn.after(), it.share)) {
        cards.extend(replies(&after).into_iter().map(|(_, entry)| card(entry, share)));
        next += 1;
    }
    cards.sort_by(|a, b| b.share.total_cmp(&a.share));
    cards
}

/// The ways in which the opponent may finish a turn from here, as far as the book answers them.
pub fn replies(position: &Position) -> Vec<(Turn, &'static Entry)> {
    Turn::all(position).into_iter().filter_map(|turn| Entry::at(&turn.after()).map(|entry| (turn, entry))).collect()
}

/// Whether the repertoire ends with this turn.
pub fn is_last(turn: &Turn) -> bool {
    replies(&turn.after()).is_empty()
}

/// How one side of a game kept to the repertoire.
#[derive(Clone, Copy, Debug)]
pub enum Adherence {
    /// To its end.
    Kept,
    /// Until the sowing with this index, made at `entry` in the turn that began at `turn`.
    Left { at: usize, entry: &'static Entry, turn: &'static Entry },
}

/// `None` if the game began elsewhere than at the start, or stops with that side still inside the repertoire.
pub fn adherence(game: &Game, side: Side) -> Option<Adherence> {
    let as_in_book =
        |position: Position| if game.start().mover() == Side::South { position } else { position.mirrored() };
    (as_in_book(game.start()) == Position::start()).then_some(())?;
    let mut turn = None;
    for (at, sowing) in game.sowings().iter().enumerate().filter(|(_, sowing)| sowing.side() == side) {
        let Some(entry) = Entry::at(&as_in_book(sowing.before())) else { return Some(Adherence::Kept) };
        turn = Some(entry).filter(|entry| entry.begins_a_turn()).or(turn);
        if !entry.best().contains(&sowing.pit()) {
            return Some(Adherence::Left { at, entry, turn: turn? });
        }
    }
    None
}
