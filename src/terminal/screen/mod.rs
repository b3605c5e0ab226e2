//! The `Ui` on a capable terminal: one page, redrawn in place.

mod animation;
mod dialog;
mod editor;
mod glass;
mod help;
mod intent;
mod pickers;
mod waiting;

use std::time::{Duration, Instant};

use glass::Glass;

use super::keyboard::Keyboard;
use super::{Look, guard};
use crate::explain::english::words::capitalised;
use crate::rules::{Pit, Sowing};
use crate::ui::board::Scene;
use crate::ui::layout::{self, Frame};
use crate::ui::page::{Entry, Page};
use crate::ui::question::{Choices, Question};
use crate::ui::styled::{Ink, Line};
use crate::ui::typed::{self, PitQueue};
use crate::ui::{BoardView, Canvas, Command, Outcome, Reply, Speed, Tone, Ui};

/// How far the learner has got with the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    /// Its feedback has not yet been waited on.
    Unread,
    /// Its prompt is answered. The feedback stays until something replaces it, in case the program ends here.
    Answered,
    /// They asked to leave it.
    Left,
}

pub struct Screen {
    glass: Glass,
    keyboard: Keyboard,
    page: Page,
    stage: Stage,
    /// Whether the standing text has been on screen at a prompt, and so may scroll out of sight.
    text_is_read: bool,
    /// The first row of words shown, when they scroll.
    top: usize,
    /// Why the last thing typed was refused.
    complaint: Option<String>,
    /// What `why` gives.
    detail: String,
    last_sowing: Option<Sowing>,
    cursor: Pit,
    /// The pit that answered the last prompt, until it is sown.
    chosen: Option<Pit>,
    /// The last list and where its pointer was, in case it is asked again.
    pointer: (Vec<String>, usize),
    queue: PitQueue,
    history: Vec<String>,
    speed: Speed,
    /// Whether a key has cut the animations short, until the next prompt.
    hurried: bool,
    work_shown: Option<Instant>,
}

impl Screen {
    pub fn new(look: Look, speed: Speed) -> Screen {
        Screen {
            glass: Glass::new(look),
            keyboard: Keyboard::default(),
            page: Page::default(),
            stage: Stage::Unread,
            text_is_read: false,
            top: usize::MAX,
            complaint: None,
            detail: String::new(),
            last_sowing: None,
            cursor: Pit::ALL[0],
            chosen: None,
            pointer: (Vec::new(), 0),
            queue: PitQueue::default(),
            history: Vec::new(),
            speed,
            hurried: false,
            work_shown: None,
        }
    }

    /// The page, ready for something new.
    fn fresh(&mut self) -> &mut Page {
        guard::stop_working();
        if std::mem::replace(&mut self.stage, Stage::Unread) != Stage::Unread {
            self.page.feedback.clear();
        }
        &mut self.page
    }

    fn add(&mut self, entry: Entry) -> Outcome {
        self.fresh().feedback.push(entry);
        self.show_page()
    }

    fn fit(&mut self, question: &Question) -> Frame {
        self.glass.measure();
        let canvas = self.canvas();
        let mut question = question.clone();
        if let Some(why) = &self.complaint {
            question.prompt.splice(..0, canvas.message(Tone::Warning, why));
        }
        layout::fit(&self.page, &question, canvas, self.glass.height(), self.top)
    }

    fn show(&mut self, question: &Question) -> Outcome<Frame> {
        let frame = self.fit(question);
        self.glass.show(&frame.rows)?;
        Ok(frame)
    }

    /// Shows the page with a row for the prompt to come, so that nothing moves when it does.
    fn show_with(&mut self, prompt: Line, key: &str, action: &str) -> Outcome {
        self.show(&Question { prompt: vec![prompt], choices: None, keys: vec![(key.into(), action.into())] }).map(drop)
    }

    fn show_page(&mut self) -> Outcome {
        self.show_with(Line::default(), "", " ")
    }

    /// Runs one prompt from start to finish.
    fn prompt<T>(&mut self, ask: impl FnOnce(&mut Screen) -> Outcome<T>) -> Outcome<T> {
        self.fresh();
        (self.hurried, self.chosen) = (false, None);
        let outcome = ask(self);
        self.stage = if outcome.is_ok() { Stage::Answered } else { Stage::Left };
        (self.text_is_read, self.top, self.complaint) = (true, usize::MAX, None);
        outcome
    }

    /// Runs a prompt that offers commands.
    fn offer<T>(
        &mut self,
        commands: &[Command],
        ask: impl FnOnce(&mut Screen, &[Command]) -> Outcome<Reply<T>>,
    ) -> Outcome<Reply<T>> {
        self.prompt(|screen| ask(screen, &typed::with_why(commands, &screen.detail)))
    }
}

impl Ui for Screen {
    fn page(&mut self, title: &str, status: &str) -> Outcome {
        if self.stage == Stage::Unread && self.page.has_words() {
            self.pause("go on")?;
        }
        if self.page.title != title {
            self.pointer.0.clear();
        }
        *self.fresh() = Page { title: title.into(), status: status.into(), ..Page::default() };
        self.queue.clear();
        self.detail.clear();
        Ok(())
    }

    fn text(&mut self, text: &str) -> Outcome {
        self.text_is_read &= self.page.text == text;
        self.fresh().text = text.into();
        Ok(())
    }

