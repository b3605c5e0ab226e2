//! The charts and figures behind the summary.

use std::cmp::Reverse;

use jiff::ToSpan;
use jiff::civil::Date;

use super::charts::{bars, history};
use super::{games, other_rules, strength};
use crate::explain::english::words::count;
use crate::flow::status::{course_standing, lessons_done};
use crate::flow::{daily, rating, train};
use crate::lesson::course;
use crate::progress::{Progress, Score};
use crate::puzzle::Kind;
use crate::rules::RuleSet::Standard;
use crate::ui::figure::{Bar, Calendar, Day};
use crate::ui::{Figure, Part, Section};

/// A bar drawn from fewer tries than this would say more than is known.
const TRIES_FOR_A_BAR: u32 = 5;
const RECENT_DAYS: usize = 30;

pub fn details(progress: &Progress, today: Date) -> Vec<Section> {
    let sections = [
        ("Course", chapters(progress)),
        ("Puzzle rating", puzzle_rating(progress)),
        ("By kind", kinds(progress)),
        ("By idea", ideas(progress)),
        ("Under other rules", other_rules::ratings(progress)),
        ("Play rating", strength::play(progress)),
        ("Openings", strength::openings(progress)),
        ("Your games", games::losses(progress)),
        ("Daily puzzle", dailies(progress, today)),
        ("Practice", practice(progress)),
    ];
    let filled = sections.into_iter().filter(|(_, parts)| !parts.is_empty());
    filled.map(|(title, parts)| Section { title: title.to_owned(), parts }).collect()
}

fn chapters(progress: &Progress) -> Vec<Part> {
    let chapters = course(Standard).chunk_by(|a, b| a.chapter == b.chapter).map(|lessons| {
        let (done, all) = (lessons_done(progress, lessons), lessons.len());
        Bar { label: lessons[0].chapter.to_string(), part: done, whole: all, values: vec![format!("{done} of {all}")] }
    });
    vec![Part::Prose(format!("{}.", course_standing(progress))), bars(chapters)]
}

fn puzzle_rating(progress: &Progress) -> Vec<Part> {
    let Score { right, tried } = progress.first_tries();
    if tried == 0 {
        return Vec::new();
    }
    let (rating, tried) = (rating::in_brief(progress.rating()), count(tried, "puzzle"));
    let mut parts = vec![Part::Prose(format!("It is {rating}, with {right} of {tried} solved at the first try."))];
    parts.extend(history(progress.skill(Standard).rating_history(), "puzzle"));
    parts.push(Part::Prose("Puzzle ratings are estimates from simulated players, so yours is one too.".to_owned()));
    parts
}

fn kinds(progress: &Progress) -> Vec<Part> {
    let skill = progress.skill(Standard);
    let mut tried =
        Vec::from(Kind::ALL.map(|kind| (kind, skill.rating_of(kind.name()), skill.first_tries_of(kind.name()))));
    tried.retain(|(.., score)| score.tried >= TRIES_FOR_A_BAR);
    tried.sort_by_key(|(_, rating, _)| Reverse(rating.points()));
    let Some((_, best, _)) = tried.first() else { return Vec::new() };
    let rows = tried.iter().map(|(kind, rating, Score { right, tried })| Bar {
        label: format!("{kind} puzzles"),
        part: rating.points() as usize,
        whole: best.points() as usize,
        values: vec![format!("rating {}", rating::in_brief(*rating)), format!("{right} of {tried} solved")],
    });
    let weakest = train::weakest_kind(progress, Standard);
    let note = weakest.map(|kind| Part::Prose(format!("Your weakest kind is {kind}, so it comes up more often.")));
    [bars(rows)].into_iter().chain(note).collect()
}

/// The weakest first.
fn ideas(progress: &Progress) -> Vec<Part> {
    let mut ideas = train::ideas_by_strength(progress.skill(Standard));
    ideas.retain(|(_, score)| score.tried >= TRIES_FOR_A_BAR);
    if ideas.is_empty() {
        return Vec::new();
    }
    let rows = ideas.iter().map(|(idea, Score { right, tried })| Bar {
        label: idea.title().to_owned(),
        part: *right as usize,
        whole: *tried as usize,
        values: vec![format!("{right} of {tried}")],
    });
    vec![bars(rows), Part::Prose("To practise one, choose Train, Puzzles and then Kind.".to_owned())]
}

fn dailies(progress: &Progress, today: Date) -> Vec<Part> {
    let back = || today.series((-1).day());
    let day = |date| match daily::result(progress, date)? {
        result if !result.on_time => Some((date, Day::PlayedLater)),
        result => Some((date, if result.solved_at.is_some() { Day::Solved } else { Day::Missed })),
    };
    let calendar = Calendar { today, days: back().take(7 * Calendar::WEEKS).filter_map(day).collect() };
    if calendar.days.is_empty() {
        return Vec::new();
    }
    let lately: Vec<_> = back().take(RECENT_DAYS).filter_map(|date| daily::result(progress, date)).collect();
    let solved = lately.iter().filter(|result| result.solved_at.is_some()).count();
    let words = format!("Of the last {RECENT_DAYS}, you played {} and solved {solved}.", lately.len());
    vec![Part::Figure(Figure::Calendar(calendar), words)]
}

fn practice(progress: &Progress) -> Vec<Part> {
    let score = |name, Score { right, tried }| (tried > 0).then(|| format!("{name}: {right} of {tried} right."));
    let climb = progress.skill(Standard).best_climb();
    let sentences = [
        score("Reviews", progress.work(..).reviews),
        score("Counting drill", progress.drills()),
        (climb > 0).then(|| format!("Best climb: {}.", count(climb, "puzzle"))),
    ];
    sentences.into_iter().flatten().map(Part::Prose).collect()
}
