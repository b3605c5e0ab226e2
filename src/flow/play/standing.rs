//! The words above the board: what it takes to win, or how the game ended.

use super::table::Table;
use crate::explain::english::words::{capitalised, score, seeds};
use crate::game::Opponent;
use crate::game::coach::Style;
use crate::rules::Side;

impl Table<'_, '_> {
    pub fn standing_text(&self) -> String {
        let (position, contest) = (self.position(), &self.contest);
        match (contest.gave_up, contest.sure_winner()) {
            _ if position.is_over() => format!("The game ended {}.", score(&position, position.lead(contest.you))),
            (Some(_), Some(winner)) => format!("The game was stopped. {}", self.majority(winner)),
            (Some(side), None) => format!("{} resigned.", capitalised(&self.view().name(side))),
            (None, Some(_)) => {
                "The game is decided. Play on for the final score, or choose stop to end it here.".into()
            }
            (None, None) => {
                format!("It takes {} to win.{}{}", seeds(position.total_seeds() / 2 + 1), self.opposite(), self.help())
            }
        }
    }

    /// "Your store has reached 25, which wins the game."
    pub fn majority(&self, winner: Side) -> String {
        let store = capitalised(&format!("{} store", self.view().owner(winner)));
        format!("{store} has reached {}, which wins the game.", self.position().store(winner))
    }

    fn opposite(&self) -> String {
        match (self.contest.opponent, &self.contest.name) {
            (Opponent::Robot(robot), _) if !self.contest.is_guided => {
                format!(" To beat this robot, {}.", robot.remedy())
            }
            (Opponent::Friend, Some(name)) => {
                format!(" You are {}, and {name} is {}.", self.contest.you, self.contest.you.other())
            }
            (Opponent::FarFriend, _) => {
                let friends = if self.contest.is_friend_helped { " Your friend has had help." } else { "" };
                format!(
                    "{friends}{}",
                    if self.contest.is_helped { " Your line says that you have had help." } else { "" }
                )
            }
            _ => String::new(),
        }
    }

    fn help(&self) -> &'static str {
        match Style::saved(self.session.store.progress().setting(Style::SETTING)) {
            _ if self.contest.is_guided => " The robot is gentle, and a guide shows you what is on offer.",
            _ if !self.contest.coach && self.contest.is_rated => " This game is rated, unless you take help.",
            _ if !self.contest.coach => "",
            Style::Gentle => " The coach stops costly mistakes that your lessons have covered.",
            Style::Exact => " The coach warns you before a costly sowing.",
        }
    }
}
