//! Turns sent to and from a far-away friend.

use super::table::Table;
use crate::flow::review::tell_doubts;
use crate::flow::saved::Saved;
use crate::game::{Contest, Game, Opponent};
use crate::notation::record::{self, Notation, Record, line};
use crate::rules::Sowing;
use crate::ui::{Command, Outcome, Reply, Tone};

/// Follows the line of someone who has had help. Readers pass over the words around a line.
const HELPED: &str = "with-help";

pub fn tells_of_help(message: &str) -> bool {
    message.to_lowercase().contains(HELPED)
}

/// Whether `line` is one that the learner sent in this game: the last, or an earlier one while the game goes on.
pub fn was_sent_from(saved: &Saved, line: &Game) -> bool {
    let Contest { game, opponent, you, .. } = &saved.contest;
    let is_part = game.since(line).is_some_and(|later| later.is_empty() || saved.is_unfinished());
    *opponent == Opponent::FarFriend && is_part && line.sowings().last().is_some_and(|last| last.side() == *you)
}

impl Table<'_, '_> {
    /// Gives the line to send, and waits for the one that comes back.
    pub fn exchange_lines(&mut self) -> Outcome {
        self.session.ui.drop_queued_pits();
        self.give_line("Send your friend this. You can quit while you wait: the game is saved.")?;
        loop {
            let commands = [&[Command::Undo], self.way_out()].concat();
            let text = match self.session.ui.ask_line("Paste their reply", &commands)? {
                Reply::Given(text) => text,
                Reply::Command(Command::Undo) => return self.undo(),
                Reply::Command(_) => return self.give_up(),
            };
            match self.added_by(&text) {
                Ok((sowings, warnings)) => {
                    if tells_of_help(&text) && !std::mem::replace(&mut self.contest.is_friend_helped, true) {
                        self.session.ui.text(&self.standing_text())?;
                    }
                    self.make_all(&sowings)?;
                    return tell_doubts(self.session.ui, &warnings);
                }
                Err(why) => self.session.ui.say(Tone::Warning, &why)?,
            }
        }
    }

    pub fn give_line(&mut self, instruction: &str) -> Outcome {
        let reader = self.session.ui.capabilities();
        let how = if reader.has_shell { "" } else { " They paste it at \"Far-away friend\"." };
        self.session.ui.say(Tone::Plain, &format!("{instruction}{how}"))?;
        let help = if self.contest.is_helped { format!(" {HELPED}") } else { String::new() };
        self.session.ui.text_to_copy(&reader.to_share("kalah play", &(line::write(&self.contest.game) + &help)))
    }

    /// The new sowings in a reply, which is a whole line or just the friend's pits, and what is doubtful in it.
    fn added_by(&self, reply: &str) -> Result<(Vec<Sowing>, Vec<String>), String> {
        let is_line = line::is_in(reply);
        let notation = Notation { from: (!is_line).then(|| self.position()), ..Notation::default() };
        let Record { game, warnings, .. } = record::read_whole(reply, notation).map_err(|error| error.sentence())?;
        match if is_line { game.since(&self.contest.game) } else { Some(game.sowings()) } {
            Some([]) => Err("That is the game as it stands. Their reply will be a little longer.".into()),
            Some(added) => Ok((added.to_vec(), warnings)),
            None if self.contest.game.since(&game).is_some() => Err("That is an earlier line of this game.".into()),
            None => Err("That line belongs to another game, or was changed on the way.".into()),
        }
    }
}
