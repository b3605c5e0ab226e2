//! From inks to colours.

use console::Style;

use crate::terminal::text::Canvas;
use crate::terminal::text::board::{self, Room};
use crate::terminal::text::styled::{Ink, Line};
use crate::ui::BoardView;
use crate::ui::scene::Scene;

/// What the output can take.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub canvas: Canvas,
    pub colour: bool,
}

impl Look {
    pub fn paint(&self, line: &Line) -> String {
        let painted = |(ink, text)| style(ink).force_styling(self.colour).apply_to(text).to_string();
        line.spans().map(painted).collect()
    }

    /// Lines to print, each ending in a line break.
    pub fn paint_all(&self, lines: &[Line]) -> String {
        lines.iter().map(|line| format!("{}\n", self.paint(line).trim_end())).collect()
    }

    /// A board drawn, or told if drawings do not suit.
    pub fn board(&self, scene: &Scene) -> Vec<Line> {
        // The sowing that ends a game has said so itself.
        let has_just_ended = scene.view.position.is_over() && *scene != Scene::still(&scene.view);
        match self.canvas.plain {
            true if has_just_ended => self.canvas.wrap(Ink::Plain, &scene.view.describe_seeds()),
            true => self.canvas.wrap(Ink::Plain, &BoardView::describe(&scene.view)),
            false => board::draw(scene, self.canvas, Room::Ample),
        }
    }
}

/// No white, black, yellow or dark blue, each of which vanishes on some background.
fn style(ink: Ink) -> Style {
    const AMBER: u8 = 172;
    const ORANGE: u8 = 166;
    let style = Style::new();
    match ink {
        Ink::Plain | Ink::Caret => style,
        Ink::Strong => style.bold(),
        Ink::Faint => style.dim(),
        Ink::Seed => style.color256(AMBER),
        Ink::Near => style.cyan(),
        Ink::Far => style.magenta(),
        Ink::Cursor => style.bold().reverse(),
        Ink::Selected => style.cyan().bold(),
        Ink::Right => style.green().bold(),
        Ink::Wrong => style.red().bold(),
        Ink::Notice => style.color256(ORANGE).bold(),
    }
}
