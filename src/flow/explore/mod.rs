//! Looking around with the solver: set a position, sow, undo, and see what every pit is worth.

pub mod report;

use std::time::Duration;

use self::report::Pits;
use super::Session;
use crate::explain::english::words::list;
use crate::game::record::{self, Notation};
use crate::rules::{Position, Sowing, parse_pits, read_position};
use crate::solver::{Analysis, Detail, Limit};
use crate::ui::{Command, Outcome, Reply, Stop, Tone};
use crate::variation::Tree;

const BEST: Command = Command::Other("best", 'p', "sow a best pit");
const RECORD: Command = Command::Other("record", 'r', "copy every line tried");

/// Explores from `position` until the learner leaves. No one analysis takes longer than `time_limit`.
pub fn run(session: &mut Session, start: Position, detail: Detail, time_limit: Option<Duration>) -> Outcome {
    let mut tree = Tree::new(start);
    let mut sown: Vec<Sowing> = Vec::new();
    let mut notes: Vec<String> = Vec::new();
    loop {
        let position = tree.position();
        session.ui.page("Analysis", &position.to_string())?;
        session.ui.board(report::view(sown.first().map_or(position, Sowing::before)))?;
        sown.drain(..).try_for_each(|sowing| session.ui.sow(&sowing))?;
        let analysis = analyse(session, &position, detail, time_limit)?;
        show(session, &analysis)?;
        notes.drain(..).try_for_each(|note| session.ui.say(Tone::Warning, &format!("Note that {note}.")))?;
        match ask(session, &analysis, &tree, &mut notes)? {
            Change::Undo => _ = tree.undo(),
            Change::Set(next) => tree.set_up(next),
            Change::Game(game) => tree.graft(&game),
            Change::Sow(sowings) => {
                sowings.chunks(1).for_each(|sowing| tree.play(sowing));
                sown = sowings;
            }
        }
    }
}

enum Change {
    Undo,
    Set(Position),
    Game(Tree),
    Sow(Vec<Sowing>),
}

/// An interruption ends the search alone, and leaves what it has proven.
fn analyse(session: &mut Session, position: &Position, detail: Detail, time: Option<Duration>) -> Outcome<Analysis> {
    let mut shown = Ok(());
    let analysis = session.solver.analyse(position, detail, &Limit::of_time(time), &mut |news| {
        let (label, done) = report::news(news);
        shown = session.ui.working(&label, done);
        shown.is_ok()
    });
    match shown {
        Ok(()) | Err(Stop::Interrupted) => Ok(analysis),
        Err(stop) => Err(stop),
    }
}

fn show(session: &mut Session, analysis: &Analysis) -> Outcome {
    let ui = &mut *session.ui;
    ui.say(if analysis.is_exact() { Tone::Plain } else { Tone::Warning }, &report::verdict(analysis))?;
    match report::pits(analysis, ui.canvas()) {
        Some(Pits::Table(lines)) => ui.block(&lines)?,
        Some(Pits::Sentences(text)) => ui.say(Tone::Plain, &text)?,
        None => {}
    }
    report::ranking(analysis).into_iter().chain(report::best_line(analysis)).try_for_each(|it| ui.say(Tone::Plain, &it))
}

fn ask(session: &mut Session, analysis: &Analysis, tree: &Tree, notes: &mut Vec<String>) -> Outcome<Change> {
    let position = analysis.position;
    let best = analysis.best_pits().last().and_then(|&pit| position.sow(pit).ok());
    let advice = best.iter().flat_map(|_| [BEST, Command::Hint, Command::Answer]);
    let commands: Vec<Command> =
        advice.chain([Command::Undo, RECORD].into_iter().filter(|_| tree.can_undo())).collect();
    let prompt = if position.is_over() { "A position, or start" } else { "Pits to sow, a position, or start" };
    loop {
        match session.ui.ask_line(prompt, &commands)? {
            Reply::Command(Command::Undo) => return Ok(Change::Undo),
            Reply::Command(RECORD) => session.ui.text_to_copy(&record::write_tree(tree).replace('\n', " "))?,
            Reply::Command(Command::Hint) => {
                session.ui.say(Tone::Hint, &format!("Sow pit {}.", list(analysis.best_pits(), "or")))?;
            }
            Reply::Command(_) => return Ok(Change::Sow(best.into_iter().collect())),
            Reply::Given(line) => match read_change(&line, position, notes) {
                Ok(change) => return Ok(change),
                Err(trouble) => session.ui.say(Tone::Warning, &trouble)?,
            },
        }
    }
}

