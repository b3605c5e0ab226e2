//! The one model of keys. Every prompt has a line. Arrows, clicks, and digits that are a whole answer act at once;
//! letters go into the line, which shows what Enter will make of them.

use super::draft::Draft;
use super::{Arrow, Key, Picker};
use crate::explain::english::words::capitalised;
use crate::terminal::text::controls::{Controls, footer_key};
use crate::terminal::text::styled::{Ink, Line, Target};
use crate::terminal::text::{Canvas, board};
use crate::ui::typed::{self, Meaning, Request};
use crate::ui::{Command, Tone};

#[derive(Debug, PartialEq, Eq)]
pub enum Intent<T> {
    Answer(T),
    Request(Request),
}

pub struct Prompt<P> {
    pub picker: P,
    pub commands: Vec<Command>,
    /// Lines sent at this prompt and earlier ones, oldest first.
    pub history: Vec<String>,
    /// Why the last thing typed was refused.
    pub complaint: Option<String>,
    /// Whether the answer was a digit that acted at once.
    pub took_digit: bool,
    draft: Draft,
    /// How far back in the history the line is from.
    recalled: usize,
}

impl<P: Picker> Prompt<P> {
    pub fn new(picker: P, commands: Vec<Command>) -> Prompt<P> {
        Prompt {
            picker,
            commands,
            history: Vec::new(),
            complaint: None,
            took_digit: false,
            draft: Draft::default(),
            recalled: 0,
        }
    }

    pub fn is_typing(&self) -> bool {
        !self.draft.is_empty()
    }

    pub fn press(&mut self, key: Key, canvas: Canvas) -> Option<Intent<P::Answer>> {
        (self.complaint, self.took_digit) = (None, false);
        let is_empty = self.draft.is_empty();
        match key {
            _ if is_empty && self.picker.take(&key) => {}
            Key::Escape => self.draft = Draft::default(),
            Key::Enter if is_empty => return self.picker.accept().map(Intent::Answer),
            Key::Enter => return self.send(),
            Key::Char('?') if is_empty => return Some(Intent::Request(Request::Help)),
            Key::Char(digit @ '0'..='9') if is_empty && self.picker.takes_digits() => {
                self.took_digit = true;
                return self.understand(&digit.to_string());
            }
            Key::Char(' ') if is_empty => self.picker.toggle(),
            // What stands between digits that have acted, as in `3, 6`.
            Key::Char(',' | ';' | '-' | '.') if is_empty && !P::IS_TYPED => {}
            Key::Tab if is_empty => self.picker.step(Arrow::Down),
            Key::Tab => self.draft = self.completion().map_or(self.draft.clone(), |it| Draft::of(it.word())),
            Key::Arrow(arrow @ (Arrow::Up | Arrow::Down)) if P::RECALLS => self.recall(arrow),
            Key::Arrow(arrow) if is_empty || !P::IS_TYPED => {
                self.draft = Draft::default();
                let arrow = if P::IS_ON_BOARD && self.is_upright(canvas) { turned(arrow) } else { arrow };
                match self.stepped(arrow) {
                    Some(command) => return Some(Intent::Request(Request::Command(command))),
                    None => self.picker.step(arrow),
                }
            }
            Key::Home | Key::End if is_empty => self.picker.jump(key == Key::End),
            key => self.complaint = self.draft.edit(&key).err(),
        }
        None
    }

    pub fn click(&mut self, target: Target, canvas: Canvas) -> Option<Intent<P::Answer>> {
        if target == Target::Enter {
            return self.press(Key::Enter, canvas);
        }
        (self.complaint, self.took_digit, self.draft) = (None, false, Draft::default());
        match target {
            Target::Word(word) => self.understand(word),
            _ => self.picker.click(target).unwrap_or_else(|why| self.refuse(why)).map(Intent::Answer),
        }
    }

    pub fn refuse<T>(&mut self, why: String) -> Option<T> {
        self.complaint = Some(format!("{}.", capitalised(&why)));
        None
    }

    fn is_upright(&self, canvas: Canvas) -> bool {
        self.picker.is_upright() || board::is_upright(canvas)
    }

    /// The arrows that no cursor needs step through a line or a game.
    fn stepped(&self, arrow: Arrow) -> Option<Command> {
        let wanted = match (arrow, P::IS_ON_BOARD) {
            (Arrow::Left, false) | (Arrow::Up, true) => [Command::Rewind, Command::Previous],
            (Arrow::Right, false) | (Arrow::Down, true) => [Command::Forward, Command::Next],
            _ => return None,
        };
        wanted.into_iter().find(|command| self.commands.contains(command))
    }

