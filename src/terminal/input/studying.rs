//! The cursor of the analysis board, with each pit's result and the reason for the one pointed at.

use super::{Arrow, Picker, Pits};
use crate::rules::Pit;
use crate::terminal::text::Canvas;
use crate::terminal::text::controls::Controls;
use crate::terminal::text::styled::{Ink, Line, Target};
use crate::ui::scene::Scene;
use crate::ui::typed::{self, Request};
use crate::ui::{BoardView, Command, Finding, Study};

/// Kept for the reason however short it is, so that nothing moves as the search goes.
const REASON_ROWS: usize = 3;

pub struct Studying<'a> {
    study: Study<'a>,
    view: BoardView,
    is_hidden: bool,
}

impl<'a> Studying<'a> {
    pub fn new(study: Study<'a>, view: BoardView, is_hidden: bool) -> Studying<'a> {
        Studying { study, view, is_hidden }
    }

    fn pits(&self) -> Pits<'static> {
        let near = self.study.cursor.or_else(|| (self.study.findings)().favourite).unwrap_or(Pit::ALL[0]);
        Pits { prompt: "", view: self.view.clone(), preview: false, near, is_hidden: self.is_hidden }
    }

    fn with_cursor<T>(&mut self, act: impl FnOnce(&mut Pits) -> T) -> T {
        let mut pits = self.pits();
        let result = act(&mut pits);
        (self.study.cursor, self.is_hidden) = (Some(pits.near), pits.is_hidden);
        result
    }

    fn finding(&self) -> Option<Finding> {
        let pit = self.pits().near;
        (self.study.findings)().pits.into_iter().find(|finding| finding.result.pit == pit)
    }
}

impl Picker for Studying<'_> {
    type Answer = String;
    const IS_ON_BOARD: bool = true;

    fn read(&self, line: &str) -> Result<String, String> {
        match line.as_bytes() {
            [b'0'..=b'9'] => self.pits().read(line).map(|(pit, _)| pit.to_string()),
            _ => typed::read_move(line),
        }
    }

    fn accept(&mut self) -> Option<String> {
        self.with_cursor(|pits| pits.accept()).map(|(pit, _)| pit.to_string())
    }

    fn controls(&self, canvas: Canvas, is_typing: bool) -> Controls<'_> {
        let mut prompt = canvas.wrap(Ink::Strong, &(self.study.findings)().verdict);
        if let Some(finding) = self.finding() {
            // While there is a line, it takes the last of these rows.
            let rows = prompt.len() + REASON_ROWS;
            prompt.extend(canvas.wrap(Ink::Plain, &finding.reason));
            prompt.resize(rows.max(prompt.len()), Line::default());
        }
        if is_typing && prompt.last().is_some_and(|row| row.width() > 0) {
            prompt.push(Line::default());
        }
        let keys = if self.view.position.is_over() { Vec::new() } else { self.pits().controls(canvas, true).keys };
        Controls { prompt, choices: None, keys }
    }

    fn step(&mut self, arrow: Arrow) {
        self.with_cursor(|pits| pits.step(arrow));
    }

    fn hover(&mut self, target: Target) {
        if matches!(target, Target::Place(_)) {
            self.with_cursor(|pits| pits.hover(target));
        }
    }

    fn click(&mut self, target: Target) -> Result<Option<String>, String> {
        Ok(self.pits().click(target)?.map(|(pit, _)| pit.to_string()))
    }

    fn mark(&self, scene: &mut Scene) {
        self.pits().mark(scene);
        if scene.view.marks.is_empty() {
            scene.view.marks = self.finding().map_or_else(Vec::new, |finding| finding.marks);
        }
        scene.view.results = Some((self.study.findings)().pits.into_iter().map(|finding| finding.result).collect());
    }

    fn detail(&self) -> Option<String> {
        Some(self.finding().map_or_else(|| (self.study.findings)().verdict, |finding| finding.detail))
    }

    fn is_upright(&self) -> bool {
        self.view.upright
    }

    fn lists(&self, request: Request) -> bool {
        match request {
            Request::Command(command) => command == Command::Why || self.study.footer.contains(&command),
            _ => true,
        }
    }
}
