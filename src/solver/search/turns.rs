//! The search under avalanche. One seed more in a pit changes a whole relay, so no net can judge a sowing. But one turn
//! can bank most of the seeds, so whole turns are played out, and those that bank most are tried first.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::{Node, Search, Team};
use crate::rules::RuleSet;
use crate::solver::board::{Board, Move};

/// A full board can have millions of turns. Past this many, the rest are searched from where they have got to.
const MOST_TURNS: usize = 1 << 16;

impl<'a> Search<'a> {
    #[inline(always)]
    pub(super) fn try_turns(
        &mut self,
        &Node { board, seeds, need, .. }: &Node<'a>,
        team: Option<&Team>,
        descend: impl Fn(&mut Self, &Node<'a>) -> Option<i32>,
    ) -> Option<i32> {
        let (mut best, mut open) = (0, Vec::with_capacity(32));
        let mut unfinished = Vec::with_capacity(16);
        unfinished.push(Move { after: board, banked: 0, is_extra: true });
        while let Some(so_far) = unfinished.pop_if(|_| open.len() < MOST_TURNS) {
            self.nodes += 1;
            for sowing in so_far.after.moves(RuleSet::Avalanche) {
                let turn = Move { banked: so_far.banked + sowing.banked, ..sowing };
                let left = seeds - turn.banked;
                if turn.after.is_over() {
                    best = best.max(turn.gain(seeds, turn.after.mine.seeds() as i32));
                } else if turn.banked >= need {
                    return Some(turn.banked);
                } else if self.tools.table.covers(left) {
                    best = best.max(turn.gain(seeds, self.tools.table.gain(turn.after, left)));
                } else if turn.is_extra {
                    unfinished.push(turn);
                } else {
                    open.push(turn);
                }
            }
            if best >= need {
                return Some(best);
            }
        }
        open.append(&mut unfinished);
        open.sort_unstable_by_key(|turn| Reverse((turn.is_extra, turn.banked)));

        // A turn that another thread is busy with goes to the back, but only once.
        let (count, mut queue, mut tries, mut sharing) = (open.len(), VecDeque::from(open), 0, None);
        while best < need
            && let Some(turn) = queue.pop_front()
        {
            let slot = self.tools.cache.slot(turn.after);
            let child = Node { board: turn.after, seeds: seeds - turn.banked, need: turn.next_need(seeds, need), slot };
            tries += 1;
            if tries <= count && sharing.is_some_and(|team: &Team| team.is_busy_with(&child)) {
                queue.push_back(turn);
                continue;
            }
            sharing = team;
            best = best.max(turn.gain(seeds, descend(self, &child)?));
        }
        Some(best)
    }
}

/// A guess at the mover's gain: the turn goes on by its greediest sowings, and the rest is shared evenly.
pub(in crate::solver) fn guess(board: Board) -> i32 {
    let greediest = board.moves(RuleSet::Avalanche).max_by_key(|sowing| (sowing.is_extra, sowing.banked));
    match greediest.filter(|_| !board.is_over()) {
        Some(sowing) if sowing.is_extra => sowing.banked + guess(sowing.after),
        Some(sowing) => sowing.banked + sowing.after.seeds() / 2,
        None => board.mine.seeds() as i32,
    }
}
