//! The second hint, read as a learner would read it and followed on the board.

use crate::explain::fact::landing::{goes_round, is_quiet};
use crate::explain::fact::threat::{Defence, Threat};
use crate::explain::fact::turn::{captured, most};
use crate::rules::{Pit, Place, Position, Sowing, Turn};

/// The numbers that follow a phrase.
pub fn numbers_after(text: &str, phrase: &str) -> Vec<u8> {
    let number = |rest: &str| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
    text.split(phrase).skip(1).filter_map(number).collect()
}

/// Fails unless doing just what the hint says leads to one of the `rights`, and to nothing else.
pub fn assert_leads_right(position: &Position, hint: &str, rights: &[Sowing]) {
    let number = |phrase| numbers_after(hint, phrase).first().copied();
    if let Some(first) = number("Compare pits ") {
        let named = [first, number(" and ").unwrap()].map(|pit| position.sow(Pit::new(pit).unwrap()).unwrap());
        let (right, wrong): (Vec<Sowing>, Vec<Sowing>) = named.iter().partition(|it| rights.contains(it));
        assert_eq!((right.len(), wrong.len()), (1, 1), "{position}: {hint}");
        if let Some(size) = number("open to a capture of ").or(number("can make a capture of ")) {
            let allows_it = |turn: &Turn| Turn::all(&turn.after()).iter().any(|reply| reply.captured() == size);
            assert!(Turn::all_from(wrong[0]).iter().any(allows_it), "{position}: {hint}");
        }
    } else if hint.starts_with("No short reason") {
        assert!(rights.len() < position.legal_pits().count(), "{position}: {hint}");
    } else {
        let fits = instruction(position, hint).unwrap_or_else(|| panic!("this test cannot read the hint: {hint}"));
        let hinted: Vec<Sowing> = Turn::all(position).iter().filter(|turn| fits(turn)).map(Turn::first).collect();
        assert!(!hinted.is_empty() && hinted.iter().all(|it| rights.contains(it)), "{position}: {hint}");
    }
}

type Fits<'a> = Box<dyn Fn(&Turn) -> bool + 'a>;

/// Which turns do what the hint says. `None` if it is not understood.
fn instruction<'a>(position: &Position, hint: &'a str) -> Option<Fits<'a>> {
    let (number, says) = (|phrase| numbers_after(hint, phrase).first().copied(), |phrase| hint.contains(phrase));
    let (learner, threat) = (position.mover(), Threat::by(position.mover().other(), position));
    let is_safe = |turn: &Turn| most(&turn.after(), captured) == 0;
    Some(if let Some(size) = number("Aim for a capture of ") {
        let (length, prey) = (1 + usize::from(number("after ").unwrap_or(0)), number("their pit ")?);
        Box::new(move |turn| {
            Threat::of(turn.clone()).is_some_and(|capture| capture.prey().number() == prey)
                && (turn.captured(), turn.sowings().len()) == (size, length)
                && goes_round(&turn.last()) == hint.contains("go round")
        })
    } else if let Some(prey) = number("Aim to capture their pit ") {
        let (attacker, count) = (number("bring your pit ")?, numbers_after(hint, " to ").last().copied()?);
        Box::new(move |turn| {
            Threat::of(turn.clone()).is_some_and(|capture| capture.prey().number() == prey)
                && (turn.last().pit().number(), turn.last().seeds()) == (attacker, count)
        })
    } else if let Some(prey) = number("Threaten their pit ").and_then(Pit::new) {
        Box::new(move |turn| is_quiet(&turn.first()) && Threat::targets(learner, &turn.after()).contains(&prey))
    } else if says("No threat is needed yet") {
        // Of such moves, a learner takes the one that exposes most.
        let exposed = |turn: &Turn| Turn::all(&turn.after()).iter().map(|it| most(&it.after(), captured)).min();
        let most_exposed = Turn::all(position).iter().filter(|it| is_quiet(&it.first())).filter_map(exposed).max();
        Box::new(move |turn| is_quiet(&turn.first()) && exposed(turn) == most_exposed && most_exposed > Some(0))
    } else if let Some(seeds) = number("You can bank the ").or(number("One sowing banks the ")) {
        let length = number(" you need with ").or(says("One sowing").then_some(0)).map(|extra| 1 + usize::from(extra));
        let ready = position.sowings().filter(|it| it.last() == Place::Store(learner)).count();
        let named = hint.split_once(": your pits ").map(|(_, pits)| pits.matches(char::is_numeric).count());
        let is_true = named.or(says("the one pit that ends").then_some(1)).is_none_or(|said| said == ready);
        let captures = says("capture that does it");
        Box::new(move |turn| {
            let Some(sown) = turn.sowings().get(..length.unwrap_or(turn.sowings().len())) else { return false };
            is_true && Turn::of(sown).banked() >= seeds && (!captures || turn.first().capture().is_some())
        })
    } else if let Some(prey) = number("They threaten your pit ").or(number("threatens your pit ")) {
        let threat = threat.filter(|threat| threat.prey().number() == prey)?;
        Box::new(move |turn| {
            let defence = match threat.defence_by(turn) {
                Some(Defence::Filled(_)) => "fill their landing pit",
                Some(Defence::Recounted { .. }) => "change the attacker's count",
                Some(Defence::Captured(_)) => "capture the attacker",
                Some(Defence::Emptied(_)) | None => "stop that",
            };
            is_safe(turn) && (hint.contains(defence) || hint.ends_with("stop both."))
        })
    } else if says("Nothing threatens just now") && threat.is_none() {
        Box::new(is_safe)
    } else if says("Any pit will do") {
        Box::new(|_| true)
    } else {
        return None;
    })
}

#[test]
#[should_panic = "cannot read the hint"]
fn a_hint_that_is_not_understood_fails() {
    assert_leads_right(&Position::start(), "Think harder.", &Position::start().sowings().collect::<Vec<_>>());
}

#[test]
#[should_panic = "Compare pits 1 and 2"]
fn a_hint_between_two_wrong_pits_fails() {
    let right = Position::start().sow(Pit::ALL[2]).unwrap();
    assert_leads_right(&Position::start(), "Compare pits 1 and 2: the wrong one is slow.", &[right]);
}
