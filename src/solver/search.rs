//! One thread's search for the answer to one question: does the mover gain at least so many seeds?
//!
//! It runs to the end of the game or to the table, with no depth limit. Threads on the same question share the
//! work by putting off any move that another is already busy with.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::board::{Board, Move};
use super::cache::{self, Slot};
use super::knowledge::Knowledge;
use super::{Limit, net, table};

/// Nodes between looks at the clock and at the other threads.
const STRIDE: u64 = 256;
/// Boards nearer than this many seeds to the table are too quick to be worth sharing.
const SHARED_FROM: i32 = 4;

/// Does the mover gain at least `need` seeds? That is from 1 to the seeds in play.
#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub board: Board,
    pub need: i32,
    pub limit: &'a Limit,
    /// The nodes that each thread may spend on it.
    pub budget: u64,
}

/// What the threads on one question have in common.
pub(super) struct Team {
    is_done: AtomicBool,
    busy: [AtomicU64; 1024],
}

impl Team {
    pub fn new() -> Team {
        Team { is_done: AtomicBool::new(false), busy: [const { AtomicU64::new(0) }; 1024] }
    }

    fn mark(&self, signature: u64) -> &AtomicU64 {
        &self.busy[(signature >> 54) as usize]
    }
}

/// A board to search, and the gain that its mover is asked for: from 1 to `seeds`.
#[derive(Clone, Copy)]
struct Node<'a> {
    board: Board,
    seeds: i32,
    need: i32,
    slot: Slot<'a>,
}

pub(super) struct Search<'a> {
    knowledge: &'a Knowledge,
    limit: &'a Limit,
    team: Option<&'a Team>,
    table: table::View<'a>,
    cache: cache::View<'a>,
    root_seeds: i32,
    nodes: u64,
    budget: u64,
    /// The shared nodes that this thread is inside, from the root down.
    path: Vec<(Slot<'a>, i32)>,
    /// While unwinding: the place on the path that another thread has settled, and the gain that it found.
    settled: Option<(usize, i32)>,
}

impl<'a> Search<'a> {
    /// A bound on the mover's gain: a lower one if it is `need` or more, otherwise an upper one. There is none
    /// if the limit or the `budget` of nodes is reached first, or another of the team has finished.
    pub fn run(knowledge: &'a Knowledge, question: Question<'a>, team: Option<&'a Team>) -> Option<i32> {
        let Question { board, need, limit, budget } = question;
        let (table, cache, seeds) = (knowledge.table.view(), knowledge.cache(), board.seeds());
        if table.covers(seeds) {
            return Some(i32::from(*table.entry(board, seeds)));
        }
        let mut search = Search {
            knowledge,
            limit,
            team,
            table,
            cache,
            root_seeds: seeds,
            nodes: 0,
            budget,
            path: Vec::new(),
            settled: None,
        };
        let gain = search.visit_with_best_instructions(Node { board, seeds, need, slot: cache.slot(board) });
        team.inspect(|team| team.is_done.store(true, Relaxed));
        knowledge.count(search.nodes % STRIDE);
        gain
    }

    fn visit_with_best_instructions(&mut self, node: Node<'a>) -> Option<i32> {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2") {
            // SAFETY: the processor has just been found to have these instructions.
            return unsafe { self.visit_with_avx2(&node) };
        }
        self.visit_plainly(&node)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2")]
    fn visit_with_avx2(&mut self, node: &Node<'a>) -> Option<i32> {
        self.visit(node, |search, child| search.visit_with_avx2(child))
    }

    fn visit_plainly(&mut self, node: &Node<'a>) -> Option<i32> {
        self.visit(node, Self::visit_plainly)
    }

