//! What a proof has to show.

use super::board::{Board, Move};
use super::table;

/// That one side, the prover, gains at least `need` of the `seeds` on a board.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Claim {
    pub board: Board,
    pub seeds: i32,
    pub need: i32,
    /// If so, one sowing that keeps the claim proves it. If not, every sowing has to keep it.
    pub is_provers_turn: bool,
}

impl Claim {
    /// That the mover gains at least `need`.
    #[inline(always)]
    pub fn of_mover(board: Board, seeds: i32, need: i32) -> Claim {
        Claim { board, seeds, need, is_provers_turn: true }
    }

    /// The other side's claim, which holds just when this one does not.
    #[inline(always)]
    pub fn denied(self) -> Claim {
        Claim { need: self.seeds - self.need + 1, is_provers_turn: !self.is_provers_turn, ..self }
    }

    /// What is left to show after a sowing.
    #[inline(always)]
    pub fn after(self, sowing: &Move) -> Claim {
        Claim {
            board: sowing.after,
            seeds: self.seeds - sowing.banked,
            need: self.need - if self.is_provers_turn { sowing.banked } else { 0 },
            is_provers_turn: self.is_provers_turn == sowing.is_extra,
        }
    }

    /// Whether it holds, if the mover is known to gain so many.
    #[inline(always)]
    pub fn holds_with(self, movers_gain: i32) -> bool {
        std::hint::select_unpredictable(self.is_provers_turn, movers_gain, self.seeds - movers_gain) >= self.need
    }

    /// Whether it holds, if that takes no search.
    #[inline(always)]
    pub fn verdict(self, table: &table::View) -> Option<bool> {
        if self.need <= 0 || self.need > self.seeds {
            return Some(self.need <= 0);
        }
        table.exact_gain(self.board, self.seeds).map(|gain| self.holds_with(gain))
    }
}
