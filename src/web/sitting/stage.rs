//! What a flow has put on the page so far.

use crate::rules::{Place, Position, Side, Sowing};
use crate::ui::page::{Entry, Page};
use crate::ui::scene::Scene;
use crate::ui::{BoardView, Sower, Speed};
use crate::web::message::{Film, Note, Update};
use crate::web::question::Question;
use crate::web::view;

/// Nobody watches more sowings than this in a row, so the earlier ones are left out.
const MOST_FILMS: usize = 40;

pub struct Stage {
    pub page: Page,
    /// What `why` gives.
    pub detail: String,
    pub speed: Speed,
    /// Whether the feedback has been waited on. It stays until something replaces it.
    is_read: bool,
    last_sowing: Option<Sowing>,
    films: Vec<(u64, BoardView, Sowing)>,
    /// For each piece of feedback, the film that it follows.
    cues: Vec<u64>,
    films_made: u64,
}

impl Stage {
    pub fn new(speed: Speed) -> Stage {
        let (page, detail, films, cues) = Default::default();
        Stage { page, detail, speed, is_read: false, last_sowing: None, films, cues, films_made: 0 }
    }

    pub fn has_unread_words(&self) -> bool {
        !self.is_read && self.page.has_words()
    }

    pub fn turn_page(&mut self, title: &str, status: &str) {
        let page = Page { title: title.into(), status: status.into(), ..Page::default() };
        *self = Stage { page, films_made: self.films_made, last_sowing: self.last_sowing, ..Stage::new(self.speed) };
    }

    /// The page, ready for something new.
    pub fn fresh(&mut self) -> &mut Page {
        if std::mem::take(&mut self.is_read) {
            self.page.feedback.clear();
            self.cues.clear();
        }
        &mut self.page
    }

    pub fn mark_read(&mut self) {
        self.is_read = true;
        self.films.clear();
    }

    pub fn mark(&mut self, places: &[Place]) {
        self.fresh().scene.iter_mut().for_each(|scene| scene.view.marks = places.to_vec());
    }

    pub fn add(&mut self, entry: Entry) {
        self.fresh().feedback.push(entry);
        self.cues.push(self.films.last().map_or(0, |film| film.0));
    }

    pub fn view(&self) -> BoardView {
        self.page.scene.as_ref().map_or_else(|| BoardView::new(Position::start(), Side::South), |it| it.view.clone())
    }

    pub fn set_board(&mut self, view: BoardView) {
        self.last_sowing.take_if(|sowing| sowing.after() != view.position);
        let mut scene = self.last_sowing.map_or_else(|| Scene::still(&view), |sowing| Scene::after(&view, &sowing));
        scene.view = view;
        self.fresh().scene = Some(scene);
    }

    pub fn play(&mut self, sowing: &Sowing, sower: Sower) {
        let shown = self.fresh().scene.as_ref().map(|scene| scene.view.clone());
        let view = shown.unwrap_or_else(|| BoardView::new(sowing.before(), sowing.side()));
        self.page.scene = Some(Scene::after(&view, sowing));
        self.page.announce(&view, sowing, sower);
        (self.last_sowing, self.films_made) = (Some(*sowing), self.films_made + 1);
        // A chain's line grows with each sowing, and must not tell of one before it is seen.
        if self.cues.len() == self.page.feedback.len() {
            self.cues.pop();
        }
        self.cues.resize(self.page.feedback.len(), self.films_made);
        self.films.push((self.films_made, view, *sowing));
        self.films.drain(..self.films.len().saturating_sub(MOST_FILMS));
    }

    /// The page as it stands, with the question if one is asked.
    pub fn update(&self, asking: Option<(u64, &Question)>) -> Update {
        let (page, question) = (&self.page, asking.map(|(_, question)| question));
        let note = |(entry, &after)| Note { html: view::note(entry).into(), after };
        let film = |(number, view, sowing): &(u64, BoardView, Sowing)| {
            let (board, hops) = view::film(view, sowing);
            Film { number: *number, board: board.into(), hops }
        };
        let board = |scene| view::board(scene, self.last_sowing.as_ref(), question).into();
        Update {
            title: page.title.clone(),
            status: page.status.clone(),
            task: view::paragraphs(&page.text).into(),
            board: page.scene.as_ref().map(board).unwrap_or_default(),
            game: page.game.as_ref().map(|game| view::game(game, &self.view()).into()).unwrap_or_default(),
            notes: page.feedback.iter().zip(&self.cues).map(note).collect(),
            films: self.films.iter().map(film).collect(),
            milliseconds_a_seed: self.speed.beat().as_millis() as u64,
            working: String::new(),
            asked: asking.map(|(id, question)| view::asked(id, question, &self.view(), &self.detail)),
        }
    }
}
