//! Figures, each with its words.

use crate::explain::english::words::{capitalised, sentences};
use crate::ui::figure::Bar;
use crate::ui::{Figure, Part};

/// Bars, and a sentence for each: "Captures: 3 of 5."
pub fn bars(bars: impl IntoIterator<Item = Bar>) -> Part {
    let bars = Vec::from_iter(bars);
    let words = sentences(bars.iter().map(|bar| format!("{}: {}.", capitalised(&bar.label), bar.values.join(", "))));
    Part::Figure(Figure::Bars(bars), words)
}

/// A graph of a rating, once there are enough points for one.
pub fn history(values: &[i32], unit: &'static str) -> Option<Part> {
    let (first, highest) = (values.first().filter(|_| values.len() > 3)?, values.iter().max()?);
    let words = format!("It was {first} after your first {unit}, and {highest} at its highest.");
    Some(Part::Figure(Figure::Ratings { values: values.to_vec(), unit }, words))
}
