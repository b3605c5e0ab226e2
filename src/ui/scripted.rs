//! A `Ui` for tests: answers come from a script, and all that is shown goes to a transcript.

use std::collections::VecDeque;
use std::fmt::Write;

use super::typed::{self, Meaning, PitQueue, Request};
use super::{
    BoardView, Capabilities, Choice, Command, Expected, Menu, Meter, Outcome, Part, Reply, Stop, Study, Tone, Ui,
};
use crate::rules::{Pit, Position, Side, Sowing};

pub struct Scripted {
    answers: VecDeque<String>,
    position: Option<Position>,
    queue: PitQueue,
    detail: String,
    pub capabilities: Capabilities,
    pub transcript: String,
}

impl Scripted {
    /// One answer to a prompt: a pit, an option's number, a line or a command's word. After the last comes `quit`.
    pub fn new(answers: impl IntoIterator<Item = impl ToString>) -> Scripted {
        let answers = answers.into_iter().map(|answer| answer.to_string()).collect();
        Scripted {
            answers,
            position: None,
            queue: PitQueue::default(),
            detail: String::new(),
            capabilities: Capabilities { has_person: false, redraws: false, has_shell: true },
            transcript: String::new(),
        }
    }

    fn note(&mut self, line: impl std::fmt::Display) -> Outcome {
        writeln!(self.transcript, "{line}").unwrap();
        Ok(())
    }

    fn ask<T>(
        &mut self,
        prompt: &str,
        commands: &[Command],
        mut read: impl FnMut(&str) -> Result<T, String>,
    ) -> Outcome<Reply<T>> {
        loop {
            let answer = self.answers.pop_front().ok_or(Stop::Quit)?;
            self.note(format_args!("{prompt} > {answer}"))?;
            match typed::interpret(&answer, &typed::with_why(commands, &self.detail), &mut read) {
                Meaning::Answer(given) => return Ok(Reply::Given(given)),
                Meaning::Request(Request::Command(Command::Why)) => self.note(format!("Why: {}", self.detail))?,
                Meaning::Request(Request::Command(command)) => return Ok(Reply::Command(command)),
                Meaning::Request(Request::Quit) => return Err(Stop::Quit),
                Meaning::Request(Request::Menu) => return Err(Stop::Menu),
                Meaning::Request(Request::Board | Request::Glossary | Request::Help) | Meaning::Mistyped(_) => {}
            }
        }
    }
}

impl Ui for Scripted {
    fn capabilities(&self) -> Capabilities {
        self.capabilities
    }

    fn page(&mut self, title: &str, status: &str) -> Outcome {
        self.position = None;
        self.queue.clear();
        self.detail.clear();
        self.note(format_args!("== {title} | {status}"))
    }

    fn text(&mut self, text: &str) -> Outcome {
        self.note(text)
    }

    fn board(&mut self, view: BoardView) -> Outcome {
        self.position = Some(view.position);
        self.note(format_args!("[board {}]", view.position))
    }

    fn sow(&mut self, sowing: &Sowing) -> Outcome {
        assert_eq!(self.position, Some(sowing.before()), "a sowing must start from the board shown");
        self.position = Some(sowing.after());
        self.note(format_args!("[{} sows {}]", sowing.side(), sowing.pit()))
    }

    fn say(&mut self, tone: Tone, text: &str) -> Outcome {
        self.note(format_args!("{tone:?}: {text}"))
    }

    fn explain(&mut self, tone: Tone, summary: &str, detail: &str) -> Outcome {
        self.detail = detail.to_owned();
        self.say(tone, summary)
    }

    fn show(&mut self, part: Part) -> Outcome {
        match part {
            Part::Heading(words) | Part::Prose(words) | Part::Figure(_, words) => self.note(words),
            Part::Break => Ok(()),
            Part::Board(view) => self.note(view.describe_seeds()),
            Part::Award { tone, headline, stars, detail } => {
                self.say(tone, &format!("{headline} {}  {detail}", Meter::Stars(stars).words()))
            }
        }
    }

    fn ask_pit(&mut self, prompt: &str, _preview: bool, commands: &[Command]) -> Outcome<Reply<Pit>> {
        let view = BoardView::new(self.position.expect("a pit is asked for with no board shown"), Side::South);
        if let Some(Ok(pit)) = self.queue.next(&view) {
            return Ok(Reply::Given(pit));
        }
        let mut queue = PitQueue::default();
        let reply = self.ask(prompt, commands, |line| queue.read(line, &view));
        self.queue = queue;
        reply
    }

    fn drop_queued_pits(&mut self) {
        self.queue.clear();
    }

    fn ask_typed(&mut self, prompt: &str, _expected: Expected, commands: &[Command]) -> Outcome<Reply<String>> {
        self.ask(prompt, commands, typed::read_text)
    }

    fn ask_move(&mut self, study: Study) -> Outcome<Reply<String>> {
        self.ask(study.prompt, study.commands, typed::read_move)
    }

    fn ask_choice(&mut self, menu: Menu, commands: &[Command]) -> Outcome<Reply<usize>> {
        let (prompt, options) = (menu.prompt, &Vec::from_iter(menu.choices.iter().map(Choice::words)));
        self.note(options.join(" / "))?;
        self.ask(prompt, commands, |line| typed::read_choice(line, options))
    }

    fn confirm(&mut self, prompt: &str, default: bool) -> Outcome<bool> {
        Ok(self.ask(prompt, &[], |line| typed::read_yes_or_no(line, default))? == Reply::Given(true))
    }

    /// Takes a command only if the script's next answer is one that no other prompt offers, as a pipe takes none.
    fn wait(&mut self, next: &str, commands: &[Command]) -> Outcome<Option<Command>> {
        if !self.answers.front().is_some_and(|answer| ["rewind", "forward", "if"].contains(&answer.as_str())) {
            return Ok(None);
        }
        Ok(match self.ask(next, commands, |_| Ok(()))? {
            Reply::Command(command) => Some(command),
            Reply::Given(()) => None,
        })
    }

    fn working(&mut self, _label: &str, _done: Option<f64>) -> Outcome {
        Ok(())
    }

    fn text_to_copy(&mut self, text: &str) -> Outcome {
        self.note(text)
    }
}
