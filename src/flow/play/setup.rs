//! The one question before a game: who is it against?

use super::{first_game, go_on, receive, table};
use crate::explain::english::words::capitalised;
use crate::flow::Session;
use crate::flow::asking::pick;
use crate::flow::review::ask_for_game;
use crate::flow::saved::{Saved, Slot};
use crate::game::{Contest, Deal, Game, Opponent, Robot, Tally, fair};
use crate::rules::{Position, Side, parse_pits};
use crate::ui::{Command, Outcome, Reply, Tone};

/// How many unfinished games are offered.
const RESUMABLE: usize = 3;

/// What is settled before anything is asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub opponent: Option<Opponent>,
    pub start: Option<Position>,
    /// How the seeds of `start`, an opening, are dealt again.
    pub deal: Option<Deal>,
    /// Whether to start from a fair opening, chosen at random.
    pub is_fair: bool,
    /// Whether the opponent moves first.
    pub second: bool,
    pub coach: Option<bool>,
}

enum Offer {
    Resume(Saved),
    Against(Opponent),
    Far,
    Guided,
    Options,
}

pub fn start(session: &mut Session, mut setup: Setup) -> Outcome {
    let opponent = loop {
        if let Some(opponent) = setup.opponent {
            break opponent;
        }
        session.page_with_rules("Play a game", "")?;
        let offers = offers(session, setup);
        match pick(session.ui, "Who will you play?", offers)? {
            Offer::Resume(saved) => return go_on(session, saved),
            Offer::Against(opponent) => break opponent,
            Offer::Far => {
                let offers = vec![("Start a game".into(), false), ("Paste a line that they sent".into(), true)];
                session.ui.text("You take turns by sending each other one short line of text.")?;
                if !pick(session.ui, "How will you begin?", offers)? {
                    break Opponent::FarFriend;
                }
                let game = ask_for_game(session, "Paste their line")?.game;
                return receive(session, game, setup.coach);
            }
            Offer::Guided => return first_game(session),
            Offer::Options => setup = options(session, setup)?,
        }
    };
    let fair = setup.is_fair.then(|| fair::opening(Side::South, &mut session.rng));
    let start = setup.start.or(fair).unwrap_or(session.opening());
    let start = setup.deal.map_or(start, |deal| deal.of(start, &mut session.rng));
    let you = if setup.second { start.mover().other() } else { start.mover() };
    let coach = setup.coach.unwrap_or(opponent.is_coached_by_default());
    table::series(session, Slot::default(), Contest { coach, ..Contest::new(Game::new(start), opponent, you) }, &[])
}

fn offers(session: &Session, setup: Setup) -> Vec<(String, Offer)> {
    let saved: Vec<Saved> = Saved::all(session.store.progress()).collect();
    let resumable = saved.iter().filter(|saved| setup == Setup::default() && saved.is_resumable()).take(RESUMABLE);
    let mut offers: Vec<_> =
        resumable.map(|saved| (format!("Resume: {}", saved.label()), Offer::Resume(saved.clone()))).collect();
    let level = session.store.progress().play.rating().map(|_| table::suggested_robot(session.store.progress()));
    for robot in Robot::ALL {
        let games = saved.iter().map(|saved| &saved.contest).filter(|game| game.opponent == Opponent::Robot(robot));
        let games = games.filter(|game| game.game.start().rules() == session.rules);
        let tally = games.fold(Tally::default(), |tally, game| tally.with(&game.game.position(), game.you));
        let note = match tally.games() {
            0 if level.is_none() && robot == Robot::ALL[0] => " (start here)".to_owned(),
            _ if level == Some(robot) => " (your level)".to_owned(),
            0 => String::new(),
            games => format!(" (you won {} of {games})", tally.won),
        };
        let label = format!("{} robot: {}{note}", capitalised(robot.name()), robot.habit());
        offers.push((label, Offer::Against(Opponent::Robot(robot))));
    }
    offers.push(("Friend at this keyboard".into(), Offer::Against(Opponent::Friend)));
    offers.push(("Far-away friend".into(), Offer::Far));
    let opening = |seeds| Position::opening(seeds).with_rules(session.rules);
    let board = match (3..=6).find(|&seeds| setup.start.unwrap_or(session.opening()) == opening(seeds)) {
        Some(_) if setup.deal.is_some() => "a random board".into(),
        Some(4) if setup.is_fair && setup.start.is_none() => "a fair opening".into(),
        Some(seeds) => format!("{seeds} seeds a pit"),
        None => "your own position".into(),
    };
    let first = if setup.second { "they move" } else { "you move" };
    offers.push((format!("Options: {board}, {first} first"), Offer::Options));
    offers.extend((setup == Setup::default()).then(|| ("A first game, with a guide".into(), Offer::Guided)));
    offers
}

fn options(session: &mut Session, setup: Setup) -> Outcome<Setup> {
    session.page_with_rules("Play a game", "options")?;
    session.ui.text("The standard game has 4 seeds a pit. With 5 or 6, early advice is only an estimate.")?;
    session.ui.say(Tone::Plain, "For a random board, type random; or mirrored, to give both sides the same row.")?;
    let (start, deal) = loop {
        let Reply::Given(typed) = session.ui.ask_line("How many seeds a pit, 3 to 6?", &[Command::Skip])? else {
            break (setup.start, setup.deal);
        };
        match (parse_pits(&typed).as_deref(), typed.to_lowercase().as_str()) {
            (Ok(&[seeds]), _) if seeds.number() >= 3 => {
                break (Some(Position::opening(seeds.number()).with_rules(session.rules)), None);
            }
            (_, "random") => break (None, Some(Deal::Free)),
            (_, "mirrored") => break (None, Some(Deal::Mirrored)),
            _ => session.ui.say(Tone::Warning, "Type 3, 4, 5 or 6, random or mirrored.")?,
        }
    };
    let second = pick(session.ui, "Who moves first?", vec![("You".into(), false), ("They".into(), true)])?;
    Ok(Setup { start, deal, second, ..setup })
}
