//! Playing one puzzle.

use super::Session;
use super::replay::{DEMONSTRATE, Replay, SOW, Show, Words, play_out_miss};
use super::teach::{teach, words};
use crate::explain::english::Explanation;
use crate::explain::english::words::{sequence, uncapitalised};
use crate::explain::reason::Idea;
use crate::progress::{self, Event, Occasion};
use crate::puzzle::{Attempt, HINT_STAGES, Kind, Puzzle, Rated, Referee, Refutation, Unfit, Verdict};
use crate::rules::{Pit, Sowing};
use crate::ui::{BoardView, Command, Holdings, Outcome, Reply, Tone};
use crate::variation::Tree;

pub const COMMANDS: [Command; 4] = [Command::Hint, Command::Answer, Command::Undo, Command::Skip];
pub const NOTHING_TO_UNDO: &str = "There is nothing to undo.";
const HIDDEN_GOAL: &str = "Play on as well as you can. As in a game, nothing tells you what to look for.";

/// How the first try went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Solved,
    Missed,
    /// Left with no try made, so nothing was recorded.
    Skipped,
}

/// Counts hints, and records the first try as soon as it is decided.
pub struct FirstTry {
    rated: Rated,
    /// With none, nothing is recorded.
    occasion: Option<Occasion>,
    /// The stage of the last hint for the decision in hand.
    stage: u8,
    pub hints: u8,
    pub finish: Finish,
    /// Whether the learner asked for this kind, so that naming it gives nothing away.
    pub is_kind_known: bool,
    /// Whether even the goal is kept back, until a hint or a miss.
    pub is_goal_hidden: bool,
    /// What the author of its pack says of the puzzle.
    pub note: Option<String>,
}

