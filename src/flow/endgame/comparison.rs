//! Once an ending is over: the two plans side by side, and the slip that mattered.

use super::level::Level;
use super::play_out::{Round, TITLE, verb};
use crate::explain::english::account;
use crate::explain::english::words::{score, seeds, sentences};
use crate::explain::perfect::PerfectLine;
use crate::explain::reason::{Critic, Mistake};
use crate::flow::puzzle::view;
use crate::flow::replay::Replay;
use crate::flow::teach::words;
use crate::flow::{Session, afterwards};
use crate::puzzle::plan::{self, Plan, Plans};
use crate::rules::Sowing;
use crate::solver::Oracle;
use crate::ui::{BoardView, Command, Outcome, Reply, Stop, Tone, Ui};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Ending,
    Again,
    Size,
}

pub struct Comparison<'a> {
    round: &'a Round,
    /// The costliest of the slips that are not forgiven.
    slip: Option<Mistake>,
}

impl<'a> Comparison<'a> {
    pub fn of(round: &'a Round, oracle: &dyn Oracle) -> Comparison<'a> {
        let (start, best) = (round.puzzle.position, plan::margin(&round.plans.right));
        let own = || round.played.iter().filter(|sowing| sowing.side() == start.mover());
        let slip = if Level::of(&start) == Level::FIRST {
            let first = own().find(|sowing| !oracle.achieves(sowing, best));
            first.and_then(|sowing| Critic::of_ending(&sowing.before(), best, oracle).judge(sowing))
        } else {
            let slips = own().rev().filter_map(|sowing| Mistake::of(oracle, sowing));
            slips.filter(could_be_seen).max_by_key(|slip| slip.cost.seeds())
        };
        Comparison { round, slip }
    }

    fn margin(&self) -> i32 {
        self.round.played.last().map_or(0, |last| last.after().lead(self.round.puzzle.position.mover()))
    }

    fn is_judged_well(&self) -> bool {
        let Round { plans, said, .. } = self.round;
        said.is_none_or(|said| said == Plan::of(&plans.right) || plans.gap() == Some(0))
    }

    /// The plan was right and unaided, and no slip is held against the learner. Above the first level a win will do.
    pub fn is_a_pass(&self) -> bool {
        let is_won_anyway = self.round.said.is_some() && self.margin() > 0;
        self.is_judged_well() && !self.round.was_helped && (self.slip.is_none() || is_won_anyway)
    }

    /// How the learner judged and how they played.
    fn result(&self) -> String {
        let (start, said) = (self.round.puzzle.position, self.round.said);
        let judged = said.map(|said| match self.is_judged_well() {
            true => format!("You were right to {}, and", verb(said)),
            false => format!("You were wrong to {}, and", verb(said)),
        });
        let lost = (plan::margin(&self.round.plans.right) - self.margin()) / 2;
        let forgiven = (lost > 0 && self.slip.is_none() && self.is_judged_well())
            .then(|| format!("The {} that you lost took a solver to see: forgiven.", seeds(lost)));
        let ended = format!("{} ended {}.", judged.as_deref().unwrap_or("You"), score(&start, self.margin()));
        sentences([ended].into_iter().chain(forgiven))
    }

    pub fn show(&self, session: &mut Session) -> Outcome<Next> {
        let Round { puzzle, plans, .. } = self.round;
        let (start, right) = (puzzle.position, &plans.right);
        session.ui.page(TITLE, &format!("the two plans in {}", puzzle.id()))?;
        session.ui.text(&format!("{} {}", side_by_side(plans), self.result()))?;
        let position = self.slip.as_ref().map_or(start, |slip| slip.sowing().before());
        let board = BoardView { position, ..view(*puzzle) };
        let (told, sowings) = match &self.slip {
            Some(slip) => {
                let lead = if position == start { "" } else { "You slipped here. " };
                (words(Tone::Wrong, lead, &slip.explanation_with_remedy(start.mover())), slip.line.sowings())
            }
            None => {
                let critic = Critic::of_goal(&start, plan::margin(right), session.solver);
                let lead = format!("{} is right. ", doing(Plan::of(right)));
                let tone = if self.is_judged_well() { Tone::Right } else { Tone::Plain };
                (words(tone, &lead, &critic.praise(&right.first(), account(right))), right.sowings())
            }
        };
        session.ui.board(board.clone())?;
        told.tell(session.ui)?;
        self.ask_next(session, Replay::new(board, sowings, 0, told))
    }

    fn ask_next(&self, session: &mut Session, mut replay: Replay) -> Outcome<Next> {
        enum Offer<'a> {
            Go(Next),
            Watch(&'a [Sowing]),
            Leave,
        }
        let Plans { right, other } = &self.round.plans;
        loop {
            let offers = [
                Some(("Next ending", Offer::Go(Next::Ending))),
                Some(("Play this one again", Offer::Go(Next::Again))),
                Some(("Watch the right plan", Offer::Watch(right.sowings()))),
                other.as_ref().map(|other| ("Watch the other plan", Offer::Watch(other.sowings()))),
                Some(("Choose the size", Offer::Go(Next::Size))),
                Some(("Back to the menu", Offer::Leave)),
            ];
            let (labels, mut offers): (Vec<String>, Vec<Offer>) =
                offers.into_iter().flatten().map(|(label, offer)| (label.to_owned(), offer)).unzip();
            let ask = |ui: &mut dyn Ui, commands: &[Command]| ui.choose("What next?", &labels, commands);
            let Reply::Given(index) = std::mem::take(&mut replay).ask(session, &[afterwards::ANALYZE], ask)? else {
                afterwards::analyze(session, self.round.puzzle)?;
                return self.show(session);
            };
            match offers.swap_remove(index) {
                Offer::Go(next) => return Ok(next),
                Offer::Watch(line) => {
                    session.ui.board(view(self.round.puzzle))?;
                    line.iter().try_for_each(|sowing| session.ui.demonstrate(sowing))?;
                }
                Offer::Leave => return Err(Stop::Menu),
            }
        }
    }
}

/// Whether a slip has a short reason. Before the ending, no count is fine enough to see a single seed.
fn could_be_seen(slip: &Mistake) -> bool {
    slip.reason.is_some() && (slip.is_ending || slip.cost.seeds() >= 2)
}

fn doing(plan: Plan) -> &'static str {
    match plan {
        Plan::Keep => "Keeping",
        Plan::CashIn => "Cashing in",
    }
}

/// What each plan comes to with best play, or why there is only one.
pub fn side_by_side(Plans { right, other }: &Plans) -> String {
    let told = |doing: &str, line: &PerfectLine| {
        let first = line.first();
        format!("{doing}, from pit {}, ends {} at best.", first.pit(), score(&first.before(), plan::margin(line)))
    };
    let plan = Plan::of(right);
    let second = match (other, plan) {
        (Some(other), Plan::Keep) => told(doing(Plan::CashIn), other),
        (Some(other), Plan::CashIn) if Plan::of(other) == Plan::Keep => told(doing(Plan::Keep), other),
        (Some(other), Plan::CashIn) => told("Trying to keep", other),
        (None, Plan::Keep) => "There is no other plan: after any pit, with best play they run out first.".into(),
        (None, Plan::CashIn) => {
            "There is no other plan: after any pit, with best play you have nothing to sweep.".into()
        }
    };
    format!("{} {second}", told(doing(plan), right))
}
