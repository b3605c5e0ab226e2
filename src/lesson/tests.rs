use proptest::prelude::*;
use rand::SeedableRng;

use super::format::{MAX_STEPS, MAX_TEXT_CHARS};
use super::*;
use crate::content::Source;
use crate::exercise::Value;
use crate::explain::player::misconception::Misconception;
use crate::rules::{Place, RuleSet};
use crate::solver::Solver;

const HEAD: &str = "format = 1\nid = 'x'\ntitle = 'X'\nrecap = 'Done.'\n";
/// Pit 2 captures 6; pits 5 and 6 do not.
const CAPTURE: &str = "position = '0,2,0,0,3,3,14/2,1,5,0,2,1,15 s'";
/// Pit 5 wins 25–23; pit 6 loses 22–26.
const ENDING: &str = "position = '0,0,0,0,1,4,20/0,0,0,0,0,1,22 s'";

/// A lesson of one step, with these lines in it.
fn one_step(lines: &[&str]) -> String {
    format!("{HEAD}[[step]]\nid = 'a'\ntext = 'Go.'\n{}\n", lines.join("\n"))
}

/// What `check` says of a file: nothing if it is proven.
fn report(text: &str) -> String {
    static SOLVER: std::sync::LazyLock<Solver> = std::sync::LazyLock::new(Solver::new);
    check(&Source::new("x.toml", text.to_owned()), RuleSet::Standard, &SOLVER)
        .err()
        .map(|faults| faults.to_string())
        .unwrap_or_default()
}

#[track_caller]
fn assert_refused(text: &str, why: &str) {
    let report = report(text);
    assert!(report.contains(why), "expected '{why}' for\n{text}\nbut got\n{report}");
}

#[test]
fn the_template_is_proven_however_it_is_saved() {
    assert_eq!(report(TEMPLATE), "");
    assert_eq!(report(&TEMPLATE.replace('\n', "\r\n")), "");
}

#[test]
fn the_example_in_the_authors_guide_is_proven() {
    let (_, example) = include_str!("../../docs/teachers/lessons.md").split_once("```toml").unwrap();
    assert_eq!(report(example.split_once("```").unwrap().0), "");
}

#[test]
fn every_measure_has_a_true_claim_proven_and_a_false_one_refused() {
    let claims = [
        (CAPTURE, "2: lands in your pit 4", "2: lands in your pit 3", "comes to your pit 4"),
        (CAPTURE, "5: lands on their side", "5: lands on your side", "opposite"),
        (CAPTURE, "2: not gives an extra move", "2: gives an extra move", "opposite"),
        (CAPTURE, "2: captures 6", "2: captures 5", "comes to 6"),
        (CAPTURE, "5: banks at least 1", "5: banks at least 2", "comes to 1"),
        (CAPTURE, "2: nets 3", "2: nets 6", "comes to 3"),
        (CAPTURE, "5: forces 0", "5: forces 6", "comes to 0"),
        (CAPTURE, "their pit 3 holds 5", "their store holds 5", "comes to 15"),
        (CAPTURE, "your side holds 8", "their side holds at most 8", "comes to 11"),
        (CAPTURE, "pit 2 needs 5", "pit 2 needs 4", "comes to 5"),
        (CAPTURE, "ready pits are none", "ready pits are 5", "comes to no pit"),
        (CAPTURE, "capturing pits are 2", "capturing pits are 2 5", "comes to pit 2"),
        (CAPTURE, "your overflowing pits are 5 6", "their overflowing pits are none", "comes to pit 3"),
        (CAPTURE, "their short pits are 1 2", "5: their number of short pits 3", "comes to 2"),
        (CAPTURE, "your rough score 12", "their rough score 20", "comes to 17"),
        (CAPTURE, "2: rough lead at most 0", "2: rough lead at least 9", "comes to"),
        (CAPTURE, "you threaten 6", "you threaten nothing", "comes to 6"),
        (CAPTURE, "you can bank 6", "you can bank 7", "comes to 6"),
        (CAPTURE, "total 48", "majority 24", "comes to 25"),
        (CAPTURE, "only 2: captures at least 1", "only 5: banks 1", "pit 6 does so too"),
        (ENDING, "you can wait 1", "they can wait 1", "comes to 0"),
        (ENDING, "5 6: ends the game", "5: ends the game", "opposite"),
        (ENDING, "5 6: ends 25–23", "5 6: ends 29-19", "comes to 25–23"),
        (ENDING, "5 6: Ends 25:23", "5: ends 25–23", "the game is not over"),
        (ENDING, "6: finishes 22–26", "6: finishes 24–24", "finishes 22–26"),
        (ENDING, "only 5: wins", "6: wins", "finishes 22–26"),
        (ENDING, "6: loses", "5: loses", "finishes 25–23"),
        (ENDING, "5: not draws", "5: draws", "finishes 25–23"),
        (ENDING, "5: is best", "6: is best", "finishes 22–26"),
        (ENDING, "5 6: is perfect", "6 6: is perfect", "false"),
    ];
    for (position, truth, falsehood, instead) in claims {
        let claiming = |claim: &str| one_step(&["kind = 'sow'", position, &format!("claims = ['{claim}']")]);
        assert_eq!(report(&claiming(truth)), "", "{truth}");
        assert_refused(&claiming(falsehood), "this claim is false");
        assert_refused(&claiming(falsehood), instead);
    }
}

