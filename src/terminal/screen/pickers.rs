//! The prompts that are driven by keys: a pit, a choice, going on.

use super::intent::Intent;
use super::waiting::keys;
use super::{Screen, sentence};
use crate::explain::english::words::capitalised;
use crate::rules::{Pit, Position, Side};
use crate::ui::page::paragraphs;
use crate::ui::question::{Choices, Question};
use crate::ui::styled::{Ink, Line};
use crate::ui::typed::{self, PitQueue};
use crate::ui::{BoardView, Canvas, Command, Outcome, Reply, Ui};

impl Screen {
    pub(super) fn pick_pit(&mut self, prompt: &str, preview: bool, commands: &[Command]) -> Outcome<Reply<Pit>> {
        let still = self.page.scene.clone();
        let view = still.as_ref().map_or_else(|| BoardView::new(Position::start(), Side::South), |s| s.view.clone());
        match self.queue.next(&view) {
            Some(Ok(pit)) => return Ok(Reply::Given(pit)),
            Some(Err(why)) => self.complaint = Some(sentence(&why)),
            None => {}
        }
        // From left to right, which on the upright board is from top to bottom.
        let mut pits: Vec<Pit> = view.position.legal_pits().collect();
        if view.position.mover() != view.viewer {
            pits.reverse();
        }
        let nearest = (0..pits.len()).min_by_key(|&at| pits[at].number().abs_diff(self.cursor.number()));
        let (mut at, mut is_new) = (nearest.unwrap_or(0), true);
        let reply = loop {
            let sowing = pits.get(at).and_then(|&pit| view.position.sow(pit).ok());
            self.page.scene = still.clone();
            if let (Some(scene), Some(sowing)) = (&mut self.page.scene, &sowing) {
                scene.cursor = Some((sowing.side(), sowing.pit()));
                if preview {
                    scene.preview(sowing);
                }
            }
            self.glass.measure();
            let question = pit_question(prompt, &view, pits.get(at).copied(), preview, commands, self.canvas());
            if std::mem::take(&mut is_new) {
                self.page_through(&question)?;
            }
            let mut queue = PitQueue::default();
            let mut read = |line: &str| queue.read(line, &view);
            let reply = match self.intent(&question, commands)? {
                Intent::Accept if pits.is_empty() => offered(Command::Next, commands),
                Intent::Across(way) if pits.is_empty() => step(way, commands),
                Intent::Accept => Some(Reply::Given(pits[at])),
                Intent::Across(way) | Intent::Down(way) => {
                    at = moved(at, way, pits.len());
                    None
                }
                Intent::Digit(digit) => self.understand(&digit.to_string(), &[], &mut read)?,
                Intent::Typed(line) => self.understand(&line, commands, &mut read)?,
                Intent::Request(request) => self.grant(request, commands)?,
                Intent::Redraw => None,
            };
            if let Some(reply) = reply {
                self.queue = queue;
                break reply;
            }
        };
        self.page.scene = still;
        self.cursor = pits.get(at).copied().unwrap_or(self.cursor);
        Ok(reply)
    }

    pub(super) fn pick_option(
        &mut self,
        prompt: &str,
        mut choices: Choices,
        commands: &[Command],
    ) -> Outcome<Reply<usize>> {
        let count = choices.options.len();
        if self.pointer.0 == choices.options {
            choices.selected = self.pointer.1;
        }
        // In a long list a digit may be the first of two, so it only moves the pointer.
        let mut number = 0;
        let mut is_new = true;
        loop {
            self.glass.measure();
            let question = option_question(prompt, choices, commands, self.canvas());
            if std::mem::take(&mut is_new) {
                self.page_through(&question)?;
            }
            let read = |line: &str| typed::read_choice(line, choices.options);
            let so_far = std::mem::take(&mut number);
            let reply = match self.intent(&question, commands)? {
                Intent::Accept => Some(Reply::Given(choices.selected)),
                Intent::Across(way) if step::<usize>(way, commands).is_some() => step(way, commands),
                Intent::Across(way) | Intent::Down(way) => {
                    choices.selected = moved(choices.selected, way, count);
                    if choices.is_main_menu { self.browse(&question, &mut choices)?.map(Reply::Given) } else { None }
                }
                Intent::Digit(digit) if count > 9 => {
                    let numbers = [10 * so_far + usize::from(digit), digit.into()];
                    number = numbers.into_iter().find(|number| (1..=count).contains(number)).unwrap_or(0);
                    choices.selected = number.checked_sub(1).unwrap_or(choices.selected);
                    self.keyboard.forgive_nothing();
                    None
                }
                Intent::Digit(digit) => self.understand(&digit.to_string(), &[], read)?,
                Intent::Typed(line) => self.understand(&line, commands, read)?,
                Intent::Request(request) => self.grant(request, commands)?,
                Intent::Redraw => None,
            };
            if let Some(reply) = reply {
                let selected = if let Reply::Given(index) = reply { index } else { choices.selected };
                self.pointer = (choices.options.to_vec(), selected);
                return Ok(reply);
            }
        }
    }

