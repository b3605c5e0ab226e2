//! Taking one step of a lesson or the drill: the board, the prompts, and how the learner gets on.

mod answering;
mod choosing;
mod sitting;
mod sowing;

pub use self::sitting::Finish;
use self::sitting::{Ended, Sitting, demonstrate};
use super::Session;
use super::replay::Replay;
use crate::lesson::{Lesson, Step, Task};
use crate::ui::Outcome;

pub struct Taken {
    pub finish: Finish,
    /// Whether it was solved with no hint and no wrong answer.
    pub was_clean: bool,
    pub replay: Replay,
}

/// Takes a step on the page that has been started. It counts towards the stars of `lesson`, if one is given.
pub fn take(session: &mut Session, lesson: Option<&Lesson>, step: &Step) -> Outcome<Taken> {
    let drawn = step.drawn(session.solver, &mut session.rng);
    let step = drawn.as_ref().unwrap_or(step);
    let mut sitting = Sitting { lesson, step, hints: 0, misses: 0, slips: Vec::new() };
    let (finish, replay) = run(session, &mut sitting)?;
    if finish == Finish::Shown && sitting.misses == 0 {
        sitting.stumble(session, true)?;
    }
    Ok(Taken { finish, was_clean: finish == Finish::Solved && sitting.hints + sitting.misses == 0, replay })
}

fn run(session: &mut Session, sitting: &mut Sitting) -> Ended {
    let step = sitting.step;
    session.ui.note_taught(&step.teaches);
    // No answer can be given while the learner is yet to watch, so the question is kept back until then.
    let asks_later = session.ui.capabilities().redraws && step.scene.as_ref().is_some_and(|it| it.last().is_some());
    session.ui.text(if asks_later { without_question(&step.text) } else { &step.text })?;
    if let Some(scene) = &step.scene {
        session.ui.board(sitting.view(scene.start()))?;
        if scene.last().is_some() {
            session.ui.pause("watch")?;
            demonstrate(session, scene.sowings())?;
            if asks_later {
                session.ui.text(&step.text)?;
            }
        }
    }
    match step.task() {
        Task::Sow(seek) => sowing::take(session, sitting, seek),
        Task::Answer(question) => sitting.answer(session, question),
        Task::Choose(choice) => sitting.choose(session, choice),
        Task::Read => session.ui.pause("go on").map(|()| (Finish::Solved, Replay::default())),
        Task::Draw(..) => unreachable!("a drawn step is of another kind"),
    }
}

/// Up to the sentence that asks the first question.
fn without_question(text: &str) -> &str {
    let Some(mark) = text.find('?') else { return text };
    text[..mark].rfind(['.', '!']).map_or("Watch the board first.", |end| &text[..=end])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_question_waits_until_it_can_be_answered() {
        assert_eq!(without_question("They must sow.\nHow many then? Count."), "They must sow.");
        assert_eq!(without_question("Sow pit 3."), "Sow pit 3.");
        assert!(!without_question("How many?").contains('?'));
    }
}
