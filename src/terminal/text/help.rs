//! The pages behind `help`, `glossary` and `why`.

use super::Canvas;
use crate::explain::english::words::capitalised;
use crate::ui::page::{Entry, Page};
use crate::ui::typed::Request;
use crate::ui::{Command, Glossary, Tone};

const MOVING: &str = "Arrows move the cursor and Enter takes what it is on; a click, or the number of a pit or choice, \
                      takes it at once. Or type one of these words, or its letter, and press Enter:";

pub fn keys(commands: &[Command], has_board: bool, canvas: Canvas) -> Page {
    let requests = Request::open(commands).into_iter();
    let table = requests.map(|it| format!("{}  {:<9} {}", it.key(), it.word(), it.meaning())).collect::<Vec<_>>();
    let [seed, coming] = canvas.pick(["●", "○"], ["o", "."]);
    let legend = format!(
        "\nOn the board, {seed} is a seed, and each pit and store shows its count. Seeds travel the way the arrows \
         point. 'sown' marks the pit last emptied, +1 where its seeds fell, and 'took' a capture. In a preview, \
         {coming} is where a seed would fall and 'last' where the last one would. A ! marks a pit that overflows."
    );
    let feedback = [Entry::Note(Tone::Plain, table.join("\n"))]
        .into_iter()
        .chain(has_board.then_some(Entry::Note(Tone::Plain, legend)));
    Page { title: "Help".into(), text: MOVING.into(), feedback: feedback.collect(), ..Page::default() }
}

/// A paragraph for each term.
pub fn glossary(terms: Glossary) -> String {
    terms.iter().map(|(term, meaning)| format!("{}: {meaning}\n", capitalised(term))).collect()
}

pub fn glossary_page(terms: Glossary) -> Page {
    let feedback = terms.iter().map(|&(term, meaning)| Entry::Term(term, meaning)).collect();
    Page { title: "Glossary".into(), feedback, ..Page::default() }
}

pub fn why(detail: &str, beneath: &Page) -> Page {
    let feedback = vec![Entry::Note(Tone::Plain, detail.to_owned())];
    Page { title: "Why".into(), scene: beneath.scene.clone(), feedback, ..Page::default() }
}
