//! What a review says before its mistakes: what went well, and the story of the game.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::report::Report;
use crate::explain::english::words::{capitalised, count, ordinal, score, seeds, sentences, uncapitalised};
use crate::explain::reason::{Idea, Mistake};
use crate::game::{BestMove, Climax, ClimaxKind};
use crate::lesson;
use crate::rules::{Place, Sowing};
use crate::ui::BoardView;

/// A shorter game has no story.
const FEWEST_SOWINGS: usize = 12;

impl Report<'_> {
    /// The words above the learner's best move, and its board.
    pub(super) fn best_move(&self, best: &BestMove) -> (String, BoardView) {
        let (ledger, sowings) = (self.ledger(), self.ledger().game().sowings());
        let (sowing, side) = (sowings[best.at], sowings[best.at].side());
        let had_a_choice = |&at: &usize| sowings[at].side() == side && sowings[at].before().legal_pits().count() > 1;
        let choices = (0..sowings.len()).filter(had_a_choice).map(|at| ledger.loss(at)).filter(|loss| loss.exact);
        let (all, perfect) = (choices.clone().count(), choices.filter(|loss| loss.seeds() == 0).count());
        let words = format!(
            "What went well: {perfect} of your {} {} perfect. Your best was pit {}, the {} sowing of the game, which saved {}.",
            count(all as i64, "choice"),
            if perfect == 1 { "was" } else { "were" },
            sowing.pit(),
            ordinal(best.at + 1),
            seeds(best.saved)
        );
        (words, self.marked(self.view(sowing.before()), &best.praise))
    }

    /// Two or three sentences on a finished game, and the board that they are about.
    pub(super) fn story_of_the_game(&self) -> Option<(String, BoardView)> {
        let game = self.ledger().game();
        (game.end().is_over() && game.sowings().len() >= FEWEST_SOWINGS).then_some(())?;
        let climax = Climax::of(game);
        let chance = climax.and_then(|climax| self.chance_missed(climax));
        let turn = chance.clone().or_else(|| self.turning_point());
        let words = [
            Some(climax.map_or_else(|| self.result(), |climax| self.climax(climax))),
            Some(turn.clone().map_or_else(|| self.steady_course(), |(_, words)| words)),
            self.costliest_idea(),
        ];
        let (at, mark) = match (climax, chance, turn) {
            (Some(climax), chance, _) => (chance.map_or(climax.at, |(at, _)| at), Place::Pit(climax.owner, climax.pit)),
            (None, _, turn) => {
                let at = turn.map_or(game.sowings().len() - 1, |(at, _)| at);
                (at, Place::Pit(game.sowings()[at].side(), game.sowings()[at].pit()))
            }
        };
        let board = format!("This is the board before the {} sowing.", ordinal(at + 1));
        let words = format!("{}\n{board}", sentences(words.into_iter().flatten()));
        Some((words, BoardView { marks: vec![mark], ..self.view(game.position_at(at)) }))
    }

    fn result(&self) -> String {
        let end = self.ledger().game().end();
        format!("The game ended {}, with no one big capture or hoard.", score(&end, end.lead(self.viewer())))
    }

    fn climax(&self, Climax { at, owner, pit, kind }: Climax) -> String {
        let (pit, when) = (format!("{} pit {pit}", capitalised(&self.owner(owner))), ordinal(at + 1));
        match kind {
            ClimaxKind::Swept { from, seeds } if from < seeds => {
                format!("{pit} grew from {from} to a hoard of {seeds}, and was swept.")
            }
            ClimaxKind::Swept { seeds, .. } => format!("{pit} kept a hoard of {seeds} for the sweep."),
            ClimaxKind::Captured { size } => format!("{pit} fell to a capture of {size}, at the {when} sowing."),
            ClimaxKind::Opened { seeds, given } => {
                format!(
                    "{pit} grew to a hoard of {seeds}, but was opened at the {when} sowing and handed over {given}."
                )
            }
        }
    }

    /// The last mistake that let a hoard be swept.
    fn chance_missed(&self, climax: Climax) -> Option<(usize, String)> {
        let (loser, place) = (climax.owner.other(), Place::Pit(climax.owner, climax.pit));
        let is_about_it = |(_, mistake): &(usize, &Mistake)| {
            mistake.idea() == Some(Idea::ForceOpen) && mistake.explanation(loser).marks.contains(&place)
        };
        matches!(climax.kind, ClimaxKind::Swept { .. }).then_some(())?;
        let (at, mistake) =
            self.review.lessons(Some(loser)).into_iter().filter(is_about_it).max_by_key(|&(at, _)| at)?;
        let (pit, who) =
            (mistake.better.first().pit(), self.view(mistake.sowing().before()).name(climax.owner).to_lowercase());
        let whom = if who == "they" { "them" } else { &who };
        let words = format!(
            "At the {} sowing, {} pit {pit} could have made {whom} give it up.",
            ordinal(at + 1),
            self.owner(loser)
        );
        Some((at, words))
    }

    fn turning_point(&self) -> Option<(usize, String)> {
        let at = self.ledger().turning_point().filter(|&at| self.ledger().loss(at).exact)?;
        let thrown = self.ledger().loss(at).result_thrown()?;
        Some((at, format!("The game was decided by {}, which let the {thrown} go.", self.name_of(at))))
    }

    fn steady_course(&self) -> String {
        match self.ledger().is_exact() {
            true => "No sowing changed the result.".to_owned(),
            false => "No sowing is proven to have changed the result.".to_owned(),
        }
    }

    /// The costliest idea behind several of the learner's mistakes. If none of those has been taught, it is the first
    /// lesson that teaches one.
    fn costliest_idea(&self) -> Option<String> {
        let mut ideas: BTreeMap<Idea, (i32, i64)> = BTreeMap::new();
        for (_, mistake) in self.review.lessons(Some(self.learner?)) {
            let (cost, times) = ideas.entry(mistake.idea()?).or_default();
            (*cost, *times) = (*cost + mistake.cost.seeds(), *times + 1);
        }
        ideas.retain(|_, (_, times)| *times > 1);
        let known = ideas.iter().filter(|(idea, _)| self.taught.contains(idea)).min_by_key(|&(_, it)| Reverse(it));
        let (advice, &(cost, times)) = match known {
            Some((idea, tally)) => (format!("The idea to work on is {}", uncapitalised(idea.title())), tally),
            None => lesson::built_in().iter().find_map(|lesson| {
                let (_, tally) = ideas.iter().find(|(idea, _)| idea.lesson() == lesson.id)?;
                Some((format!("A lesson that would help is \"{}\"", lesson.title), tally))
            })?,
        };
        Some(format!("{advice}: {} there cost you {}.", count(times, "mistake"), seeds(cost)))
    }

    /// Whether the reply that a mistake allows was really made, where its reason speaks of one.
    pub(super) fn what_they_did(&self, at: usize, mistake: &Mistake) -> Option<&'static str> {
        let (shown, played) = (mistake.demonstration(), &self.ledger().game().sowings()[at..]);
        let (shown, own) = (&shown.line[..shown.shown], mistake.line.first_turn().sowings().len());
        let is_one_reply = shown.len() > own && shown[own..].iter().all(|it| it.side() != mistake.sowing().side());
        (is_one_reply && played.len() > own).then_some(())?;
        if !played.starts_with(&shown[..own]) {
            return Some("In the game you went on differently.");
        }
        // Another order of sowings may come to the same capture, or to much the same chain.
        let reply = played[own..].chunk_by(|one, next| one.side() == next.side()).next()?;
        let landing = |turn: &[Sowing]| Some(turn.last()?.taking()?.landing);
        if played.starts_with(shown) || landing(shown).is_some_and(|pit| landing(reply) == Some(pit)) {
            return Some("In the game they did just that.");
        }
        (reply[0] != shown[own]).then_some("In the game they replied differently.")
    }
}
