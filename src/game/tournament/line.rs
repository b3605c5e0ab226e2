//! A finished run in one word, to share: `cup1:DATE:NAME:SCORE:PITS:CHECK`.
//!
//! `PITS` are the player's sowings alone, two to a base-36 digit, and an odd one after a dash. `CHECK` is the low six
//! hex digits of the CRC-32 of all before it, in lower case.

use std::fmt;

use jiff::civil::Date;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Run;
use crate::rules::{Pit, excerpt};

const TAG: &str = "cup";
const VERSION: &str = "1";
const CHECK_DIGITS: usize = 6;
const LONGEST_NAME: usize = 16;
/// Stands for a player who gave no name.
pub const NAMELESS: &str = "Guest";

/// What a line says. It is true only once [`Claim::verify`] has replayed it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    pub date: Date,
    pub name: String,
    pub score: u16,
    pub pits: Vec<Pit>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("there is no tournament line in that; one begins {TAG}{VERSION}: and a date")]
    NoLine,
    #[error("that line is in format {0}, which needs a newer kalah")]
    Newer(String),
    #[error("that line is cut short; ask for the whole of it")]
    CutShort,
    #[error("that line was changed after it was made, so it is refused")]
    Changed,
    #[error("that line is refused: its sowings do not play that day's games to their end")]
    NotPlayed,
    #[error("that line is refused: it claims {claimed} seeds, and its sowings score {scored}")]
    WrongScore { claimed: u16, scored: u16 },
}

/// A name as a line can carry it through a shell and a chat: letters and digits, with dashes between words.
pub fn fit_name(name: &str) -> Option<String> {
    let name: String = name.nfc().filter(|c| !"'’".contains(*c)).collect();
    let words = name.split(|c: char| !c.is_alphanumeric() && !is_combining_mark(c)).filter(|word| !word.is_empty());
    let name: String = words.collect::<Vec<_>>().join("-").chars().take(LONGEST_NAME).collect();
    name.contains(char::is_alphanumeric).then(|| name.trim_end_matches('-').to_owned())
}

impl Claim {
    pub fn of(run: &Run, name: &str) -> Claim {
        let name = fit_name(name).unwrap_or_else(|| NAMELESS.to_owned());
        Claim { date: run.date, name, score: run.score(), pits: run.pits() }
    }

    /// Finds the line in a message, even where a mail program has broken it.
    pub fn read(text: &str) -> Result<Claim, Refusal> {
        let text: String = text.nfc().filter(|c| !c.is_whitespace() && *c != '>').collect();
        let lower = text.to_ascii_lowercase();
        let tagged = lower.match_indices(TAG).find_map(|(at, _)| {
            let (version, rest) = text[at + TAG.len()..].split_once(':')?;
            (!version.is_empty() && version.bytes().all(|byte| byte.is_ascii_digit())).then_some((version, rest))
        });
        let (version, rest) = tagged.ok_or(Refusal::NoLine)?;
        if version != VERSION {
            return Err(Refusal::Newer(excerpt(version).to_string()));
        }
        let [date, name, score, pits, check] = rest.splitn(5, ':').collect::<Vec<_>>()[..] else {
            return Err(Refusal::CutShort);
        };
        let check = check.get(..CHECK_DIGITS).ok_or(Refusal::CutShort)?;
        let claim = || {
            let name = fit_name(name).filter(|fitted| fitted == name)?;
            Some(Claim { date: date.parse().ok()?, name, score: score.parse().ok()?, pits: unpack(pits)? })
        };
        claim().filter(|claim| checksum(&claim.body()).eq_ignore_ascii_case(check)).ok_or(Refusal::Changed)
    }

    /// Replays it in `day`, the games of its date.
    pub fn verify<'a>(&self, day: &Run<'a>) -> Result<Run<'a>, Refusal> {
        let run = day.replayed(&self.pits).filter(|run| run.current().is_none()).ok_or(Refusal::NotPlayed)?;
        if run.score() == self.score {
            Ok(run)
        } else {
            Err(Refusal::WrongScore { claimed: self.score, scored: run.score() })
        }
    }

    fn body(&self) -> String {
        let digit = |pit: Pit| u32::from(pit.number() - 1);
        let pack = |pair: &[Pit]| match *pair {
            [one, next] => char::from_digit(6 * digit(one) + digit(next), 36).into_iter().collect(),
            _ => format!("-{}", pair[0]),
        };
        let pits: String = self.pits.chunks(2).map(pack).collect::<Vec<String>>().concat();
        format!("{TAG}{VERSION}:{}:{}:{}:{pits}", self.date, self.name, self.score)
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}:{}", self.body(), checksum(&self.body()))
    }
}

fn checksum(body: &str) -> String {
    format!("{:0CHECK_DIGITS$x}", crc32fast::hash(body.to_lowercase().as_bytes()) & 0xff_ffff)
}

fn unpack(text: &str) -> Option<Vec<Pit>> {
    let (pairs, odd) = text.split_once('-').map_or((text, None), |(pairs, odd)| (pairs, Some(odd)));
    let pairs: Vec<u8> = pairs.chars().map(|digit| Some(digit.to_digit(36)? as u8)).collect::<Option<_>>()?;
    let pits = pairs.into_iter().flat_map(|pair| [Pit::new(pair / 6 + 1), Pit::new(pair % 6 + 1)]);
    pits.chain(odd.map(|odd| Pit::new(odd.parse().ok()?))).collect()
}
