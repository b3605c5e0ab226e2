//! The `Ui` as lines that scroll: for pipes, dumb terminals and screen readers.

use std::io::{self, Write};

use super::line_reader::LineReader;
use super::{Look, interrupt};
use crate::content::read_line;
use crate::explain::english::words::{self, capitalised};
use crate::rules::{Pit, Position, Side, Sowing};
use crate::terminal::text::styled::{Ink, Line};
use crate::terminal::text::{help, menu, parts};
use crate::ui::scene::Scene;
use crate::ui::typed::{self, Meaning, PitQueue, Request};
use crate::ui::{
    BoardView, Capabilities, Command, Expected, Glossary, Menu, Outcome, Part, Reply, Sower, Stop, Study, Tone, Ui,
};

/// Where the answers come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keyboard {
    /// A terminal that gives each key, so that lines can be edited here.
    Keys,
    /// A terminal that edits and shows each line itself.
    WholeLines,
    /// A pipe or a file. Each answer is printed after its prompt, since no terminal shows it.
    None,
}

impl Keyboard {
    /// Those of output that scrolls.
    pub fn capabilities(self) -> Capabilities {
        Capabilities { has_person: self != Keyboard::None, redraws: false, has_shell: true }
    }
}

pub struct Lines {
    keyboard: Keyboard,
    reader: Option<LineReader>,
    look: Look,
    glossary: Glossary,
    scene: Option<Scene>,
    /// Whether the scene has yet to be printed. A run of sowings gets one board, after the last.
    board_is_due: bool,
    queue: PitQueue,
    /// The commands last listed, which need not be listed again.
    listed: Vec<Command>,
    is_working: bool,
    /// What `why` gives.
    detail: String,
    /// Whether the learner has had no prompt yet at which to ask for the detail.
    detail_is_pending: bool,
}

impl Lines {
    pub fn new(look: Look, keyboard: Keyboard) -> io::Result<Lines> {
        Ok(Lines {
            keyboard,
            reader: (keyboard == Keyboard::Keys).then(LineReader::new).transpose()?,
            look,
            glossary: &[],
            scene: None,
            board_is_due: false,
            queue: PitQueue::default(),
            listed: Vec::new(),
            is_working: false,
            detail: String::new(),
            detail_is_pending: false,
        })
    }

    fn write(&mut self, lines: &[Line]) -> Outcome {
        if std::mem::take(&mut self.is_working) {
            interrupt::stop_working();
        }
        Ok(io::stdout().write_all(self.look.paint_all(lines).as_bytes())?)
    }

    /// Prints after any board that is due.
    fn print(&mut self, lines: &[Line]) -> Outcome {
        if let (true, Some(scene)) = (std::mem::take(&mut self.board_is_due), &self.scene) {
            let margin = vec![Line::default(); usize::from(!self.look.canvas.plain)];
            self.write(&[margin.clone(), self.look.board(scene), margin].concat())?;
        }
        self.write(lines)
    }

    fn view(&self) -> BoardView {
        self.scene.as_ref().map_or_else(|| BoardView::new(Position::start(), Side::South), |scene| scene.view.clone())
    }

    fn read(&mut self, prompt: &str, commands: &[Command]) -> Outcome<String> {
        let canvas = self.look.canvas;
        let mut rows = canvas.wrap(Ink::Strong, prompt);
        let last = rows.pop().unwrap_or_default();
        self.print(&rows)?;
        if let Some(reader) = &mut self.reader {
            return reader.read(&format!("{} > ", Look { colour: false, ..self.look }.paint(&last)), commands);
        }
        write!(io::stdout(), "{} > ", self.look.paint(&last))?;
        io::stdout().flush()?;
        let line = read_line(&mut io::stdin().lock());
        if self.keyboard == Keyboard::None {
            let echo = line.as_ref().ok().and_then(Option::as_deref).unwrap_or_default();
            writeln!(io::stdout(), "{}", canvas.clean(echo))?;
        }
        line?.ok_or(Stop::Quit)
    }

