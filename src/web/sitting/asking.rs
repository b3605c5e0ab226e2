//! Where answers come from: the journal while a sitting is taken up again, and then the visitor's windows.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use jiff::ZonedDateTime;

use super::journal::{Journal, Start, Step};
use super::stage::Stage;
use super::tutor::Tutor;
use super::wire::{Call, Leaving, Wire};
use crate::progress::Rerun;
use crate::solver::Share;
use crate::ui::page::Entry;
use crate::ui::{NEWS, News, Outcome, Stop, Tone, Waker};
use crate::web::message::{Answer, Kind, ToPage, Update};
use crate::web::question::{Form, Given, Question};
use crate::web::view;

const BETWEEN_NEWS: Duration = Duration::from_millis(150);
const LONGEST_SEARCH_AGAIN: Duration = Duration::from_secs(20);
const BETWEEN_LOOKS: Duration = Duration::from_millis(80);
const STRAYED: &str = "The page that you were on could not be opened again. All that you had done is saved.";

/// Why a stint ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// So that the next can begin.
    Again,
    /// The journal does not lead where it did, or the learner has since gone on elsewhere.
    Strayed,
    PutAway(Leaving),
    Quit,
}

/// The old answers that are still to be given.
pub struct Script {
    pub steps: VecDeque<Step>,
    pub rerun: Rerun,
}

pub struct Asker<'a> {
    tutor: &'a Tutor,
    wire: &'a Wire,
    journal: &'a mut Journal,
    /// The flow's clock, which stands at the last answer so that a second run sees the same times.
    time: &'a RefCell<ZonedDateTime>,
    share: &'a Share,
    pub script: Option<Script>,
    /// Until the stint has left the main menu.
    start: Option<Start>,
    /// The choice at the main menu with which the last stint ended and this one begins.
    chosen: Option<(usize, String)>,
    /// What may cut the question in hand short.
    pub news: Option<News>,
    /// The fingerprint of the last question, if it was cut short.
    cut_short: Option<u32>,
    /// The code in a room's link, with which the next stint begins.
    pub room: Option<String>,
    exit: Option<Exit>,
    has_strayed: bool,
    last_id: u64,
    last_shown: Instant,
}

