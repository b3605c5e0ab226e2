//! The text of a log: a header, then records. Knows nothing of files.

use std::io::{self, Read};

use super::record::Record;

pub const HEADER: &str = "kalah-tutor progress, format ";
const FORMAT: u64 = 1;

/// Room for about two million attempts.
const MOST_MEGABYTES: u64 = 256;

/// Why a log cannot be used at all.
#[derive(Debug, thiserror::Error)]
pub enum Unusable {
    #[error("it is in format {0}, from a newer version of kalah; update kalah to use it")]
    Newer(u64),
    #[error("it is larger than the limit of {MOST_MEGABYTES} MB")]
    TooLarge,
    #[error("it would pass the limit of {MOST_MEGABYTES} MB")]
    Full,
    #[error(
        "it is in UTF-16, which PowerShell's > and Notepad's \"Unicode\" write. Save it as UTF-8, or make it again \
         with `kalah profile export FILE`"
    )]
    Utf16,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Refuses to write a log that would be too long to read.
pub fn check_length(bytes: u64) -> Result<(), Unusable> {
    if bytes > MOST_MEGABYTES << 20 { Err(Unusable::Full) } else { Ok(()) }
}

/// All of an input, up to the size limit.
pub fn read_bytes(input: impl Read, expected: u64) -> Result<Vec<u8>, Unusable> {
    let most = MOST_MEGABYTES << 20;
    let mut bytes = Vec::with_capacity(expected.min(most) as usize);
    input.take(most + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > most { Err(Unusable::TooLarge) } else { Ok(bytes) }
}

/// What could be read: each record once, in the order of events.
#[derive(Debug, Default)]
pub struct Log<'a> {
    pub records: Vec<Record<'a>>,
    pub damaged_lines: usize,
}

impl<'a> Log<'a> {
    /// Reads a whole log. A missing header counts as a damaged line.
    pub fn read(bytes: &'a [u8]) -> Result<Log<'a>, Unusable> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        match lines(bytes).next().and_then(format_of) {
            Some(FORMAT) => Ok(Log::of_lines(bytes)),
            Some(format) if format > FORMAT => Err(Unusable::Newer(format)),
            _ => {
                let log = Log::of_lines(bytes);
                if log.records.is_empty() && is_utf_16(bytes) {
                    return Err(Unusable::Utf16);
                }
                Ok(Log { damaged_lines: log.damaged_lines.max(1), ..log })
            }
        }
    }

    /// Reads any part of a log that starts at a line.
    pub fn of_lines(bytes: &'a [u8]) -> Log<'a> {
        let mut log = Log::default();
        for line in lines(bytes) {
            match Record::read(line) {
                Some(record) => log.records.push(record),
                None => log.damaged_lines += usize::from(format_of(line) != Some(FORMAT)),
            }
        }
        log.merge(&[]);
        log
    }

    pub fn merge(&mut self, more: &[Record<'a>]) {
        self.records.extend(more);
        self.records.sort_by_key(|record| record.id);
        self.records.dedup_by_key(|record| record.id);
    }

    pub fn contains(&self, record: &Record) -> bool {
        self.records.binary_search_by_key(&record.id, |known| known.id).is_ok()
    }

    /// A whole, undamaged log.
    pub fn text(&self) -> String {
        let mut text = format!("{HEADER}{FORMAT}\n");
        text.extend(self.records.iter().flat_map(|record| [record.line, "\n"]));
        text
    }
}

/// Whether the header stands near the start with a zero between its letters, as it does in either byte order.
fn is_utf_16(bytes: &[u8]) -> bool {
    let header: Vec<u8> = HEADER.trim_end().bytes().flat_map(|letter| [letter, 0]).collect();
    bytes.windows(header.len()).take(256).any(|found| found == header)
}

/// The lines that are not blank, whichever way they end.
fn lines(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let all = std::iter::from_fn(move || {
        let rest = bytes;
        let length = io::BufRead::skip_until(&mut bytes, b'\n').ok().filter(|&length| length > 0)?;
        let line = rest[..length].strip_suffix(b"\n").unwrap_or(&rest[..length]);
        Some(line.strip_suffix(b"\r").unwrap_or(line))
    });
    all.filter(|line| !line.trim_ascii().is_empty())
}

/// A later format may put more after its number.
fn format_of(line: &[u8]) -> Option<u64> {
    let rest = line.trim_ascii_start().strip_prefix(HEADER.as_bytes())?;
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let format = str::from_utf8(&rest[..digits]).ok()?.parse().ok()?;
    (format != FORMAT || rest[digits..].trim_ascii().is_empty()).then_some(format)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::progress::Event;
    use crate::progress::record::Id;
    use crate::testing::seeded;

    fn sample() -> String {
        let now = "2027-01-04T12:00:00+00:00[UTC]".parse().unwrap();
        let ids = std::iter::successors(Some(Id::default()), |id| Some(id.next(&now)));
        let lines = ids.zip(0..10).map(|(id, length)| Record::write(id, &now, &Event::Streak { length }));
        Log::default().text() + &lines.collect::<String>()
    }

    #[test]
    fn an_editor_or_a_mail_program_does_no_damage() {
        let clean = sample();
        let resaved = format!("\u{feff}\r\n{}", clean.trim_end().replace('\n', "\r\n\r\n"));
        let padded = ["\t\t\n", " \n", " \t \r\n", "\n  "].map(|end| clean.replace('\n', end));
        for text in [resaved, clean.repeat(2)].into_iter().chain(padded) {
            let log = Log::read(text.as_bytes()).unwrap();
            assert_eq!((log.damaged_lines, log.text()), (0, clean.clone()));
        }
    }

    #[test]
    fn a_newer_format_is_refused_and_a_lost_header_is_damage() {
        let newer = sample().replace("format 1", "format 12 (packed)");
        assert!(matches!(Log::read(newer.as_bytes()), Err(Unusable::Newer(12))));
        let headless = sample().split_once('\n').unwrap().1.to_owned();
        let log = Log::read(headless.as_bytes()).unwrap();
        assert_eq!((log.damaged_lines, log.records.len()), (1, 10));
    }

    #[test]
    fn an_endless_input_is_refused() {
        assert!(matches!(read_bytes(io::repeat(0), 0), Err(Unusable::TooLarge)));
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn junk_anywhere_costs_only_the_lines_it_touches(at in 31..600usize, junk: Vec<u8>) {
            let mut bytes = sample().into_bytes();
            bytes.splice(at..=at, junk);
            let log = Log::read(&bytes).unwrap();
            prop_assert!(log.records.len() >= 8);
            prop_assert!(log.records.len() == 10 || log.damaged_lines > 0);
            prop_assert!(log.records.iter().all(|record| record.event().is_some()));
        }
    }
}
