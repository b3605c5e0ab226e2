//! All that is found out about one position: each pit's worth, then its reason, then the best line.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::report;
use crate::explain::english::Explanation;
use crate::explain::english::words::{score, seeds, sentences};
use crate::explain::reason::Critic;
use crate::game::{Adviser, estimate};
use crate::rules::{Pit, Position, Side, Sowing};
use crate::solver::{Analysis, BoundedOracle, Bounds, Detail, Limit, Memory, News, Solver};
use crate::ui::{BoardView, Finding, Findings, PitResult};

#[derive(Clone, Debug, Default)]
pub struct Known {
    pub analysis: Option<Analysis>,
    guesses: BTreeMap<Pit, i32>,
    pub reasons: BTreeMap<Pit, Explanation>,
    /// For each wrong pit, as much of a better pit's line as shows why it is better.
    pub better: BTreeMap<Pit, Vec<Sowing>>,
    /// The share done, while the endgame table is built.
    table: Option<f64>,
    /// Whether the search has ended.
    pub is_done: bool,
}

/// Shared between the board and the search behind it.
#[derive(Clone)]
pub struct Survey {
    pub position: Position,
    known: Arc<Mutex<Known>>,
}

impl Survey {
    pub fn new(position: Position) -> Survey {
        Survey { position, known: Arc::default() }
    }

    pub fn known(&self) -> MutexGuard<'_, Known> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Finds out all that the limit allows, and calls `wake` whenever there is more to see.
    pub fn search(&self, solver: &Solver, adviser: &Adviser, limit: &Limit, wake: &dyn Fn()) {
        let guesses = self.position.sowings().map(|sowing| (sowing.pit(), estimate::of_sowing(&sowing))).collect();
        self.known().guesses = guesses;
        wake();
        let analysis = solver.analyse(&self.position, Detail::Pits, limit, &mut |news| {
            match news {
                News::Table(done) => self.known().table = Some(*done),
                News::Search(analysis) => self.learn(analysis),
            }
            wake();
            true
        });
        self.learn(&analysis);
        wake();
        if analysis.is_exact() {
            self.explain(solver, adviser, limit, wake);
            self.learn(&solver.analyse(&self.position, Detail::Line, limit, &mut |_| true));
        }
        self.known().is_done |= !limit.is_cancelled();
        wake();
    }

    /// A search that is taken up again starts from wider bounds, so what is exact stays.
    pub fn learn(&self, analysis: &Analysis) {
        let mut known = self.known();
        known.table = None;
        if known.analysis.as_ref().is_none_or(|old| !old.is_exact() || old.line.len() < analysis.line.len()) {
            known.analysis = Some(analysis.clone());
        }
    }

    /// Finds as many of the reasons as can be proven within the limit.
    pub fn explain(&self, solver: &Solver, adviser: &Adviser, limit: &Limit, wake: &dyn Fn()) {
        let Some(analysis) = self.known().analysis.clone().filter(Analysis::is_exact) else { return };
        for (sowing, worth) in &analysis.pits {
            let after = sowing.after();
            adviser.learn(&after, if after.mover() == sowing.side() { worth.low } else { -worth.low });
        }
        let oracle = BoundedOracle::new(solver, Some(adviser));
        // A pit that is left with no reason is described by what it does.
        let _ = oracle.within(limit.clone(), || {
            let critic = Critic::of_perfect_play(&self.position, &oracle);
            for sowing in self.position.sowings().rev() {
                let told = match critic.judge(&sowing) {
                    Some(mistake) => {
                        let better = mistake.better_demonstration();
                        self.known().better.insert(sowing.pit(), better.line[..better.shown].to_vec());
                        mistake.explanation_with_remedy(sowing.side())
                    }
                    None => critic.praise(&sowing, String::new()),
                };
                self.known().reasons.insert(sowing.pit(), told);
                wake();
            }
        });
    }

    /// `side`'s final margin after a pit, and what the pit costs its sower in seeds, once both are exact.
    pub fn outcome(&self, pit: Pit, side: Side) -> Option<(i32, i32)> {
        let known = self.known();
        let (kept, best) = (known.bounds(pit)?.exact()?, known.analysis.as_ref()?.value.exact()?);
        Some((if side == self.position.mover() { kept } else { -kept }, (best - kept) / 2))
    }

    pub fn findings(&self, view: &BoardView) -> Findings {
        let known = self.known();
        let best = known.analysis.as_ref().map_or_else(Vec::new, Analysis::best_pits);
        let likeliest = self.position.legal_pits().filter_map(|pit| Some((known.worth(pit)?, pit))).max();
        Findings {
            verdict: known.verdict(view, likeliest.map(|(_, pit)| pit)),
            pits: self.position.sowings().map(|sowing| known.finding(&sowing, &best, view)).collect(),
            favourite: best.last().copied().or(likeliest.map(|(_, pit)| pit)),
        }
    }
}