    /// Enter, Space or one of `commands` goes on. A digit does not, so that a pit typed ahead cannot turn an unread page.
    pub(super) fn wait_for_enter(&mut self, next: &str, commands: &[Command]) -> Outcome<Option<Command>> {
        let question = |canvas: Canvas| Question {
            prompt: canvas.hang(Line::new(Ink::Cursor, " Enter ").gap(1), Ink::Strong, &capitalised(next)),
            choices: None,
            keys: keys(&[], commands),
        };
        self.page_through(&question(self.canvas()))?;
        loop {
            self.glass.measure();
            let refuse = |_: &str| Err::<(), _>(format!("press Enter to {next}"));
            let reply = match self.intent(&question(self.canvas()), commands)? {
                Intent::Accept => return Ok(None),
                Intent::Request(request) => self.grant(request, commands)?,
                Intent::Digit(digit) => self.understand(&digit.to_string(), &[], refuse)?,
                Intent::Typed(line) => self.understand(&line, commands, refuse)?,
                _ => None,
            };
            if let Some(Reply::Command(command)) = reply {
                return Ok(Some(command));
            }
        }
    }
}

/// A single step wraps round; a leap stops at the end.
fn moved(at: usize, way: isize, count: usize) -> usize {
    match (way, count) {
        (_, 0) => 0,
        (-1 | 1, _) => (at + count).saturating_add_signed(way) % count,
        _ => at.saturating_add_signed(way).min(count - 1),
    }
}

fn offered<T>(command: Command, commands: &[Command]) -> Option<Reply<T>> {
    commands.contains(&command).then_some(Reply::Command(command))
}

/// Left and right step through a game where they have no cursor to move.
fn step<T>(way: isize, commands: &[Command]) -> Option<Reply<T>> {
    offered(if way < 0 { Command::Previous } else { Command::Next }, commands)
}

fn pit_question(
    prompt: &str,
    view: &BoardView,
    cursor: Option<Pit>,
    preview: bool,
    commands: &[Command],
    canvas: Canvas,
) -> Question<'static> {
    let asked = canvas.wrap(Ink::Strong, prompt);
    let with_preview = |pit: Pit| {
        let Some(sowing) = view.position.sow(pit).ok().filter(|_| preview) else { return asked.clone() };
        let (sign, foretold) = (Line::new(Ink::Strong, canvas.pick("○ ", "- ")), view.foretell(&sowing));
        match &asked[..] {
            [row] if row.width() + 5 + foretold.len() <= canvas.width => {
                vec![row.clone().gap(3).then(sign).with(Ink::Plain, foretold)]
            }
            _ => [asked.clone(), canvas.hang(sign, Ink::Plain, &foretold)].concat(),
        }
    };
    let Some(cursor) = cursor else { return Question { prompt: asked, choices: None, keys: keys(&[], commands) } };
    // As tall as for any pit, so that moving the cursor moves nothing else.
    let mut prompt = with_preview(cursor);
    prompt.resize(Pit::ALL.map(|pit| with_preview(pit).len()).into_iter().max().unwrap_or(1), Line::default());
    let arrows = if crate::ui::board::is_upright(canvas) { "↑↓" } else { "←→" };
    let own = [(canvas.pick(arrows, "Arrows"), "pick"), ("Enter/1-6", "sow")];
    Question { prompt, choices: None, keys: keys(&own, commands) }
}

fn option_question<'a>(prompt: &str, choices: Choices<'a>, commands: &[Command], canvas: Canvas) -> Question<'a> {
    let accept = match choices.options.len() {
        count @ 2..=9 if !choices.is_main_menu => format!("Enter/1-{count}"),
        _ => "Enter".to_owned(),
    };
    let mut keys = keys(&[(canvas.pick("↑↓", "Arrows"), "pick"), (&accept, "choose")], commands);
    if choices.is_main_menu {
        keys.retain(|(_, action)| action != "help" && action != "menu");
    }
    Question { prompt: paragraphs(canvas, Ink::Strong, prompt), choices: Some(choices), keys }
}