impl FirstTry {
    pub fn new(rated: Rated, occasion: Option<Occasion>) -> FirstTry {
        FirstTry {
            rated,
            occasion,
            stage: 0,
            hints: 0,
            finish: Finish::Skipped,
            is_kind_known: false,
            is_goal_hidden: false,
            note: None,
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        self.rated.puzzle
    }

    /// The stage of the hint to give now. It is recorded at once, so that leaving does not wipe it out.
    pub fn next_hint(&mut self, session: &mut Session) -> Outcome<u8> {
        if self.stage < HINT_STAGES {
            self.stage += 1;
            self.hints = HINT_STAGES.min(self.hints + 1);
            if self.occasion.is_some() && self.finish == Finish::Skipped {
                session.record(Event::Hint { puzzle: self.rated.puzzle.id() }.under(self.rated.puzzle.rules()))?;
            }
        }
        Ok(self.stage)
    }

    /// At a new decision the idea is already known, so hints start again from where to look.
    pub fn new_decision(&mut self) {
        self.stage = self.stage.min(1);
    }

    /// `idea` is that of the answer.
    pub fn solve(&mut self, session: &mut Session, idea: Option<Idea>) -> Outcome {
        self.decide(session, Finish::Solved, idea)
    }

    /// `idea` is that of the wrong sowing or, if the answer was asked for, of the answer.
    pub fn miss(&mut self, session: &mut Session, idea: Option<Idea>) -> Outcome {
        self.decide(session, Finish::Missed, idea)
    }

    fn decide(&mut self, session: &mut Session, finish: Finish, idea: Option<Idea>) -> Outcome {
        if self.finish != Finish::Skipped {
            return Ok(());
        }
        self.finish = finish;
        self.hints = self.hints.max(session.store.progress().hints_taken(&self.rated.puzzle.id())).min(HINT_STAGES);
        let Some(occasion) = self.occasion.clone() else { return Ok(()) };
        let Rated { puzzle, rating } = self.rated;
        let (kind, solved) = (puzzle.kind.name().to_owned(), finish == Finish::Solved);
        let attempt = Event::Attempt(progress::Attempt {
            puzzle: puzzle.id(),
            kind,
            rating,
            solved,
            hints: self.hints,
            occasion,
            idea: idea.map(|idea| idea.name().to_owned()),
        });
        session.record(attempt.under(puzzle.rules()))
    }
}

/// Plays a puzzle and records its first try. The caller asks what comes next, through the replay of the solution.
pub fn play(session: &mut Session, rated: Rated, occasion: Occasion, status: &str) -> Outcome<(Finish, Replay)> {
    let mut first_try = FirstTry::new(rated, Some(occasion));
    let replay = play_with(session, &mut first_try, status)?;
    Ok((first_try.finish, replay))
}

pub fn play_with(session: &mut Session, first_try: &mut FirstTry, status: &str) -> Outcome<Replay> {
    let Rated { puzzle, rating } = first_try.rated;
    let announced = if first_try.is_goal_hidden { Kind::Best } else { puzzle.kind };
    session.ui.page(title(announced, first_try.is_kind_known), status)?;
    let referee = Referee::new(session.solver);
    let note = first_try.note.as_ref().map_or_else(String::new, |note| format!("{note}\n"));
    let caption = format!("{note}Puzzle {}, rated about {rating}.", puzzle.id());
    let progress = session.store.progress();
    let caption = match progress.has_tried(&puzzle.id()) {
        true if progress.was_missed(&puzzle.id()) => {
            format!("{caption} You missed it before, so this try is not rated.")
        }
        true => format!("{caption} You have seen it before, so this try is not rated."),
        false => caption,
    };
    let tree = Tree::new(puzzle.position);
    let played = match referee.open(puzzle) {
        Ok(start) => Sitting { session, referee: &referee, first_try, caption, tree, start }.run()?,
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

struct Sitting<'a, 's> {
    session: &'a mut Session<'s>,
    referee: &'a Referee<'a>,
    first_try: &'a mut FirstTry,
    caption: String,
    tree: Tree,
    start: Attempt<'a>,
}

/// What the learner's reply leads to, worked out before any of it is shown.
enum Response<'a> {
    Right(Attempt<'a>, Explanation),
    Wrong(Refutation, Explanation),
    Hint(String),
    Answer(Attempt<'a>, Explanation),
}

impl<'a> Sitting<'a, '_> {
    fn run(mut self) -> Outcome<Result<Replay, Unfit>> {
        self.show()?;
        // A command given at "Try again" answers the next prompt.
        let mut given: Option<Command> = None;
        loop {
            let reply = match given.take() {
                Some(command) => Reply::Command(command),
                None => self.session.ui.ask_pit("Your move", false, &COMMANDS)?,
            };
            let response = match reply {
                Reply::Command(Command::Skip) => return Ok(Ok(Replay::default())),
                Reply::Command(Command::Undo) => {
                    if self.tree.undo() { self.show() } else { self.session.ui.say(Tone::Plain, NOTHING_TO_UNDO) }?;
                    self.first_try.new_decision();
                    continue;
                }
                Reply::Command(Command::Hint) => {
                    self.reveal_goal()?;
                    let stage = self.first_try.next_hint(self.session)?;
                    self.referee.within_limit(|| Response::Hint(self.attempt().hint(stage)))
                }
                _ => self.referee.within_limit(|| self.work_out(reply)),
            };
            match response {
                Err(unfit) => return Ok(Err(unfit)),
                Ok(Response::Hint(hint)) => self.session.ui.say(Tone::Hint, &hint)?,
                Ok(Response::Wrong(refutation, why)) => given = self.refute(&refutation, &why)?,
                Ok(Response::Right(next, praise)) if !next.is_solved() => {
                    self.advance(&next, SOW)?;
                    match self.first_try.is_goal_hidden {
                        true => self.session.ui.say(Tone::Right, "Right. Keep going.")?,
                        false => teach(self.session.ui, Tone::Right, "", &praise)?,
                    }
                }
                Ok(Response::Right(solved, praise)) => {
                    self.first_try.solve(self.session, praise.idea)?;
                    self.advance(&solved, SOW)?;
                    return self.conclude(&solved, words(Tone::Right, "Solved! ", &praise), praise.idea).map(Ok);
                }
                Ok(Response::Answer(solution, praise)) => {
                    let pits: Vec<_> = solution.own_sowings().map(Sowing::pit).collect();
                    self.first_try.miss(self.session, praise.idea)?;
                    self.advance(&solution, DEMONSTRATE)?;
                    let lead = format!("The answer is {}. ", sequence(&pits));
                    return self.conclude(&solution, words(Tone::Plain, &lead, &praise), praise.idea).map(Ok);
                }
            }
        }
    }

    fn attempt(&self) -> Attempt<'a> {
        self.start.at(self.tree.line())
    }

    fn view(&self) -> BoardView {
        let puzzle = self.first_try.rated.puzzle;
        let kind = if self.first_try.is_goal_hidden { Kind::Best } else { puzzle.kind };
        BoardView { position: self.tree.position(), ..view(Puzzle { kind, ..puzzle }) }
    }

    fn show(&mut self) -> Outcome {
        self.show_goal()?;
        self.session.ui.board(self.view())
    }

    fn show_goal(&mut self) -> Outcome {
        let goal = if self.first_try.is_goal_hidden { HIDDEN_GOAL.to_owned() } else { self.attempt().goal() };
        self.session.ui.text(&format!("{goal}\n{}", self.caption))
    }

    /// Hints and refutations speak of the goal, so it must be known by then.
    fn reveal_goal(&mut self) -> Outcome {
        if std::mem::take(&mut self.first_try.is_goal_hidden) { self.show_goal() } else { Ok(()) }
    }

    fn work_out(&self, reply: Reply<Pit>) -> Response<'a> {
        let attempt = self.attempt();
        let sowing = match reply {
            Reply::Given(pit) => attempt.position().sow(pit).expect("the Ui asks until a pit is legal"),
            Reply::Command(_) => {
                let solution = attempt.solution();
                let praise = solution.praise();
                return Response::Answer(solution, praise);
            }
        };
        match attempt.answer(&sowing) {
            Verdict::Right(next) => {
                let praise = next.praise();
                Response::Right(next, praise)
            }
            Verdict::Wrong(refutation) => {
                let why = attempt.why_wrong(&refutation);
                Response::Wrong(refutation, why)
            }
        }
    }

    /// Plays a wrong sowing out and takes it back. Gives any command with which the learner went on.
    fn refute(&mut self, refutation: &Refutation, why: &Explanation) -> Outcome<Option<Command>> {
        self.first_try.miss(self.session, why.idea)?;
        self.reveal_goal()?;
        let words = words(Tone::Wrong, "", why);
        let view = self.view();
        let given = play_out_miss(self.session, view, refutation.line(), refutation.shown().len(), words)?;
        if matches!(given, Some(Command::Answer | Command::Skip)) {
            return Ok(given);
        }
        let taken_back = format!("Pit {} is taken back. Try again.", refutation.line()[0].pit());
        self.session.ui.say(Tone::Plain, &taken_back).map(|()| given)
    }

    /// Now that it is over, what was not announced can be told.
    fn conclude(&mut self, solved: &Attempt, words: Words, idea: Option<Idea>) -> Outcome<Replay> {
        let (puzzle, line) = (self.first_try.rated.puzzle, self.tree.line());
        words.tell(self.session.ui)?;
        if puzzle.kind.is_ending() && !self.first_try.is_kind_known {
            let plan = uncapitalised(puzzle.kind.title());
            self.session.ui.say(Tone::Plain, &format!("The plan in this ending: {plan}."))?;
        } else if puzzle.kind == Kind::Best || self.first_try.is_goal_hidden {
            let theme = self.referee.within_limit(|| solved.theme(idea)).ok().filter(|theme| !theme.is_empty());
            theme.map_or(Ok(()), |theme| self.session.ui.say(Tone::Plain, &theme))?;
        }
        Ok(Replay::new(view(puzzle), &line, line.len(), words))
    }

    fn advance(&mut self, next: &Attempt, show: Show) -> Outcome {
        let (goal, sowings) = (self.attempt().goal(), &next.played()[self.tree.line().len()..]);
        self.tree.play(sowings);
        sowings.iter().try_for_each(|sowing| show(self.session.ui, sowing))?;
        self.first_try.new_decision();
        if !next.is_solved() && next.goal() != goal { self.show_goal() } else { Ok(()) }
    }
}
