//! After a verdict: stepping through the line behind it, and asking what would have happened if.

use super::Session;
use super::waiting::waiting;
use crate::explain::english::words::{capitalised, score};
use crate::explain::reason::Demonstration;
use crate::game::{Adviser, coach};
use crate::rules::{Place, Sowing};
use crate::ui::{BoardView, Command, Outcome, Reply, Tone, Ui};
use crate::variation::Tree;

const WHAT_IF: Command = Command::Other("if", 'i', "what if: sow on from this board, unrated");
const COMPARE: Command = Command::Other("compare", 'c', "watch the better pit, or the one played");
const DONE: Command = Command::Other("done", 'd', "go back to the verdict");

/// What was said of a line, to be said again beside each of its boards.
#[derive(Clone, Debug)]
pub struct Words {
    pub tone: Tone,
    pub summary: String,
    pub detail: String,
    /// The places that the summary speaks of.
    pub marks: Vec<Place>,
}

impl Words {
    pub fn tell(&self, ui: &mut dyn Ui) -> Outcome {
        self.mark(ui);
        ui.explain(self.tone, &self.summary, &self.detail)
    }

    fn mark(&self, ui: &mut dyn Ui) {
        if !self.marks.is_empty() {
            ui.mark(&self.marks);
        }
    }
}

/// The commands of a question that also work at its "Try again".
pub const RETRY: [Command; 3] = [Command::Hint, Command::Answer, Command::Skip];

/// Plays a wrong sowing, says why it is wrong, shows so much of its line, and then goes back to the board in `view`.
/// Gives any command with which the learner went on.
pub fn play_out_miss(
    session: &mut Session,
    view: BoardView,
    Demonstration { line, shown }: Demonstration,
    better: Option<Demonstration>,
    words: Words,
) -> Outcome<Option<Command>> {
    session.ui.drop_queued_pits();
    session.ui.sow(&line[0])?;
    // The verdict comes between the wrong sowing and its punishment, so the learner knows what they are watching.
    words.tell(session.ui)?;
    line[1..shown].iter().try_for_each(|sowing| session.ui.demonstrate(sowing))?;
    words.mark(session.ui);
    let given =
        Replay::new(view.clone(), &line, shown, words).beside(shown, better).wait(session, "try again", &RETRY)?;
    session.ui.board(view).map(|()| given)
}

/// The line that a verdict speaks of. By default there is none, and its prompts are the plain ones.
#[derive(Default)]
pub struct Replay(Option<Verdict>);

struct Verdict {
    view: BoardView,
    tree: Tree,
    length: usize,
    words: Words,
    /// Lines to compare, the next to be watched first.
    compared: Vec<Demonstration>,
}

impl Replay {
    /// For a line from the board in `view`, of which the first `shown` sowings have been played on it.
    pub fn new(view: BoardView, line: &[Sowing], shown: usize, words: Words) -> Replay {
        let tree = Tree::with_line(view.position, line, shown);
        Replay((!line.is_empty()).then_some(Verdict { view, tree, length: line.len(), words, compared: Vec::new() }))
    }

    /// The same with a better sowing's line to watch in turn with this one, of which `shown` sowings are worth watching.
    #[must_use]
    pub fn beside(mut self, shown: usize, better: Option<Demonstration>) -> Replay {
        if let (Some(verdict), Some(better)) = (&mut self.0, better) {
            let mut whole = verdict.tree.clone();
            whole.go_to(verdict.length);
            verdict.compared = vec![better, Demonstration { line: whole.line().to_vec(), shown }];
        }
        self
    }

    /// [`Ui::wait`], with the line open to the learner meanwhile.
    pub fn wait(self, session: &mut Session, next: &str, commands: &[Command]) -> Outcome<Option<Command>> {
        let wait = |ui: &mut dyn Ui, commands: &[Command]| {
            Ok(ui.wait(next, commands)?.map_or(Reply::Given(()), Reply::Command))
        };
        Ok(match self.ask(session, commands, wait)? {
            Reply::Given(()) => None,
            Reply::Command(command) => Some(command),
        })
    }

    pub fn pause(self, session: &mut Session, next: &str) -> Outcome {
        self.wait(session, next, &[]).map(drop)
    }

    /// One of several things, each offered under its label.
    pub fn pick<T>(self, session: &mut Session, prompt: &str, offers: Vec<(String, T)>) -> Outcome<T> {
        let (labels, mut things): (Vec<String>, Vec<T>) = offers.into_iter().unzip();
        match self.ask(session, &[], |ui, commands| ui.choose(prompt, &labels, commands))? {
            Reply::Given(index) => Ok(things.swap_remove(index)),
            Reply::Command(command) => unreachable!("{command:?} was not on offer"),
        }
    }

