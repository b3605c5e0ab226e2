//! Tries to prove an easy claim with no going back: at each of the prover's turns it trusts the ease net's choice.
//!
//! Most of a search is in such claims, and that choice nearly always holds. A sketch that succeeds is a whole proof.
//! It is worked out a sowing deep at a time, so that fetches from the table overlap and few branches need predicting.

use std::hint::select_unpredictable;

use super::claim::Claim;
use super::knowledge::Tools;
use crate::rules::RuleSet;

/// The most claims in a list.
const ROOM: usize = 256;
/// A proof that has grown to this many nodes was not easy after all.
const MOST_NODES: u64 = 2000;

/// The grade of a choice that one of its sowings proves at once.
const PROVEN: i32 = i32::MAX;
/// The grade of one that has no sowing left to try.
const HOPELESS: i32 = i32::MIN;

/// The room to work in.
pub(super) struct Sketch<'a> {
    /// The claims still to prove where the prover sows.
    choices: List,
    /// And where the other side does.
    replies: List,
    /// The claims after a sowing that the table can judge.
    endings: List,
    /// And those that it cannot.
    open: List,
    /// For each ending, its gain in the table.
    entries: [&'a u8; ROOM],
    /// For each choice, the greatest ease among its open claims, with that claim's place in the low bits.
    grades: [i32; ROOM],
    /// The places of the open claims that are worth grading.
    wanted: [u8; ROOM],
    /// What the last attempt took.
    pub nodes: u64,
}

