//! In the middle game, a turn opens a big pit that was better kept.

use std::slice;

use super::about::{About, WITH_CAPTURES};
use super::big_pit::{is_hoarded, lasts_only_after, opening, opens_one};
use crate::explain::account::{Account, Event, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::UNSAID;
use crate::explain::fact::shape::big_pits;
use crate::rules::{Sowing, Turn};

pub const ABOUT: About = About {
    name: "keep-big-pit",
    title: "Keeping a big pit",
    lesson: "one-hoard",
    comes_up_under: WITH_CAPTURES,
    question: &["How many seeds does opening your big pit hand them?"],
};

/// The mover's next turn and the one after it, counted from 0.
const NEXT_TURN: usize = 2;
const TURN_AFTER_NEXT: usize = 4;

/// The pit stays closed for at least two more turns after a right one.
pub fn find(case: &Case) -> Option<Finding> {
    let (wrong, better, side) = (case.wrong, case.better(), case.side());
    let is_kept = |pit: &_| case.all(|right| opening(right, *pit).is_none());
    let (pit, line) =
        big_pits(&case.start(), side).into_iter().filter(is_kept).find_map(|pit| Some((pit, opening(wrong, pit)?)))?;
    let gap = case.gap(|it| it.turn.gain()).min(case.gap(|it| -i32::from(it.turn.given())));
    (wrong.turn.gain() < 0 && line.len() == wrong.own().len()).then_some(())?;
    case.all(|right| !opens_one(right, &case.start())).then_some(())?;
    let keeps = Event::on(better.own(), What::Kept(side, pit));
    let fate = better.fate(side, pit, case.oracle);
    let need_not = |opens: Sowing| {
        let keeps_it = |other: &Sowing| *other != opens && !other.is_extra_move();
        case.oracle.can_search() && case.oracle.best_sowings(&opens.before()).iter().any(keeps_it)
    };
    // If the pit is captured instead, or soon has to be opened all the same, keeping it was not the point.
    let lasts = |fate: &Event| match fate.what {
        What::Spills { .. } => fate.turn() > TURN_AFTER_NEXT || need_not(fate.last()),
        _ => matches!(fate.what, What::Kept(..)),
    };
    (fate.as_ref().is_some_and(lasts) || !case.oracle.can_search()).then_some(())?;
    let swept =
        fate.filter(|fate| is_hoarded(fate) && lasts_only_after(slice::from_ref(better), &[], side, pit, case.oracle));
    // What it spills is lost for good, while a small pit that a right turn empties would have spilled anyway.
    let weight = gap.max(-wrong.turn.gain());
    let is_one_of_several = big_pits(&case.start(), side).len() > 1;
    // Nor is the gift the point if a right line makes as big a one next turn, from another big pit.
    let gives_as_much = |right: &Account| right.in_turn(NEXT_TURN, Turn::given) >= wrong.turn.given().into();
    (!is_one_of_several || !case.rights.iter().any(gives_as_much)).then_some(())?;
    let hands = |wordings| Event::hands_over(line).point(wordings);
    let opens = match (gap > 0, line.len()) {
        (true, 1) if is_one_of_several => hands(&["opens a big pit too soon, handing {them} {seeds}"]),
        (true, 1) => hands(&["opens {your} big pit too soon, handing {them} {seeds}"]),
        (true, _) => hands(&["ends by opening {your} big pit, handing {them} {seeds}", "opens {your} big pit"]),
        (false, _) if swept.is_none() => return None,
        (false, _) => Event::sows(line)
            .detail(&["opens a big pit that could have lasted until the sweep", "opens a big pit too soon"]),
    };
    let merit = vec![keeps.clone().point(match (&swept, is_one_of_several) {
        (Some(_), false) => &["keeps the hoard in {place}", "keeps {your} hoard"],
        _ => &["keeps the seeds of {place} at home for now", "keeps {place} closed"],
    })];
    let sequel = swept.map(|fate| fate.detail(&["with best play {you} could keep {place} for the sweep"]));
    Some(Finding { weight, fault: vec![opens, keeps.point(UNSAID)], merit, sequel: Vec::from_iter(sequel) })
}
