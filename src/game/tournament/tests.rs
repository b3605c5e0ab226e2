use jiff::civil::date;
use proptest::prelude::*;

use super::line::{Claim, Refusal, fit_name};
use super::*;
use crate::testing::seeded;

/// Lines as people have shared them. Never change one: every later version must verify it.
const SHARED: &str = include_str!("shared-lines.txt");

fn sample() -> &'static str {
    SHARED.lines().next().unwrap()
}

#[test]
fn shared_lines_verify_on_any_solver_and_are_written_the_same_way() {
    let solvers = [Solver::new(), Solver::with_fixed_table(crate::rules::RuleSet::Standard, 8, 1).unwrap()];
    assert_eq!(SHARED.lines().count(), 12);
    for (line, solver) in SHARED.lines().zip(solvers.iter().cycle()) {
        let claim = Claim::read(line).unwrap();
        let run = claim.verify(&Run::new(claim.date, solver)).expect(line);
        assert_eq!(Claim::of(&run, &claim.name).to_string(), line);
    }
}

#[test]
fn every_game_starts_level_and_perfect_play_wins_all_but_the_last() {
    let solver = Solver::new();
    let days = [date(2027, 1, 4), date(2027, 1, 5), date(9999, 12, 31)].map(|date| Run::new(date, &solver));
    let mut starts: Vec<String> = days.iter().flat_map(Run::games).map(|(_, game)| game.start().to_string()).collect();
    starts.sort();
    starts.dedup();
    assert_eq!(starts.len(), days.len() * GAMES);
    for day in days {
        assert!(day.games().map(|(robot, _)| robot).is_sorted_by(|a, b| a < b));
        assert!(day.games().all(|(_, game)| solver.value(&game.start()) == 0 && game.start().total_seeds() == 48));
        let seeds = day.played_perfectly().seeds();
        assert!(seeds[..GAMES - 1].iter().all(|&seeds| seeds > 24) && seeds[GAMES - 1] == 24, "{seeds:?}");
    }
}

#[test]
fn a_line_is_found_however_it_was_sent() {
    let (line, claim) = (sample(), Claim::read(sample()));
    let (head, tail) = line.split_at(40);
    for text in [
        format!("kalah tournament {line}"),
        format!("Beat this, cupcake: `{line}`! See you at 8:30"),
        format!("> {head}\r\n> {tail}\r\n"),
    ] {
        assert_eq!(Claim::read(&text), claim, "{text}");
    }
    assert_eq!(Claim::read(&line.to_uppercase()).unwrap().pits, claim.unwrap().pits);
    assert_eq!(Claim::read(head), Err(Refusal::CutShort));
    assert_eq!(Claim::read(&line.replace("cup1", "cup2")), Err(Refusal::Newer("2".into())));
    assert_eq!(Claim::read("kalah1:4s:36"), Err(Refusal::NoLine));
}

#[test]
fn a_line_with_any_character_changed_is_refused() {
    for (at, old) in sample().char_indices() {
        for new in ('0'..='9').chain('a'..='z').filter(|new| !new.eq_ignore_ascii_case(&old)) {
            let changed = format!("{}{new}{}", &sample()[..at], &sample()[at + old.len_utf8()..]);
            assert!(Claim::read(&changed).is_err(), "{changed}");
        }
    }
}

#[test]
fn a_false_claim_with_a_true_checksum_fails_its_replay() {
    let (solver, honest) = (Solver::new(), Claim::read(sample()).unwrap());
    let refusal = |claim: Claim| {
        let claim = Claim::read(&claim.to_string()).unwrap();
        claim.verify(&Run::new(claim.date, &solver)).err()
    };
    let (scored, pits) = (honest.score, &honest.pits);
    let boast = refusal(Claim { score: scored + 1, ..honest.clone() });
    assert_eq!(boast, Some(Refusal::WrongScore { claimed: scored + 1, scored }));
    for pits in [pits[..pits.len() - 1].to_vec(), [pits, &pits[..1]].concat(), Vec::new()] {
        assert_eq!(refusal(Claim { pits, ..honest.clone() }), Some(Refusal::NotPlayed));
    }
    assert_eq!(refusal(Claim { date: date(2027, 3, 1), ..honest }), Some(Refusal::NotPlayed));
}

#[test]
fn a_name_is_made_safe_for_a_shell() {
    let fitted = ["Anne-Marie O'Neil", " Zoe\u{308}  B. ", "$(x); \x1b[2J", "?!"].map(fit_name);
    assert_eq!(fitted, [Some("Anne-Marie-ONeil".into()), Some("Zoë-B".into()), Some("x-2J".into()), None]);
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn any_name_and_pits_come_back_as_they_went(name in "\\PC{0,24}", pits in prop::collection::vec(0..6usize, 0..60)) {
        let (name, pits) = (fit_name(&name).unwrap_or("A".into()), pits.iter().map(|&at| Pit::ALL[at]).collect());
        let claim = Claim { date: date(2027, 1, 4), name, score: 100, pits };
        prop_assert_eq!(Claim::read(&claim.to_string()), Ok(claim));
    }

    #[test]
    fn made_up_text_is_refused(text in "(cup1:)?(2027-01-04:)?(\\PC{0,6}:){0,4}\\PC{0,9}") {
        prop_assert!(Claim::read(&text).is_err());
    }
}
