//! Plays a record's items out on the board, in whichever numbering makes a legal game.

use std::ops::Range;

use super::error::RecordError;
use super::numbering::Numbering;
use super::score;
use super::tokens::{Entry, Item, entries};
use crate::content::words::ordinal;
use crate::rules::Line;
use crate::rules::{IllegalMove, Pit, Position, Side, excerpt};
use crate::variation::Tree;

const HOW_IT_ENDS: &str = "Some programs end the game only when the mover's side is empty; kalah does not, and ends it as \
                           soon as either side is";
/// More than the sowings of any game.
const DEEPEST: usize = 1000;

pub struct Played {
    /// The main line.
    pub game: Line,
    /// In the order that they open.
    variations: Vec<Variation>,
    /// For each entry of the main line, how many sowings came before it.
    pub places: Vec<usize>,
    pub warnings: Vec<String>,
}

struct Variation {
    /// From the start of the game.
    pits: Vec<Pit>,
    /// How many of those come before its own.
    shared: usize,
    name: String,
}

/// A variation that is being read.
struct Open {
    /// The line that it interrupts.
    outer: Line,
    /// Its place among the variations.
    index: usize,
    bracket: Range<usize>,
}

impl Played {
    pub fn tree(&self) -> Tree {
        let length = self.game.sowings().len();
        let mut tree = Tree::with_line(self.game.start(), self.game.sowings(), length);
        for Variation { pits, shared, name } in &self.variations {
            tree.go_to(0);
            for (at, &pit) in pits.iter().enumerate() {
                tree.play(&[tree.position().sow(pit).expect("it was sown when it was read")]);
                if at == *shared {
                    tree.set_name(name);
                }
            }
        }
        tree.go_to(length);
        tree
    }
}

pub fn play(text: &str, start: Position, items: &[Item], numbering: Option<Numbering>) -> Result<Played, RecordError> {
    let play = |numbering| play_in(text, start, items, numbering);
    if let Some(numbering) = numbering {
        return play(numbering);
    }
    let own = play(Numbering::Own);
    let mut norths = entries(items).filter(|entry| entry.norths_pit().is_some()).peekable();
    let Some(&doubtful) = norths.peek() else { return own };
    let round = play(Numbering::RoundTheBoard);
    if norths.any(|entry| Numbering::Own.pits(entry).is_none()) {
        return round;
    }
    if let Some(error) = north_began(text, start, items, own.as_ref().ok()) {
        // With one word alone there are no spaces to show that the writer keeps pits apart.
        let mut played = own.ok().filter(|_| items.len() == 1).ok_or_else(|| error.clone())?;
        played.warnings.push(format!("each digit was read as a pit, {}, but {}", played.game, error.message));
        return Ok(played);
    }
    let reach = |error: &RecordError| error.span.as_ref().map(|span| span.start);
    match (own, round) {
        (Ok(own), Ok(round)) if own.game != round.game && !runs_turns_together(items, &round.game) => {
            let message = format!(
                "this record is ambiguous: '{}' could be two pits, or north's pit {} numbered 8 to 13. Write the game \
                 you mean: {} or {}",
                doubtful.word,
                doubtful.norths_pit().map_or(0, Pit::number),
                own.game,
                round.game,
            );
            Err(RecordError::at(doubtful.span.clone(), message).doubtful())
        }
        (Ok(played), _) | (_, Ok(played)) => Ok(played),
        (Err(own), Err(round)) => Err(if reach(&round) > reach(&own) { round } else { own }),
    }
}

const NORTH_BEGINS: &str = "the position is 'start n'";

fn is_opening(position: &Position) -> bool {
    position.row(Side::South) == position.row(Side::North) && position.seeds_in_play() == position.total_seeds()
}

/// The doubt about a record that opens with 11, 12 or 13, and is a legal game if that is north's pit.
fn north_began(text: &str, start: Position, items: &[Item], own: Option<&Played>) -> Option<RecordError> {
    let first = entries(items).next().filter(|first| first.side.is_none() && is_opening(&start))?;
    let pit = first.norths_pit().filter(|_| start.mover() == Side::South)?;
    let norths = play_in(text, start.with_mover(Side::North), items, Numbering::RoundTheBoard).ok()?.game;
    let is_a_turn = |own: &Played| own.game.sowings()[0].is_extra_move();
    let runs_others = entries(items).any(|entry| entry.word.len() > 1 && entry.norths_pit().is_none());
    if own.is_some_and(|own| is_a_turn(own) || runs_others) {
        return None;
    }
    let message = format!(
        "this record is ambiguous: '{}' could be two pits, or north's pit {pit} numbered 8 to 13. If north began, \
         {NORTH_BEGINS} and the pits are {norths}; if not, put a space between the two",
        first.word
    );
    Some(RecordError::at(first.span.clone(), message).doubtful())
}

