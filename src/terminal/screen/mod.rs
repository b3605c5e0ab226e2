//! The `Ui` on a capable terminal: one page, redrawn in place.

mod animation;
mod asking;
mod painter;

use std::io;
use std::time::{Duration, Instant};

use painter::Painter;

use super::events::Events;
use super::input::{Editor, Key, Options, Pause, Picker, Pits, Pointer, Prompt, Studying, Text};
use super::{Look, guard, interrupt};
use crate::rules::{Pit, Place, Position, Side, Sowing};
use crate::terminal::text::controls::{Choices, Controls, footer_key};
use crate::terminal::text::styled::{Ink, Line};
use crate::terminal::text::{Canvas, layout, menu};
use crate::ui::page::{Entry, Page};
use crate::ui::scene::Scene;
use crate::ui::typed::{self, PitQueue};
use crate::ui::{
    BoardView, Capabilities, Command, Expected, GameView, Glossary, Menu, Outcome, Part, Pointed, Pointing, Reply,
    Sower, Speed, Study, Tone, Ui, Waker,
};

/// How far the learner has got with the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum PageState {
    /// Its feedback has not yet been waited on.
    Unread,
    /// Its prompt is answered. The feedback stays until something replaces it, in case the program ends here.
    Answered,
    /// They asked to leave it.
    Left,
}

pub struct Screen {
    painter: Painter,
    events: Events,
    page: Page,
    state: PageState,
    /// Whether the standing text has been on screen at a prompt, and so may scroll out of sight.
    text_is_read: bool,
    glossary: Glossary,
    /// What `why` gives.
    detail: String,
    last_sowing: Option<Sowing>,
    /// Where the cursor was left on this page.
    cursor: Pit,
    /// Whether the last answer was a digit, which many people follow with an Enter.
    took_digit: bool,
    /// Whether the page has turned or seeds have moved since the last answer.
    has_moved_on: bool,
    /// The pit that answered the last prompt, until it is sown.
    chosen: Option<Pit>,
    /// The last list and where its pointer was, in case it is asked again.
    pointer: (Vec<String>, usize),
    queue: PitQueue,
    history: Vec<String>,
    speed: Speed,
    /// Whether a key has cut the animations short, until the next prompt.
    skips_animation: bool,
    work_shown: Option<Instant>,
}

impl Screen {
    pub fn new(look: Look, speed: Speed, mouse: bool) -> io::Result<Screen> {
        guard::set_mouse(mouse);
        Ok(Screen {
            events: Events::from_terminal()?,
            painter: Painter::new(look),
            page: Page::default(),
            state: PageState::Unread,
            text_is_read: false,
            glossary: &[],
            took_digit: false,
            has_moved_on: false,
            detail: String::new(),
            last_sowing: None,
            cursor: Pit::ALL[0],
            chosen: None,
            pointer: (Vec::new(), 0),
            queue: PitQueue::default(),
            history: Vec::new(),
            speed,
            skips_animation: false,
            work_shown: None,
        })
    }

    /// The page, without any feedback that has already been answered.
    fn page_to_change(&mut self) -> &mut Page {
        interrupt::stop_working();
        if std::mem::replace(&mut self.state, PageState::Unread) != PageState::Unread {
            self.page.feedback.clear();
        }
        &mut self.page
    }

    fn add(&mut self, entry: Entry) -> Outcome {
        self.page_to_change().feedback.push(entry);
        self.show_page()
    }

    /// Shows the page with a row for the prompt to come, so that nothing moves when it does.
    fn show_with_key(&mut self, key: &str, action: &str) -> Outcome {
        self.draw(&Controls { prompt: vec![Line::default()], choices: None, keys: vec![footer_key(key, action)] })
    }

    fn show_page(&mut self) -> Outcome {
        self.show_with_key("", "")
    }

    fn view(&self) -> BoardView {
        self.page.scene.as_ref().map_or_else(|| BoardView::new(Position::start(), Side::South), |it| it.view.clone())
    }

    fn prompt<P: Picker>(&self, picker: P, commands: &[Command]) -> Prompt<P> {
        Prompt::new(picker, typed::with_why(commands, &self.detail))
    }

