//! Telling the cause of a loss from what merely happens on one perfect line.

use super::account::What;
use super::case::{Case, Finding, Test};
use super::clause::Clause;
use super::perfect::perfect_turns;
use crate::rules::{Position, Sowing, Turn};

impl Case<'_> {
    /// What a test finds. A chain is to blame only for what every equally good end to it does, and for no bigger
    /// a gift.
    pub fn run(&self, test: Test) -> Option<Finding> {
        let finding = test(self)?;
        let is_of_the_chain = |it: &Clause| it.event.first() == self.wrong.first() && it.event.line.len() > 1;
        let gift = |it: &Finding| {
            it.fault
                .iter()
                .find_map(|it| if let What::HandsOver { seeds } = it.event.what { Some(seeds) } else { None })
        };
        let holds_for = |wrong| test(&Case { wrong, ..*self }).is_some_and(|other| gift(&other) >= gift(&finding));
        (!finding.fault.iter().any(is_of_the_chain) || self.other_ends.iter().all(holds_for)).then_some(finding)
    }

    /// Every perfect turn from a board. A book has none to give.
    pub fn perfect_turns(&self, board: &Position) -> Vec<Turn> {
        perfect_turns(board, self.oracle)
    }

    /// Whether the cost hangs on something that the side to move does from `board`: every turn that fails the test gives
    /// back half of it or more. A book cannot say.
    pub fn hangs_on(&self, board: &Position, test: impl Fn(&Turn) -> bool) -> bool {
        self.oracle.can_search()
            && !board.is_over()
            && !Turn::all(board).iter().any(|turn| !test(turn) && self.keeps_most(board, &turn.last()))
    }

    /// Whether a turn from `board` that has come to this sowing gives back less than half of the cost.
    pub fn keeps_most(&self, board: &Position, sowing: &Sowing) -> bool {
        !self.oracle.can_search() || self.oracle.achieves(sowing, self.oracle.value(board) - self.cost + 1)
    }

    /// Whether the cost hangs on a capture in their reply.
    pub fn hangs_on_a_capture(&self) -> bool {
        self.hangs_on(&self.wrong.after(), |reply| reply.captured() > 0)
    }

    /// Whether they can punish the wrong turn only by a reply that passes the test, and have none after a right turn.
    pub fn is_refuted_by(&self, test: impl Fn(&Turn) -> bool) -> bool {
        self.wrong.line.turn(1).is_some_and(|reply| test(&reply))
            && self.all(|right| !Turn::all(&right.after()).iter().any(&test))
            && self.hangs_on(&self.wrong.after(), test)
    }

    /// The same the other way round: after their best reply, each right line needs a next turn that passes the test,
    /// and the wrong line has none.
    pub fn is_followed_up_by(&self, test: impl Fn(&Turn) -> bool) -> bool {
        self.all(|right| right.line.turn(2).is_some_and(|next| test(&next)))
            && !Turn::all(&self.wrong.line.position_after(1)).iter().any(&test)
            && self.all(|right| self.hangs_on(&right.line.position_after(1), &test))
    }

    /// What such a turn is sure to account for.
    pub fn half_the_cost(&self) -> i32 {
        (self.cost + 1) / 2
    }
}
