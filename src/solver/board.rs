//! The twelve pits as the search sees them: two packed rows, from the mover's side, with no stores.
//!
//! What is still to be won depends on the pits alone, so the search works in *gains*: how many of the
//! seeds in play the mover ends up with.

use crate::rules::{MAX_SEEDS, Position, RuleSet};

/// Ten bits a pit: room for any running total, and for the other row's pits to slot in between in a key.
const WIDTH: u32 = 10;
const FIELD: u64 = (1 << WIDTH) - 1;
const ONE_A_PIT: u64 = 0x0004_0100_4010_0401;

/// One side's pits, numbered from 0 here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Row(u64);

impl Row {
    pub fn new(pits: [u8; 6]) -> Row {
        Row(pits.iter().rev().fold(0, |row, &seeds| row << WIDTH | u64::from(seeds)))
    }

    #[inline(always)]
    pub fn pit(self, pit: usize) -> usize {
        (self.0 >> (pit as u32 * WIDTH) & 127) as usize
    }

    /// The low five bits of each pit, two pits to a number.
    #[inline(always)]
    pub fn pairs(self) -> [usize; 3] {
        let low = self.0 & (31 * ONE_A_PIT);
        let joined = low | low >> (WIDTH - 5);
        [0, 1, 2].map(|pair| (joined >> (2 * pair * WIDTH) & FIELD) as usize)
    }

    /// In each pit, the seeds in it and in the pits before it.
    #[inline(always)]
    pub fn running_totals(self) -> Row {
        Row(self.0.wrapping_mul(ONE_A_PIT))
    }

    #[inline(always)]
    pub fn seeds(self) -> usize {
        self.running_totals().pit(5)
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The pits that hold seeds.
    #[inline(always)]
    pub fn filled_pits(self) -> impl Iterator<Item = usize> {
        let mut flags = (self.0 + 127 * ONE_A_PIT) >> 7 & ONE_A_PIT;
        std::iter::from_fn(move || {
            let first = (flags != 0).then(|| (flags.trailing_zeros() / WIDTH) as usize);
            flags &= flags.wrapping_sub(1);
            first
        })
    }

    pub fn emptied(self, pit: usize) -> Row {
        Row(self.0 & !(FIELD << (pit as u32 * WIDTH)))
    }

    /// The row with one more seed in each of its first `pits` pits.
    pub fn sown_into(self, pits: usize) -> Row {
        Row(self.0 + (ONE_A_PIT >> ((6 - pits as u32) * WIDTH)))
    }

    /// The row after its owner sows `pit`, before any capture or relay.
    pub fn sown_from(self, pit: usize) -> Row {
        Row(self.0.wrapping_add(EFFECTS[pit][self.pit(pit)].mine))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub mine: Row,
    pub theirs: Row,
}

/// The outcome of one sowing.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Move {
    /// Seen from whoever sows next. Either row may be empty; the sweep is not applied.
    pub after: Board,
    pub banked: i32,
    pub is_extra: bool,
}

impl Move {
    #[inline(always)]
    fn new(mine: Row, theirs: Row, banked: i32, is_extra: bool) -> Move {
        let after = Board {
            mine: std::hint::select_unpredictable(is_extra, mine, theirs),
            theirs: std::hint::select_unpredictable(is_extra, theirs, mine),
        };
        Move { after, banked, is_extra }
    }

    /// The mover's gain out of `seeds`, given the gain of whoever sows next.
    #[inline(always)]
    pub fn gain(&self, seeds: i32, next: i32) -> i32 {
        if self.is_extra { self.banked + next } else { seeds - next }
    }

    /// The gain of whoever sows next that decides whether the mover gets `need` out of `seeds`.
    #[inline(always)]
    pub fn next_need(&self, seeds: i32, need: i32) -> i32 {
        if self.is_extra { need - self.banked } else { seeds - need + 1 }
    }
}

impl Board {
    pub fn of(position: &Position) -> Board {
        let side = position.mover();
        Board { mine: Row::new(position.row(side)), theirs: Row::new(position.row(side.other())) }
    }

    #[inline(always)]
    pub fn seeds(self) -> i32 {
        Row(self.mine.0 + self.theirs.0).seeds() as i32
    }

    /// If so, the mover's gain is the seeds in the mover's row.
    #[inline(always)]
    pub fn is_over(self) -> bool {
        self.mine.is_empty() | self.theirs.is_empty()
    }

