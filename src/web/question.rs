//! What a flow is waiting for, and whether something that a page sent answers it.

use unicode_normalization::UnicodeNormalization;

use super::message::{Answer, Kind, Seat, places, seat};
use crate::content::printable;
use crate::rules::{Pit, Place, Side};
use crate::ui::typed::{self, Request};
use crate::ui::{BoardView, Command, Expected, Menu, Pointing, Study};

#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub prompt: &'a str,
    pub form: Form<'a>,
    pub commands: &'a [Command],
}

#[derive(Clone, Copy)]
pub enum Form<'a> {
    Pause,
    Choice(Menu<'a>),
    Pit { preview: bool },
    Pointing(Pointing),
    Typed(Expected),
    Study(Study<'a>),
    Position,
}

/// An answer that has been checked against its question.
#[derive(Debug, Default)]
pub struct Given {
    pub command: Option<Command>,
    pub choice: usize,
    pub places: Vec<Place>,
    pub text: String,
}

impl Given {
    pub fn pits(&self) -> Vec<Pit> {
        self.places.iter().filter_map(|place| if let Place::Pit(_, pit) = place { Some(*pit) } else { None }).collect()
    }
}

pub fn word(command: Command) -> &'static str {
    Request::Command(command).word()
}

impl Question<'_> {
    pub fn kind(&self) -> Kind {
        match self.form {
            Form::Pause => Kind::Pause,
            Form::Choice(Menu { is_main: true, .. }) => Kind::MainMenu,
            Form::Choice(_) => Kind::Choice,
            Form::Pit { .. } => Kind::Pit,
            Form::Pointing(Pointing::Place) => Kind::Place,
            Form::Pointing(Pointing::Pits(_)) => Kind::Pits,
            Form::Typed(_) => Kind::Typed,
            Form::Study(_) => Kind::Study,
            Form::Position => Kind::Position,
        }
    }

    /// The places that may be tapped.
    pub fn seats(&self, view: &BoardView) -> Vec<Seat> {
        let of_pit = |side, pit| seat(view.viewer, Place::Pit(side, pit));
        match self.form {
            Form::Pit { .. } | Form::Study(_) => {
                view.position.sowings().map(|it| of_pit(it.side(), it.pit())).collect()
            }
            Form::Pointing(Pointing::Pits(side)) => Pit::ALL.map(|pit| of_pit(side, pit)).into(),
            Form::Pointing(Pointing::Place) | Form::Position => (0..places(view.viewer).count()).collect(),
            Form::Pause | Form::Choice(_) | Form::Typed(_) => Vec::new(),
        }
    }

    /// `None` for anything that was not on offer.
    pub fn read(&self, answer: &Answer, view: &BoardView) -> Option<Given> {
        let mut given = Given::default();
        match (answer, self.form) {
            (Answer::Go, Form::Pause) => {}
            (Answer::Command(asked), _) => {
                let mut offered = self.commands.iter().copied().filter(|&command| command != Command::Why);
                given.command = Some(offered.find(|&command| word(command) == asked)?);
            }
            (&Answer::Choice(index), Form::Choice(menu)) if index < menu.choices.len() => given.choice = index,
            (Answer::Text(text), Form::Typed(_) | Form::Study(_) | Form::Position) => {
                let text = printable(&text.nfkc().collect::<String>());
                given.text = Some(typed::trimmed(&text)).filter(|text| !text.is_empty())?.to_owned();
            }
            (Answer::Seats(seats), Form::Pit { .. } | Form::Study(_) | Form::Pointing(_)) => {
                let open = self.seats(view);
                if !seats.iter().all(|seat| open.contains(seat)) || (seats.len() != 1 && self.kind() != Kind::Pits) {
                    return None;
                }
                let chosen = places(view.viewer).enumerate().filter(|(seat, _)| seats.contains(seat));
                given.places = chosen.map(|(_, place)| place).collect();
            }
            (&Answer::Position { seeds, is_far_to_move }, Form::Position) => {
                let row = |side: Side| {
                    let seeds = if side == view.viewer { &seeds[..7] } else { &seeds[7..] };
                    seeds.iter().map(u8::to_string).collect::<Vec<_>>().join(",")
                };
                let mover = if is_far_to_move { view.viewer.other() } else { view.viewer };
                given.text = format!("{}/{} {mover}", row(Side::South), row(Side::North));
            }
            _ => return None,
        }
        Some(given)
    }

    /// Tells this question from others, so that an old answer is never given to a different one.
    pub fn fingerprint(&self, title: &str, view: &BoardView) -> u32 {
        let labels = match self.form {
            Form::Choice(menu) => menu.choices.iter().map(|choice| choice.label.as_str()).collect(),
            _ => Vec::new(),
        };
        crc32fast::hash(format!("{:?} {title} {} {} {labels:?}", self.kind(), self.prompt, view.position).as_bytes())
    }
}
