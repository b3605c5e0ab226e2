//! One position of the repertoire, as a question: what is your whole turn?

use super::standing::{cards, percent, written};
use super::title;
use crate::exercise::Attempt;
use crate::explain::english::words::{score, sentences};
use crate::explain::fact::turn::Turn;
use crate::flow::Session;
use crate::flow::detour::Detour;
use crate::flow::exercise::{self, Activity, Advance, End, Miss};
use crate::flow::replay::{RETRY, Words};
use crate::flow::teach::{teach, words};
use crate::opening::{self, BookTeacher, Entry};
use crate::progress::Event;
use crate::rules::{Pit, Position};
use crate::ui::{BoardView, Command, Outcome, Reply, Tone, Ui};

pub const PLAY: Command = Command::Other("play", 'y', "play on from here against a robot");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answered {
    Right,
    /// With a wrong pit, a hint or the answer.
    Missed,
    Skipped,
}

/// Plays the opponent's last turn, and asks until the answer to it is whole. `entry` begins a turn. The learner may
/// ask to play on from there.
pub fn ask(session: &mut Session, entry: &'static Entry, status: &str) -> Outcome<(Answered, Option<Detour>)> {
    pose(session.ui, entry, status)?;
    let cards = cards(session.store.progress(), entry.seat());
    let usual = cards.into_iter().filter(|card| std::ptr::eq(card.entry, entry)).map(|card| card.turn);
    let teacher = BookTeacher(usual.chain(entry.perfect_turns()).collect());
    let mut question = Question { entry, is_missed: false };
    let End::Reached(last) = exercise::play(session, entry.begin(), &teacher, &mut question)? else {
        return Ok((if question.is_missed { Answered::Missed } else { Answered::Skipped }, None));
    };
    let sown = last.to.played();
    session.ui.drop_queued_pits();
    session.ui.say(Tone::Plain, &conclusion(entry, &Turn::of(sown)))?;
    let play_on = Detour::Play { line: entry.game.followed_by(sown), you: entry.seat().side() };
    let detour = session.ui.wait("go on", &[PLAY])?.and(Some(play_on));
    Ok((if question.is_missed { Answered::Missed } else { Answered::Right }, detour))
}

fn conclusion(entry: &Entry, turn: &Turn) -> String {
    let finish = format!("Your best finish is {}.", score(&turn.after(), entry.margin()));
    let is_fork = entry.perfect_turns().len() > 1 && !opening::replies(&turn.after()).is_empty();
    sentences([finish].into_iter().chain(is_fork.then(|| "Other turns do as well; you learn the one you play.".into())))
}

fn pose(ui: &mut dyn Ui, entry: &Entry, status: &str) -> Outcome {
    let game = &entry.game;
    let theirs = game.turns().next_back().unwrap_or_default();
    let mut before = game.clone();
    before.rewind_to(game.sowings().len() - theirs.len());
    let how_often = format!("as the robots do {} of the time", percent(entry.share()));
    let story = match (theirs, before.sowings()) {
        ([], _) => "You go first.".to_owned(),
        (_, []) => format!("They open {}, {how_often}.", written(&Turn::of(theirs))),
        _ => format!("After {before} they sow {}, {how_often}.", written(&Turn::of(theirs))),
    };
    ui.page(&title(entry.seat()), status)?;
    ui.text(&format!("{story} Find a perfect turn."))?;
    ui.board(BoardView::new(before.position(), entry.seat().side()))?;
    theirs.iter().try_for_each(|sowing| ui.sow(sowing))
}

struct Question {
    entry: &'static Entry,
    is_missed: bool,
}

impl Question {
    /// Only the first miss is recorded, and no turn after it.
    fn record(&mut self, session: &mut Session, turn: Option<String>) -> Outcome {
        if self.is_missed {
            return Ok(());
        }
        self.is_missed = turn.is_none();
        session.record(Event::Opening { position: self.entry.key(), turn })
    }
}

impl Activity for Question {
    fn view(&self, position: Position) -> BoardView {
        BoardView::new(position, self.entry.seat().side())
    }

    fn ask(&mut self, session: &mut Session, attempt: &Attempt) -> Outcome<Reply<Pit>> {
        session.ui.ask_pit(if attempt.played().is_empty() { "Your move" } else { "Sow again" }, true, &RETRY)
    }

    fn hint(&mut self, session: &mut Session, _: &Attempt, hint: &str, _: bool) -> Outcome {
        self.record(session, None)?;
        session.ui.say(Tone::Hint, hint)
    }

    fn miss(&mut self, session: &mut Session, miss: &Miss) -> Outcome<Option<Words>> {
        self.record(session, None).map(|()| Some(words(Tone::Wrong, "", &miss.why)))
    }

    fn advance(&mut self, session: &mut Session, advance: &Advance) -> Outcome {
        if advance.is_answer {
            self.record(session, None)?;
        } else if advance.to.is_solved() {
            self.record(session, Some(written(&Turn::of(advance.to.played()))))?;
        }
        advance.sowings.iter().try_for_each(|sowing| session.ui.sow(sowing))?;
        advance.praise.iter().try_for_each(|praise| teach(session.ui, Tone::Right, "", praise))
    }
}
