//! Walking through the repertoire on a board.

use super::drill;
use super::outlook::{findings, outlook};
use crate::explain::english::words::{capitalised, score};
use crate::flow::Session;
use crate::flow::asking::pick;
use crate::flow::explore::Options;
use crate::flow::play::route;
use crate::flow::repertoire::card::PLAY;
use crate::flow::repertoire::standing::cards;
use crate::flow::repertoire::title;
use crate::game::Game;
use crate::opening::{Entry, Seat};
use crate::rules::{Position, parse_pits};
use crate::ui::typed::sowable;
use crate::ui::{BoardView, Command, Findings, Outcome, Reply, Study, Tone};
use crate::variation::Tree;

const DRILL: Command = Command::Other("drill", 'r', "drill the positions from here on");
const ANALYZE: Command = Command::Other("analyze", 'z', "leave for the analysis board, with this line");
const DONE: Command = Command::Other("done", 'd', "leave the explorer");
const FOOTER: [Command; 5] = [Command::Undo, DRILL, PLAY, ANALYZE, DONE];

pub fn run(session: &mut Session, seat: Seat) -> Outcome {
    let (mut game, mut sown, mut note) = (Game::new(Position::start()), 0, None);
    loop {
        let findings = findings(session.store.progress(), seat, game.end());
        show(session, seat, &game, std::mem::take(&mut sown), findings.as_ref())?;
        note.take().map_or(Ok(()), |(tone, text): (Tone, String)| session.ui.say(tone, &text))?;
        let reply = match &findings {
            Some(findings) => session.ui.ask_move(Study {
                prompt: "Pits to sow",
                findings: &|| findings.clone(),
                cursor: None,
                commands: &[&FOOTER[..], &[Command::Previous, Command::Next, Command::Answer]].concat(),
                footer: &FOOTER,
            })?,
            None => Reply::Command(ask_at_the_edge(session, seat, &game)?),
        };
        let before = game.sowings().len();
        match reply {
            Reply::Given(text) => note = sow_typed(&mut game, seat, &text).err().map(|why| (Tone::Warning, why)),
            Reply::Command(Command::Next | Command::Answer) => {
                findings.and_then(|it| it.favourite).map(|pit| game.sow(pit));
            }
            Reply::Command(Command::Undo | Command::Previous) => game.rewind_to(before.saturating_sub(1)),
            Reply::Command(DRILL) => note = Some(drill_from(session, seat, &game)?),
            Reply::Command(PLAY) => route::play_on(session, game.clone(), seat.side())?,
            Reply::Command(ANALYZE) => {
                route::explore(session, Tree::with_line(game.start(), game.sowings(), before), Options::default())?;
            }
            Reply::Command(_) => return Ok(()),
        }
        sown = game.sowings().len().saturating_sub(before);
    }
}

fn drill_from(session: &mut Session, seat: Seat, game: &Game) -> Outcome<(Tone, String)> {
    if cards(session.store.progress(), seat).iter().all(|card| card.entry.game.since(game).is_none()) {
        let why = "No turn of your repertoire begins from here on. Step back, and drill from there.";
        return Ok((Tone::Warning, why.to_owned()));
    }
    drill::round(session, seat, game).map(|result| (Tone::Right, result))
}

/// Sows as far as the pits are legal and the book goes.
fn sow_typed(game: &mut Game, seat: Seat, text: &str) -> Result<(), String> {
    let sentence = |why: String| format!("{}.", capitalised(&why));
    for pit in parse_pits(text).map_err(|error| sentence(error.to_string()))? {
        if outlook(seat, &game.end()).is_none() {
            return Err("The pits after this point were not sown.".to_owned());
        }
        sowable(pit, &BoardView::new(game.end(), seat.side())).map(|pit| game.sow(pit)).map(drop).map_err(sentence)?;
    }
    Ok(())
}

/// The last `sown` sowings are played on the board.
fn show(session: &mut Session, seat: Seat, game: &Game, sown: usize, findings: Option<&Findings>) -> Outcome {
    let (ui, shown) = (&mut *session.ui, game.sowings().len() - sown);
    let is_live = ui.capabilities().redraws;
    ui.page(&title(seat), &if game.sowings().is_empty() { "the start".to_owned() } else { game.to_string() })?;
    let results = findings.filter(|_| is_live).map(|_| Vec::new());
    ui.board(BoardView { results, ..BoardView::new(game.position_at(shown), seat.side()) })?;
    game.sowings()[shown..].iter().try_for_each(|sowing| ui.sow(sowing))?;
    let Some(findings) = findings.filter(|_| !is_live) else { return Ok(()) };
    ui.say(Tone::Plain, &findings.verdict)?;
    findings.pits.iter().try_for_each(|it| ui.say(Tone::Plain, &format!("{}: {}", it.result.score, it.reason)))
}

/// One sowing past the book, which is always the learner's.
fn ask_at_the_edge(session: &mut Session, seat: Seat, game: &Game) -> Outcome<Command> {
    let last = game.sowings().last().and_then(|last| Some((last, Entry::at(&last.before())?)));
    if let Some((last, entry)) = last {
        let margin = entry.values().find(|(sowing, _)| sowing == last).map_or(0, |(_, value)| value);
        let how = if margin == entry.margin() { "The repertoire ends here" } else { "That leaves the repertoire" };
        session.ui.say(Tone::Plain, &format!("{how}. Your best finish is {}.", score(&game.end(), margin)))?;
    }
    debug_assert!(last.is_some_and(|(last, _)| last.side() == seat.side()));
    let offers = [("Take it back", Command::Undo), ("Play on", PLAY), ("Analyze", ANALYZE), ("Done", DONE)];
    pick(session.ui, "What next?", offers.map(|(label, command)| (label.to_owned(), command)).into())
}
