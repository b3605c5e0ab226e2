//! The screens that mark a milestone.

use crate::ui::{Canvas, Outcome, Tone, Ui};

const CUP: [&str; 8] = [
    "  ●    ★    ●    ★    ●  ",
    "  ╭───────────────────╮  ",
    "╭─┤{        1        }├─╮",
    "╰─┤{        2        }├─╯",
    "  ╰──────╮     ╭──────╯  ",
    "         │     │         ",
    "     ╭───┴─────┴───╮     ",
    "     ╰─────────────╯     ",
];

/// A page with a cup, on which two short lines are engraved, and words under it.
pub fn celebrate(ui: &mut dyn Ui, title: &str, engraving: [&str; 2], words: &str) -> Outcome {
    let canvas = ui.canvas();
    ui.page(title, "")?;
    if !canvas.plain && canvas.width >= CUP[0].chars().count() {
        ui.block(&cup(engraving, canvas))?;
    }
    ui.say(Tone::Right, words)
}

fn cup([first, second]: [&str; 2], canvas: Canvas) -> Vec<String> {
    let row = |row: &str| {
        let engraved = row.replace("{        1        }", &format!("{first:^19.19}"));
        let engraved = engraved.replace("{        2        }", &format!("{second:^19.19}"));
        let drawn = if canvas.ascii {
            engraved.replace(['╭', '╮', '╰', '╯', '┤', '├', '┴'], "+")
        } else {
            engraved
        };
        canvas.clean(format!("{drawn:^0$}", canvas.width.min(76)).trim_end())
    };
    CUP.map(row).into_iter().chain([String::new()]).collect()
}

/// "★★☆", or in words for a screen reader.
pub fn stars(count: u8, canvas: Canvas) -> String {
    match canvas.plain {
        true => format!("{count} of 3 stars"),
        false => (0..3).map(|at| if at < count { canvas.pick('★', '*') } else { canvas.pick('☆', '.') }).collect(),
    }
}
