//! A clause: one event, and the ways of saying it.

use super::account::Event;

/// The ways of saying something, the fullest first. The last must be short enough for any sentence, and may be empty.
///
/// `{name}` stands for the event's figure of that name. `{you}`, `{your}`, `{to_you}`, `{they}`, `{their}` and `{them}`
/// stand for those words when the mover is listening, and change places when the other side is. A wording holds no
/// number of its own, so every number in a sentence comes from an event.
pub type Wordings = &'static [&'static str];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clause {
    pub event: Event,
    pub role: Role,
    pub wordings: Wordings,
}

/// What a clause is for. Where there is not room for all, the earlier in this list is said more fully.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// It names the pit that the clauses after it speak of.
    Subject,
    /// It tells the wrong pit from every right one.
    Point,
    /// It says how the point comes about, or where.
    Detail,
    /// It would mislead to leave it out, or helps if there is room.
    Aside,
}

/// These wordings, of which the first is used only if it is apt.
pub fn fullest_if(is_apt: bool, wordings: Wordings) -> Wordings {
    &wordings[usize::from(!is_apt)..]
}

impl Clause {
    /// Whether it only adds to the clause before it, so that the sentence is whole without it.
    pub fn is_tacked_on(&self) -> bool {
        self.wordings[0].starts_with(',')
    }

    pub fn shortest(&self) -> Clause {
        Clause { wordings: &self.wordings[self.wordings.len() - 1..], ..self.clone() }
    }
}

impl Event {
    pub fn subject(self, wordings: Wordings) -> Clause {
        Clause { event: self, role: Role::Subject, wordings }
    }

    pub fn point(self, wordings: Wordings) -> Clause {
        Clause { event: self, role: Role::Point, wordings }
    }

    pub fn detail(self, wordings: Wordings) -> Clause {
        Clause { event: self, role: Role::Detail, wordings }
    }

    pub fn aside(self, wordings: Wordings) -> Clause {
        Clause { event: self, role: Role::Aside, wordings }
    }
}

/// For an event that a sentence rests on without saying it.
pub const UNSAID: Wordings = &[""];
