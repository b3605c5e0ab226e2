//! A tree of variations as a record: `3-6 ({Too slow} 1 4) 2-1`.

use super::given::Notation;
use super::several::read_whole;
use crate::rules::{Position, Sowing};
use crate::variation::{Step, Tree};

/// Every line from the start, or from the last position that was set up on the way to where the tree stands.
pub fn write_tree(tree: &Tree) -> String {
    let origin = tree.origin();
    let record = |marks_all| {
        let mut text = String::new();
        write_line(origin, None, marks_all, &mut text);
        match origin.position() {
            start if start == Position::start() && !text.is_empty() => text.trim_start().to_owned(),
            start => format!("{start}\n{}", text.trim_start()).trim_end().to_owned(),
        }
    };
    // Brackets that happen to fit the turns would be read as marking them. An empty name tells the two apart.
    let plain = record(false);
    let is_clear = read_whole(&plain, Notation::default()).is_ok_and(|read| {
        let main = std::iter::successors(origin.branches().next(), |(_, step)| step.branches().next());
        read.warnings.is_empty() && main.map(|(sowing, _)| sowing).eq(read.game.sowings().iter().copied())
    });
    if is_clear { plain } else { record(true) }
}

/// Writes on from `step`. `last` is the sowing that the text ends with, if it ends with one.
fn write_line(mut step: Step, mut last: Option<Sowing>, marks_all: bool, text: &mut String) {
    while let Some((sowing, next)) = step.branches().next() {
        let joint = if last.is_some_and(|last| last.side() == sowing.side()) { '-' } else { ' ' };
        *text += &format!("{joint}{}", sowing.pit());
        last = Some(sowing);
        for (other, branch) in step.branches().skip(1) {
            let name = branch.name().or(marks_all.then_some("")).map_or(String::new(), |name| format!("{{{name}}} "));
            *text += &format!(" ({name}{}", other.pit());
            write_line(branch, Some(other), marks_all, text);
            text.push(')');
            last = None;
        }
        step = next;
    }
}
