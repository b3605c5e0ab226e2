//! Boards and sowings in words.

use super::{BoardView, Sower};
use crate::explain::english::relay::after_relays;
use crate::explain::english::words::{self, capitalised, seeds};
use crate::explain::fact::holding::holding;
use crate::rules::{Pit, Place, RuleSet, Side, Sowing};

impl BoardView {
    fn by_side(&self, side: Side, near: &str, far: &str, neutral: String) -> String {
        match (self.neutral, side == self.viewer) {
            (true, _) => neutral,
            (false, true) => near.to_owned(),
            (false, false) => far.to_owned(),
        }
    }

    /// "You", "They", "South".
    pub fn name(&self, side: Side) -> String {
        self.by_side(side, "You", "They", capitalised(&side.to_string()))
    }

    /// "your", "their", "south's".
    pub fn owner(&self, side: Side) -> String {
        self.by_side(side, "your", "their", format!("{side}'s"))
    }

    /// "You sow", "South sows".
    pub fn does(&self, side: Side, verb: &str) -> String {
        format!("{} {verb}{}", self.name(side), if self.neutral { "s" } else { "" })
    }

    /// "You hold 25".
    pub fn holds(&self, side: Side, seeds: usize) -> String {
        format!("{} {seeds}", self.does(side, "hold"))
    }

    /// "your pit 3", "their store".
    pub fn place(&self, place: Place) -> String {
        match place {
            Place::Pit(side, pit) => format!("{} pit {pit}", self.owner(side)),
            Place::Store(side) => format!("{} store", self.owner(side)),
        }
    }

    fn sides(&self) -> [Side; 2] {
        [self.viewer, self.viewer.other()]
    }

    /// The position, for someone who cannot see it drawn.
    pub fn describe(&self) -> String {
        let turn = match self.position.to_move() {
            Some(side) => format!("It is {} turn.", self.owner(side)),
            None => "The game is over.".to_owned(),
        };
        format!("{}\n{turn}", self.describe_seeds())
    }

    /// The same, less whose turn it is.
    pub fn describe_seeds(&self) -> String {
        let mut lines = Vec::new();
        for side in self.sides() {
            let (owner, store) = (capitalised(&self.owner(side)), self.position.store(side));
            let row = self.position.row(side).map(|seeds| seeds.to_string()).join(", ");
            lines.push(format!("{owner} pits 1 to 6 hold {row}. {owner} store holds {store}."));
        }
        let pits = self.sides().into_iter().flat_map(|side| Pit::ALL.map(|pit| (side, pit)));
        let marked = pits.filter(|&(side, pit)| self.overflows(Place::Pit(side, pit), self.position.seeds(side, pit)));
        let marked: Vec<String> = marked.map(|(side, pit)| self.place(Place::Pit(side, pit))).collect();
        if !marked.is_empty() {
            lines.push(format!("Overflowing: {}.", words::list(marked, "and")));
        }
        if self.shows_holdings() {
            let [near, far] = self.sides().map(|side| self.holds(side, holding(&self.position, side).into()));
            lines.push(format!("{near} in all, and {}.", words::uncapitalised(&far)));
        }
        if self.position.rules() != RuleSet::Standard {
            lines.push(format!("The rules are {}.", words::rules(self.position.rules())));
        }
        if !self.marks.is_empty() {
            lines.push(format!("Look at {}.", words::list(self.marks.iter().map(|&place| self.place(place)), "and")));
        }
        lines.join("\n")
    }

    /// What a sowing would do.
    pub fn preview(&self, sowing: &Sowing) -> String {
        let mut text = format!("Pit {} ends in {}{}.", sowing.pit(), self.place(sowing.last()), after_relays(sowing));
        if sowing.is_extra_move() {
            text += " Extra move.";
        }
        match sowing.capture() {
            Some(capture) if capture.taken == 0 => text += " An empty capture banks that seed.",
            Some(capture) => text += &format!(" Captures {}.", capture.banked()),
            None => {}
        }
        if sowing.after().is_over() {
            text += " Ends the game.";
        }
        text
    }

    /// Whether to say who sowed. "You sow" is kept for what the learner really did.
    fn names_sower(&self, sower: Sower, side: Side) -> bool {
        sower == Sower::Player || self.neutral || side != self.viewer
    }

    /// What one side's sowings in a row did, in a line: the pits, then what came of the last.
    pub fn announce(&self, sower: Sower, chain: &[Sowing]) -> String {
        let Some(last) = chain.last() else { return String::new() };
        let pits: Vec<_> = chain.iter().map(Sowing::pit).collect();
        let sown = match &pits[..] {
            _ if self.names_sower(sower, last.side()) => {
                format!("{} {}", self.does(last.side(), "sow"), words::sequence(&pits))
            }
            [pit] => format!("Your pit {pit} is sown"),
            _ => format!("Your pits {} are sown", words::list(&pits, "and")),
        };
        match last.capture() {
            Some(capture) if capture.taken == 0 => format!("{sown}: an empty capture banks the last seed."),
            Some(capture) => format!("{sown}: a capture of {}!", capture.banked()),
            None if last.is_extra_move() => format!("{sown}: extra move{}!", after_relays(last)),
            None => format!("{sown}, ending in {}{}.", self.place(last.last()), after_relays(last)),
        }
    }

    /// All that a sowing did, for someone who cannot see it.
    pub fn narrate(&self, sower: Sower, sowing: &Sowing) -> String {
        let side = sowing.side();
        let (count, pit) = (seeds(sowing.seeds()), sowing.pit());
        let mut text = match self.names_sower(sower, side) {
            true => format!("{} {count} from pit {pit}.", self.does(side, "sow")),
            false => format!("Your pit {pit} is sown, with {count}."),
        };
        for (at, leg) in sowing.legs().enumerate() {
            text += &match at {
                0 => format!(" The last lands in {}.", self.place(leg.last)),
                _ => format!(" Relay: its {} seeds are sown on, and end in {}.", leg.seeds, self.place(leg.last)),
            };
        }
        if sowing.rules().has_relays() && sowing.last() != Place::Store(side) {
            text += " That pit was empty, so the sowing stops.";
        }
        if sowing.is_extra_move() {
            text += " Extra move.";
        }
        if let Some(capture) = sowing.capture() {
            let opposite = self.place(Place::Pit(side.other(), capture.landing.opposite()));
            text += &match capture.taken {
                0 => " An empty capture: that seed is banked, with nothing opposite.".to_owned(),
                taken => format!(" A capture of {}: that seed and {taken} from {opposite}.", capture.banked()),
            };
        }
        text
    }

    /// The sweep and the final score, if this sowing ends the game.
    pub fn conclude(&self, sowing: &Sowing) -> Option<String> {
        let swept = sowing.sweep()?;
        let mut text = "Game over.".to_owned();
        for side in self.sides().into_iter().filter(|&side| swept[side] > 0) {
            text += &format!(" {} {}.", self.does(side, "sweep"), seeds(swept[side]));
        }
        let [near, far] = self.sides().map(|side| sowing.after().store(side));
        Some(match near.cmp(&far) {
            std::cmp::Ordering::Equal => format!("{text} A draw, {near}–{far}."),
            std::cmp::Ordering::Greater => format!("{text} {} {near}–{far}.", self.does(self.viewer, "win")),
            _ if self.neutral => format!("{text} {} {far}–{near}.", self.does(self.viewer.other(), "win")),
            _ => format!("{text} You lose {near}–{far}."),
        })
    }
}
