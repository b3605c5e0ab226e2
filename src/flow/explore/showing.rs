//! The board's page. The full screen fills in the findings as they come; lines that scroll wait for them.

use super::report;
use super::survey::Survey;
use super::{Board, Moment};
use crate::explain::english::words::{capitalised, score, seeds};
use crate::flow::teach::teach;
use crate::flow::waiting::waiting;
use crate::game::Adviser;
use crate::rules::{Position, Sowing};
use crate::solver::{Analysis, Detail, Limit};
use crate::ui::{BoardView, GameView, Outcome, Stop, Tone};

impl<'a> Board<'a, '_> {
    pub(super) fn show(&mut self) -> Outcome {
        let (position, sown, moment) = (self.tree.position(), std::mem::take(&mut self.sown), self.moment());
        self.session.ui.page(if self.story.is_some() { "Review" } else { "Analysis" }, &position.to_string())?;
        if self.is_live() {
            let text = moment.map(|it| if it.verdict.is_empty() { &it.standing } else { &it.verdict });
            let text = text.map_or_else(|| self.way_here(), |text| format!("{text}{}", self.other_lines()));
            self.session.ui.text(&text)?;
        }
        self.session.ui.game(self.game());
        self.session.ui.board(BoardView { position: sown.first().map_or(position, Sowing::before), ..self.view() })?;
        sown.iter().try_for_each(|sowing| self.session.ui.sow(sowing))?;
        match (moment, sown.last()) {
            (Some(moment), _) if !self.is_live() => self.tell(moment)?,
            (None, Some(sowing)) if self.story.is_some() || self.is_live() => self.judge(sowing)?,
            _ => {}
        }
        if self.is_live() { Ok(()) } else { self.print_findings() }
    }

    /// The line that leads here and how it goes on, with the review's graph while that line is the game.
    fn game(&self) -> GameView {
        let mut sowings = self.tree.line().to_vec();
        let made = sowings.len();
        let onward = std::iter::successors(self.tree.here().branches().next(), |(_, node)| node.branches().next());
        sowings.extend(onward.map(|(sowing, _)| sowing));
        GameView { sowings, made, graph: self.moment().and(self.story).map(|story| story.graph.clone()) }
    }

    /// What the review says here, if the board stands in its game.
    pub(super) fn moment(&self) -> Option<&'a Moment> {
        let made = self.tree.line().len();
        self.story?
            .moments
            .get(made)
            .filter(|_| self.tree.way_to_origin().len() == 1 && self.tree.shared_with_main_line() == made)
    }

    fn tell(&mut self, moment: &Moment) -> Outcome {
        self.session.ui.text(&moment.standing)?;
        match &moment.lesson {
            Some((lead, lesson)) => teach(self.session.ui, Tone::Wrong, lead, lesson),
            None if moment.verdict.is_empty() => Ok(()),
            None => self.session.ui.say(Tone::Plain, &moment.verdict),
        }
    }

    /// Says what a sowing cost, if that is known. On the full screen its reason was there before it was made.
    fn judge(&mut self, sowing: &Sowing) -> Outcome {
        let (pit, viewer, survey) = (sowing.pit(), self.view.viewer, self.survey_of(sowing.before()));
        if !self.is_live() {
            self.wait_for_reasons(&survey)?;
        }
        let Some((margin, cost)) = survey.outcome(pit, viewer) else { return Ok(()) };
        let (tone, verdict) = match cost {
            0 => (Tone::Right, format!("Pit {pit} is perfect.")),
            _ => (Tone::Wrong, format!("Pit {pit} costs {}.", seeds(cost))),
        };
        let reason = survey.known().reasons.get(&pit).cloned().filter(|_| cost > 0 && !self.is_live());
        if let Some(reason) = reason {
            let is_learners = !self.view.neutral && sowing.side() == viewer;
            let lead = format!("Seen from {} side: ", self.view.owner(sowing.side()));
            teach(self.session.ui, tone, if is_learners { "" } else { &lead }, &reason)?;
        }
        let (whose, finish) = (capitalised(&self.view.owner(viewer)), score(&sowing.after(), margin));
        self.session.ui.say(tone, &format!("{verdict} {whose} best finish is now {finish}."))
    }

    fn print_findings(&mut self) -> Outcome {
        let analysis = self.analyse(self.tree.position(), self.options.detail)?;
        let ui = &mut *self.session.ui;
        ui.say(if analysis.is_exact() { Tone::Plain } else { Tone::Warning }, &report::verdict(&analysis))?;
        report::pits(&analysis).map_or(Ok(()), |pits| ui.show(pits))?;
        let mut closing = report::ranking(&analysis).into_iter().chain(report::best_line(&analysis));
        closing.try_for_each(|words| ui.say(Tone::Plain, &words))
    }

    /// An interruption ends the search alone, and leaves what it has proven. A review is never kept waiting for long.
    fn analyse(&mut self, position: Position, detail: Detail) -> Outcome<Analysis> {
        let limit = match self.options.time_limit {
            None if self.story.is_some() => Adviser::budget_at(&position),
            time => Limit::of_time(time),
        };
        let (ui, mut shown) = (&mut *self.session.ui, Ok(()));
        let analysis = self.session.solver.analyse(&position, detail, &limit, &mut |news| {
            let (label, done) = report::news(news);
            shown = ui.working(&label, done);
            shown.is_ok()
        });
        if detail >= Detail::Pits {
            self.survey_of(position).learn(&analysis);
        }
        match shown {
            Ok(()) | Err(Stop::Interrupted) => Ok(analysis),
            Err(stop) => Err(stop),
        }
    }

    pub(super) fn wait_for_reasons(&mut self, survey: &Survey) -> Outcome {
        if survey.known().analysis.is_none() {
            self.analyse(survey.position, Detail::Pits)?;
        }
        let (solver, adviser, limit) = (self.session.solver, self.adviser, Adviser::budget_at(&survey.position));
        waiting(self.session.ui, "Solving", |effort| survey.explain(solver, adviser, &effort.limit(limit), &|| ()))
    }
}