    fn recall(&mut self, arrow: Arrow) {
        let back = if arrow == Arrow::Up { self.recalled + 1 } else { self.recalled.saturating_sub(1) };
        if back != self.recalled && back <= self.history.len() {
            self.recalled = back;
            self.draft = Draft::of(self.history.get(self.history.len() - back).map_or("", String::as_str));
        }
    }

    fn send(&mut self) -> Option<Intent<P::Answer>> {
        let line = std::mem::take(&mut self.draft).text();
        self.history.retain(|earlier| *earlier != line);
        self.history.push(line.clone());
        self.recalled = 0;
        self.understand(&line)
    }

    fn understand(&mut self, line: &str) -> Option<Intent<P::Answer>> {
        match self.meaning(line) {
            Meaning::Answer(answer) => return Some(Intent::Answer(answer)),
            Meaning::Request(request) => return Some(Intent::Request(request)),
            Meaning::Mistyped(why) => self.complaint = Some(why),
        }
        None
    }

    /// As on plain lines, except that a key in the footer always means what the footer says, and that the start of a
    /// word is enough.
    fn meaning(&self, line: &str) -> Meaning<P::Answer> {
        let keyed = line.trim().parse().ok().and_then(|key| Request::by_key(key, &self.commands));
        if let Some(request) = keyed.filter(|request| request.is_in_footer()) {
            return Meaning::Request(request);
        }
        match (typed::interpret(line, &self.commands, |line| self.picker.read(line)), self.begun_by(line)) {
            (Meaning::Mistyped(_), Some(request)) => Meaning::Request(request),
            (meaning, _) => meaning,
        }
    }

    /// The one request whose word starts so.
    fn begun_by(&self, line: &str) -> Option<Request> {
        let start = line.trim().to_lowercase();
        let mut begun = Request::open(&self.commands).into_iter().filter(|request| request.word().starts_with(&start));
        begun.next().filter(|_| begun.next().is_none())
    }

    fn completion(&self) -> Option<Request> {
        match self.meaning(&self.draft.text()) {
            Meaning::Request(request) => Some(request),
            _ => self.begun_by(&self.draft.text()),
        }
    }

    /// What follows the line: the rest of its word, and what Enter will do.
    fn line_hint(&self) -> String {
        let line = self.draft.text();
        match self.meaning(&line) {
            _ if line.is_empty() => self.picker.pointed(),
            Meaning::Request(request) => {
                let rest = request.word().strip_prefix(&line.to_lowercase()).unwrap_or_default();
                format!("{rest}   Enter: {}", request.meaning())
            }
            Meaning::Answer(answer) => {
                self.picker.label(&answer).map_or_else(String::new, |it| format!("   Enter: {it}"))
            }
            Meaning::Mistyped(_) => String::new(),
        }
    }

    pub fn controls(&self, canvas: Canvas) -> Controls<'_> {
        const ROOM_TO_TYPE: usize = 24;
        let mut controls = self.picker.controls(canvas, self.is_typing());
        if P::IS_TYPED || self.is_typing() {
            let beside = controls.prompt.pop_if(|last| last.width() + ROOM_TO_TYPE <= canvas.width);
            let lead = beside.map_or_else(Line::default, |last| last.gap(1)).with(Ink::Selected, "> ");
            let line = self.draft.row(&self.line_hint(), canvas.width.saturating_sub(lead.width()), canvas);
            controls.prompt.push(lead.then(line));
        }
        controls.prompt.splice(..0, self.complaint.iter().flat_map(|why| canvas.message(Tone::Warning, why)));
        let is_level = !P::IS_ON_BOARD || self.is_upright(canvas);
        let signs = if is_level {
            canvas.pick(["←", "→"], ["Left/", "Right"])
        } else {
            canvas.pick(["↑", "↓"], ["Up/", "Down"])
        };
        let steps = [(Command::Rewind, Command::Forward, "replay"), (Command::Previous, Command::Next, "step")];
        for (back, on, action) in steps.into_iter().filter(|(back, ..)| self.commands.contains(back)) {
            let [back, on] = [back, on].map(|command| Target::Word(Request::Command(command).word()));
            controls.keys.push(Line::new(Ink::Strong, signs[0]).at(back).then(footer_key(signs[1], action).at(on)));
        }
        let listed = Request::open(&self.commands).into_iter().filter(|&it| it.is_in_footer() && self.picker.lists(it));
        controls
            .keys
            .extend(listed.map(|it| footer_key(&it.key().to_string(), it.label()).at(Target::Word(it.word()))));
        controls
    }
}

/// On the upright board, the pits run down the screen, and the far side is on the right.
fn turned(arrow: Arrow) -> Arrow {
    match arrow {
        Arrow::Up => Arrow::Left,
        Arrow::Down => Arrow::Right,
        Arrow::Left => Arrow::Up,
        Arrow::Right => Arrow::Down,
    }
}
