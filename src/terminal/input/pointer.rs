//! Answers given by pointing at the board: one place, or some pits.

use std::collections::BTreeSet;

use super::pickers::stepped;
use super::{Arrow, Picker};
use crate::explain::english::words;
use crate::rules::{Pit, Place};
use crate::terminal::text::Canvas;
use crate::terminal::text::controls::{Controls, footer_key};
use crate::terminal::text::styled::{Ink, Target};
use crate::ui::scene::Scene;
use crate::ui::{BoardView, Pointed, Pointing, typed};

pub struct Pointer<'a> {
    prompt: &'a str,
    view: BoardView,
    what: Pointing,
    /// There is none at first, so that it suggests no answer.
    pub(super) cursor: Option<Place>,
    picked: BTreeSet<Pit>,
}

impl Pointer<'_> {
    pub fn new(prompt: &str, view: BoardView, what: Pointing) -> Pointer<'_> {
        Pointer { prompt, view, what, cursor: None, picked: BTreeSet::new() }
    }

    /// The places that ← and → pass through, from left to right.
    fn row(&self) -> Vec<Place> {
        let near = self.view.viewer;
        let side = match (self.what, self.cursor) {
            (Pointing::Pits(side), _) | (_, Some(Place::Pit(side, _))) => side,
            _ => near,
        };
        let mut row = Pit::ALL.map(|pit| Place::Pit(side, if side == near { pit } else { pit.opposite() })).to_vec();
        if self.what == Pointing::Place {
            row.extend([Place::Store(near), Place::Store(near.other())]);
        }
        row
    }
}

impl Picker for Pointer<'_> {
    type Answer = Pointed;
    const IS_TYPED: bool = true;
    const IS_ON_BOARD: bool = true;

    fn read(&self, line: &str) -> Result<Pointed, String> {
        typed::read_text(line).map(Pointed::Typed)
    }

    fn accept(&mut self) -> Option<Pointed> {
        match (self.what, self.cursor) {
            _ if !self.picked.is_empty() => return Some(Pointed::Pits(self.picked.iter().copied().collect())),
            (Pointing::Place, Some(place)) => return Some(Pointed::Place(place)),
            (_, Some(_)) => self.toggle(),
            (_, None) => self.step(Arrow::Right),
        }
        None
    }

    fn controls(&self, canvas: Canvas, _is_typing: bool) -> Controls<'_> {
        let mut keys = vec![footer_key("Arrows", "point"), footer_key("Enter", "send").at(Target::Enter)];
        if self.what != Pointing::Place {
            keys.insert(1, footer_key("Space", "mark"));
            keys.push(footer_key("none", "").at(Target::Word("none")));
        }
        Controls { prompt: canvas.paragraphs(Ink::Strong, self.prompt), choices: None, keys }
    }

    fn step(&mut self, arrow: Arrow) {
        let (row, near) = (self.row(), self.view.viewer);
        let at = row.iter().position(|&place| Some(place) == self.cursor);
        self.cursor = Some(match (at, arrow, self.what) {
            (None, ..) => row[0],
            (Some(at), Arrow::Up | Arrow::Down, Pointing::Place) => match row[at] {
                Place::Pit(side, pit) => Place::Pit(side.other(), pit.opposite()),
                // To the pit beside the store, in the row above or below.
                Place::Store(owner) => {
                    let side = if arrow == Arrow::Up { near.other() } else { near };
                    Place::Pit(side, Pit::ALL[if side == owner { 5 } else { 0 }])
                }
            },
            (Some(at), ..) => row[stepped(at, arrow, row.len())],
        });
    }

    fn toggle(&mut self) {
        if let (Pointing::Pits(_), Some(Place::Pit(_, pit))) = (self.what, self.cursor) {
            self.picked = &self.picked ^ &BTreeSet::from([pit]);
        }
    }

    fn hover(&mut self, target: Target) {
        match target {
            Target::Place(place) if self.what == Pointing::Place || self.row().contains(&place) => {
                self.cursor = Some(place)
            }
            _ => {}
        }
    }

    fn click(&mut self, target: Target) -> Result<Option<Pointed>, String> {
        self.hover(target);
        match self.what {
            Pointing::Place => return Ok(self.accept()),
            Pointing::Pits(_) if self.cursor.map(Target::Place) == Some(target) => self.toggle(),
            Pointing::Pits(side) => return Err(format!("the question is about {} pits", self.view.owner(side))),
        }
        Ok(None)
    }

    fn mark(&self, scene: &mut Scene) {
        scene.cursor = self.cursor;
        if let Pointing::Pits(side) = self.what {
            self.picked.iter().for_each(|&pit| scene.pick(Place::Pit(side, pit)));
        }
    }

    fn is_upright(&self) -> bool {
        self.view.upright
    }

    fn pointed(&self) -> String {
        match (self.what, self.cursor) {
            (Pointing::Place, Some(place)) => format!(" {}", self.view.place(place)),
            _ if self.picked.is_empty() => String::new(),
            _ => format!(" {}", words::list(&self.picked, "and")),
        }
    }
}