#[test]
fn a_step_must_be_solvable_unsolved_and_honest() {
    let option = |right, claim| format!("[[step.option]]\ntext = 'It.'\nright = {right}\nclaim = '{claim}'");
    let (right, wrong) = (|claim| option(true, claim), |claim| option(false, claim));
    let steps: [(&[&str], &str); 15] = [
        (&["kind = 'sow'", CAPTURE, "goal = 'captures 7'"], "no answer meets"),
        (&["kind = 'turn'", CAPTURE, "goal = 'banks 7'"], "no answer meets"),
        (&["kind = 'play'", ENDING, "goal = 'finishes 26-22'"], "no answer meets"),
        (&["kind = 'sow'", CAPTURE, "goal = 'your store holds at least 14'"], "met already"),
        (&["kind = 'sow'", CAPTURE, "goal = 'banks 1'"], "solved already"),
        (&["kind = 'play'", ENDING, "goal = 'finishes 20-28'"], "solved already"),
        (&["kind = 'sow'", CAPTURE, "goal = 'captures 6'", "hint = 'Try pit 5.'"], "hint leads to pit 5"),
        (&["kind = 'sow'", CAPTURE, "goal = 'captures 6'", "wrong.2 = 'No.'"], "pit 2 is a right answer"),
        (&["kind = 'ask'", CAPTURE, "ask = '2: captures'", "wrong.6 = 'No.'"], "6 is the right answer"),
        (&["kind = 'script'", ENDING, "line = '6'", "goal = 'wins'"], "does not meet the goal"),
        (&["kind = 'script'", CAPTURE, "line = '2'", "goal = 'banks 1'"], "not the only one"),
        (&["kind = 'choice'", ENDING, &right("6: wins"), &wrong("5: loses")], "this claim is false"),
        (&["kind = 'choice'", ENDING, &right("5: wins"), &wrong("6: loses")], "this claim is true"),
        (&["kind = 'choice'", ENDING, &right("5: wins")], "and one without"),
        (&["kind = 'sow'", CAPTURE, "success = 'That takes seven seeds.'"], "nothing proves the 7"),
    ];
    steps.iter().for_each(|(lines, why)| assert_refused(&one_step(lines), why));
}

