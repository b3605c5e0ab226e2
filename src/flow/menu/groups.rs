//! The main menu's groups.

use super::{Activity, due_note, noted, puzzles, status};
use crate::flow::asking::pick;
use crate::flow::play::{self, DOORS};
use crate::flow::{Session, daily, drill, endgame, explore, openings, review, today, tournament};
use crate::rules::RuleSet;
use crate::ui::Outcome;

pub fn today(session: &mut Session) -> Outcome {
    let (progress, date) = (session.store.progress(), (session.clock)().date());
    let daily = progress.daily_result(date).map(|result| if result.solved { "solved" } else { "played" });
    let tournament = tournament::standing(session, date).unwrap_or_else(|| "10 minutes".to_owned());
    let entries: Vec<(String, Activity)> = vec![
        (noted("Daily puzzle", daily), daily::run),
        ("Practice: reviews, the daily puzzle and your weakest idea (5 minutes)".to_owned(), today::run),
        (format!("Tournament: four short games against the robots ({tournament})"), |session| {
            tournament::run(session, (session.clock)().date(), DOORS)
        }),
    ];
    session
        .under(RuleSet::Standard, |session| offer(session, "Today", &date.strftime("%A %Y-%m-%d").to_string(), entries))
}

pub fn train(session: &mut Session) -> Outcome {
    let (progress, date) = (session.store.progress(), (session.clock)().date());
    let openings_due = Some(openings::standing::due(progress, date).len()).filter(|&due| due > 0);
    let entries: Vec<(String, Activity)> = vec![
        (noted("Puzzles", due_note(progress, date)), puzzles),
        (
            noted("Openings: a perfect answer to whatever they play", openings_due.map(|due| format!("{due} due"))),
            |session| openings::run(session, None, DOORS),
        ),
        ("Endgames: hoard or finish?".to_owned(), endgame::run),
        ("Counting drill".to_owned(), drill::run),
    ];
    offer(session, "Train", &status(session.store), entries)
}

pub fn games(session: &mut Session) -> Outcome {
    let rating = session.store.progress().play.rating().map(|rating| format!("play rating {rating}"));
    let entries: Vec<(String, Activity)> = vec![
        ("Play a robot or a friend".to_owned(), play::run),
        ("Rated game: a robot at your level, with no help".to_owned(), |session| {
            play::rated::run(session, None, false)
        }),
        ("Review a game".to_owned(), |session| review::run(session, DOORS)),
        ("Analyze a position".to_owned(), |session| {
            explore::run(session, session.opening(), explore::Options::default(), DOORS)
        }),
    ];
    offer(session, "Games", &rating.unwrap_or_default(), entries)
}

fn offer(session: &mut Session, title: &str, status: &str, mut entries: Vec<(String, Activity)>) -> Outcome {
    entries.push(("Back".to_owned(), |_| Ok(())));
    session.page_with_rules(title, status)?;
    pick(session.ui, "What will it be?", entries)?(session)
}
