//! A turn hands them more seeds than it need.

use super::about::{ANY_RULES, About};
use super::transfers::{Filter, biggest, total};
use crate::explain::account::{Account, Event};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::{Clause, Wordings};
use crate::explain::fact::holding::holding;
use crate::rules::{Sowing, Turn};

pub const ABOUT: About = About {
    name: "gift",
    title: "A gift now",
    lesson: "holding",
    comes_up_under: ANY_RULES,
    question: &["How many seeds does {turn} hand them?"],
};

/// Whether a right line goes on to give as much, so that only the moment of the gift differs.
fn is_only_put_off(case: &Case) -> bool {
    case.is_ending() && case.most(|right| right.line.given()) >= case.wrong.turn.given()
}

pub fn find(case: &Case) -> Option<Finding> {
    given_now(case).filter(|_| !is_only_put_off(case))
}

/// The gift alone is more than can be spared, and no less than they go on to capture.
pub fn beyond_the_spare(case: &Case) -> Option<Finding> {
    let lost = -case.wrong.turn.gain();
    (lost > case.stake()?.spare().max(0) && lost > case.wrong.in_turn(1, Turn::taken)).then(|| find(case))?
}

/// It is tried late, since the cause is more often a capture that the timing allows or misses.
pub fn too_early(case: &Case) -> Option<Finding> {
    let finding = given_now(case).filter(|_| is_only_put_off(case))?;
    let outcome = capture_at_stake(case);
    let hands = Event::hands_over(case.wrong.own()).point(match case.most(|right| right.turn.given()) {
        _ if outcome.is_some() => &["hands {them} {seeds} too early"],
        0 => &["hands {them} {seeds} too early, when that gift could still wait", "hands {them} {seeds} too early"],
        _ => {
            &["hands {them} {seeds} too early, when a smaller gift should come first", "hands {them} {seeds} too early"]
        }
    });
    Some(Finding { fault: [hands].into_iter().chain(outcome).collect(), ..finding })
}

/// The capture that the moment of a gift decides.
fn capture_at_stake(case: &Case) -> Option<Clause> {
    let (wrong, better) = (case.wrong, case.better());
    let (won, lost): (Filter, Filter) = (|it| it.seeds > 0 && !it.is_gift(), |it| it.seeds < 0 && !it.is_gift());
    let (gain, loss) = (case.gap(|it| total(it, won)), case.gap(|it| -total(it, lost)));
    // A capture that both lines have is no contrast.
    let gain = if total(wrong, won) == 0 { gain } else { 0 };
    let loss = if case.most(|right| total(right, lost)) == 0 { loss } else { 0 };
    (gain.max(loss) > 0 && !case.start().rules().has_relays()).then_some(())?;
    Some(if loss >= gain {
        let wordings =
            &[", so with best play {they} go on to capture {prey}", ", so with best play {they} get a capture", ""];
        wrong.event(biggest(wrong, lost)?)?.detail(wordings)
    } else {
        let wordings = &[": by waiting, with best play {you} get to capture {prey}", ", missing a capture", ""];
        better.event(biggest(better, won)?)?.detail(wordings)
    })
}

/// The extra moves of the turn add to the pit that ends it, which every right turn sows as it is.
pub fn swollen(case: &Case) -> Option<Finding> {
    let more = case.gap(|it| -i32::from(it.turn.given()));
    let (last, earlier) = case.wrong.own().split_last()?;
    swelling(case)?;
    let adds = Event::holds(earlier, case.side(), last.pit()).detail(&["adds to {place} before emptying it,"]);
    let hands = Event::hands_over(case.wrong.own()).point(&["so more seeds spill over"]);
    let empties = Event::sows(case.better().own()).detail(&["empties it as it is"]);
    Finding::of(more, vec![adds, hands], vec![empties])
}

fn swelling(case: &Case) -> Option<Vec<Clause>> {
    let (last, earlier) = case.wrong.own().split_last()?;
    let is_smaller = |it: &Sowing| it.pit() == last.pit() && it.seeds() < last.seeds();
    let has_grown = last.seeds() > case.start().seeds(case.side(), last.pit());
    let is_all_of_it = case.wrong.turn.given() > 0 && !last.rules().has_relays() && last.capture().is_none();
    (has_grown && is_all_of_it && case.all(|right| right.own().iter().any(is_smaller))).then(|| {
        vec![
            Event::holds(earlier, case.side(), last.pit()).detail(&["adds to {place} first, and so", ""]),
            Event::hands_over(case.wrong.own()).point(&["hands {them} {seeds}"]),
        ]
    })
}

fn given_now(case: &Case) -> Option<Finding> {
    let (wrong, better) = (case.wrong, case.better());
    let (given, right) = (i32::from(wrong.turn.given()), i32::from(case.most(|right| right.turn.given())));
    // A lap may capture some of what it gives.
    let kept = |it: &Account| i32::from(it.turn.taken()) - i32::from(it.turn.given());
    (given > right && kept(wrong) < 0).then_some(())?;
    // It is no reason where the reply to a right turn takes as much.
    let after_the_reply = case.gap(|it| holding(&it.line.position_after(1), case.side()).into());
    (after_the_reply > 0 || !case.is_ending() || case.most(|right| right.in_turn(1, Turn::taken)) == 0).then_some(())?;
    let breaks = case.stake().filter(|stake| (right..-kept(wrong)).contains(&stake.spare()));
    let weight = match breaks {
        Some(_) => case.cost,
        None if case.is_ending() => case.gap(kept).min(given - right),
        // Seeds often come back before the ending, so a gift counts only for what stays given after the reply.
        None => case.gap(kept).min(after_the_reply),
    };
    let hands: Wordings = match wrong.own().len() {
        1 => &["hands {them} {seeds} at once", "hands {them} {seeds}"],
        _ => &["hands {them} {seeds} from {sown}", "hands {them} {seeds}"],
    };
    let mut fault = swelling(case).unwrap_or_else(|| vec![Event::hands_over(wrong.own()).point(hands)]);
    fault.extend(case.stake().and_then(|stake| {
        let wordings: Wordings = match breaks {
            Some(_) => &[", when {you} can spare {only}", ""],
            None if stake.spare() < 0 && right == 0 => &[", when {you} need to gain seeds", ""],
            None => return None,
        };
        Some(Event::spares(wrong.first(), stake).aside(wordings))
    }));
    Finding::of(weight, fault, vec![merit(better)])
}

pub fn merit(right: &Account) -> Clause {
    Event::hands_over(right.own()).point(match right.turn.given() {
        0 => &["hands {them} nothing now"],
        _ => &["hands {them} only {seeds}", "hands {them} fewer"],
    })
}
