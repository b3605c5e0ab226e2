//! The learner's progress as a report, for the menu and for `kalah stats` alike.

mod games;
mod other_rules;
pub mod ranking;
mod strength;

use std::cmp::Reverse;

use jiff::ToSpan;
use jiff::civil::Date;

use super::next::Next;
use super::status::{lessons_done, stars_in};
use super::{Session, outside, train};
use crate::explain::english::words::{capitalised, count, list, sentences};
use crate::explain::player::misconception::Misconception;
use crate::explain::reason::Idea;
use crate::lesson::{Lesson, course};
use crate::progress::{Progress, Score, Store};
use crate::puzzle::Kind;
use crate::rules::RuleSet::Standard;
use crate::ui::figure::{Bar, Calendar, Day};
use crate::ui::{Capabilities, Figure, Outcome, Part, Section};

/// A slip older than this has most likely been outgrown.
const RECENT_DAYS: i32 = 30;

/// Shows the report, as much to a page as a small terminal holds.
pub fn run(session: &mut Session) -> Outcome {
    let sections = report(session.store, (session.clock)().date(), session.ui.capabilities());
    let pages: Vec<_> = sections.chunk_by(|section, next| !is_drawn(section) && !is_drawn(next)).collect();
    for (page, number) in pages.iter().zip(1..) {
        session.ui.page(&page[0].title, &format!("stats, {number} of {}", pages.len()))?;
        for (index, section) in page.iter().enumerate() {
            let heading = (index > 0).then(|| Part::Heading(section.title.clone()));
            heading.into_iter().chain(section.parts.iter().cloned()).try_for_each(|part| session.ui.show(part))?;
        }
        session.ui.pause(if number == pages.len() { "go back to the menu" } else { "see more" })?;
    }
    Ok(())
}

fn is_drawn(section: &Section) -> bool {
    section.parts.iter().any(|part| matches!(part, Part::Figure(..)))
}

pub fn report(store: &Store, today: Date, reader: Capabilities) -> Vec<Section> {
    let progress = store.progress();
    let next = Next::of(progress, today);
    let profile = store.profile();
    let course_title = if profile.is_default() { "Course".to_owned() } else { format!("{profile}'s course") };
    let sections = [
        (course_title.as_str(), course_progress(progress)),
        ("Puzzle rating", rating(progress)),
        ("By kind", kinds(progress)),
        ("By idea", ideas(progress, reader)),
        ("Under other rules", other_rules::ratings(progress)),
        ("Play rating", strength::play(progress, reader)),
        ("Openings", strength::openings(progress)),
        ("Your games", games::losses(progress, reader)),
        ("Daily puzzle", dailies(progress, today)),
        ("Practice", practice(progress, today)),
        ("Packs and lessons from files", from_files(progress)),
        ("Slips that recur", slips(progress, today, reader)),
        ("What to do now", vec![Part::Prose(reader.suggest(&next.label(progress), &next.command()))]),
    ];
    let filled = sections.into_iter().filter(|(_, parts)| !parts.is_empty());
    filled.map(|(title, parts)| Section { title: title.to_owned(), parts }).collect()
}

/// Bars, and a sentence for each: "Captures: 3 of 5."
fn bars(bars: impl IntoIterator<Item = Bar>) -> Part {
    let bars = Vec::from_iter(bars);
    let words = sentences(bars.iter().map(|bar| format!("{}: {}.", capitalised(&bar.label), bar.values.join(", "))));
    Part::Figure(Figure::Bars(bars), words)
}

/// A graph of a rating, once there are enough points for one.
fn history(values: &[i32], unit: &'static str) -> Option<Part> {
    let (first, highest) = (values.first().filter(|_| values.len() > 3)?, values.iter().max()?);
    let words = format!("It was {first} after your first {unit}, and {highest} at its highest.");
    Some(Part::Figure(Figure::Ratings { values: values.to_vec(), unit }, words))
}

fn how_to_practise(idea: Idea, reader: Capabilities) -> Part {
    let command =
        if reader.has_shell { format!(", or run: kalah puzzle --idea {}", idea.name()) } else { ".".to_owned() };
    Part::Prose(format!("To practise one, choose Train, Puzzles and then One idea{command}"))
}

fn course_progress(progress: &Progress) -> Vec<Part> {
    let done = |lessons: &[Lesson]| lessons_done(progress, lessons);
    let (lessons, (stars, most)) =
        (count(course(Standard).len() as i64, "lesson"), stars_in(progress, course(Standard)));
    let summary = Part::Prose(format!(
        "{} of {lessons} done. {stars} of {most} stars in the main course.",
        done(course(Standard))
    ));
    let chapters = course(Standard).chunk_by(|a, b| a.chapter == b.chapter).map(|lessons| {
        let (done, all) = (done(lessons), lessons.len());
        Bar { label: lessons[0].chapter.to_string(), part: done, whole: all, values: vec![format!("{done} of {all}")] }
    });
    vec![summary, bars(chapters)]
}

fn rating(progress: &Progress) -> Vec<Part> {
    let (rating, Score { right, tried }) = (progress.rating(), progress.first_tries());
    if tried == 0 {
        return vec![Part::Prose("None yet: your first puzzle starts it.".to_owned())];
    }
    let (about, doubt) =
        if rating.is_provisional() { ("About ", " A ? marks a rating that has yet to settle.") } else { ("", "") };
    let tried = count(tried, "puzzle");
    let points = rating.points();
    let mut parts =
        vec![Part::Prose(format!("{about}{points}, with {right} of {tried} solved at the first try.{doubt}"))];
    parts.extend(history(progress.skill(Standard).rating_history(), "puzzle"));
    parts.push(Part::Prose("Puzzle ratings are estimates from simulated players, so yours is one too.".to_owned()));
    parts
}