/// Reads a position, pits to sow, or a record. What is doubtful in it is added to `notes`.
fn read_change(line: &str, mut position: Position, notes: &mut Vec<String>) -> Result<Change, String> {
    let unread = |error: &dyn std::fmt::Display| format!("Nothing was changed: {error}.");
    let no_position = match read_position(line, None) {
        Ok(reading) => {
            notes.extend(reading.doubt);
            return Ok(Change::Set(reading.position));
        }
        Err(error) => error,
    };
    let read = |from| record::read_whole(line, Notation { from, ..Notation::default() });
    let with_start = read(None).ok().filter(|record| record.names_start);
    let pits = match (with_start.map_or_else(|| read(Some(position)), Ok), parse_pits(line)) {
        (Ok(record), _) if record.names_start || !line.contains(['/', '<']) => {
            notes.extend(record.warnings);
            let is_plain = !record.names_start && !line.contains('(');
            return Ok(if is_plain { Change::Sow(record.game.sowings().to_vec()) } else { Change::Game(record.tree) });
        }
        (_, Ok(pits)) if !line.contains(['/', '<']) => pits,
        (Err(error), _) if !looks_like_a_position(line) => return Err(unread(&error.message)),
        _ => return Err(unread(&no_position)),
    };
    let mut sowings = Vec::new();
    for (&pit, place) in pits.iter().zip(1..) {
        let sowing = position.sow(pit).map_err(|error| match pits.len() {
            1 => unread(&error),
            count => unread(&format!("at sowing {place} of {count}, {error}")),
        })?;
        position = sowing.after();
        sowings.push(sowing);
    }
    Ok(Change::Sow(sowings))
}

fn looks_like_a_position(line: &str) -> bool {
    line.contains(['/', '<'])
        || line.split(|character: char| !character.is_ascii_digit()).filter(|n| !n.is_empty()).count() > 6
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::flow::scripted;
    use crate::progress::Store;
    use crate::testing::{position, seeded};

    const ENDING: &str = "1,4,0,0,1,0,17/0,1,0,1,0,3,20 s";

    fn explore(answers: impl IntoIterator<Item = impl ToString>) -> String {
        scripted(&mut Store::in_memory(), answers, |session| run(session, position(ENDING), Detail::Line, None))
    }

    fn pages(transcript: &str) -> Vec<&str> {
        transcript.lines().filter_map(|line| line.strip_prefix("== Analysis | ")).collect()
    }

    #[test]
    fn undo_takes_back_a_sowing_or_a_new_position() {
        let transcript = explore(["start", "3, 6", "undo", "undo", "undo"]);
        let (start, after_3) = ("4,4,4,4,4,4,0/4,4,4,4,4,4,0 s", "4,4,0,5,5,5,1/4,4,4,4,4,4,0 s");
        assert_eq!(pages(&transcript), [ENDING, start, "4,4,0,5,5,0,2/5,5,5,5,4,4,0 n", after_3, start, ENDING]);
        assert!(transcript.contains("With perfect play south wins 28–20."));
    }

    #[test]
    fn following_the_best_pits_ends_as_promised() {
        let transcript = explore(["best"; 40]);
        assert!(transcript.contains("With perfect play south wins 25–23."));
        assert!(transcript.contains("The game is over: south wins 25–23."));
    }

    #[test]
    fn hint_and_answer_give_a_best_pit_and_every_sowing_is_shown() {
        let transcript = explore(["start", "hint", "answer", "6 2"]);
        assert!(transcript.contains("Hint: Sow pit 3."), "{transcript}");
        assert!(transcript.contains("[south sows 3]") && transcript.contains("[south sows 6]\n[north sows 2]"));
    }

    #[test]
    fn a_pasted_record_keeps_its_variations_and_gives_them_back() {
        let transcript = explore([&format!("{ENDING} 5 ({{Too soon}} 1 4) 2"), "undo", "4", "record"]);
        assert!(transcript.contains(&format!("{ENDING} 5 ({{Too soon}} 1 4) 2 (4)")), "{transcript}");
    }

    #[test]
    fn a_mistake_is_named_and_changes_nothing() {
        let transcript = explore(["3", "1 1", "9", "1,2,3/4,5,6"]);
        assert_eq!(pages(&transcript), [ENDING]);
        assert_eq!(transcript.matches("Nothing was changed").count(), 4);
        assert!(transcript.contains("at sowing 2 of 2"), "{transcript}");
    }

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn any_answers_leave_a_position_with_every_seed(answers in prop::collection::vec("[1-6]{1,3}|undo|best|\\PC{0,12}", 0..30)) {
            prop_assert!(pages(&explore(answers)).iter().all(|page| position(page).total_seeds() == 48));
        }
    }
}
