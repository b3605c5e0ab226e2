use std::io::{self, Write};

use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::puzzle::Listing;
use super::{Context, print_json};
use crate::flow;
use crate::flow::daily::puzzle_of;
use crate::progress::Tier;
use crate::solver::Solver;

/// Solve the puzzle of the day, the same for everyone
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  kalah daily\n  kalah daily --easy\n  kalah daily --date 2026-12-21\n  kalah daily --show --json"
)]
pub struct Args {
    /// Another day's puzzle; also today, yesterday or tomorrow
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = |text: &str| parse_date(text, ZonedDateTime::now().date()))]
    date: Option<Date>,

    /// The day's puzzle for beginners, which needs only the rules
    #[arg(long)]
    easy: bool,

    /// Print the puzzle, and do not play it
    #[arg(long)]
    show: bool,

    /// Print the puzzle as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let date = args.date.unwrap_or_else(|| ZonedDateTime::now().date());
    let tier = if args.easy { Tier::Easy } else { Tier::Main };
    if !args.show && !args.json {
        return context.interact(|session| flow::daily::play(session, date, tier).map(drop));
    }
    let rated = puzzle_of(date, tier);
    let listing = Listing::of(rated, Some(date), &Solver::with(context.solver_options()))?;
    if args.json {
        return print_json(&listing);
    }
    let heading = format!("{}: puzzle {}, rated about {}.", date.strftime("%A %Y-%m-%d"), listing.id, rated.rating);
    let text = context.display.prose(&format!("{heading}\n{}", listing.goal));
    Ok(write!(io::stdout(), "{text}{}", context.display.board(&flow::puzzle::view(rated.puzzle)))?)
}

/// Reads a date with a four-digit year, in any order and with any separators, unless it can be read two ways.
pub fn parse_date(text: &str, today: Date) -> Result<Date, String> {
    const FORMS: [&str; 10] = [
        "%Y %m %d", "%d %m %Y", "%m %d %Y", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y", "%Y %B %d", "%Y %b %d",
        "%Y%m%d",
    ];
    let text = text.to_lowercase();
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let words: Vec<&str> = words.map(without_ordinal).collect();
    let readings = match words[..] {
        ["today"] => vec![Ok(today)],
        ["yesterday"] => vec![today.yesterday()],
        ["tomorrow"] => vec![today.tomorrow()],
        [digits] if (6..8).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit()) => {
            let (year, rest) = digits.split_at(4);
            let parted = |at| Date::strptime("%Y %m %d", format!("{year} {} {}", &rest[..at], &rest[at..]));
            (1..rest.len()).map(parted).collect()
        }
        _ => FORMS
            .iter()
            .filter(|form| form.contains(' ') == (words.len() > 1))
            .map(|form| Date::strptime(form, words.join(" ")))
            .collect(),
    };
    let mut dates: Vec<Date> = readings.into_iter().flatten().filter(|date| date.year() >= 1000).collect();
    dates.dedup();
    match dates[..] {
        [date] => Ok(date),
        [one, other, ..] if words.len() == 1 => Err(format!("that is ambiguous: write {one} or {other}")),
        [one, other, ..] => Err(format!("that could be {one} or {other}: write the year first")),
        [] => Err(format!("that is no day of the calendar: write year, month and day, as in {today}")),
    }
}

/// "13th" is "13".
fn without_ordinal(word: &str) -> &str {
    let number = ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending));
    number.filter(|number| number.parse::<u8>().is_ok()).unwrap_or(word)
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;
    use proptest::prelude::*;

    use super::*;

    const TODAY: Date = date(2027, 1, 14);

    #[test]
    fn a_date_is_read_as_people_write_it() {
        for text in [
            "2027-01-13",
            " 2027/1/13 ",
            "20270113",
            "13.01.2027",
            "1/13/2027",
            "13 Jan 2027",
            "13th January 2027",
            "January 13, 2027",
            "YESTERDAY",
        ] {
            assert_eq!(parse_date(text, TODAY), Ok(date(2027, 1, 13)), "{text}");
        }
    }

    #[test]
    fn a_doubtful_date_is_refused_with_the_reason() {
        assert_eq!(
            parse_date("01/02/2027", TODAY).unwrap_err(),
            "that could be 2027-02-01 or 2027-01-02: write the year first"
        );
        assert_eq!(parse_date("2027113", TODAY).unwrap_err(), "that is ambiguous: write 2027-01-13 or 2027-11-03");
        for text in ["2027-02-30", "27-01-13", "2027", "2027-13-01", ""] {
            assert!(parse_date(text, TODAY).unwrap_err().contains("no day of the calendar"), "{text}");
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]

        #[test]
        fn any_date_that_is_read_has_a_puzzle(text in "[0-9]{1,5}[-/ .][0-9]{1,2}[-/ .][0-9]{1,4}|(?s).{0,12}") {
            if let Ok(date) = parse_date(&text, TODAY) {
                prop_assert!(Tier::BOTH.iter().all(|&tier| !puzzle_of(date, tier).puzzle.position.is_over()));
            }
        }
    }
}