#[test]
fn a_word_may_not_be_used_before_it_is_taught() {
    let first = one_step(&["kind = 'sow'", CAPTURE, "success = 'No sweeping yet.'"]);
    let teaching = format!("{first}[[step]]\nid = 'b'\nkind = 'sow'\n{CAPTURE}\ntext = 'Go.'\nteaches = ['sweep']");
    assert_eq!(report(&first), "");
    assert_refused(&teaching, "'sweep' is used here, before the step 'b'");
}

#[test]
fn a_word_that_the_course_teaches_later_is_audited_and_never_refuses_a_file() {
    let solver = Solver::new();
    let words = course(RuleSet::Standard).iter().flat_map(|lesson| &lesson.steps).flat_map(|step| &step.teaches);
    for word in words {
        let step = one_step(&["kind = 'sow'", CAPTURE, &format!("success = 'Now for {word}.'")]);
        for (order, is_early) in [("order = 1\n", true), ("order = 9999\n", false), ("", false)] {
            let source = Source::new("x.toml", format!("{order}{step}"));
            let found = audit(&check(&source, RuleSet::Standard, &solver).unwrap(), &source, &solver).to_string();
            assert_eq!(found.contains(&format!("'{word}' is used here")), is_early, "{order}{found}");
            assert_eq!(found.contains("before the course's lesson '"), is_early, "{order}{found}");
        }
    }
}

#[test]
fn a_fault_in_the_format_names_its_line_and_what_was_meant() {
    let steps: [(&[&str], &str); 12] = [
        (&["kind = 'sow'", CAPTURE, "gaol = 'wins'"], "did you mean 'goal'?"),
        (&["kind = 'sow'", CAPTURE, "gaol = 'wins'"], "x.toml:10:1"),
        (&["kind = 'scirpt'"], "did you mean 'script'?"),
        (&["kind = 'sow'", CAPTURE, "goal = 'captuers 6'"], "did you mean 'captures'?"),
        (&["kind = 'sow'", CAPTURE, "goal = 'captures'"], "x.toml:10:8"),
        (&["kind = 'sow'", CAPTURE, "ask = '2: lands'"], "takes no 'ask'"),
        (&["kind = 'turn'", CAPTURE], "needs the key 'goal'"),
        (&["kind = 'sow'", "position = 'start'", "after = '1'"], "must be the one to move"),
        (&["kind = 'script'", CAPTURE, "line = '1'"], "pit 1 is empty"),
        (&["kind = 'ask'", ENDING, "ask = '5: finishes'"], "needs the solver"),
        (&["kind = 'sow'", CAPTURE, "review = 'swep'"], "did you mean 'sweep'?"),
        (&["kind = 'sow'", CAPTURE, "[[step]]\nid = 'A'\nkind = 'sow'\ntext = 'Go.'", CAPTURE], "another step has"),
    ];
    steps.iter().for_each(|(lines, why)| assert_refused(&one_step(lines), why));
    assert_refused("format = 2\nnew_key = 1", "a newer one");
    assert_refused("id = 'x'", "format = 1");
    assert_refused(&format!("practice = 'hord'\n{}", one_step(&["kind = 'sow'", CAPTURE])), "did you mean 'hoard'?");
}

#[test]
fn limits_are_kept() {
    assert_refused(HEAD, "1 to 100 steps");
    assert_refused(&(HEAD.to_owned() + &"[[step]]\nid='a'\nkind='sow'\ntext='a'\n".repeat(MAX_STEPS + 1)), "1 to 100");
    let long = format!("hint = '{}'", "é".repeat(MAX_TEXT_CHARS + 1));
    assert_refused(&one_step(&["kind = 'sow'", CAPTURE, &long]), "limit of 1000 characters");
}

#[test]
fn a_strangers_lesson_cannot_hold_the_solver() {
    let text = one_step(&["kind = 'play'", "position = '7,5,6,6,6,6,0/6,6,6,6,6,6,0'", "goal = 'wins'"]);
    let solver = Solver::new();
    for nodes in [0, 500_000] {
        let verdict = prove::check_within(&Source::new("x.toml", text.clone()), RuleSet::Standard, &solver, nodes);
        assert!(verdict.unwrap_err().to_string().contains("reached its limit"));
    }
}

