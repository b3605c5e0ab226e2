//! The signs and colours that every shape of board shares.

use std::cmp::Ordering;

use crate::rules::{Pit, Place, Side, Sowing};
use crate::terminal::text::Canvas;
use crate::terminal::text::styled::{Ink, Line};
use crate::ui::scene::{Outline, Scene, Spot, Tag};
use crate::ui::{BoardView, Sower};

impl BoardView {
    pub fn ink(&self, side: Side) -> Ink {
        if side == self.viewer { Ink::Near } else { Ink::Far }
    }

    /// What a sowing did, in as much detail as the canvas calls for.
    pub fn tell(&self, sowing: &Sowing, canvas: Canvas) -> Vec<String> {
        self.tell_as(Sower::Player, sowing, canvas)
    }

    pub fn tell_as(&self, sower: Sower, sowing: &Sowing, canvas: Canvas) -> Vec<String> {
        let told = if canvas.plain { self.narrate(sower, sowing) } else { self.announce(sower, &[*sowing]) };
        [told].into_iter().chain(self.conclude(sowing)).collect()
    }
}

impl Scene {
    /// A pit's result, where its side is to move on the analysis board.
    pub fn result(&self, side: Side, pit: Pit, canvas: Canvas) -> Option<Line> {
        let result =
            self.view.results.as_ref()?.iter().find(|it| it.pit == pit && side == self.view.position.mover())?;
        let ink = match result.outcome {
            Some(Ordering::Greater) => Ink::Right,
            Some(Ordering::Less) => Ink::Wrong,
            Some(Ordering::Equal) => Ink::Strong,
            None => Ink::Plain,
        };
        Some(Line::new(ink, canvas.clean(&format!("{}{}", if result.is_best { "★" } else { "" }, result.score))))
    }

    pub fn ink(&self, side: Side) -> Ink {
        self.view.ink(side)
    }

    pub fn movers_ink(&self) -> Ink {
        self.ink(self.mover)
    }

    pub fn outline_ink(&self, place: Place) -> Ink {
        match self.outline(place) {
            Outline::Usual => Ink::Faint,
            Outline::Marked => Ink::Notice,
            Outline::Cursor => Ink::Strong,
        }
    }

    /// A place's count, and after it the mark of an overflowing pit, or else `otherwise`.
    pub fn count(&self, place: Place, otherwise: &str) -> Line {
        let count = Line::new(Ink::Strong, self.spot(place).seeds.to_string());
        if self.overflows(place) { count.with(Ink::Notice, "!") } else { count.with(Ink::Strong, otherwise) }
    }

    /// The place's tag, in the colour of the side whose sowing it tells of.
    pub fn tag(&self, place: Place) -> Line {
        match self.spot(place).tag {
            Some(tag @ (Tag::Last | Tag::Picked)) => Line::new(Ink::Strong, tag.word()),
            Some(tag) => Line::new(self.movers_ink(), tag.word()),
            None => Line::default(),
        }
    }

    /// A sign for each seed, `most` at the most: a plus stands for those there is no room for.
    pub fn seeds(&self, place: Place, most: usize, canvas: Canvas) -> Vec<Line> {
        let Spot { seeds, fresh, coming, .. } = self.spot(place);
        let seed = canvas.pick("●", "o");
        let kinds = [
            (seeds - fresh, Ink::Seed, seed),
            (fresh, self.movers_ink(), seed),
            (coming, Ink::Strong, canvas.pick("○", ".")),
        ];
        let mut signs: Vec<Line> =
            kinds.into_iter().flat_map(|(count, ink, sign)| vec![Line::new(ink, sign); count.into()]).collect();
        if signs.len() > most {
            signs.drain(..signs.len() - most);
            signs[0] = Line::new(Ink::Seed, "+");
        }
        signs
    }

    /// The brackets round a pit that is one row high.
    pub fn brackets(&self, place: Place) -> [Line; 2] {
        let pair = match self.outline(place) {
            Outline::Usual => ["(", ")"],
            Outline::Marked => ["*", "*"],
            Outline::Cursor => ["[", "]"],
        };
        pair.map(|bracket| Line::new(self.outline_ink(place), bracket))
    }
}
