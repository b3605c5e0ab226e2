//! The pages behind `help` and `why`.

use console::Key;

use super::Screen;
use crate::terminal::keyboard::Press;
use crate::ui::page::{Entry, Page};
use crate::ui::question::Question;
use crate::ui::styled::{Ink, Line};
use crate::ui::typed::Request;
use crate::ui::{Command, Outcome, Tone, Ui};

const MOVING: &str = "The arrow keys move the cursor, and Enter or Space takes what it is on. A number takes that pit \
                      or choice at once. Press one of these keys, or type its word:";

impl Screen {
    pub(super) fn help(&mut self, commands: &[Command]) -> Outcome {
        let requests = Request::open(commands).into_iter();
        let table = requests.map(|it| format!("{}  {:<9} {}", it.key(), it.word(), it.meaning())).collect();
        let mut feedback = vec![Entry::Block(table)];
        if self.page.scene.is_some() {
            let [seed, coming] = self.canvas().pick(["●", "○"], ["o", "."]);
            let legend = format!(
                "\nOn the board, {seed} is a seed, and each pit and store shows its count. Seeds travel the way the \
                 arrows point. 'sown' marks the pit last emptied, +1 where its seeds fell, and 'took' a capture. In \
                 a preview, {coming} is where a seed would fall and 'last' where the last one would."
            );
            feedback.push(Entry::Note(Tone::Plain, legend));
        }
        self.cover(Page { title: "Help".into(), text: MOVING.into(), feedback, ..Page::default() })
    }

    pub(super) fn show_detail(&mut self) -> Outcome {
        let feedback = vec![Entry::Note(Tone::Plain, self.detail.clone())];
        self.cover(Page { title: "Why".into(), scene: self.page.scene.clone(), feedback, ..Page::default() })
    }

    /// Covers the page until a key is pressed.
    fn cover(&mut self, page: Page) -> Outcome {
        let covered = (std::mem::replace(&mut self.page, page), std::mem::take(&mut self.text_is_read));
        let outcome = self.read_cover();
        (self.page, self.text_is_read) = covered;
        self.top = usize::MAX;
        outcome
    }

    fn read_cover(&mut self) -> Outcome {
        let prompt = vec![Line::new(Ink::Cursor, " Enter ").with(Ink::Strong, " Go back")];
        let question = Question { prompt, ..Question::default() };
        self.page_through(&question)?;
        loop {
            let frame = self.show(&question)?;
            match self.press(&frame)? {
                None => continue,
                // A key from the table does its job.
                Some(press @ Press::Key(Key::Char('a'..='z' | 'A'..='Z'))) => self.keyboard.put_back(press),
                Some(_) => {}
            }
            return Ok(());
        }
    }
}
