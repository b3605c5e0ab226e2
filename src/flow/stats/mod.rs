//! The learner's progress as a report, for the menu and for `kalah stats` alike.

mod charts;
mod games;
mod other_rules;
pub mod ranking;
mod strength;

use std::cmp::Reverse;

use jiff::ToSpan;
use jiff::civil::Date;

use super::lesson::stars_in;
use super::next::Next;
use super::{Session, outside, train};
use crate::explain::english::words::{capitalised, count, list, sentences};
use crate::explain::player::misconception::Misconception;
use crate::lesson::{Lesson, course};
use crate::progress::{Progress, Score, Store};
use crate::puzzle::Kind;
use crate::rules::RuleSet::Standard;
use crate::ui::{Canvas, Outcome, Tone};

/// A slip older than this has most likely been outgrown.
const RECENT_DAYS: i32 = 30;

pub struct Section {
    pub title: String,
    pub parts: Vec<Part>,
}

pub enum Part {
    Prose(String),
    /// Lines that fit the canvas.
    Drawing(Vec<String>),
}

/// Shows the report, as much to a page as a small terminal holds.
pub fn run(session: &mut Session) -> Outcome {
    let sections = report(session.store, (session.clock)().date(), session.ui.canvas());
    let pages: Vec<_> = sections.chunk_by(|section, next| !is_drawn(section) && !is_drawn(next)).collect();
    for (page, number) in pages.iter().zip(1..) {
        session.ui.page(&page[0].title, &format!("stats, {number} of {}", pages.len()))?;
        for (index, section) in page.iter().enumerate() {
            if index > 0 {
                session.ui.block(&[String::new(), format!("{}:", section.title)])?;
            }
            for part in &section.parts {
                match part {
                    Part::Prose(prose) => session.ui.say(Tone::Plain, prose)?,
                    Part::Drawing(lines) => session.ui.block(lines)?,
                }
            }
        }
        session.ui.pause(if number == pages.len() { "go back to the menu" } else { "see more" })?;
    }
    Ok(())
}

fn is_drawn(section: &Section) -> bool {
    section.parts.iter().any(|part| matches!(part, Part::Drawing(_)))
}

pub fn report(store: &Store, today: Date, canvas: Canvas) -> Vec<Section> {
    let progress = store.progress();
    let next = Next::of(progress, today);
    let profile = store.profile();
    let course_title = if profile.is_default() { "Course".to_owned() } else { format!("{profile}'s course") };
    let sections = [
        (course_title.as_str(), course_progress(progress, canvas)),
        ("Puzzle rating", rating(progress, canvas)),
        ("By kind", kinds(progress, canvas)),
        ("By idea", ideas(progress, canvas)),
        ("Under other rules", other_rules::ratings(progress)),
        ("Play rating", strength::play(progress, canvas)),
        ("Openings", strength::openings(progress, canvas)),
        ("Your games", games::losses(progress, canvas)),
        ("Daily puzzle", dailies(progress, today, canvas)),
        ("Practice", practice(progress, today)),
        ("Packs and lessons from files", from_files(progress)),
        ("Slips that recur", slips(progress, today)),
        ("What to do now", vec![Part::Prose(format!("{} ({})", next.label(progress), next.command()))]),
    ];
    let filled = sections.into_iter().filter(|(_, parts)| !parts.is_empty());
    filled.map(|(title, parts)| Section { title: title.to_owned(), parts }).collect()
}

/// Rows of a label, a bar and figures, with the bars as long as the canvas allows.
fn bars(rows: &[(String, usize, usize, String)], canvas: Canvas) -> Part {
    let width = canvas.width.min(charts::WIDEST);
    let figures = rows.iter().map(|row| row.3.len()).max().unwrap_or(0);
    let longest = rows.iter().map(|row| row.0.chars().count()).max().unwrap_or(0);
    let labels = longest.min(width.saturating_sub(figures + 6));
    let room = width.saturating_sub(labels + figures + 2).min(24);
    let line = |(label, part, whole, figures): &(String, usize, usize, String)| {
        format!("{label:labels$.labels$} {} {figures}", charts::bar(*part, *whole, room, canvas))
    };
    Part::Drawing(rows.iter().map(line).collect())
}

fn course_progress(progress: &Progress, canvas: Canvas) -> Vec<Part> {
    let done = |lessons: &[Lesson]| lessons.iter().filter(|lesson| progress.is_lesson_done(&lesson.id)).count();
    let (lessons, (stars, most)) = (count(course().len() as i64, "lesson"), stars_in(progress, course()));
    let summary =
        Part::Prose(format!("{} of {lessons} done. {stars} of {most} stars in the main course.", done(course())));
    let chapters = course().chunk_by(|a, b| a.chapter == b.chapter).map(|lessons| {
        let (done, all) = (done(lessons), lessons.len());
        (lessons[0].chapter.to_string(), done, all, format!("{done} of {all}"))
    });
    let chapters: Vec<_> = chapters.collect();
    if canvas.plain {
        let sentences: Vec<String> = chapters.iter().map(|(name, .., figures)| format!("{name}: {figures}.")).collect();
        return vec![summary, Part::Prose(sentences.join(" "))];
    }
    vec![summary, bars(&chapters, canvas)]
}