    /// Sows a pit that holds seeds. Where the rules are a constant, the other rules' code is left out.
    #[inline(always)]
    pub fn sow(self, pit: usize, rules: RuleSet) -> Move {
        if rules == RuleSet::Avalanche {
            return self.relay(pit);
        }
        let effect = &EFFECTS[pit][self.mine.pit(pit)];
        let (mine, theirs) = (self.mine.0.wrapping_add(effect.mine), self.theirs.0 + effect.theirs);
        let (landing, opposite) = (effect.landing, effect.opposite);
        // Free of branches, because captures are too irregular to predict.
        let is_alone = mine >> landing & FIELD == 1;
        let taken = (theirs >> opposite & FIELD) * u64::from(is_alone);
        let taker = u64::from(if rules == RuleSet::EmptyCapture { is_alone } else { taken != 0 });
        let (mine, theirs) = (Row(mine - (taker << landing)), Row(theirs - (taken << opposite)));
        Move::new(mine, theirs, i32::from(effect.banked) + (taken + taker) as i32, effect.is_extra)
    }

    #[inline]
    fn relay(self, pit: usize) -> Move {
        let (mut mine, mut theirs, mut banked) = (self.mine, self.theirs, 0);
        let mut effect = &EFFECTS[pit][mine.pit(pit)];
        loop {
            (mine.0, theirs.0) = (mine.0.wrapping_add(effect.mine), theirs.0.wrapping_add(effect.theirs));
            banked += i32::from(effect.banked);
            let last = usize::from(effect.last);
            let seeds = if last < STORE { mine.pit(last) } else { theirs.pit(last.saturating_sub(STORE + 1)) };
            if effect.is_extra || seeds == 1 {
                return Move::new(mine, theirs, banked, effect.is_extra);
            }
            effect = &EFFECTS[last][seeds];
        }
    }

    pub fn moves(self, rules: RuleSet) -> impl Iterator<Item = Move> {
        self.mine.filled_pits().map(move |pit| self.sow(pit, rules))
    }

    /// A number that no other board shares. The few boards with 64 seeds in one pit, or 32 in each of
    /// two, have none.
    #[inline(always)]
    pub fn key(self) -> Option<u64> {
        if (self.mine.0 | self.theirs.0) & (96 * ONE_A_PIT) == 0 {
            Some(self.mine.0 | self.theirs.0 << 5)
        } else {
            self.key_with_a_heap()
        }
    }

    /// Five bits a pit leave four spare, which name the one pit that has 32 seeds more.
    #[cold]
    fn key_with_a_heap(self) -> Option<u64> {
        let heaps = (self.mine.0 & (96 * ONE_A_PIT)) >> 5 | self.theirs.0 & (96 * ONE_A_PIT);
        let low_bits = self.mine.0 & (31 * ONE_A_PIT) | (self.theirs.0 & (31 * ONE_A_PIT)) << 5;
        let place = u64::from(heaps.trailing_zeros());
        (heaps.is_power_of_two() && place.is_multiple_of(5)).then_some(low_bits | (place / 5 + 1) << 60)
    }
}

/// The places that a mover sows into are numbered round the board: their own pits, their store, the other's pits.
const PLACES: usize = 13;
const STORE: usize = 6;

/// What sowing a certain number of seeds from a certain place adds to each row.
#[derive(Clone, Copy)]
struct Effect {
    mine: u64,
    theirs: u64,
    /// The place where the last seed lands.
    last: u8,
    /// The shift of that place if it is a pit of the mover's; past the row if not.
    landing: u8,
    opposite: u8,
    banked: u8,
    is_extra: bool,
}

impl Effect {
    /// The same with `seeds` more in a place, or fewer if they wrap.
    const fn adding(mut self, seeds: u64, place: usize) -> Effect {
        match place {
            0..STORE => self.mine = self.mine.wrapping_add(seeds << (place as u32 * WIDTH)),
            STORE => self.banked = self.banked.wrapping_add(seeds as u8),
            _ => self.theirs = self.theirs.wrapping_add(seeds << ((place - STORE - 1) as u32 * WIDTH)),
        }
        self
    }
}

/// By place and seeds; 128 wide so that indexing needs no check.
static EFFECTS: [[Effect; 128]; PLACES] = {
    const PAST_THE_ROW: u8 = 6 * WIDTH as u8;
    let nothing =
        Effect { mine: 0, theirs: 0, last: 0, landing: PAST_THE_ROW, opposite: 0, banked: 0, is_extra: false };
    let mut effects = [[nothing; 128]; PLACES];
    let mut from = 0;
    while from < PLACES {
        let mut seeds = 1;
        while seeds <= MAX_SEEDS as usize {
            let last = (from + seeds) % PLACES;
            let Effect { mine, theirs, banked, .. } = effects[from][seeds - 1].adding(u64::MAX, from).adding(1, last);
            let mut effect = Effect { mine, theirs, banked, last: last as u8, is_extra: last == STORE, ..nothing };
            if last < STORE {
                effect.landing = last as u8 * WIDTH as u8;
                effect.opposite = (5 - last as u8) * WIDTH as u8;
            }
            effects[from][seeds] = effect;
            seeds += 1;
        }
        from += 1;
    }
    effects
};
