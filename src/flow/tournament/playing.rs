//! The tournament's games, with no hints and no undo.

use super::{digits, stored, title};
use crate::explain::english::words::{list, seeds};
use crate::flow::Session;
use crate::flow::saved::Slot;
use crate::game::tournament::{GAMES, Run, YOU};
use crate::progress::Event;
use crate::ui::{BoardView, Holdings, Outcome, Reply, Tone};

/// Plays on from where the first run stands, and gives it once it is finished.
pub fn first_run<'a>(session: &mut Session, day: &Run<'a>) -> Outcome<Run<'a>> {
    let Some(mut run) = stored(session.store.progress(), day) else {
        session.ui.page(&title(day.date), "")?;
        session.ui.say(Tone::Warning, "Your saved go cannot be replayed, so this one is practice and is not saved.")?;
        session.ui.pause("go on")?;
        return practice(session, day);
    };
    if run.pits().is_empty() {
        let robots = list(run.games().map(|(robot, _)| robot.name()), "and");
        session.ui.page(&title(run.date), "")?;
        session.ui.text(&format!(
            "Four short games, the same for everyone, against the {robots} robots. It takes about ten minutes.\n\n\
             Each game starts level: perfect play on both sides would end 24–24. All but the last robot can be \
             beaten, and every seed that you finish with is a point.\n\nThere are no hints and no undo, and only your first go counts. You can stop and come back."
        ))?;
        session.ui.pause("begin")?;
    }
    while run.current().is_some() {
        play_game(session, &mut run, true)?;
    }
    Ok(run)
}

/// A run that is not saved.
pub fn practice<'a>(session: &mut Session, day: &Run<'a>) -> Outcome<Run<'a>> {
    let mut run = day.afresh();
    while run.current().is_some() {
        play_game(session, &mut run, false)?;
    }
    Ok(run)
}

/// Plays until the current game is over, or until another window turns out to have played on.
fn play_game(session: &mut Session, run: &mut Run, counts: bool) -> Outcome {
    let Some((at, (robot, game))) = run.current().and_then(|at| run.games().enumerate().nth(at)) else { return Ok(()) };
    let practice = if counts { "" } else { "practice, " };
    session.ui.page(&title(run.date), &format!("{practice}game {} of {GAMES}, score {}", at + 1, run.score()))?;
    session.ui.text(&format!("The {} robot {}. Finish with all the seeds you can.", robot.name(), robot.habit()))?;
    session.ui.board(BoardView { holdings: Holdings::InEndings, ..BoardView::new(game.end(), YOU) })?;
    while run.current() == Some(at) {
        let Reply::Given(pit) = session.ui.ask_pit("Your move", true, &[])? else { continue };
        let Some(sowings) = run.sow(pit) else { continue };
        // It is saved before the answer is seen, so that leaving is no way to take it back.
        if counts && !save(session, run, at)? {
            session.ui.say(Tone::Warning, "You went on with this go in another window, so that is what counts.")?;
            return session.ui.pause("take it up from there");
        }
        sowings.iter().try_for_each(|sowing| session.ui.sow(sowing))?;
    }
    session.ui.drop_queued_pits();
    session.ui.say(Tone::Plain, &format!("Your score so far: {}.", seeds(run.score())))?;
    session.ui.pause(if run.current().is_some() { "play the next game" } else { "see your result" })
}

/// Whether the run was as this window last left it. If not, it becomes what is stored.
fn save(session: &mut Session, run: &mut Run, at: usize) -> Outcome<bool> {
    let pits = digits(&run.pits());
    let before = &pits[..pits.len() - 1];
    session.store.refresh();
    let entries = session.store.progress().tournaments.entries(run.date);
    if !matches!(entries, [only] if only == before)
        && let Some(stored) = stored(session.store.progress(), run)
        && ![before, &pits].contains(&digits(&stored.pits()).as_str())
    {
        *run = stored;
        return Ok(false);
    }
    session.record(Event::Tournament { date: run.date, pits })?;
    if run.current() != Some(at) {
        Slot::default().save(session, &run.contest(at))?;
    }
    Ok(true)
}
