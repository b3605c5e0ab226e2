use super::{BySide, Pit, Place, RuleSet, Side};

/// The most seeds a position may hold: six a pit.
pub const MAX_SEEDS: u8 = 72;

/// Why some text or some seed counts are not a position. Its message names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PositionError(pub(crate) String);

impl PositionError {
    pub(crate) fn too_many_seeds(total: impl std::fmt::Display) -> Self {
        PositionError(format!("{total} seeds are too many: a position holds at most {MAX_SEEDS}"))
    }
}

/// A valid position: every seed's place, who is to move, and the rules. A finished game is always swept.
///
/// ```
/// use kalah_tutor::rules::{Position, Side};
///
/// let position: Position = "1,4,0,0,1,0,17/0,1,0,1,0,3,20 s".parse()?;
/// assert_eq!(position.to_move(), Some(Side::South));
/// assert_eq!(position.store(Side::North), 20);
/// assert_eq!(position.seeds_in_play(), 11);
/// # Ok::<(), kalah_tutor::rules::PositionError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Position {
    board: Board,
    to_move: Option<Side>,
    rules: RuleSet,
}

/// Seed counts with no rule applied yet, as they are in the middle of a sowing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Board {
    pub rows: BySide<[u8; 6]>,
    pub stores: BySide<u8>,
}

impl Board {
    #[inline]
    pub fn at(&mut self, place: Place) -> &mut u8 {
        match place {
            Place::Pit(side, pit) => &mut self.rows[side][pit.index()],
            Place::Store(side) => &mut self.stores[side],
        }
    }

    pub fn has_empty_side(&self) -> bool {
        Side::BOTH.iter().any(|&side| self.rows[side] == [0; 6])
    }

    /// The position with `side` to move, or the swept one if the game is over.
    #[inline]
    pub fn settle(mut self, side: Side, rules: RuleSet) -> Position {
        if !self.has_empty_side() {
            return Position { board: self, to_move: Some(side), rules };
        }
        for side in Side::BOTH {
            self.stores[side] += std::mem::take(&mut self.rows[side]).iter().sum::<u8>();
        }
        Position { board: self, to_move: None, rules }
    }
}

impl Position {
    /// The opening position: four seeds a pit, south to move.
    pub fn start() -> Position {
        Position::opening(4)
    }

    /// The opening position with another number of seeds a pit, which must be 1 to 6.
    pub(crate) fn opening(seeds_a_pit: u8) -> Position {
        assert!((1..=MAX_SEEDS / 12).contains(&seeds_a_pit));
        Board { rows: BySide::from_fn(|_| [seeds_a_pit; 6]), stores: BySide::default() }
            .settle(Side::South, RuleSet::Standard)
    }

    /// A standard position from each side's pits 1 to 6 and store. An empty side makes it a finished game.
    ///
    /// # Errors
    /// If there are more than [`MAX_SEEDS`] seeds.
    ///
    /// ```
    /// # use kalah_tutor::rules::{Position, Side};
    /// let row = [4, 4, 4, 4, 4, 4, 0];
    /// assert_eq!(Position::new(row, row, Side::South), Ok(Position::start()));
    /// ```
    pub fn new(south: [u8; 7], north: [u8; 7], to_move: Side) -> Result<Position, PositionError> {
        let total: u32 = south.iter().chain(&north).map(|&seeds| u32::from(seeds)).sum();
        if total > u32::from(MAX_SEEDS) {
            return Err(PositionError::too_many_seeds(total));
        }
        let ([south @ .., south_store], [north @ .., north_store]) = (south, north);
        let stores = BySide { south: south_store, north: north_store };
        Ok(Board { rows: BySide { south, north }, stores }.settle(to_move, RuleSet::Standard))
    }

    /// The rules that it is played under.
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// The same seeds under other rules.
    ///
    /// ```
    /// # use kalah_tutor::rules::{Position, RuleSet};
    /// let start = Position::start().with_rules(RuleSet::EmptyCapture);
    /// assert_eq!(start.to_string(), "4,4,4,4,4,4,0/4,4,4,4,4,4,0 s empty-capture");
    /// ```
    #[must_use]
    pub fn with_rules(&self, rules: RuleSet) -> Position {
        Position { rules, ..*self }
    }

    /// Who sows next; `None` once the game is over.
    pub fn to_move(&self) -> Option<Side> {
        self.to_move
    }

    /// The side that values are given for: the side to move, or south once the game is over.
    pub(crate) fn mover(&self) -> Side {
        self.to_move.unwrap_or(Side::South)
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.to_move.is_none()
    }

    /// The seeds in one pit.
    pub fn seeds(&self, side: Side, pit: Pit) -> u8 {
        self.board.rows[side][pit.index()]
    }

    /// A side's pits 1 to 6 and store, as [`Position::new`] takes them.
    pub(crate) fn half(&self, side: Side) -> [u8; 7] {
        let [a, b, c, d, e, f] = self.row(side);
        [a, b, c, d, e, f, self.store(side)]
    }

    /// The seeds in a side's pits 1 to 6.
    pub fn row(&self, side: Side) -> [u8; 6] {
        self.board.rows[side]
    }

    /// The seeds in a side's store.
    pub fn store(&self, side: Side) -> u8 {
        self.board.stores[side]
    }

    /// The seeds in a side's six pits together.
    pub(crate) fn seeds_at_home(&self, side: Side) -> u8 {
        self.row(side).iter().sum()
    }

    /// The seeds in all twelve pits.
    pub fn seeds_in_play(&self) -> u8 {
        self.seeds_at_home(Side::South) + self.seeds_at_home(Side::North)
    }

    /// All the seeds, stores included.
    pub(crate) fn total_seeds(&self) -> u8 {
        self.seeds_in_play() + self.store(Side::South) + self.store(Side::North)
    }

    /// A side's store less the other's.
    pub(crate) fn lead(&self, side: Side) -> i32 {
        i32::from(self.store(side)) - i32::from(self.store(side.other()))
    }

    /// The pits that the side to move may sow, from pit 1 up.
    ///
    /// ```
    /// # use kalah_tutor::rules::Position;
    /// assert_eq!(Position::start().legal_pits().count(), 6);
    /// ```
    pub fn legal_pits(&self) -> impl DoubleEndedIterator<Item = Pit> + Clone + use<> {
        let row = self.row(self.mover());
        Pit::ALL.into_iter().filter(move |pit| row[pit.index()] > 0)
    }

    /// The same game with the players' names exchanged.
    ///
    /// ```
    /// # use kalah_tutor::rules::{Position, Side};
    /// assert_eq!(Position::start().mirrored().to_move(), Some(Side::North));
    /// ```
    #[must_use]
    pub fn mirrored(&self) -> Position {
        let board = Board {
            rows: BySide::from_fn(|side| self.row(side.other())),
            stores: BySide::from_fn(|side| self.store(side.other())),
        };
        Position { board, to_move: self.to_move.map(Side::other), rules: self.rules }
    }

    /// The same seeds with `side` to move: how a threat is looked at.
    pub(crate) fn with_mover(&self, side: Side) -> Position {
        self.board.settle(side, self.rules)
    }

    pub(crate) fn board(&self) -> Board {
        self.board
    }
}