fn kinds(progress: &Progress) -> Vec<Part> {
    let names = Kind::ALL.iter().map(|kind| kind.name());
    let mut tried: Vec<_> = names
        .map(|name| (name, progress.skill(Standard).rating_of(name), progress.skill(Standard).first_tries_of(name)))
        .filter(|(.., score)| score.tried > 0)
        .collect();
    tried.sort_by_key(|(_, rating, _)| Reverse(rating.points()));
    let Some((_, best, _)) = tried.first() else { return Vec::new() };
    let mut parts = vec![bars(tried.iter().map(|(name, rating, Score { right, tried })| Bar {
        label: format!("{name} puzzles"),
        part: rating.points() as usize,
        whole: best.points() as usize,
        values: vec![format!("rating {rating}"), format!("{right} of {tried} solved")],
    }))];
    if let Some(kind) = train::weakest_kind(progress, Standard) {
        parts.push(Part::Prose(format!("Your weakest kind is {}, so it comes up more often.", kind.name())));
    }
    let untried = Kind::ALL
        .iter()
        .map(|kind| kind.name())
        .filter(|name| progress.skill(Standard).first_tries_of(name).tried == 0);
    let untried = list(untried, "and");
    parts.extend(
        (!untried.is_empty()).then(|| Part::Prose(format!("Kinds of puzzle with no rated try yet: {untried}."))),
    );
    parts
}

/// The weakest first.
fn ideas(progress: &Progress, reader: Capabilities) -> Vec<Part> {
    let ideas = train::ideas_by_strength(progress.skill(Standard));
    let Some((weakest, _)) = ideas.first() else { return Vec::new() };
    let rows = ideas.iter().map(|(idea, Score { right, tried })| Bar {
        label: idea.title().to_owned(),
        part: *right as usize,
        whole: *tried as usize,
        values: vec![format!("{right} of {tried}")],
    });
    vec![bars(rows), how_to_practise(*weakest, reader)]
}

fn dailies(progress: &Progress, today: Date) -> Vec<Part> {
    let (streak, longest) = (progress.daily_streak(today), progress.longest_daily_streak());
    let lately: Vec<_> =
        today.series((-1).day()).take(RECENT_DAYS as usize).filter_map(|date| progress.daily_result(date)).collect();
    if longest == 0 && lately.is_empty() {
        return vec![Part::Prose("No streak yet: today's puzzle starts one.".to_owned())];
    }
    let waiting = if progress.daily_result(today).is_none() { " Today's puzzle is waiting." } else { "" };
    let summary = format!("Streak: {}. Longest: {}.{waiting}", count(streak, "day"), count(longest, "day"));
    let solved = lately.iter().filter(|result| result.solved).count();
    let words = format!("Of the last {RECENT_DAYS}, you played {} and solved {solved}.", lately.len());
    let day = |date| match progress.daily_result(date)? {
        result if !result.on_time => Some((date, Day::PlayedLater)),
        result => Some((date, if result.solved { Day::Solved } else { Day::Missed })),
    };
    let days = today.series((-1).day()).take(7 * Calendar::WEEKS).filter_map(day).collect();
    vec![Part::Prose(summary), Part::Figure(Figure::Calendar(Calendar { today, days }), words)]
}

fn practice(progress: &Progress, today: Date) -> Vec<Part> {
    let score = |name, Score { right, tried }| (tried > 0).then(|| format!("{name}: {right} of {tried} right."));
    let due = train::due_count(progress, today);
    let sentences = [
        (due > 0).then(|| format!("Due for review: {}.", count(due as i64, "puzzle"))),
        progress.next_due(today).filter(|_| due == 0).map(|day| format!("Next review: {}.", train::when(day, today))),
        score("Reviews", progress.reviews()),
        score("Counting drill", progress.drills()),
        (progress.skill(Standard).best_streak() > 0)
            .then(|| format!("Best puzzle streak: {}.", progress.skill(Standard).best_streak())),
    ];
    sentences.into_iter().flatten().map(Part::Prose).collect()
}

fn from_files(progress: &Progress) -> Vec<Part> {
    let packs = outside::packs(progress).into_iter().map(|pack| format!("{}: {}.", pack.title, pack.standing()));
    let lessons = outside::lessons(progress).into_iter().map(|it| format!("{}: {}.", it.title, it.standing()));
    packs.chain(lessons).map(Part::Prose).collect()
}

/// The commonest misconceptions of late, each with the lesson that sets it right.
fn slips(progress: &Progress, today: Date, reader: Capabilities) -> Vec<Part> {
    let since = today.saturating_sub(RECENT_DAYS.days());
    let counted = Misconception::ALL.iter().map(|slip| (progress.misconception_count(slip.name(), since), slip));
    let mut recurring: Vec<_> = counted.filter(|&(times, _)| times > 1).collect();
    recurring.sort_by_key(|&(times, _)| Reverse(times));
    let sentences = recurring.iter().take(3).map(|(times, slip)| {
        let what = capitalised(slip.describe().trim_end_matches('.'));
        Part::Prose(reader.suggest(
            &format!("{what}: {times} times in {RECENT_DAYS} days"),
            &format!("kalah learn {}", slip.lesson()),
        ))
    });
    sentences.collect()
}

#[cfg(test)]
mod tests;
