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
use crate::lesson;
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

/// One position on its own. The learner may ask to play on from there.
pub fn ask(session: &mut Session, entry: &'static Entry, status: &str) -> Outcome<(Answered, Option<Detour>)> {
    let (answered, turn) = answer(session, entry, status)?;
    Ok((answered, turn.map_or(Ok(None), |turn| conclude(session, entry, &turn))?))
}

/// Plays the opponent's last turn, and asks until the answer to it is whole or skipped. `entry` begins a turn.
pub fn answer(session: &mut Session, entry: &'static Entry, status: &str) -> Outcome<(Answered, Option<Turn>)> {
    let marks_overflow = session.store.progress().knows_lesson(lesson::OVERFLOW);
    let mut question = Question { entry, marks_overflow, is_missed: false };
    pose(session.ui, &question, status)?;
    let cards = cards(session.store.progress(), entry.seat());
    let usual = cards.into_iter().filter(|card| std::ptr::eq(card.entry, entry)).map(|card| card.turn);
    let teacher = BookTeacher(usual.chain(entry.perfect_turns()).collect());
    let End::Reached(last) = exercise::play(session, entry.begin(), &teacher, &mut question)? else {
        return Ok((if question.is_missed { Answered::Missed } else { Answered::Skipped }, None));
    };
    Ok((if question.is_missed { Answered::Missed } else { Answered::Right }, Some(Turn::of(last.to.played()))))
}

/// Says where a perfect turn leaves the learner and, at the end of a line, what to play for. Then it waits.
pub fn conclude(session: &mut Session, entry: &Entry, turn: &Turn) -> Outcome<Option<Detour>> {
    let you = entry.seat().side();
    let finish = format!("Your best finish is {}.", score(&turn.after(), entry.margin()));
    let more = match opening::is_last(turn) {
        true => opening::plan(turn),
        false => {
            (entry.perfect_turns().len() > 1).then(|| "Other turns do as well; you learn the one you play.".into())
        }
    };
    session.ui.drop_queued_pits();
    session.ui.say(Tone::Plain, &sentences([finish].into_iter().chain(more)))?;
    let play_on = Detour::Play { line: entry.game.followed_by(turn.sowings()), you };
    Ok(session.ui.wait("go on", &[PLAY])?.and(Some(play_on)))
}

fn pose(ui: &mut dyn Ui, question: &Question, status: &str) -> Outcome {
    let entry = question.entry;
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
    ui.board(question.view(before.end()))?;
    theirs.iter().try_for_each(|sowing| ui.sow(sowing))
}

struct Question {
    entry: &'static Entry,
    marks_overflow: bool,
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
        BoardView { marks_overflow: self.marks_overflow, ..BoardView::new(position, self.entry.seat().side()) }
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
