//! Stepping through a game on the board, and trying other pits.

use super::report::Report;
use crate::explain::english::words::{capitalised, ordinal, seeds};
use crate::flow::teach::teach;
use crate::flow::waiting::waiting;
use crate::game::coach::{self, Advice};
use crate::game::effort::Effort;
use crate::game::{Adviser, Game, Value};
use crate::rules::{Pit, Position};
use crate::ui::{Command, Outcome, Reply, Tone, Ui};
use crate::variation::Tree;

const JUMP: Command = Command::Other("jump", 'j', "go to the next mistake");
const DONE: Command = Command::Other("done", 'd', "stop stepping through the game");
const SOLVING: &str = "Solving";

pub struct Walk<'a> {
    ui: &'a mut dyn Ui,
    adviser: &'a Adviser<'a>,
    report: Report<'a>,
    /// Its main line is the game.
    tree: Tree,
}

impl<'a> Walk<'a> {
    pub fn new(ui: &'a mut dyn Ui, adviser: &'a Adviser<'a>, report: Report<'a>) -> Walk<'a> {
        let game = report.review.ledger.game();
        Walk { ui, adviser, report, tree: Tree::with_line(game.start(), game.sowings(), 0) }
    }

    /// Begins just before the sowing with this index.
    pub fn from(mut self, index: usize) -> Outcome {
        let length = self.game().sowings().len();
        self.ui.page(super::TITLE, &self.report.status())?;
        self.go_to(index)?;
        self.ui.say(Tone::Plain, "'Next' and 'previous' step through the game; 'jump' finds the next mistake.")?;
        loop {
            match self.ask()? {
                Reply::Given(pit) => self.try_pit(pit)?,
                Reply::Command(Command::Next) => {
                    if let Some(made) = self.game().sowings().get(self.at()).filter(|_| self.is_in_the_game()) {
                        self.ui.sow(made)?;
                    }
                    self.go_to(length.min(self.at() + 1))?;
                }
                Reply::Command(Command::Previous) if !self.is_in_the_game() => self.go_to(self.at())?,
                Reply::Command(Command::Previous | Command::Undo) => {
                    self.tree.undo();
                    if self.is_in_the_game() {
                        self.go_to(self.at())?;
                    } else {
                        self.ui.board(self.report.view(self.position()))?;
                    }
                }
                Reply::Command(Command::Hint) => self.advise(false)?,
                Reply::Command(Command::Answer) => self.advise(true)?,
                Reply::Command(JUMP) => {
                    let later = self.report.review.ledger.mistakes().find(|&at| at > self.at());
                    self.go_to(later.unwrap_or(length))?;
                }
                Reply::Command(_) => return Ok(()),
            }
        }
    }

    fn game(&self) -> &'a Game {
        self.report.review.ledger.game()
    }

    fn position(&self) -> Position {
        self.tree.position()
    }

    /// How many of the game's sowings lie on the way here.
    fn at(&self) -> usize {
        self.tree.shared_with_main_line().min(self.game().sowings().len())
    }

    fn is_in_the_game(&self) -> bool {
        self.tree.line().len() == self.at()
    }

    fn ask(&mut self) -> Outcome<Reply<Pit>> {
        let commands = [Command::Next, Command::Previous, JUMP, Command::Undo, Command::Answer, Command::Hint, DONE];
        if let Some(side) = self.position().to_move() {
            return self.ui.ask_pit(&format!("Try one of {} pits", self.report.owner(side)), true, &commands);
        }
        let back = if self.is_in_the_game() { "Step back" } else { "Back to the game" };
        let reply = self.ui.choose("What next?", &[back.into(), "Done".into()], &commands);
        Ok(Reply::Command(match reply? {
            Reply::Given(index) => [Command::Previous, DONE][index],
            Reply::Command(command) => command,
        }))
    }

    /// Shows the board before a sowing, and what was made of it.
    fn go_to(&mut self, index: usize) -> Outcome {
        self.tree.go_to(index);
        let (report, sowings) = (self.report, self.game().sowings());
        let viewer = report.viewer();
        let (whose, finish) = (report.owner(viewer), report.finish(report.review.ledger.value(index, viewer)));
        self.ui.text(&match sowings.len() {
            _ if self.position().is_over() => format!("The game ended {finish}."),
            length if index == length => format!("The game stops here, and {whose} best finish is {finish}."),
            length => {
                format!("Before the {} of {length} sowings, {whose} best finish is {finish}.", ordinal(index + 1))
            }
        })?;
        self.ui.board(report.view(self.position()))?;
        match sowings.get(index).map(|_| report.note(index)) {
            Some((lead, Some(mistake))) => teach(self.ui, Tone::Wrong, &lead, &mistake),
            Some((words, None)) => self.ui.explain(Tone::Plain, &words, ""),
            None => Ok(()),
        }
    }

    fn try_pit(&mut self, pit: Pit) -> Outcome {
        let Ok(sowing) = self.position().sow(pit) else { return Ok(()) };
        let (before, viewer) = (self.value(sowing.before())?, self.report.viewer());
        let after = self.value(sowing.after())?;
        self.ui.sow(&sowing)?;
        self.tree.play(&[sowing]);
        let cost = (before.turned(viewer, sowing.side()).margin - after.turned(viewer, sowing.side()).margin) / 2;
        let (tone, verdict) = match cost {
            _ if !(before.exact && after.exact) => (Tone::Plain, String::new()),
            0 => (Tone::Right, format!("Pit {pit} is perfect. ")),
            _ => (Tone::Wrong, format!("Pit {pit} costs {}. ", seeds(cost))),
        };
        let (whose, finish) = (capitalised(&self.report.owner(viewer)), self.report.finish(after));
        let result = format!("{verdict}{whose} best finish is now {finish}. Undo takes it back.");
        let adviser = self.adviser;
        let explain = |effort: &Effort| coach::mistake(adviser, &sowing, effort);
        match if tone == Tone::Wrong { waiting(self.ui, SOLVING, explain)? } else { None } {
            Some(mistake) => {
                let (lead, told) = self.report.tell(&mistake);
                teach(self.ui, tone, &lead, &told)?;
                self.ui.say(Tone::Plain, &result)
            }
            None => self.ui.explain(tone, &result, ""),
        }
    }

    /// The viewer's, from the ledger if the game passed through this position.
    fn value(&mut self, position: Position) -> Outcome<Value> {
        let (ledger, viewer, adviser) = (&self.report.review.ledger, self.report.viewer(), self.adviser);
        let passed = (0..=self.game().sowings().len()).find(|&at| self.game().position_at(at) == position);
        match passed {
            Some(at) => Ok(ledger.value(at, viewer)),
            None => {
                waiting(self.ui, SOLVING, |effort| adviser.value(&position, effort).turned(position.mover(), viewer))
            }
        }
    }

    fn advise(&mut self, sows_it: bool) -> Outcome {
        let (position, adviser) = (self.position(), self.adviser);
        match waiting(self.ui, SOLVING, |effort| Advice::of(adviser, &position, effort))? {
            Some(advice) if sows_it => self.try_pit(advice.sowing().pit()),
            Some(advice) => {
                let listener = self.report.listener(position.mover());
                self.ui.say(Tone::Hint, &format!("{listener}{}", advice.idea()))
            }
            None => Ok(()),
        }
    }
}
