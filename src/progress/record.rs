//! One line of the log: `checksum`, `id`, `time`, `type` and the event's fields, with tabs between them.

use std::borrow::Cow;
use std::hash::{BuildHasher, RandomState};

use jiff::ZonedDateTime;
use jiff::civil::DateTime;

use super::Event;

/// Names a record for ever, and gives its place in the order of events: milliseconds, then 32 random bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct Id(u128);

impl Id {
    const DIGITS: usize = 20;

    /// An id later than this one, even if the clock has been put back.
    pub fn next(self, now: &ZonedDateTime) -> Id {
        let clock = u128::try_from(now.timestamp().as_millisecond()).unwrap_or(0);
        let random = RandomState::new().hash_one(std::process::id()) as u32;
        Id(clock.max((self.0 >> 32) + 1) << 32 | u128::from(random))
    }
}

/// A line whose checksum holds. It is copied as it stands, whether or not this version knows its type.
#[derive(Clone, Copy, Debug)]
pub struct Record<'a> {
    pub id: Id,
    pub line: &'a str,
    /// From the time onwards.
    rest: &'a str,
}

impl<'a> Record<'a> {
    /// The line for an event, with its line break.
    pub fn write(id: Id, now: &ZonedDateTime, event: &Event) -> String {
        let fields: Vec<String> = event.fields().iter().map(|field| escape(field)).collect();
        let time = now.strftime("%Y-%m-%dT%H:%M:%S%:z");
        let body = format!("{:0digits$x}\t{time}\t{}", id.0, fields.join("\t"), digits = Id::DIGITS);
        format!("{:08x}\t{body}\n", crc32fast::hash(body.as_bytes()))
    }

    /// `None` if the line is damaged. Spaces and tabs that an editor has put around it are left out.
    pub fn read(line: &'a [u8]) -> Option<Record<'a>> {
        let line = str::from_utf8(line.trim_ascii_start()).ok()?;
        let (digits, padded) = line.split_once('\t')?;
        let checksum = u32::from_str_radix(digits, 16).ok()?;
        // The last field may itself be empty or end in a space, so the checksum says where the record ends.
        let (mut end, mut sum) = (padded.trim_ascii_end().len(), crc32fast::Hasher::new());
        sum.update(&padded.as_bytes()[..end]);
        while sum.clone().finalize() != checksum {
            sum.update(padded.as_bytes().get(end..=end)?);
            end += 1;
        }
        let (line, body) = (&line[..digits.len() + 1 + end], &padded[..end]);
        let (id, rest) = body.split_once('\t')?;
        let id = u128::from_str_radix(id, 16).ok().filter(|id| id.leading_zeros() > 0)?;
        Some(Record { id: Id(id), line, rest })
    }

    /// The event and the learner's wall clock at the time, if this version knows the type.
    pub fn event(&self) -> Option<(DateTime, Event)> {
        let mut fields = split_at_tabs(self.rest);
        let time = fields.next()?.parse().ok()?;
        let escaped = self.rest.contains('\\');
        Some((time, Event::from_fields(fields.map(|field| if escaped { unescape(field) } else { Cow::from(field) }))?))
    }
}

/// As `str::split`, which is made for longer pieces than these.
fn split_at_tabs(text: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    text.as_bytes().split(|&byte| byte == b'\t').map(move |field| {
        start += field.len() + 1;
        &text[start - field.len() - 1..start - 1]
    })
}

/// As inside a JSON string, so that a field holds no tab, line break or escape character.
fn escape(field: &str) -> String {
    let quoted = serde_json::Value::from(field).to_string();
    quoted[1..quoted.len() - 1].to_owned()
}

fn unescape(field: &str) -> Cow<'_, str> {
    serde_json::from_str::<String>(&format!("\"{field}\"")).map_or(Cow::from(field), Cow::from)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::progress::{Attempt, Contents, Losses, Occasion};
    use crate::rules::Pit;
    use crate::testing::seeded;
    use crate::variation::{Change, Edit};

    fn now() -> ZonedDateTime {
        "2027-01-04T23:30:00-08:00[-08:00]".parse().unwrap()
    }

    fn read(line: &str) -> Option<Record<'_>> {
        Record::read(line.strip_suffix('\n').unwrap().as_bytes())
    }

    #[test]
    fn ids_rise_when_the_clock_is_put_back() {
        let first = Id::default().next(&now());
        assert!(first.next(&now().yesterday().unwrap()) > first);
    }

    #[test]
    fn any_changed_byte_is_noticed() {
        let line = Record::write(Id(7), &now(), &Event::Streak { length: 12 });
        for index in 0..line.len() - 1 {
            let mut bytes = line.trim_end().as_bytes().to_vec();
            bytes[index] ^= 1;
            assert!(Record::read(&bytes).is_none(), "byte {index}");
        }
    }

    proptest! {
        #![proptest_config(seeded(128))]

        #[test]
        fn every_event_comes_back_as_it_went(a in "(?s).{0,12}", b in "[\\\\\t\r\n\"tn ]{0,6}", n: u8, yes: bool) {
            let attempt = |occasion| {
                let (puzzle, kind, idea) = (a.clone(), b.clone(), (!yes).then(|| "gift".to_owned()));
                Event::Attempt(Attempt { puzzle, kind, rating: n.into(), solved: yes, hints: n, occasion, idea, slip: None })
            };
            let contents = Contents { title: a.clone(), items: vec!["one".into(), "two".into()], pass_mark: None };
            for event in [
                Event::Step { lesson: a.clone(), step: b.clone(), helped: yes },
                Event::LessonDone { lesson: b.clone() },
                Event::Misconception { name: a.clone() },
                Event::Drill { level: n, right: yes },
                attempt(Occasion::Practice),
                attempt(Occasion::Daily { date: now().date(), opened: now().date().tomorrow().unwrap() }),
                attempt(Occasion::Review { of: b.clone() }),
                Event::Kept { puzzle: a.clone(), rating: yes.then_some(n.into()), idea: None },
                Event::Dropped { review: b.clone() },
                Event::Restarted { lesson: b.clone() },
                Event::game_deleted(&a, &b),
                Event::Streak { length: n.into() },
                Event::game(&a, &b, &a),
                Event::Variation {
                    game: a.clone(),
                    edit: Edit { pits: Pit::ALL.into(), change: Change::Rename { from: a.clone(), to: b.clone() } },
                },
                Event::Lines { game: a.clone(), record: b.clone() },
                Event::Reviewed { game: b.clone(), losses: Losses { seeds: n.into(), ideas: vec![("gift".into(), 2); yes.into()] } },
                Event::Setting { name: b.clone(), value: a.clone() },
                Event::PackFile { file: b.clone(), contents: contents.clone() },
                Event::LessonFile { lesson: b.clone(), contents: Contents { pass_mark: yes.then_some(n.into()), ..contents } },
            ] {
                let line = Record::write(Id(7), &now(), &event);
                prop_assert_eq!(line.lines().count(), 1);
                let padded = line.replace('\n', " \t\t\n");
                prop_assert_eq!(read(&padded).unwrap().line, read(&line).unwrap().line);
                prop_assert_eq!(read(&line).unwrap().event(), Some((now().datetime(), event)));
            }
        }
    }
}
