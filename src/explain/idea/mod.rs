//! The catalogue of ideas: all that a verdict can name. Each is one file, with its name, lesson, test and clauses.

mod about;
mod big_pit;
mod missed;
mod shape;
mod transfers;

pub mod capture;
pub mod capture_allowed;
pub mod capture_the_attacker;
pub mod chain;
pub mod chain_allowed;
pub mod chain_order;
pub mod count_the_reply;
pub mod escape;
pub mod exposure;
pub mod feeding;
pub mod force_open;
pub mod forced_gift;
pub mod gift;
pub mod hoard_target;
pub mod keep_big_pit;
pub mod lap;
pub mod next_turn;
pub mod open_big_pit;
pub mod overflow;
pub mod prepared_capture;
pub mod race;
pub mod relay;
pub mod relay_allowed;
pub mod relay_chain;
pub mod short_pits;
pub mod starving;
pub mod their_forced_gift;
pub mod too_late;
pub mod too_soon;
pub mod trap;
pub mod trap_allowed;
pub mod trap_puzzle;

use std::str::FromStr;

use self::about::About;
use super::clause::Wordings;
use crate::rules::RuleSet;

macro_rules! ideas {
    ($($idea:ident in $module:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum Idea { $($idea,)* }

        impl Idea {
            pub const ALL: [Idea; [$(stringify!($idea)),*].len()] = [$(Idea::$idea),*];

            fn about(self) -> &'static About {
                match self { $(Idea::$idea => &$module::ABOUT,)* }
            }
        }
    };
}

ideas! {
    Chain in chain,
    ChainOrder in chain_order,
    Capture in capture,
    PreparedCapture in prepared_capture,
    Lap in lap,
    CaptureAllowed in capture_allowed,
    Escape in escape,
    CaptureTheAttacker in capture_the_attacker,
    Trap in trap,
    TrapAllowed in trap_allowed,
    ChainAllowed in chain_allowed,
    CountTheReply in count_the_reply,
    NextTurn in next_turn,
    Overflow in overflow,
    ShortPits in short_pits,
    Starving in starving,
    KeepBigPit in keep_big_pit,
    OpenBigPit in open_big_pit,
    ForceOpen in force_open,
    Gift in gift,
    Feeding in feeding,
    ForcedGift in forced_gift,
    TheirForcedGift in their_forced_gift,
    HoardTarget in hoard_target,
    TooSoon in too_soon,
    TooLate in too_late,
    RelayChain in relay_chain,
    Relay in relay,
    RelayAllowed in relay_allowed,
}

impl Idea {
    /// As scripts see it.
    pub fn name(self) -> &'static str {
        self.about().name
    }

    pub fn title(self) -> &'static str {
        self.about().title
    }

    /// The id of the lesson that teaches it.
    pub fn lesson(self) -> &'static str {
        self.about().lesson
    }

    pub fn comes_up_under(self, rules: RuleSet) -> bool {
        (self.about().comes_up_under)(rules)
    }

    /// Whether its sentences are easier to follow on a board that marks the overflowing pits.
    pub fn speaks_of_overflow(self) -> bool {
        matches!(self, Idea::Overflow | Idea::Starving)
    }

    pub fn question(self) -> Wordings {
        self.about().question
    }
}

impl FromStr for Idea {
    type Err = String;

    fn from_str(text: &str) -> Result<Idea, String> {
        let name = text.trim().to_lowercase().replace([' ', '_'], "-");
        let names = Idea::ALL.map(Idea::name).join(", ");
        Idea::ALL.into_iter().find(|idea| idea.name() == name).ok_or_else(|| "the ideas are ".to_owned() + &names)
    }
}
