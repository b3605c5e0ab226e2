//! The club's tables: games and puzzles of the last thirty days, and the day's tournament.

use std::cmp::Reverse;

use jiff::civil::Date;

use super::room::results::{self, DAYS, Rooms, first_day};
use super::{Session, tournament};
use crate::progress::Store;
use crate::ui::figure::{Role, Table};
use crate::ui::{NEWS, Outcome, Part};

pub const TITLE: &str = "The club's tables";

pub fn run(session: &mut Session) -> Outcome {
    loop {
        let (news, today) = (session.store.news(), (session.clock)().date());
        session.store.refresh();
        let parts = match session.store.class_trouble() {
            Some(trouble) => vec![Part::Prose(trouble)],
            None if session.store.class().hides_tables => {
                vec![Part::Prose("Your teacher has hidden the tables.".into())]
            }
            None => parts(session, today),
        };
        session.ui.page(TITLE, &format!("the last {DAYS} days"))?;
        parts.into_iter().try_for_each(|part| session.ui.show(part))?;
        session.ui.expect_news(news);
        if session.ui.wait("go back", &[])? != Some(NEWS) {
            return Ok(());
        }
    }
}

fn parts(session: &Session, today: Date) -> Vec<Part> {
    let (own, others, since) = (&*session.store, session.store.classmates(), first_day(today));
    let stores: Vec<&Store> = own.class().lists(own.profile()).then_some(own).into_iter().chain(&others).collect();
    let rooms = Rooms::all(own);
    let standings = results::standings(&rooms, since);
    let games = |store: &Store| {
        let it = standings.get(store.profile()).filter(|it| it.lately.games() > 0)?;
        Some(vec![i64::from(it.points()), it.lately.won.into(), it.lately.drawn.into(), it.lately.lost.into()])
    };
    let puzzles = |store: &Store| {
        let score = store.progress().work(since..=today).rated;
        (score.tried > 0).then(|| vec![score.right.into(), store.progress().rating().points().into()])
    };
    let mut parts = vec![
        Part::Heading("Games".to_owned()),
        table(&stores, own, &["Rating", "Won", "Tied", "Lost"], games, "No rated game has been played in a room."),
        Part::Heading("Puzzles solved at the first try".to_owned()),
        table(&stores, own, &["Solved", "Rating"], puzzles, "No puzzle has been tried."),
    ];
    parts.extend(rooms.trouble().map(Part::Prose));
    if stores.iter().any(|store| !store.progress().tournaments.entries(today).is_empty()) {
        parts.push(Part::Heading("Today's tournament".to_owned()));
        parts.extend(tournament::table_of(session, today));
    }
    parts
}

/// Ranked by the first figure. Equals share a place.
fn table(
    stores: &[&Store],
    own: &Store,
    headings: &[&str],
    figures: impl Fn(&Store) -> Option<Vec<i64>>,
    none: &str,
) -> Part {
    let mut rows: Vec<_> = stores.iter().filter_map(|store| Some((store.profile(), figures(store)?))).collect();
    if rows.is_empty() {
        return Part::Prose(none.to_owned());
    }
    rows.sort_by_key(|(profile, figures)| (Reverse(figures[0]), *profile));
    let cells = rows.iter().map(|(profile, figures)| {
        let place = 1 + rows.iter().filter(|(_, other)| other[0] > figures[0]).count();
        [format!("{place}."), profile.to_string()].into_iter().chain(figures.iter().map(i64::to_string)).collect()
    });
    let columns = [("", Role::Rank), ("", Role::Name)].into_iter().chain(headings.iter().map(|it| (*it, Role::Value)));
    let table = Table { own_row: rows.iter().position(|(it, _)| *it == own.profile()), ..Table::new(columns, cells) };
    let told = |row: &Vec<String>| {
        let figures =
            headings.iter().zip(&row[2..]).map(|(heading, figure)| format!("{} {figure}", heading.to_lowercase()));
        format!("{} {}: {}.", row[0], row[1], Vec::from_iter(figures).join(", "))
    };
    let sentences: Vec<String> = table.rows.iter().map(told).collect();
    table.with_words(sentences)
}
