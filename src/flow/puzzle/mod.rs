//! Playing one puzzle.

mod first_try;

pub use self::first_try::{Finish, FirstTry};
use super::Session;
use super::exercise::{self, Activity, Advance, COMMANDS, End, Miss};
use super::replay::{Replay, Words};
use super::status::is_beginner;
use super::teach::{teach, words};
use crate::exercise::{Attempt, Tutor};
use crate::explain::english::words::{sentences, sequence};
use crate::explain::perfect::PerfectLine;
use crate::progress::{Occasion, Slip};
use crate::puzzle::plan::Plan;
use crate::puzzle::{self, Kind, Puzzle, Rated, Unfit};
use crate::rules::{Pit, Position, Sowing};
use crate::solver::TooDeep;
use crate::ui::{BoardView, Holdings, Outcome, Reply, Tone};

const HIDDEN_GOAL: &str = "Play on as well as you can. As in a game, nothing tells you what to look for.";

/// Plays a puzzle and records its first try. The caller asks what comes next, through the replay of the solution.
pub fn play(session: &mut Session, rated: Rated, occasion: Occasion, status: &str) -> Outcome<(Finish, Replay)> {
    let mut first_try = FirstTry::new(rated, Some(occasion));
    let replay = play_with(session, &mut first_try, status)?;
    Ok((first_try.finish(), replay))
}

pub fn play_with(session: &mut Session, first_try: &mut FirstTry, status: &str) -> Outcome<Replay> {
    let Rated { puzzle, rating } = first_try.rated;
    let announced = if first_try.is_goal_hidden { Kind::Best } else { puzzle.kind };
    session.ui.page(title(announced, first_try.is_kind_known), status)?;
    let note = first_try.note.as_ref().map_or_else(String::new, |note| format!("{note}\n"));
    let caption = format!("{note}This puzzle is rated about {rating}.");
    let progress = session.store.progress();
    let caption = match progress.has_tried(&puzzle.id()) {
        true if progress.was_missed(&puzzle.id()) => {
            format!("{caption} You missed it before, so this try is not rated.")
        }
        true => format!("{caption} You have seen it before, so this try is not rated."),
        false => caption,
    };
    let oracle = puzzle::oracle(session.solver);
    let played = match puzzle.open(&oracle) {
        Ok(start) => Sitting { first_try, caption, goal: start.goal(), sown: Vec::new() }.run(session, start)?,
        Err(unfit) => Err(unfit),
    };
    played.or_else(|unfit| {
        session.ui.say(Tone::Warning, &format!("This puzzle cannot be played: {unfit}."))?;
        Ok(Replay::default())
    })
}

/// Whether to hoard or to finish is what an ending asks, so its title does not say unless the learner knows.
pub fn title(kind: Kind, is_known: bool) -> &'static str {
    if kind.is_ending() && !is_known { "Play the ending" } else { kind.title() }
}

/// A puzzle's first board.
pub fn view(puzzle: Puzzle) -> BoardView {
    let holdings = match puzzle.kind {
        Kind::Best => Holdings::InEndings,
        kind if kind.is_ending() => Holdings::Shown,
        _ => Holdings::Hidden,
    };
    BoardView { holdings, ..BoardView::new(puzzle.position, puzzle.position.mover()) }
}

struct Sitting<'a> {
    first_try: &'a mut FirstTry,
    caption: String,
    /// For the decision in hand.
    goal: String,
    /// The learner's pits that led to it.
    sown: Vec<Pit>,
}

