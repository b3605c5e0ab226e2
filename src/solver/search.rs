//! One thread's search for the answer to one probe: does the mover gain at least so many seeds?
//!
//! It runs to the end of the game or to the table, with no depth limit. The answer is a bound on the gain: a lower
//! one if it is the need or more, and otherwise an upper one. Threads on the same question share the work by putting
//! off any move that another is already busy with.

pub(super) mod turns;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::Limit;
use super::board::{Board, Move};
use super::cache::Slot;
use super::foresight::{self, Foresight};
use super::knowledge::{Knowledge, Tools};
use crate::rules::RuleSet;

/// Nodes between looks at the clock and at the other threads.
const STRIDE: u64 = 256;
/// Boards nearer to the table than this many seeds are too quick to be worth sharing between threads.
const SHARED_FROM: i32 = 5;
/// And these are quicker to search again than to fetch from the cache.
const CACHED_FROM: i32 = 3;
/// From here on it pays to look every move up in the cache before trying any. Nearer in, the first nearly always does.
const LOOKED_UP_FROM: i32 = 8;

/// Does the mover gain at least `need` seeds? That is from 1 to the seeds in play.
#[derive(Clone, Copy)]
pub(super) struct Probe<'a> {
    pub board: Board,
    pub need: i32,
    pub limit: &'a Limit,
    /// The nodes that each thread may spend on it.
    pub budget: u64,
}

/// What the threads on one question have in common.
pub(super) struct Team {
    is_done: AtomicBool,
    /// The signatures of the nodes being searched. A clash only changes the order of work.
    busy: [AtomicU64; 1024],
}

impl Team {
    pub fn new() -> Team {
        Team { is_done: AtomicBool::new(false), busy: [const { AtomicU64::new(0) }; 1024] }
    }

    fn mark(&self, signature: u64) -> &AtomicU64 {
        &self.busy[(signature >> 54) as usize]
    }

    fn is_busy_with(&self, node: &Node) -> bool {
        let signature = node.slot.signature(node.need);
        self.mark(signature).load(Relaxed) == signature
    }
}

/// A board to search, and the gain that its mover is asked for.
#[derive(Clone, Copy)]
struct Node<'a> {
    board: Board,
    seeds: i32,
    need: i32,
    slot: Slot<'a>,
}

pub(super) struct Search<'a> {
    probe: Probe<'a>,
    tools: Tools<'a>,
    /// Where the effort is counted and larger tools come from. With none, the tools stay as they are.
    knowledge: Option<&'a Knowledge>,
    team: Option<&'a Team>,
    nodes: u64,
    counted: u64,
    next_look: u64,
    /// The shared nodes that this thread is inside, from the root down.
    path: Vec<(Slot<'a>, i32)>,
    /// While unwinding: the place on the path that another thread has answered, and the answer.
    answered: Option<(usize, i32)>,
}

impl<'a> Search<'a> {
    /// The answer; none if the limit or the budget is reached first, or another of the team has finished.
    pub fn run(knowledge: &'a Knowledge, probe: Probe<'a>, team: Option<&'a Team>) -> Option<i32> {
        let mut search = Search { knowledge: Some(knowledge), team, ..Search::new(knowledge.tools(), probe) };
        let gain = search.answer();
        team.inspect(|team| team.is_done.store(true, Relaxed));
        knowledge.count(search.nodes - search.counted);
        probe.limit.spend(search.nodes - search.counted);
        gain
    }

    /// The answer with these tools alone, and the nodes spent.
    pub fn measure(tools: Tools<'a>, probe: Probe<'a>) -> (Option<i32>, u64) {
        let mut search = Search::new(tools, probe);
        (search.answer(), search.nodes)
    }