    /// Asks until the line is an answer or a command. `how` says what an answer is like.
    fn ask<T>(
        &mut self,
        prompt: &str,
        how: &str,
        commands: &[Command],
        mut read: impl FnMut(&str) -> Result<T, String>,
    ) -> Outcome<Reply<T>> {
        let commands = &typed::with_why(commands, &self.detail)[..];
        self.detail_is_pending = false;
        if !commands.is_empty() && commands != self.listed {
            self.listed = commands.to_vec();
            let words = words::list(Request::listed(commands), "or");
            self.print(&self.look.canvas.wrap(Ink::Faint, &format!("You can also type {words}.")))?;
        }
        loop {
            let line = self.read(prompt, commands)?;
            match typed::interpret(&line, commands, &mut read) {
                Meaning::Answer(answer) => return Ok(Reply::Given(answer)),
                Meaning::Request(Request::Command(Command::Why)) => self.say(Tone::Plain, &self.detail.clone())?,
                Meaning::Request(Request::Command(command)) => return Ok(Reply::Command(command)),
                Meaning::Request(Request::Quit) => return Err(Stop::Quit),
                Meaning::Request(Request::Menu) => return Err(Stop::Menu),
                Meaning::Request(Request::Board) if self.scene.is_some() => self.board_is_due = true,
                Meaning::Request(Request::Board) => self.say(Tone::Warning, typed::NO_BOARD)?,
                Meaning::Request(Request::Help) => self.help(how, commands)?,
                Meaning::Request(Request::Glossary) => self.say(Tone::Plain, &help::glossary(self.glossary))?,
                Meaning::Mistyped(_) if line.is_empty() => {}
                Meaning::Mistyped(why) => self.say(Tone::Warning, &why)?,
            }
        }
    }

    /// Prints any board that is due, and a detail that the learner has had no chance to ask for.
    fn finish_page(&mut self) -> Outcome {
        let detail = std::mem::take(&mut self.detail);
        if self.detail_is_pending && !detail.is_empty() { self.say(Tone::Plain, &detail) } else { self.print(&[]) }
    }

    fn tell(&mut self, sowing: &Sowing, sower: Sower) -> Outcome {
        if self.scene.as_ref().is_some_and(|scene| *scene == Scene::still(&scene.view)) {
            self.print(&[])?;
        }
        let (view, canvas) = (self.view(), self.look.canvas);
        for sentence in view.tell_as(sower, sowing, canvas) {
            self.write(&canvas.wrap(Ink::Plain, &sentence))?;
        }
        self.scene = Some(Scene::after(&view, sowing));
        self.board_is_due = true;
        Ok(())
    }

    fn help(&mut self, how: &str, commands: &[Command]) -> Outcome {
        let mut text = format!("{how} Or type:");
        for request in Request::open(commands) {
            text += &format!("\n  {:<9} {}", request.word(), request.meaning());
        }
        self.say(Tone::Plain, &text)
    }
}

impl Ui for Lines {
    fn capabilities(&self) -> Capabilities {
        self.keyboard.capabilities()
    }

    fn page(&mut self, title: &str, status: &str) -> Outcome {
        self.finish_page()?;
        let canvas = self.look.canvas;
        let heading = if status.is_empty() { title.to_owned() } else { format!("{title} ({status})") };
        let heading = if canvas.plain { heading } else { format!("== {heading} ==") };
        self.print(&[vec![Line::default()], canvas.wrap(Ink::Strong, &heading)].concat())?;
        self.scene = None;
        self.queue.clear();
        Ok(())
    }

    fn text(&mut self, text: &str) -> Outcome {
        self.say(Tone::Plain, text)
    }

    fn board(&mut self, view: BoardView) -> Outcome {
        if self.scene.as_ref().is_some_and(|scene| scene.view == view) {
            return Ok(());
        }
        self.print(&[])?;
        self.scene = Some(Scene::still(&view));
        self.board_is_due = true;
        Ok(())
    }

