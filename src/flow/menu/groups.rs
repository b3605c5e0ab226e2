//! The main menu's groups.

use super::{Activity, due_note, noted, pick, puzzles, status};
use crate::flow::play::{self, route};
use crate::flow::{Session, daily, drill, endgame, explore, openings, repertoire, today, tournament};
use crate::rules::RuleSet;
use crate::ui::{Choice, Outcome};

pub fn today(session: &mut Session) -> Outcome {
    let (progress, date) = (session.store.progress(), (session.clock)().date());
    let daily = progress.daily_result(date).map(|result| if result.solved { "solved" } else { "played" });
    let tournament = tournament::standing(session, date).unwrap_or_else(|| "10 minutes".to_owned());
    let entries: Vec<(Choice, Activity)> = vec![
        (noted("Daily puzzle", daily), daily::run),
        (noted("Practice", Some("5 minutes")).about("reviews, the daily puzzle and your weakest idea"), today::run),
        (noted("Tournament", Some(tournament)).about("four short games against the robots"), |session| {
            tournament::run(session, (session.clock)().date())
        }),
    ];
    session
        .under(RuleSet::Standard, |session| offer(session, "Today", &date.strftime("%A %Y-%m-%d").to_string(), entries))
}

pub fn train(session: &mut Session) -> Outcome {
    let (progress, date) = (session.store.progress(), (session.clock)().date());
    let openings_due = Some(repertoire::standing::due(progress, date).len()).filter(|&due| due > 0);
    let entries: Vec<(Choice, Activity)> = vec![
        (noted("Puzzles", due_note(progress, date)), puzzles),
        (
            noted("Openings", openings_due.map(|due| format!("{due} due")))
                .about("a perfect answer to whatever they play"),
            |session| openings::run(session, None),
        ),
        (Choice::new("Endgames").about("hoard or finish?"), endgame::run),
        (Choice::new("Counting drill"), drill::run),
    ];
    offer(session, "Train", &status(session.store), entries)
}

pub fn games(session: &mut Session) -> Outcome {
    let rating = session.store.progress().play.rating().map(|rating| format!("play rating {rating}"));
    let entries: Vec<(Choice, Activity)> = vec![
        (Choice::new("Play a robot or a friend"), play::run),
        (Choice::new("Rated game").about("a robot at your level, with no help"), |session| {
            play::rated::run(session, None, false)
        }),
        (Choice::new("Review a game"), route::review_any),
        (Choice::new("Analyze a position"), |session| {
            route::analyze(session, session.opening(), explore::Options::default())
        }),
    ];
    offer(session, "Games", &rating.unwrap_or_default(), entries)
}

fn offer(session: &mut Session, title: &str, status: &str, mut entries: Vec<(Choice, Activity)>) -> Outcome {
    entries.push((Choice::new("Back"), |_| Ok(())));
    session.page_with_rules(title, status)?;
    pick(session, "What will it be?", entries)?(session)
}
