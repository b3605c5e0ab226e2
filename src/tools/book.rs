//! Makes an opening book. It is saved after each entry, and goes on from whatever it already holds.

use std::cmp::Reverse;
use std::io;

use crate::game::estimate;
use crate::rules::{Position, Sowing};
use crate::solver::Solver;
use crate::solver::book::{Book, LARGE_GAME, following};

/// The best line of a large game is followed until the search can take over, with this many seeds in the pits.
const WITHIN_REACH: u8 = 48;

/// What a book is to hold, beside the best line from its start.
#[derive(Clone, Copy, Debug)]
pub struct Scope {
    pub start: Position,
    /// Every pit of every position in this many turns. In a large game, also a perfect reply to each first turn.
    pub turns: usize,
    /// After the best first turn, a perfect answer to every reply, for this many replies in a row.
    pub replies: usize,
}

pub struct Maker<'a> {
    pub solver: &'a Solver,
    pub book: Book,
    /// Called after each new entry, with its position and value.
    pub save: &'a mut dyn FnMut(&Book, &Position, i32) -> io::Result<()>,
}

impl Maker<'_> {
    /// Adds the most useful entries first, since a large game's book may be stopped at any point.
    pub fn fill(&mut self, Scope { start, turns, replies }: Scope) -> io::Result<()> {
        if start.total_seeds() > LARGE_GAME {
            let mut position = start;
            while position.seeds_in_play() > WITHIN_REACH {
                position = self.perfect_turn(position)?;
            }
        } else {
            let line = self.solver.best_line(&start);
            let beside_the_line = line.iter().rev().flat_map(|sowing| following(sowing.before(), 0));
            self.value_each(beside_the_line.chain([start]))?;
        }
        self.value_each(following(start, turns))?;
        if start.total_seeds() > LARGE_GAME && turns > 0 {
            // With every pit valued, a smaller game's book has the answers already.
            let mut first_turns = Vec::new();
            add_turns_likeliest_first(start, &mut first_turns);
            first_turns.into_iter().try_for_each(|it| self.perfect_turn(it).map(drop))?;
        }
        let mut answered = if replies == 0 { Vec::new() } else { vec![self.perfect_turn(start)?] };
        for _ in 0..replies {
            let mut replied = Vec::new();
            answered.iter().for_each(|&position| add_turns_likeliest_first(position, &mut replied));
            answered = replied.into_iter().map(|position| self.perfect_turn(position)).collect::<io::Result<_>>()?;
        }
        Ok(())
    }

    fn value_each(&mut self, positions: impl IntoIterator<Item = Position>) -> io::Result<()> {
        positions.into_iter().try_for_each(|position| self.value(&position).map(drop))
    }

    fn value(&mut self, position: &Position) -> io::Result<i32> {
        let from_its_pits = || {
            let values: Option<Vec<i32>> = position.sowings().map(|sowing| self.booked(&sowing)).collect();
            values?.into_iter().max()
        };
        let value = self.book.value(position).or_else(from_its_pits).unwrap_or_else(|| self.solver.value(position));
        self.enter(position, value).map(|()| value)
    }

    /// Enters each position of one perfect turn, and gives the last.
    fn perfect_turn(&mut self, start: Position) -> io::Result<Position> {
        let (value, mut position) = (self.value(&start)?, start);
        while position.to_move() == Some(start.mover()) {
            let sowings = likeliest_first(&position);
            let booked = sowings.iter().find(|sowing| self.booked(sowing) == Some(value));
            let proven = || sowings.iter().find(|it| self.booked(it).is_none() && self.solver.achieves(it, value));
            let sowing = booked.or_else(proven).ok_or_else(|| io::Error::other("it is the book of another game"))?;
            position = sowing.after();
            self.enter(&position, sowing.for_the_other_end(value))?;
        }
        Ok(position)
    }

    fn booked(&self, sowing: &Sowing) -> Option<i32> {
        self.book.value(&sowing.after()).map(|value| sowing.for_the_other_end(value))
    }

    fn enter(&mut self, position: &Position, value: i32) -> io::Result<()> {
        if self.book.value(position).is_some() {
            return Ok(());
        }
        self.book.insert(position, value);
        (self.save)(&self.book, position, value)
    }
}

fn likeliest_first(position: &Position) -> Vec<Sowing> {
    let mut sowings: Vec<Sowing> = position.sowings().collect();
    sowings.sort_by_cached_key(|sowing| Reverse(estimate::of_sowing(sowing)));
    sowings
}

fn add_turns_likeliest_first(position: Position, ends: &mut Vec<Position>) {
    for sowing in likeliest_first(&position) {
        if sowing.is_extra_move() { add_turns_likeliest_first(sowing.after(), ends) } else { ends.push(sowing.after()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::RuleSet;

    #[test]
    fn a_book_that_is_stopped_and_taken_up_again_is_the_same_and_its_values_are_exact() {
        let start = Position::opening(2).with_rules(RuleSet::EmptyCapture);
        let (solver, scope) = (Solver::new(), Scope { start, turns: 1, replies: 2 });
        let make = |saved: &mut Vec<u8>, stop_after: usize| {
            let (book, mut entries) = (Book::from_bytes(saved).unwrap(), 0);
            let save = &mut |book: &Book, position: &Position, value| {
                assert_eq!(value, solver.value(position));
                (*saved, entries) = (book.to_bytes(), entries + 1);
                if entries < stop_after { Ok(()) } else { Err(io::ErrorKind::Interrupted.into()) }
            };
            Maker { solver: &solver, book, save }.fill(scope).is_ok()
        };
        let (mut whole, mut pieced) = (Vec::new(), Vec::new());
        assert!(make(&mut whole, usize::MAX));
        let stops = std::iter::repeat_with(|| make(&mut pieced, 7)).take_while(|is_done| !is_done).count();
        assert!(stops > 3 && pieced == whole, "{stops}");

        let book = Book::from_bytes(&whole).unwrap();
        assert!(following(start, 1).iter().all(|position| book.value(position) == Some(solver.value(position))));
        assert_eq!(Book::from_bytes(b"not a book"), None);
    }
}
