//! How strong each robot is, and which games count towards the learner's rating for play.

use super::{Contest, Opponent, Robot, fair};
use crate::rules::Position;

/// What moving first from the start is worth, in rating points: the median over the robots, which differ widely.
const FIRST_MOVE: u16 = 150;

impl Robot {
    /// The gaps are those that `kalah bench games` finds from fair openings. Where the scale starts is arbitrary.
    pub fn rating(self) -> u16 {
        match self {
            Robot::Careless => 800,
            Robot::Greedy => 1150,
            Robot::Careful => 1400,
            Robot::Strong => 1650,
            Robot::Expert => 1750,
            Robot::Perfect => 2350,
        }
    }

    /// The one that makes the closest game for a player of this rating. With none, the weakest.
    pub fn matching(rating: Option<i32>) -> Robot {
        let gap = |robot: &Robot| i32::from(robot.rating()).abs_diff(rating.unwrap_or(0));
        Robot::ALL.into_iter().min_by_key(gap).unwrap_or(Robot::Careless)
    }
}

impl Contest {
    /// The robot, and how hard it is to beat in this game. `None` unless that has been measured: in the standard game,
    /// from the start or a fair opening.
    pub fn challenge(&self) -> Option<(Robot, u16)> {
        let (Opponent::Robot(robot), start) = (self.opponent, self.game.start()) else { return None };
        let rating = match [start, start.mirrored()].contains(&Position::start()) {
            true if start.mover() == self.you => robot.rating() - FIRST_MOVE,
            true => robot.rating() + FIRST_MOVE,
            false => fair::is_opening(&start).then(|| robot.rating())?,
        };
        (!self.is_guided).then_some((robot, rating))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_move_makes_a_robot_easier_and_an_unmeasured_game_has_no_rating() {
        let rating = |text: &str| Contest::from_text(text).unwrap().challenge().map(|(_, rating)| rating);
        let careful = Robot::Careful.rating();
        assert_eq!(rating("kalah1:4s:3 against=careful you=south"), Some(careful - FIRST_MOVE));
        assert_eq!(rating("kalah1:4n:3 against=careful you=south"), Some(careful + FIRST_MOVE));
        let fair = Contest::new(
            crate::game::Game::new(fair::all()[0]),
            Opponent::Robot(Robot::Careful),
            crate::rules::Side::North,
        );
        assert_eq!(fair.challenge(), Some((Robot::Careful, careful)));
        for text in [
            "kalah1:3s:3 against=careful you=south",
            "kalah1:4s:3 against=friend you=south",
            "kalah1:4s:3 against=careless you=south guide=on",
        ] {
            assert_eq!(rating(text), None, "{text}");
        }
    }

    #[test]
    fn the_nearest_robot_is_suggested() {
        assert!(Robot::ALL.iter().all(|&robot| Robot::matching(Some(i32::from(robot.rating()) - 40)) == robot));
        assert_eq!([Robot::matching(None), Robot::matching(Some(3500))], [Robot::Careless, Robot::Perfect]);
    }
}