    /// Runs one prompt from start to finish.
    fn run<P: Picker>(&mut self, prompt: &mut Prompt<P>) -> Outcome<Reply<P::Answer>> {
        self.page_to_change();
        (self.skips_animation, self.chosen, prompt.history) = (false, None, std::mem::take(&mut self.history));
        let outcome = self.ask(prompt);
        self.has_moved_on = false;
        self.state = if outcome.is_ok() { PageState::Answered } else { PageState::Left };
        (self.text_is_read, self.took_digit, self.history) =
            (true, prompt.took_digit, std::mem::take(&mut prompt.history));
        outcome
    }

    fn canvas(&self) -> Canvas {
        self.painter.look().canvas
    }

    fn play(&mut self, sowing: &Sowing, sower: Sower) -> Outcome {
        let was_just_chosen = self.chosen.take() == Some(sowing.pit());
        let shown = self.page_to_change().scene.as_ref().map(|scene| scene.view.clone());
        let view = shown.unwrap_or_else(|| BoardView::new(sowing.before(), sowing.side()));
        self.animate(&view, sowing, was_just_chosen).inspect_err(|_| self.state = PageState::Left)?;
        self.page.scene = Some(Scene::after(&view, sowing));
        self.page.announce(&view, sowing, sower);
        (self.last_sowing, self.has_moved_on) = (Some(*sowing), true);
        self.show_page()
    }
}

impl Ui for Screen {
    fn capabilities(&self) -> Capabilities {
        Capabilities { has_person: true, redraws: true, has_shell: true }
    }

    fn page(&mut self, title: &str, status: &str) -> Outcome {
        if self.state == PageState::Unread && self.page.has_words() {
            self.pause("go on")?;
        }
        if self.page.title != title {
            self.pointer.0.clear();
        }
        *self.page_to_change() = Page { title: title.into(), status: status.into(), ..Page::default() };
        self.queue.clear();
        self.detail.clear();
        (self.cursor, self.has_moved_on) = (Pit::ALL[0], true);
        Ok(())
    }

    fn text(&mut self, text: &str) -> Outcome {
        self.text_is_read &= self.page.text == text;
        self.page_to_change().text = text.into();
        Ok(())
    }

    fn board(&mut self, view: BoardView) -> Outcome {
        self.last_sowing.take_if(|sowing| sowing.after() != view.position);
        let mut scene = self.last_sowing.map_or_else(|| Scene::still(&view), |sowing| Scene::after(&view, &sowing));
        scene.view = view;
        self.page_to_change().scene = Some(scene);
        self.show_page()
    }

    fn game(&mut self, game: GameView) {
        self.page.game = Some(game);
    }

    fn sow(&mut self, sowing: &Sowing) -> Outcome {
        // The last explanation was of a board that is now gone.
        self.detail.clear();
        self.play(sowing, Sower::Player)
    }

    fn demonstrate(&mut self, sowing: &Sowing) -> Outcome {
        self.play(sowing, Sower::Program)
    }

    fn mark(&mut self, places: &[Place]) {
        self.page_to_change().scene.iter_mut().for_each(|scene| scene.view.marks = places.to_vec());
    }

    fn say(&mut self, tone: Tone, text: &str) -> Outcome {
        self.add(Entry::Note(tone, text.into()))
    }

    fn explain(&mut self, tone: Tone, summary: &str, detail: &str) -> Outcome {
        self.detail = detail.to_owned();
        self.say(tone, summary)
    }

    fn show(&mut self, part: Part) -> Outcome {
        self.add(Entry::Part(part))
    }

    fn ask_pit(&mut self, prompt: &str, preview: bool, commands: &[Command]) -> Outcome<Reply<Pit>> {
        let pits = Pits { prompt, view: self.view(), preview, near: self.cursor, is_hidden: self.took_digit };
        let mut prompt = self.prompt(pits, commands);
        let reply = match self
            .queue
            .next(&prompt.picker.view)
            .and_then(|next| next.map_or_else(|why| prompt.refuse(why), Some))
        {
            Some(pit) => Reply::Given(pit),
            None => self.run(&mut prompt)?.map(|(pit, rest)| {
                self.queue = rest;
                pit
            }),
        };
        self.chosen = if let Reply::Given(pit) = reply { Some(pit) } else { None };
        self.cursor = self.chosen.unwrap_or(prompt.picker.near);
        Ok(reply)
    }

    fn drop_queued_pits(&mut self) {
        self.queue.clear();
    }

