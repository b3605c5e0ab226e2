use super::laws::{Capture, Laws, Leg, Sown};
use super::position::Board;
use super::{BySide, Pit, Place, Position, RuleSet, Side};

/// Why a pit cannot be sown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The pit holds no seeds.
    #[error("{0}'s pit {1} is empty")]
    EmptyPit(Side, Pit),
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}

/// One pit sown, with all that came of it.
///
/// ```
/// use kalah_tutor::rules::{Pit, Position};
///
/// let position: Position = "1,0,0,0,0,2,20/1,0,0,0,5,0,19 s".parse()?;
/// let sowing = position.sow(Pit::ALL[0])?;
/// assert_eq!(sowing.capture().map(|capture| capture.banked()), Some(6));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sowing {
    before: Position,
    pit: Pit,
    last: Place,
    relays: u16,
    capture: Option<Capture>,
    unswept: Board,
    after: Position,
}

impl Position {
    /// Sows one of the mover's pits.
    ///
    /// # Errors
    /// If the pit is empty or the game is over.
    pub fn sow(&self, pit: Pit) -> Result<Sowing, IllegalMove> {
        let side = self.to_move().ok_or(IllegalMove::GameOver)?;
        let sown = Laws::of(self.rules()).sow(self.board(), side, pit);
        let Sown { board, last, relays, capture } = sown.ok_or(IllegalMove::EmptyPit(side, pit))?;
        let next = if last == Place::Store(side) { side } else { side.other() };
        Ok(Sowing {
            before: *self,
            pit,
            last,
            relays,
            capture,
            unswept: board,
            after: board.settle(next, self.rules()),
        })
    }

    /// Every legal sowing, from pit 1 up.
    ///
    /// ```
    /// # use kalah_tutor::rules::Position;
    /// let extra_moves = Position::start().sowings().filter(|sowing| sowing.is_extra_move());
    /// assert_eq!(extra_moves.count(), 1);
    /// ```
    pub fn sowings(&self) -> impl DoubleEndedIterator<Item = Sowing> + Clone + use<> {
        let position = *self;
        self.legal_pits().filter_map(move |pit| position.sow(pit).ok())
    }
}

impl Sowing {
    /// Turns a value for the sower into one for whoever sows next, or back.
    pub(crate) fn for_the_other_end(&self, value: i32) -> i32 {
        if self.after().mover() == self.side() { value } else { -value }
    }

    /// The position it was played in.
    pub fn before(&self) -> Position {
        self.before
    }

    /// The position it leads to, swept if the game has ended.
    pub fn after(&self) -> Position {
        self.after
    }

    /// Who sowed.
    pub fn side(&self) -> Side {
        self.before.mover()
    }

    /// The pit that was emptied.
    pub fn pit(&self) -> Pit {
        self.pit
    }

    /// Where the last seed landed.
    pub fn last(&self) -> Place {
        self.last
    }

    /// The capture, if there was one.
    pub fn capture(&self) -> Option<Capture> {
        self.capture
    }

    /// Whether the same side sows again: the last seed reached its store and the game goes on.
    pub fn is_extra_move(&self) -> bool {
        self.after.to_move() == Some(self.side())
    }

    pub(crate) fn rules(&self) -> RuleSet {
        self.before.rules()
    }

    /// The capture, if it took seeds from the other side.
    pub(crate) fn taking(&self) -> Option<Capture> {
        self.capture.filter(|capture| capture.taken > 0)
    }

    /// Whether it captures seeds from this pit of the other side.
    pub(crate) fn robs(&self, pit: Pit) -> bool {
        self.taking().is_some_and(|capture| capture.landing.opposite() == pit)
    }

    /// Whether the last seed was banked with nothing opposite.
    pub(crate) fn is_empty_capture(&self) -> bool {
        self.capture.is_some_and(|capture| capture.taken == 0)
    }

    /// How many more pits were lifted and sown on. Only under avalanche are there any.
    ///
    /// ```
    /// # use kalah_tutor::rules::{Pit, Position, RuleSet};
    /// assert_eq!(Position::start().with_rules(RuleSet::Avalanche).sow(Pit::ALL[5])?.relays(), 2);
    /// # Ok::<(), kalah_tutor::rules::IllegalMove>(())
    /// ```
    pub fn relays(&self) -> usize {
        self.relays.into()
    }

    /// How many seeds the pit held.
    pub(crate) fn seeds(&self) -> u8 {
        self.before.seeds(self.side(), self.pit)
    }

    /// Each handful that was sown, in order.
    pub(crate) fn legs(&self) -> impl Iterator<Item = Leg> + Clone + use<> {
        Laws::of(self.rules()).hand(self.before.board(), self.side(), self.pit)
    }

    /// The place that each seed dropped in, in order, over all the legs.
    pub(crate) fn path(&self) -> impl Iterator<Item = Place> + Clone + use<> {
        self.legs().flat_map(Leg::path)
    }

    /// What the mover's store gained by sowing and capturing, the sweep apart.
    pub(crate) fn banked(&self) -> u8 {
        self.unswept.stores[self.side()] - self.before.store(self.side())
    }

    /// What each side swept into its own store, if this sowing ended the game.
    pub(crate) fn sweep(&self) -> Option<BySide<u8>> {
        self.after.is_over().then(|| BySide::from_fn(|side| self.unswept.rows[side].iter().sum()))
    }

    /// A side's pits after the sowing and any capture, but before any sweep.
    pub(crate) fn row_before_sweep(&self, side: Side) -> [u8; 6] {
        self.unswept.rows[side]
    }
}
