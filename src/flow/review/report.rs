//! A review in words. It counts in seeds of the final score, as puzzles do.

use crate::explain::english::Explanation;
use crate::explain::english::words::{self, capitalised, count, list, ordinal, score, seeds, sentences};
use crate::explain::reason::{Idea, Mistake};
use crate::flow::explore::{Moment, Story};
use crate::game::{BestMove, Ledger, Review, Value};
use crate::rules::{Position, RuleSet, Side};
use crate::ui::{BoardView, Holdings, Part};

/// A review as one reader sees it.
#[derive(Clone, Copy)]
pub struct Report<'a> {
    pub review: &'a Review,
    /// The side that is "you". With none, the sides go by their names and figures are south's.
    pub learner: Option<Side>,
    pub resigned: Option<Side>,
    pub best: Option<&'a BestMove>,
    /// The ideas that the reader is known to have been taught.
    pub taught: &'a [Idea],
}

impl Report<'_> {
    /// The graph, the ledger and the turning point.
    pub fn summary(&self) -> Vec<Part> {
        let mut parts = Vec::from_iter(self.caveat().map(Part::Prose));
        parts.push(self.graph_with_words());
        parts.extend(
            [self.account(), self.verdict()]
                .into_iter()
                .chain(self.subtleties())
                .chain(self.opening())
                .map(Part::Prose),
        );
        parts
    }

    /// What went well, the story, each mistake with its board, then the summary and the table.
    pub fn whole(&self) -> Vec<Part> {
        let lessons = self.review.lessons(self.learner).into_iter().flat_map(|(at, mistake)| {
            let (heading, view, note) = self.scene(at, mistake);
            let summary =
                sentences([note.summary].into_iter().chain(self.what_they_did(at, mistake).map(String::from)));
            [Part::Prose(heading), Part::Board(view), Part::Prose(summary), Part::Prose(note.detail), Part::Break]
        });
        let best = self.best.into_iter().flat_map(|best| {
            let (words, view) = self.best_move(best);
            [Part::Prose(words), Part::Board(view), Part::Prose(best.praise.summary.clone()), Part::Break]
        });
        let story = self.story_of_the_game().into_iter();
        let story = story.flat_map(|(words, view)| [Part::Prose(words), Part::Board(view), Part::Break]);
        let rules = Some(self.ledger().game().start().rules()).filter(|&rules| rules != RuleSet::Standard);
        let heading = rules.map(|rules| Part::Prose(format!("The rules are {}.", words::rules(rules))));
        heading
            .into_iter()
            .chain(best)
            .chain(story)
            .chain(lessons)
            .chain(self.summary())
            .chain([Part::Break, self.table()])
            .collect()
    }

    /// A mistake's name and cost, the board on which it was made, and its reason, all from its mover's side.
    pub fn scene(&self, index: usize, mistake: &Mistake) -> (String, BoardView, Explanation) {
        let (sowing, cost) = (mistake.sowing(), seeds(mistake.cost.seeds()));
        let heading = match self.learner {
            Some(_) => format!(
                "At the {} sowing of the game you chose pit {}, which cost {cost}.",
                ordinal(index + 1),
                sowing.pit()
            ),
            None => format!("{}, cost {cost}. Here you are {}.", capitalised(&self.name_of(index)), sowing.side()),
        };
        let note = mistake.explanation_with_remedy(sowing.side());
        let view = BoardView { holdings: Holdings::InEndings, ..BoardView::new(sowing.before(), sowing.side()) };
        (heading, self.marked(view, &note), note)
    }

    /// A board with the pits marked that these words speak of.
    pub(super) fn marked(&self, view: BoardView, told: &Explanation) -> BoardView {
        let marks_overflow = self.taught.contains(&Idea::Overflow) || told.idea.is_some_and(Idea::speaks_of_overflow);
        BoardView { marks: told.marks.clone(), marks_overflow, ..view }
    }

    /// "42 sowings, 20–28".
    pub fn status(&self) -> String {
        let (game, viewer) = (self.ledger().game(), self.viewer());
        let end = game.end();
        let result = match self.resigned {
            _ if end.is_over() => score(&end, end.lead(viewer)),
            Some(side) => format!("{} resigned", self.view(end).name(side).to_lowercase()),
            None => "unfinished".into(),
        };
        format!("{}, {result}", count(game.sowings().len() as i64, "sowing"))
    }

    pub fn view(&self, position: Position) -> BoardView {
        BoardView {
            neutral: self.learner.is_none(),
            holdings: Holdings::InEndings,
            ..BoardView::new(position, self.viewer())
        }
    }

    /// "the 7th sowing, your pit 4".
    pub fn name_of(&self, index: usize) -> String {
        let sowing = self.ledger().game().sowings()[index];
        format!("the {} sowing, {} pit {}", ordinal(index + 1), self.owner(sowing.side()), sowing.pit())
    }

    /// A value of the viewer's as a score: "28–20", or "about 28–20 (an estimate)".
    pub fn finish(&self, value: Value) -> String {
        let score = score(&self.ledger().game().start(), value.margin);
        if value.exact { score } else { format!("about {score} (an estimate)") }
    }

    /// The game as the analysis board tells it.
    pub fn story(&self) -> Story {
        let (game, viewer) = (self.ledger().game().clone(), self.viewer());
        let length = game.sowings().len();
        let moment = |index: usize| {
            let (whose, finish) = (self.owner(viewer), self.finish(self.ledger().value(index, viewer)));
            let standing = match index == length {
                true if game.end().is_over() => format!("The game ended {finish}."),
                true => format!("The game stops here, and {whose} best finish is {finish}."),
                false => {
                    format!("Before the {} of {length} sowings, {whose} best finish is {finish}.", ordinal(index + 1))
                }
            };
            let verdict = if index < length { self.cost_of(index) } else { String::new() };
            let is_mistake = index < length && self.ledger().loss(index).is_mistake();
            Moment { standing, verdict, lesson: self.review.mistake(index).map(|it| self.tell(index, it)), is_mistake }
        };
        Story { moments: (0..=length).map(moment).collect(), learner: self.learner, graph: self.graph(), game }
    }

    /// What a sowing did to the game.
    fn cost_of(&self, index: usize) -> String {
        let (loss, name) = (self.ledger().loss(index), capitalised(&self.name_of(index)));
        let thrown = loss.result_thrown().map(|result| format!(" and the {result}")).unwrap_or_default();
        let exit = if self.leaves_the_repertoire(index) { " It leaves the opening repertoire." } else { "" };
        match (loss.seeds(), loss.exact) {
            (0, true) => format!("{name}, is perfect."),
            (0, false) => format!("{name}, seems as good as any (an estimate)."),
            (cost, true) => format!("{name}, costs {}{thrown}.{exit}", seeds(cost)),
            (cost, false) => format!("{name}, seems to cost about {} (an estimate).", seeds(cost)),
        }
    }

    /// A mistake told to the learner or, with none, to its mover after words that say so.
    fn tell(&self, index: usize, mistake: &Mistake) -> (String, Explanation) {
        let listener = self.learner.unwrap_or(mistake.sowing().side());
        let (told, thrown) = (mistake.explanation_with_remedy(listener), self.ledger().loss(index).result_thrown());
        let verdict = thrown.map_or_else(|| "is a mistake".into(), |result| format!("throws away the {result}"));
        let detail = sentences([format!("{}, {verdict}.", capitalised(&self.name_of(index))), told.detail]);
        (self.listener(listener), Explanation { detail, ..told })
    }

    /// One line for all the mistakes that have no short reason.
    fn subtleties(&self) -> Option<String> {
        let subtle = self.review.subtleties(self.learner);
        let cost: i32 = subtle.iter().map(|&at| self.ledger().loss(at).seeds()).sum();
        let numbers = list(subtle.iter().map(|at| ordinal(at + 1)), "and");
        match subtle.len() {
            0 => None,
            1 => Some(format!("Only a solver would see that the {numbers} sowing cost {}.", seeds(cost))),
            _ => Some(format!("Only a solver would see that the {numbers} sowings cost {} in all.", seeds(cost))),
        }
    }

    /// What must come before sentences that call `side` "you".
    pub fn listener(&self, side: Side) -> String {
        if self.learner == Some(side) { String::new() } else { format!("Seen from {} side: ", self.owner(side)) }
    }

    pub fn viewer(&self) -> Side {
        self.learner.unwrap_or(Side::South)
    }

    /// "your", "their", "south's".
    pub fn owner(&self, side: Side) -> String {
        self.view(self.ledger().game().start()).owner(side)
    }

    /// "you", "they", "south".
    pub(super) fn subject(&self, side: Side) -> String {
        self.view(self.ledger().game().start()).name(side).to_lowercase()
    }

    pub(super) fn ledger(&self) -> &Ledger {
        &self.review.ledger
    }

    fn caveat(&self) -> Option<String> {
        let (estimated, sowings) = (self.ledger().estimated(), self.ledger().game().sowings().len());
        let from =
            if estimated.start == 0 { "up".to_owned() } else { format!("from the {}", ordinal(estimated.start)) };
        let reach = match estimated.len() {
            0 => return None,
            all if all > sowings => "Every figure here is an estimate".to_owned(),
            _ => format!(
                "Figures {from} to the {} sowing are estimates, and so are the totals",
                ordinal(estimated.end.min(sowings))
            ),
        };
        Some(format!("{reach}: those positions were too deep to solve in time."))
    }

    /// The ledger: the start, less what one side's mistakes cost, plus what the other's did, is the end.
    fn account(&self) -> String {
        let (ledger, near, far) = (self.ledger(), self.viewer(), self.viewer().other());
        let own = |value: Value| (i32::from(ledger.game().start().total_seeds()) + value.margin) / 2;
        let (start, end) = (ledger.value(0, near), ledger.end_value(near));
        let (given, got) = (ledger.seeds_lost(near), ledger.seeds_lost(far));
        let ending = if ledger.game().end().is_over() { "It ended" } else { "It is now" };
        format!(
            "At the start {} best finish was {}. {} mistakes cost {} and {} mistakes {got}: {} − {given} + {got} = \
             {}. {ending} {}.",
            self.owner(near),
            self.finish(start),
            capitalised(&self.owner(near)),
            seeds(given),
            self.owner(far),
            own(start),
            own(end),
            self.finish(end),
        )
    }

    fn verdict(&self) -> String {
        let ledger = self.ledger();
        let change = |at: usize| {
            let (before, after) = (ledger.value(at, self.viewer()), ledger.value(at + 1, self.viewer()));
            let (name, whose) = (self.name_of(at), self.owner(self.viewer()));
            format!("{name}: {whose} best finish went from {} to {}", self.finish(before), self.finish(after))
        };
        let costliest = ledger.mistakes().rev().max_by_key(|&at| ledger.loss(at).seeds());
        let seems = if ledger.is_exact() { "There" } else { "By estimate, there" };
        match (ledger.turning_point(), costliest) {
            (Some(at), _) if ledger.loss(at).exact => format!("The turning point was {}.", change(at)),
            (Some(at), _) => format!("The turning point seems to be {}.", change(at)),
            (None, Some(at)) => {
                format!("{seems} was no turning point: no sowing changed the result. The costliest was {}.", change(at))
            }
            (None, None) => format!("{seems} was no turning point, and no real mistake."),
        }
    }
}
