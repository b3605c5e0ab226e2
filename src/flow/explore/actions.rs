//! The board's commands.

use super::Board;
use crate::exercise::budget;
use crate::explain::english::words::{capitalised, list, seeds, sequence, titled};
use crate::explain::fact::threat::Threat;
use crate::flow::asking::pick;
use crate::flow::detour::Detour;
use crate::flow::waiting::waiting;
use crate::game::Advice;
use crate::game::estimate;
use crate::progress::Event;
use crate::puzzle;
use crate::rules::{Line, Pit, Place};
use crate::solver::Analysis;
use crate::ui::typed::Request;
use crate::ui::{BoardView, Command, Holdings, Outcome, Reply, Tone};

const BEST: Command = Command::Other("best", '*', "sow a best pit");
const BETTER: Command = Command::Other("better", '+', "after a wrong pit, watch a better one in its place");
const JUMP: Command = Command::Other("jump", 'j', "go to the next mistake");
const THREAT: Command = Command::Other("threat", 't', "show what the other side threatens");
const EXPLAIN: Command = Command::Other("explain", 'x', "give every pit's reason");
const LINES: Command = Command::Other("lines", 'l', "go to any line that was tried");
const EDIT: Command = Command::Other("edit", 'e', "set up a position");
const FLIP: Command = Command::Other("flip", 'f', "turn the board round");
const SAVE: Command = Command::Other("save", 's', "save the game, with its variations");
const OTHER: Command = Command::Other("other", 'o', "choose from the other things to do");
const REVIEW: Command = Command::Other("review", 'v', "save the game and review it");
const PLAY: Command = Command::Other("play", 'y', "play it out from here against a robot");
const KEEP: Command = Command::Other("keep", 'k', "keep this position as a puzzle");
const COPY: Command = Command::Other("copy", 'c', "copy the position");
const RECORD: Command = Command::Other("record", 'r', "copy the record, with every line tried");
const NAME: Command = Command::Other("name", '=', "name this variation");
const PROMOTE: Command = Command::Other("promote", '^', "make this variation the main line");
const UPRIGHT: Command = Command::Other("upright", '|', "stand the board upright, or lay it level");
pub const DONE: Command = Command::Other("done", 'd', "go back to the review");
pub const CANCEL: Command = Command::Other("cancel", 'c', "leave it as it was");

pub const FOOTER: [Command; 9] = [Command::Undo, JUMP, THREAT, EXPLAIN, LINES, EDIT, SAVE, OTHER, DONE];
const OTHERS: [Command; 9] = [PLAY, KEEP, REVIEW, COPY, RECORD, FLIP, UPRIGHT, NAME, PROMOTE];

impl Board<'_, '_> {
    pub(super) fn commands(&self) -> Vec<Command> {
        let (is_open, is_review) = (!self.tree.position().is_over(), self.story.is_some());
        let (has_lines, is_aside) = (self.tree.origin().branches().next().is_some(), self.fork().is_some());
        let offers: [(bool, &[Command]); 12] = [
            (true, &[Command::Previous, Command::Next]),
            (self.tree.can_undo() || is_review, &[Command::Undo]),
            (has_lines, &[BETTER]),
            (is_review, &[JUMP, DONE]),
            (is_open, &[BEST, Command::Hint, Command::Answer]),
            (is_open && self.tree.position().rules().has_captures(), &[THREAT]),
            (is_open, &[EXPLAIN, PLAY, KEEP]),
            (has_lines, &[LINES, RECORD]),
            (has_lines && (!is_review || self.saved_here().is_none()), &[SAVE, REVIEW]),
            (is_aside, &[NAME]),
            (is_aside && !is_review, &[PROMOTE]),
            (true, &[EDIT, COPY, FLIP, UPRIGHT, OTHER]),
        ];
        offers.into_iter().filter(|(is_offered, _)| *is_offered).flat_map(|(_, commands)| commands.to_vec()).collect()
    }

