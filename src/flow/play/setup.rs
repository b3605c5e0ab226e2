//! The one question before a game: who is it against?

use super::{far, first_game, friends, go_on, receive, table};
use crate::explain::english::words::uncapitalised;
use crate::flow::Session;
use crate::flow::asking::{pick, select};
use crate::flow::ladder::Ladder;
use crate::flow::review::ask_for_game;
use crate::flow::saved::{Saved, Slot};
use crate::game::{Contest, Deal, Game, Opponent, Robot, fair};
use crate::rules::{Position, Side};
use crate::ui::{Choice, Outcome};

/// How many unfinished games are offered.
const RESUMABLE: usize = 3;

/// What is settled before anything is asked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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
    /// A human opponent's.
    pub name: Option<String>,
}

enum Offer {
    Resume(Saved),
    Against(Robot),
    Friend,
    Far,
    Guided,
    Options,
}

pub fn start(session: &mut Session, mut setup: Setup) -> Outcome {
    let opponent = loop {
        if let Some(opponent) = setup.opponent {
            break opponent;
        }
        let ladder = Ladder::of(session.store.progress(), session.rules);
        session.page_with_rules("Play a game", "")?;
        session.ui.text(&format!(
            "The ladder of robots: {}.\nBeside each is how it plays, and the habit that beats it.",
            uncapitalised(&ladder.goal())
        ))?;
        let offers = offers(session, &ladder, &setup);
        match select(session.ui, "Who will you play?", offers)? {
            Offer::Resume(saved) => return go_on(session, saved),
            Offer::Against(robot) => break Opponent::Robot(robot),
            Offer::Friend => {
                setup.name = setup.name.map_or_else(|| friends::ask_name(session), |name| Ok(Some(name)))?;
                break Opponent::Friend;
            }
            Offer::Far => {
                setup.name = setup.name.map_or_else(|| friends::ask_name(session), |name| Ok(Some(name)))?;
                let offers = vec![("Start a game".into(), false), ("Paste a line that they sent".into(), true)];
                session.ui.text("You take turns by sending each other one short line of text.")?;
                if !pick(session.ui, "How will you begin?", offers)? {
                    break Opponent::FarFriend;
                }
                let (record, text) = ask_for_game(session, "Paste their line")?;
                return receive(session, record.game, setup.coach, setup.name, far::tells_of_help(&text));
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
    let name = setup.name.filter(|_| !matches!(opponent, Opponent::Robot(_)));
    table::series(
        session,
        Slot::default(),
        Contest { coach, name, ..Contest::new(Game::new(start), opponent, you) },
        &[],
    )
}

fn offers(session: &Session, ladder: &Ladder, setup: &Setup) -> Vec<(Choice, Offer)> {
    let is_plain = *setup == Setup::default();
    let resumable = Saved::all(session.store.progress()).filter(|saved| is_plain && saved.is_resumable());
    let resume = |saved: Saved| (Choice::new("Resume").about(saved.label()), Offer::Resume(saved));
    let mut offers: Vec<_> = resumable.take(RESUMABLE).map(resume).collect();
    offers.extend(Robot::ALL.map(|robot| (ladder.row(robot), Offer::Against(robot))));
    offers.push((Choice::new("Friend at this device"), Offer::Friend));
    offers.push((Choice::new("Far-away friend"), Offer::Far));
    let opening = |seeds| Position::opening(seeds).with_rules(session.rules);
    let board = match (3..=6).find(|&seeds| setup.start.unwrap_or(session.opening()) == opening(seeds)) {
        Some(_) if setup.deal.is_some() => "a random board".into(),
        Some(4) if setup.is_fair && setup.start.is_none() => "a fair opening".into(),
        Some(seeds) => format!("{seeds} seeds a pit"),
        None => "your own position".into(),
    };
    let first = if setup.second { "they move" } else { "you move" };
    offers.push((Choice::new("Options").about(format!("{board}, {first} first")), Offer::Options));
    let is_first = is_plain && Saved::all(session.store.progress()).all(|saved| saved.is_unfinished());
    offers.extend(is_first.then(|| (Choice::new("A first game, with a guide"), Offer::Guided)));
    offers
}

fn options(session: &mut Session, setup: Setup) -> Outcome<Setup> {
    session.page_with_rules("Play a game", "options")?;
    session.ui.text("The standard game has 4 seeds a pit. With 5 or 6, early advice is only an estimate.")?;
    let with = |seeds| (Some(Position::opening(seeds).with_rules(session.rules)), None);
    // Each number of seeds stands at its own number in the list.
    let mut boards = vec![
        ("Random: each side's seeds are dealt among its pits".to_owned(), (None, Some(Deal::Free))),
        ("Mirrored: the same, with both sides given the same row".to_owned(), (None, Some(Deal::Mirrored))),
    ];
    boards.extend((3..=6).map(|seeds| (format!("{seeds} seeds a pit"), with(seeds))));
    let (start, deal) = pick(session.ui, "Which board?", boards)?;
    let second = pick(session.ui, "Who moves first?", vec![("You".into(), false), ("They".into(), true)])?;
    Ok(Setup { start, deal, second, ..setup })
}
