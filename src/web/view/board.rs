//! The board. The style sheet stands it upright or lays it level, and the script puts the seeds in its bowls.

use std::cmp::Ordering;

use maud::{Markup, html};

use super::signs::percent;
use crate::explain::english::words::{self, capitalised, seeds};
use crate::rules::{Leg, Place, RuleSet, Side, Sowing};
use crate::ui::scene::{Scene, Tag};
use crate::ui::{BoardView, PitResult};
use crate::web::message::{Hop, Kind, Seat, places, seat};
use crate::web::question::{Form, Question};

pub fn side_class(view: &BoardView, side: Side) -> &'static str {
    if side == view.viewer { "near" } else { "far" }
}

fn owner(place: Place) -> Side {
    let (Place::Pit(side, _) | Place::Store(side)) = place;
    side
}

/// The score and the board. `last` is the sowing that led here, and the places that answer `question` are buttons.
pub fn board(scene: &Scene, last: Option<&Sowing>, question: Option<&Question>) -> Markup {
    let view = &scene.view;
    let open = question.map_or_else(Vec::new, |question| question.seats(view));
    let results = match question.map(|question| question.form) {
        Some(Form::Study(study)) => (study.findings)().pits.into_iter().map(|finding| finding.result).collect(),
        _ => view.results.clone().unwrap_or_default(),
    };
    let has_previews = matches!(question, Some(Question { form: Form::Pit { preview: true }, .. }));
    let is_ticked = question.is_some_and(|question| question.kind() == Kind::Pits);
    let is_extra_move = last.is_some_and(|last| last.is_extra_move() && last.after() == view.position);
    html! {
        (score(scene))
        .board.again[is_extra_move] data-mover=(side_class(view, scene.mover)) data-upright[view.upright]
            role="group" aria-label="Board" {
            @for (seat, place) in places(view.viewer).enumerate() {
                @let spot = scene.spot(place);
                @let sowing = view.position.sowings().find(|sowing| Place::Pit(sowing.side(), sowing.pit()) == place);
                @let result = sowing.and_then(|sowing| results.iter().find(|result| result.pit == sowing.pit()));
                @let (class, label) = (classes(scene, seat, place), label(scene, place, result));
                @if open.contains(&seat) {
                    @let preview = sowing.filter(|_| has_previews);
                    button class=(class) data-seat=(seat) data-seeds=(spot.seeds) data-fresh=(spot.fresh)
                        aria-pressed=[is_ticked.then_some("false")]
                        data-path=[preview.map(|sowing| path(view, &sowing))]
                        data-last=[preview.map(|sowing| self::seat(view.viewer, sowing.last()))]
                        data-outcome=[preview.map(|sowing| outcome(view, &sowing))]
                        aria-description=[preview.map(|sowing| view.preview(&sowing))] {
                        span.unseen { (label) }
                        (contents(scene, place, result))
                    }
                } @else {
                    div class=(class) data-seat=(seat) data-seeds=(spot.seeds) data-fresh=(spot.fresh)
                        role="img" aria-label=(label) {
                        (contents(scene, place, result))
                    }
                }
            }
            @if is_extra_move { span.banner aria-hidden="true" { "Extra move" } }
        }
    }
}

fn classes(scene: &Scene, seat: Seat, place: Place) -> String {
    let shape = if matches!(place, Place::Store(_)) { "store" } else { "pit" };
    let mark = if scene.view.marks.contains(&place) { " marked" } else { "" };
    let past = match scene.spot(place).tag {
        Some(Tag::Sown | Tag::Lifted | Tag::Took | Tag::Lost(_)) => " emptied",
        _ => "",
    };
    let fullness = if scene.overflows(place) { " overflowing" } else { "" };
    format!("place {shape} {} seat-{seat}{mark}{past}{fullness}", side_class(&scene.view, owner(place)))
}

fn label(scene: &Scene, place: Place, result: Option<&PitResult>) -> String {
    let mark = if scene.view.marks.contains(&place) { ", marked" } else { "" };
    let result = result.map(|it| format!(", ends {}{}", it.score, if it.is_best { ", best" } else { "" }));
    let name = capitalised(&scene.view.place(place));
    let fullness = if scene.overflows(place) { ", overflowing" } else { "" };
    format!("{name}: {}{fullness}{mark}{}", seeds(scene.spot(place).seeds), result.unwrap_or_default())
}

