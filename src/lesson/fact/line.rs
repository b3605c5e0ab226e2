use crate::lesson::format::MAX_LINE_SOWINGS;
pub(crate) use crate::rules::Line;
use crate::rules::{IllegalMove, Position, parse_pits};

impl Line {
    pub fn at(start: Position) -> Line {
        Line::new(start)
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
            line.sow(pit).map_err(refused)?;
        }
        Ok(line)
    }
}