    fn sow(&mut self, sowing: &Sowing) -> Outcome {
        if !self.detail_is_pending {
            self.detail.clear();
        }
        self.tell(sowing, Sower::Player)
    }

    fn demonstrate(&mut self, sowing: &Sowing) -> Outcome {
        self.tell(sowing, Sower::Program)
    }

    fn say(&mut self, tone: Tone, text: &str) -> Outcome {
        self.print(&self.look.canvas.message(tone, text))
    }

    fn explain(&mut self, tone: Tone, summary: &str, detail: &str) -> Outcome {
        (self.detail, self.detail_is_pending) = (detail.to_owned(), true);
        self.say(tone, summary)
    }

    fn show(&mut self, part: Part) -> Outcome {
        self.print(&parts::draw(&part, self.look.canvas))
    }

    fn ask_pit(&mut self, prompt: &str, _preview: bool, commands: &[Command]) -> Outcome<Reply<Pit>> {
        let view = self.view();
        match self.queue.next(&view) {
            Some(Ok(pit)) => return Ok(Reply::Given(pit)),
            Some(Err(why)) => self.say(Tone::Warning, &format!("{}.", capitalised(&why)))?,
            None => {}
        }
        let mut queue = PitQueue::default();
        let how = "Type a pit's number, 1 to 6, or several in a row, such as 3 6.";
        let reply = self.ask(prompt, how, commands, |line| queue.read(line, &view));
        self.queue = queue;
        reply
    }

    fn drop_queued_pits(&mut self) {
        self.queue.clear();
    }

    fn ask_typed(&mut self, prompt: &str, _expected: Expected, commands: &[Command]) -> Outcome<Reply<String>> {
        self.ask(prompt, "Type your answer.", commands, typed::read_text)
    }

    fn ask_move(&mut self, study: Study) -> Outcome<Reply<String>> {
        self.ask(study.prompt, "Type pits to sow, a position or a record.", study.commands, typed::read_move)
    }

    fn ask_choice(&mut self, menu: Menu, commands: &[Command]) -> Outcome<Reply<usize>> {
        let (prompt, options) = (menu.prompt, &menu::labels(menu.choices, self.look.canvas));
        for (option, number) in options.iter().zip(1..) {
            self.print(&self.look.canvas.hang(Line::new(Ink::Strong, format!("{number:>3}. ")), Ink::Plain, option))?;
        }
        let how = "Type a choice's number, or its first few letters.";
        self.ask(prompt, how, commands, |line| typed::read_choice(line, options))
    }

    fn confirm(&mut self, prompt: &str, default: bool) -> Outcome<bool> {
        let prompt = format!("{prompt} {}", if default { "(Y/n)" } else { "(y/N)" });
        let reply = self.ask(&prompt, "Type yes or no.", &[], |line| typed::read_yes_or_no(line, default))?;
        Ok(reply == Reply::Given(true))
    }

    fn wait(&mut self, _next: &str, _commands: &[Command]) -> Outcome<Option<Command>> {
        self.print(&[]).map(|()| None)
    }

    fn working(&mut self, label: &str, _done: Option<f64>) -> Outcome {
        // A label may count as it goes, so only the first of a spell is printed.
        if !self.is_working {
            self.print(&self.look.canvas.wrap(Ink::Faint, label))?;
            self.is_working = true;
        }
        interrupt::keep_working()
    }

    fn set_glossary(&mut self, glossary: Glossary) {
        self.glossary = glossary;
    }

    fn text_to_copy(&mut self, text: &str) -> Outcome {
        self.print(&Vec::from_iter(text.lines().map(|line| Line::new(Ink::Plain, self.look.canvas.clean(line)))))
    }
}

impl Drop for Lines {
    fn drop(&mut self) {
        // This fails only if the output has closed.
        let _ = self.finish_page();
    }
}
