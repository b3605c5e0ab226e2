//! The variations of saved games. They are put together only when a game is opened.

use std::collections::HashMap;

use crate::rules::{Pit, Position};
use crate::variation::{Change, Edit, Tree};

#[derive(Debug)]
pub(super) enum Stored {
    Edit(Edit),
    /// A `lines` record: one window's whole tree.
    Whole(String),
}

/// Each with its game's id, in the order of the log.
#[derive(Debug, Default)]
pub(super) struct Variations(Vec<(String, Stored)>);

impl Variations {
    pub fn add(&mut self, game: String, stored: Stored) {
        self.0.push((game, stored));
    }

    /// Adds to a tree all that was kept for the games with these ids.
    pub fn add_to(&self, tree: &mut Tree, ids: &[String]) {
        let (start, mut last_trees) = (tree.origin().position(), HashMap::new());
        for (id, stored) in self.0.iter().filter(|(id, _)| ids.contains(id)) {
            match stored {
                Stored::Edit(edit) => tree.apply([edit]),
                Stored::Whole(text) => {
                    let last = last_trees.entry(id).or_insert_with(|| Tree::new(start));
                    let whole = read_whole(text, start);
                    tree.apply(&intended(Edit::between(last, &whole)));
                    *last = whole;
                }
            }
        }
    }
}

/// What a whole tree lacks may be another window's work. Only an undo removes one sowing and adds nothing.
fn intended(mut edits: Vec<Edit>) -> Vec<Edit> {
    let count = |change: Change| edits.iter().filter(|edit| edit.change == change).count();
    let is_undo = count(Change::Remove) == 1 && count(Change::Add) == 0;
    edits.retain(|edit| match &edit.change {
        Change::Remove => is_undo,
        Change::Rename { to, .. } => !to.is_empty(),
        Change::Add | Change::Promote => true,
    });
    edits
}

/// Reads `3-6 ({Too slow} 1 4) 2`, after a first line that holds the start if that is not the usual one. The program
/// wrote it, so nothing is guessed and no length is too great.
fn read_whole(text: &str, start: Position) -> Tree {
    let (mut tree, mut outer_lines, mut name) = (Tree::new(start), Vec::new(), None);
    let mut signs = text.split_once('\n').map_or(text, |(_, pits)| pits).chars();
    while let Some(sign) = signs.next() {
        match sign {
            '(' => {
                outer_lines.push(tree.line());
                tree.back();
            }
            ')' => tree.go_along(&outer_lines.pop().unwrap_or_default()),
            '{' => name = Some(signs.by_ref().take_while(|&sign| sign != '}').collect::<String>()),
            _ => {
                let Some(pit) = sign.to_digit(10).and_then(|digit| Pit::new(digit as u8)) else { continue };
                let Ok(sowing) = tree.position().sow(pit) else { break };
                tree.play(&[sowing]);
                name.take().inspect(|name| tree.set_name(name));
            }
        }
    }
    tree
}