#[test]
fn every_built_in_file_is_a_lesson_with_its_own_id_and_place() {
    for source in built_in_sources() {
        let lesson = load::lesson(&source, RuleSet::Standard, None).unwrap_or_else(|faults| panic!("{faults}"));
        assert_eq!(source.name(), format!("lessons/{}.toml", lesson.id));
    }
    assert!(built_in().is_sorted_by(|a, b| a.order.is_some() && a.order < b.order));
    let pointed_at = Kind::ALL
        .map(|kind| kind.lesson(RuleSet::Standard))
        .into_iter()
        .chain(Misconception::ALL.map(Misconception::lesson));
    pointed_at.for_each(|id| assert!(find(id).is_some(), "{id}"));
}

#[test]
fn the_course_is_brief_and_uses_real_boards() {
    let lines = |text: &str| textwrap::wrap(text, 78).len();
    for lesson in built_in() {
        assert!(lesson.steps.len() >= 5 && lines(&lesson.recap) <= 5, "{}", lesson.id);
        for step in &lesson.steps {
            assert!(lines(&step.text) <= 5, "{}", step.text);
            let feedback = step.success.iter().chain(step.hint.iter().map(|hint| &hint.value));
            feedback.for_each(|text| assert!(lines(text) <= 2, "{text}"));
            assert!(step.scene.iter().all(|scene| scene.end().total_seeds() == 48), "{}", step.text);
        }
        // A narrow terminal stands the board upright, and a screen reader has no picture at all.
        for (_, text) in &lesson.prose {
            let directions = ["the left", "the right of", "your left", "your right", "top row", "bottom", "highlight"];
            assert!(!directions.iter().any(|direction| text.value.contains(direction)), "{}", text.value);
        }
    }
}

#[test]
fn the_drill_asks_every_kind_of_question_and_laps_only_later() {
    let mut rng = rand_pcg::Pcg64Mcg::seed_from_u64(1);
    let mut questions =
        |level| (0..60).map(|_| drill::question(level, RuleSet::Standard, &mut rng)).collect::<Vec<_>>();
    let biggest_sowing = |steps: &[Step]| {
        let sown = |step: &Step| match (step.marks.first()?, step.scene.as_ref()?) {
            (&Place::Pit(side, pit), scene) if step.text.contains("land") => Some(scene.end().seeds(side, pit)),
            _ => None,
        };
        steps.iter().filter_map(sown).max().unwrap()
    };
    assert!(biggest_sowing(&questions(1)) <= 5 && biggest_sowing(&questions(5)) >= 13);
    for level in 3..=drill::TOP_LEVEL {
        let steps = questions(level);
        for asked in ["land?", "Which of", "capture", "final score", "overflow"] {
            assert!(steps.iter().any(|step| step.text.contains(asked)), "level {level}: {asked}");
        }
    }
}

#[test]
fn the_drill_asks_about_shape_from_level_three_and_never_with_relays() {
    let mut rng = rand_pcg::Pcg64Mcg::seed_from_u64(1);
    let mut asks = |level, rules| {
        let texts: String = (0..60).map(|_| drill::question(level, rules, &mut rng).text).collect();
        ["then overflow", "then short", "rough score"].map(|words| texts.contains(words))
    };
    assert_eq!([2, 3, 5].map(|level| asks(level, RuleSet::Standard)), [[false; 3], [true, false, false], [true; 3]]);
    assert_eq!(asks(5, RuleSet::Avalanche), [false; 3]);
}

