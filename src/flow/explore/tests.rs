use proptest::prelude::*;

use super::*;
use crate::flow::play::route::analyze;
use crate::flow::saved::Saved;
use crate::flow::scripted;
use crate::progress::Store;
use crate::testing::{position, seeded};

const ENDING: &str = "1,4,0,0,1,0,17/0,1,0,1,0,3,20 s";

fn explore(answers: impl IntoIterator<Item = impl ToString>) -> String {
    scripted(&mut Store::in_memory(), answers, |session| analyze(session, position(ENDING), Options::default()))
}

fn pages(transcript: &str) -> Vec<&str> {
    transcript.lines().filter_map(|line| line.strip_prefix("== Analysis | ")).collect()
}

#[test]
fn undo_takes_back_a_sowing_or_a_new_position() {
    let transcript = explore(["start", "3, 6", "undo", "undo", "undo"]);
    let (start, after_3) = ("4,4,4,4,4,4,0/4,4,4,4,4,4,0 s", "4,4,0,5,5,5,1/4,4,4,4,4,4,0 s");
    assert_eq!(pages(&transcript), [ENDING, start, "4,4,0,5,5,0,2/5,5,5,5,4,4,0 n", after_3, start, ENDING]);
    assert!(transcript.contains("With perfect play south wins 28–20."));
}

#[test]
fn following_the_best_pits_ends_as_promised() {
    let transcript = explore(["best"; 40]);
    assert!(transcript.contains("With perfect play south wins 25–23."));
    assert!(transcript.contains("The game is over: south wins 25–23."));
}

#[test]
fn hint_and_answer_give_a_best_pit_and_every_sowing_is_shown() {
    let transcript = explore(["start", "hint", "answer", "6 2"]);
    assert!(transcript.contains("Hint: Sow pit 3."), "{transcript}");
    assert!(transcript.contains("[south sows 3]") && transcript.contains("[south sows 6]\n[north sows 2]"));
}

#[test]
fn a_pasted_record_keeps_its_variations_and_gives_them_back() {
    let transcript = explore([&format!("{ENDING} 5 ({{Too soon}} 1 4) 2"), "previous", "4", "record"]);
    assert!(transcript.contains(&format!("{ENDING} 5 ({{Too soon}} 1 4) 2 (4)")), "{transcript}");
}

#[test]
fn a_mistake_is_named_and_changes_nothing() {
    let transcript = explore(["3", "1 1", "9", "1,2,3/4,5,6"]);
    assert_eq!(pages(&transcript), [ENDING]);
    assert_eq!(transcript.matches("Nothing was changed").count(), 4);
    assert!(transcript.contains("at the 2nd of 2 sowings"), "{transcript}");
}

#[test]
fn a_better_pit_can_be_watched_in_place_of_a_wrong_one() {
    let transcript = explore(["1", "better"]);
    assert!(
        transcript.contains("[south sows 2]") && transcript.contains("pit 2 in place of pit 1, which costs 7 seeds"),
        "{transcript}"
    );
}

#[test]
fn every_pit_has_its_score_and_reason_and_the_threat_is_named() {
    let transcript = explore(["x", "0,0,3,0,0,1,20/0,0,1,0,2,0,21 s", "threat", "start", "t"]);
    assert!(
        transcript.contains("25–23: Pit 2") && transcript.contains("18–30: Pit 5 leaves the hoard"),
        "{transcript}"
    );
    assert!(transcript.contains("North threatens south's pit 3: a capture of 4, by sowing pit 3."), "{transcript}");
    assert!(transcript.contains("North threatens no capture."), "{transcript}");
}

#[test]
fn findings_are_estimates_until_they_are_proven() {
    let (solver, deep) = (crate::solver::Solver::new(), crate::testing::too_deep());
    let findings = |position, limit| {
        let survey = Survey::new(position);
        survey.search(&solver, &Adviser::new(&solver), &limit, &|| ());
        survey.findings(&report::view(position))
    };
    let guessed = findings(deep, Limit::of_nodes(1000));
    assert!(guessed.verdict.contains("Out of time. By estimate") && guessed.favourite.is_some(), "{guessed:?}");
    assert!(guessed.pits.iter().all(|it| it.result.score.starts_with('~') && !it.result.is_best));
    let proven = findings(position(ENDING), Limit::default());
    for (sowing, finding) in position(ENDING).sowings().zip(&proven.pits) {
        let value = solver.value_of(&sowing);
        assert_eq!(finding.result.score, format!("{}–{}", 24 + value / 2, 24 - value / 2));
        assert_eq!((finding.result.is_best, finding.result.outcome), (value == 2, Some(value.cmp(&0))));
    }
}