    pub(super) fn obey(&mut self, command: Command) -> Outcome {
        let position = self.tree.position();
        match command {
            Command::Undo => self.undo(),
            Command::Previous if self.tree.last().is_none() => self.note("This is the start."),
            Command::Previous => self.change(|board| board.tree.back()),
            Command::Next => match self.next_sowing() {
                Some(sowing) => self.sow(vec![sowing]),
                None => self.note("The line ends here."),
            },
            JUMP => self.change(Board::jump),
            Command::Hint => self.hint()?,
            BEST | Command::Answer => self.sow_best(),
            BETTER => self.sow_better()?,
            THREAT => self.threat()?,
            EXPLAIN => self.explain()?,
            LINES => self.choose_line()?,
            NAME => self.name_line()?,
            PROMOTE => self.promote(),
            EDIT => self.edit()?,
            FLIP => self.change(|board| board.flip()),
            UPRIGHT => self.change(|board| board.view.upright ^= true),
            COPY => self.session.ui.text_to_copy(&position.to_string())?,
            RECORD => self.copy_record()?,
            KEEP => self.keep()?,
            SAVE if self.save()? => self.note("Saved with your games. Variations are kept as you make them."),
            REVIEW if self.save()? => self.detour = self.kept_with().map(|saved| Detour::Review(saved.contest.clone())),
            PLAY => self.detour = Some(Detour::Play { line: Line::new(position), you: position.mover() }),
            OTHER => self.other()?,
            _ => {}
        }
        Ok(())
    }

    fn change(&mut self, change: impl FnOnce(&mut Self)) {
        change(self);
        self.is_shown = false;
    }

    /// "You" is always at the bottom, so the sides go by their names while the learner is not.
    fn flip(&mut self) {
        self.view.viewer = self.view.viewer.other();
        self.view.neutral = self.story.and_then(|story| story.learner) != Some(self.view.viewer);
    }

    fn jump(&mut self) {
        let Some(story) = self.story else { return };
        let (here, end) = (self.tree.shared_with_main_line(), story.game.sowings().len());
        self.tree.go_to((here + 1..end).find(|&at| story.moments[at].is_mistake).unwrap_or(end));
    }

    fn proven_best(&mut self) -> Vec<Pit> {
        self.survey().known().analysis.as_ref().map_or_else(Vec::new, Analysis::best_pits)
    }

    fn sow_best(&mut self) {
        let (position, view, is_proven) = (self.tree.position(), self.view(), !self.proven_best().is_empty());
        let favourite = self.survey().findings(&view).favourite.and_then(|pit| position.sow(pit).ok());
        self.sow(favourite.or_else(|| Some(estimate::best_sowing(&position)?.0)).into_iter().collect());
        if !is_proven {
            self.notes.push((Tone::Warning, "No pit was proven best, so that one was chosen by estimate.".into()));
        }
    }

    /// Begins a variation beside the next sowing of the line if that is wrong, or else beside the last one.
    fn sow_better(&mut self) -> Outcome {
        for wrong in [self.next_sowing(), self.tree.last()].into_iter().flatten() {
            let survey = self.survey_of(wrong.before());
            self.wait_for_reasons(&survey)?;
            let Some(better) = survey.known().better.get(&wrong.pit()).cloned() else { continue };
            if wrong.before() != self.tree.position() {
                self.tree.back();
            }
            let cost = survey.outcome(wrong.pit(), wrong.side()).map_or(0, |(_, cost)| cost);
            self.note(format!(
                "This is pit {} in place of pit {}, which costs {}.",
                better[0].pit(),
                wrong.pit(),
                seeds(cost)
            ));
            self.sow(better);
            return Ok(());
        }
        self.note("No pit is known to be better here.");
        Ok(())
    }

    fn hint(&mut self) -> Outcome {
        let (position, adviser, best) = (self.tree.position(), self.adviser, self.proven_best());
        if self.story.is_none() && !best.is_empty() {
            return self.session.ui.say(Tone::Hint, &format!("Sow pit {}.", list(best, "or")));
        }
        let advice = waiting(self.session.ui, "Solving", |effort| Advice::of(adviser, &position, effort))?;
        let lead = format!("Seen from {} side: ", self.view.owner(position.mover()));
        let lead = if !self.view.neutral && position.mover() == self.view.viewer { "" } else { &lead };
        advice.map_or(Ok(()), |advice| self.session.ui.say(Tone::Hint, &format!("{lead}{}", advice.idea().summary)))
    }

