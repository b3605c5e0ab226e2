//! Why a sowing loses value, in terms that can be counted on the board.

use super::ending::{Playout, sowing_counted};
use super::landing::doing;
use super::perfect::Oracle;
use super::turn::Turn;
use super::words::{place, score, seeds, sequence};
use crate::rules::{Place, Position, Sowing};

/// With this few seeds in the pits, the rest of the game is short enough to count out.
const COUNTABLE_ENDING: u8 = 16;

/// What a sowing throws away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    position: Position,
    /// The mover's final margin with the best sowing, and with this one.
    pub best: i32,
    pub kept: i32,
}

impl Cost {
    pub fn of(oracle: &dyn Oracle, sowing: &Sowing) -> Cost {
        let position = sowing.before();
        Cost { position, best: oracle.value(&position), kept: oracle.value_for(&sowing.after(), sowing.side()) }
    }

    /// The fall in the mover's own final score: half the fall in the margin.
    pub fn seeds(self) -> i32 {
        (self.best - self.kept) / 2
    }

    pub fn sentence(self) -> String {
        let (best, kept) = (score(&self.position, self.best), score(&self.position, self.kept));
        format!("That costs {}: your best finish falls from {best} to {kept}.", seeds(self.seeds()))
    }
}

/// The main thing that is wrong with a sowing, beside the perfect turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The reply captures more than it would have.
    AllowsCapture,
    /// The reply banks more than it would have.
    AllowsChain,
    /// The turn captures less than it could have.
    MissesCapture,
    /// The turn banks less than it could have.
    MissesChain,
    /// Nothing shows within a turn each; it does in the rest of the game.
    Ending(Playout),
    /// As `Ending`, with too many seeds left to count waiting moves.
    Later(Playout),
}

/// A turn of the mover's, perfect after its first sowing, and the perfect reply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exchange {
    pub turn: Turn,
    pub reply: Option<Turn>,
}

impl Exchange {
    pub fn from(first: Sowing, oracle: &dyn Oracle) -> Exchange {
        Exchange::after(oracle.best_turn_from(first), oracle)
    }

    /// Any whole turn, and the perfect reply to it.
    pub fn after(turn: Turn, oracle: &dyn Oracle) -> Exchange {
        Exchange { reply: oracle.best_turn(&turn.after()), turn }
    }

    fn replied(&self, measure: fn(&Turn) -> u8) -> i32 {
        self.reply.as_ref().map_or(0, measure).into()
    }

    pub fn sowings(&self) -> Vec<Sowing> {
        [&self.turn].into_iter().chain(&self.reply).flat_map(Turn::sowings).copied().collect()
    }

    /// "They then sow their pit 6 and bank 1 seed."
    pub fn reply_sentence(&self) -> Option<String> {
        let reply = self.reply.as_ref()?;
        let they = match &self.turn.pits()[1..] {
            [] => "They".to_owned(),
            rest => format!("You go on with {}. They", sequence(rest)),
        };
        Some(match reply.banked() {
            0 => format!("{they} reply with their pit {}.", reply.first().pit()),
            _ => format!("{they} then {}.", doing(reply, self.turn.first().side())),
        })
    }
}

/// A sowing that loses value. Its sentences are told to the side that made it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub cost: Cost,
    pub reason: Reason,
    pub played: Exchange,
    pub best: Exchange,
}

impl Mistake {
    /// `None` if the sowing keeps the exact value.
    pub fn of(oracle: &dyn Oracle, sowing: &Sowing) -> Option<Mistake> {
        let cost = Some(Cost::of(oracle, sowing)).filter(|cost| cost.kept < cost.best)?;
        let played = Exchange::from(*sowing, oracle);
        let best = Exchange::from(oracle.best_sowing(&sowing.before())?, oracle);
        let missed = i32::from(best.turn.banked()) - i32::from(played.turn.banked());
        let allowed = played.replied(Turn::banked) - best.replied(Turn::banked);
        let is_ending = sowing.before().seeds_in_play() <= COUNTABLE_ENDING;
        // The next two turns are the reason only if they account for a fair share of the loss.
        let shows_at_once = missed + allowed >= (if is_ending { 2 } else { 1 }).max(cost.seeds() / 2);
        let reason = match (shows_at_once, allowed >= missed) {
            (true, true) if played.replied(Turn::captured) > best.replied(Turn::captured) => Reason::AllowsCapture,
            (true, true) => Reason::AllowsChain,
            (true, false) if best.turn.captured() > played.turn.captured() => Reason::MissesCapture,
            (true, false) => Reason::MissesChain,
            (false, _) if is_ending => Reason::Ending(Playout::after(&[*sowing], oracle)),
            (false, _) => Reason::Later(Playout::after(&[*sowing], oracle)),
        };
        Some(Mistake { cost, reason, played, best })
    }

    /// The sowings that show what is wrong, beginning with the mistake itself.
    pub fn refutation(&self) -> Vec<Sowing> {
        match &self.reason {
            Reason::Ending(playout) => playout.sowings().to_vec(),
            _ => self.played.sowings(),
        }
    }

    /// What the sowing allows or misses. It does not name the better pit.
    pub fn why(&self) -> String {
        let Exchange { turn, reply } = &self.played;
        let (sowing, best) = (turn.first(), &self.best.turn);
        let (pit, side) = (sowing.pit(), sowing.side());
        let reply_sentence = self.played.reply_sentence().unwrap_or_default();
        let robbed = reply.as_ref().and_then(|reply| reply.last().capture()).map(|c| c.landing.opposite());
        match (&self.reason, robbed) {
            (Reason::AllowsCapture, Some(robbed)) => {
                format!("Pit {pit} leaves {} open. {reply_sentence}", place(Place::Pit(side, robbed), side))
            }
            (Reason::AllowsCapture | Reason::AllowsChain, _) => format!(
                "Pit {pit} lets them bank {} in reply, where they need get only {}. {reply_sentence}",
                self.played.replied(Turn::banked),
                self.best.replied(Turn::banked)
            ),
            (Reason::MissesCapture, _) => {
                format!("Pit {pit} passes up a capture of {} in this turn.", best.captured())
            }
            (Reason::MissesChain, _) => format!(
                "Pit {pit} leads to a turn that banks {}, where {} could be had.",
                seeds(turn.banked()),
                best.banked()
            ),
            (Reason::Ending(playout), _) => {
                format!("{} {}", sowing_counted(&sowing), playout.sentence(side, "With best play"))
            }
            (Reason::Later(playout), _) => format!(
                "Pit {pit} does harm that shows only later. {}",
                playout.sentence(side, "With best play from there")
            ),
        }
    }

    /// The perfect turn in its place, and what it does.
    pub fn better(&self) -> String {
        let turn = &self.best.turn;
        let sowing = turn.first();
        let instead = format!("Better: {}", doing(turn, sowing.side()));
        match (&self.reason, self.best.replied(Turn::captured)) {
            (Reason::Ending(_), _) => format!("Better is pit {}. {}", sowing.pit(), sowing_counted(&sowing)),
            (Reason::AllowsCapture, 0) => format!("{instead}; their best reply then captures nothing."),
            (Reason::AllowsCapture, less) => format!("{instead}; their best reply then captures only {less}."),
            _ => format!("{instead}."),
        }
    }

    /// What is wrong and what it costs.
    pub fn text(&self) -> String {
        format!("{} {}", self.why(), self.cost.sentence())
    }
}
