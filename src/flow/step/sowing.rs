//! A step that is answered by sowing.

use super::sitting::{COMMANDS, Ended, Finish, Sitting, demonstrate, skipped};
use crate::exercise::{Attempt, Value};
use crate::explain::english::words::sequence;
use crate::flow::Session;
use crate::flow::exercise::{self, Activity, End, Miss};
use crate::flow::replay::Words;
use crate::lesson::{LEARNER, Seek};
use crate::rules::{Pit, Position, Sowing};
use crate::solver::BoundedOracle;
use crate::ui::{BoardView, Command, Outcome, Reply, Tone};

pub fn take(session: &mut Session, sitting: &mut Sitting, seek: &Seek) -> Ended {
    let oracle = BoundedOracle::new(session.solver, None);
    let last = match exercise::play(session, seek.begin(&oracle), seek, &mut Sowings { sitting, seek })? {
        End::Reached(last) => last,
        End::Skipped => return skipped(),
        End::TooDeep => {
            session.ui.say(Tone::Warning, "This position is too deep for the solver, so the step is skipped.")?;
            return session.ui.pause("go on").and_then(|()| skipped());
        }
    };
    if last.is_answer && !seek.is_dictated() {
        let own: Vec<Pit> = last.sowings.iter().filter(|sowing| sowing.side() == LEARNER).map(Sowing::pit).collect();
        session.ui.say(Tone::Plain, &format!("The answer: sow {}.", sequence(&own)))?;
    }
    let sequel = last.to.within_budget(|| seek.sequel(&last.to)).unwrap_or_default();
    if !sequel.is_empty() && seek.plays_on_to_the_end() {
        session.ui.pause("watch both sides play on perfectly")?;
    }
    demonstrate(session, &sequel)?;
    let finish = if last.is_answer { Finish::Shown } else { Finish::Solved };
    sitting.conclude(session, finish, &seek.working(last.to.line()), &[last.to.played(), &sequel].concat())
}

struct Sowings<'a, 's> {
    sitting: &'a mut Sitting<'s>,
    seek: &'a Seek,
}

impl Activity for Sowings<'_, '_> {
    fn view(&self, position: Position) -> BoardView {
        self.sitting.view(position)
    }

    fn ask(&mut self, session: &mut Session, attempt: &Attempt) -> Outcome<Reply<Pit>> {
        let (told, last) = (self.seek.told(attempt), attempt.played().last());
        let prompt = match told {
            Some(pit) => format!("Sow pit {pit}"),
            None if last.is_some_and(Sowing::is_extra_move) => "Extra move. Which pit?".to_owned(),
            None => "Which pit?".to_owned(),
        };
        let commands: Vec<Command> = COMMANDS.into_iter().chain(last.map(|_| Command::Undo)).collect();
        // A preview would give away what there is to find, or to watch.
        let is_free_choice = self.seek.goal.is_none() && told.is_none();
        loop {
            match (session.ui.ask_pit(&prompt, is_free_choice, &commands)?, told) {
                (Reply::Given(pit), Some(told)) if pit != told => {
                    session.ui.drop_queued_pits();
                    session.ui.say(Tone::Hint, &format!("This time, sow pit {told} and see what happens."))?;
                }
                (reply, _) => return Ok(reply),
            }
        }
    }

    fn hint(&mut self, session: &mut Session, attempt: &Attempt, hint: &str, _: bool) -> Outcome {
        self.sitting.hint(session, attempt.played().is_empty(), hint)
    }

    fn miss(&mut self, session: &mut Session, Miss { is_first, refutation, why }: &Miss) -> Outcome<Option<Words>> {
        let authors = self.sitting.step.reply_to(&Value::Pits(vec![refutation.wrong().pit()])).filter(|_| *is_first);
        let (text, suspects, reminder) = match authors {
            Some(text) => (text, &[][..], None),
            None => (&*why.summary, &*refutation.suspects, refutation.reminder.as_deref()),
        };
        let words = if refutation.is_perfect {
            let declined = format!("That is a fine move, but not what this step asks. {text}");
            Words { tone: Tone::Plain, ..self.sitting.miss(session, &declined, &[], reminder)? }
        } else {
            Words {
                detail: why.detail.clone(),
                marks: why.marks.clone(),
                ..self.sitting.miss(session, text, suspects, reminder)?
            }
        };
        let wrong = refutation.wrong();
        self.sitting.keep_wrong(session, &format!("pit {}", wrong.pit()), Some(&wrong), &words)?;
        Ok(Some(words))
    }
}
