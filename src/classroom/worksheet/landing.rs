//! "Where does it land?", the first thing to learn, which needs no reading and no writing.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::rules::{Place, Position, Side, Sowing};

/// As many as a young child can count in a drawing. It is also too few to go all the way round.
const MOST_SEEDS: u8 = 8;

/// Sowings whose last seeds fall about equally often on the pupil's side, in the store and on the other side.
pub fn draw(count: usize, seed: u64) -> Vec<Sowing> {
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    let region = |place| match place {
        Place::Pit(Side::South, _) => 0,
        Place::Store(_) => 1,
        Place::Pit(Side::North, _) => 2,
    };
    let mut one = |_| {
        let wanted = rng.random_range(0..3);
        loop {
            let mut row = || std::array::from_fn(|at| if at < 6 { rng.random_range(1..=MOST_SEEDS) } else { 0 });
            let Ok(position) = Position::new(row(), row(), Side::South) else { continue };
            let sowing = position.sowings().nth(rng.random_range(0..6));
            if let Some(sowing) = sowing.filter(|it| region(it.last()) == wanted) {
                return sowing;
            }
        }
    };
    (0..count).map(&mut one).collect()
}

/// "your pit 5", "your store".
pub fn answer(sowing: &Sowing) -> String {
    match sowing.last() {
        Place::Pit(Side::South, pit) => format!("your pit {pit}"),
        Place::Pit(Side::North, pit) => format!("their pit {pit}"),
        Place::Store(_) => "your store".to_owned(),
    }
}