impl<'a> Asker<'a> {
    pub fn new(
        tutor: &'a Tutor,
        wire: &'a Wire,
        journal: &'a mut Journal,
        time: &'a RefCell<ZonedDateTime>,
        share: &'a Share,
    ) -> Asker<'a> {
        // No two sittings count from the same number, and every one is exact in JavaScript.
        let (last_id, last_shown) = (RandomState::new().hash_one(()) >> 12, Instant::now());
        let (script, start, chosen, news, cut_short, room, exit, has_strayed) = Default::default();
        Asker {
            tutor,
            wire,
            journal,
            time,
            share,
            script,
            start,
            chosen,
            news,
            cut_short,
            room,
            exit,
            has_strayed,
            last_id,
            last_shown,
        }
    }

    pub fn begin(&mut self, start: Start) {
        self.time.replace(start.time.clone());
        self.start = Some(start);
    }

    pub fn end(&mut self) -> Exit {
        let exit = self.exit.take().unwrap_or(if self.script.is_some() { Exit::Strayed } else { Exit::Quit });
        (self.script, self.has_strayed) = (None, exit == Exit::Strayed);
        if !matches!(exit, Exit::PutAway(_)) {
            self.journal.discard();
        }
        exit
    }

    pub fn link(&self) -> Option<String> {
        self.tutor.link.get().cloned()
    }

    pub fn forget_answers(&mut self) {
        self.journal.discard();
    }

    pub fn waker(&self) -> Waker {
        let caller = self.wire.caller.clone();
        Box::new(move || drop(caller.try_send(Call::News)))
    }

    /// Shows the page while nothing is asked.
    pub fn show(&mut self, stage: &Stage) {
        if self.script.is_none() {
            self.send(stage.update(None));
        }
    }

    pub fn show_work(&mut self, stage: &Stage, label: &str, done: Option<f64>) -> Outcome {
        while let Ok(call) = self.wire.calls.try_recv() {
            match call {
                // The way to the menu stays open during long work, with no question for that answer to name.
                Call::Answer { with: Answer::Menu, .. } => {
                    self.journal.discard();
                    return Err(if self.script.is_some() { self.stop(Exit::Strayed) } else { Stop::Menu });
                }
                Call::Leave(why) => return Err(self.stop(Exit::PutAway(why))),
                _ => {}
            }
        }
        self.show_progress(|| Update { working: view::working(label, done).into(), ..stage.update(None) });
        Ok(())
    }

    /// Shows now and then that work goes on. The pages of a rerun are not shown.
    fn show_progress(&mut self, update: impl FnOnce() -> Update) {
        if self.last_shown.elapsed() > BETWEEN_NEWS {
            self.send(match self.script {
                Some(_) => Update { working: view::working("Finding your place", None).into(), ..Update::default() },
                None => update(),
            });
        }
    }

    pub fn ask(&mut self, stage: &mut Stage, question: &Question) -> Outcome<Given> {
        if self.exit.is_some() {
            return Err(Stop::Quit);
        }
        stage.fresh();
        let fingerprint = question.fingerprint(&stage.page.title, &stage.view());
        let answer = match self.old_answer(question, fingerprint)? {
            Some(answer) => answer,
            None => {
                // If it is still the same question, an answer that is on its way holds.
                self.last_id -= u64::from(self.cut_short.take() == Some(fingerprint));
                let answer = match question.form {
                    Form::Choice(menu) if menu.is_main => self.ask_at_main_menu(stage, question)?,
                    _ => match self.wait(stage, question)? {
                        Some(answer) => answer,
                        None => {
                            self.cut_short = Some(fingerprint);
                            stage.mark_read();
                            return Ok(Given { command: Some(NEWS), ..Given::default() });
                        }
                    },
                };
                let (time, was_solved) = (self.time.borrow().clone(), is_solved(question));
                self.journal.add(&Step { question: fingerprint, time, answer: answer.clone(), was_solved });
                answer
            }
        };
        self.share.begin_request();
        stage.mark_read();
        match answer {
            Answer::Menu => Err(Stop::Menu),
            answer => question.read(&answer, &stage.view()).ok_or_else(|| self.stop(Exit::Strayed)),
        }
    }

    /// The answer that this question had before, while there are any.
    fn old_answer(&mut self, question: &Question, fingerprint: u32) -> Outcome<Option<Answer>> {
        let is_before_menu = self.start.is_some() && question.kind() != Kind::MainMenu;
        let Some(Script { steps, rerun }) = self.script.as_mut().filter(|_| !is_before_menu) else { return Ok(None) };
        self.start = None;
        match steps.pop_front() {
            None if rerun.is_over() => {
                self.script = None;
                Ok(None)
            }
            Some(step) if step.question == fingerprint && !rerun.has_strayed() => {
                if steps.is_empty() {
                    rerun.pass_last_answer();
                }
                let deadline = Instant::now() + LONGEST_SEARCH_AGAIN;
                // What is said of a sowing depends on the search too, but only the last one's words are still on show.
                let needs_search = step.was_solved && (steps.is_empty() || matches!(step.answer, Answer::Command(_)));
                while needs_search && !is_solved(question) && Instant::now() < deadline {
                    self.show_progress(Update::default);
                    std::thread::sleep(Duration::from_millis(5));
                }
                self.time.replace(step.time);
                self.show_progress(Update::default);
                Ok(Some(step.answer))
            }
            _ => Err(self.stop(Exit::Strayed)),
        }
    }

    /// A choice here ends the stint, and is made again in the next if the menu still offers it.
    fn ask_at_main_menu(&mut self, stage: &mut Stage, question: &Question) -> Outcome<Answer> {
        let Form::Choice(menu) = question.form else { unreachable!("the main menu is a choice") };
        let label = |index: usize| menu.choices.get(index).map(|choice| choice.label.clone());
        if let (Some(start), Some((index, chosen))) = (self.start.take(), self.chosen.take())
            && label(index) == Some(chosen)
        {
            self.journal.begin(&start);
            return Ok(Answer::Choice(index));
        }
        self.journal.discard();
        if std::mem::take(&mut self.has_strayed) {
            stage.add(Entry::Note(Tone::Plain, STRAYED.into()));
        }
        if let Some(Answer::Choice(index)) = self.wait(stage, question)? {
            self.chosen = label(index).map(|label| (index, label));
        }
        Err(self.stop(Exit::Again))
    }

    /// `None` if news comes first.
    fn wait(&mut self, stage: &Stage, question: &Question) -> Outcome<Option<Answer>> {
        self.last_id += 1;
        let (id, view, idle_at) = (self.last_id, stage.view(), Instant::now() + self.tutor.limits.idle);
        let mut redraw_at = Some(Instant::now());
        loop {
            if redraw_at.take_if(|at| *at <= Instant::now()).is_some() {
                self.send(stage.update(Some((id, question))));
            }
            let look_at = self.news.as_ref().map_or(idle_at, |_| Instant::now() + BETWEEN_LOOKS);
            match self.wire.calls.recv_timeout(redraw_at.unwrap_or(look_at).saturating_duration_since(Instant::now())) {
                Ok(Call::Answer { to, with }) if to == id => {
                    if with == Answer::Menu || question.read(&with, &view).is_some() {
                        self.time.replace((self.tutor.clock)());
                        return Ok(Some(with));
                    }
                    // The page waits to hear something before it lets the learner answer again.
                    redraw_at = Some(Instant::now());
                }
                // The learner may have gone on in a terminal meanwhile.
                Ok(Call::Look) if question.kind() == Kind::MainMenu => {
                    // It is still the same question, so an answer that is on its way holds.
                    self.last_id -= 1;
                    return Ok(Some(Answer::Menu));
                }
                Ok(Call::News) if question.kind() == Kind::Study => redraw_at = Some(self.last_shown + BETWEEN_NEWS),
                Ok(Call::Leave(why)) => return Err(self.stop(Exit::PutAway(why))),
                Ok(Call::Room(code)) => {
                    self.room = Some(code);
                    return Err(self.stop(Exit::Again));
                }
                Err(_) if self.news.as_ref().is_some_and(|has_come| has_come()) => return Ok(None),
                Err(_) if Instant::now() >= idle_at => return Err(self.stop(Exit::PutAway(Leaving::Idle))),
                _ => {}
            }
        }
    }

    fn send(&mut self, update: Update) {
        self.last_shown = Instant::now();
        self.wire.show(ToPage::Page(Box::new(update)));
    }

    fn stop(&mut self, exit: Exit) -> Stop {
        self.exit = Some(exit);
        Stop::Quit
    }
}

fn is_solved(question: &Question) -> bool {
    matches!(question.form, Form::Study(study) if (study.findings)().pits.iter().any(|it| it.result.is_best))
}
