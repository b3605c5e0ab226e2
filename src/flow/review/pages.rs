//! The pages of a review, in their order, and where each leads.

use super::report::Report;
use crate::explain::english::words::{count, sentences, titled};
use crate::flow::replay::Replay;
use crate::flow::teach::words;
use crate::opening::Entry;
use crate::ui::{Outcome, Tone, Ui};

pub const TITLE: &str = "Review";

/// What the review is showing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shown {
    BestMove,
    Story,
    /// One of the mistakes that have a short reason, by its rank.
    Lesson(usize),
    Summary,
    Whole,
}

#[derive(Clone, Copy)]
pub enum Next {
    Show(Shown),
    Puzzles,
    Opening(&'static Entry),
    Walk(usize),
    Done,
}

/// What is gone through, in order, before the summary.
pub fn pages(report: Report) -> impl Iterator<Item = Shown> {
    let opening = [report.best.map(|_| Shown::BestMove), report.story_of_the_game().map(|_| Shown::Story)];
    opening.into_iter().flatten().chain((0..report.review.lessons(report.learner).len()).map(Shown::Lesson))
}

/// `kept` is how many puzzles were made, if the learner's side is known.
pub fn offers(report: Report, shown: Shown, kept: Option<usize>) -> Vec<(String, Next)> {
    let (review, lessons) = (report.review, report.review.lessons(report.learner));
    if !matches!(shown, Shown::Summary | Shown::Whole) {
        let next = pages(report).skip_while(|&page| page != shown).nth(1).map(|page| match page {
            Shown::Story => ("The story of the game", Next::Show(page)),
            Shown::Lesson(0) => ("What could have gone better", Next::Show(page)),
            _ => ("Next mistake", Next::Show(page)),
        });
        let has_puzzles = kept != Some(0) && !lessons.is_empty();
        let next = next.or(has_puzzles.then_some(("Try again, as puzzles", Next::Puzzles)));
        let at = match shown {
            Shown::Lesson(rank) => Some(lessons[rank].0),
            _ => report.best.map(|best| best.at).filter(|_| shown == Shown::BestMove),
        };
        let offers = next.into_iter().chain([("The whole game", Next::Show(Shown::Summary))]);
        let offers = offers.chain(at.map(|at| ("Try other pits", Next::Walk(at)))).chain([("Done", Next::Done)]);
        return offers.map(|(label, next)| (label.to_owned(), next)).collect();
    }
    let puzzles = match kept {
        Some(0) => None,
        Some(1) => Some("Try one of your mistakes again, as a puzzle".into()),
        Some(kept) => Some(format!("Try {kept} of your mistakes again, as puzzles")),
        None => lessons.first().map(|_| "Try your mistakes again, as puzzles".into()),
    };
    let mut offers = Vec::from_iter(puzzles.map(|label| (label, Next::Puzzles)));
    offers
        .extend(review.ledger.turning_point().map(|at| ("See the turning point on the board".into(), Next::Walk(at))));
    offers.push(("Step through the game, and try other pits".into(), Next::Walk(0)));
    let whole = match lessons.len() {
        0 => "Read the table".into(),
        mistakes => format!("Read the table, and {} explained", count(mistakes as i64, "mistake")),
    };
    offers.push((whole, Next::Show(Shown::Whole)));
    offers.extend(
        report.position_to_learn().map(|it| ("Learn the opening position that went wrong".into(), Next::Opening(it))),
    );
    offers.push(("Done".into(), Next::Done));
    offers
}

/// Gives the lines that the page speaks of.
pub fn show(ui: &mut dyn Ui, report: Report, shown: Shown) -> Outcome<Replay> {
    match shown {
        Shown::BestMove if let Some(best) = report.best => {
            let (heading, view) = report.best_move(best);
            ui.page(TITLE, "your best move")?;
            ui.text(&heading)?;
            ui.game(report.game_before(best.at));
            ui.board(view)?;
            words(Tone::Right, "", &best.praise).tell(ui)?;
        }
        Shown::Story if let Some((story, view)) = report.story_of_the_game() => {
            ui.page(TITLE, "the story of the game")?;
            ui.text(&story)?;
            ui.board(view)?;
        }
        Shown::Lesson(rank) => return show_mistake(ui, report, rank),
        _ => {
            ui.page(&titled(TITLE, report.review.ledger.game().start().rules()), &report.status())?;
            let parts = if shown == Shown::Whole { report.whole() } else { report.summary() };
            parts.into_iter().try_for_each(|part| ui.show(part))?;
        }
    }
    Ok(Replay::default())
}

fn show_mistake(ui: &mut dyn Ui, report: Report, rank: usize) -> Outcome<Replay> {
    let lessons = report.review.lessons(report.learner);
    let (at, mistake) = lessons[rank];
    let (heading, view, note) = report.scene(at, mistake);
    let when = if report.review.was_decided(at) { ", after the game was decided" } else { "" };
    ui.page(TITLE, &format!("mistake {} of {}{when}", rank + 1, lessons.len()))?;
    ui.text(&heading)?;
    ui.game(report.game_before(at));
    ui.board(view.clone())?;
    let (mut told, played) = (words(Tone::Wrong, "", &note), mistake.demonstration());
    told.summary = sentences([told.summary].into_iter().chain(report.what_they_did(at, mistake).map(String::from)));
    told.tell(ui)?;
    Ok(Replay::new(view, &played.line, 0, told).beside(played.shown, Some(mistake.better_demonstration())))
}
