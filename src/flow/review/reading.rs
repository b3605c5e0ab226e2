//! Taking in a game that the learner types or pastes, under the rules that it was played by.

use super::{Request, TITLE};
use crate::explain::english::words::{self, list};
use crate::flow::Session;
use crate::flow::asking::pick;
use crate::notation::record::{self, Notation, Record};
use crate::rules::{RuleSet, Side};
use crate::ui::{BoardView, Outcome, Reply, Tone, Ui};

/// Passes on the reader's warnings.
pub fn tell_doubts(ui: &mut dyn Ui, warnings: &[String]) -> Outcome {
    warnings.iter().try_for_each(|warning| ui.say(Tone::Warning, &format!("Note that {warning}.")))
}

/// A clause for a text that is these whole games under other rules: "a whole game under other rules: try --rules X".
pub fn elsewhere_whole(wholes: &[Record]) -> Option<String> {
    let flags = list(wholes.iter().map(|whole| format!("--rules {}", whole.game.start().rules())), "or");
    (!wholes.is_empty()).then(|| format!("a whole legal game under other rules: try {flags}"))
}

/// Asks until a line is a game. An illegal move is shown with the board at that point.
/// It comes with the text as it was given.
pub fn ask_for_game(session: &mut Session, prompt: &str) -> Outcome<(Record, String)> {
    let (ui, notation) = (&mut *session.ui, Notation::under(session.rules));
    loop {
        let Reply::Given(text) = ui.ask_line(prompt, &[])? else { continue };
        let read = record::read_whole(&text, notation);
        if let Err(error) = &read {
            if let Some(board) = error.board {
                ui.board(BoardView { neutral: true, ..BoardView::new(board, Side::South) })?;
            }
            ui.say(Tone::Warning, &error.sentence())?;
        }
        let wholes = record::whole_under_other_rules(&text, notation);
        if let Some(record) = under_its_rules(ui, read.ok().map(|it| (it.game.start().rules(), it)), wholes)? {
            return tell_doubts(ui, &record.warnings).map(|()| (record, text));
        }
    }
}

/// One of the games of a file. Nothing is asked if it has only one.
pub fn choose_game<T>(ui: &mut dyn Ui, mut games: Vec<(String, T)>) -> Outcome<T> {
    if games.len() == 1 {
        return Ok(games.remove(0).1);
    }
    ui.page(TITLE, &format!("{} games", games.len()))?;
    pick(ui, "Which game?", games)
}

/// For an unfinished game of which other rules make `wholes`: asks which it was.
pub fn settle_rules(ui: &mut dyn Ui, request: Request, wholes: Vec<Record>) -> Outcome<Request> {
    if wholes.is_empty() {
        return Ok(request);
    }
    ui.page(TITLE, "")?;
    let read = Some((request.game.start().rules(), request.clone()));
    let Request { game, lines, .. } = under_its_rules(ui, read, wholes)?.unwrap_or_else(|| request.clone());
    Ok(Request { game, lines, ..request })
}

/// The game as it was `read` under its rules, if it could be, or one of the whole games that others make of the text.
fn under_its_rules<T: From<Record>>(
    ui: &mut dyn Ui,
    read: Option<(RuleSet, T)>,
    wholes: Vec<Record>,
) -> Outcome<Option<T>> {
    let Some(whole) = elsewhere_whole(&wholes) else { return Ok(read.map(|(_, game)| game)) };
    let lead = match &read {
        Some((rules, _)) => format!("This game is unfinished under the {} rules, but it", words::rules(*rules)),
        None => "It".to_owned(),
    };
    // A script is not asked a question that it cannot know is coming.
    if !ui.capabilities().has_person {
        return ui.say(Tone::Warning, &format!("{lead} is {whole}.")).map(|()| read.map(|(_, game)| game));
    }
    ui.say(Tone::Warning, &format!("{lead} is a whole legal game under other rules."))?;
    let reader = ui.capabilities();
    let offer = |(rules, game)| {
        (reader.suggest(&format!("The {} rules", words::rules(rules)), &format!("--rules {rules}")), Some(game))
    };
    let otherwise = read.map_or(("None of these: type it again".to_owned(), None), offer);
    let wholes = wholes.into_iter().map(|whole| offer((whole.game.start().rules(), whole.into())));
    pick(ui, "Which rules was it played by?", wholes.chain([otherwise]).collect())
}
