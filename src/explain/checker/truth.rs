//! Whether an event is so.

use super::board::*;
use crate::explain::account::{Event, Prize, What};
use crate::explain::fact::landing::Landing;
use crate::rules::{Pit, Place, Sowing};
use crate::solver::Oracle;

pub fn is_true(event: &Event, oracle: &dyn Oracle) -> bool {
    let line = &event.line[..];
    let is_legal = line.windows(2).all(|pair| pair[0].after().sow(pair[1].pit()) == Ok(pair[1]));
    // A reply is theirs to choose, but anything further on is told as best play.
    let is_perfect = |sowing: &Sowing| !oracle.can_search() || oracle.is_perfect(sowing);
    let needs_best_play = event.turn() >= 2 && !event.is_forced();
    is_legal && (!needs_best_play || line[1..].iter().all(is_perfect)) && happens(event, oracle) && is_as_sure(event)
}

fn happens(event: &Event, oracle: &dyn Oracle) -> bool {
    let (first, last, end) = (event.first(), event.last(), event.end());
    let (start, mover, actor) = (first.before(), first.side(), last.side());
    let turn = event.turns().next_back().unwrap();
    let is = |count: i32, told: &u8| count == i32::from(*told);
    match &event.what {
        What::Sows => true,
        What::Lands(landing) => lands(&last, *landing),
        What::Banks { seeds } => is(wins(Prize::Bank, turn), seeds),
        What::Captures { prey, size, is_lap: lap } => {
            capture(turn) == Some((*prey, (*size).into())) && is_lap(&last) == *lap
        }
        What::HandsOver { seeds } => is(given(turn), seeds),
        What::Spills { seeds } => is(-gain(&[last]), seeds),
        What::Gains { seeds } => is(gain(&[last]), seeds),
        What::GivesInAll { seeds } => {
            let own = event.line.iter().filter(|sowing| sowing.side() == mover);
            end.is_over() && is(own.map(|sowing| (-gain(&[*sowing])).max(0)).sum(), seeds)
        }
        What::Relays { seeds, from } => {
            let lifts = |sowing: &Sowing| sowing.legs().any(|leg| leg.from == Place::Pit(actor.other(), *from));
            is(gain(turn), seeds) && turn.iter().any(lifts)
        }
        What::Ends => end.is_over(),
        What::Holds { place: Place::Pit(side, pit), seeds } => end.seeds(*side, *pit) == *seeds,
        What::Holds { .. } => false,
        What::Ready(side, pit) => is_ready(&end, *side, *pit),
        What::WereReady(pits) => Pit::ALL.iter().all(|pit| pits.contains(pit) == is_ready(&start, mover, *pit)),
        What::Kept(side, pit) => !event.line.iter().any(|sowing| touches(sowing, *side, *pit)),
        What::Leaves { prize, most: told } => is(most(*prize, &end), told),
        What::Safe(pit) => !can_capture(&end, *pit),
        What::Threatens { attacker, prey, size, is_lap: lap } => turns(&end.with_mover(actor)).iter().any(|it| {
            let last = &it[it.len() - 1];
            capture(it) == Some((*prey, (*size).into())) && last.pit() == *attacker && is_lap(last) == *lap
        }),
        What::Secures { prize, least } => is(secured(*prize, &end), least),
        What::OneFalls(pits) => {
            let loses_one = |reply: &Vec<Sowing>| pits.iter().any(|&pit| can_capture(&super::board::end(reply), pit));
            !end.is_over() && turns(&end).iter().all(loses_one)
        }
        What::Answers { starts, prey, least } => {
            let wins_it = |turn: &Vec<Sowing>| {
                capture(turn).is_some_and(|(pit, size)| prey.contains(&pit) && size >= i32::from(*least))
            };
            let mut replies = turns(&end).into_iter().filter(|reply| starts.contains(&reply[0].pit()));
            replies.all(|reply| turns(&super::board::end(&reply)).iter().any(wins_it))
        }
        What::Finishes { best, kept } => {
            oracle.value(&start) == *best && oracle.value_for(&first.after(), mover) == *kept
        }
        What::NoTrap { prize, most } => is(worst_trap(*prize, &end), most),
        What::Outwaited(side) => is_outwaited(&end, *side),
        What::Waits { yours, theirs } => is(waits(&end, mover), yours) && is(waits(&end, mover.other()), theirs),
        What::Spares { spare, needs } => {
            let best = (i32::from(start.total_seeds()) + oracle.value(&start)) / 2;
            held(&start, mover) - i32::from(*needs) == *spare && i32::from(*needs) <= best
        }
        What::Held { stored, at_home } => start.store(mover) == *stored && is(held(&start, mover), &(stored + at_home)),
        What::Holding { seeds } => is(held(&end, mover), seeds),
        What::Shape { side, shape, pits } => shaped(&end, *side, *shape) == *pits,
    }
}

/// A capture on the mover's next turn is promised only if every perfect reply opens that pit or leaves it to be taken.
pub fn outlasts_their_choice(event: &Event, oracle: &dyn Oracle) -> bool {
    let What::Captures { prey, .. } = event.what else { return true };
    let is_perfect = |reply: &&Vec<Sowing>| reply.iter().all(|sowing| oracle.is_perfect(sowing));
    let pays = |reply: &Vec<Sowing>| {
        reply.iter().any(|it| it.pit() == prey && given(&[*it]) > 0) || can_capture(&end(reply), prey)
    };
    let replies = || turns(&end(event.turns().next().unwrap()));
    event.turn() != 2 || !oracle.can_search() || replies().iter().filter(is_perfect).all(pays)
}

/// Forced means against every legal reply.
fn is_as_sure(event: &Event) -> bool {
    let after = end(event.turns().next().unwrap());
    let after_every_reply = |test: &dyn Fn(&_) -> bool| turns(&after).iter().all(|reply| test(&end(reply)));
    !event.is_forced()
        || match event.what {
            // These are counted over every reply already.
            What::Leaves { .. } | What::Safe(_) | What::Secures { .. } | What::OneFalls(_) => true,
            What::Answers { .. } | What::NoTrap { .. } | What::Outwaited(_) => true,
            What::Ready(side, pit) => after_every_reply(&|position| is_ready(position, side, pit)),
            What::Ends => after_every_reply(&|it| it.is_over() || turns(it).iter().any(|turn| end(turn).is_over())),
            _ => false,
        }
}

fn lands(sowing: &Sowing, landing: Landing) -> bool {
    let (side, last) = (sowing.side(), sowing.last());
    match landing {
        Landing::Store => last == Place::Store(side),
        Landing::Captures(capture) => sowing.capture() == Some(capture),
        Landing::Across(pit) => last == Place::Pit(side.other(), pit),
        Landing::Occupied(pit) | Landing::NothingOpposite(pit) => {
            let was_empty = sowing.row_before_sweep(side)[pit.index()] == 1;
            last == Place::Pit(side, pit)
                && sowing.capture().is_none()
                && was_empty != (landing == Landing::Occupied(pit))
        }
    }
}
