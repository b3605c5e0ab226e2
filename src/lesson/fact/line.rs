use crate::lesson::format::MAX_LINE_SOWINGS;
use crate::rules::{IllegalMove, Pit, Position, Sowing, parse_pits};

/// Sowings by either side, one after another from a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    start: Position,
    sowings: Vec<Sowing>,
}

impl Line {
    pub fn at(start: Position) -> Line {
        Line { start, sowings: Vec::new() }
    }

    /// Sowings that follow one another from `start`.
    pub fn of(start: Position, sowings: Vec<Sowing>) -> Line {
        Line { start, sowings }
    }

    /// Plays a written list of pits, each from the view of whoever is to move.
    pub fn read(start: Position, pits: &str) -> Result<Line, String> {
        let pits = parse_pits(pits).map_err(|error| error.to_string())?;
        if pits.len() > MAX_LINE_SOWINGS {
            return Err(format!("a line may have at most {MAX_LINE_SOWINGS} sowings"));
        }
        let mut line = Line::at(start);
        for (number, pit) in (1..).zip(pits) {
            let refused = |why: IllegalMove| format!("sowing {number} of the line cannot be played: {why}");
            line.sowings.push(line.end().sow(pit).map_err(refused)?);
        }
        Ok(line)
    }

    pub fn start(&self) -> Position {
        self.start
    }

    pub fn end(&self) -> Position {
        self.last().map_or(self.start, Sowing::after)
    }

    pub fn sowings(&self) -> &[Sowing] {
        &self.sowings
    }

    pub fn last(&self) -> Option<&Sowing> {
        self.sowings.last()
    }

    /// The sowings of the last turn, finished or not.
    pub fn last_turn(&self) -> &[Sowing] {
        self.sowings.chunk_by(|a, b| a.side() == b.side()).next_back().unwrap_or_default()
    }

    pub fn pits(&self) -> Vec<Pit> {
        self.sowings.iter().map(Sowing::pit).collect()
    }

    pub fn with(&self, sowing: Sowing) -> Line {
        Line { start: self.start, sowings: [&self.sowings[..], &[sowing]].concat() }
    }

    pub fn without_last(&self) -> Line {
        Line { start: self.start, sowings: self.sowings[..self.sowings.len().saturating_sub(1)].to_vec() }
    }

    /// This line with each legal next sowing, nearest the store first.
    pub fn branches(&self) -> impl Iterator<Item = Line> {
        self.end().sowings().rev().map(|sowing| self.with(sowing))
    }

    /// This line with every way of finishing its last turn.
    pub fn completions(&self) -> Vec<Line> {
        if self.last().is_some_and(|last| !last.is_extra_move()) {
            return vec![self.clone()];
        }
        self.branches().flat_map(|line| line.completions()).collect()
    }
}
