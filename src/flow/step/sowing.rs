//! A step that is answered by sowing. A wrong sowing is played out, explained and taken back.

use super::{COMMANDS, Ended, Finish, Sitting, skipped};
use crate::explain::english::words::sequence;
use crate::flow::replay::{Words, play_out_miss};
use crate::lesson::{LEARNER, Line, Refutation, Seek, Value, Worth};
use crate::rules::{Pit, Sowing};
use crate::solver::{BoundedOracle, TooDeep};
use crate::ui::{Command, Outcome, Reply, Tone};
use crate::variation::Tree;

impl Sitting<'_, '_> {
    pub(super) fn sow(&mut self, seek: &Seek) -> Ended {
        let mut tree = Tree::new(seek.start);
        // A command given at "Try again" answers the next prompt.
        let mut carried: Option<Command> = None;
        loop {
            let line = Line::of(seek.start, tree.line());
            if seek.is_over(&line) {
                return self.finish(seek, &line, Finish::Solved);
            }
            let reply = match carried.take() {
                Some(command) => Reply::Command(command),
                None => self.ask_pit(seek, &line, tree.can_undo())?,
            };
            match (reply, seek.told(&line)) {
                (Reply::Given(pit), Some(told)) if pit != told => {
                    self.session.ui.drop_queued_pits();
                    self.session.ui.say(Tone::Hint, &format!("This time, sow pit {told} and see what happens."))?;
                }
                (Reply::Given(pit), _) => {
                    let Ok(sowing) = line.end().sow(pit) else { continue };
                    match self.solve(|oracle| seek.judge(line.with(sowing), oracle)) {
                        Ok(Ok(next)) => {
                            let sowings = &next.sowings()[line.sowings().len()..];
                            tree.play(sowings);
                            sowings.iter().try_for_each(|sowing| self.session.ui.sow(sowing))?;
                        }
                        Ok(Err(refutation)) => carried = self.take_back(sowing, !tree.can_undo(), *refutation)?,
                        Err(TooDeep) => return self.give_up(),
                    }
                }
                (Reply::Command(Command::Hint), _) => match self.solve(|oracle| seek.next(&line, oracle)) {
                    Ok(Some(right)) => {
                        let advice = seek.advice().filter(|_| self.hints == 0).map(str::to_owned);
                        self.hint(!tree.can_undo(), &advice.unwrap_or_else(|| format!("Sow pit {}.", right.pit())))?;
                    }
                    _ => return self.give_up(),
                },
                (Reply::Command(Command::Answer), _) => return self.show_answer(seek, &line),
                (Reply::Command(Command::Undo), _) => {
                    tree.undo();
                    self.session.ui.board(self.view(tree.position()))?;
                }
                (Reply::Command(_), _) => return skipped(),
            }
        }
    }

    fn solve<T>(&self, work: impl FnOnce(&BoundedOracle) -> T) -> Result<T, TooDeep> {
        let oracle = BoundedOracle::new(self.session.solver, None);
        oracle.within(self.limit(), || work(&oracle))
    }

    fn ask_pit(&mut self, seek: &Seek, line: &Line, can_undo: bool) -> Outcome<Reply<Pit>> {
        let prompt = match seek.told(line) {
            Some(pit) => format!("Sow pit {pit}"),
            None if line.last().is_some_and(Sowing::is_extra_move) => "Extra move. Which pit?".to_owned(),
            None => "Which pit?".to_owned(),
        };
        let commands: Vec<Command> = COMMANDS.into_iter().chain(can_undo.then_some(Command::Undo)).collect();
        // A preview would give away what there is to find, or to watch.
        let is_free_choice = !seek.has_goal() && seek.told(line).is_none();
        self.session.ui.ask_pit(&prompt, is_free_choice, &commands)
    }

    fn take_back(&mut self, wrong: Sowing, is_first: bool, refutation: Refutation) -> Outcome<Option<Command>> {
        let authors = self.step.reply_to(&Value::Pits(vec![wrong.pit()])).filter(|_| is_first);
        let (why, suspects) = authors.map_or((&*refutation.text, &*refutation.suspects), |why| (why, &[]));
        let aim = refutation.aim.as_deref().filter(|_| authors.is_none());
        let words = match refutation.worth {
            Worth::Unsaid => Words { detail: refutation.detail, ..self.miss(why, suspects, aim) },
            Worth::Perfect => {
                let declined = format!("That is a fine move, but not what this step asks. {why}");
                Words { tone: Tone::Plain, ..self.miss(&declined, &[], aim) }
            }
        };
        let (view, line) = (self.view(wrong.before()), [&[wrong], &*refutation.sowings].concat());
        play_out_miss(self.session, view, &line, line.len(), words)
    }

    fn show_answer(&mut self, seek: &Seek, line: &Line) -> Ended {
        let Ok(Some(solved)) = self.solve(|oracle| seek.solution(line.clone(), oracle)) else { return self.give_up() };
        let rest = &solved.sowings()[line.sowings().len()..];
        let own: Vec<Pit> = rest.iter().filter(|sowing| sowing.side() == LEARNER).map(Sowing::pit).collect();
        self.demonstrate(rest)?;
        if seek.told(line).is_none() {
            self.session.ui.say(Tone::Plain, &format!("The answer: sow {}.", sequence(&own)))?;
        }
        self.finish(seek, &solved, Finish::Shown)
    }

    fn finish(&mut self, seek: &Seek, solved: &Line, finish: Finish) -> Ended {
        let sequel = self.solve(|oracle| seek.sequel(solved, oracle)).unwrap_or_default();
        if !sequel.is_empty() && seek.plays_on_to_the_end() {
            self.session.ui.pause("watch both sides play on perfectly")?;
        }
        self.demonstrate(&sequel)?;
        self.conclude(finish, &seek.working(solved), &[solved.sowings(), &sequel].concat())
    }

    fn give_up(&mut self) -> Ended {
        self.session.ui.say(Tone::Warning, "This position is too deep for the solver, so the step is skipped.")?;
        self.session.ui.pause("go on")?;
        skipped()
    }
}
