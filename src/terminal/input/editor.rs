//! Setting up a position on the board. The answer is the position as text, or whatever was pasted instead.

use super::{Arrow, Key, Picker, Pointer};
use crate::explain::english::words::seeds;
use crate::rules::{MAX_SEEDS, Pit, Place, Side};
use crate::terminal::text::Canvas;
use crate::terminal::text::controls::{Controls, footer_key};
use crate::terminal::text::styled::{Ink, Target};
use crate::ui::scene::Scene;
use crate::ui::{BoardView, Pointing, typed};

pub struct Editor {
    /// In the order in which a position is written. Unlike a position, it may have an empty side or too many seeds.
    counts: Vec<(Place, u8)>,
    mover: Side,
    pointer: Pointer<'static>,
    view: BoardView,
    /// Whether a digit adds to the count under the cursor, as the second of two.
    is_mid_number: bool,
    is_after_comma: bool,
}

impl Editor {
    pub fn new(view: BoardView) -> Editor {
        let (scene, mut pointer) = (Scene::still(&view), Pointer::new("", view.clone(), Pointing::Place));
        let row = |side| Pit::ALL.map(|pit| Place::Pit(side, pit)).into_iter().chain([Place::Store(side)]);
        let counts: Vec<_> = Side::BOTH.into_iter().flat_map(row).map(|it| (it, scene.spot(it).seeds)).collect();
        pointer.hover(Target::Place(counts[0].0));
        Editor { counts, mover: view.position.mover(), pointer, view, is_mid_number: false, is_after_comma: false }
    }

    fn at(&self) -> usize {
        self.counts.iter().position(|&(place, _)| Some(place) == self.pointer.cursor).unwrap_or(0)
    }

    fn change(&mut self, change: impl FnOnce(u8) -> u8) {
        let at = self.at();
        self.counts[at].1 = change(self.counts[at].1).min(MAX_SEEDS);
    }

    fn total(&self) -> u32 {
        self.counts.iter().map(|&(_, count)| u32::from(count)).sum()
    }

    fn written(&self, mover: Side) -> Result<String, String> {
        if self.total() > MAX_SEEDS.into() {
            return Err(format!("a board holds at most {MAX_SEEDS} seeds"));
        }
        let row = |row: &[(Place, u8)]| row.iter().map(|(_, count)| count.to_string()).collect::<Vec<_>>().join(",");
        Ok(format!("{}/{} {mover}", row(&self.counts[..7]), row(&self.counts[7..])))
    }
}

impl Picker for Editor {
    type Answer = String;
    const IS_ON_BOARD: bool = true;

    /// A position that is typed as it is written ends with the side to move.
    fn read(&self, line: &str) -> Result<String, String> {
        match line.to_lowercase().as_str() {
            "s" | "south" => self.written(Side::South),
            "n" | "north" => self.written(Side::North),
            _ => typed::read_move(line),
        }
    }

    fn accept(&mut self) -> Option<String> {
        self.written(self.mover).ok()
    }

    fn controls(&self, canvas: Canvas, _is_typing: bool) -> Controls<'_> {
        let excess = if self.total() > MAX_SEEDS.into() { format!(", but {MAX_SEEDS} is the most") } else { "".into() };
        let state = format!("{} in all{excess}. It is {} turn.", seeds(self.total()), self.view.owner(self.mover));
        let keys = vec![
            footer_key("Arrows", "point"),
            footer_key("0-9 + -", "seeds"),
            footer_key("Space", "next pit"),
            footer_key("Tab", "whose turn"),
            footer_key("Enter", "done").at(Target::Enter),
        ];
        Controls { prompt: canvas.wrap(Ink::Strong, &state), choices: None, keys }
    }

    fn take(&mut self, key: &Key) -> bool {
        let was_mid_number = std::mem::take(&mut self.is_mid_number);
        match *key {
            Key::Char(digit @ '0'..='9') => {
                let digit = digit as u8 - b'0';
                self.change(|count| if was_mid_number && count < 10 { 10 * count + digit } else { digit });
                self.is_mid_number = true;
            }
            Key::Char('+' | '=') | Key::Wheel(Arrow::Up) => self.change(|count| count + 1),
            Key::Char('-') | Key::Wheel(_) => self.change(|count| count.saturating_sub(1)),
            Key::Backspace | Key::Delete => self.change(|_| 0),
            // The space after a comma is part of the same gap.
            Key::Char(' ') if std::mem::take(&mut self.is_after_comma) => {}
            Key::Char(gap @ (' ' | ',' | '/')) => {
                self.pointer.hover(Target::Place(self.counts[(self.at() + 1) % self.counts.len()].0));
                self.is_after_comma = gap != ' ';
                return true;
            }
            Key::Tab => self.mover = self.mover.other(),
            _ => return false,
        }
        self.is_after_comma = false;
        true
    }

    fn step(&mut self, arrow: Arrow) {
        self.pointer.step(arrow);
    }

    /// A click points at a place, and each further one adds a seed.
    fn click(&mut self, target: Target) -> Result<Option<String>, String> {
        if self.pointer.cursor.map(Target::Place) == Some(target) {
            self.change(|count| count + 1);
        }
        self.pointer.hover(target);
        self.is_mid_number = false;
        Ok(None)
    }

    fn mark(&self, scene: &mut Scene) {
        self.counts.iter().for_each(|&(place, count)| scene.fill(place, count));
        self.pointer.mark(scene);
    }

    fn is_upright(&self) -> bool {
        self.view.upright
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Position;
    use crate::terminal::input::{Intent, Prompt};

    fn set_up(keys: &str) -> Option<String> {
        let mut prompt = Prompt::new(Editor::new(BoardView::new(Position::start(), Side::South)), Vec::new());
        let key = |sign| match sign {
            '\t' => Key::Tab,
            '\r' => Key::Enter,
            '↑' => Key::Arrow(Arrow::Up),
            sign => Key::Char(sign),
        };
        match keys.chars().find_map(|sign| prompt.press(key(sign), Canvas { width: 78, ascii: false, plain: false }))? {
            Intent::Answer(text) => Some(text.parse::<Position>().unwrap().to_string()),
            Intent::Request(_) => None,
        }
    }

    #[test]
    fn a_position_can_be_typed_as_it_is_written_or_changed_a_place_at_a_time() {
        const ENDING: &str = "1,4,0,0,1,0,17/0,1,0,1,0,3,20 n";
        for typed in [ENDING, &ENDING.replace(',', ", "), &ENDING.replace([',', '/'], " ")] {
            assert_eq!(set_up(&format!("{typed}\r")).unwrap(), ENDING);
        }
        assert_eq!(set_up("+ --↑12\t\r").unwrap(), "5,2,4,4,4,4,0/4,4,4,4,12,4,0 n");
    }

    #[test]
    fn too_many_seeds_are_not_taken_and_nothing_is_lost() {
        assert_eq!(set_up("9 99\r"), None);
        assert_eq!(set_up("9 99\r1\r").unwrap(), "9,1,4,4,4,4,0/4,4,4,4,4,4,0 s");
    }
}
