//! A `Ui` for tests: answers come from a script, and all that is shown goes to a transcript.

use std::collections::VecDeque;
use std::fmt::Write;

use super::{BoardView, Canvas, Command, Outcome, Reply, Stop, Tone, Ui};
use crate::rules::{Pit, Position, Sowing, parse_pits};

pub struct Scripted {
    answers: VecDeque<String>,
    position: Option<Position>,
    detail: String,
    pub transcript: String,
}

impl Scripted {
    /// One answer to a prompt: a pit, an option's number, a line or a command's word. After the last comes `quit`.
    pub fn new(answers: impl IntoIterator<Item = impl ToString>) -> Scripted {
        let answers = answers.into_iter().map(|answer| answer.to_string()).collect();
        Scripted { answers, position: None, detail: String::new(), transcript: String::new() }
    }

    fn note(&mut self, line: impl std::fmt::Display) -> Outcome {
        writeln!(self.transcript, "{line}").unwrap();
        Ok(())
    }

    fn ask<T>(&mut self, prompt: &str, commands: &[Command], read: impl Fn(&str) -> Option<T>) -> Outcome<Reply<T>> {
        loop {
            let answer = self.answers.pop_front().ok_or(Stop::Quit)?;
            self.note(format_args!("{prompt} > {answer}"))?;
            let named = |command: &&Command| match command {
                Command::Other(word, ..) => *word == answer,
                _ => format!("{command:?}").eq_ignore_ascii_case(&answer),
            };
            match (answer.as_str(), commands.iter().find(named)) {
                ("quit", _) => return Err(Stop::Quit),
                ("menu", _) => return Err(Stop::Menu),
                ("why", _) => {
                    self.note(format!("Why: {}", self.detail))?;
                    continue;
                }
                (_, Some(&command)) => return Ok(Reply::Command(command)),
                _ => {}
            }
            if let Some(given) = read(answer.trim()) {
                return Ok(Reply::Given(given));
            }
        }
    }
}

impl Ui for Scripted {
    fn page(&mut self, title: &str, status: &str) -> Outcome {
        self.position = None;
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

    fn block(&mut self, lines: &[String]) -> Outcome {
        self.note(lines.join("\n"))
    }

    fn canvas(&self) -> Canvas {
        Canvas { width: 80, ascii: false, plain: false }
    }

    fn ask_pit(&mut self, prompt: &str, _preview: bool, commands: &[Command]) -> Outcome<Reply<Pit>> {
        let position = self.position.expect("a pit is asked for with no board shown");
        self.ask(prompt, commands, |answer| parse_pits(answer).ok()?.pop().filter(|&pit| position.sow(pit).is_ok()))
    }

    fn drop_queued_pits(&mut self) {}

    fn ask_line(&mut self, prompt: &str, commands: &[Command]) -> Outcome<Reply<String>> {
        self.ask(prompt, commands, |answer| (!answer.is_empty()).then(|| answer.to_owned()))
    }

    fn choose(&mut self, prompt: &str, options: &[String], commands: &[Command]) -> Outcome<Reply<usize>> {
        self.note(options.join(" / "))?;
        self.ask(prompt, commands, |answer| answer.parse::<usize>().ok()?.checked_sub(1).filter(|&i| i < options.len()))
    }

    fn confirm(&mut self, prompt: &str, _default: bool) -> Outcome<bool> {
        Ok(self.ask(prompt, &[], |answer| Some(answer.starts_with('y')))? == Reply::Given(true))
    }

    /// Takes a command only if the script's next answer is one that no other prompt offers, as a pipe takes none.
    fn wait(&mut self, next: &str, commands: &[Command]) -> Outcome<Option<Command>> {
        if !self.answers.front().is_some_and(|answer| ["rewind", "forward", "if"].contains(&answer.as_str())) {
            return Ok(None);
        }
        Ok(match self.ask(next, commands, |_| Some(()))? {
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