    fn threat(&mut self) -> Outcome {
        let (view, mover) = (self.view(), self.tree.position().mover());
        let attacker = mover.other();
        let Some(threat) = Threat::by(attacker, &view.position) else {
            self.note(format!("{} no capture.", view.does(attacker, "threaten")));
            return Ok(());
        };
        let (prey, pits) = (Place::Pit(mover, threat.prey()), threat.turn.pits());
        self.notes.push((
            Tone::Warning,
            format!(
                "{} {}: a capture of {}, by sowing {}.",
                view.does(attacker, "threaten"),
                view.place(prey),
                threat.turn.captured(),
                sequence(&pits)
            ),
        ));
        let marks = pits.iter().map(|&pit| Place::Pit(attacker, pit)).chain([prey]).collect();
        self.session.ui.board(BoardView { marks, ..view })
    }

    fn explain(&mut self) -> Outcome {
        let (survey, view) = (self.survey(), self.view());
        if self.is_live() {
            self.is_shown = false;
            self.session.ui.page(
                &titled("Every pit", view.position.rules()),
                &format!("scores are {} first", view.owner(view.position.mover())),
            )?;
        } else {
            self.wait_for_reasons(&survey)?;
        }
        // Each reason is told to the side that sows, so that needs saying only once.
        let mover = view.position.mover();
        let findings =
            survey.findings(&BoardView { viewer: mover, neutral: view.neutral || mover != view.viewer, ..view });
        self.session.ui.text(&format!("Seen from {} side:", self.view.owner(mover)))?;
        for finding in findings.pits {
            self.session.ui.say(Tone::Plain, &format!("{}: {}", finding.result.score, finding.reason))?;
        }
        self.session.ui.pause("go back")
    }

    fn edit(&mut self) -> Outcome {
        let view = BoardView {
            neutral: true,
            results: None,
            holdings: Holdings::Hidden,
            marks_overflow: false,
            ..self.view()
        };
        self.session.ui.page("Set up a position", "")?;
        if self.is_live() {
            self.session.ui.text(match self.session.ui.capabilities().has_shell {
                true => "Point at a pit or a store and type its seeds, or click it again to add one.",
                false => "Choose a pit or a store, and then add seeds or take them away.",
            })?;
        }
        self.session.ui.board(view)?;
        if let Reply::Given(line) = self.session.ui.ask_position(&[CANCEL])? {
            self.enter(&line);
        }
        self.is_shown = false;
        Ok(())
    }

    fn keep(&mut self) -> Outcome {
        let (solver, first) = (self.session.solver, self.tree.position().sowings().next());
        let made = waiting(self.session.ui, "Making a puzzle", |effort| {
            puzzle::from_mistake(&first?, solver, &|| effort.limit(budget()))
        })?;
        let Some((id, rating)) = made.map(|rated| (rated.puzzle.id(), Some(rated.rating))) else {
            self.note("This position makes no fair puzzle: it needs one clear answer that can be proven.");
            return Ok(());
        };
        let how = self.session.ui.capabilities().has_shell.then(|| format!(" To try it now: kalah puzzle {id}"));
        self.note(format!("Kept for your reviews.{}", how.unwrap_or_default()));
        self.session.record(Event::Kept { puzzle: id, rating, idea: None }.under(self.tree.position().rules()))
    }

    fn other(&mut self) -> Outcome {
        let open = self.commands();
        let offer = |command| (capitalised(Request::Command(command).meaning()), Some(command));
        let mut offers: Vec<_> = OTHERS.into_iter().filter(|it| open.contains(it)).map(offer).collect();
        offers.push(("Back to the board".to_owned(), None));
        self.session.ui.page("Other things to do", "")?;
        let chosen = pick(self.session.ui, "What will you do?", offers)?;
        self.show()?;
        self.is_shown = true;
        chosen.map_or(Ok(()), |command| self.obey(command))
    }
}
