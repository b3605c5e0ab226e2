//! The guided first game: what to point out, how gently to play, and what to praise.

use super::Game;
use crate::explain::english::words::{count, list, seeds};
use crate::explain::fact::holding::holding;
use crate::explain::fact::turn::{captured, most, most_from};
use crate::rules::{Place, Position, Side, Sowing};

/// Until a learner has made this many of a kind, the pit is named; until twice as many, only that there is one.
const SHOWN: usize = 2;

/// Something on offer, and the places to mark for it.
#[derive(Debug, PartialEq, Eq)]
pub struct Pointer {
    pub text: String,
    pub marks: Vec<Place>,
}

fn made(game: &Game, side: Side, is_one: fn(&Sowing) -> bool) -> usize {
    game.sowings().iter().filter(|sowing| sowing.side() == side && is_one(sowing)).count()
}

fn captures(sowing: &Sowing) -> bool {
    sowing.capture().is_some()
}

/// What is worth pointing out to the side to move. Less is said of what they have already found.
pub fn pointer(game: &Game) -> Option<Pointer> {
    let (position, side) = (game.end(), game.end().mover());
    let mut pointer = Pointer { text: String::new(), marks: Vec::new() };
    let mut said = Vec::new();
    if let Some(extra) = position.sowings().rfind(Sowing::is_extra_move) {
        match made(game, side, Sowing::is_extra_move) / SHOWN {
            0 => {
                pointer.marks.push(Place::Pit(side, extra.pit()));
                said.push(format!("Pit {} ends in your store, for an extra move.", extra.pit()));
            }
            1 => said.push("One of your pits earns an extra move. Can you find it?".to_owned()),
            _ => {}
        }
    }
    // A capture that is answered by a bigger one is no favour to point out.
    let biggest = position.sowings().filter(|it| captured(it) > most(&it.after(), captured)).max_by_key(captured);
    if let Some((sowing, capture)) = biggest.and_then(|sowing| Some((sowing, sowing.capture()?))) {
        match made(game, side, captures) / SHOWN {
            0 => {
                pointer
                    .marks
                    .extend([Place::Pit(side, sowing.pit()), Place::Pit(side.other(), capture.landing.opposite())]);
                said.push(format!(
                    "Pit {} lands in your empty pit {} and captures {}.",
                    sowing.pit(),
                    capture.landing,
                    capture.banked()
                ));
            }
            1 => said.push("There is a capture to be had. Look for an empty pit of yours.".to_owned()),
            _ => {}
        }
    }
    (!said.is_empty()).then(|| Pointer { text: said.join(" "), ..pointer })
}

/// What a gentle robot sows in place of `chosen`: when it is ahead, the pit that banks least.
pub fn eased(position: &Position, chosen: Sowing) -> Sowing {
    let side = position.mover();
    if holding(position, side) <= holding(position, side.other()) && position.lead(side) <= 2 {
        return chosen;
    }
    let gain = |sowing: &Sowing| (most_from(sowing, Sowing::banked), holding(&sowing.after(), side));
    position.sowings().min_by_key(gain).unwrap_or(chosen)
}

/// What a side did well in a game, as a sentence.
pub fn praise(game: &Game, side: Side) -> String {
    let own = || game.turns().filter(|turn| turn[0].side() == side);
    let (extra, taken) = (made(game, side, Sowing::is_extra_move), made(game, side, captures));
    let biggest = own().flatten().map(captured).max().unwrap_or(0);
    let longest = own().map(<[Sowing]>::len).max().unwrap_or(0);
    let deeds = [
        (extra > 0).then(|| format!("earned {}", count(extra as i64, "extra move"))),
        (longest > 2).then(|| format!("sowed {longest} times in one turn")),
        (taken == 1).then(|| format!("made a capture of {biggest}")),
        (taken > 1).then(|| format!("made {taken} captures, the biggest of {biggest}")),
    ];
    match list(deeds.into_iter().flatten(), "and") {
        deeds if deeds.is_empty() => {
            format!("You played a whole game, and finished with {}.", seeds(game.end().store(side)))
        }
        deeds => format!("You {deeds}."),
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::explain::fact::turn::greedy;
    use crate::game::effort::Effort;
    use crate::game::{Adviser, Robot};
    use crate::rules::Pit;
    use crate::solver::Solver;
    use crate::testing::position;

    #[test]
    fn less_is_said_as_the_learner_finds_extra_moves() {
        let mut game = Game::new(position("0,5,4,3,2,1,0/9,9,9,1,1,1,3"));
        let mut said = Vec::new();
        for _ in 0..5 {
            said.push(pointer(&game).map_or_else(String::new, |pointer| pointer.text));
            game.sow(greedy(&game.end()).unwrap().pit()).unwrap();
        }
        assert!(said[..2].iter().all(|text| text.contains("ends in your store")), "{said:?}");
        assert!(said[2..4].iter().all(|text| text.starts_with("One of your pits")), "{said:?}");
        assert!(!said[4].contains("extra move"), "{said:?}");
        assert_eq!(pointer(&Game::new(Position::start())).unwrap().marks, [Place::Pit(Side::South, Pit::ALL[2])]);
        assert_eq!(praise(&game, Side::South), "You earned 5 extra moves and sowed 5 times in one turn.");
    }

    #[test]
    fn even_someone_who_sows_at_random_mostly_beats_the_gentle_robot() {
        let (solver, rng) = (Solver::new(), &mut rand_pcg::Pcg64Mcg::seed_from_u64(1));
        let adviser = Adviser::new(&solver);
        let mut is_won = || {
            let game = Game::played(Position::start(), |position| match position.to_move()? {
                Side::South => position.sowings().choose(rng),
                Side::North => Robot::Careless
                    .choose(position, &adviser, &Effort::default(), rng)
                    .map(|it| eased(position, it.sowing)),
            });
            game.end().lead(Side::South) > 0
        };
        let won = (0..200).filter(|_| is_won()).count();
        assert!(won > 100, "{won}");
    }
}