impl Known {
    fn bounds(&self, pit: Pit) -> Option<Bounds> {
        self.analysis.as_ref()?.pits.iter().find(|(sowing, _)| sowing.pit() == pit).map(|&(_, bounds)| bounds)
    }

    /// The exact value, or else a guess within what is proven.
    fn worth(&self, pit: Pit) -> Option<i32> {
        let (bounds, guess) = (self.bounds(pit), self.guesses.get(&pit).copied());
        bounds.and_then(Bounds::exact).or(guess.map(|guess| bounds.map_or(guess, |it| guess.max(it.low).min(it.high))))
    }

    fn verdict(&self, view: &BoardView, likeliest: Option<Pit>) -> String {
        let (position, mover) = (&view.position, view.position.mover());
        let result = |margin: i32| match margin {
            0 => format!("it is a draw, {}", score(position, 0)),
            _ => {
                let winner = if margin > 0 { mover } else { mover.other() };
                format!("{} {}", view.does(winner, "win").to_lowercase(), score(position, margin.abs()))
            }
        };
        if position.is_over() {
            return format!("The game is over: {}.", result(position.lead(mover)));
        }
        let state = match (self.table, self.is_done) {
            (Some(done), _) => format!("Building the endgame table, {:.0}%.", 100.0 * done),
            (None, false) => "Solving…".to_owned(),
            (None, true) => "Out of time.".to_owned(),
        };
        let news = match (self.analysis.as_ref().and_then(|it| Some((it.value.exact()?, it.is_exact()))), likeliest) {
            (Some((value, true)), _) => format!("With perfect play {}.", result(value)),
            (Some((value, false)), _) => format!("With perfect play {}. {state}", result(value)),
            (None, Some(pit)) if self.table.is_none() => format!("{state} By estimate (~), pit {pit} is best."),
            (None, _) => state,
        };
        format!("{} next. {news}", view.does(mover, "sow"))
    }

    fn finding(&self, sowing: &Sowing, best: &[Pit], view: &BoardView) -> Finding {
        let (pit, position) = (sowing.pit(), &sowing.before());
        let (bounds, is_best) = (self.bounds(pit), best.contains(&pit));
        let exact = bounds.and_then(Bounds::exact);
        let sign = if exact.is_some() { "" } else { "~" };
        let result = PitResult {
            pit,
            score: self.worth(pit).map_or_else(|| "…".to_owned(), |worth| format!("{sign}{}", score(position, worth))),
            is_best: is_best && exact.is_some(),
            outcome: bounds.filter(|it| it.low.signum() == it.high.signum()).map(|it| it.low.cmp(&0)),
        };
        let value = self.analysis.as_ref().and_then(|analysis| analysis.value.exact());
        let standing = match (exact, value, bounds) {
            _ if is_best => "It is best.".to_owned(),
            (Some(kept), Some(value), _) => format!("It costs {}.", seeds((value - kept) / 2)),
            (None, _, Some(Bounds { low: 1.., .. })) => "It is proven to win.".to_owned(),
            (None, _, Some(Bounds { high: ..0, .. })) => "It is proven to lose.".to_owned(),
            _ => String::new(),
        };
        let told = self.reasons.get(&pit);
        let reason = match told {
            Some(told) if told.idea.is_some() => {
                let is_near = sowing.side() == view.viewer;
                let lead =
                    if is_near { String::new() } else { format!("Seen from {} side: ", view.owner(sowing.side())) };
                format!("{lead}{} {standing}", told.summary)
            }
            _ if let Some(better) = self.better.get(&pit) => {
                let why = format!("Only a long calculation shows why pit {} is better.", better[0].pit());
                sentences([format!("Pit {pit} {}.", report::effect(sowing, view)), standing, why])
            }
            _ => {
                let is_open = told.is_some() && best.len() < position.legal_pits().count();
                let why = if is_open { "Only a long calculation shows why." } else { "" };
                sentences([format!("Pit {pit} {}.", report::effect(sowing, view)), standing, why.to_owned()])
            }
        };
        let line = self.analysis.as_ref().and_then(report::best_line).filter(|_| view.neutral);
        let detail = [reason.clone()].into_iter().chain(told.map(|told| told.detail.trim().to_owned())).chain(line);
        let marks = told.filter(|told| told.idea.is_some()).map_or_else(Vec::new, |told| told.marks.clone());
        Finding { result, reason, marks, detail: detail.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n") }
    }
}
