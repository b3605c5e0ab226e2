//! A private room as it is stored: two players and their series.

use std::path::Path;

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use super::shared::Shared;

/// No vowels, so that no code spells a word.
pub const CODE_LETTERS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";
const CODE_LENGTH: usize = 6;

/// It holds nothing but [`CODE_LETTERS`], so it is safe in a file's name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RoomCode(String);

impl RoomCode {
    pub fn drawn(mut index_below: impl FnMut(usize) -> usize) -> RoomCode {
        RoomCode((0..CODE_LENGTH).map(|_| char::from(CODE_LETTERS[index_below(CODE_LETTERS.len())])).collect())
    }

    /// From the code in any letter case and with any spaces, or from a whole link.
    pub fn read(text: &str) -> Option<RoomCode> {
        let code = text.rsplit('=').next()?.to_ascii_uppercase().replace([' ', '-'], "");
        (code.len() == CODE_LENGTH && code.bytes().all(|letter| CODE_LETTERS.contains(&letter)))
            .then_some(RoomCode(code))
    }

    /// Those of every room's file, in no order.
    pub fn all(data_dir: &Path) -> Vec<RoomCode> {
        let names = data_dir.join("class").read_dir().into_iter().flatten().flatten().map(|file| file.file_name());
        let code = |name: &str| RoomCode::read(name.strip_prefix("room-")?.strip_suffix(".json")?);
        names.filter_map(|name| code(name.to_str()?)).collect()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn file(&self, data_dir: &Path) -> Shared<Room> {
        Shared::at(data_dir.join("class").join(format!("room-{}.json", self.0)))
    }
}

/// Whatever is kept for each player is in the order of `players`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Room {
    /// Its maker, who is south, and then the guest. With nobody, there is no such room.
    pub players: Vec<String>,
    pub games: Vec<RoomGame>,
    pub wants_help: [bool; 2],
    pub wants_rematch: [bool; 2],
    /// The one that was given for the move in hand.
    pub hint: Option<String>,
    /// When the player who is waiting for that move asked the other to hurry.
    pub hurried: Option<DateTime>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RoomGame {
    pub line: String,
    /// The player who did.
    pub resigned: Option<usize>,
    /// Whether that was by running out of time.
    pub is_late: bool,
    pub is_helped: bool,
    pub ended: Option<DateTime>,
}
