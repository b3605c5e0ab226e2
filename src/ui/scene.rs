//! What there is to see in each place at one moment.

use std::collections::BTreeMap;

use crate::rules::{Leg, Pit, Place, Side, Sowing};
use crate::ui::BoardView;

/// A note on a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    /// The pit that was emptied.
    Sown,
    /// A pit that a relay emptied.
    Lifted,
    Gained(u8),
    Lost(u8),
    /// The pit in which a capturing seed landed.
    Took,
    /// Where a previewed sowing would end.
    Last,
    /// A pit marked as part of an answer.
    Picked,
}

impl Tag {
    /// At most four columns.
    pub fn word(self) -> String {
        match self {
            Tag::Sown => "sown".into(),
            Tag::Lifted => "lift".into(),
            Tag::Gained(seeds) => format!("+{seeds}"),
            Tag::Lost(seeds) => format!("-{seeds}"),
            Tag::Took => "took".into(),
            Tag::Last => "last".into(),
            Tag::Picked => "this".into(),
        }
    }
}

/// How a place's outline stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    Usual,
    Marked,
    Cursor,
}

/// One pit or store.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    pub seeds: u8,
    /// How many of the seeds came with the last sowing.
    pub fresh: u8,
    /// Seeds that the previewed sowing would add.
    pub coming: u8,
    pub tag: Option<Tag>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub view: BoardView,
    spots: BTreeMap<Place, Spot>,
    /// Who made the sowing that is marked.
    pub mover: Side,
    pub cursor: Option<Place>,
    total: usize,
}

impl Scene {
    pub fn still(view: &BoardView) -> Scene {
        let total = view.position.total_seeds().into();
        let mut scene = Scene { view: view.clone(), spots: BTreeMap::new(), mover: view.viewer, cursor: None, total };
        for side in Side::BOTH {
            scene.at(Place::Store(side)).seeds = view.position.store(side);
            for pit in Pit::ALL {
                scene.at(Place::Pit(side, pit)).seeds = view.position.seeds(side, pit);
            }
        }
        scene
    }

    /// A sowing leg by leg, each a scene for the lifting and one for every seed, and then through any capture and sweep.
    /// The last scene is the position after it, marked.
    pub fn film(view: &BoardView, sowing: &Sowing) -> Vec<Scene> {
        let side = sowing.side();
        let mut scene = Scene::still(&BoardView { position: sowing.before(), marks: Vec::new(), ..view.clone() });
        scene.mover = side;
        let mut film = Vec::new();
        for (at, leg) in sowing.legs().enumerate() {
            *scene.at(leg.from) = Spot { tag: Some(if at == 0 { Tag::Sown } else { Tag::Lifted }), ..Spot::default() };
            film.push(scene.clone());
            for place in leg.path() {
                scene.drop_seed(place);
                film.push(scene.clone());
            }
        }
        if let Some(capture) = sowing.capture() {
            let landing = Place::Pit(side, capture.landing);
            scene.bank(Place::Pit(side.other(), capture.landing.opposite()), side, &mut film);
            scene.bank(landing, side, &mut film);
            scene.at(landing).tag = Some(Tag::Took);
        }
        if sowing.after().is_over() {
            for owner in Side::BOTH {
                Pit::ALL.into_iter().rev().for_each(|pit| scene.bank(Place::Pit(owner, pit), owner, &mut film));
            }
        }
        scene.view.position = sowing.after();
        film.push(scene);
        film
    }

    /// The position after a sowing, with the sowing marked.
    pub fn after(view: &BoardView, sowing: &Sowing) -> Scene {
        Scene::film(view, sowing).pop().expect("a film has a last scene")
    }

    /// Shows where a sowing would drop its first handful, and where it would stop.
    pub fn preview(&mut self, sowing: &Sowing) {
        sowing.legs().take(1).flat_map(Leg::path).for_each(|place| self.at(place).coming += 1);
        self.at(sowing.last()).tag = Some(Tag::Last);
    }

    pub fn pick(&mut self, place: Place) {
        self.at(place).tag = Some(Tag::Picked);
    }

    /// Shows a place with so many seeds, whatever the position has.
    pub fn fill(&mut self, place: Place, seeds: u8) {
        self.total = self.total + usize::from(seeds) - usize::from(self.spot(place).seeds);
        *self.at(place) = Spot { seeds, ..Spot::default() };
    }

    fn drop_seed(&mut self, place: Place) {
        let spot = self.at(place);
        spot.seeds += 1;
        spot.fresh += 1;
        if !matches!(spot.tag, Some(Tag::Sown | Tag::Lifted)) {
            spot.tag = Some(Tag::Gained(spot.fresh));
        }
    }

    /// Moves a pit's seeds to a store one at a time.
    fn bank(&mut self, from: Place, owner: Side, film: &mut Vec<Scene>) {
        for moved in 1..=self.spot(from).seeds {
            let spot = self.at(from);
            *spot = Spot { seeds: spot.seeds - 1, tag: Some(Tag::Lost(moved)), ..Spot::default() };
            self.drop_seed(Place::Store(owner));
            film.push(self.clone());
        }
    }

    fn at(&mut self, place: Place) -> &mut Spot {
        self.spots.entry(place).or_default()
    }

    /// With any that are in the sower's hand.
    pub fn total_seeds(&self) -> usize {
        self.total
    }

    pub fn spot(&self, place: Place) -> Spot {
        self.spots[&place]
    }

    /// Whether a place is marked as overflowing, with the seeds that it has at this moment.
    pub fn overflows(&self, place: Place) -> bool {
        self.view.overflows(place, self.spot(place).seeds)
    }

    pub fn outline(&self, place: Place) -> Outline {
        match self.cursor {
            Some(cursor) if place == cursor => Outline::Cursor,
            _ if self.view.marks.contains(&place) => Outline::Marked,
            _ => Outline::Usual,
        }
    }
}
