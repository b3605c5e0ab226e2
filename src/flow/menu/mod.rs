//! The front door. Its first entry is the next best thing to do, and the others never change places.

mod groups;

use jiff::civil::Date;

use super::asking::{choose, pick};
use super::next::Next;
use super::train::{self, Level};
use super::{Session, learn, rule_set, settings, stats};
use crate::explain::english::words::count;
use crate::explain::reason::Idea;
use crate::lesson::course;
use crate::progress::{Progress, Store};
use crate::puzzle::Kind;
use crate::ui::{Outcome, Stop};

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
    session.rules = rule_set::chosen(session.store.progress());
    let (progress, today) = (session.store.progress(), (session.clock)().date());
    let next = Next::of(progress, today);
    let entries = entries(progress);
    let labels: Vec<String> = [next.label(progress)].into_iter().chain(entries.iter().map(|e| e.0.clone())).collect();
    session.page_with_rules("Kalah", &status(session.store))?;
    session.ui.text(&greeting(session.store, today))?;
    match session.ui.main_menu("What would you like to do?", &labels)? {
        0 => next.run(session),
        chosen => entries[chosen - 1].1(session),
    }
}

fn status(store: &Store) -> String {
    let skill = store.progress().skill(rule_set::chosen(store.progress()));
    match skill.rating() {
        _ if skill.first_tries().tried == 0 => String::new(),
        rating if rating.is_provisional() => "finding your level".to_owned(),
        rating => format!("rating {rating}"),
    }
}

fn greeting(store: &Store, today: Date) -> String {
    let name = if store.profile().is_default() { String::new() } else { format!(", {}", store.profile()) };
    if store.progress().is_new() {
        return format!(
            "Welcome{name}! Kalah is the game sold as Mancala. Learn it by playing, a small step at a time."
        );
    }
    match store.progress().daily_streak(today) {
        0 | 1 => format!("Welcome back{name}."),
        streak => format!("Welcome back{name}. Your daily streak is {}.", count(streak, "day")),
    }
}

/// Each group names what is in it, so that nothing has to be hunted for.
fn entries(progress: &Progress) -> Vec<(String, Activity)> {
    let lessons_done = course().iter().filter(|lesson| progress.is_lesson_done(&lesson.id)).count();
    let lessons = match progress.is_new() {
        true => "Lessons, or a placement test if you already play".to_owned(),
        false => format!("Lessons ({lessons_done} of {} done)", course().len()),
    };
    vec![
        (lessons, learn::choose),
        ("Today: daily puzzle, practice, tournament".to_owned(), groups::today),
        ("Train: puzzles, openings, endgames, counting drill".to_owned(), groups::train),
        ("Play, review or analyze a game".to_owned(), groups::games),
        ("Stats".to_owned(), stats::run),
        (rule_set::TITLE.to_owned(), rule_set::run),
        ("Settings".to_owned(), settings::run),
        ("Quit".to_owned(), |_| Err(Stop::Quit)),
    ]
}

fn puzzles(session: &mut Session) -> Outcome {
    let (progress, today) = (session.store.progress(), (session.clock)().date());
    let best =
        Some(progress.skill(session.rules).best_streak()).filter(|&best| best > 0).map(|best| format!("best {best}"));
    let entries: [(String, Activity); 9] = [
        ("At your level".to_owned(), |session| train::practise(session, None, Level::Usual)),
        ("Easier".to_owned(), |session| train::practise(session, None, Level::Easier)),
        ("Harder".to_owned(), |session| train::practise(session, None, Level::Harder)),
        ("One kind: chains, captures, traps and more".to_owned(), one_kind),
        (noted("Review missed puzzles", due_note(progress, today)), train::due),
        (noted("Streak: ever harder, until you miss", best), train::streak),
        ("One idea that you have met, the weakest first".to_owned(), one_idea),
        ("Mixed: no theme is announced".to_owned(), train::mixed),
        ("Back".to_owned(), |_| Ok(())),
    ];
    session.page_with_rules("Puzzles", &status(session.store))?;
    let chosen = choose(session.ui, "Which puzzles?", &entries.each_ref().map(|entry| entry.0.clone()))?;
    entries[chosen].1(session)
}

fn one_kind(session: &mut Session) -> Outcome {
    let (skill, kinds) =
        (session.store.progress().skill(session.rules), Vec::from_iter(Kind::banked_under(session.rules)));
    let label = |kind: &Kind| {
        let rating = Some(skill.rating_of(kind.name())).filter(|rating| !rating.is_provisional());
        noted(kind.title(), rating.map(|rating| format!("rating {rating}")))
    };
    let labels: Vec<String> = kinds.iter().map(label).chain(["Back".to_owned()]).collect();
    session.page_with_rules("Puzzles", &status(session.store))?;
    match kinds.get(choose(session.ui, "Which kind?", &labels)?) {
        Some(&kind) => train::practise(session, Some(kind), Level::Usual),
        None => puzzles(session),
    }
}

fn one_idea(session: &mut Session) -> Outcome {
    let progress = session.store.progress();
    let skill = progress.skill(session.rules);
    let scored = train::ideas_by_strength(skill);
    let untried = Idea::ALL
        .into_iter()
        .filter(|idea| progress.knows_lesson(idea.lesson()) && skill.idea_score(idea.name()).tried == 0)
        .filter(|&idea| idea.comes_up_under(session.rules));
    let mut offers: Vec<_> = scored
        .iter()
        .map(|(idea, it)| (format!("{} ({} of {} right)", idea.title(), it.right, it.tried), Some(*idea)))
        .collect();
    offers.extend(untried.map(|idea| (idea.title().to_owned(), Some(idea))));
    offers.push(("Back".to_owned(), None));
    session.page_with_rules("Puzzles", &status(session.store))?;
    session.ui.text("An idea is listed once you have met it in a lesson or a puzzle.")?;
    match pick(session.ui, "Which idea?", offers)? {
        Some(idea) => train::practise_idea(session, idea),
        None => puzzles(session),
    }
}

fn due_note(progress: &Progress, today: Date) -> Option<String> {
    train::due_in_brief(progress, today).map(|due| format!("{due} due"))
}

fn noted(label: &str, note: Option<impl std::fmt::Display>) -> String {
    note.map_or_else(|| label.to_owned(), |note| format!("{label} ({note})"))
}

#[cfg(test)]
mod tests;
