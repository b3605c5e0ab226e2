//! What is on offer once a game is over.

use std::ops::ControlFlow;

use super::table::{Table, suggested_robot};
use super::{friends, route};
use crate::explain::english::words::{capitalised, uncapitalised};
use crate::flow::celebrate::celebrate;
use crate::flow::ladder::{Ladder, WINS_NEEDED};
use crate::flow::review;
use crate::flow::saved::Saved;
use crate::game::{Contest, Game, Opponent, Robot, Tally, fair, guide};
use crate::ui::{Command, Outcome, Reply, Stop, Tone};

#[derive(Clone, Copy)]
enum Next {
    Review,
    Rematch,
    Again,
    Change(Robot),
    Stop,
}

impl Table<'_, '_> {
    /// Breaks with the next game, or with none. Goes on after a review or an undo.
    pub fn ending(&mut self) -> Outcome<ControlFlow<Option<Contest>>> {
        if !std::mem::replace(&mut self.is_concluded, true) {
            self.conclude()?;
        }
        if let Some(name) = &self.contest.name {
            let score = friends::score_against(self.session.store.progress(), name);
            self.session.ui.say(Tone::Plain, &format!("Games won, in all: {score}."))?;
        } else if self.contest.earlier.games() > 0 {
            self.session.ui.say(Tone::Plain, &format!("Games won: {}.", self.wins(self.contest.series())))?;
        }
        let can_undo = self.contest.undo_point().is_some();
        if self.contest.opponent == Opponent::FarFriend && self.contest.gave_up.is_some() {
            self.session.ui.say(Tone::Plain, "Tell your friend that the game is over: no line can say so.")?;
        } else if self.contest.opponent == Opponent::FarFriend && can_undo {
            self.give_line("Send your friend this, so that they see how it ended.")?;
        }
        let ladder = Ladder::of(self.session.store.progress(), self.position().rules());
        if self.contest.is_guided || Ladder::rung_of(&self.contest).is_some() {
            self.session.ui.say(Tone::Plain, &format!("The ladder of robots: {}.", uncapitalised(&ladder.goal())))?;
        }
        let (labels, offers): (Vec<String>, Vec<Next>) = self.offers(&ladder).into_iter().unzip();
        let Reply::Given(index) = self.session.ui.choose("What next?", &labels, &[Command::Undo])? else {
            return self.undo().map(ControlFlow::Continue);
        };
        Ok(ControlFlow::Break(match offers[index] {
            Next::Review => {
                route::go_over_with(self.session, self.adviser, review::Request::of(&self.contest))?;
                return self.show().map(ControlFlow::Continue);
            }
            Next::Rematch => Some(self.varied(self.contest.rematch())),
            Next::Again => Some(self.contest.again()),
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

    /// Says how the game ended, and marks a first win or a step up the ladder.
    fn conclude(&mut self) -> Outcome {
        self.session.ui.text(&self.standing_text())?;
        let Contest { game, you, is_guided, .. } = &self.contest;
        let (praise, end, progress) = (guide::praise(game, *you), game.end(), self.session.store.progress());
        let is_won = self.contest.is_won_against_a_robot();
        let wins = Saved::all(progress).filter(|saved| saved.contest.is_won_against_a_robot()).take(2).count();
        let passed =
            Ladder::rung_of(&self.contest).filter(|&it| Ladder::of(progress, end.rules()).wins(it) == WINS_NEEDED);
        let score = format!("{}–{}", end.store(*you), end.store(you.other()));
        let trophy = match passed {
            Some(robot) if is_won => {
                let name = capitalised(robot.name());
                Some(("A step up the ladder", name.to_uppercase(), format!("You have beaten {name} twice!")))
            }
            _ => (is_won && wins == 1).then(|| ("Your first win", "FIRST WIN".to_owned(), format!("You won {score}!"))),
        };
        if *is_guided && trophy.is_none() && self.contest.resigned().is_none() {
            let (tone, lead) =
                if is_won { (Tone::Right, "Well played.") } else { (Tone::Plain, "That is a whole game.") };
            self.session.ui.say(tone, &format!("{lead} {praise}"))?;
        }
        self.hold_back_pits()?;
        let Some((title, engraving, words)) = trophy else { return Ok(()) };
        celebrate(self.session.ui, title, [&engraving, &score], &format!("{words} {praise}"))
    }

    /// Waits for Enter, so that a pit typed just as the game ends cannot choose from the menu that follows.
    fn hold_back_pits(&mut self) -> Outcome {
        let ui = &mut *self.session.ui;
        ui.drop_queued_pits();
        if ui.capabilities().redraws || !ui.capabilities().has_person {
            return ui.pause("go on");
        }
        // Where output scrolls, a pause reads nothing.
        if ui.confirm("The game is over. Go on?", true)? { Ok(()) } else { Err(Stop::Menu) }
    }

    fn offers(&self, ladder: &Ladder) -> Vec<(String, Next)> {
        let Contest { game, opponent, .. } = &self.contest;
        let first = self.view().name(game.start().mover().other()).to_lowercase();
        let verb = if self.contest.learner().is_some() { "move" } else { "moves" };
        let mut offers = vec![
            ("Review the game: see where it turned".to_owned(), Next::Review),
            (format!("Rematch: {first} {verb} first"), Next::Rematch),
        ];
        if let Opponent::Robot(robot) = *opponent {
            // A rating lags behind a result, but a win must not lead down the ladder, nor a loss up.
            let is_won = self.contest.is_won_against_a_robot();
            let suggested = self.contest.is_rated.then(|| suggested_robot(self.session.store.progress()));
            let suggested = suggested.filter(|&it| (it > robot) == is_won);
            let above = ladder.next().filter(|&next| next > robot);
            offers.extend(above.or(suggested.filter(|&it| it != robot)).map(|next| {
                let way = if next > robot { "Move up to" } else { "Try" };
                let why = if suggested == Some(next) { ", at your level" } else { "" };
                (format!("{way} the {} robot{why}", next.name()), Next::Change(next))
            }));
        }
        offers.push(("The same position again".to_owned(), Next::Again));
        offers.push(("Done".to_owned(), Next::Stop));
        offers.retain(|(_, next)| !matches!(next, Next::Review) || !game.sowings().is_empty());
        offers
    }
}
