//! In the middle game, a turn opens a big pit that was better kept.

use std::slice;

use super::about::{About, WITH_CAPTURES};
use super::big_pit::{GROWING, growing_pits, is_hoarded, lasts_only_after, lost, opening, opens_one};
use super::race::{Setback, has_run_out, setback};
use crate::explain::account::{Account, Event, Shape, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::UNSAID;
use crate::explain::fact::shape::big_pits;
use crate::explain::fact::turn::captured;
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

/// The pit stays closed for two more turns after a right one, or pays when it is opened.
pub fn find(case: &Case) -> Option<Finding> {
    kept_beyond(case, TURN_AFTER_NEXT)
}

/// It is only opened a little later.
pub fn for_now(case: &Case) -> Option<Finding> {
    kept_beyond(case, NEXT_TURN)
}

fn kept_beyond(case: &Case, turn: usize) -> Option<Finding> {
    let (wrong, better, side) = (case.wrong, case.better(), case.side());
    let is_kept = |pit: &_| case.all(|right| opening(right, *pit).is_none());
    let (pit, line) =
        big_pits(&case.start(), side).into_iter().filter(is_kept).find_map(|pit| Some((pit, opening(wrong, pit)?)))?;
    let gap = case.gap(|it| it.turn.gain()).min(case.gap(|it| -i32::from(it.turn.given())));
    (wrong.turn.gain() < 0 && line.len() == wrong.own().len()).then_some(())?;
    case.all(|right| !opens_one(right, &case.start())).then_some(())?;
    let keeps = Event::on(better.own(), What::Kept(side, pit));
    let fate = better.fate(side, pit, case.oracle);
    let ripe = ripening(case, line, fate.as_ref());
    let need_not = |opens: Sowing| {
        let keeps_it = |other: &Sowing| *other != opens && !other.is_extra_move();
        case.oracle.can_search() && case.oracle.best_sowings(&opens.before()).iter().any(keeps_it)
    };
    // If the pit is captured instead, or soon opened for nothing, keeping it was not the point.
    let is_given_up = |fate: &Event| match fate.what {
        What::Spills { .. } => fate.turn() <= turn && ripe.is_none() && !need_not(fate.last()),
        _ => lost(fate) > 0,
    };
    (!fate.as_ref().is_some_and(is_given_up)).then_some(())?;
    let swept =
        fate.filter(|fate| is_hoarded(fate) && lasts_only_after(slice::from_ref(better), &[], side, pit, case.oracle));
    // What it spills is lost for good, while a small pit that a right turn empties would have spilled anyway.
    let weight = gap.max(-wrong.turn.gain());
    let is_one_of_several = big_pits(&case.start(), side).len() > 1;
    // Nor is the gift the point if a right line makes as big a one next turn, from another big pit.
    let gives_as_much = |right: &Account| right.in_turn(NEXT_TURN, Turn::given) >= wrong.turn.given().into();
    (!is_one_of_several || ripe.is_some() || !case.rights.iter().any(gives_as_much)).then_some(())?;
    let hands = |wordings| Event::hands_over(line).point(wordings);
    let opens = match (gap > 0, line.len()) {
        (true, 1) if is_one_of_several => hands(&["opens a big pit too soon, handing {them} {seeds}"]),
        (true, 1) => hands(&["opens {your} big pit too soon, handing {them} {seeds}"]),
        (true, _) => hands(&["ends by opening {your} big pit, handing {them} {seeds}", "opens {your} big pit"]),
        (false, _) if swept.is_none() => return None,
        (false, _) => Event::sows(line)
            .detail(&["opens a big pit that could have lasted until the sweep", "opens a big pit too soon"]),
    };
    if let Some(ripe) = ripe.filter(|_| swept.is_none()) {
        let grows = ripe.clone().detail(match ripe.last().is_extra_move() {
            true => &[
                ": kept a turn, with best play it reaches {count} and earns an extra move",
                ", a turn before best play makes it ready",
            ],
            false => &[
                ": kept a turn, with best play it reaches {count} and captures",
                ", a turn before best play lets it capture",
            ],
        });
        let too_soon = Event::sows(line).detail(&["opens {your} big pit too soon"]);
        return Finding::of(
            weight,
            vec![too_soon, grows, keeps.clone().point(UNSAID)],
            vec![keeps.point(&["lets {place} grow", "lets it grow"])],
        );
    }
    let merit = vec![keeps.clone().point(match (&swept, is_one_of_several) {
        (Some(_), false) => &["keeps the hoard in {place}", "keeps {your} hoard"],
        _ => &["keeps the seeds of {place} at home for now", "keeps {place} closed"],
    })];
    let sequel = swept.map(|fate| fate.detail(&["with best play {you} could keep {place} for the sweep"]));
    Some(Finding { weight, fault: vec![opens, keeps.point(UNSAID)], merit, sequel: Vec::from_iter(sequel) })
}

/// Of two overflowing pits the turn opens pit 6, which is the safest to let grow, and every right turn the other.
pub fn nearest_the_store(case: &Case) -> Option<Finding> {
    let (wrong, better, side, pit) = (case.wrong, case.better(), case.side(), case.wrong.first().pit());
    let is_the_other = |right: &Account| right.first().pit() < pit && right.own().len() == 1 && right.turn.given() > 0;
    let is_hoard = pit.distance_to_store() == 1 && wrong.first().seeds() >= GROWING - 1;
    (is_hoard && case.all(is_the_other) && case.gap(|it| -it.count(side, Shape::Overflowing)) >= 0).then_some(())?;
    // It is no hoard if a right line opens it within two turns all the same.
    let lasts =
        |fate: Event| lost(&fate) == 0 || matches!(fate.what, What::Spills { .. }) && fate.turn() > TURN_AFTER_NEXT;
    case.all(|right| right.fate(side, pit, case.oracle).is_some_and(lasts)).then_some(())?;
    let keeps = Event::on(better.own(), What::Kept(side, pit));
    let empties = Event::sows(wrong.own()).detail(&[
        "empties the safest place for a hoard, next to {your} store",
        "empties the safest place for a hoard",
    ]);
    let merit =
        keeps.clone().point(&["clears another overflow and lets {place} grow", "clears another overflow instead"]);
    Finding::of(wrong.turn.given().into(), vec![empties, keeps.point(UNSAID)], vec![merit])
}

/// A right line opens the same pit on the next turn, once it has grown to the count for a capture or an extra move.
fn ripening(case: &Case, opened: &[Sowing], fate: Option<&Event>) -> Option<Event> {
    let (early, line) = (opened.last()?, fate.map_or(case.better().line.sowings(), |fate| &fate.line));
    let at = line.iter().position(|it| it.side() == early.side() && it.pit() == early.pit())?;
    let gain = i32::from(captured(&line[at])) - i32::from(captured(early));
    let pays = line[at].is_extra_move() && early.capture().is_none() || 2 * gain >= case.cost;
    let ripe = Some(Event::lands(&line[..=at]))
        .filter(|it| pays && line[at].seeds() > early.seeds() && it.turn() == NEXT_TURN)?;
    let is_the_same = |it: &Sowing| (it.pit(), it.seeds()) == (early.pit(), line[at].seeds());
    let ripens =
        |reply: &Turn| case.perfect_turns(&reply.after()).iter().any(|next| next.sowings().iter().any(is_the_same));
    case.perfect_turns(&case.better().after()).iter().all(ripens).then_some(ripe)
}

/// The pit is not opened now, but only a right turn lets it last until the sweep.
pub fn lost_later(case: &Case) -> Option<Finding> {
    let (wrong, better, side) = (case.wrong, case.better(), case.side());
    let lasts =
        |it: &Account, pit| opening(it, pit).is_none().then(|| it.fate(side, pit, case.oracle).filter(is_hoarded))?;
    growing_pits(&case.start(), side).into_iter().filter(|&pit| opening(wrong, pit).is_none()).find_map(|pit| {
        let fate = wrong.fate(side, pit, case.oracle).filter(has_run_out)?;
        case.all(|right| lasts(right, pit).is_some()).then_some(())?;
        let (weight, kept) = (lost(&fate), lasts(better, pit)?);
        let Setback { fault, merit } = setback(case, better)?;
        // A right turn that gives up another full pit has not simply kept a hoard.
        case.all(|right| right.in_turn(1, Turn::taken) < GROWING.into()).then_some(())?;
        lasts_only_after(case.rights, slice::from_ref(wrong), side, pit, case.oracle).then_some(())?;
        let loses = fate.detail(&[
            ", and then with best play {you} have to open the hoard in {last}",
            ", and then with best play {you} open {last}",
        ]);
        Finding::of(
            weight,
            vec![fault, loses, kept.clone().point(UNSAID)],
            vec![merit, kept.aside(&[", so with best play {your} hoard lasts", ""])],
        )
    })
}
