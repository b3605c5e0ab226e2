//! A day's table: this machine's profiles, their friends' lines, and perfect play. Every score in it is replayed.

use std::cmp::{Ordering, Reverse};

use jiff::ZonedDateTime;

use super::{all_stored, name_of};
use crate::explain::english::words::{list, ordinal, seeds};
use crate::flow::unreadable;
use crate::game::Tally;
use crate::game::tournament::Run;
use crate::game::tournament::line::{Claim, NAMELESS, Refusal};
use crate::progress::{Event, Store};
use crate::ui::Part;
use crate::ui::figure::{self, Role};

const PERFECT: &str = "Perfect play";

pub struct Row<'a> {
    pub name: String,
    pub is_you: bool,
    pub run: Run<'a>,
}

pub struct Table<'a> {
    /// The finished runs, the best first.
    pub rows: Vec<Row<'a>>,
    pub perfect: Run<'a>,
    /// How many stored runs and friends' lines could not be replayed.
    unread: usize,
}

/// Verifies a friend's line and keeps it, unless the table has their run already. Says which.
pub fn admit(store: &mut Store, now: &ZonedDateTime, claim: &Claim, day: &Run) -> Result<String, Refusal> {
    let Claim { date, name, score, .. } = claim;
    claim.verify(day)?;
    let table = Table::of(store, day);
    Ok(match table.rows.iter().find(|row| row.stands_for(claim)) {
        Some(row) if row.run.pits() != claim.pits => {
            format!("{name} is in the table of {date} already, with {}, and only the first go counts.", row.run.score())
        }
        Some(row) if row.is_you => format!("Verified: that is your own line, with {}.", seeds(*score)),
        Some(_) => format!("Verified: {name} scored {score}, and is in the table of {date} already."),
        None => {
            store.record(now, Event::TournamentLine { date: *date, line: claim.to_string() });
            format!("Verified: {name} scored {score}, and joins the table of {date}.")
        }
    })
}

impl Row<'_> {
    /// Two guests are two people, unless they made the very same sowings.
    fn stands_for(&self, claim: &Claim) -> bool {
        self.name.to_lowercase() == claim.name.to_lowercase()
            && (claim.name != NAMELESS || self.run.pits() == claim.pits)
    }

    fn label(&self) -> String {
        match self.is_you {
            true if self.name == NAMELESS => "You".to_owned(),
            true => format!("{} (you)", self.name),
            false => self.name.clone(),
        }
    }
}

impl<'a> Table<'a> {
    pub fn of(store: &Store, day: &Run<'a>) -> Table<'a> {
        let neighbours = store.classmates();
        let stores = || [store].into_iter().chain(&neighbours);
        // A visitor sees the others under the names that the teacher knows, and none of their friends.
        let is_private = |it: &Store| store.is_visitors() && it.profile() != store.profile();
        let name_of = |it: &Store| if is_private(it) { it.profile().to_string() } else { name_of(it) };
        let mut unread = 0;
        let own = |it: &Store| {
            let runs = all_stored(it.progress(), day);
            unread += it.progress().tournaments.entries(day.date).len() - runs.len();
            let finished = runs.into_iter().filter(|run| run.current().is_none());
            let row = |(run, number): (Run<'a>, usize)| match number {
                1 => Row { name: name_of(it), is_you: it.profile() == store.profile(), run },
                _ => Row { name: format!("{} ({} go)", name_of(it), ordinal(number)), is_you: false, run },
            };
            finished.zip(1..).map(row).collect::<Vec<_>>()
        };
        let mut rows: Vec<Row> = stores().flat_map(own).collect();
        let lines =
            stores().filter(|it| !is_private(it)).flat_map(|store| store.progress().tournaments.friends(day.date));
        for claim in lines.map(|line| Claim::read(line).ok().filter(|claim| claim.date == day.date)) {
            if claim.as_ref().is_some_and(|claim| rows.iter().any(|row| row.stands_for(claim))) {
                continue;
            }
            match claim.and_then(|claim| Some((claim.verify(day).ok()?, claim.name))) {
                Some((run, name)) => rows.push(Row { name, is_you: false, run }),
                None => unread += 1,
            }
        }
        rows.sort_by_key(|row| Reverse(row.run.score()));
        Table { rows, perfect: day.played_perfectly(), unread }
    }

    /// Equal scores share a place.
    pub fn place(&self, row: &Row) -> usize {
        1 + self.rows.iter().filter(|other| other.run.score() > row.run.score()).count()
    }

    pub fn verdict(&self, run: &Run) -> String {
        let (own, perfect, Tally { won, drawn, lost }) = (run.score(), self.perfect.score(), run.tally());
        let beside = match own.cmp(&perfect) {
            Ordering::Less => format!("Perfect play scores {perfect} against the same robots."),
            Ordering::Equal => "That is just what perfect play scores!".to_owned(),
            Ordering::Greater => {
                format!("Perfect play scores only {perfect}: it sets no traps for the robots, and you did!")
            }
        };
        format!("You scored {own}: won {won}, drawn {drawn}, lost {lost}. {beside}")
    }

    pub fn parts(&self) -> Vec<Part> {
        let players = self.rows.iter().map(|row| (format!("{}.", self.place(row)), row.label(), &row.run));
        let rows: Vec<_> = players.chain([(String::new(), PERFECT.to_owned(), &self.perfect)]).collect();
        let sentences = rows.iter().map(|(place, name, run)| {
            format!("{place} {name}: {}, from {}.", run.score(), list(run.seeds(), "and")).trim_start().to_owned()
        });
        let cells = rows.iter().map(|(place, name, run)| {
            let games = run.seeds().into_iter().map(|seeds| seeds.to_string());
            [place.clone(), name.clone(), run.score().to_string()].into_iter().chain(games).collect()
        });
        let robots = self.perfect.games().map(|(robot, _)| (robot.name(), Role::Extra));
        let columns = [("", Role::Rank), ("", Role::Name), ("score", Role::Value)].into_iter().chain(robots);
        let (table, unread) = (figure::Table::new(columns, cells), unreadable::note(self.unread, "result"));
        [table.with_words(sentences)].into_iter().chain(unread.map(Part::Prose)).chain([Part::Break]).collect()
    }
}
