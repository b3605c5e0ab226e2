//! A menu's choices as text.

use super::{Canvas, table};
use crate::ui::figure::Role;
use crate::ui::{Choice, MOST_STARS, Meter};

/// The columns that the pointer and a choice's number take.
const NUMBERING: usize = 6;

/// A text for each choice. Those that have a meter are set in columns, if there is room.
pub fn labels(choices: &[Choice], canvas: Canvas) -> Vec<String> {
    let cells = |choice: &Choice| {
        let meter = meter(choice.meter.as_ref().filter(|_| !canvas.plain)?, canvas);
        Some(vec![choice.label.clone(), meter, choice.status.clone().unwrap_or_default()])
    };
    let aligned = table::aligned(&[Role::Text; 3], &Vec::from_iter(choices.iter().filter_map(cells)), canvas);
    let fits = table::width(&aligned) + NUMBERING <= canvas.width;
    let mut aligned = aligned.into_iter().filter(|_| fits);
    let label = |choice| cells(choice).map(|cells| aligned.next().unwrap_or_else(|| cells.join(" ")));
    choices.iter().map(label).zip(choices).map(|(label, choice)| label.unwrap_or_else(|| choice.words())).collect()
}

/// "★★☆" or "●●○○".
pub fn meter(meter: &Meter, canvas: Canvas) -> String {
    let (star, step) = (canvas.pick(['☆', '★'], ['.', '*']), canvas.pick(['○', '●'], ['.', '#']));
    match meter {
        _ if canvas.plain => meter.words(),
        Meter::Stars(stars) => (0..MOST_STARS).map(|at| star[usize::from(at < *stars)]).collect(),
        Meter::Steps(steps) => steps.iter().map(|&is_done| step[usize::from(is_done)]).collect(),
    }
}
