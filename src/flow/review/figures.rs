//! A review's graph and table.

use super::report::Report;
use crate::explain::english::words::{capitalised, list, ordinal, score, seeds};
use crate::game::Ledger;
use crate::rules::Side;
use crate::ui::figure::{GameGraph, Point, Role, Table};
use crate::ui::{Figure, GameView, Part};

impl Report<'_> {
    pub(super) fn graph(&self) -> GameGraph {
        let (ledger, whose) = (self.ledger(), capitalised(&self.owner(self.viewer())));
        let values = (0..=ledger.game().sowings().len()).map(|at| ledger.value(at, self.viewer()));
        GameGraph {
            caption: format!("{whose} best finish after each sowing, if both sides then play perfectly:"),
            total_seeds: ledger.game().start().total_seeds(),
            points: values.map(|value| Point { margin: value.margin, is_exact: value.exact }).collect(),
            turning_point: ledger.turning_point().map(|at| at + 1),
        }
    }

    pub(super) fn graph_with_words(&self) -> Part {
        let who = if self.learner.is_some() { "you were" } else { "south was" };
        let words = format!("With perfect play {who} {}.", describe(self.ledger(), self.viewer()));
        Part::Figure(Figure::Game(self.graph()), words)
    }

    /// The game as it stood before one of its sowings.
    pub(super) fn game_before(&self, index: usize) -> GameView {
        GameView { sowings: self.ledger().game().sowings().to_vec(), made: index, graph: Some(self.graph()) }
    }

    /// Every sowing. In words, only those that cost something.
    pub(super) fn table(&self) -> Part {
        let (ledger, sowings) = (self.ledger(), self.ledger().game().sowings());
        let costly = (0..sowings.len()).filter(|&at| ledger.loss(at).seeds() > 0).map(|at| {
            let (name, loss) = (capitalised(&self.name_of(at)), ledger.loss(at));
            format!("{name}, cost {}{}.", if loss.exact { "" } else { "an estimated " }, seeds(loss.seeds()))
        });
        let other = if costly.clone().next().is_some() { " other" } else { "" };
        let rest = format!("Every{other} sowing {} perfect.", if ledger.is_exact() { "was" } else { "seems" });
        let row = |at: usize| {
            let (sowing, loss, value) = (sowings[at], ledger.loss(at), ledger.value(at + 1, self.viewer()));
            let sign = |exact| if exact { "" } else { "~" };
            let cost = if loss.seeds() > 0 { format!("{}{}", sign(loss.exact), loss.seeds()) } else { String::new() };
            let finish = format!("{}{}", sign(value.exact), score(&sowing.before(), value.margin));
            let mark = if ledger.turning_point() == Some(at) { "▲" } else { "" };
            vec![(at + 1).to_string(), self.subject(sowing.side()), sowing.pit().to_string(), cost, finish, mark.into()]
        };
        let columns = [
            ("#", Role::Rank),
            ("side", Role::Text),
            ("pit", Role::Value),
            ("cost", Role::Value),
            ("best finish", Role::Value),
            ("", Role::Text),
        ];
        Table { is_sequence: true, ..Table::new(columns, (0..sowings.len()).map(row)) }.with_words(costly.chain([rest]))
    }
}

/// The graph's shape in words: "winning at the start, losing after the 4th sowing".
fn describe(ledger: &Ledger, side: Side) -> String {
    let result = |point: usize| ledger.value(point, side).margin.signum();
    let changes = (0..=ledger.game().sowings().len()).filter(|&point| point == 0 || result(point) != result(point - 1));
    let stretch = |point| {
        let state = ["losing", "level", "winning"][(result(point) + 1) as usize];
        if point == 0 {
            format!("{state} at the start")
        } else {
            format!("{state} after the {} sowing", ordinal(point))
        }
    };
    list(changes.map(stretch), "and")
}
