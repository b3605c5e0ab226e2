//! The catalogue of ideas: all that a verdict can name.

use std::str::FromStr;

use crate::rules::RuleSet;

macro_rules! ideas {
    ($($idea:ident: $name:literal, $title:literal, $lesson:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum Idea { $($idea,)* }

        impl Idea {
            pub const ALL: [Idea; [$($name),*].len()] = [$(Idea::$idea),*];

            /// As scripts see it: never change one.
            pub fn name(self) -> &'static str {
                match self { $(Idea::$idea => $name,)* }
            }

            pub fn title(self) -> &'static str {
                match self { $(Idea::$idea => $title,)* }
            }

            /// The id of the lesson that teaches it.
            pub fn lesson(self) -> &'static str {
                match self { $(Idea::$idea => $lesson,)* }
            }
        }
    };
}

impl FromStr for Idea {
    type Err = String;

    fn from_str(text: &str) -> Result<Idea, String> {
        let name = text.trim().to_lowercase().replace([' ', '_'], "-");
        let names = Idea::ALL.map(Idea::name).join(", ");
        Idea::ALL.into_iter().find(|idea| idea.name() == name).ok_or_else(|| "the ideas are ".to_owned() + &names)
    }
}

ideas! {
    Chain: "chain", "Making a chain", "chains";
    ChainOrder: "chain-order", "The order of a chain", "chains";
    Capture: "capture", "Making a capture", "capture";
    PreparedCapture: "prepared-capture", "Preparing a capture", "chain-capture";
    Lap: "lap", "Capturing round the board", "round-the-board";
    CaptureAllowed: "capture-allowed", "Allowing a capture", "threats";
    Escape: "escape", "Escaping a capture", "defences";
    CaptureTheAttacker: "capture-the-attacker", "Capturing the attacker", "defences";
    Trap: "trap", "Setting a trap", "traps";
    TrapAllowed: "trap-allowed", "Walking into a trap", "traps";
    ChainAllowed: "chain-allowed", "Allowing a chain", "count-the-reply";
    CountTheReply: "count-the-reply", "Counting the reply", "count-the-reply";
    NextTurn: "next-turn", "Preparing your next turn", "traps";
    Gift: "gift", "A gift now", "holding";
    Feeding: "feeding", "Feeding them", "hoarding";
    ForcedGift: "forced-gift", "A gift that you are forced to make", "waiting";
    TheirForcedGift: "their-forced-gift", "A gift that they are forced to make", "waiting";
    HoardTarget: "hoard-target", "The hoard as a target", "hoard-target";
    TooSoon: "too-soon", "Ending the game too soon", "finishing";
    TooLate: "too-late", "Ending the game too late", "finishing";
    RelayChain: "relay-chain", "A chain of relays", "avalanche-chains";
    Relay: "relay", "Taking seeds by a relay", "avalanche-endings";
    RelayAllowed: "relay-allowed", "Allowing a relay", "avalanche-endings";
}

impl Idea {
    /// Whether a rule set has any place for it.
    pub fn comes_up_under(self, rules: RuleSet) -> bool {
        use Idea::*;
        match self {
            ChainAllowed | CountTheReply | NextTurn => true,
            Gift | ForcedGift | TheirForcedGift | TooSoon | TooLate => true,
            RelayChain | Relay | RelayAllowed => rules.has_relays(),
            _ => rules.has_captures(),
        }
    }
}