#[test]
fn the_drill_follows_the_rules_in_force() {
    let mut rng = rand_pcg::Pcg64Mcg::seed_from_u64(1);
    for (rules, sign) in [(RuleSet::EmptyCapture, "that seed alone is banked"), (RuleSet::Avalanche, "lifted there")] {
        let levels = (1..=drill::TOP_LEVEL).flat_map(|level| [level; 60]);
        let steps: Vec<Step> = levels.map(|level| drill::question(level, rules, &mut rng)).collect();
        assert!(steps.iter().all(|step| step.scene.as_ref().unwrap().start().rules() == rules));
        assert_eq!(steps.iter().any(|step| step.text.contains("capture")), rules.has_captures());
        assert!(steps.iter().any(|it| matches!(it.task(), Task::Answer(asked) if asked.working().contains(sign))));
    }
}

#[test]
fn a_capture_opposite_an_empty_pit_is_a_slip_only_in_the_standard_game() {
    let asked = |rules: &str, given: i32| {
        let step = ["kind = 'ask'", "position = '3,2,4,0,1,3,10/2,4,0,5,3,1,10 s'", "ask = '2: captures'"];
        let lesson = load::lesson(
            &Source::new("x.toml", format!("rules = '{rules}'\n{}", one_step(&step))),
            RuleSet::Standard,
            None,
        )
        .unwrap();
        let Task::Answer(question) = lesson.steps[0].task() else { panic!("it is a question") };
        (question.answer.to_string(), question.diagnose(&Value::Number(given)))
    };
    assert_eq!(asked("standard", 1), ("0".into(), vec![Misconception::CapturedOppositeEmpty]));
    assert_eq!(asked("empty-capture", 0), ("1".into(), vec![Misconception::ForgotEmptyCapture]));
}

proptest! {
    #![proptest_config(crate::testing::seeded(256))]

    #[test]
    fn any_text_in_any_field_is_refused_or_shown_safely(
        key in prop::sample::select(vec!["goal", "hint", "success", "watch", "then", "review", "wrong.5"]),
        text in "(only |not |[1-7]|: |\\{|\\}|=|captures |ends |pit |your |holds |Sow |–|\u{1b}|\\PC){0,8}",
    ) {
        let quoted = toml::Value::String(text).to_string();
        for field in [format!("{key} = {quoted}"), format!("claims = [{quoted}]"), format!("mark = [{quoted}]")] {
            match load::lesson(&Source::new("x.toml", one_step(&["kind = 'sow'", CAPTURE, &field])), RuleSet::Standard, None) {
                Ok(lesson) => prop_assert!(lesson.prose.iter().all(|(_, text)| !text.value.contains('\u{1b}')), "an escape"),
                Err(faults) => prop_assert!(!faults.to_string().contains('\u{1b}'), "an escape is in the report"),
            }
        }
    }
}

#[test]
fn every_idea_has_its_lesson_in_the_course() {
    for idea in crate::explain::reason::Idea::ALL {
        assert!(find(idea.lesson()).is_some(), "{idea:?}");
    }
}

#[test]
fn the_course_teaches_the_glossary_in_its_order() {
    let glossary = crate::explain::english::GLOSSARY;
    let taught: Vec<&str> =
        built_in().iter().flat_map(|it| &it.steps).flat_map(|it| &it.teaches).map(String::as_str).collect();
    let places: Vec<Option<usize>> =
        glossary.iter().map(|(term, _)| taught.iter().position(|word| word == term)).collect();
    assert!(places.iter().all(Option::is_some) && places.is_sorted(), "{taught:?}");
}

#[test]
fn the_audit_finds_an_untaught_word_a_hint_that_tells_and_a_perfect_move_refused() {
    let step =
        ["kind = 'sow'", "position = '0,0,0,0,1,4,20/0,0,0,0,0,1,22 s'", "goal = 'banks 1'", "hint = 'Try pit 6.'"];
    let (source, solver) = (Source::new("x.toml", format!("order = 1\n{}", one_step(&step))), Solver::new());
    let found = audit(&check(&source, RuleSet::Standard, &solver).unwrap(), &source, &solver).to_string();
    for words in ["'bank' is not taught", "the move itself", "pit 5 is perfect play"] {
        assert!(found.contains(words), "{found}");
    }
}
