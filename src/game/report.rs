//! A review in words. It counts in seeds of the final score, as puzzles do.

use super::{Ledger, Review, Value, graph};
use crate::explain::landing::doing;
use crate::explain::mistake::{Mistake, Reason};
use crate::explain::words::{capitalised, count, score, seeds};
use crate::rules::{Position, Side};
use crate::ui::{BoardView, Canvas};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    /// Sentences, to be wrapped.
    Prose(String),
    /// Lines that fit the canvas as they are.
    Block(Vec<String>),
}

/// A review as one reader sees it.
#[derive(Clone, Copy)]
pub struct Report<'a> {
    pub review: &'a Review,
    /// The side that is "you". With none, the sides go by their names and figures are south's.
    pub learner: Option<Side>,
    pub canvas: Canvas,
}

impl Report<'_> {
    /// The graph, the ledger and the turning point.
    pub fn summary(&self) -> Vec<Part> {
        let (ledger, viewer) = (self.ledger(), self.viewer());
        let whose = capitalised(&self.owner(viewer));
        let mut parts = if self.canvas.plain {
            let who = if self.learner.is_some() { "you were" } else { "south was" };
            vec![Part::Prose(format!("With perfect play {who} {}.", graph::describe(ledger, viewer)))]
        } else {
            let caption = format!("{whose} best finish after each sowing, if both sides then play perfectly:");
            vec![Part::Prose(caption), Part::Block(graph::draw(ledger, viewer, self.canvas))]
        };
        parts.splice(..0, self.caveat().map(Part::Prose));
        parts.extend([self.account(), self.verdict()].map(Part::Prose));
        parts
    }

    /// The summary, the table, and each mistake explained.
    pub fn whole(&self) -> Vec<Part> {
        let mistakes = self.ledger().mistakes().map(|at| Part::Prose(self.explanation(at)));
        let gap = Part::Block(vec![String::new()]);
        let rest = [self.table()].into_iter().chain(mistakes).flat_map(|part| [gap.clone(), part]);
        self.summary().into_iter().chain(rest).collect()
    }

    /// "42 sowings, 20–28".
    pub fn status(&self) -> String {
        let (game, viewer) = (self.ledger().game(), self.viewer());
        let end = game.position();
        let result = if end.is_over() { score(&end, end.lead(viewer)) } else { "unfinished".into() };
        format!("{}, {result}", count(game.sowings().len() as i64, "sowing"))
    }

    pub fn view(&self, position: Position) -> BoardView {
        BoardView { neutral: self.learner.is_none(), ..BoardView::new(position, self.viewer()) }
    }

    /// "sowing 7, your pit 4".
    pub fn name_of(&self, index: usize) -> String {
        let sowing = self.ledger().game().sowings()[index];
        format!("sowing {}, {} pit {}", index + 1, self.owner(sowing.side()), sowing.pit())
    }

    /// A value of the viewer's as a score: "28–20", or "about 28–20 (an estimate)".
    pub fn finish(&self, value: Value) -> String {
        let score = score(&self.ledger().game().start(), value.margin);
        if value.exact { score } else { format!("about {score} (an estimate)") }
    }

    /// What a sowing did to the game, and for a mistake why.
    pub fn explanation(&self, index: usize) -> String {
        let (loss, side) = (self.ledger().loss(index), self.ledger().game().sowings()[index].side());
        let name = capitalised(&self.name_of(index));
        let thrown = loss.result_thrown().map(|result| format!(" the {result}"));
        match (self.review.mistake(index), loss.seeds(), loss.exact) {
            (Some(mistake), ..) => {
                let verdict = thrown.map_or_else(|| "is a mistake".into(), |result| format!("throws away{result}"));
                match self.learner {
                    Some(learner) if learner != side => format!("{name}, {verdict}. {}", gift(mistake, learner)),
                    _ => format!("{name}, {verdict}. {}{} {}", self.listener(side), mistake.text(), mistake.better()),
                }
            }
            (None, 0, true) => format!("{name}, is perfect."),
            (None, 0, false) => format!("{name}, seems as good as any (an estimate)."),
            (None, cost, true) => {
                format!("{name}, costs {}{}.", seeds(cost), thrown.map(|it| format!(" and{it}")).unwrap_or_default())
            }
            (None, cost, false) => format!("{name}, seems to cost about {} (an estimate).", seeds(cost)),
        }
    }

    /// What must come before sentences that call `side` "you".
    pub fn listener(&self, side: Side) -> String {
        if self.learner == Some(side) { String::new() } else { format!("Seen from {} side: ", self.owner(side)) }
    }

    pub fn viewer(&self) -> Side {
        self.learner.unwrap_or(Side::South)
    }

    /// "your", "their", "south's".
    pub fn owner(&self, side: Side) -> String {
        self.view(self.ledger().game().start()).owner(side)
    }

    /// "you", "they", "south".
    fn subject(&self, side: Side) -> String {
        self.view(self.ledger().game().start()).name(side).to_lowercase()
    }

    fn ledger(&self) -> &Ledger {
        &self.review.ledger
    }

    fn caveat(&self) -> Option<String> {
        let (estimates, sowings) = (self.ledger().estimates(), self.ledger().game().sowings().len());
        let reach = match estimates {
            0 => return None,
            _ if estimates > sowings => "Every figure here is an estimate".to_owned(),
            _ => format!("Figures up to sowing {estimates} are estimates, and so are the totals"),
        };
        Some(format!("{reach}: those positions were too deep to solve in time."))
    }

    /// The ledger: the start, less what one side gave away, plus what the other did, is the end.
    fn account(&self) -> String {
        let (ledger, near, far) = (self.ledger(), self.viewer(), self.viewer().other());
        let own = |value: Value| (i32::from(ledger.game().start().total_seeds()) + value.margin) / 2;
        let (start, end) = (ledger.value(0, near), ledger.end_value(near));
        let (given, got) = (ledger.seeds_given(near), ledger.seeds_given(far));
        let ending = if ledger.game().position().is_over() { "It ended" } else { "It is now" };
        let (minus, plus) = if self.canvas.plain { ("minus", "plus") } else { ("−", "+") };
        format!(
            "At the start {} best finish was {}. {} gave away {} and {} gave away {got}: {} {minus} {given} {plus} {got} = \
             {}. {ending} {}.",
            self.owner(near),
            self.finish(start),
            capitalised(&self.subject(near)),
            seeds(given),
            self.subject(far),
            own(start),
            own(end),
            self.finish(end),
        )
    }

    fn verdict(&self) -> String {
        let ledger = self.ledger();
        let change = |at: usize| {
            let (before, after) = (ledger.value(at, self.viewer()), ledger.value(at + 1, self.viewer()));
            let (name, whose) = (self.name_of(at), self.owner(self.viewer()));
            format!("{name}: {whose} best finish went from {} to {}", self.finish(before), self.finish(after))
        };
        let costliest = ledger.mistakes().rev().max_by_key(|&at| ledger.loss(at).seeds());
        let seems = if ledger.estimates() > 0 { "By estimate, there" } else { "There" };
        match (ledger.turning_point(), costliest) {
            (Some(at), _) if ledger.loss(at).exact => format!("The turning point was {}.", change(at)),
            (Some(at), _) => format!("The turning point seems to be {}.", change(at)),
            (None, Some(at)) => {
                format!("{seems} was no turning point: no sowing changed the result. The costliest was {}.", change(at))
            }
            (None, None) => format!("{seems} was no turning point, and no real mistake."),
        }
    }

    /// Every sowing, in as many columns as fit. For a screen reader, only those that gave something away.
    fn table(&self) -> Part {
        const COLUMN: usize = 38;
        let (ledger, sowings) = (self.ledger(), self.ledger().game().sowings());
        if self.canvas.plain {
            let costly = (0..sowings.len()).filter(|&at| ledger.loss(at).seeds() > 0).map(|at| {
                let (name, loss) = (capitalised(&self.name_of(at)), ledger.loss(at));
                format!("{name}, gave away {}{}.", if loss.exact { "" } else { "an estimated " }, seeds(loss.seeds()))
            });
            let other = if costly.clone().next().is_some() { " other" } else { "" };
            let rest = format!("Every{other} sowing {} perfect.", if ledger.estimates() > 0 { "seems" } else { "was" });
            return Part::Prose(costly.chain([rest]).collect::<Vec<_>>().join("\n"));
        }
        let row = |at: usize| {
            let (sowing, loss, value) = (sowings[at], ledger.loss(at), ledger.value(at + 1, self.viewer()));
            let sign = |exact| if exact { "" } else { "~" };
            let given = if loss.seeds() > 0 { format!("{}{}", sign(loss.exact), loss.seeds()) } else { String::new() };
            let finish = format!("{}{}", sign(value.exact), score(&sowing.before(), value.margin));
            let mark = if ledger.turning_point() == Some(at) { self.canvas.pick(" ▲", " ^") } else { "" };
            format!(
                "{:>3} {:<5} {:>3} {given:>6} {finish:>12}{mark}",
                at + 1,
                self.subject(sowing.side()),
                sowing.pit()
            )
        };
        let rows = sowings.len().div_ceil((self.canvas.width / COLUMN).clamp(1, 2)).max(8);
        let columns = sowings.len().div_ceil(rows).max(1);
        let line = |cells: Vec<String>| {
            let line: String = cells.iter().map(|cell| format!("{cell:COLUMN$}")).collect();
            self.canvas.clean(line.trim_end())
        };
        let heading = line(vec!["  # side  pit   gave  best finish".to_owned(); columns]);
        let body = (0..rows.min(sowings.len())).map(|top| line((top..sowings.len()).step_by(rows).map(row).collect()));
        Part::Block([heading].into_iter().chain(body).collect())
    }
}

/// The opponent's mistake, told to the learner who gains by it.
fn gift(mistake: &Mistake, learner: Side) -> String {
    let (position, cost) = (mistake.played.turn.first().before(), mistake.cost);
    let why = match (&mistake.reason, &mistake.played.reply) {
        (Reason::AllowsCapture | Reason::AllowsChain, Some(reply)) => {
            format!("After their turn you can {}. ", doing(reply, learner))
        }
        (Reason::Ending(playout) | Reason::Later(playout), _) => {
            playout.sentence(learner, "With best play from there") + " "
        }
        _ => String::new(),
    };
    let (from, to) = (score(&position, -cost.best), score(&position, -cost.kept));
    format!(
        "{why}That costs them {}: your best finish rises from {from} to {to}. Better for them: {}.",
        seeds(cost.seeds()),
        doing(&mistake.best.turn, learner)
    )
}
