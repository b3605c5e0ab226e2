//! Our own notation for a position: `4,4,4,4,4,4,0/4,4,4,4,4,4,0 s`.

use std::fmt;

use super::{Position, RuleSet, Side};

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (side, separator) in [(Side::South, "/"), (Side::North, "")] {
            for seeds in self.row(side) {
                write!(f, "{seeds},")?;
            }
            write!(f, "{}{separator}", self.store(side))?;
        }
        match self.to_move() {
            Some(Side::South) => f.write_str(" s")?,
            Some(Side::North) => f.write_str(" n")?,
            None => {}
        }
        if self.rules() == RuleSet::Standard { Ok(()) } else { write!(f, " {}", self.rules()) }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}

impl Position {
    /// Reads an unfinished position exactly as it is printed, and gives the rules that it names, if any.
    pub(crate) fn read_exact(text: &str) -> Option<(Position, Option<RuleSet>)> {
        let half = |text: &str| -> Option<[u8; 7]> {
            let count = |word: &str| word.parse::<u8>().ok().filter(|_| !word.starts_with('+'));
            text.split(',').map(count).collect::<Option<Vec<u8>>>()?.try_into().ok()
        };
        let mut words = text.splitn(3, ' ');
        let (south, north) = words.next()?.split_once('/')?;
        let to_move = match words.next()? {
            "s" => Side::South,
            "n" => Side::North,
            _ => return None,
        };
        let rules = words.next().map(str::parse).transpose().ok()?;
        let position = Position::new(half(south)?, half(north)?, to_move).ok()?;
        Some((position.with_rules(rules.unwrap_or_default()), rules))
    }
}
