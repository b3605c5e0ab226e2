//! What the learner must bring about, and how long they play for it.

mod condition;
mod measure;

pub use self::condition::{Comparison, Condition};
pub use self::measure::{Measure, Value, capture_after, captured_by_lap};
use crate::explain::fact::landing::is_quiet;
use crate::explain::fact::trap::unstoppable;
use crate::rules::{Line, Position, Sowing};
use crate::solver::Oracle;

#[derive(Clone, Debug)]
pub enum Goal {
    AnySowing,
    /// One sowing that meets the condition.
    Sowing(Condition),
    /// A turn that meets it. The turn stops short once nothing can undo that.
    Turn(Condition),
    /// A result that perfect play keeps, played out to the end of the game.
    Game(Condition),
    /// So many seeds in the store, however many turns that takes.
    Score(u8),
    /// A quiet move after which a capture of this size cannot be stopped, and then the capture.
    Trap(u8),
    /// One perfect sowing in the middle game, with no target to count.
    Judgement(Subject),
    /// These sowings and no others, for both sides.
    Script(Line),
}

/// What a judgement is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Shape,
    BigPit,
}

impl Goal {
    /// Whether the goal can still be reached once the learner has added `sowing` to `line`.
    pub(super) fn allows(&self, line: &Line, sowing: &Sowing, oracle: &dyn Oracle) -> bool {
        if let Some(margin) = self.margin(&line.start()) {
            return oracle.achieves(sowing, margin);
        }
        match self {
            Goal::Script(script) => script.since(line).and_then(<[Sowing]>::first) == Some(sowing),
            Goal::Trap(size) if line.last().is_none() => trapped(sowing) >= *size,
            Goal::Trap(size) => Condition::at_least(Measure::Captures, *size).can_hold(&mut line.with(*sowing), oracle),
            _ if self.is_final_score() => oracle.is_perfect(sowing),
            Goal::Turn(condition) => condition.can_hold(&mut line.with(*sowing), oracle),
            _ => self.condition().is_none_or(|condition| condition.holds(&line.with(*sowing), oracle)),
        }
    }

    /// Whether a line of allowed sowings has gone far enough.
    pub(super) fn is_reached(&self, line: &Line) -> bool {
        let (Some(last), learner) = (line.last(), line.start().mover()) else { return false };
        last.after().is_over()
            || match self {
                Goal::AnySowing | Goal::Sowing(_) | Goal::Judgement(_) => true,
                Goal::Turn(condition) => !last.is_extra_move() || condition.is_secured(line),
                Goal::Game(_) => false,
                Goal::Score(seeds) => last.after().store(learner) >= *seeds,
                Goal::Trap(_) => last.side() == learner && last.taking().is_some(),
                Goal::Script(script) => line.sowings().len() >= script.sowings().len(),
            }
    }

    pub fn condition(&self) -> Option<&Condition> {
        match self {
            Goal::Sowing(condition) | Goal::Turn(condition) | Goal::Game(condition) => Some(condition),
            _ => None,
        }
    }

    pub fn measure(&self) -> Option<Measure> {
        self.condition().map(|condition| condition.measure)
    }

    /// Whether it is about how the game ends, and not about something that can be counted on the way.
    pub fn is_final_score(&self) -> bool {
        matches!(self, Goal::Score(_) | Goal::Judgement(_))
            || self.condition().is_some_and(Condition::is_kept_by_perfect_play)
    }

    /// The final margin that the learner needs, if the goal names one.
    pub fn margin(&self, start: &Position) -> Option<i32> {
        match self {
            Goal::Score(seeds) => Some(2 * i32::from(*seeds) - i32::from(start.total_seeds())),
            _ => self.condition()?.least_margin(),
        }
    }
}

/// The size of the capture that cannot be stopped after this sowing, if it is a quiet one; else 0.
pub fn trapped(sowing: &Sowing) -> u8 {
    if is_quiet(sowing) { unstoppable(&sowing.after()) } else { 0 }
}
