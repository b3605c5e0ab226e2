//! Counting on the board, from the rules alone and by trying everything.

use std::collections::{HashMap, HashSet};

use crate::explain::account::{Prize, Shape};
use crate::rules::{Pit, Place, Position, Side, Sowing};
use crate::solver::Oracle;

pub fn end(line: &[Sowing]) -> Position {
    line[line.len() - 1].after()
}

pub fn turns_from(first: Sowing) -> Vec<Vec<Sowing>> {
    let rests = if first.is_extra_move() { turns(&first.after()) } else { vec![Vec::new()] };
    rests.into_iter().map(|rest| [vec![first], rest].concat()).collect()
}

pub fn turns(position: &Position) -> Vec<Vec<Sowing>> {
    position.sowings().flat_map(turns_from).collect()
}

pub fn held(position: &Position, side: Side) -> i32 {
    position.row(side).iter().map(|&seeds| i32::from(seeds)).sum::<i32>() + i32::from(position.store(side))
}

/// What some sowings by one side add to its holding.
pub fn gain(turn: &[Sowing]) -> i32 {
    held(&end(turn), turn[0].side()) - held(&turn[0].before(), turn[0].side())
}

pub fn given(turn: &[Sowing]) -> i32 {
    let taken = |sowing: &Sowing| sowing.capture().map_or(0, |capture| i32::from(capture.taken));
    turn.iter().map(|sowing| (taken(sowing) - gain(&[*sowing])).max(0)).sum()
}

/// The pit that a turn robs, and the size of the capture.
pub fn capture(turn: &[Sowing]) -> Option<(Pit, i32)> {
    let capture = turn.last()?.capture().filter(|capture| capture.taken > 0)?;
    Some((capture.landing.opposite(), i32::from(capture.taken) + 1))
}

pub fn is_lap(sowing: &Sowing) -> bool {
    sowing.path().any(|place| place == Place::Pit(sowing.side().other(), Pit::ALL[5])) && sowing.capture().is_some()
}

pub fn wins(prize: Prize, turn: &[Sowing]) -> i32 {
    match prize {
        Prize::Capture => capture(turn).map_or(0, |(_, size)| size),
        Prize::Bank => turn.iter().map(|sowing| i32::from(sowing.banked())).sum(),
        Prize::Gain => gain(turn),
    }
}

pub fn most(prize: Prize, position: &Position) -> i32 {
    turns(position).iter().map(|turn| wins(prize, turn)).fold(0, i32::max)
}

pub fn can_capture(position: &Position, pit: Pit) -> bool {
    turns(position).iter().any(|turn| capture(turn).is_some_and(|(prey, _)| prey == pit))
}

/// What the side that has just moved gets in its next turn, against every reply.
pub fn secured(prize: Prize, position: &Position) -> i32 {
    let left = |reply: &Vec<Sowing>| match prize {
        Prize::Gain => (most(Prize::Capture, &end(reply)) - 1).max(0) - gain(reply),
        _ => most(prize, &end(reply)),
    };
    turns(position).iter().map(left).min().unwrap_or(0).max(0)
}

/// The most that any turn of the side to move secures, less what it gives away to do so.
pub fn worst_trap(prize: Prize, position: &Position) -> i32 {
    let price = |turn: &[Sowing]| if prize == Prize::Gain { given(turn) } else { 0 };
    turns(position).iter().map(|turn| secured(prize, &end(turn)) - price(turn)).fold(0, i32::max)
}

pub fn is_ready(position: &Position, side: Side, pit: Pit) -> bool {
    position.with_mover(side).sow(pit).is_ok_and(|sowing| sowing.last() == Place::Store(side))
}

pub fn shaped(position: &Position, side: Side, shape: Shape) -> Vec<Pit> {
    let fits = |pit: &Pit| match position.with_mover(side).sow(*pit) {
        Err(_) => shape == Shape::Empty,
        Ok(sowing) if sowing.path().any(|it| matches!(it, Place::Pit(owner, _) if owner != side)) => {
            shape == Shape::Overflowing
        }
        Ok(sowing) => shape == Shape::Short && sowing.last() != Place::Store(side),
    };
    Pit::ALL.into_iter().filter(fits).collect()
}

pub fn touches(sowing: &Sowing, side: Side, pit: Pit) -> bool {
    if sowing.side() == side { sowing.pit() == pit } else { capture(&[*sowing]).is_some_and(|(prey, _)| prey == pit) }
}

/// The most sowings that a side can make with every seed staying in its own pits, the other side left out.
pub fn waits(position: &Position, side: Side) -> i32 {
    fn longest(row: [u8; 6], like: &Position, known: &mut HashMap<[u8; 6], i32>) -> i32 {
        if let Some(&waits) = known.get(&row) {
            return waits;
        }
        // The one seed opposite faces pit 1, where no waiting move can land.
        let [a, b, c, d, e, f] = row;
        let alone =
            Position::new([a, b, c, d, e, f, 0], [0, 0, 0, 0, 0, 1, 0], Side::South).unwrap().with_rules(like.rules());
        let stays = |sowing: &Sowing| sowing.path().all(|place| matches!(place, Place::Pit(Side::South, _)));
        let after =
            alone.sowings().filter(stays).map(|sowing| 1 + longest(sowing.after().row(Side::South), like, known));
        let waits = after.max().unwrap_or(0);
        *known.entry(row).or_insert(waits)
    }
    longest(position.row(side), position, &mut HashMap::new())
}

/// Whether the other side, giving and taking nothing, can leave `side` with no sowing but a gift.
pub fn is_outwaited(position: &Position, side: Side) -> bool {
    fn search(position: Position, side: Side, known: &mut HashMap<Position, bool>) -> bool {
        if let Some(&answer) = known.get(&position) {
            return answer;
        }
        let mut sowings = position.sowings();
        let answer = match position.to_move() {
            None => false,
            Some(mover) if mover == side => sowings.all(|it| given(&[it]) > 0 || search(it.after(), side, known)),
            Some(_) => sowings.any(|it| given(&[it]) == 0 && gain(&[it]) == 0 && search(it.after(), side, known)),
        };
        *known.entry(position).or_insert(answer)
    }
    search(*position, side, &mut HashMap::new())
}

/// What to make of a line so far.
pub enum Walk {
    Found,
    Failed,
    /// Go on, with this to remember.
    Onward(i32),
}

/// Whether some line of perfect play after `first` is what `judge` looks for. It is given each sowing in turn.
pub fn some_perfect_line(first: Sowing, oracle: &dyn Oracle, judge: impl Fn(i32, &Sowing) -> Walk) -> bool {
    let (mut waiting, mut seen) = (vec![(0, first)], HashSet::new());
    while let Some((memory, sowing)) = waiting.pop() {
        match judge(memory, &sowing) {
            Walk::Found => return true,
            Walk::Onward(memory) if seen.insert((memory, sowing.after())) => {
                waiting.extend(oracle.best_sowings(&sowing.after()).into_iter().map(|next| (memory, next)));
            }
            _ => {}
        }
    }
    false
}