fn rating(progress: &Progress, canvas: Canvas) -> Vec<Part> {
    let (rating, Score { right, tried }, history) =
        (progress.rating(), progress.first_tries(), progress.skill(Standard).rating_history());
    if tried == 0 {
        return vec![Part::Prose("None yet: your first puzzle starts it.".to_owned())];
    }
    let (about, doubt) =
        if rating.is_provisional() { ("About ", " A ? marks a rating that has yet to settle.") } else { ("", "") };
    let tried = count(tried, "puzzle");
    let points = rating.points();
    let mut parts =
        vec![Part::Prose(format!("{about}{points}, with {right} of {tried} solved at the first try.{doubt}"))];
    match history {
        [first, _, _, _, ..] if canvas.plain => {
            let highest = history.iter().max().unwrap_or(first);
            parts.push(Part::Prose(format!("It was {first} after your first puzzle, and {highest} at its highest.")));
        }
        [_, _, _, _, ..] => parts.push(Part::Drawing(charts::graph(history, canvas))),
        _ => {}
    }
    parts.push(Part::Prose("Puzzle ratings are estimates from simulated players, so yours is one too.".to_owned()));
    parts
}

fn kinds(progress: &Progress, canvas: Canvas) -> Vec<Part> {
    let names = Kind::ALL.iter().map(|kind| kind.name());
    let mut tried: Vec<_> = names
        .map(|name| (name, progress.skill(Standard).rating_of(name), progress.skill(Standard).first_tries_of(name)))
        .filter(|(.., score)| score.tried > 0)
        .collect();
    tried.sort_by_key(|(_, rating, _)| Reverse(rating.points()));
    let Some((_, best, _)) = tried.first() else { return Vec::new() };
    let mut parts = if canvas.plain {
        let sentences = tried.iter().map(|(name, rating, Score { right, tried })| {
            Part::Prose(format!("{}: rating {rating}, {right} of {tried} solved.", capitalised(name)))
        });
        sentences.collect()
    } else {
        let rows = tried.iter().map(|(name, rating, Score { right, tried })| {
            let solved =
                if canvas.width < 56 { format!("{right}/{tried}") } else { format!("{right} of {tried} solved") };
            (
                format!("{name} puzzles"),
                rating.points() as usize,
                best.points() as usize,
                format!("{rating:5} {solved}"),
            )
        });
        vec![bars(&rows.collect::<Vec<_>>(), canvas)]
    };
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
fn ideas(progress: &Progress, canvas: Canvas) -> Vec<Part> {
    let ideas = train::ideas_by_strength(progress.skill(Standard));
    let Some((weakest, _)) = ideas.first() else { return Vec::new() };
    let rows = ideas.iter().map(|(idea, Score { right, tried })| {
        (idea.title().to_owned(), *right as usize, *tried as usize, format!("{right} of {tried}"))
    });
    let figures = match canvas.plain {
        true => Part::Prose(sentences(rows.map(|(name, .., score)| format!("{}: {score}.", capitalised(&name))))),
        false => bars(&rows.collect::<Vec<_>>(), canvas),
    };
    let how = format!(
        "To practise one, choose Train, Puzzles and then One idea, or run: kalah puzzle --idea {}",
        weakest.name()
    );
    vec![figures, Part::Prose(how)]
}

fn dailies(progress: &Progress, today: Date, canvas: Canvas) -> Vec<Part> {
    let (streak, longest) = (progress.daily_streak(today), progress.longest_daily_streak());
    let lately: Vec<_> =
        today.series((-1).day()).take(RECENT_DAYS as usize).filter_map(|date| progress.daily_result(date)).collect();
    if longest == 0 && lately.is_empty() {
        return vec![Part::Prose("No streak yet: today's puzzle starts one.".to_owned())];
    }
    let waiting = if progress.daily_result(today).is_none() { " Today's puzzle is waiting." } else { "" };
    let summary = format!("Streak: {}. Longest: {}.{waiting}", count(streak, "day"), count(longest, "day"));
    let calendar = if canvas.plain {
        let solved = lately.iter().filter(|result| result.solved).count();
        Part::Prose(format!("Of the last {RECENT_DAYS}, you played {} and solved {solved}.", lately.len()))
    } else {
        Part::Drawing(charts::calendar(today, |date| progress.daily_result(date), canvas))
    };
    vec![Part::Prose(summary), calendar]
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
fn slips(progress: &Progress, today: Date) -> Vec<Part> {
    let since = today.saturating_sub(RECENT_DAYS.days());
    let counted = Misconception::ALL.iter().map(|slip| (progress.misconception_count(slip.name(), since), slip));
    let mut recurring: Vec<_> = counted.filter(|&(times, _)| times > 1).collect();
    recurring.sort_by_key(|&(times, _)| Reverse(times));
    let sentences = recurring.iter().take(3).map(|(times, slip)| {
        let what = capitalised(slip.describe().trim_end_matches('.'));
        Part::Prose(format!("{what}: {times} times in {RECENT_DAYS} days (kalah learn {})", slip.lesson()))
    });
    sentences.collect()
}

#[cfg(test)]
mod tests;