#[test]
fn an_entered_game_is_saved_without_its_slips_and_with_its_named_variations() {
    let store = &mut Store::in_memory();
    let answers = ["1", "undo", "5 2", "save", "2", "undo", "4", "name", "Quiet", "undo", "6", "start", "3"];
    scripted(store, answers, |session| analyze(session, position(ENDING), Options::default()));
    let saved: Vec<Saved> = Saved::all(store.progress()).collect();
    assert_eq!(
        saved.iter().map(Saved::label).collect::<Vec<_>>(),
        ["4 Jan 12:00, played elsewhere as north: 2 sowings so far"]
    );
    assert_eq!(
        crate::notation::record::write_tree(&saved[0].tree(store.progress())),
        format!("{ENDING}\n5 2 ({{Quiet}} 4) (6)")
    );
    assert!(!crate::flow::saved::Saved::all(store.progress()).next().is_some_and(|saved| saved.is_resumable()));
    let again = ["5 2", "save", "record", "lines", "Quiet", "promote", "record"];
    let said = scripted(store, again, |session| analyze(session, position(ENDING), Options::default()));
    assert!(said.contains("s 5 2 ({Quiet} 4) (6)") && said.contains("s 5 4 (2) (6)"), "{said}");
    assert_eq!(Saved::all(store.progress()).count(), 1);
}

#[test]
fn a_tree_of_any_size_is_kept_and_a_sowing_adds_one_record() {
    fn grow(tree: &mut Tree, depth: usize) {
        for sowing in tree.position().sowings().filter(|_| depth > 0) {
            tree.play(&[sowing]);
            grow(tree, depth - 1);
            tree.back();
        }
    }
    let (folder, start) = (tempfile::tempdir().unwrap(), position("1,1,1,1,1,1,18/1,1,1,1,1,1,18 s"));
    let open = || Store::open(folder.path(), None).unwrap();
    let records = || std::fs::read_to_string(folder.path().join("progress.log")).unwrap().lines().count();
    let mut large = Tree::new(start);
    grow(&mut large, 6);
    let (game, text) = (large.origin().main_line(), crate::notation::record::write_tree(&large));
    assert!(text.matches(|sign: char| sign.is_ascii_digit() || "()".contains(sign)).count() > 10_000);
    for as_whole_tree in [true, false] {
        scripted(&mut open(), [""; 0], |session| match as_whole_tree {
            true => {
                Saved::enter(session, game.clone(), None)?;
                let game = session.store.progress().games()[0].id.clone();
                session.record(crate::progress::Event::Lines { game, record: text.clone() })
            }
            false => Saved::enter(session, game.clone(), None)?.keep_variations(session, &Tree::new(start), &large),
        });
        let (mut store, before) = (open(), records());
        let kept = Saved::of(store.progress(), &game).unwrap().tree(store.progress());
        assert_eq!(crate::variation::Edit::between(&large, &kept), []);
        let next = game.end().legal_pits().next().unwrap();
        let answers = [game.to_string(), "save".into(), next.to_string()];
        scripted(&mut store, answers, |session| analyze(session, start, Options::default()));
        assert_eq!(records(), before + 1);
        std::fs::remove_file(folder.path().join("progress.log")).unwrap();
    }
}

#[test]
fn a_position_is_kept_as_a_puzzle_and_played_out() {
    let store = &mut Store::in_memory();
    let answers = ["keep", "play", "1"].into_iter().chain(["answer"; 20]);
    let said = scripted(store, answers, |session| analyze(session, position(ENDING), Options::default()));
    let due = store.progress().due(jiff::civil::date(2027, 1, 5));
    let due: Vec<_> = due.map(|(id, _)| crate::puzzle::Puzzle::from_id(id).unwrap().position).collect();
    assert_eq!(due, [position(ENDING)]);
    assert!(said.contains("Against the perfect robot") && said.contains("25–23"), "{said}");
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn any_answers_leave_a_position_with_every_seed(answers in prop::collection::vec("[1-6]{1,3}|undo|best|next|previous|threat|flip|promote|lines|name|save|explain|\\PC{0,12}", 0..30)) {
        prop_assert!(pages(&explore(answers)).iter().all(|page| position(page).total_seeds() == 48));
    }
}
