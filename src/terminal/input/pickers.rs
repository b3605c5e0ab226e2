//! What a prompt asks for: Enter, a text, a choice or a pit.

use super::{Arrow, Key};
use crate::explain::english::words::capitalised;
use crate::rules::{Pit, Place};
use crate::terminal::text::Canvas;
use crate::terminal::text::board;
use crate::terminal::text::controls::{Choices, Controls, enter_to, footer_key};
use crate::terminal::text::styled::{Ink, Line, Target};
use crate::ui::BoardView;
use crate::ui::scene::Scene;
use crate::ui::typed::{self, PitQueue, Request};

/// One kind of answer, and the cursor that picks it.
pub trait Picker {
    type Answer;
    /// Whether the line is always shown, and ← and → move within it.
    const IS_TYPED: bool = false;
    /// Whether ↑ and ↓ recall earlier lines.
    const RECALLS: bool = false;
    /// Whether the cursor is on the board. Its arrows are then those of a board that lies level.
    const IS_ON_BOARD: bool = false;

    fn read(&self, line: &str) -> Result<Self::Answer, String>;
    /// Enter, on an empty line.
    fn accept(&mut self) -> Option<Self::Answer>;
    fn controls(&self, canvas: Canvas, is_typing: bool) -> Controls<'_>;

    /// Whether a digit is a whole answer.
    fn takes_digits(&self) -> bool {
        !Self::IS_TYPED
    }
    /// Whether the picker has used a key, on an empty line, for something of its own.
    fn take(&mut self, _key: &Key) -> bool {
        false
    }
    /// Whether its board stands on end by choice.
    fn is_upright(&self) -> bool {
        false
    }
    /// What `why` gives, if that depends on the cursor.
    fn detail(&self) -> Option<String> {
        None
    }
    fn step(&mut self, _arrow: Arrow) {}
    fn jump(&mut self, _to_the_end: bool) {}
    /// Space, on an empty line.
    fn toggle(&mut self) {}
    fn hover(&mut self, _target: Target) {}
    fn click(&mut self, _target: Target) -> Result<Option<Self::Answer>, String> {
        Ok(None)
    }
    /// Puts the cursor on the board.
    fn mark(&self, _scene: &mut Scene) {}
    /// What the cursor stands for, to show on an empty line.
    fn pointed(&self) -> String {
        String::new()
    }
    /// What a typed answer stands for, if that is not plain.
    fn label(&self, _answer: &Self::Answer) -> Option<&str> {
        None
    }
    /// Whether the footer offers this.
    fn lists(&self, _request: Request) -> bool {
        true
    }
}

/// Waits for Enter, which does this. A digit does not go on, so that a pit typed ahead cannot turn an unread page.
pub struct Pause<'a>(pub &'a str);

impl Picker for Pause<'_> {
    type Answer = ();

    fn read(&self, _line: &str) -> Result<(), String> {
        Err(format!("press Enter to {}", self.0))
    }

    fn accept(&mut self) -> Option<()> {
        Some(())
    }

    fn controls(&self, canvas: Canvas, _is_typing: bool) -> Controls<'_> {
        Controls { prompt: enter_to(&capitalised(self.0), canvas), ..Controls::default() }
    }
}

pub struct Text<'a>(pub &'a str);

impl Picker for Text<'_> {
    type Answer = String;
    const IS_TYPED: bool = true;
    const RECALLS: bool = true;

    fn read(&self, line: &str) -> Result<String, String> {
        typed::read_text(line)
    }

    fn accept(&mut self) -> Option<String> {
        None
    }

    fn controls(&self, canvas: Canvas, _is_typing: bool) -> Controls<'_> {
        let keys = vec![footer_key("Enter", "send").at(Target::Enter)];
        Controls { prompt: canvas.paragraphs(Ink::Strong, self.0), choices: None, keys }
    }
}

pub struct Options<'a> {
    pub prompt: &'a str,
    pub choices: Choices<'a>,
    pub is_main_menu: bool,
}

impl Picker for Options<'_> {
    type Answer = usize;

    fn read(&self, line: &str) -> Result<usize, String> {
        typed::read_choice(line, self.choices.options)
    }

    fn accept(&mut self) -> Option<usize> {
        (!std::mem::take(&mut self.choices.is_hidden)).then_some(self.choices.selected)
    }

    fn controls(&self, canvas: Canvas, _is_typing: bool) -> Controls<'_> {
        let accept = match self.choices.options.len() {
            count @ 2..=9 => format!("Enter/1-{count}"),
            _ => "Enter".to_owned(),
        };
        let keys =
            vec![footer_key(canvas.pick("↑↓", "Up/Down"), "pick"), footer_key(&accept, "choose").at(Target::Enter)];
        Controls { prompt: canvas.paragraphs(Ink::Strong, self.prompt), choices: Some(self.choices), keys }
    }

    /// In a long list a digit may be the first of two.
    fn takes_digits(&self) -> bool {
        self.choices.options.len() <= 9
    }

    fn step(&mut self, arrow: Arrow) {
        if let Some(at) = self.accept() {
            self.choices.selected = stepped(at, arrow, self.choices.options.len());
        }
    }

    fn jump(&mut self, to_the_end: bool) {
        self.hover(Target::Choice(if to_the_end { self.choices.options.len().saturating_sub(1) } else { 0 }));
    }

    fn hover(&mut self, target: Target) {
        if let Target::Choice(index) = target {
            (self.choices.selected, self.choices.is_hidden) = (index, false);
        }
    }

    fn click(&mut self, target: Target) -> Result<Option<usize>, String> {
        Ok(if let Target::Choice(index) = target { Some(index) } else { None })
    }

    fn label(&self, &index: &usize) -> Option<&str> {
        Some(&self.choices.options[index])
    }

    fn lists(&self, request: Request) -> bool {
        !(self.is_main_menu && request == Request::Menu)
    }
}

