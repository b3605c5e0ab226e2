use jiff::civil::date;

use super::*;
use crate::flow::saved::Saved;
use crate::flow::scripted;
use crate::solver::Solver;

const DAY: Date = date(2027, 1, 4);

fn sit(store: &mut Store, answers: impl IntoIterator<Item = impl ToString>) -> String {
    scripted(store, answers, |session| run(session, DAY))
}

/// Perfect play, and a run that always sows its lowest pit.
fn runs(solver: &Solver) -> [Run<'_>; 2] {
    let mut lazy = Run::new(DAY, solver);
    while Pit::ALL.into_iter().any(|pit| lazy.sow(pit).is_some()) {}
    [lazy.played_perfectly(), lazy]
}

fn answers(run: &Run, before: &[&str], after: &[&str]) -> Vec<String> {
    let pits = run.pits().into_iter().map(|pit| pit.to_string());
    before.iter().map(|it| it.to_string()).chain(pits).chain(after.iter().map(|it| it.to_string())).collect()
}

#[test]
fn a_go_is_resumed_where_it_stopped_and_takes_no_help() {
    let (solver, store) = (Solver::new(), &mut Store::in_memory());
    let [perfect, _] = runs(&solver);
    let pits = answers(&perfect, &[], &[]);
    let first = sit(store, pits[..3].iter().map(String::as_str).chain(["hint", "answer", "undo", "skip"]));
    assert!(first.contains("no hints and no undo") && !first.contains("Hint"), "{first}");
    assert_eq!(store.progress().tournaments.entries(DAY), [pits[..3].concat()]);
    let rest = sit(store, &pits[3..]);
    assert!(rest.contains("just what perfect play scores") && !rest.contains("no hints"), "{rest}");
    assert!(rest.contains(&format!("kalah tournament {}\n", Claim::of(&perfect, NAMELESS))), "{rest}");
    assert_eq!(Saved::all(store.progress()).filter(|saved| !saved.is_unfinished()).count(), GAMES);
    assert!(store.progress().play.rating().is_none());
}

#[test]
fn only_the_first_go_counts() {
    let (solver, store) = (Solver::new(), &mut Store::in_memory());
    let [perfect, lazy] = runs(&solver);
    let beside = format!("Perfect play scores {} against", perfect.score());
    assert!(sit(store, lazy.pits()).contains(&beside));
    let again = sit(store, answers(&perfect, &["practice"], &[]));
    assert!(again.contains(&format!("In practice you scored {}.", perfect.score())), "{again}");
    assert_eq!(again.matches(&format!("You scored {}:", lazy.score())).count(), 2, "{again}");
}

#[test]
fn a_second_window_cannot_take_a_sowing_back() {
    let (solver, folder) = (Solver::new(), tempfile::tempdir().unwrap());
    let [mut one, mut other] = [(); 2].map(|()| Store::open(folder.path(), None).unwrap());
    let pits: Vec<Pit> = Run::new(DAY, &solver).contest(0).game.start().legal_pits().collect();
    sit(&mut one, [pits[0]]);
    let said = sit(&mut other, [pits[1]]);
    assert!(said.contains("in another window") && !said.contains("[south sows"), "{said}");
    assert_eq!(Store::open(folder.path(), None).unwrap().progress().tournaments.entries(DAY), [pits[0].to_string()]);
}

#[test]
fn no_import_removes_a_finished_result() {
    let solver = Solver::new();
    let [perfect, lazy] = runs(&solver);
    assert_ne!(perfect.pits(), lazy.pits());
    let parting = 1 + perfect.pits().iter().zip(lazy.pits()).take_while(|(one, other)| *one == other).count();
    // The other machine's records come first in the merged log.
    let merged = |other_machine: &[Pit]| {
        let (mut store, now) = (Store::in_memory(), "2027-01-04T12:00:00[UTC]".parse().unwrap());
        for pits in [other_machine, &perfect.pits()] {
            (1..=pits.len())
                .for_each(|n| store.record(&now, Event::Tournament { date: DAY, pits: digits(&pits[..n]) }));
        }
        let rows = Table::of(&store, &lazy).rows.into_iter().map(|row| (row.name, row.run.score())).collect::<Vec<_>>();
        (stored(store.progress(), &lazy).unwrap().score(), rows)
    };
    let (high, low) = (perfect.score(), lazy.score());
    assert_eq!(merged(&lazy.pits()[..parting]), (high, vec![("Guest".into(), high)]));
    assert_eq!(merged(&lazy.pits()), (low, vec![("Guest (2nd go)".into(), high), ("Guest".into(), low)]));
}

#[test]
fn the_table_has_every_profile_and_each_friends_first_line() {
    let (solver, folder) = (Solver::new(), tempfile::tempdir().unwrap());
    let [perfect, lazy] = runs(&solver);
    sit(&mut Store::open(folder.path(), Some("ana")).unwrap(), perfect.pits());
    let [first, second] = [&lazy, &perfect].map(|run| Claim::of(run, "Bo").to_string());
    let (forged, own) = (first.replace("Bo", "Al"), Claim::of(&lazy, "Cy").to_string());
    let after = ["name", "Cy", "add", &forged, &first, "add", &second, "add", &own];
    let said = sit(&mut Store::open(folder.path(), None).unwrap(), answers(&lazy, &[], &after));
    for words in ["changed after it was made", "joins the table", "only the first go counts", "your own line"] {
        assert!(said.contains(words), "{said}");
    }
    let table = Table::of(&Store::open(folder.path(), Some("ana")).unwrap(), &lazy);
    let rows: Vec<_> = table.rows.iter().map(|row| (table.place(row), row.name.as_str(), row.run.score())).collect();
    assert_eq!(rows, [(1, "Ana", perfect.score()), (2, "Cy", lazy.score()), (2, "Bo", lazy.score())]);
}