fn contents(scene: &Scene, place: Place, result: Option<&PitResult>) -> Markup {
    let spot = scene.spot(place);
    let outcome = |result: &PitResult| match result.outcome {
        Some(Ordering::Greater) => "wins",
        Some(Ordering::Less) => "loses",
        _ => "level",
    };
    html! {
        span.name aria-hidden="true" {
            @match place {
                Place::Pit(_, pit) => (pit),
                Place::Store(side) => { (capitalised(&scene.view.owner(side))) " store" }
            }
        }
        @if let Some(result) = result {
            span class={ "result " (outcome(result)) @if result.is_best { " best" } } aria-hidden="true" { (result.score) }
        } @else if let Some(tag) = spot.tag {
            span.tag aria-hidden="true" { (tag.word()) }
        }
        span.bowl aria-hidden="true" { span.heap {} span.count { (spot.seeds) } }
    }
}

/// The seats that a sowing's first handful reaches.
fn path(view: &BoardView, sowing: &Sowing) -> String {
    let seats = sowing.legs().take(1).flat_map(Leg::path).map(|place| seat(view.viewer, place).to_string());
    seats.collect::<Vec<_>>().join(" ")
}

fn outcome(view: &BoardView, sowing: &Sowing) -> String {
    let outcome = match sowing.capture() {
        Some(capture) => format!("Captures {}", capture.banked()),
        None if sowing.is_extra_move() => "Extra move".to_owned(),
        None => format!("Ends in {}", view.place(sowing.last())),
    };
    if sowing.after().is_over() { format!("{outcome}, and ends the game") } else { outcome }
}

/// Both stores, or in an ending both holdings, as a race to the mark in the middle.
fn score(scene: &Scene) -> Markup {
    let (view, total) = (&scene.view, scene.total_seeds());
    let counts = |place: &Place| view.shows_holdings() || matches!(place, Place::Store(_));
    let counted = |side| -> usize {
        let own = places(side).filter(|&place| owner(place) == side).filter(counts);
        own.map(|place| usize::from(scene.spot(place).seeds)).sum()
    };
    let standing = |side| match view.shows_holdings() {
        true => view.holds(side, counted(side)),
        false => format!("{} {}", view.name(side), counted(side)),
    };
    let (near, far, rules) = (view.viewer, view.viewer.other(), view.position.rules());
    html! {
        .score {
            b.near.to-move[view.position.to_move() == Some(near)] { (standing(near)) }
            span.goal { @if rules != RuleSet::Standard { (words::rules(rules)) ": " } (total / 2 + 1) " wins" }
            b.far.to-move[view.position.to_move() == Some(far)] { (standing(far)) }
            svg aria-hidden="true" {
                rect.near width=(percent(counted(near), total)) height="100%" {}
                rect.far x=(percent(total.saturating_sub(counted(far)), total)) width="100%" height="100%" {}
                line x1="50%" x2="50%" y2="100%" {}
            }
        }
    }
}

/// The board before a sowing, and the way of each seed from there.
pub fn film(view: &BoardView, sowing: &Sowing) -> (Markup, Vec<Hop>) {
    let mut before = Scene::still(&BoardView { position: sowing.before(), marks: Vec::new(), ..view.clone() });
    before.mover = sowing.side();
    let (markup, mut hops) = (board(&before, None, None), Vec::new());
    for scene in Scene::film(view, sowing) {
        let changed = |how| places(view.viewer).position(|at| scene.spot(at).seeds.cmp(&before.spot(at).seeds) == how);
        hops.extend(match (changed(Ordering::Less), changed(Ordering::Greater)) {
            (Some(from), Some(to)) => Some(Hop::Bank(from, to)),
            (Some(from), None) => Some(Hop::Lift(from)),
            (None, to) => to.map(Hop::Drop),
        });
        before = scene;
    }
    (markup, hops)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::position;

    #[test]
    fn the_hops_of_any_sowing_lead_to_the_position_after_it() {
        let boards =
            ["4,4,4,4,4,4,0/4,4,4,4,4,4,0 s", "13,0,1,0,0,15,3/0,1,0,5,0,0,10 s", "0,0,0,0,0,2,20/1,0,3,0,0,0,22 n"];
        for (board, rules) in boards.into_iter().flat_map(|board| RuleSet::ALL.map(|rules| (board, rules))) {
            for sowing in position(board).with_rules(rules).sowings() {
                let counts = |position| {
                    let scene = Scene::still(&BoardView::new(position, Side::North));
                    Vec::from_iter(places(Side::North).map(|place| scene.spot(place).seeds))
                };
                let (mut seeds, mut hand) = (counts(sowing.before()), 0);
                for hop in film(&BoardView::new(sowing.before(), Side::North), &sowing).1 {
                    match hop {
                        Hop::Lift(from) => hand += std::mem::take(&mut seeds[from]),
                        Hop::Drop(to) => (hand, seeds[to]) = (hand - 1, seeds[to] + 1),
                        Hop::Bank(from, to) => (seeds[from], seeds[to]) = (seeds[from] - 1, seeds[to] + 1),
                    }
                }
                assert_eq!((hand, seeds), (0, counts(sowing.after())), "{sowing:?}");
            }
        }
    }
}