    fn new(tools: Tools<'a>, probe: Probe<'a>) -> Search<'a> {
        let (next_look, path) = (STRIDE.min(probe.budget), Vec::new());
        Search { probe, tools, knowledge: None, team: None, nodes: 0, counted: 0, next_look, path, answered: None }
    }

    fn answer(&mut self) -> Option<i32> {
        let Probe { board, need, .. } = self.probe;
        let seeds = board.seeds();
        if self.tools.table.covers(seeds) {
            return Some(self.tools.table.gain(board, seeds));
        }
        let root = Node { board, seeds, need, slot: self.tools.cache.slot(board) };
        match self.tools.rules {
            RuleSet::Standard => self.visit_root::<{ RuleSet::Standard as usize }>(&root),
            RuleSet::EmptyCapture => self.visit_root::<{ RuleSet::EmptyCapture as usize }>(&root),
            RuleSet::Avalanche => self.visit_root::<{ RuleSet::Avalanche as usize }>(&root),
        }
    }

    /// The search is compiled for each rule set, by its place in [`RuleSet::ALL`], so that none pays for another.
    fn visit_root<const RULES: usize>(&mut self, root: &Node<'a>) -> Option<i32> {
        #[cfg(target_arch = "x86_64")]
        if super::has_avx2() {
            // SAFETY: the processor has just been found to have these instructions.
            return unsafe { self.visit_with_avx2::<RULES>(root) };
        }
        self.visit_plainly::<RULES>(root)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2")]
    fn visit_with_avx2<const RULES: usize>(&mut self, node: &Node<'a>) -> Option<i32> {
        self.visit::<RULES>(node, |search, child| search.visit_with_avx2::<RULES>(child))
    }

    fn visit_plainly<const RULES: usize>(&mut self, node: &Node<'a>) -> Option<i32> {
        self.visit::<RULES>(node, Self::visit_plainly::<RULES>)
    }

    #[inline(always)]
    fn visit<const RULES: usize>(
        &mut self,
        node: &Node<'a>,
        descend: impl Fn(&mut Self, &Node<'a>) -> Option<i32>,
    ) -> Option<i32> {
        if let Some(gain) = node.slot.answer(node.need) {
            return Some(gain);
        }
        let began = self.nodes;
        self.nodes += 1;
        if self.nodes >= self.next_look {
            self.look_around()?;
        }
        let team = self.team.filter(|_| self.tools.table.distance(node.seeds) >= SHARED_FROM);
        let signature = node.slot.signature(node.need);
        if let Some(team) = team {
            team.mark(signature).store(signature, Relaxed);
            self.path.push((node.slot, node.need));
        }
        let mut gain = match RuleSet::ALL[RULES] {
            RuleSet::Avalanche => self.try_turns(node, team, descend),
            _ => self.try_moves::<RULES>(node, team, descend),
        };
        if let Some(team) = team {
            team.mark(signature).store(0, Relaxed);
            self.path.pop();
            gain = gain.or_else(|| self.answered.take_if(|(at, _)| *at == self.path.len()).map(|(_, gain)| gain));
        }
        let gain = gain?;
        let (low, high) = if gain >= node.need { (gain, node.seeds) } else { (0, gain) };
        node.slot.store(low, high, self.nodes - began);
        Some(gain)
    }

    #[inline(always)]
    fn try_moves<const RULES: usize>(
        &mut self,
        &Node { board, seeds, need, .. }: &Node<'a>,
        team: Option<&Team>,
        descend: impl Fn(&mut Self, &Node<'a>) -> Option<i32>,
    ) -> Option<i32> {
        let mut best = 0;
        let (mut endings, mut ending_count) = ([Move::default(); 6], 0);
        let (mut open, mut open_count) = ([Move::default(); 6], 0);
        for pit in board.mine.filled_pits() {
            let sowing = board.sow(pit, RuleSet::ALL[RULES]);
            if sowing.after.is_over() {
                best = best.max(sowing.gain(seeds, sowing.after.mine.seeds() as i32));
            } else if sowing.banked >= need {
                return Some(sowing.banked);
            } else {
                // It is written to both lists and counted in one, since a branch here could not be predicted.
                let is_ending = self.tools.table.covers(seeds - sowing.banked);
                (endings[ending_count], open[open_count]) = (sowing, sowing);
                ending_count += usize::from(is_ending);
                open_count += usize::from(!is_ending);
            }
        }
        for sowing in &endings[..ending_count] {
            best = best.max(sowing.gain(seeds, self.tools.table.gain(sowing.after, seeds - sowing.banked)));
        }
        if best >= need {
            return Some(best);
        }

        let (open, distance, cache) = (&open[..open_count], self.tools.table.distance(seeds), self.tools.cache);
        // Moves that bank nothing can go on for long and in any order, so they are always cached.
        let slot_of = |sowing: &Move| match sowing.banked == 0 || distance - sowing.banked >= CACHED_FROM {
            true => cache.slot(sowing.after),
            false => Slot::NONE,
        };
        let fetch_all = || {
            for sowing in open {
                slot_of(sowing).prefetch();
            }
        };
        let is_looked_up = distance >= LOOKED_UP_FROM;
        if is_looked_up {
            fetch_all();
        }
        let mut queue = Queue::default();
        for (at, sowing) in open.iter().enumerate() {
            queue.add(at, if open_count > 1 { self.promise::<RULES>(sowing, seeds, need) } else { 0 });
        }
        if is_looked_up {
            for (at, sowing) in open.iter().enumerate() {
                if let Some(next) = slot_of(sowing).answer(sowing.next_need(seeds, need)) {
                    best = best.max(sowing.gain(seeds, next));
                    queue.remove(at);
                }
            }
        }

        // The first move usually settles the matter, so all threads help with it.
        let mut is_first = true;
        while best < need
            && let Some(at) = queue.first()
        {
            let (sowing, slot) = (open[at], slot_of(&open[at]));
            let child =
                Node { board: sowing.after, seeds: seeds - sowing.banked, need: sowing.next_need(seeds, need), slot };
            if !is_first && team.is_some_and(|team| team.is_busy_with(&child)) && queue.put_off(at) {
                continue;
            }
            queue.remove(at);
            best = best.max(sowing.gain(seeds, descend(self, &child)?));
            if std::mem::take(&mut is_first) && best < need {
                fetch_all();
            }
        }
        Some(best)
    }

    /// How early a move should be tried.
    #[inline(always)]
    fn promise<const RULES: usize>(&mut self, sowing: &Move, seeds: i32, need: i32) -> i32 {
        let (nets, distance) = (self.tools.nets, self.tools.table.distance(seeds));
        let ease = nets.ease(sowing, sowing.next_need(seeds, need), distance - sowing.banked);
        if distance < foresight::FROM {
            return ease;
        }
        let mut foresight = Foresight::<RULES> { nets, nodes: 0 };
        let bonus = foresight.bonus(sowing, seeds, need, distance);
        self.nodes += foresight.nodes;
        ease + bonus
    }

    /// Takes up a larger table or cache. Returns nothing if what this thread is doing is no longer wanted.
    #[cold]
    fn look_around(&mut self) -> Option<()> {
        let Probe { board, limit, budget, .. } = self.probe;
        if let Some(knowledge) = self.knowledge {
            let fresh = self.nodes - std::mem::replace(&mut self.counted, self.nodes);
            knowledge.count(fresh);
            limit.spend(fresh);
            knowledge.grow(board.seeds(), limit);
            self.tools = knowledge.tools();
        }
        self.next_look = budget.min(self.nodes + STRIDE);
        if self.nodes >= budget || limit.is_reached() || self.team.is_some_and(|team| team.is_done.load(Relaxed)) {
            return None;
        }
        self.answered = self.path.iter().enumerate().find_map(|(at, &(slot, need))| Some((at, slot.answer(need)?)));
        self.answered.is_none().then_some(())
    }
}

/// A node's untried moves. Each is a number whose high bits are its promise and whose low bits are its place.
#[derive(Default)]
struct Queue([i32; 6]);

impl Queue {
    const PUT_OFF: i32 = 1 << 3;
    /// Lifts any promise above that.
    const LIFT: i32 = 1 << 26;

    #[inline(always)]
    fn add(&mut self, at: usize, promise: i32) {
        self.0[at] = (promise + Queue::LIFT) << 3 | at as i32;
    }

    #[inline(always)]
    fn remove(&mut self, at: usize) {
        self.0[at] = 0;
    }

    /// Sends a move to the back, unless that has been done before.
    #[inline(always)]
    fn put_off(&mut self, at: usize) -> bool {
        let last = Queue::PUT_OFF | at as i32;
        std::mem::replace(&mut self.0[at], last) != last
    }

    #[inline(always)]
    fn first(&self) -> Option<usize> {
        let first = self.0.into_iter().fold(0, i32::max);
        (first != 0).then_some(first as usize & 7)
    }
}
