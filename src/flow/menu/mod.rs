//! The front door. Its first entry is the day's sitting, and no entry ever changes its place.

#[cfg(test)]
mod tests;

use jiff::civil::Date;

use super::asking::select;
use super::ladder::Ladder;
use super::play::{self, route};
use super::status::lessons_done;
use super::today::plan::Plan;
use super::{
    Session, assigned, daily, drill, endgame, explore, learn, openings, rating, room, rule_set, settings, stats,
    tables, today, tournament, train,
};
use crate::explain::english::words::{count, uncapitalised};
use crate::lesson::course;
use crate::progress::{Profile, Progress, Store};
use crate::rules::RuleSet;
use crate::ui::{Choice, Menu, Meter, Outcome, Stop};

type Activity = fn(&mut Session) -> Outcome;

/// Runs until the learner quits.
pub fn run(session: &mut Session) -> Outcome {
    loop {
        match visit(session) {
            Ok(()) | Err(Stop::Menu) => {}
            Err(stop) => return Err(stop),
        }
    }
}

fn visit(session: &mut Session) -> Outcome {
    session.store.refresh();
    session.open_with_warnings()?;
    room::catch_up(session)?;
    session.rules = rule_set::chosen(session.store.progress());
    let today = (session.clock)().date();
    let set = assigned::left(session.store, (session.clock)().datetime());
    let (choices, activities): (Vec<Choice>, Vec<Activity>) =
        entries(session.store.progress(), today, set.len()).into_iter().unzip();
    session.page_with_rules("Kalah", &status(session))?;
    let words =
        [greeting(session.store, today)].into_iter().chain(assigned::notice(&set)).chain(session.store.class_trouble());
    session.ui.text(&Vec::from_iter(words).join("\n"))?;
    activities[session.ui.select(Menu { prompt: "What would you like to do?", choices: &choices, is_main: true })?](
        session,
    )
}

fn status(session: &Session) -> String {
    rating::status(session.store.progress().skill(session.rules))
}

fn greeting(store: &Store, today: Date) -> String {
    let name = if store.profile().is_default() { String::new() } else { format!(", {}", store.profile()) };
    if store.progress().is_new() {
        return format!(
            "Welcome{name}! Kalah is the game sold as Mancala. Learn it by playing, about ten minutes a day."
        );
    }
    match store.progress().daily_streak(today) {
        0 if store.progress().longest_daily_streak() > 0 => {
            format!("Welcome back{name}. There is nothing to catch up on: Continue goes on from where you were.")
        }
        0 => format!("Welcome back{name}."),
        streak => format!("Welcome back{name}. Your streak is {}.", count(streak, "day")),
    }
}

/// Each group names what is in it, so that nothing has to be hunted for.
fn entries(progress: &Progress, today: Date, assignments: usize) -> Vec<(Choice, Activity)> {
    let plan = Plan::of(progress, today).with_assignments(assignments);
    let next = plan.left().next().map_or_else(|| "today is done".to_owned(), |task| format!("next: {}", task.words()));
    let parts = Meter::Steps(plan.0.iter().map(|part| part.is_done).collect());
    let lessons = match progress.is_new() {
        true => Choice::new("Lessons, or a placement test if you already play"),
        false => Choice::new("Lessons").status(Some(format!(
            "{} of {} done",
            lessons_done(progress, course(RuleSet::Standard)),
            course(RuleSet::Standard).len()
        ))),
    };
    vec![
        (Choice::new("Continue").meter(parts).status(Some(next)), today::run),
        (lessons, learn::choose),
        (Choice::new("Daily puzzle").status(daily::result(progress, today).map(daily::standing)), daily::choose),
        (Choice::new("Train").about("puzzles, openings, endgames, counting drill"), training),
        (Choice::new("Play").about("robots, friends, the tournament, review, analyze"), games),
        (Choice::new("Stats"), stats::run),
        (Choice::new(rule_set::TITLE), rule_set::run),
        (Choice::new("Settings"), settings::run),
        (Choice::new("Quit"), |_| Err(Stop::Quit)),
    ]
}

fn training(session: &mut Session) -> Outcome {
    let mut entries: Vec<(Choice, Activity)> = vec![
        (Choice::new("Puzzles").about("at your level, of any kind"), train::choose),
        (Choice::new("Openings").about("a perfect answer to whatever they play"), |session| {
            openings::run(session, None)
        }),
        (Choice::new("Endgames").about("play one out against perfect defence"), endgame::run),
        (Choice::new("Counting drill"), drill::run),
    ];
    if !session.store.assignments((session.clock)().datetime()).is_empty() {
        entries.push((Choice::new(assigned::TITLE), assigned::choose));
    }
    offer(session, "Train", &status(session), entries)
}

fn games(session: &mut Session) -> Outcome {
    let progress = session.store.progress();
    let rating = progress.play.rating().map(|rating| format!("play rating {}", rating::in_brief(rating)));
    let goal = uncapitalised(&Ladder::of(progress, session.rules).goal());
    let standing = tournament::standing(session, (session.clock)().date());
    let mut entries: Vec<(Choice, Activity)> = vec![
        (Choice::new("Play a robot or a friend").status(Some(goal)), play::run),
        (Choice::new("Rated game").about("a robot at your level, with no help"), |session| {
            play::rated::run(session, None, false)
        }),
        (Choice::new("Tournament").about("today's four short games against the robots").status(standing), |session| {
            session.under(RuleSet::Standard, |session| tournament::run(session, (session.clock)().date()))
        }),
        (Choice::new("Review a game"), route::review_any),
        (Choice::new("Analyze a position"), |session| {
            route::analyze(session, session.opening(), explore::Options::default())
        }),
    ];
    let is_served = session.ui.link().is_some();
    if is_served {
        entries.insert(1, (Choice::new("A room").about("play a friend on another device, or watch"), room::lobby));
    }
    if is_served || session.store.data_dir().is_some_and(|folder| Profile::all(folder).len() > 1) {
        entries.push((Choice::new(tables::TITLE), tables::run));
    }
    offer(session, "Games", &rating.unwrap_or_default(), entries)
}

fn offer(session: &mut Session, title: &str, status: &str, mut entries: Vec<(Choice, Activity)>) -> Outcome {
    entries.push((Choice::new("Back"), |_| Ok(())));
    session.page_with_rules(title, status)?;
    select(session.ui, "What will it be?", entries)?(session)
}