/// Asks for a pit to sow. The answer brings any more that were typed with it.
pub struct Pits<'a> {
    pub prompt: &'a str,
    pub view: BoardView,
    pub preview: bool,
    /// The cursor is on the pit nearest to this that can be sown.
    pub near: Pit,
    /// Hidden, the cursor takes an Enter or an arrow to bring back, so that Enter cannot sow a pit unasked.
    pub is_hidden: bool,
}

impl Pits<'_> {
    fn cursor(&self) -> Option<Pit> {
        let distance = |pit: &Pit| pit.number().abs_diff(self.near.number());
        self.view.position.legal_pits().min_by_key(distance).filter(|_| !self.is_hidden)
    }

    fn with_preview(&self, pit: Option<Pit>, canvas: Canvas) -> Vec<Line> {
        let asked = canvas.wrap(Ink::Strong, self.prompt);
        let Some(sowing) = pit.filter(|_| self.preview).and_then(|pit| self.view.position.sow(pit).ok()) else {
            return asked;
        };
        let (sign, preview) = (Line::new(Ink::Strong, canvas.pick("○ ", "- ")), self.view.preview(&sowing));
        match &asked[..] {
            [row] if row.width() + 5 + preview.len() <= canvas.width => {
                vec![row.clone().gap(3).then(sign).with(Ink::Plain, preview)]
            }
            _ => [asked, canvas.hang(sign, Ink::Plain, &preview)].concat(),
        }
    }
}

impl Picker for Pits<'_> {
    type Answer = (Pit, PitQueue);
    const IS_ON_BOARD: bool = true;

    fn read(&self, line: &str) -> Result<Self::Answer, String> {
        let mut queue = PitQueue::default();
        Ok((queue.read(line, &self.view)?, queue))
    }

    fn accept(&mut self) -> Option<Self::Answer> {
        let pit = self.cursor();
        self.is_hidden = false;
        Some((pit?, PitQueue::default()))
    }

    fn controls(&self, canvas: Canvas, is_typing: bool) -> Controls<'_> {
        let mut prompt = self.with_preview(self.cursor().filter(|_| !is_typing), canvas);
        // As tall as for any pit, so that moving the cursor moves nothing else.
        let tallest = Pit::ALL.map(|pit| self.with_preview(Some(pit), canvas).len()).into_iter().max();
        prompt.resize(tallest.unwrap_or(1).max(prompt.len()), Line::default());
        let arrows = if self.view.upright || board::is_upright(canvas) { "↑↓" } else { "←→" };
        let sow = footer_key(if self.is_hidden { "1-6" } else { "Enter/1-6" }, "sow").at(Target::Enter);
        Controls { prompt, choices: None, keys: vec![footer_key(canvas.pick(arrows, "Arrows"), "pick"), sow] }
    }

    fn step(&mut self, arrow: Arrow) {
        let mut pits: Vec<Pit> = self.view.position.legal_pits().collect();
        if self.view.position.mover() != self.view.viewer {
            pits.reverse();
        }
        if let Some(at) = pits.iter().position(|&pit| Some(pit) == self.cursor()) {
            self.near = pits[stepped(at, arrow, pits.len())];
        }
        self.is_hidden = false;
    }

    fn hover(&mut self, target: Target) {
        if let Ok(Some((pit, _))) = self.click(target) {
            (self.near, self.is_hidden) = (pit, false);
        }
    }

    fn click(&mut self, target: Target) -> Result<Option<Self::Answer>, String> {
        let mover = self.view.position.mover();
        match target {
            Target::Place(Place::Pit(side, pit)) if side == mover => self.read(&pit.to_string()).map(Some),
            _ => Err(format!("sow one of {} pits", self.view.owner(mover))),
        }
    }

    fn mark(&self, scene: &mut Scene) {
        let Some(sowing) = self.cursor().and_then(|pit| self.view.position.sow(pit).ok()) else { return };
        scene.cursor = Some(Place::Pit(sowing.side(), sowing.pit()));
        if self.preview {
            scene.preview(&sowing);
        }
    }
}

/// The next of `count` places, coming round at the ends.
pub fn stepped(at: usize, arrow: Arrow, count: usize) -> usize {
    (if matches!(arrow, Arrow::Left | Arrow::Up) { at + count.max(1) - 1 } else { at + 1 }) % count.max(1)
}
