//! The one screen: where the learner stands, what is getting better, and what to work on.

use std::cmp::Reverse;

use jiff::ToSpan;
use jiff::civil::Date;

use super::games;
use crate::explain::english::words::{capitalised, count, uncapitalised};
use crate::explain::player::misconception::Misconception;
use crate::flow::ladder::Ladder;
use crate::flow::status::{course_standing, status};
use crate::flow::today::plan::Plan;
use crate::flow::{gains, outside, rating, rule_set, train};
use crate::lesson;
use crate::progress::{Progress, Score, Store};
use crate::rules::RuleSet;
use crate::ui::{Part, Section};

/// A slip older than this has most likely been outgrown.
const RECENT_DAYS: i32 = 30;
const MOST_TO_WORK_ON: usize = 2;

pub fn summary(store: &Store, today: Date) -> Section {
    let progress = store.progress();
    let rules = rule_set::chosen(progress);
    let standing = [
        format!("Course: {}.", course_standing(progress)),
        format!("Puzzles: {}", puzzle_rating(progress, rules)),
        format!("Ladder of robots: {}.", uncapitalised(&Ladder::of(progress, rules).goal())),
        format!("Streak: {}", streak(progress, today)),
    ];
    let packs = outside::packs(progress).into_iter().map(|pack| format!("{}: {}.", pack.title, pack.standing()));
    let lessons = outside::lessons(progress).into_iter().map(|it| format!("{}: {}.", it.title, it.standing()));
    let mut parts = vec![Part::Prose(standing.into_iter().chain(packs).chain(lessons).collect::<Vec<_>>().join("\n"))];

    let mut better = gains::since(progress, today.saturating_sub(6.days()));
    better.extend(games::improvement(progress));
    let plan = Plan::of(progress, today);
    let next = plan.left().next().map(|task| format!("Next up, under Continue: {}.", task.words()));
    let to_do = weaknesses(progress, today).take(MOST_TO_WORK_ON).chain(next).collect();
    for (heading, sentences) in [("Getting better, in the last seven days", better), ("To work on", to_do)] {
        if !sentences.is_empty() {
            parts.extend([Part::Heading(heading.to_owned()), Part::Prose(sentences.join(" "))]);
        }
    }
    Section { title: capitalised(&store.profile().whose_progress()), parts }
}

fn puzzle_rating(progress: &Progress, rules: RuleSet) -> String {
    let skill = progress.skill(rules);
    if let left @ 1.. = rating::TRIES_TO_JUDGE.saturating_sub(skill.first_tries().tried) {
        return format!("try {left} more to see what your rating says.");
    }
    format!("rated {}, like a player who {}.", rating::in_brief(skill.rating()), rating::meaning(skill.rating()))
}

fn streak(progress: &Progress, today: Date) -> String {
    match (progress.daily_streak(today), progress.longest_daily_streak()) {
        (0, 0) => "none yet. Continue starts one.".to_owned(),
        (0, longest) => format!("today starts a new one. Longest: {}.", count(longest, "day")),
        (streak, longest) => format!("{}. Longest: {}.", count(streak, "day"), count(longest, "day")),
    }
}

/// The commonest slip of late, the weakest idea in puzzles and in games, and the lesson that went worst.
fn weaknesses(progress: &Progress, today: Date) -> impl Iterator<Item = String> {
    let since = today.saturating_sub(RECENT_DAYS.days());
    let slips = Misconception::ALL.map(|slip| (progress.misconception_count(slip.name(), since), slip));
    let slip = slips.into_iter().filter(|&(times, _)| times > 1).min_by_key(|&(times, _)| Reverse(times));
    let slip = slip.and_then(|(times, slip)| {
        let (what, lesson) = (capitalised(slip.describe().trim_end_matches('.')), lesson::find(slip.lesson())?);
        Some(format!("{what}: {times} times lately. See the lesson \"{}\".", lesson.title))
    });
    let idea = train::weakest_idea(progress).map(|(idea, Score { right, tried })| {
        format!("{}: {right} of {} right so far.", idea.title(), count(tried, "puzzle"))
    });
    let in_games = games::commonest_ideas(progress).into_iter().find(|(idea, _)| progress.knows_lesson(idea.lesson()));
    let in_games =
        in_games.map(|(idea, _)| format!("In games, your commonest mistakes are in {}.", uncapitalised(idea.title())));
    let finished = lesson::built_in().iter().map(|it| (status(progress, it), it)).filter(|(it, _)| it.is_finished());
    let shakiest = finished.filter(|(status, _)| status.stars < 2).min_by_key(|(status, _)| status.stars);
    let shakiest = shakiest.map(|(_, lesson)| format!("The lesson \"{}\" is worth taking again.", lesson.title));
    [slip, idea, in_games, shakiest].into_iter().flatten()
}
