use proptest::prelude::*;

use super::{Notation, Record, read_whole, write_tree};
use crate::rules::Position;
use crate::testing::{positions, seeded};
use crate::variation::{Step, Tree};

fn record(text: &str) -> Record {
    read_whole(text, Notation::default()).unwrap_or_else(|error| panic!("{text:?}: {}", error.message))
}

/// Every line and name, in a form that owes nothing to the writer.
fn shape(step: Step) -> String {
    step.branches().map(|(sowing, next)| format!("[{} {:?} {}]", sowing.pit(), next.name(), shape(next))).collect()
}

#[test]
fn a_variation_replaces_the_sowing_before_it() {
    for (text, main, written) in [
        ("3 6 (1 4) 2", "3-6 2", "3-6 (1 4) 2"),
        ("36 (1 4 (5) 2) (2) 21", "3-6 2-1", "3-6 (1 4 (5) 2) (2) 2-1"),
        ("3 6 ({Zoë's #2 / 25-23} 1\n4) 2", "3-6 2", "3-6 ({Zoë's #2 / 25-23} 1 4) 2"),
        ("[Event \"Club\"]\n1. 3-6 {best} 2-1 (1... 3 2. 4 1 3. 5) 2. 5 *", "3-6 2-1 5", "3-6 2-1 (3 4 1-5) 5"),
        ("3 (3 1) 6", "3-6", "3-6 ({} 1)"),
    ] {
        let read = record(text);
        assert_eq!((read.game.to_string().as_str(), write_tree(&read.tree).as_str()), (main, written));
        assert_eq!((read.tree.position(), read.warnings), (read.game.end(), vec![]));
    }
}

#[test]
fn brackets_that_mark_turns_or_extra_moves_stay_part_of_the_game() {
    for text in ["(3 6) (2 1) 5", "3 6 (2 1) 5", "3(6) 2(1) 5", "(1) 3 6\n(2) 2 1\n(3) 5"] {
        assert_eq!(write_tree(&record(text).tree), "3-6 2-1 5", "{text}");
    }
    assert!(record("3 6 (2 1) 5").warnings[0].contains("begin it with a name"));
    assert!(record("3 6 (2 1 5").warnings[0].contains("no closing"));
}

#[test]
fn a_fault_in_a_variation_is_pointed_at() {
    for (text, cause, place) in [
        ("3 6 ({a} 3) 2", "pit 3 is empty", 9),
        ("3 6 ({a} 1 2", "no closing ')'", 4),
        ("3 6 {oops 2", "no closing '}'", 4),
        ("({a} 3) 3", "must follow", 0),
    ] {
        let error = read_whole(text, Notation::default()).unwrap_err();
        assert!(error.message.contains(cause) && error.span.as_ref().unwrap().start == place, "{text}: {error:?}");
    }
}

#[test]
fn a_tree_of_tens_of_thousands_of_sowings_reads_back() {
    fn grow(tree: &mut Tree, depth: u8) {
        for sowing in tree.position().sowings().filter(|_| depth > 0) {
            tree.play(&[sowing]);
            grow(tree, depth - 1);
            tree.back();
        }
    }
    let mut tree = Tree::new(Position::start());
    grow(&mut tree, 6);
    let text = write_tree(&tree);
    assert!(text.len() > 100_000 && shape(record(&text).tree.origin()) == shape(tree.origin()));
}

fn trees() -> impl Strategy<Value = Tree> {
    let name = prop::option::weighted(0.5, "(kalah1:4s:|[#(){}/\n 0-9]|\\PC){0,8}");
    let walk = prop::collection::vec((0..9usize, name), 0..40);
    (prop_oneof![Just(Position::start()), positions(30)], walk).prop_map(|(start, walk)| {
        let mut tree = Tree::new(start);
        for (pick, name) in walk {
            let Some(sowing) = tree.position().sowings().cycle().nth(pick).filter(|_| pick < 6) else {
                tree.back();
                continue;
            };
            let begins_variation = tree.clone().forward().is_some_and(|main| main != sowing);
            tree.play(&[sowing]);
            name.filter(|_| begins_variation).inspect(|name| tree.set_name(name));
        }
        tree
    })
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_tree_reads_back(tree in trees()) {
        let text = write_tree(&tree);
        let read = record(&text);
        prop_assert_eq!(read.game.start(), tree.origin().position());
        prop_assert_eq!(shape(read.tree.origin()), shape(tree.origin()), "{}", text);
        prop_assert!(read.warnings.is_empty(), "{text}: {:?}", read.warnings);
    }
}
