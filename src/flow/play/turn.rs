//! A sowing by someone at the keyboard, with hints and the coach.

use super::table::Table;
use crate::explain::english::Explanation;
use crate::explain::english::words::capitalised;
use crate::explain::reason::{Idea, Reason};
use crate::flow::teach::words;
use crate::flow::waiting::waiting;
use crate::game::coach::{self, Style};
use crate::game::effort::alongside;
use crate::game::guide::{self, Pointer};
use crate::game::{Advice, Opponent, Robot};
use crate::rules::{Pit, Sowing};
use crate::ui::{BoardView, Command, Outcome, Reply, Tone};

const COACH_ON: Command = Command::Other("coach on", 'c', "be stopped before a costly sowing");
const COACH_OFF: Command = Command::Other("coach off", 'c', "play on with no warnings");
const THINKING: &str = "The coach is thinking";

impl Table<'_, '_> {
    /// Asks until a sowing is made or taken back.
    pub fn person_sows(&mut self) -> Outcome {
        let mut hints = 0;
        if let Some(Pointer { text, marks }) = guide::pointer(&self.contest.game).filter(|_| self.contest.is_guided) {
            self.session.ui.board(BoardView { marks, ..self.view() })?;
            self.session.ui.say(Tone::Hint, &text)?;
        }
        loop {
            match self.ask_pit()? {
                Reply::Given(pit) => {
                    let Ok(sowing) = self.position().sow(pit) else { continue };
                    if !self.contest.coach || self.gets_past_the_coach(&sowing, &mut hints)? {
                        return self.make(pit);
                    }
                }
                Reply::Command(Command::Hint) => self.hint(&mut hints)?,
                Reply::Command(Command::Answer) => {
                    let Some(advice) = self.advice()? else { continue };
                    self.session.ui.say(Tone::Hint, &advice.answer())?;
                    return self.make(advice.sowing().pit());
                }
                Reply::Command(Command::Undo) => return self.undo(),
                Reply::Command(COACH_ON | COACH_OFF) => self.set_coach(!self.contest.coach)?,
                Reply::Command(_) => return self.give_up(),
            }
        }
    }

    /// The solver works while the learner thinks, if its answer is sure to be wanted.
    fn ask_pit(&mut self) -> Outcome<Reply<Pit>> {
        let (position, adviser) = (self.position(), self.adviser);
        let prompt = capitalised(&format!("{} move", self.view().owner(position.mover())));
        let coach = if self.contest.coach { COACH_OFF } else { COACH_ON };
        let commands = [&[Command::Hint, Command::Answer, Command::Undo, coach], self.way_out()].concat();
        let mut ask = || self.session.ui.ask_pit(&prompt, true, &commands);
        if self.contest.coach || self.contest.opponent == Opponent::Robot(Robot::Perfect) {
            alongside(|effort| adviser.ponder(&position, effort), ask)
        } else {
            ask()
        }
    }

    fn gets_past_the_coach(&mut self, sowing: &Sowing, hints: &mut u8) -> Outcome<bool> {
        // A sowing that the coach lets pass is known to be safe, so that counts as help too.
        self.note_help()?;
        let Some((question, reason)) = self.objection(sowing)? else { return Ok(true) };
        self.session.ui.drop_queued_pits();
        let reason = words(Tone::Warning, "", &reason);
        match &question {
            Some(question) => {
                self.session.ui.explain(Tone::Warning, question, &format!("{} {}", reason.summary, reason.detail))?
            }
            None => reason.tell(self.session.ui)?,
        }
        let options = ["Rethink", "Hint", "Play on", "Turn the coach off and play on"].map(String::from);
        match self.session.ui.choose("What now?", &options, &[Command::Hint, Command::Undo])? {
            Reply::Given(1) | Reply::Command(Command::Hint) if question.is_some() => {
                reason.tell(self.session.ui).map(|()| false)
            }
            Reply::Given(1) | Reply::Command(Command::Hint) => self.hint(hints).map(|()| false),
            Reply::Given(2) => Ok(true),
            Reply::Given(3) => self.set_coach(false).map(|()| true),
            _ => Ok(false),
        }
    }

    /// Why the coach would stop a sowing. The gentle coach puts it as a question first.
    fn objection(&mut self, sowing: &Sowing) -> Outcome<Option<(Option<String>, Explanation)>> {
        let (adviser, progress) = (self.adviser, self.session.store.progress());
        if Style::saved(progress.setting(Style::SETTING)) == Style::Exact {
            let warning = waiting(self.session.ui, THINKING, |effort| coach::warning(adviser, sowing, effort))?;
            return Ok(warning.map(|warning| (None, warning)));
        }
        let learned: Vec<Idea> =
            Idea::ALL.into_iter().filter(|idea| progress.knows_lesson(coach::lesson_needed(*idea))).collect();
        // The coach speaks only of ideas that have been taught. If there are none, the search is skipped.
        if !learned.iter().any(|&idea| idea.comes_up_under(sowing.rules())) {
            return Ok(None);
        }
        let has_learned = |idea| learned.contains(&idea);
        let mistake =
            waiting(self.session.ui, THINKING, |effort| coach::gentle_warning(adviser, sowing, has_learned, effort))?;
        Ok(mistake
            .map(|mistake| (mistake.reason.as_ref().and_then(Reason::question), mistake.explanation(sowing.side()))))
    }

    /// The first hint gives the idea, and the second gives the pit.
    fn hint(&mut self, hints: &mut u8) -> Outcome {
        let Some(advice) = self.advice()? else { return Ok(()) };
        *hints = hints.saturating_add(1);
        if *hints == 1 {
            let idea = advice.idea();
            self.session.ui.mark(&idea.marks);
            return self.session.ui.say(Tone::Hint, &idea.summary);
        }
        let adviser = self.adviser;
        let merit = waiting(self.session.ui, THINKING, |effort| advice.merit(adviser, effort))?;
        self.session.ui.explain(Tone::Hint, &advice.answer(), &merit.unwrap_or_default())
    }

    fn advice(&mut self) -> Outcome<Option<Advice>> {
        self.note_help()?;
        let (position, adviser) = (self.position(), self.adviser);
        waiting(self.session.ui, THINKING, |effort| Advice::of(adviser, &position, effort))
    }

    fn set_coach(&mut self, on: bool) -> Outcome {
        self.contest.coach = on;
        if !self.contest.game.sowings().is_empty() {
            self.save()?;
        }
        self.session.ui.text(&self.standing_text())?;
        self.session.ui.say(Tone::Plain, if on { "The coach is on." } else { "The coach is off." })
    }
}