/// Whether the writer runs other pits together and also numbers some of north's from 1, which settles what `12` is.
fn runs_turns_together(items: &[Item], round: &Line) -> bool {
    let numbered_from_eight = entries(items).filter_map(Entry::norths_pit).count();
    let norths = round.sowings().iter().filter(|sowing| sowing.side() == Side::North).count();
    norths > numbered_from_eight && entries(items).any(|entry| entry.word.len() > 1 && entry.norths_pit().is_none())
}

fn play_in(text: &str, start: Position, items: &[Item], numbering: Numbering) -> Result<Played, RecordError> {
    let (mut game, mut variations) = (Line::new(start), Vec::<Variation>::new());
    let (mut open, mut places) = (Vec::<Open>::new(), Vec::new());
    let (mut has_high_north, mut low_north) = (false, None);
    for (at, item) in items.iter().enumerate() {
        if open.is_empty() && score::ends_here(text, &game, items, at)? {
            break;
        }
        match item {
            Item::Open(bracket, _) if open.len() == DEEPEST => {
                return Err(RecordError::at(bracket.clone(), format!("variations nest at most {DEEPEST} deep")));
            }
            Item::Open(bracket, name) => {
                let first = open.last().map_or(0, |open| variations[open.index].shared);
                let shared = game.sowings().len().checked_sub(1).filter(|&shared| shared >= first);
                let none_before = || RecordError::at(bracket.clone(), "a variation must follow the sowing it replaces");
                let (shared, name) = (shared.ok_or_else(none_before)?, text[name.clone().unwrap_or_default()].into());
                open.push(Open { outer: game.clone(), index: variations.len(), bracket: bracket.clone() });
                variations.push(Variation { pits: Vec::new(), shared, name });
                game.rewind_to(shared);
            }
            Item::Close => {
                if let Some(Open { outer, index, .. }) = open.pop() {
                    variations[index].pits = std::mem::replace(&mut game, outer).pits();
                }
            }
            Item::Entry(entry) => {
                let before = game.sowings().len();
                places.extend(open.is_empty().then_some(before));
                sow(&mut game, entry, numbering)?;
                let norths = (before..).zip(&game.sowings()[before..]).find(|(_, it)| it.side() == Side::North);
                if entry.norths_pit().is_some() {
                    has_high_north = true;
                } else if entry.side.is_none() {
                    low_north = low_north.or(norths.map(|(at, sowing)| (at + 1, sowing.pit())));
                }
            }
        }
    }
    if let Some(Open { bracket, .. }) = open.pop() {
        return Err(RecordError::at(bracket, "this '(' has no closing ')'"));
    }
    let out_of_step = low_north.filter(|_| has_high_north && numbering == Numbering::RoundTheBoard).map(|(at, pit)| {
        let at = ordinal(at);
        format!(
            "the sides may be out of step: north's pits are written 8 to 13, but the {at} sowing, a {pit}, falls to north. \
             Check for a missing sowing, or give the --numbering"
        )
    });
    Ok(Played { game, variations, places, warnings: out_of_step.into_iter().collect() })
}

fn sow(game: &mut Line, entry: &Entry, numbering: Numbering) -> Result<(), RecordError> {
    let pits = numbering.pits(entry).ok_or_else(|| not_pits(entry, numbering))?;
    let is_run = pits.len() > 1;
    for (place, (pit, side)) in pits.into_iter().enumerate() {
        let (position, number) = (game.end(), game.sowings().len() + 1);
        let pit = numbering.own(pit, side.unwrap_or(position.mover()));
        let mut written = side.into_iter().chain(entry.side.filter(|_| place == 0));
        let why = match position.to_move().and_then(|mover| written.find(|&side| side != mover)) {
            Some(Side::North) if number == 1 && is_opening(&position) => {
                format!("it is written as north's pit {pit}, but south is to move. If north began, {NORTH_BEGINS}")
            }
            Some(side) => format!("it is written as {side}'s pit {pit}, but {} is to move", side.other()),
            None => match game.sow(pit) {
                Ok(_) => continue,
                Err(over @ IllegalMove::GameOver) if number > 1 => format!("{over}. {HOW_IT_ENDS}"),
                Err(illegal) => illegal.to_string(),
            },
        };
        let sign = entry.span.start + place;
        let span = if is_run { sign..sign + 1 } else { entry.span.clone() };
        let message = format!("the {} sowing is illegal: {why}", ordinal(number));
        return Err(RecordError { board: Some(position), ..RecordError::at(span, message) });
    }
    Ok(())
}

fn not_pits(entry: &Entry, numbering: Numbering) -> RecordError {
    let rule = match numbering {
        Numbering::Own | Numbering::RoundTheBoard => {
            "pits are numbered 1 to 6, or north's 8 to 13 with a space or comma between them"
        }
        _ => numbering.meaning(),
    };
    RecordError::at(entry.span.clone(), format!("'{}' is not a pit: {rule}", excerpt(&entry.word)))
}
