//! Saved games. A game that was played on in two places, from one save, becomes two games with one id.

use std::cmp::Reverse;
use std::collections::HashMap;

use jiff::civil::DateTime;

use super::Event;

/// A game as it was last saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub id: String,
    /// The learner's wall clock at the time.
    pub time: DateTime,
    pub text: String,
}

impl Event {
    /// A save of a game whose last save, as far as this window knows, was `previous`. That is empty for a new game.
    pub fn game(id: &str, text: &str, previous: &str) -> Event {
        Event::Game { id: id.to_owned(), text: text.to_owned(), replaces: Some(crc32fast::hash(previous.as_bytes())) }
    }

    pub fn game_deleted(id: &str, text: &str) -> Event {
        Event::GameDeleted { id: id.to_owned(), checksum: crc32fast::hash(text.as_bytes()) }
    }
}

#[derive(Debug, Default)]
pub(super) struct Games {
    saves: usize,
    /// Each branch with the number of its last save, the latest last.
    branches: HashMap<String, Vec<(usize, SavedGame)>>,
}

impl Games {
    /// A save takes the place of the one that it names, or of one that it carries on. So only the window that held
    /// a sowing can take it back.
    pub fn add(&mut self, game: SavedGame, replaces: Option<u32>) {
        let (branches, new) = (self.branches.entry(game.id.clone()).or_default(), line_of(&game.text));
        let latest = |test: &dyn Fn(&str) -> bool| branches.iter().rposition(|(_, saved)| test(&saved.text));
        let replaced = latest(&|text| replaces == Some(crc32fast::hash(text.as_bytes())))
            .or_else(|| latest(&|text| new.starts_with(line_of(text))))
            .or_else(|| latest(&|text| replaces.is_none() && is_one_undo(line_of(text), new)));
        match replaced {
            Some(at) => drop(branches.remove(at)),
            None if latest(&|text| line_of(text).starts_with(new)).is_some() => return,
            None => {}
        }
        branches.retain(|(_, saved)| line_of(&saved.text) != new);
        self.saves += 1;
        branches.push((self.saves, game));
    }

    /// A game that has been played on in another window has another checksum, and so stays.
    pub fn delete(&mut self, id: &str, checksum: u32) {
        let Some(branches) = self.branches.get_mut(id) else { return };
        branches.retain(|(_, saved)| crc32fast::hash(saved.text.as_bytes()) != checksum);
    }

    pub fn is_empty(&self) -> bool {
        self.branches.is_empty()
    }

    pub fn latest_first(&self) -> Vec<&SavedGame> {
        let mut games: Vec<_> = self.branches.values().flatten().collect();
        games.sort_by_key(|(save, _)| Reverse(*save));
        games.into_iter().map(|(_, game)| game).collect()
    }

    pub fn count_with_id(&self, id: &str) -> usize {
        self.branches.get(id).map_or(0, Vec::len)
    }
}

/// A saved game's first word, which holds its start and then its turns, with commas between them.
fn line_of(text: &str) -> &str {
    text.split(' ').next().unwrap_or_default()
}

/// Whether `after` lacks just what one undo takes back: a sowing, and perhaps the turn that answered it.
fn is_one_undo(before: &str, after: &str) -> bool {
    let Some(taken_back) = before.strip_prefix(after) else { return false };
    let turns: Vec<&str> = taken_back.trim_start_matches(',').split(',').collect();
    turns.len() <= 2 && turns[0].len() == 1
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The games left by these saves. Each is its turns, after `>` if it names the save that it replaces.
    fn kept(saves: &str) -> String {
        let (mut games, text) = (Games::default(), |turns: &str| format!("kalah1:4s:{turns} against=friend"));
        for save in saves.split(' ') {
            let (previous, turns) = save.split_once('>').map_or((None, save), |(old, new)| (Some(old), new));
            let game = SavedGame { id: "g".into(), time: DateTime::default(), text: text(turns) };
            games.add(game, previous.map(|turns| crc32fast::hash(text(turns).as_bytes())));
        }
        let turns = games.latest_first().into_iter().map(|game| &line_of(&game.text)["kalah1:4s:".len()..]);
        turns.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn an_undo_shortens_a_game_and_a_window_that_is_behind_does_not() {
        assert_eq!(kept(">3 3>36 36>3 3>31"), "31");
        assert_eq!(kept(">3 3>36 36>36,2 3>36"), "36,2");
        assert_eq!(kept(">3 3>36 36>36,2 3>36 36>36,4"), "36,4 36,2");
        assert_eq!(kept(">3 3>36 3>31 36>36,2 31>31,4 36,2>36"), "36 31,4");
    }

    #[test]
    fn saves_that_name_no_other_are_told_apart_by_their_sowings() {
        assert_eq!(kept("3 36 36,2 36,21 3 31"), "31");
        assert_eq!(kept("3 36 36,2 36,21 36,21,5 31"), "31 36,21,5");
        assert_eq!(kept("3 31 36 31,2 36,2 36,21"), "36,21 31,2");
        assert_eq!(kept("3 36 36,2 36,21 36,21,5 36"), "36,21,5");
    }
}
