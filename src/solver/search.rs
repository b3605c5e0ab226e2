//! One thread's search for the answer to one probe: does the mover gain at least so many seeds?
//!
//! It runs to the end of the game or to the table, with no depth limit. The answer is a bound on the gain: a lower
//! one if it is the need or more, and otherwise an upper one. Threads on the same question share the work by putting
//! off any move that another is already busy with.

mod order;
pub(super) mod turns;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use self::order::Queue;
use super::Limit;
use super::board::{Board, Move};
use super::cache::{COSTLY, Slot};
use super::claim::Claim;
use super::foresight::logarithm;
use super::knowledge::{Knowledge, Tools};
use super::net::ONE;
use super::settled::QUICK_UP_TO;
use super::sketch::Sketch;
use crate::rules::RuleSet;

/// Nodes between looks at the clock and at the other threads.
const STRIDE: u64 = 256;
/// Boards nearer to the table than this many seeds are too quick to be worth sharing between threads.
const SHARED_FROM: i32 = 5;
/// A claim is sketched if it is easier than this, which is a proof of about 55 nodes.
const EASY: i32 = -4 * ONE;
/// And it must be this much easier than its denial, or it may well be false.
const CLEARLY_EASIER: i32 = 3 * ONE / 2;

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
    sketch: Option<Box<Sketch<'a>>>,
    /// The nodes of the sketches that failed.
    wasted: u64,
    /// The ease of a proof that takes the whole budget. It would not pay to think longer about a harder one.
    least_ease: i32,
}

impl<'a> Search<'a> {
    /// The answer; none if the limit or the budget is reached first, or another of the team has finished.
    pub fn run(knowledge: &'a Knowledge, probe: Probe<'a>, team: Option<&'a Team>) -> Option<i32> {
        let tools = knowledge.tools(probe.board.seeds());
        let mut search = Search { knowledge: Some(knowledge), team, ..Search::new(tools, probe) };
        let gain = search.answer();
        team.inspect(|team| team.is_done.store(true, Relaxed));
        knowledge.count(search.nodes - search.counted);
        probe.limit.spend(search.nodes - search.counted);
        gain
    }

    /// The nodes that the answer takes with these tools alone; none if that is more than the budget.
    #[cfg(test)]
    pub fn measure(tools: Tools<'a>, probe: Probe<'a>) -> Option<u64> {
        let mut search = Search::new(tools, probe);
        search.answer().map(|_| search.nodes)
    }

    fn new(tools: Tools<'a>, probe: Probe<'a>) -> Search<'a> {
        let (next_look, path) = (STRIDE.min(probe.budget), Vec::new());
        Search {
            probe,
            tools,
            knowledge: None,
            team: None,
            nodes: 0,
            counted: 0,
            next_look,
            path,
            answered: None,
            sketch: None,
            wasted: 0,
            least_ease: -logarithm(probe.budget),
        }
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
        if self.nodes - began >= COSTLY {
            self.settle(node.board, low, high);
        }
        Some(gain)
    }

    #[inline(always)]
    fn try_moves<const RULES: usize>(
        &mut self,
        &Node { board, seeds, need, .. }: &Node<'a>,
        team: Option<&Team>,
        descend: impl Fn(&mut Self, &Node<'a>) -> Option<i32>,
    ) -> Option<i32> {
        let (rules, claim) = (RuleSet::ALL[RULES], Claim::of_mover(board, seeds, need));
        let (ease, ease_of_denial) = (self.tools.ease(claim), self.tools.ease(claim.denied()));
        let easier = ease.max(ease_of_denial);
        if easier > EASY && (ease - ease_of_denial).abs() >= CLEARLY_EASIER {
            let (likelier, bound) = if ease > ease_of_denial { (claim, need) } else { (claim.denied(), need - 1) };
            if self.sketch(rules, likelier) {
                return Some(bound);
            }
        }

        let mut best = 0;
        let (mut endings, mut ending_count) = ([Move::default(); 6], 0);
        let (mut open, mut open_count) = ([Move::default(); 6], 0);
        for pit in board.mine.filled_pits() {
            let sowing = board.sow(pit, rules);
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

        let (open, cache, mut queue) = (&open[..open_count], self.tools.cache, Queue::default());
        let mut slots = [Slot::NONE; 6];
        for (at, sowing) in open.iter().enumerate() {
            slots[at] = cache.slot(sowing.after);
            queue.add(at, self.tools.ease(claim.after(sowing)));
        }
        for (at, sowing) in open.iter().enumerate() {
            if let Some(next) = slots[at].answer(sowing.next_need(seeds, need)) {
                best = best.max(sowing.gain(seeds, next));
                queue.remove(at);
            }
        }
        // Where the mover is expected to fail, every move will be searched, in whatever order.
        if best < need && ease_of_denial - ease < CLEARLY_EASIER && easier <= EASY {
            self.nodes +=
                queue.think_again(rules, &self.tools, claim, open, easier.max(self.least_ease), self.probe.limit);
        }

        // The first move usually settles the matter, so all threads help with it.
        let mut is_first = true;
        while best < need
            && let Some(at) = queue.first()
        {
            let (sowing, slot) = (open[at], slots[at]);
            let child =
                Node { board: sowing.after, seeds: seeds - sowing.banked, need: sowing.next_need(seeds, need), slot };
            if !is_first && team.is_some_and(|team| team.is_busy_with(&child)) && queue.put_off(at) {
                continue;
            }
            queue.remove(at);
            best = best.max(sowing.gain(seeds, descend(self, &child)?));
            is_first = false;
        }
        Some(best)
    }

    /// Whether a sketch proves the claim.
    #[inline(always)]
    fn sketch(&mut self, rules: RuleSet, claim: Claim) -> bool {
        // On boards that the net misjudges, sketches must not take up most of the search.
        if self.wasted > self.nodes / 2 + STRIDE {
            return false;
        }
        let sketch = self.sketch.get_or_insert_with(Sketch::new);
        let is_proven = sketch.proves(rules, &self.tools, claim);
        self.nodes += sketch.nodes;
        self.wasted += if is_proven { 0 } else { sketch.nodes };
        is_proven
    }

    #[cold]
    fn settle(&self, board: Board, low: i32, high: i32) {
        if let Some(knowledge) = self.knowledge.filter(|_| self.probe.board.seeds() > QUICK_UP_TO) {
            knowledge.settle(board, low, high);
        }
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
            self.tools = knowledge.tools(board.seeds());
        }
        self.next_look = budget.min(self.nodes + STRIDE);
        if self.nodes >= budget || limit.is_reached() || self.team.is_some_and(|team| team.is_done.load(Relaxed)) {
            return None;
        }
        self.answered = self.path.iter().enumerate().find_map(|(at, &(slot, need))| Some((at, slot.answer(need)?)));
        self.answered.is_none().then_some(())
    }
}
