//! A checker for the tests and `kalah bench games`. It knows only the rules and exact values, and shares no counting with what it checks.

mod board;
mod separation;
#[cfg(test)]
mod tests;
mod truth;

use self::separation::Pits;
use super::account::{Figure, What};
use super::clause::Role;
use super::english::{Explanation, Part, Voice};
use super::reason::{Critic, Mistake};
use crate::rules::{Place, Sowing};
use crate::solver::Oracle;

/// What is wrong with some words, if anything.
pub type Checked = Result<(), String>;

/// Words that claim something against every reply.
const ABSOLUTE: [&str; 6] = ["whatever", "cannot", "every reply", "no reply", "must", "whether"];
/// Words that say that a pit is going to be captured.
const PROMISING: [&str; 7] =
    ["you capture", "then capture", "it captures", "and captures", "captures more", "win that pit", "wins it"];
/// Words that say how an empty pit comes by its seeds.
const FILLING: [&str; 6] = ["fill", "lap", "round", "puts seeds", "drop", "after extra moves"];

fn require(holds: bool, told: &Explanation, complaint: impl FnOnce() -> String) -> Checked {
    if holds { Ok(()) } else { Err(format!("{}: {}", complaint(), told.summary)) }
}

/// One sentence, of at most 25 words and four numbers, in which "that pit" has been spoken of.
pub fn check_form(text: &str) -> Checked {
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).count();
    let is_one = text.starts_with(char::is_uppercase) && text.ends_with('.') && !text.contains(". ");
    let is_tidy = !["  ", ",,", ",.", ",;", ",:", " ,", "{"].iter().any(|slip| text.contains(slip));
    let refers_back = text.split_once("that pit").is_none_or(|(before, _)| {
        ["your pit", "their pit", "big pit", "empty pit"].iter().any(|it| before.to_lowercase().contains(it))
    });
    let is_short = text.split(' ').count() <= 25 && numbers <= 4;
    if is_one && is_tidy && refers_back && is_short { Ok(()) } else { Err(format!("not one short sentence: {text}")) }
}

/// The form of the summary, and the truth of every event behind it and behind the detail.
pub fn check(told: &Explanation, oracle: &dyn Oracle) -> Checked {
    check_form(&told.summary)?;
    let said = told.in_full();
    // What is left of the summary once each of its parts has been met.
    let mut unread = told.summary.to_lowercase();
    for Part { clause, text, quoted } in &told.grounds {
        let is_in_summary = unread != ".";
        if is_in_summary {
            let rest = unread.trim_start().strip_prefix(&text.to_lowercase());
            unread = rest.ok_or_else(|| format!("words that come from no event: {}", told.summary))?.to_owned();
        }
        let (event, board) = (&clause.event, clause.event.first().before());
        require(truth::is_true(event, oracle), told, || format!("untrue, {:?} in {board}", event.what))?;
        // Every wording is rendered, so that none can quote what its event lacks.
        require(Part::each(clause, Voice::to(board.mover())).count() > 0, told, || "no wording".into())?;
        let has_a_number = clause.wordings.iter().any(|wording| wording.contains(char::is_numeric));
        require(!has_a_number, told, || "a number that comes from no event".into())?;
        let is_absolute = ABSOLUTE.iter().any(|words| text.contains(words));
        require(event.is_forced() || !is_absolute, told, || format!("not forced, '{text}'"))?;
        let is_of_one_line = event.turn() >= 2 && !event.is_forced() && !quoted.is_empty();
        let scope = if is_in_summary { &told.summary } else { &said };
        require(!is_of_one_line || scope.contains("best"), told, || format!("on one line only, '{text}'"))?;
        let is_promised = is_in_summary && PROMISING.iter().any(|words| text.contains(words));
        require(!is_promised || truth::outlasts_their_choice(event, oracle), told, || {
            format!("a perfect reply avoids '{text}' in {board}")
        })?;
        for (name, figure) in quoted.iter().filter(|_| is_in_summary) {
            let is_robbed = matches!(event.what, What::Captures { .. } | What::Threatens { .. }) && *name == "place";
            let needs_seeds = is_robbed || ["prey", "by", "attacker", "opener", "sown"].contains(name);
            let is_empty = |place: &Place| matches!(*place, Place::Pit(side, pit) if board.seeds(side, pit) == 0);
            let is_explained = FILLING.iter().any(|word| told.summary.contains(word));
            require(!needs_seeds || is_explained || !figure.places().iter().any(is_empty), told, || {
                format!("an empty pit in {board}")
            })?;
            require(figure.places().iter().all(|place| told.marks.contains(place)), told, || {
                "a pit is not marked".into()
            })?;
        }
    }
    Ok(())
}

