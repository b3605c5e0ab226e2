//! What is on offer once a game is over.

use std::ops::ControlFlow;

use super::route;
use super::table::{Table, suggested_robot};
use crate::explain::english::words::score;
use crate::flow::celebrate::celebrate;
use crate::flow::review;
use crate::flow::saved::Saved;
use crate::game::{Contest, Game, Opponent, Robot, Tally, fair, guide};
use crate::ui::{Command, Outcome, Reply, Tone};

#[derive(Clone, Copy)]
enum Next {
    Review,
    Rematch,
    Change(Robot),
    Stop,
}

impl Table<'_, '_> {
    /// Breaks with the next game, or with none. Goes on after a review or an undo.
    pub fn ending(&mut self) -> Outcome<ControlFlow<Option<Contest>>> {
        if !std::mem::replace(&mut self.is_concluded, true) {
            self.conclude()?;
        }
        if self.contest.earlier.games() > 0 {
            self.session.ui.say(Tone::Plain, &format!("Games won: {}.", self.wins(self.contest.series())))?;
        }
        let can_undo = self.contest.undo_point().is_some();
        if self.contest.opponent == Opponent::FarFriend && can_undo {
            self.give_line("Send your friend this, so that they see how it ended.")?;
        }
        let (labels, offers): (Vec<String>, Vec<Next>) = self.offers().into_iter().unzip();
        let Reply::Given(index) = self.session.ui.choose("What next?", &labels, &[Command::Undo])? else {
            return self.undo().map(ControlFlow::Continue);
        };
        Ok(ControlFlow::Break(match offers[index] {
            Next::Review => {
                route::go_over_with(self.session, self.adviser, review::Request::of(&self.contest))?;
                return self.show().map(ControlFlow::Continue);
            }
            Next::Rematch => Some(self.varied(self.contest.rematch())),
            Next::Change(robot) => {
                let (opponent, mut next) = (Opponent::Robot(robot), self.contest.rematch());
                if next.game.start().mover() != next.you {
                    next = next.rematch();
                }
                let coach = next.coach && opponent.is_coached_by_default();
                Some(self.varied(Contest { opponent, coach, earlier: Tally::default(), ..next }))
            }
            Next::Stop => None,
        }))
    }

    /// A game from a fair opening is followed by one from a new fair opening.
    fn varied(&mut self, next: Contest) -> Contest {
        let start = next.game.start();
        let is_fair = fair::is_opening(&start) && matches!(next.opponent, Opponent::Robot(_));
        if is_fair {
            Contest { game: Game::new(fair::opening(start.mover(), &mut self.session.rng)), ..next }
        } else {
            next
        }
    }

    /// Marks a first win, and says what went well in it or in a guided game.
    fn conclude(&mut self) -> Outcome {
        let Contest { game, you, is_guided, .. } = &self.contest;
        let praise = guide::praise(game, *you);
        let wins = Saved::all(self.session.store.progress()).filter(|saved| saved.contest.is_won_against_a_robot());
        if self.contest.is_won_against_a_robot() && wins.take(2).count() == 1 {
            let score = score(&game.position(), game.position().lead(*you));
            self.session.ui.pause("go on")?;
            return celebrate(
                self.session.ui,
                "Your first win",
                ["FIRST WIN", &score],
                &format!("You won {score}! {praise}"),
            );
        }
        match (is_guided, game.position().lead(*you)) {
            (false, _) => Ok(()),
            (true, 0..) => self.session.ui.say(Tone::Right, &format!("Well played. {praise}")),
            (true, _) => self.session.ui.say(Tone::Plain, &format!("You have played a whole game. {praise}")),
        }
    }

    fn offers(&self) -> Vec<(String, Next)> {
        let Contest { game, opponent, you, .. } = &self.contest;
        let first = self.view().name(game.start().mover().other()).to_lowercase();
        let verb = if self.contest.learner().is_some() { "move" } else { "moves" };
        let mut offers = vec![
            ("Review the game: see where it turned".to_owned(), Next::Review),
            (format!("Rematch: {first} {verb} first"), Next::Rematch),
        ];
        if let Opponent::Robot(robot) = *opponent {
            let suggested = self.contest.is_rated.then(|| suggested_robot(self.session.store.progress()));
            let stronger = robot.stronger().filter(|_| game.position().lead(*you) > 0);
            offers.extend(suggested.filter(|&it| it != robot).or(stronger).map(|next| {
                let way = if next > robot { "Move up to" } else { "Try" };
                let why = if suggested == Some(next) { ", at your level" } else { "" };
                (format!("{way} the {} robot{why}", next.name()), Next::Change(next))
            }));
        }
        offers.push(("Stop here".to_owned(), Next::Stop));
        offers
    }
}
