//! The robots as a ladder, on which two wins lead to the next.

use crate::explain::english::words::capitalised;
use crate::flow::saved::Saved;
use crate::game::{Contest, Opponent, Robot, fair};
use crate::progress::Progress;
use crate::rules::{Position, RuleSet};
use crate::ui::{Choice, Meter};

pub const WINS_NEEDED: usize = 2;

/// The learner's wins against each robot, under one rule set.
pub struct Ladder([usize; Robot::ALL.len()]);

impl Ladder {
    pub fn of(progress: &Progress, rules: RuleSet) -> Ladder {
        let mut wins = [0; Robot::ALL.len()];
        let won = Saved::all(progress).map(|saved| saved.contest).filter(Contest::is_won_against_a_robot);
        for robot in won.filter(|it| it.game.start().rules() == rules).filter_map(|it| Ladder::rung_of(&it)) {
            wins[robot as usize] += 1;
        }
        Ladder(wins)
    }

    /// The robot, if a win in this game counts: it is a whole game, and the robot does not ease off.
    pub fn rung_of(contest: &Contest) -> Option<Robot> {
        let (Opponent::Robot(robot), start) = (contest.opponent, contest.game.start()) else { return None };
        let is_whole = [start, start.mirrored()].contains(&Position::start().with_rules(start.rules()));
        (!contest.is_guided && (is_whole || fair::is_opening(&start))).then_some(robot)
    }

    pub fn wins(&self, robot: Robot) -> usize {
        self.0[robot as usize]
    }

    /// The one above the strongest that has been beaten twice. `None` at the top.
    pub fn next(&self) -> Option<Robot> {
        Robot::ALL.into_iter().rev().take_while(|&robot| self.wins(robot) < WINS_NEEDED).last()
    }

    /// "Beat Careful twice".
    pub fn goal(&self) -> String {
        let Some(robot) = self.next() else { return "You have climbed the whole ladder".to_owned() };
        format!("Beat {} {}", capitalised(robot.name()), if self.wins(robot) == 0 { "twice" } else { "once more" })
    }

    /// A robot's line in a menu.
    pub fn row(&self, robot: Robot) -> Choice {
        let wins = Meter::Steps((0..WINS_NEEDED).map(|win| win < self.wins(robot)).collect());
        let words = format!("{}: {}", robot.habit(), robot.remedy());
        Choice::new(capitalised(robot.name())).meter(wins).status(Some(words))
    }
}
