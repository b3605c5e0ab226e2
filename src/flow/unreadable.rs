//! What is stored and cannot be read is left as it is, but never in silence.

use crate::explain::english::words::count;

/// `what` is the noun for one of them.
pub fn note(how_many: usize, what: &str) -> Option<String> {
    let (things, are) = (count(how_many as i64, what), if how_many == 1 { "is" } else { "are" });
    (how_many > 0).then(|| {
        format!("{things} cannot be read, and {are} left out. Nothing is deleted, and a newer version may be needed.")
    })
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use crate::flow::{review, scripted, tournament, train};
    use crate::progress::{Event, Store};
    use crate::ui::Part;

    #[test]
    fn games_lines_and_puzzles_of_a_later_version_are_told_of_where_they_are_missed() {
        let (mut store, day) = (Store::in_memory(), date(2026, 12, 25));
        for event in [
            Event::game("g", "kalah9:later", ""),
            Event::Kept { puzzle: "LATER".into(), rating: None, idea: None },
            Event::TournamentLine { date: day, line: "later".into() },
            Event::Tournament { date: day, pits: "later".into() },
        ] {
            store.record(&"2026-12-25T12:00:00[UTC]".parse().unwrap(), event);
        }
        assert!(scripted(&mut store, [""; 0], review::choose).contains("1 saved game cannot be read, and is left"));
        assert!(scripted(&mut store, [""; 0], train::reviews::everything).contains("1 missed puzzle cannot be read"));
        scripted(&mut store, [""; 0], |session| {
            let is_told = |part: &Part| matches!(part, Part::Prose(words) if words.starts_with("2 results cannot"));
            assert!(tournament::table_of(session, day).iter().any(is_told));
            Ok(())
        });
    }
}
