//! The rating for play, and the opening repertoire.

use super::{Part, bars, charts};
use crate::explain::english::words::count;
use crate::flow::openings::standing::Standing;
use crate::flow::play::rated::suggested;
use crate::game::repertoire::Seat;
use crate::progress::Progress;
use crate::ui::Canvas;

pub fn play(progress: &Progress, canvas: Canvas) -> Vec<Part> {
    let (Some(rating), history) = (progress.play.rating(), &progress.play.history) else { return Vec::new() };
    let (games, robot) = (count(history.len() as i64, "game"), suggested(progress));
    let summary = format!("{rating}, from {games} against the robots without help.");
    let graph = (history.len() > 3 && !canvas.plain).then(|| Part::Drawing(charts::graph(history, canvas)));
    let next =
        format!("Your closest match is the {} robot, rated {} (kalah play --rated)", robot.name(), robot.rating());
    [Part::Prose(summary)].into_iter().chain(graph).chain([Part::Prose(next)]).collect()
}

pub fn openings(progress: &Progress, canvas: Canvas) -> Vec<Part> {
    if !progress.openings.is_begun() {
        return Vec::new();
    }
    let rows = Seat::BOTH.map(|seat| {
        let standing = Standing::of(progress, seat);
        (format!("Going {}", seat.name()), standing.known, standing.positions, standing.in_brief())
    });
    match canvas.plain || canvas.width < 56 {
        true => rows.iter().map(|(seat, .., figures)| Part::Prose(format!("{seat}: {figures}."))).collect(),
        false => vec![bars(&rows, canvas)],
    }
}
