//! How well each count, and each feature of a board, agrees with the exact values.

use std::io::{self, Write};

use super::survey::{Decision, STAGES, mean};
use crate::explain::fact::shape::{Count, Shape};
use crate::explain::perfect::best_turn_from;
use crate::explain::reason::{Critic, Idea};
use crate::lesson;
use crate::rules::Sowing;
use crate::solver::Solver;
use crate::tools::bench::habit::{Habit, holding_lead};

/// A row with a figure for each stage of the game.
fn row(name: &str, all: &[Decision], figure: impl Fn(&[&Decision]) -> f64, out: &mut dyn Write) -> io::Result<()> {
    let cell = |seeds| format!("{:>7.2}", figure(&Vec::from_iter(all.iter().filter(|it| it.is_within(&seeds)))));
    writeln!(out, "{name:<44}{}", STAGES.map(cell).concat())
}

fn heading(name: &str, out: &mut dyn Write) -> io::Result<()> {
    let cells = STAGES.map(|seeds| format!("{:>7}", format!("{}-{}", seeds.start(), seeds.end())));
    writeln!(out, "\n{name:<44}{}", cells.concat())
}

pub fn losses(all: &[Decision], games: u32, out: &mut dyn Write) -> io::Result<()> {
    heading("Seeds lost, by the seeds in the pits", out)?;
    let lost = |stage: &[&Decision]| f64::from(stage.iter().map(|it| it.loss(&it.played)).sum::<i32>());
    row("by each player in a game", all, |stage| lost(stage) / f64::from(2 * games), out)?;
    for habit in Habit::ALL {
        // Pits that look alike are chosen equally often.
        let loss = |decision: &&Decision| {
            let scores = Vec::from_iter(decision.values.iter().map(|(it, _)| (habit.score(it), decision.loss(it))));
            let best = scores.iter().map(|&(score, _)| score).max();
            mean(scores.iter().filter(|it| Some(it.0) == best).map(|&(_, loss)| f64::from(loss)))
        };
        row(&habit.name(), all, |stage| mean(stage.iter().map(loss)), out)?;
    }
    Ok(())
}

/// The least-squares line from the lead in overflowing pits to what the holdings leave unexplained of the margin.
pub fn fit(all: &[Decision], out: &mut dyn Write) -> io::Result<()> {
    let centred = |stage: &[&Decision], figure: &dyn Fn(&Decision) -> i32| {
        let middle = mean(stage.iter().map(|it| f64::from(figure(it))));
        Vec::from_iter(stage.iter().map(|it| f64::from(figure(it)) - middle))
    };
    let points = |stage: &[&Decision]| {
        let pits = centred(stage, &|it| Shape::Overflowing.lead(&it.position(), it.played.side()));
        let errors = centred(stage, &|it| it.value() - holding_lead(&it.position(), it.played.side()));
        Vec::from_iter(pits.into_iter().zip(errors))
    };
    let slope = |stage: &[&Decision]| {
        let points = points(stage);
        mean(points.iter().map(|(x, y)| x * y)) / mean(points.iter().map(|(x, _)| x * x)).max(f64::EPSILON)
    };
    let error =
        |stage: &[&Decision], slope: f64| mean(points(stage).iter().map(|(x, y)| (y - slope * x).powi(2))).sqrt();
    heading("Foretelling the margin", out)?;
    row("seeds that an overflowing pit costs", all, |stage| -slope(stage) / 2.0, out)?;
    row("error by holdings", all, |stage| error(stage, 0.0), out)?;
    row("error by holdings and overflowing pits", all, |stage| error(stage, slope(stage)), out)
}

pub fn features(all: &[Decision], solver: &Solver, out: &mut dyn Write) -> io::Result<()> {
    let features: [(&str, &Count); 5] = [
        ("more short pits of one's own", &|board, side| Shape::Short.count(board, side)),
        ("fewer overflowing pits, less theirs", &|board, side| -Shape::Overflowing.lead(board, side)),
        ("fewer short pits of theirs", &|board, side| -Shape::Short.count(board, side.other())),
        ("a larger holding", &holding_lead),
        ("more empty pits of one's own", &|board, side| Shape::Empty.count(board, side)),
    ];
    let is_a_tactic = |it: &Decision| {
        let reason = Critic::of_perfect_play(&it.position(), solver).judge(&it.played).and_then(|it| it.reason);
        let chapter = |idea: Idea| lesson::find(idea.lesson()).map(|lesson| &lesson.chapter);
        reason.is_some_and(|reason| chapter(reason.idea) != chapter(Idea::Overflow))
    };
    let is_quiet_mistake = |it: &&Decision| it.is_within(&(17..=42)) && it.loss(&it.played) >= 2 && !is_a_tactic(it);
    let after_turn = |sowing: &Sowing| best_turn_from(*sowing, solver).after();
    let boards = |it: &Decision| {
        let right = it.values.iter().filter(|(sowing, _)| it.loss(sowing) == 0).map(|(sowing, _)| after_turn(sowing));
        (it.played.side(), after_turn(&it.played), Vec::from_iter(right))
    };
    let mistakes = Vec::from_iter(all.iter().filter(is_quiet_mistake).map(boards));
    writeln!(out, "\nOf {} mistakes of 2 seeds or more before the ending that no tactic explains,", mistakes.len())?;
    writeln!(out, "{:<44} {:>16} {:>14}", "this favours", "every right pit", "the wrong one")?;
    for (name, count) in features {
        let [right, wrong] = [1, -1].map(|sign| {
            let favoured = mistakes.iter().filter(|(side, wrong, right)| {
                right.iter().all(|board| sign * (count(board, *side) - count(wrong, *side)) > 0)
            });
            favoured.count()
        });
        writeln!(out, "{name:<44} {right:>16} {wrong:>14}")?;
    }
    Ok(())
}