impl<'a> Sketch<'a> {
    pub fn new() -> Box<Sketch<'a>> {
        let list = || List { claims: [Claim::default(); ROOM], choices: [0; ROOM], len: 0 };
        Box::new(Sketch {
            choices: list(),
            replies: list(),
            endings: list(),
            open: list(),
            entries: [&0; ROOM],
            grades: [0; ROOM],
            wanted: [0; ROOM],
            nodes: 0,
        })
    }

    /// If it returns false, the claim may hold or not.
    #[inline(always)]
    pub fn proves(&mut self, rules: RuleSet, tools: &Tools<'a>, claim: Claim) -> bool {
        (self.choices.len, self.replies.len, self.nodes) = (0, 0, 0);
        self.take_on(claim, true);
        while self.choices.len + self.replies.len > 0 {
            if self.nodes > MOST_NODES || self.deepen(rules, tools).is_none() {
                return false;
            }
        }
        true
    }

    #[inline(always)]
    fn take_on(&mut self, claim: Claim, is_needed: bool) {
        select_unpredictable(claim.is_provers_turn, &mut self.choices, &mut self.replies).push_if(is_needed, claim, 0);
    }

    /// Puts in place of each claim those that it rests on. Returns nothing if one fails, or there is no room.
    #[inline(always)]
    fn deepen(&mut self, rules: RuleSet, tools: &Tools<'a>) -> Option<()> {
        self.sow_replies(rules, tools)?;
        let forced = self.endings.len;
        self.sow_choices(rules, tools)?;
        self.judge_endings(tools, forced)?;
        self.choose(tools)
    }

    #[inline(always)]
    fn sow_replies(&mut self, rules: RuleSet, tools: &Tools) -> Option<()> {
        (self.endings.len, self.open.len) = (0, 0);
        (self.choices.len + 6 * self.replies.len < ROOM).then_some(())?;
        self.nodes += self.replies.len as u64;
        for &claim in self.replies.claims() {
            // Said again so that the compiler knows it.
            let claim = Claim { is_provers_turn: false, ..claim };
            for pit in claim.board.mine.filled_pits() {
                let after = claim.after(&claim.board.sow(pit, rules));
                if after.board.is_over() {
                    after.holds_with(after.board.mine.seeds() as i32).then_some(())?;
                    continue;
                }
                let searched = select_unpredictable(after.is_provers_turn, &mut self.choices, &mut self.open);
                select_unpredictable(tools.table.covers(after.seeds), &mut self.endings, searched).push(after, 0);
            }
        }
        // These follow an extra move, and wait for the next round.
        self.replies.len = std::mem::take(&mut self.open.len);
        self.replies.claims[..self.replies.len].copy_from_slice(&self.open.claims[..self.replies.len]);
        Some(())
    }

    #[inline(always)]
    fn sow_choices(&mut self, rules: RuleSet, tools: &Tools) -> Option<()> {
        (self.endings.len + self.replies.len + 6 * self.choices.len < ROOM).then_some(())?;
        self.nodes += self.choices.len as u64;
        for (at, (&claim, grade)) in self.choices.claims().iter().zip(&mut self.grades).enumerate() {
            let (claim, mut is_proven) = (Claim { is_provers_turn: true, ..claim }, false);
            for pit in claim.board.mine.filled_pits() {
                let after = claim.after(&claim.board.sow(pit, rules));
                is_proven |= after.need <= 0;
                if after.board.is_over() {
                    is_proven |= after.holds_with(after.board.mine.seeds() as i32);
                    continue;
                }
                select_unpredictable(tools.table.covers(after.seeds), &mut self.endings, &mut self.open)
                    .push(after, at);
            }
            *grade = select_unpredictable(is_proven, PROVEN, HOPELESS);
        }
        Some(())
    }

    /// The first `forced` endings follow replies, and must all hold. Any other that holds proves its choice.
    #[inline(always)]
    fn judge_endings(&mut self, tools: &Tools<'a>, forced: usize) -> Option<()> {
        // All are found before any is read, so that the reads come close together.
        for (claim, entry) in self.endings.claims().iter().zip(&mut self.entries) {
            *entry = tools.table.entry(claim.board, claim.seeds);
        }
        let holds = |at: usize| self.endings.claims[at % ROOM].holds_with((*self.entries[at % ROOM]).into());
        (0..forced).all(holds).then_some(())?;
        for at in forced..self.endings.len {
            let grade = &mut self.grades[self.endings.choice(at)];
            *grade = select_unpredictable(holds(at), PROVEN, *grade);
        }
        Some(())
    }

    #[inline(always)]
    fn choose(&mut self, tools: &Tools) -> Option<()> {
        let mut count = 0;
        for at in 0..self.open.len {
            self.wanted[count % ROOM] = at as u8;
            count += usize::from(self.grades[self.open.choice(at)] != PROVEN);
        }
        for &at in &self.wanted[..count] {
            let ease = tools.ease(self.open.claims[usize::from(at)]);
            let grade = &mut self.grades[self.open.choice(at.into())];
            *grade = (*grade).max(ease * ROOM as i32 + i32::from(at));
        }
        for at in 0..std::mem::take(&mut self.choices.len) {
            let grade = self.grades[at % ROOM];
            (grade != HOPELESS).then_some(())?;
            self.take_on(self.open.claims[grade as usize % ROOM], grade != PROVEN);
        }
        Some(())
    }
}

/// Claims, each with the place of the choice that it follows. Its users see to the room, so that adding takes no branch.
struct List {
    claims: [Claim; ROOM],
    choices: [u8; ROOM],
    len: usize,
}

impl List {
    #[inline(always)]
    fn push(&mut self, claim: Claim, choice: usize) {
        self.push_if(true, claim, choice);
    }

    #[inline(always)]
    fn push_if(&mut self, is_wanted: bool, claim: Claim, choice: usize) {
        debug_assert!(self.len < ROOM);
        (self.claims[self.len % ROOM], self.choices[self.len % ROOM]) = (claim, choice as u8);
        self.len += usize::from(is_wanted);
    }

    #[inline(always)]
    fn claims(&self) -> &[Claim] {
        &self.claims[..self.len]
    }

    #[inline(always)]
    fn choice(&self, at: usize) -> usize {
        self.choices[at % ROOM].into()
    }
}
