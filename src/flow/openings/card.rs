//! One position of the repertoire, as a question: what is your whole turn?

use super::standing::{percent, written};
use super::title;
use crate::explain::english::words::{score, sentences, sequence};
use crate::explain::fact::turn::Turn;
use crate::flow::Session;
use crate::flow::explore::Doors;
use crate::flow::replay::play_out_miss;
use crate::flow::teach::{teach, words};
use crate::game::repertoire::{self, Entry};
use crate::progress::Event;
use crate::rules::{Position, Sowing};
use crate::ui::{BoardView, Command, Outcome, Reply, Tone};

pub const PLAY: Command = Command::Other("play", 'y', "play on from here against a robot");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answered {
    Right,
    /// With a wrong pit, a hint or the answer.
    Missed,
    Skipped,
}

struct Question<'a, 's> {
    session: &'a mut Session<'s>,
    entry: &'static Entry,
    is_missed: bool,
}

/// Plays the opponent's last turn, and asks until the answer to it is whole. `entry` begins a turn.
pub fn ask(session: &mut Session, entry: &'static Entry, status: &str, doors: Doors) -> Outcome<Answered> {
    let mut question = Question { session, entry, is_missed: false };
    question.pose(status)?;
    let mut sown: Vec<Sowing> = Vec::new();
    while let Some(here) = Entry::at(&sown.last().map_or(entry.position(), Sowing::after)) {
        let Some(sowing) = question.right_sowing(here, &sown)? else {
            return Ok(if question.is_missed { Answered::Missed } else { Answered::Skipped });
        };
        sown.push(sowing);
        if !sowing.is_extra_move() && !question.is_missed {
            question.record(Some(written(&Turn::of(&sown))))?;
        }
        question.session.ui.sow(&sowing)?;
        teach(question.session.ui, Tone::Right, "", &here.verdict(&sowing))?;
        if !sowing.is_extra_move() {
            break;
        }
    }
    let Question { session, is_missed, .. } = question;
    session.ui.drop_queued_pits();
    session.ui.say(Tone::Plain, &conclusion(entry, &Turn::of(&sown)))?;
    if session.ui.wait("go on", &[PLAY])?.is_some() {
        (doors.play_on)(session, entry.game.followed_by(&sown), entry.seat().side())?;
    }
    Ok(if is_missed { Answered::Missed } else { Answered::Right })
}

fn conclusion(entry: &Entry, turn: &Turn) -> String {
    let finish = format!("Your best finish is {}.", score(&turn.after(), entry.margin()));
    let is_fork = entry.perfect_turns().len() > 1 && !repertoire::replies(&turn.after()).is_empty();
    sentences([finish].into_iter().chain(is_fork.then(|| "Other turns do as well; you learn the one you play.".into())))
}

impl Question<'_, '_> {
    fn view(&self, position: Position) -> BoardView {
        BoardView::new(position, self.entry.seat().side())
    }

    fn pose(&mut self, status: &str) -> Outcome {
        let (game, ui) = (&self.entry.game, &mut *self.session.ui);
        let theirs = game.turns().next_back().unwrap_or_default();
        let mut before = game.clone();
        before.rewind_to(game.sowings().len() - theirs.len());
        let how_often = format!("as the robots do {} of the time", percent(self.entry.share()));
        let story = match (theirs, before.sowings()) {
            ([], _) => "You go first.".to_owned(),
            (_, []) => format!("They open {}, {how_often}.", written(&Turn::of(theirs))),
            _ => format!("After {before} they sow {}, {how_often}.", written(&Turn::of(theirs))),
        };
        ui.page(&title(self.entry.seat()), status)?;
        ui.text(&format!("{story} Find a perfect turn."))?;
        ui.board(BoardView::new(before.position(), self.entry.seat().side()))?;
        theirs.iter().try_for_each(|sowing| ui.sow(sowing))
    }

    /// Asks until the pit is a perfect one. `None` if the learner skips.
    fn right_sowing(&mut self, here: &Entry, sown: &[Sowing]) -> Outcome<Option<Sowing>> {
        let (usual, mut hints, mut given) = (self.usual_turn(sown), 0, None);
        let prompt = if sown.is_empty() { "Your move" } else { "Sow again" };
        loop {
            let reply = match given.take() {
                Some(command) => Reply::Command(command),
                None => self.session.ui.ask_pit(prompt, true, &[Command::Hint, Command::Answer, Command::Skip])?,
            };
            match reply {
                Reply::Given(pit) => {
                    let Ok(sowing) = here.position().sow(pit) else { continue };
                    let Some(mistake) = here.mistake(&sowing) else { return Ok(Some(sowing)) };
                    self.miss()?;
                    let (view, told) = (self.view(here.position()), words(Tone::Wrong, "", &here.verdict(&sowing)));
                    // With no reason to watch, their reply would only distract.
                    let shown = if mistake.fault.is_some() { mistake.shown().len() } else { 1 };
                    given = play_out_miss(self.session, view, mistake.line.sowings(), shown, told)?;
                }
                Reply::Command(Command::Hint) => {
                    self.miss()?;
                    hints += 1;
                    let hint = if hints == 1 {
                        here.hint(&usual.first())
                    } else {
                        format!("Sow {}.", sequence(&usual.pits()))
                    };
                    self.session.ui.say(Tone::Hint, &hint)?;
                }
                Reply::Command(Command::Answer) => return self.miss().map(|()| Some(usual.first())),
                Reply::Command(_) => return Ok(None),
            }
        }
    }

    /// The rest of the turn that the learner's tree has here, or of another perfect one if they have left that.
    fn usual_turn(&self, sown: &[Sowing]) -> Turn {
        let cards = super::standing::cards(self.session.store.progress(), self.entry.seat());
        let own = cards.into_iter().filter(|card| std::ptr::eq(card.entry, self.entry)).map(|card| card.turn);
        let mut turns = own.chain(self.entry.perfect_turns());
        turns.find_map(|turn| turn.sowings().strip_prefix(sown).map(Turn::of)).expect("the turn is perfect so far")
    }

    fn miss(&mut self) -> Outcome {
        if std::mem::replace(&mut self.is_missed, true) { Ok(()) } else { self.record(None) }
    }

    fn record(&mut self, turn: Option<String>) -> Outcome {
        self.session.record(Event::Opening { position: self.entry.key(), turn })
    }
}
