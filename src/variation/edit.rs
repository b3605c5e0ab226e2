//! Changes to a tree, one at a time. Edits made to two copies of a tree can be applied to one, and neither is lost.

use super::{Step, Tree};
use crate::rules::{Pit, Sowing};

/// Stands between the names of a variation that was named differently in two copies.
const BETWEEN_NAMES: &str = " / ";

/// A change to the sowing that `pits` lead to from the start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub pits: Vec<Pit>,
    pub change: Change,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Add,
    /// Has no effect on a sowing that has a name or is followed by another.
    Remove,
    /// Puts the sowing before the others that were tried in its place.
    Promote,
    /// An empty name is none.
    Rename {
        from: String,
        to: String,
    },
}

impl Edit {
    /// What turns the lines of `old` into those of `new`. Both begin at the same position.
    pub fn between(old: &Tree, new: &Tree) -> Vec<Edit> {
        let mut edits = Vec::new();
        compare(Some(old.origin()), Some(new.origin()), &mut Vec::new(), &mut edits);
        edits
    }
}

/// Adds the edits for everything after `pits`, which lead to these steps in the trees that have them.
fn compare<'a>(old: Option<Step<'a>>, new: Option<Step<'a>>, pits: &mut Vec<Pit>, edits: &mut Vec<Edit>) {
    let branches = |step: Option<Step<'a>>| step.into_iter().flat_map(Step::branches);
    let after = |step, sowing: Sowing| branches(step).find(|(made, _)| *made == sowing).map(|(_, next)| next);
    let first = |step| branches(step).next().map(|(sowing, _)| sowing);
    let name = |step: Option<Step>| step.and_then(Step::name).unwrap_or_default().to_owned();
    let removed = branches(old).filter(|&(sowing, _)| after(new, sowing).is_none());
    for (sowing, _) in branches(new).chain(removed) {
        let (before, now) = (after(old, sowing), after(new, sowing));
        let (from, to) = (name(before), name(now));
        let is_promoted = first(new) == Some(sowing) && first(old).is_some_and(|main| main != sowing);
        let changes = [
            (before.is_none() && first(now).is_none()).then_some(Change::Add),
            is_promoted.then_some(Change::Promote),
            (now.is_some() && from != to).then_some(Change::Rename { from, to }),
        ];
        pits.push(sowing.pit());
        edits.extend(changes.into_iter().flatten().map(|change| Edit { pits: pits.clone(), change }));
        compare(before, now, pits, edits);
        edits.extend(now.is_none().then(|| Edit { pits: pits.clone(), change: Change::Remove }));
        pits.pop();
    }
}

impl Tree {
    /// Applies edits to the lines from [`Tree::origin`], and comes back to where it stood.
    pub fn apply<'a>(&mut self, edits: impl IntoIterator<Item = &'a Edit>) {
        let line = self.line();
        edits.into_iter().for_each(|edit| self.apply_one(edit));
        self.go_along(&line);
    }

    fn apply_one(&mut self, Edit { pits, change }: &Edit) {
        self.go_along(&[]);
        for &pit in pits {
            let is_there = || self.here().branches().any(|(sowing, _)| sowing.pit() == pit);
            match self.position().sow(pit) {
                Ok(sowing) if *change != Change::Remove || is_there() => self.play(&[sowing]),
                _ => return,
            }
        }
        let (at, name) = (self.at, self.here().name().unwrap_or_default().to_owned());
        let Some(parent) = self.nodes[at].parent.filter(|_| !pits.is_empty()) else { return };
        match change {
            Change::Add => {}
            Change::Remove => _ = name.is_empty() && self.remove(),
            Change::Promote => self.nodes[parent].children.sort_by_key(|&child| child != at),
            Change::Rename { from, to } if name == *from || name == *to => self.set_name(to),
            Change::Rename { from, to } => {
                let others = name.split(BETWEEN_NAMES).filter(|other| other != from && other != to);
                let names: Vec<&str> = others.chain([to.as_str()]).filter(|name| !name.is_empty()).collect();
                self.set_name(&names.join(BETWEEN_NAMES));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::Position;
    use crate::testing::seeded;

    /// Every line, with its name and whether it comes first.
    fn shape(step: Step) -> Vec<String> {
        let mut lines = Vec::new();
        for (rank, (sowing, next)) in step.branches().enumerate() {
            lines.push(format!("{} {:?} {}", sowing.pit(), next.name(), rank == 0));
            lines.extend(shape(next).iter().map(|rest| format!("{}{rest}", sowing.pit())));
        }
        lines.sort();
        lines
    }

    fn worked_on(mut tree: Tree, actions: &[usize]) -> Tree {
        for (count, &action) in actions.iter().enumerate() {
            match action {
                0..4 => tree.play(&Vec::from_iter(tree.position().sowings().nth(action))),
                4 | 5 => tree.back(),
                6 => tree.promote(),
                7 if tree.can_undo() => tree.set_name(&format!("name {count}")),
                _ => _ = tree.here().name().is_none() && tree.remove(),
            }
        }
        tree
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn the_edits_of_each_action_rebuild_the_tree(actions in prop::collection::vec(0..9usize, 0..40)) {
            let (mut tree, mut rebuilt) = (Tree::new(Position::start()), Tree::new(Position::start()));
            for action in actions {
                let next = worked_on(tree.clone(), &[action]);
                rebuilt.apply(&Edit::between(&tree, &next));
                tree = next;
            }
            prop_assert_eq!(shape(rebuilt.origin()), shape(tree.origin()));
        }
    }

    #[test]
    fn two_copies_keep_both_names_and_a_sowing_that_one_has_built_on() {
        let shared = worked_on(Tree::new(Position::start()), &[0, 4, 1]);
        let (mut one, mut other) = (worked_on(shared.clone(), &[8, 0]), worked_on(shared.clone(), &[0, 4, 4, 0]));
        one.set_name("Ana's");
        other.set_name("Bo's");
        for copies in [[&one, &other], [&other, &one]] {
            let mut merged = shared.clone();
            merged.go_to(0);
            copies.iter().for_each(|copy| merged.apply(&Edit::between(&shared, copy)));
            let shape = shape(merged.origin());
            assert!(shape[0].contains("Ana's") && shape[0].contains("Bo's"), "{shape:?}");
            assert_eq!(shape[1..], ["2 None false", "21 None true"]);
        }
    }
}
