//! The daily puzzles.

use jiff::civil::Date;

use super::asking::select;
use super::puzzle::{Finish, FirstTry, play_with};
use super::train::{is_taught, is_within_reach};
use super::{Session, afterwards, rating};
use crate::explain::english::words::count;
use crate::progress::{DailyResult, Event, Occasion, Progress, Tier};
use crate::puzzle::{Rated, daily};
use crate::rules::RuleSet::Standard;
use crate::ui::{Choice, Outcome, Tone};

const TITLE: &str = "Daily puzzle";

pub fn puzzle_of(date: Date, tier: Tier) -> Rated {
    match tier {
        Tier::Easy => daily::easy_puzzle_of(date),
        Tier::Main => daily::puzzle_of(date),
    }
}

/// The main puzzle if its kind has been taught and it is within reach, and otherwise the easy one.
pub fn tier_for(progress: &Progress, date: Date) -> Tier {
    let Rated { puzzle, rating } = puzzle_of(date, Tier::Main);
    let suits = is_taught(progress, Standard, puzzle.kind) && is_within_reach(progress.skill(Standard), rating);
    if suits { Tier::Main } else { Tier::Easy }
}

/// How a date went: the better of its two results.
pub fn result(progress: &Progress, date: Date) -> Option<DailyResult> {
    let results = Tier::BOTH.into_iter().filter_map(|tier| progress.daily_result(date, tier));
    results.max_by_key(|result| (result.on_time, result.solved_at.is_some()))
}

/// "solved" or "played".
pub fn standing(result: DailyResult) -> &'static str {
    if result.solved_at.is_some() { "solved" } else { "played" }
}

/// Offers both of today's puzzles, the one that suits the learner first.
pub fn choose(session: &mut Session) -> Outcome {
    let (progress, today) = (session.store.progress(), (session.clock)().date());
    let mut tiers = Tier::BOTH;
    tiers.sort_by_key(|&tier| (progress.daily_result(today, tier).is_some(), tier != tier_for(progress, today)));
    let offer = |tier| {
        let choice = match tier {
            Tier::Easy => Choice::new("The easy one").about("it needs only the rules"),
            Tier::Main => Choice::new("The main one").about("it gets harder from Monday to Sunday"),
        };
        (choice.status(progress.daily_result(today, tier).map(standing)), Some(tier))
    };
    let offers = tiers.map(offer).into_iter().chain([(Choice::new("Back"), None)]).collect();
    session.ui.page(TITLE, &today.strftime("%A %Y-%m-%d").to_string())?;
    session.ui.text("Everyone gets the same two puzzles today. Either one keeps your streak.")?;
    match select(session.ui, "Which will it be?", offers)? {
        Some(tier) if play(session, today, tier)? => session.ui.pause("go on"),
        _ => Ok(()),
    }
}

/// Plays a puzzle and shows the result to share. Gives whether there is one, which there is not after a skip.
pub fn play(session: &mut Session, date: Date, tier: Tier) -> Outcome<bool> {
    let (progress, opened) = (session.store.progress(), (session.clock)().date());
    let (rated, before) = (puzzle_of(date, tier), progress.rating());
    let is_beyond = tier > tier_for(progress, date);
    let occasion = match tier {
        Tier::Easy => Occasion::EasyDaily { date, opened },
        Tier::Main if is_beyond => Occasion::HardDaily { date, opened },
        Tier::Main => Occasion::Daily { date, opened },
    };
    let is_again = progress.daily_result(date, tier).is_some();
    let mut first_try = FirstTry::new(rated, (date <= opened).then_some(occasion));
    let status = format!("{}, {}{}", name(tier), date.strftime("%a %Y-%m-%d"), if is_again { ", again" } else { "" });
    let replay = play_with(session, &mut first_try, &status)?;
    if first_try.finish() == Finish::Skipped {
        return Ok(false);
    }
    if let Some(tries) = first_try.solved_at.filter(|&tries| tries > 1 && !is_again && date <= opened) {
        session.record(Event::SolvedLater { date, tier, tries })?;
    }
    rating::tell(session, Standard, before)?;
    if is_beyond && first_try.finish() == Finish::Missed {
        session.ui.say(Tone::Plain, "That one was beyond what you have learned so far, so it is not rated.")?;
    }
    afterwards::pause(session, rated.puzzle, replay, "see your result")?;
    session.ui.page(TITLE, &date.strftime("%A %Y-%m-%d").to_string())?;
    let progress = session.store.progress();
    // The first sitting is the one that counts, however a second went.
    let unrecorded = DailyResult { solved_at: first_try.solved_at, hints: first_try.hints, on_time: false };
    let result = progress.daily_result(date, tier).unwrap_or(unrecorded);
    let streak = if date == opened { progress.daily_streak(opened) } else { 0 };
    let note = match date.cmp(&opened) {
        std::cmp::Ordering::Less => "A past day's puzzle does not change your streak.",
        std::cmp::Ordering::Equal => "There is a new puzzle tomorrow.",
        std::cmp::Ordering::Greater => "This day is still to come, so nothing was recorded.",
    };
    session.ui.say(Tone::Plain, &format!("{note} Your result, to share:"))?;
    let streak = if streak > 0 { format!("\nStreak: {}", count(streak, "day")) } else { String::new() };
    session.ui.text_to_copy(&format!(
        "Kalah {} {date}, rated {}\n{}{streak}",
        name(tier),
        rated.rating,
        told(result)
    ))?;
    if is_beyond && result.solved_at.is_none() && progress.daily_result(date, Tier::Easy).is_none() {
        let easy = "Each day has an easy puzzle too, which needs only the rules";
        session.ui.say(Tone::Hint, &format!("{easy}. It is in the menu, under \"{TITLE}\"."))?;
    }
    Ok(true)
}

fn name(tier: Tier) -> &'static str {
    if tier == Tier::Easy { "easy daily" } else { "daily" }
}

/// Says nothing of the kind or the pits.
fn told(DailyResult { solved_at, hints, .. }: DailyResult) -> String {
    let with_hints = if hints > 0 { format!(", {}", count(hints, "hint")) } else { String::new() };
    match solved_at {
        Some(1) if hints == 0 => "Solved first try, no hints".to_owned(),
        Some(tries @ 1..=3) => {
            format!("Solved {} try{with_hints}", ["first", "second", "third"][usize::from(tries) - 1])
        }
        Some(tries) => format!("Solved in {tries} tries{with_hints}"),
        None => "Missed".to_owned(),
    }
}
