//! The benchmarks, run small, and the help that lists every command.

use crate::common::Home;

#[test]
fn every_benchmark_runs() {
    let report = Home::new().output(&["bench", "--quick"], "");
    for line in [
        "Every value is as expected.",
        "avalanche, 3 random starts: median",
        "verdict with explanation  median",
        "Progress: medians of 1 starts",
        "the perfect robot never had fewer",
        "Stops a game by the coach",
        "The same reviews from an empty cache folder",
    ] {
        assert!(report.contains(line), "{line}: {report}");
    }
}

#[test]
fn help_groups_the_commands() {
    let help = Home::new().output(&["--help"], "");
    let in_order = [
        "For learners:",
        "  learn ",
        "  review ",
        "For teachers:",
        "  worksheet ",
        "For tinkerers:",
        "  analyze ",
        "--profile",
    ];
    let places = in_order.map(|words| help.find(words).unwrap_or_else(|| panic!("{words}: {help}")));
    assert!(places.is_sorted() && !help.contains("  train ") && !help.contains('\x1b'), "{help}");
}
