//! The main menu. Its first entry is the next best thing to do, and the others never change places.

mod groups;

use jiff::civil::Date;

use super::next::Next;
use super::train::{self, Level};
use super::{Session, learn, rule_set, settings, stats};
use crate::explain::english::words::count;
use crate::explain::reason::Idea;
use crate::lesson::course;
use crate::progress::{Progress, Store};
use crate::puzzle::Kind;
use crate::rules::RuleSet;
use crate::ui::{Choice, Menu, Outcome, Stop};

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
    let choices: &Vec<Choice> = &[Choice::new(next.label(progress))]
        .into_iter()
        .chain(entries.iter().map(|(choice, _)| choice.clone()))
        .collect();
    session.page_with_rules("Kalah", &status(session.store))?;
    session.ui.text(&greeting(session.store, today))?;
    match session.ui.select(Menu { prompt: "What would you like to do?", choices, is_main: true })? {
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
fn entries(progress: &Progress) -> Vec<(Choice, Activity)> {
    let lessons_done = super::status::lessons_done(progress, course(RuleSet::Standard));
    let lessons = match progress.is_new() {
        true => Choice::new("Lessons, or a placement test if you already play"),
        false => noted("Lessons", Some(format!("{lessons_done} of {} done", course(RuleSet::Standard).len()))),
    };
    vec![
        (lessons, learn::choose),
        (Choice::new("Today").about("daily puzzle, practice, tournament"), groups::today),
        (Choice::new("Train").about("puzzles, openings, endgames, counting drill"), groups::train),
        (Choice::new("Play, review or analyze a game"), groups::games),
        (Choice::new("Stats"), stats::run),
        (Choice::new(rule_set::TITLE), rule_set::run),
        (Choice::new("Settings"), settings::run),
        (Choice::new("Quit"), |_| Err(Stop::Quit)),
    ]
}

fn puzzles(session: &mut Session) -> Outcome {
    let (progress, today) = (session.store.progress(), (session.clock)().date());
    let best =
        Some(progress.skill(session.rules).best_streak()).filter(|&best| best > 0).map(|best| format!("best {best}"));
    let entries: [(Choice, Activity); 9] = [
        (Choice::new("At your level"), |session| train::practise(session, None, Level::Usual)),
        (Choice::new("Easier"), |session| train::practise(session, None, Level::Easier)),
        (Choice::new("Harder"), |session| train::practise(session, None, Level::Harder)),
        (Choice::new("One kind").about("chains, captures, traps and more"), one_kind),
        (noted("Review missed puzzles", due_note(progress, today)), |session| train::due(session, None)),
        (Choice::new("Streak").about("ever harder, until you miss").status(best), train::streak),
        (Choice::new("One idea that you have met, the weakest first"), one_idea),
        (Choice::new("Mixed").about("no theme is announced"), train::mixed),
        (Choice::new("Back"), |_| Ok(())),
    ];
    session.page_with_rules("Puzzles", &status(session.store))?;
    pick(session, "Which puzzles?", entries.into())?(session)
}

fn one_kind(session: &mut Session) -> Outcome {
    let (skill, kinds) =
        (session.store.progress().skill(session.rules), Vec::from_iter(Kind::banked_under(session.rules)));
    let label = |kind: &Kind| {
        let rating = Some(skill.rating_of(kind.name())).filter(|rating| !rating.is_provisional());
        noted(kind.title(), rating.map(|rating| format!("rating {rating}")))
    };
    let offers = kinds.iter().map(|kind| (label(kind), Some(*kind))).chain([(Choice::new("Back"), None)]).collect();
    session.page_with_rules("Puzzles", &status(session.store))?;
    match pick(session, "Which kind?", offers)? {
        Some(kind) => train::practise(session, Some(kind), Level::Usual),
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
        .map(|(idea, it)| (noted(idea.title(), Some(format!("{} of {} right", it.right, it.tried))), Some(*idea)))
        .collect();
    offers.extend(untried.map(|idea| (Choice::new(idea.title()), Some(idea))));
    offers.push((Choice::new("Back"), None));
    session.page_with_rules("Puzzles", &status(session.store))?;
    session.ui.text("An idea is listed once you have met it in a lesson or a puzzle.")?;
    match pick(session, "Which idea?", offers)? {
        Some(idea) => train::practise_idea(session, idea),
        None => puzzles(session),
    }
}

fn due_note(progress: &Progress, today: Date) -> Option<String> {
    train::due_in_brief(progress, today).map(|due| format!("{due} due"))
}

fn noted(label: &str, status: Option<impl Into<String>>) -> Choice {
    Choice::new(label).status(status)
}

fn pick<T>(session: &mut Session, prompt: &str, offers: Vec<(Choice, T)>) -> Outcome<T> {
    let (choices, mut things): (Vec<Choice>, Vec<T>) = offers.into_iter().unzip();
    Ok(things.swap_remove(session.ui.select(Menu { prompt, choices: &choices, is_main: false })?))
}

#[cfg(test)]
mod tests;