/// The same for a sentence that sets `wrong` beside the right sowings: it has a point, and each point separates them.
pub fn check_comparison(told: &Explanation, wrong: &Sowing, rights: &[Sowing], oracle: &dyn Oracle) -> Checked {
    check(told, oracle)?;
    let lines = told.grounds.iter().filter(|part| part.clause.role == Role::Subject).map(|part| &part.clause.event);
    let subject = lines.filter(|event| event.first() == *wrong && event.turn() == 0).map(|event| &event.line).next();
    let points = || told.grounds.iter().filter(|part| part.clause.role == Role::Point);
    // A hint names the pit alone, and speaks of its chain through the events.
    let spoken =
        told.grounds.iter().filter(|part| part.clause.event.first() == *wrong && part.clause.role != Role::Subject);
    let chain =
        spoken.filter(|_| told.summary.contains("one's chain")).filter_map(|part| part.clause.event.turns().next());
    let wrong_turn =
        chain.max_by_key(|turn| turn.len()).or(subject.map(Vec::as_slice)).unwrap_or(std::slice::from_ref(wrong));
    require(told.idea.is_none() || points().next().is_some(), told, || "no point".into())?;
    points().try_for_each(|part| {
        let event = &part.clause.event;
        // A merit is claimed for the pit that is named, and a fault against them all.
        let is_merit = rights.contains(&event.first())
            && told
                .grounds
                .iter()
                .any(|it| it.clause.role == Role::Subject && it.clause.event.first() == event.first());
        let named = [event.first()];
        let pits = Pits { wrong: wrong_turn, rights: if is_merit { &named } else { rights }, oracle };
        require(pits.are_separated_by(part), told, || format!("no difference, {:?} in {}", event.what, wrong.before()))
    })
}

/// The same for a verdict that must not say which pit is right.
pub fn check_blame(told: &Explanation, wrong: &Sowing, rights: &[Sowing], oracle: &dyn Oracle) -> Checked {
    check_comparison(told, wrong, rights, oracle)?;
    let of_right_lines = told.grounds.iter().filter(|part| rights.contains(&part.clause.event.first()));
    let names_a_turn = |(_, figure): &(&str, Figure)| matches!(figure, Figure::Subject { .. } | Figure::Turn { .. });
    require(!of_right_lines.flat_map(|part| &part.quoted).any(names_a_turn), told, || "it gives the pit away".into())
}

/// The wrong sowing that a hint or a word of praise sets beside `right`, if it has one.
pub fn rival(told: &Explanation, rights: &[Sowing]) -> Option<Sowing> {
    let subjects = told.grounds.iter().filter(|part| part.clause.role == Role::Subject);
    subjects
        .map(|part| part.clause.event.first())
        .find(|first| !rights.contains(first) && first.before() == rights[0].before())
}

/// A hint or a word of praise, which may or may not have a rival.
pub fn check_beside(told: &Explanation, rights: &[Sowing], oracle: &dyn Oracle) -> Checked {
    match rival(told, rights) {
        Some(wrong) => check_comparison(told, &wrong, rights, oracle),
        None => check(told, oracle),
    }
}

/// Every blame, in both voices and with the better pit or without, and every hint and praise that a critic has here.
pub fn check_critic(critic: &Critic, oracle: &dyn Oracle) -> Checked {
    let rights: Vec<Sowing> = critic.rights().iter().map(|right| right.first()).collect();
    for sowing in rights[0].before().sowings() {
        match critic.judge(&sowing) {
            Some(mistake) => check_mistake(&mistake, &rights, oracle)?,
            None => {
                check_beside(&critic.hint(&sowing), &rights, oracle)?;
                check_beside(&critic.praise(&sowing, String::new()), &rights, oracle)?;
            }
        }
    }
    Ok(())
}

pub fn check_mistake(mistake: &Mistake, rights: &[Sowing], oracle: &dyn Oracle) -> Checked {
    let (wrong, side) = (mistake.sowing(), mistake.sowing().side());
    let remedy = mistake.explanation_with_remedy(side);
    check_blame(&mistake.explanation(side), &wrong, rights, oracle)?;
    check_comparison(&remedy, &wrong, rights, oracle)?;
    check_form(&mistake.explanation_with_remedy(side.other()).summary)?;
    let names_it = remedy.summary.to_lowercase().contains(&format!("pit {}", mistake.better.first().pit()));
    require(names_it && rights.contains(&mistake.better.first()), &remedy, || "no better pit".into())?;
    let question = mistake.reason.as_ref().map(|reason| reason.question());
    require(question.is_none_or(|it| it.is_some_and(|it| it.ends_with('?'))), &remedy, || "no question".into())
}
