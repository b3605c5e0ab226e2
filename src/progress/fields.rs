//! Each event as the fields of a record, and back.

use std::borrow::Cow;
use std::cmp::Ordering;

use super::{Attempt, Contents, Event, Losses, Occasion, Slip, Tier, WrongStep};
use crate::rules::{Pit, Place, RuleSet, Side};
use crate::variation::{Change, Edit};

/// The words for no and yes.
type Flag = [&'static str; 2];

const HELPED: Flag = ["alone", "helped"];
const MISSED: Flag = ["hint", "miss"];
const RIGHT: Flag = ["wrong", "right"];
const SOLVED: Flag = ["missed", "solved"];
const MAIN: Flag = ["easy", "main"];
const RESULTS: [(Ordering, &str); 3] =
    [(Ordering::Less, "lost"), (Ordering::Equal, "drawn"), (Ordering::Greater, "won")];

impl Event {
    /// The event's type, then its fields.
    pub(super) fn fields(&self) -> Vec<String> {
        macro_rules! fields {
            ($($field:expr),*) => { vec![$($field.to_string()),*] };
        }
        let word = |flag: Flag, value: &bool| flag[usize::from(*value)];
        match self {
            Event::Under(rules, event) => [fields!["under", rules], event.fields()].concat(),
            Event::Step { lesson, step, helped } => fields!["step", lesson, step, word(HELPED, helped)],
            Event::LessonDone { lesson } => fields!["lesson", lesson],
            Event::Restarted { lesson } => fields!["restarted", lesson],
            Event::Stumble { lesson, step, missed } => fields!["stumble", lesson, step, word(MISSED, missed)],
            Event::WrongStep { lesson, wrong } => {
                let WrongStep { step, asked, position, marks, answer, told } = &**wrong;
                let (position, marks) =
                    (position.map(|it| it.to_string()), Vec::from_iter(marks.iter().map(place_word)));
                fields!["wrong-step", lesson, step, asked, position.unwrap_or_default(), marks.join(" "), answer, told]
            }
            Event::StepReview { lesson, step, right } => fields!["step-review", lesson, step, word(RIGHT, right)],
            Event::Placed { lesson } => fields!["placed", lesson],
            Event::Hint { puzzle } => fields!["hint", puzzle],
            Event::TurnedUp { date } => fields!["turned-up", date],
            Event::Misconception { name } => fields!["misconception", name],
            Event::Drill { level, right } => fields!["drill", level, word(RIGHT, right)],
            Event::Attempt(Attempt { puzzle, kind, rating, solved, hints, occasion, idea, slip }) => {
                let occasion = match occasion {
                    Occasion::Practice => fields!["practice"],
                    Occasion::Daily { date, opened } => fields!["daily", date, opened],
                    Occasion::HardDaily { date, opened } => fields!["hard-daily", date, opened],
                    Occasion::EasyDaily { date, opened } => fields!["easy-daily", date, opened],
                    Occasion::WarmUp => fields!["warm-up"],
                    Occasion::Review { of } => fields!["review", of],
                };
                let idea = match slip {
                    None => idea.iter().cloned().collect(),
                    Some(Slip::Revealed) => fields![idea.as_deref().unwrap_or_default(), "revealed"],
                    Some(Slip::Wrong(pits)) => fields![idea.as_deref().unwrap_or_default(), digits(pits)],
                };
                [fields!["attempt", puzzle, kind, rating, word(SOLVED, solved), hints], occasion, idea].concat()
            }
            Event::Corrected { puzzle } => fields!["corrected", puzzle],
            Event::SolvedLater { date, tier, tries } => {
                fields!["solved-later", date, word(MAIN, &(*tier == Tier::Main)), tries]
            }
            Event::Kept { puzzle, rating: None, .. } => fields!["kept", puzzle],
            Event::Kept { puzzle, rating: Some(rating), idea } => {
                [fields!["kept", puzzle, rating], idea.iter().cloned().collect()].concat()
            }
            Event::Dropped { review } => fields!["dropped", review],
            Event::GameDeleted { id, checksum } => fields!["game-deleted", id, format!("{checksum:08x}")],
            Event::Streak { length } => fields!["streak", length],
            Event::Game { id, text, replaces: None } => fields!["game", id, text],
            Event::Game { id, text, replaces: Some(checksum) } => fields!["game", id, text, format!("{checksum:08x}")],
            Event::Variation { game, edit: Edit { pits, change } } => {
                let change = match change {
                    Change::Add => fields!["add"],
                    Change::Remove => fields!["remove"],
                    Change::Promote => fields!["promote"],
                    Change::Rename { from, to } => fields!["rename", from, to],
                };
                [fields!["variation", game, digits(pits)], change].concat()
            }
            Event::Lines { game, record } => fields!["lines", game, record],
            Event::Reviewed { game, losses } => {
                let ideas: Vec<String> = losses.ideas.iter().map(|(idea, seeds)| format!("{idea}={seeds}")).collect();
                fields!["reviewed", game, losses.seeds, ideas.join(" ")]
            }
            Event::Rated { robot, rating, result } => {
                fields!["rated", robot, rating, RESULTS[(*result as i8 + 1) as usize].1]
            }
            Event::Opening { position, turn: Some(turn) } => fields!["opening", position, "right", turn],
            Event::Opening { position, turn: None } => fields!["opening", position, "wrong"],
            Event::Tournament { date, pits } => fields!["tournament", date, pits],
            Event::TournamentLine { date, line } => fields!["tournament-line", date, line],
            Event::Setting { name, value } => fields!["setting", name, value],
            Event::PackFile { file, contents } => fields!["pack-file", file, contents.title, contents.items.join(" ")],
            Event::LessonFile { lesson, contents } => {
                let pass_mark = contents.pass_mark.iter().map(usize::to_string).collect();
                [fields!["lesson-file", lesson, contents.title, contents.items.join(" ")], pass_mark].concat()
            }
        }
    }

    /// `None` for an event that this version does not know. Fields beyond those it knows are passed over.
    pub(super) fn from_fields<'a>(fields: impl Iterator<Item = Cow<'a, str>>) -> Option<Event> {
        let mut fields = fields.peekable();
        let rules = match fields.next_if(|first| first == "under") {
            Some(_) => fields.next().and_then(|name| RuleSet::ALL.into_iter().find(|rules| rules.name() == name))?,
            None => RuleSet::Standard,
        };
        Some(Event::of_any_rules(fields)?.under(rules))
    }

    fn of_any_rules<'a>(mut fields: impl Iterator<Item = Cow<'a, str>>) -> Option<Event> {
        let mut next = || fields.next();
        let flag = |flag: Flag, word: Cow<str>| flag.iter().position(|known| *known == word).map(|index| index == 1);
        let contents = |title: Cow<str>, items: Cow<str>, pass_mark: Option<Cow<str>>| Contents {
            title: title.into(),
            items: items.split_whitespace().map(String::from).collect(),
            pass_mark: pass_mark.and_then(|mark| mark.parse().ok()),
        };
        Some(match &*next()? {
            "step" => Event::Step { lesson: next()?.into(), step: next()?.into(), helped: flag(HELPED, next()?)? },
            "lesson" => Event::LessonDone { lesson: next()?.into() },
            "restarted" => Event::Restarted { lesson: next()?.into() },
            "stumble" => {
                Event::Stumble { lesson: next()?.into(), step: next()?.into(), missed: flag(MISSED, next()?)? }
            }
            "wrong-step" => Event::WrongStep {
                lesson: next()?.into(),
                wrong: Box::new(WrongStep {
                    step: next()?.into(),
                    asked: next()?.into(),
                    position: Some(next()?).filter(|it| !it.is_empty()).map(|it| it.parse()).transpose().ok()?,
                    marks: next()?.split_whitespace().map(place).collect::<Option<_>>()?,
                    answer: next()?.into(),
                    told: next()?.into(),
                }),
            },
            "step-review" => {
                Event::StepReview { lesson: next()?.into(), step: next()?.into(), right: flag(RIGHT, next()?)? }
            }
            "placed" => Event::Placed { lesson: next()?.into() },
            "hint" => Event::Hint { puzzle: next()?.into() },
            "turned-up" => Event::TurnedUp { date: next()?.parse().ok()? },
            "misconception" => Event::Misconception { name: next()?.into() },
            "drill" => Event::Drill { level: next()?.parse().ok()?, right: flag(RIGHT, next()?)? },
            "attempt" => Event::Attempt(Attempt {
                puzzle: next()?.into(),
                kind: next()?.into(),
                rating: next()?.parse().ok()?,
                solved: flag(SOLVED, next()?)?,
                hints: next()?.parse().ok()?,
                occasion: match &*next()? {
                    "practice" => Occasion::Practice,
                    "daily" => Occasion::Daily { date: next()?.parse().ok()?, opened: next()?.parse().ok()? },
                    "hard-daily" => Occasion::HardDaily { date: next()?.parse().ok()?, opened: next()?.parse().ok()? },
                    "easy-daily" => Occasion::EasyDaily { date: next()?.parse().ok()?, opened: next()?.parse().ok()? },
                    "warm-up" => Occasion::WarmUp,
                    "review" => Occasion::Review { of: next()?.into() },
                    _ => return None,
                },
                idea: next().filter(|idea| !idea.is_empty()).map(String::from),
                slip: next().and_then(|slip| match &*slip {
                    "revealed" => Some(Slip::Revealed),
                    digits => pits(digits).filter(|pits| !pits.is_empty()).map(Slip::Wrong),
                }),
            }),
            "corrected" => Event::Corrected { puzzle: next()?.into() },
            "solved-later" => Event::SolvedLater {
                date: next()?.parse().ok()?,
                tier: if flag(MAIN, next()?)? { Tier::Main } else { Tier::Easy },
                tries: next()?.parse().ok()?,
            },
            "kept" => Event::Kept {
                puzzle: next()?.into(),
                rating: next().and_then(|rating| rating.parse().ok()),
                idea: next().filter(|idea| !idea.is_empty()).map(String::from),
            },
            "dropped" => Event::Dropped { review: next()?.into() },
            "game-deleted" => {
                Event::GameDeleted { id: next()?.into(), checksum: u32::from_str_radix(&next()?, 16).ok()? }
            }
            "streak" => Event::Streak { length: next()?.parse().ok()? },
            "game" => Event::Game {
                id: next()?.into(),
                text: next()?.into(),
                replaces: next().and_then(|checksum| u32::from_str_radix(&checksum, 16).ok()),
            },
            "variation" => {
                let game = next()?.into();
                let pits = pits(&next()?)?;
                let change = match &*next()? {
                    "add" => Change::Add,
                    "remove" => Change::Remove,
                    "promote" => Change::Promote,
                    "rename" => Change::Rename { from: next()?.into(), to: next()?.into() },
                    _ => return None,
                };
                Event::Variation { game, edit: Edit { pits, change } }
            }
            "lines" => Event::Lines { game: next()?.into(), record: next()?.into() },
            "reviewed" => {
                let (game, seeds) = (next()?.into(), next()?.parse().ok()?);
                let idea =
                    |word: &str| word.split_once('=').and_then(|(name, cost)| Some((name.into(), cost.parse().ok()?)));
                Event::Reviewed { game, losses: Losses { seeds, ideas: next()?.split(' ').filter_map(idea).collect() } }
            }
            "rated" => {
                let (robot, rating, word) = (next()?.into(), next()?.parse().ok()?, next()?);
                Event::Rated { robot, rating, result: RESULTS.iter().find(|(_, known)| *known == word)?.0 }
            }
            "opening" => Event::Opening {
                position: next()?.into(),
                turn: if flag(RIGHT, next()?)? { Some(next()?.into()) } else { None },
            },
            "tournament" => Event::Tournament { date: next()?.parse().ok()?, pits: next()?.into() },
            "tournament-line" => Event::TournamentLine { date: next()?.parse().ok()?, line: next()?.into() },
            "setting" => Event::Setting { name: next()?.into(), value: next()?.into() },
            "pack-file" => Event::PackFile { file: next()?.into(), contents: contents(next()?, next()?, None) },
            "lesson-file" => Event::LessonFile { lesson: next()?.into(), contents: contents(next()?, next()?, next()) },
            _ => return None,
        })
    }
}

fn place_word(place: &Place) -> String {
    match place {
        Place::Pit(side, pit) => format!("{side}-{pit}"),
        Place::Store(side) => format!("{side}-store"),
    }
}

fn place(word: &str) -> Option<Place> {
    let row = |side| Pit::ALL.map(|pit| Place::Pit(side, pit)).into_iter().chain([Place::Store(side)]);
    Side::BOTH.into_iter().flat_map(row).find(|place| place_word(place) == word)
}

fn digits(pits: &[Pit]) -> String {
    pits.iter().map(Pit::to_string).collect()
}

fn pits(digits: &str) -> Option<Vec<Pit>> {
    digits.bytes().map(|digit| Pit::new(digit.wrapping_sub(b'0'))).collect()
}