impl Sitting<'_> {
    fn run(mut self, session: &mut Session, start: Attempt) -> Outcome<Result<Replay, Unfit>> {
        self.go_back(session, &start)?;
        Ok(match exercise::play(session, start, &Tutor, &mut self)? {
            End::Reached(last) => Ok(self.conclude(session, &last)?),
            End::Skipped => Ok(Replay::default()),
            End::TooDeep => Err(TooDeep.into()),
        })
    }

    fn show_goal(&self, session: &mut Session) -> Outcome {
        let goal = if self.first_try.is_goal_hidden { HIDDEN_GOAL } else { &self.goal };
        session.ui.text(&format!("{goal}\n{}", self.caption))
    }

    /// Hints and refutations speak of the goal, so it must be known by then.
    fn reveal_goal(&mut self, session: &mut Session) -> Outcome {
        if std::mem::take(&mut self.first_try.is_goal_hidden) { self.show_goal(session) } else { Ok(()) }
    }

    /// Now that it is over, what was not announced can be told. That includes the id, whose first letter tells the kind.
    fn conclude(&self, session: &mut Session, last: &Advance) -> Outcome<Replay> {
        let (puzzle, solved) = (self.first_try.puzzle(), &last.to);
        let Some(praise) = &last.praise else { return Ok(Replay::default()) };
        let pits: Vec<Pit> = solved.own_sowings().map(Sowing::pit).collect();
        let words = match last.is_answer {
            true => words(Tone::Plain, &format!("The answer is {}. ", sequence(&pits)), praise),
            false => words(Tone::Right, "Solved! ", praise),
        };
        words.tell(session.ui)?;
        let about = solved.within_budget(|| match puzzle.kind {
            kind if kind.is_ending() => {
                let line = PerfectLine::to_the_end(solved.played(), solved.oracle);
                format!("The plan in this ending: {}.", Plan::in_words(&line))
            }
            kind if kind == Kind::Best || self.first_try.is_goal_hidden => solved.theme(praise.idea),
            _ => String::new(),
        });
        // To a beginner an id is noise, and a daily puzzle is known by its date.
        let is_noise = self.first_try.is_daily() || is_beginner(session.store.progress());
        let id =
            (!is_noise || !session.ui.capabilities().has_person).then(|| format!("This was puzzle {}.", puzzle.id()));
        let told = sentences(id.into_iter().chain(about));
        if !told.is_empty() {
            session.ui.say(Tone::Plain, &told)?;
        }
        Ok(Replay::new(view(puzzle), solved.played(), solved.played().len(), words))
    }
}

impl Activity for Sitting<'_> {
    fn view(&self, position: Position) -> BoardView {
        let puzzle = self.first_try.puzzle();
        let kind = if self.first_try.is_goal_hidden { Kind::Best } else { puzzle.kind };
        BoardView { position, ..view(Puzzle { kind, ..puzzle }) }
    }

    fn ask(&mut self, session: &mut Session, attempt: &Attempt) -> Outcome<Reply<Pit>> {
        self.sown = attempt.own_sowings().map(Sowing::pit).collect();
        session.ui.ask_pit("Your move", false, &COMMANDS)
    }

    fn hint(&mut self, session: &mut Session, _: &Attempt, hint: &str, is_new: bool) -> Outcome {
        if is_new {
            self.first_try.count_hint(session)?;
        }
        self.reveal_goal(session)?;
        session.ui.say(Tone::Hint, hint)
    }

    fn miss(&mut self, session: &mut Session, miss: &Miss) -> Outcome<Option<Words>> {
        let pits = self.sown.iter().copied().chain(miss.refutation.line.first().map(Sowing::pit));
        self.first_try.slip = Some(Slip::Wrong(pits.collect()));
        self.first_try.decide(session, false, miss.why.idea)?;
        self.reveal_goal(session)?;
        Ok(Some(words(Tone::Wrong, "", &miss.why)))
    }

    fn taken_back(&mut self, session: &mut Session, wrong: &Sowing) -> Outcome {
        session.ui.say(Tone::Plain, &format!("Pit {} is taken back. Try again.", wrong.pit()))
    }

    fn advance(&mut self, session: &mut Session, advance: &Advance) -> Outcome {
        if advance.to.is_solved() {
            self.first_try.slip = advance.is_answer.then_some(Slip::Revealed);
            self.first_try.decide(session, !advance.is_answer, advance.praise.as_ref().and_then(|it| it.idea))?;
            return advance.show(session.ui);
        }
        advance.show(session.ui)?;
        if std::mem::replace(&mut self.goal, advance.to.goal()) != self.goal {
            self.show_goal(session)?;
        }
        match advance.praise.as_ref().filter(|_| !self.first_try.is_goal_hidden) {
            Some(praise) => teach(session.ui, Tone::Right, "", praise),
            None => session.ui.say(Tone::Right, "Right. Keep going."),
        }
    }

    fn go_back(&mut self, session: &mut Session, attempt: &Attempt) -> Outcome {
        self.goal = attempt.goal();
        self.show_goal(session)?;
        session.ui.board(self.view(attempt.position()))
    }
}
