//! In the middle game, a turn opens a big pit that was better kept.

use super::about::{About, WITH_CAPTURES};
use super::big_pit::{can_keep, growing_pits, is_hoarded, lost, opening, opens_one};
use super::race::{Setback, setback};
use crate::explain::account::{Account, Event, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::{Clause, UNSAID, Wordings};
use crate::explain::fact::shape::big_pits;
use crate::rules::{Pit, Sowing};

pub const ABOUT: About = About {
    name: "keep-big-pit",
    title: "Keeping a big pit",
    lesson: "one-hoard",
    comes_up_under: WITH_CAPTURES,
    question: &["How many seeds does opening your big pit hand them?"],
};

/// The mover's third turn, counted from 0. What a pit does any later is out of sight.
const TURNS_TO_RIPEN: usize = 4;

pub fn find(case: &Case) -> Option<Finding> {
    let (wrong, better, side) = (case.wrong, case.better(), case.side());
    let is_kept = |pit: &_| case.all(|right| opening(right, *pit).is_none());
    let (pit, line) =
        big_pits(&case.start(), side).into_iter().filter(is_kept).find_map(|pit| Some((pit, opening(wrong, pit)?)))?;
    let gap = case.gap(|it| it.turn.gain()).min(case.gap(|it| -i32::from(it.turn.given())));
    (wrong.turn.gain() < 0 && line.len() == wrong.own().len()).then_some(())?;
    let keeps = Event::on(better.own(), What::Kept(side, pit));
    // If the pit is given up on the next turn anyway, keeping it was not the point.
    let fate = better.fate(side, pit, case.oracle);
    let need_not = |opens: Sowing| {
        let keeps_it = |other: &Sowing| *other != opens && !other.is_extra_move();
        opens.side() == side
            && case.oracle.can_search()
            && case.oracle.best_sowings(&opens.before()).iter().any(keeps_it)
    };
    fate.as_ref().is_none_or(|fate| fate.turn() > 2 || lost(fate) == 0 || need_not(fate.last())).then_some(())?;
    // Nor was it if the pit is captured instead.
    fate.as_ref().is_none_or(|fate| !matches!(fate.what, What::Captures { .. })).then_some(())?;
    let ripe = ripening(better, pit, fate.as_ref());
    let swept =
        fate.filter(|fate| is_hoarded(fate) && (!case.oracle.can_search() || can_keep(better, side, pit, case.oracle)));
    // What it spills is lost for good, while a small pit that a right turn empties would have spilled anyway.
    let weight = gap.max(-wrong.turn.gain());
    let is_one_of_several = big_pits(&case.start(), side).len() > 1;
    let hands = |wordings| Event::hands_over(line).point(wordings);
    let opens = match (gap > 0, line.len()) {
        (true, _) if opens_one(better, &case.start()) => {
            hands(&["opens the wrong big pit, the one that hands {them} {seeds}", "opens the costlier big pit"])
        }
        (true, 1) if is_one_of_several => hands(&["opens a big pit too soon, handing {them} {seeds}"]),
        (true, 1) => hands(&["opens {your} big pit too soon, handing {them} {seeds}"]),
        (true, _) => hands(&["ends by opening {your} big pit, handing {them} {seeds}", "opens {your} big pit"]),
        (false, _) if swept.is_none() => return None,
        (false, _) => Event::sows(line)
            .detail(&["opens a big pit that could have lasted until the sweep", "opens a big pit too soon"]),
    };
    let mut merit = vec![keeps.clone().point(match (&swept, is_one_of_several) {
        (Some(_), false) => &["keeps the hoard in {place}", "keeps {your} hoard"],
        _ if ripe.is_some() => &["lets {place} grow"],
        _ => &["keeps the seeds of {place} at home for now", "keeps {place} closed"],
    })];
    merit.extend(ripe.filter(|_| swept.is_none() || is_one_of_several));
    let sequel = swept.map(|fate| fate.detail(&["with best play {you} could keep {place} for the sweep"]));
    Some(Finding { weight, fault: vec![opens, keeps.point(UNSAID)], merit, sequel: Vec::from_iter(sequel) })
}

/// A right line opens the pit later, once it has the count for a capture or an extra move.
fn ripening(right: &Account, pit: Pit, fate: Option<&Event>) -> Option<Clause> {
    let line = fate.map_or(right.line.sowings(), |fate| &fate.line);
    let at = line.iter().position(|it| it.side() == right.first().side() && it.pit() == pit)?;
    let wordings: Wordings = match line[at] {
        opens if opens.seeds() == right.first().before().seeds(opens.side(), pit) => return None,
        opens if opens.taking().is_some() => &["until, with best play, it captures", ""],
        opens if opens.is_extra_move() => &["until, with best play, it earns an extra move", ""],
        _ => return None,
    };
    Some(Event::lands(&line[..=at])).filter(|event| event.turn() <= TURNS_TO_RIPEN).map(|event| event.detail(wordings))
}

/// The pit is not opened now, but only a right turn lets it last until the sweep.
pub fn lost_later(case: &Case) -> Option<Finding> {
    let (wrong, better, side) = (case.wrong, case.better(), case.side());
    let lasts =
        |it: &Account, pit| opening(it, pit).is_none().then(|| it.fate(side, pit, case.oracle).filter(is_hoarded))?;
    growing_pits(&case.start(), side).into_iter().filter(|&pit| opening(wrong, pit).is_none()).find_map(|pit| {
        let fate = wrong.fate(side, pit, case.oracle).filter(|fate| lost(fate) > 0)?;
        case.all(|right| lasts(right, pit).is_some()).then_some(())?;
        let (weight, kept) = (lost(&fate), lasts(better, pit)?);
        let Setback { fault, merit } = setback(case, better)?;
        let is_kept = |it: &Account| can_keep(it, side, pit, case.oracle);
        (!case.oracle.can_search() || !is_kept(wrong) && case.all(is_kept)).then_some(())?;
        let loses = match fate.what {
            What::Spills { .. } => fate.detail(&[
                ", so with best play {you} later open the hoard in {last}",
                ", so with best play {your} hoard is opened",
                ", which risks {your} hoard",
            ]),
            _ => fate.detail(&[
                ", so with best play the hoard in {place} is later captured",
                ", so with best play {your} hoard is captured",
                ", which risks {your} hoard",
            ]),
        };
        Finding::of(weight, vec![fault, loses, kept.clone().point(UNSAID)], vec![merit, kept.aside(UNSAID)])
    })
}