    #[inline(always)]
    fn visit(&mut self, node: &Node<'a>, descend: impl Fn(&mut Self, &Node<'a>) -> Option<i32>) -> Option<i32> {
        if let Some(gain) = settled(node.slot, node.need) {
            return Some(gain);
        }
        let began = self.nodes;
        self.nodes += 1;
        if self.nodes.is_multiple_of(STRIDE) {
            self.look_around()?;
        }
        let team = self.team.filter(|_| self.table.distance(node.seeds) >= SHARED_FROM);
        let signature = node.slot.signature(node.need);
        if let Some(team) = team {
            team.mark(signature).store(signature, Relaxed);
            self.path.push((node.slot, node.need));
        }
        let mut gain = self.try_moves(node, team, descend);
        if let Some(team) = team {
            team.mark(signature).store(0, Relaxed);
            self.path.pop();
            gain = gain.or_else(|| self.settled.take_if(|(at, _)| *at == self.path.len()).map(|(_, gain)| gain));
        }
        let gain = gain?;
        let (low, high) = if gain >= node.need { (gain, node.seeds) } else { (0, gain) };
        node.slot.store(low, high, self.nodes - began);
        Some(gain)
    }

    #[inline(always)]
    fn try_moves(
        &mut self,
        &Node { board, seeds, need, .. }: &Node<'a>,
        team: Option<&Team>,
        descend: impl Fn(&mut Self, &Node<'a>) -> Option<i32>,
    ) -> Option<i32> {
        // Every look-up is started before any is waited for.
        let mut best = 0;
        let (mut endings, mut ending_count) = ([(0, 0, &0u8); 6], 0);
        let (mut open, mut open_count) = ([(Move::default(), Slot::NONE); 6], 0);
        for pit in board.mine.filled_pits() {
            let sowing = board.sow(pit);
            let left = seeds - sowing.banked;
            if sowing.after.is_over() {
                best = best.max(sowing.gain(seeds, sowing.after.mine.seeds() as i32));
            } else if sowing.banked >= need {
                return Some(sowing.banked);
            } else if self.table.covers(left) {
                let base = sowing.gain(seeds, 0);
                endings[ending_count] = (base, sowing.gain(seeds, 1) - base, self.table.entry(sowing.after, left));
                ending_count += 1;
            } else {
                open[open_count] = (sowing, self.cache.slot(sowing.after));
                open_count += 1;
            }
        }
        for &(base, sign, next) in &endings[..ending_count] {
            best = best.max(base + sign * i32::from(*next));
        }
        if best >= need {
            return Some(best);
        }
        let mut order = [0; 6];
        for at in 0..open_count {
            order[at] = (promise(&open[at].0, seeds) + (1 << 24)) << 3 | at as i32;
        }
        for (at, (sowing, slot)) in open[..open_count].iter().enumerate() {
            if let Some(next) = settled(*slot, sowing.next_need(seeds, need)) {
                best = best.max(sowing.gain(seeds, next));
                order[at] = 0;
            }
        }

        let mut is_first = true;
        while best < need {
            let choice = order.into_iter().fold(0, i32::max);
            if choice == 0 {
                break;
            }
            let at = choice as usize & 7;
            let (sowing, slot) = &open[at];
            let child = Node {
                board: sowing.after,
                seeds: seeds - sowing.banked,
                need: sowing.next_need(seeds, need),
                slot: *slot,
            };
            let signature = slot.signature(child.need);
            if !is_first && choice > 15 && team.is_some_and(|team| team.mark(signature).load(Relaxed) == signature) {
                order[at] = 8 | at as i32;
                continue;
            }
            (order[at], is_first) = (0, false);
            best = best.max(sowing.gain(seeds, descend(self, &child)?));
        }
        Some(best)
    }

    /// Takes up a larger table or cache. Returns nothing if what this thread is doing is no longer wanted.
    #[cold]
    fn look_around(&mut self) -> Option<()> {
        self.knowledge.count(STRIDE);
        self.knowledge.grow(self.root_seeds, self.limit);
        if self.table.distance(self.knowledge.table.ready() as i32) > 0 {
            self.table = self.knowledge.table.view();
        }
        self.cache = self.knowledge.cache();
        if self.nodes >= self.budget
            || self.limit.is_reached()
            || self.team.is_some_and(|team| team.is_done.load(Relaxed))
        {
            return None;
        }
        self.settled = self.path.iter().enumerate().find_map(|(at, &(slot, need))| Some((at, settled(slot, need)?)));
        self.settled.is_none().then_some(())
    }
}

/// A bound from the cache that answers the question.
#[inline(always)]
fn settled(slot: Slot, need: i32) -> Option<i32> {
    let (low, high) = slot.bounds();
    ((low >= need) | (high < need)).then_some(if low >= need { low } else { high })
}

/// How early a move should be tried. One that banks seeds has a shorter proof than another as good.
#[inline(always)]
fn promise(sowing: &Move, seeds: i32) -> i32 {
    let next = net::guess(sowing.after, seeds - sowing.banked);
    let gain = if sowing.is_extra { sowing.banked * net::SEED + next + 100 } else { seeds * net::SEED - next };
    gain + sowing.banked * 60
}