    fn board(&mut self, view: BoardView) -> Outcome {
        self.last_sowing.take_if(|sowing| sowing.after() != view.position);
        let mut scene = self.last_sowing.map_or_else(|| Scene::still(&view), |sowing| Scene::after(&view, &sowing));
        scene.view = view;
        self.fresh().scene = Some(scene);
        self.show_page()
    }

    fn sow(&mut self, sowing: &Sowing) -> Outcome {
        let was_just_chosen = self.chosen.take() == Some(sowing.pit());
        let shown = self.fresh().scene.as_ref().map(|scene| scene.view.clone());
        let view = shown.unwrap_or_else(|| BoardView::new(sowing.before(), sowing.side()));
        self.animate(&view, sowing, was_just_chosen).inspect_err(|_| self.stage = Stage::Left)?;
        self.page.scene = Some(Scene::after(&view, sowing));
        self.page.announce(&view, sowing);
        self.last_sowing = Some(*sowing);
        self.show_page()
    }

    fn say(&mut self, tone: Tone, text: &str) -> Outcome {
        self.add(Entry::Note(tone, text.into()))
    }

    fn explain(&mut self, tone: Tone, summary: &str, detail: &str) -> Outcome {
        self.detail = detail.to_owned();
        self.say(tone, summary)
    }

    fn block(&mut self, lines: &[String]) -> Outcome {
        self.add(Entry::Block(lines.to_vec()))
    }

    fn canvas(&self) -> Canvas {
        self.glass.look().canvas
    }

    fn ask_pit(&mut self, prompt: &str, preview: bool, commands: &[Command]) -> Outcome<Reply<Pit>> {
        let reply = self.offer(commands, |screen, commands| screen.pick_pit(prompt, preview, commands))?;
        if let Reply::Given(pit) = reply {
            (self.cursor, self.chosen) = (pit, Some(pit));
        }
        Ok(reply)
    }

    fn drop_queued_pits(&mut self) {
        self.queue.clear();
        // A keyboard that fails now will fail again at the next prompt.
        let _ = self.keyboard.drop_moves();
    }

    fn ask_line(&mut self, prompt: &str, commands: &[Command]) -> Outcome<Reply<String>> {
        self.offer(commands, |screen, commands| {
            loop {
                let line = screen.edit_line(prompt, commands)?;
                if let Some(reply) = screen.understand(&line, commands, typed::read_text)? {
                    return Ok(reply);
                }
            }
        })
    }

    fn choose(&mut self, prompt: &str, options: &[String], commands: &[Command]) -> Outcome<Reply<usize>> {
        self.offer(commands, |screen, commands| screen.pick_option(prompt, Choices::new(options), commands))
    }

    fn main_menu(&mut self, prompt: &str, options: &[String]) -> Outcome<usize> {
        let choices = Choices { is_main_menu: true, ..Choices::new(options) };
        loop {
            if let Reply::Given(index) = self.prompt(|screen| screen.pick_option(prompt, choices, &[]))? {
                self.stage = Stage::Left;
                return Ok(index);
            }
        }
    }

    fn confirm(&mut self, prompt: &str, default: bool) -> Outcome<bool> {
        self.prompt(|screen| screen.yes_or_no(prompt, default))
    }

    fn wait(&mut self, next: &str, commands: &[Command]) -> Outcome<Option<Command>> {
        self.prompt(|screen| screen.wait_for_enter(next, &typed::with_why(commands, &screen.detail)))
    }

    fn working(&mut self, label: &str, done: Option<f64>) -> Outcome {
        const BETWEEN_DRAWINGS: Duration = Duration::from_millis(100);
        if self.work_shown.is_none_or(|shown| shown.elapsed() > BETWEEN_DRAWINGS) {
            self.work_shown = Some(Instant::now());
            self.fresh();
            let share = done.map_or_else(String::new, |done| format!(" {:.0}%", 100.0 * done.clamp(0.0, 1.0)));
            let prompt = self.canvas().wrap(Ink::Notice, &format!("{label}{share}"));
            self.show(&Question { prompt, choices: None, keys: vec![("Ctrl-C".into(), "stop".into())] })?;
            // Looked at only so that Ctrl-D is heard.
            if let Some(press) = self.keyboard.next(Duration::ZERO).inspect_err(|_| self.stage = Stage::Left)? {
                self.keyboard.put_back(press);
            }
        }
        guard::keep_working()
    }

    fn text_to_copy(&mut self, text: &str) -> Outcome {
        guard::keep(&format!("{}\n", self.canvas().clean(text).trim_end()));
        self.add(Entry::ToCopy(text.into()))
    }

    fn set_speed(&mut self, speed: Speed) {
        self.speed = speed;
    }
}

impl Drop for Screen {
    /// Leaves the last page on the usual screen, unless the learner walked away from it.
    fn drop(&mut self) {
        self.page.feedback.retain(|entry| !matches!(entry, Entry::ToCopy(_)));
        let is_blank = self.page.text.is_empty() && self.page.scene.is_none() && self.page.feedback.is_empty();
        // Unread, the end of a word such as `quit` would be typed into the shell.
        while let Ok(Some(_)) = self.keyboard.next(Duration::ZERO) {}
        if self.stage == Stage::Left || is_blank || std::thread::panicking() {
            return guard::end("");
        }
        let look = self.glass.look();
        guard::end(&look.paint_all(&layout::unbounded(&self.page, look.canvas)));
    }
}

fn sentence(why: &str) -> String {
    format!("{}.", capitalised(why))
}
