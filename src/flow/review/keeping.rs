//! What a review leaves in the learner's progress: the game, its variations and what it cost.

use super::Request;
use crate::flow::Session;
use crate::flow::saved::{Saved, review_key};
use crate::game::Review;
use crate::progress::{Event, Losses};
use crate::rules::Side;
use crate::ui::Outcome;
use crate::variation::Tree;

/// The game with all its variations. One from elsewhere is saved, unless a script brought it.
pub fn tree(session: &mut Session, request: &Request) -> Outcome<Tree> {
    let Request { game, lines, learner, .. } = request;
    let is_to_keep = session.ui.capabilities().has_person && !game.sowings().is_empty();
    let saved = match Saved::of(session.store.progress(), game) {
        None if is_to_keep => Some(Saved::enter(session, game.clone(), *learner)?),
        Some(saved)
            if let Some(side) = *learner
                && is_to_keep
                && saved.is_entered()
                && saved.contest.learner() != *learner =>
        {
            Some(saved.claimed(session, side)?)
        }
        saved => saved,
    };
    let bare = || Tree::with_line(game.start(), game.sowings(), 0);
    let mut tree = saved.as_ref().map_or_else(bare, |saved| saved.tree(session.store.progress()));
    let before = tree.clone();
    lines.iter().for_each(|lines| tree.graft(lines));
    if let Some(saved) = saved.filter(|_| is_to_keep) {
        saved.keep_variations(session, &before, &tree)?;
    }
    Ok(tree)
}

/// Notes for the stats what a side lost in a saved game, if that is finished and every figure is exact.
pub fn losses(session: &mut Session, review: &Review, side: Side) -> Outcome {
    let (ledger, progress) = (&review.ledger, session.store.progress());
    let ideas = review
        .lessons(Some(side))
        .into_iter()
        .filter_map(|(_, mistake)| Some((mistake.idea()?.name().to_owned(), mistake.cost.seeds().unsigned_abs())));
    let losses = Losses { seeds: ledger.seeds_lost(side).unsigned_abs(), ideas: ideas.collect() };
    let game = review_key(ledger.game(), side);
    let counts = ledger.is_exact() && Saved::of(progress, ledger.game()).is_some_and(|it| !it.is_unfinished());
    if counts && progress.losses(&game) != Some(&losses) {
        session.record(Event::Reviewed { game, losses })
    } else {
        Ok(())
    }
}