    /// Asks until the reply is an answer or one of `commands`.
    pub fn ask<T>(
        self,
        session: &mut Session,
        commands: &[Command],
        mut ask: impl FnMut(&mut dyn Ui, &[Command]) -> Outcome<Reply<T>>,
    ) -> Outcome<Reply<T>> {
        let Some(mut verdict) = self.0 else { return ask(session.ui, commands) };
        let compare: &[Command] = if verdict.compared.is_empty() { &[] } else { &[COMPARE] };
        let commands = [compare, &[Command::Rewind, Command::Forward, WHAT_IF], commands].concat();
        loop {
            match ask(session.ui, &commands)? {
                Reply::Command(Command::Rewind) => {
                    verdict.tree.back();
                    verdict.show(session.ui)?;
                }
                Reply::Command(Command::Forward) => {
                    // From the end, the line starts again.
                    match verdict.tree.forward() {
                        Some(sowing) => session.ui.demonstrate(&sowing)?,
                        None => verdict.tree.go_to(0),
                    }
                    verdict.show(session.ui)?;
                }
                Reply::Command(COMPARE) => verdict.watch_the_other(session.ui)?,
                Reply::Command(WHAT_IF) => {
                    verdict.what_if(session)?;
                    verdict.show(session.ui)?;
                }
                reply => return Ok(reply),
            }
        }
    }
}

impl Verdict {
    fn board(&self, tree: &Tree) -> BoardView {
        let marks = if tree.can_undo() { Vec::new() } else { self.view.marks.clone() };
        BoardView { position: tree.position(), marks, ..self.view.clone() }
    }

    fn show(&self, ui: &mut dyn Ui) -> Outcome {
        ui.board(self.board(&self.tree))?;
        self.words.tell(ui)?;
        let place = match self.tree.last() {
            None => "This is the board before the first sowing.".to_owned(),
            Some(last) => {
                let (number, owner) = (self.tree.line().len(), self.view.owner(last.side()));
                format!("This is the board after {owner} pit {}: step {number} of {}.", last.pit(), self.length)
            }
        };
        ui.say(Tone::Plain, &place)
    }

    fn watch_the_other(&mut self, ui: &mut dyn Ui) -> Outcome {
        let Demonstration { line, shown } = &self.compared[0];
        ui.board(self.view.clone())?;
        line[..*shown].iter().try_for_each(|sowing| ui.demonstrate(sowing))?;
        (self.tree, self.length) = (Tree::with_line(self.view.position, line, *shown), line.len());
        self.words.tell(ui)?;
        ui.say(Tone::Plain, &format!("This is the line from pit {}: step {shown} of {}.", line[0].pit(), line.len()))?;
        self.compared.rotate_left(1);
        Ok(())
    }

    /// The learner sows on against perfect defence. Nothing is judged or recorded.
    fn what_if(&self, session: &mut Session) -> Outcome {
        let (adviser, learner) = (&Adviser::new(session.solver), self.view.viewer);
        let mut tree = self.tree.clone();
        if tree.position().is_over() {
            tree.go_to(0);
            session.ui.board(self.board(&tree))?;
        }
        let mut chosen: Option<Sowing> = None;
        loop {
            let from = chosen.map_or(tree.position(), |sowing| sowing.after());
            let answered = waiting(session.ui, "Solving", |effort| coach::defence(adviser, &from, learner, effort))?;
            let Some((reply, margin)) = answered else {
                return session.ui.say(Tone::Warning, "This position is too deep to play out perfectly.");
            };
            let sowings: Vec<Sowing> = chosen.take().into_iter().chain(reply).collect();
            tree.play(&sowings);
            sowings.iter().try_for_each(|sowing| session.ui.sow(sowing))?;
            if !tree.position().is_over() {
                let owner = capitalised(&self.view.owner(learner));
                let finish = format!("{owner} best finish from here is {}.", score(&from, margin));
                session.ui.explain(Tone::Plain, &finish, "")?;
            }
            let reply = match tree.position().is_over() {
                true => Reply::Command(session.ui.wait("go back to the verdict", &[Command::Undo])?.unwrap_or(DONE)),
                false => session.ui.ask_pit("What if you sow…? Nothing here is rated", true, &[Command::Undo, DONE])?,
            };
            match reply {
                Reply::Given(pit) => chosen = tree.position().sow(pit).ok(),
                Reply::Command(Command::Undo) => {
                    while tree.undo() && tree.position().to_move() != Some(learner) {}
                    session.ui.board(self.board(&tree))?;
                }
                Reply::Command(_) => return Ok(()),
            }
        }
    }
}
