//! Hints and answers during a game, told to the side to move.

use super::coach::{HINTING, TOO_DEEP};
use super::effort::Effort;
use super::{Adviser, estimate};
use crate::explain::english::Explanation;
use crate::explain::english::relay::after_relays;
use crate::explain::english::sowing::doing;
use crate::explain::english::words::score;
use crate::explain::fact::holding::is_ending;
use crate::explain::fact::threat::Threat;
use crate::explain::fact::turn::{Turn, captured, most};
use crate::explain::perfect::best_turn;
use crate::explain::reason::Critic;
use crate::rules::{Position, Sowing};
use crate::solver::Oracle;

/// The best turn in a position.
#[derive(Clone, Debug)]
pub struct Advice {
    turn: Turn,
    /// The exact value, unless the turn is only an estimate.
    value: Option<i32>,
    /// The hint that a reason gives: in an ending, and wherever the best turn neither captures nor earns an extra move.
    clue: Option<Explanation>,
}

impl Advice {
    /// `None` once the game is over.
    pub fn of(adviser: &Adviser, position: &Position, effort: &Effort) -> Option<Advice> {
        let limit = || effort.limit(HINTING.at(position));
        let proven = adviser.exactly(&limit(), |oracle| Some((best_turn(position, oracle)?, oracle.value(position))));
        let Some(proven) = proven else {
            let guess = |position: &Position| estimate::best_sowing(position).map(|(sowing, _)| sowing);
            return Some(Advice { turn: Turn::following(guess(position)?, guess), value: None, clue: None });
        };
        let (turn, value) = proven?;
        let hint = |oracle: &dyn Oracle| Critic::of_perfect_play(position, oracle).hint(&turn.first());
        let is_quiet = turn.sowings().len() == 1 && turn.captured() == 0;
        let clue = (is_ending(position) || is_quiet).then(|| adviser.exactly(&limit(), hint)).flatten();
        Some(Advice { turn, value: Some(value), clue: clue.filter(|clue| clue.idea.is_some() || is_ending(position)) })
    }

    pub fn sowing(&self) -> Sowing {
        self.turn.first()
    }

    /// What to look for, with no pit to sow named.
    pub fn idea(&self) -> Explanation {
        self.clue.clone().unwrap_or_else(|| match self.value {
            Some(_) => Explanation::plain(self.what_to_look_for()),
            None => Explanation::plain(format!("{} {TOO_DEEP}", self.what_to_look_for())),
        })
    }

    fn what_to_look_for(&self) -> String {
        let (first, side) = (self.sowing(), self.sowing().side());
        let before = Threat::by(side.other(), &first.before());
        let left = Threat::by(side.other(), &self.turn.after()).map_or(0, |threat| threat.turn.captured());
        match (self.turn.captured(), before.filter(|threat| threat.turn.captured() > left)) {
            (0, _) if first.is_extra_move() && first.relays() > 0 => {
                format!("Look for a pit that stops in your store{}.", after_relays(&first))
            }
            (0, _) if first.is_extra_move() => "Look for an extra move.".to_owned(),
            (0, None) if first.rules().has_relays() => {
                "The best pit earns no extra move, so follow each to its stop, and see what it leaves them.".to_owned()
            }
            (0, None) if first.is_empty_capture() => "Look for an empty capture.".to_owned(),
            (0, Some(threat)) => {
                format!("Their pit {} can start a turn that ends in a capture: stop it.", threat.turn.first().pit())
            }
            (0, None) if most(&first.before(), captured) > 0 => {
                "There is a capture to be had, but another pit is better: count what they could do in reply.".to_owned()
            }
            (0, None) => {
                "The best pit earns no extra move, so for each pit count what they could do in reply.".to_owned()
            }
            (size, _) if first.is_extra_move() => format!("An extra move first can lead to a capture of {size}."),
            (size, _) => format!("Look for a capture of {size}."),
        }
    }

    /// Why the first sowing beats the next best, if that can be proven in time.
    pub fn merit(&self, adviser: &Adviser, effort: &Effort) -> Option<String> {
        let first = self.value.map(|_| self.sowing())?;
        let praise =
            |oracle: &dyn Oracle| Critic::of_perfect_play(&first.before(), oracle).praise(&first, String::new());
        adviser.exactly(&effort.limit(HINTING.at(&first.before())), praise).map(|told| told.in_full())
    }

    /// The turn itself.
    pub fn answer(&self) -> String {
        let (first, turn) = (self.sowing(), doing(&self.turn, self.sowing().side()));
        match self.value {
            Some(value) => format!("Best: {turn}, for a finish of {}.", score(&first.before(), value)),
            None => format!("Likely best: {turn}. {TOO_DEEP}"),
        }
    }
}
