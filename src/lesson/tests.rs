use super::*;
use crate::solver::Solver;

#[test]
fn the_course_and_the_template_are_proven() {
    let solver = Solver::new();
    let template = crate::content::Source::new("template", TEMPLATE);
    let faults: Vec<String> = built_in_sources()
        .iter()
        .chain([&template])
        .filter_map(|it| Some(check(it, &solver).err()?.to_string()))
        .collect();
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}
