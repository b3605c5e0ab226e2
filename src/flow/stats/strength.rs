//! The rating for play, and the opening repertoire.

use super::charts::{self, bars};
use crate::explain::english::words::count;
use crate::flow::play::suggested_robot;
use crate::flow::repertoire::standing::Standing;
use crate::opening::Seat;
use crate::progress::Progress;
use crate::ui::Part;
use crate::ui::figure::Bar;

pub fn play(progress: &Progress) -> Vec<Part> {
    let (Some(rating), history) = (progress.play.rating(), &progress.play.history) else { return Vec::new() };
    let (games, robot) = (count(history.len() as i64, "game"), suggested_robot(progress));
    let summary = format!("{rating}, from {games} against the robots without help.");
    let graph = charts::history(history, "game");
    let next = format!("Your closest match is the {} robot, rated {}.", robot.name(), robot.rating());
    [Part::Prose(summary)].into_iter().chain(graph).chain([Part::Prose(next)]).collect()
}

pub fn openings(progress: &Progress) -> Vec<Part> {
    if !progress.openings.is_begun() {
        return Vec::new();
    }
    let rows = Seat::BOTH.map(|seat| {
        let standing = Standing::of(progress, seat);
        let (label, values) = (format!("Going {}", seat.name()), vec![standing.in_brief()]);
        Bar { label, part: standing.known, whole: standing.positions, values }
    });
    vec![bars(rows)]
}
