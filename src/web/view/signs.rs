//! Small pieces that every part of a page uses.

use maud::{Markup, html};

use crate::ui::{MOST_STARS, Meter};

/// Text with `\n` between its paragraphs.
pub fn paragraphs(text: &str) -> Markup {
    // A browser would break a line at the dash of a score.
    let is_score = |word: &str| word.contains('–') && word.len() <= 12;
    html! {
        @for paragraph in text.lines().filter(|line| !line.trim().is_empty()) {
            p { @for word in paragraph.split_inclusive(' ') { @if is_score(word) { span.whole { (word.trim_end()) } (word[word.trim_end().len()..]) } @else { (word) } } }
        }
    }
}

/// Drawn, because a font's signs differ from one device to the next.
#[derive(Clone, Copy)]
pub enum Icon {
    Back,
    Forward,
    Tick,
    Cross,
    Bulb,
    Warning,
    Star,
    Erase,
    More,
    Menu,
    Help,
}

pub fn icon(icon: Icon) -> Markup {
    let path = match icon {
        Icon::Back => "M15 5l-7 7 7 7",
        Icon::Forward => "M9 5l7 7-7 7",
        Icon::Tick => "M5 13l5 5 9-11",
        Icon::Cross => "M6 6l12 12M18 6L6 18",
        Icon::Bulb => "M10 21h4M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8z",
        Icon::Warning => "M12 3l10 18H2zM12 10v4M12 17.5v.1",
        Icon::Star => "M12 3l2.8 5.9 6.2.8-4.6 4.4 1.2 6.4-5.6-3.2-5.6 3.2 1.2-6.4L3 9.7l6.2-.8z",
        Icon::Erase => "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
        Icon::More => "M4 12a1 1 0 1 0 0-.1M11 12a1 1 0 1 0 0-.1M18 12a1 1 0 1 0 0-.1",
        Icon::Menu => "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
        Icon::Help => "M8.5 8.5a3.5 3.5 0 1 1 5.5 2.9c-1.3.9-2 1.4-2 3.1M12 19v.1",
    };
    html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { path d=(path) {} } }
}

pub fn meter(meter: &Meter) -> Markup {
    html! {
        span.meter role="img" aria-label=(meter.words()) {
            @match meter {
                Meter::Stars(stars) => @for star in 0..MOST_STARS { span.star.won[star < *stars] { (icon(Icon::Star)) } },
                Meter::Steps(steps) => @for &is_done in steps { span.step.won[is_done] {} },
            }
        }
    }
}

/// A length within a drawing. The content policy allows no `style` attribute, so lengths are those of SVG.
pub fn percent(part: usize, whole: usize) -> String {
    format!("{:.1}%", 100.0 * part.min(whole) as f64 / whole.max(1) as f64)
}