    fn ask_typed(&mut self, prompt: &str, _expected: Expected, commands: &[Command]) -> Outcome<Reply<String>> {
        self.run(&mut self.prompt(Text(prompt), commands))
    }

    fn ask_on_board(&mut self, prompt: &str, what: Pointing, commands: &[Command]) -> Outcome<Reply<Pointed>> {
        self.run(&mut self.prompt(Pointer::new(prompt, self.view(), what), commands))
    }

    fn ask_move(&mut self, study: Study) -> Outcome<Reply<String>> {
        let commands = [study.commands, &[Command::Why]].concat();
        let reply = self.run(&mut Prompt::new(Studying::new(study, self.view(), self.took_digit), commands))?;
        if let Reply::Given(text) = &reply {
            self.chosen = text.parse().ok().and_then(Pit::new);
        }
        Ok(reply)
    }

    fn waker(&self) -> Waker {
        let sender = self.events.sender();
        // Sending fails only once the screen has closed.
        Box::new(move || drop(sender.send(Key::News)))
    }

    fn ask_position(&mut self, commands: &[Command]) -> Outcome<Reply<String>> {
        self.run(&mut self.prompt(Editor::new(self.view()), commands))
    }

    fn ask_choice(&mut self, menu: Menu, commands: &[Command]) -> Outcome<Reply<usize>> {
        let labels = menu::labels(menu.choices, self.canvas());
        let selected = if self.pointer.0 == labels { self.pointer.1 } else { 0 };
        let choices = Choices { selected, is_hidden: self.took_digit && !self.has_moved_on, ..Choices::new(&labels) };
        let mut prompt = self.prompt(Options { prompt: menu.prompt, choices, is_main_menu: menu.is_main }, commands);
        let reply = self.run(&mut prompt)?;
        let selected = if let Reply::Given(index) = reply { index } else { prompt.picker.choices.selected };
        self.pointer = (labels, selected);
        if menu.is_main {
            self.state = PageState::Left;
        }
        Ok(reply)
    }

    fn wait(&mut self, next: &str, commands: &[Command]) -> Outcome<Option<Command>> {
        let reply = self.run(&mut self.prompt(Pause(next), commands))?;
        Ok(if let Reply::Command(command) = reply { Some(command) } else { None })
    }

    fn working(&mut self, label: &str, done: Option<f64>) -> Outcome {
        const BETWEEN_DRAWINGS: Duration = Duration::from_millis(100);
        if self.work_shown.is_none_or(|shown| shown.elapsed() > BETWEEN_DRAWINGS) {
            self.work_shown = Some(Instant::now());
            self.page_to_change();
            let share = done.map_or_else(String::new, |done| format!(" {:.0}%", 100.0 * done.clamp(0.0, 1.0)));
            let prompt = self.canvas().wrap(Ink::Notice, &format!("{label}{share}"));
            // This notices Ctrl-D and a resize.
            self.key_within(Duration::ZERO).inspect_err(|_| self.state = PageState::Left)?;
            self.draw(&Controls { prompt, choices: None, keys: vec![footer_key("Ctrl-C", "stop")] })?;
        }
        interrupt::keep_working()
    }

    fn text_to_copy(&mut self, text: &str) -> Outcome {
        guard::keep(&format!("{}\n", self.canvas().clean(text).trim_end()));
        self.add(Entry::ToCopy(text.into()))
    }

    fn set_speed(&mut self, speed: Speed) {
        self.speed = speed;
    }

    fn mouse(&self) -> Option<bool> {
        Some(guard::wants_mouse())
    }

    fn set_mouse(&mut self, on: bool) {
        guard::set_mouse(on);
    }

    fn set_glossary(&mut self, glossary: Glossary) {
        self.glossary = glossary;
    }
}

impl Drop for Screen {
    /// Leaves the last page on the usual screen, unless the learner walked away from it.
    fn drop(&mut self) {
        self.page.feedback.retain(|entry| !matches!(entry, Entry::ToCopy(_)));
        let is_blank = self.page.text.is_empty() && self.page.scene.is_none() && self.page.feedback.is_empty();
        if self.state == PageState::Left || is_blank || std::thread::panicking() {
            return guard::end("");
        }
        let look = self.painter.look();
        guard::end(&look.paint_all(&layout::unbounded(&self.page, look.canvas)));
    }
}
