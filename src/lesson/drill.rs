//! Counting questions without end, from positions that random play reaches.

use rand::RngExt;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg64Mcg;

use super::fact::{Query, ROUGH_SCORE};
use super::format::LEARNER;
use super::kinds::{Question, Task};
use super::step::Step;
use crate::exercise::{Measure, Value};
use crate::explain::english::words;
use crate::explain::fact::holding::{is_ending, majority, transfer};
use crate::explain::fact::shape::Shape;
use crate::explain::fact::turn::captured;
use crate::rules::{Line, Place, Position, RuleSet, Side, Sowing};

pub const TOP_LEVEL: u8 = 6;

/// What a level adds to those below it.
pub fn describe(level: u8, rules: RuleSet) -> &'static str {
    match level {
        ..=1 if rules.has_relays() => "one relay",
        2 if rules.has_relays() => "two relays, and what a sowing banks",
        3 if rules.has_relays() => "final scores, and up to three relays",
        5 if rules.has_relays() => "long relays, and how many seeds you can spare",
        4 if rules.has_relays() => "their sowings, and what you hold in an ending",
        ..=1 => "short sowings",
        2 => "longer sowings and captures",
        3 => "final scores, sowings that come round, and overflowing pits",
        4 => "their sowings, short pits, and what you hold in an ending",
        5 => "laps, rough scores, and how many seeds you can spare",
        _ => "two sowings ahead",
    }
}

/// A question of a level from 1 to [`TOP_LEVEL`].
pub fn question(level: u8, rules: RuleSet, rng: &mut Pcg64Mcg) -> Step {
    let measures = [
        Measure::Lands,
        Measure::ReadyPits,
        if rules.has_captures() { Measure::Captures } else { Measure::Banks },
        Measure::Ends(LEARNER),
        Measure::Holding(LEARNER),
        Measure::CanSpare(LEARNER),
    ];
    let side = if level >= 4 && rng.random_bool(0.5) { LEARNER.other() } else { LEARNER };
    let shapes = [
        Measure::PitsThatAre(side, Shape::Overflowing),
        Measure::PitsThatAre(side, Shape::Short),
        Measure::RoughScore(side),
    ];
    // With relays, how far a pit reaches says little about where its sowing stops.
    let shapes = shapes.into_iter().take(if rules.has_relays() { 0 } else { usize::from(level.saturating_sub(2)) });
    let measures: Vec<Measure> = measures.into_iter().take(usize::from(level) + 1).chain(shapes).collect();
    let measure = measures[rng.random_range(0..measures.len())];
    // Left to chance, nearly every answer would be "none".
    let wants_none =
        rng.random_ratio(if rules == RuleSet::EmptyCapture && measure == Measure::Captures { 2 } else { 1 }, 5);
    draw(measure, side, level, wants_none, rules, rng)
}

/// A question on one measure, about the learner's own side.
pub(super) fn question_on(measure: Measure, level: u8, rules: RuleSet, rng: &mut Pcg64Mcg) -> Step {
    draw(measure, LEARNER, level, false, rules, rng)
}

fn draw(measure: Measure, side: Side, level: u8, wants_none: bool, rules: RuleSet, rng: &mut Pcg64Mcg) -> Step {
    loop {
        let game = random_game(rules, rng);
        let lines = game.iter().filter(|position| position.to_move() == Some(side)).flat_map(|&position| {
            let start = Line::new(position);
            let is_about_the_board = matches!(
                measure,
                Measure::ReadyPits | Measure::Holding(_) | Measure::CanSpare(_) | Measure::RoughScore(_)
            );
            let ahead = usize::from(!is_about_the_board) + usize::from(level >= TOP_LEVEL);
            (0..ahead).fold(vec![start], |lines, _| lines.iter().flat_map(Line::branches).collect())
        });
        let fitting = lines.map(|line| Query { line, measure }).filter(|query| fits(query, level, wants_none));
        if let Some(step) = fitting.choose(rng).and_then(step) {
            return step;
        }
    }
}

fn random_game(rules: RuleSet, rng: &mut Pcg64Mcg) -> Vec<Position> {
    let next = |position: &Position| Some(position.sowings().choose(rng)?.after());
    std::iter::successors(Some(Position::start().with_rules(rules)), next).collect()
}

fn fits(query: &Query, level: u8, wants_none: bool) -> bool {
    let Query { line, measure } = query;
    let Ok(answer) = query.counted() else { return false };
    // Only an extra move may come before the sowing asked about, so that one side does all the sowing.
    let is_turn_over = line.last().is_some_and(|last| !last.is_extra_move());
    if line.last_turn().len() < line.sowings().len() || (*measure == Measure::ReadyPits && is_turn_over) {
        return false;
    }
    let sizes = match level {
        ..=1 => 2..=5,
        2 => 3..=8,
        3 | 4 => 5..=12,
        5 => 12..=20,
        _ => 3..=20,
    };
    let has_relays = line.start().rules().has_relays();
    if has_relays && !has_relays_for(level, query) {
        return false;
    }
    let is_sized = |sowing: &Sowing| has_relays || sizes.contains(&sowing.seeds());
    match (measure, line.last()) {
        (Measure::Ends(_), _) => true,
        (Measure::PitsThatAre(side, shape), _) => {
            let [before, after] = [line.start(), line.end()].map(|board| shape.pits(&board, *side));
            // The sowing must change more than the pit that it empties.
            is_middle_game(&line.end()) && after.iter().any(|pit| !before.contains(pit))
        }
        (Measure::RoughScore(side), _) => {
            let overflows = Shape::Overflowing.count(&line.end(), *side) > 0;
            is_middle_game(&line.end()) && overflows && answer.rank() > Some(0)
        }
        (Measure::Banks, _) => !line.end().is_over() && (wants_none || answer != Value::Number(0)),
        (Measure::Holding(_) | Measure::CanSpare(_), last) => {
            is_ending(&line.start())
                && line.end().seeds_at_home(LEARNER) >= 3
                && last.is_none_or(|last| transfer(last, LEARNER) != 0)
        }
        (Measure::Captures, Some(last)) if wants_none && last.rules() == RuleSet::EmptyCapture => {
            // No lap can be one, since it feeds the pit opposite, so the level's sizes do not apply.
            last.seeds() > 1 && last.is_empty_capture()
        }
        (Measure::Captures, Some(last)) if wants_none => {
            is_sized(last)
                && captured(last) == 0
                && matches!(last.last(), Place::Pit(side, pit) if last.before().seeds(side, pit) == 0)
        }
        (Measure::Captures, Some(last)) => is_sized(last) && captured(last) > 0,
        (Measure::ReadyPits, _) => {
            let least = if wants_none { 0..=0 } else { usize::from(level.min(3)).div_ceil(2)..=6 };
            matches!(answer, Value::Pits(pits) if least.contains(&pits.len())) && line.end().legal_pits().count() >= 4
        }
        (_, last) => last.is_some_and(is_sized),
    }
}

fn is_middle_game(position: &Position) -> bool {
    !is_ending(position) && position.seeds_in_play() <= 36
}

/// Whether a question has a relay to follow, and no more relays or seeds than suit the level.
fn has_relays_for(level: u8, Query { line, measure }: &Query) -> bool {
    let mut followed = line.sowings().to_vec();
    followed.extend(line.end().sowings().filter(|_| *measure == Measure::ReadyPits));
    let (level, relays) = (usize::from(level), followed.iter().map(Sowing::relays).sum::<usize>());
    let is_short = followed.iter().all(|sowing| sowing.path().count() <= 4 + 4 * level);
    let fewest = if followed.is_empty() { 0 } else { level.div_ceil(3) };
    is_short && (fewest..=level + usize::from(*measure == Measure::ReadyPits)).contains(&relays)
}

fn step(query: Query) -> Option<Step> {
    let Query { line, measure } = &query;
    let side = line.start().mover();
    let (subject, whose) = if side == LEARNER { ("you", "your") } else { ("they", "their") };
    let sown = line.last().map(|_| format!("Suppose {subject} sow {whose} {}. ", words::sequence(&line.pits())));
    let then = if sown.is_some() { "then " } else { "" };
    let asked = match measure {
        Measure::Lands if line.start().rules().has_relays() => "Where does the sowing stop?".to_owned(),
        Measure::Banks => format!("How many seeds does that put in {whose} store?"),
        Measure::Lands => "Where does the last seed land?".to_owned(),
        Measure::Captures => "How many seeds does that capture, counting the capturing seed?".to_owned(),
        Measure::Ends(_) => "That ends the game. What is the final score?".to_owned(),
        Measure::Holding(_) => format!("How many seeds do you {then}hold, in your store and your pits together?"),
        Measure::CanSpare(_) => format!(
            "You hold your store and your pits together, and it takes {} to win. How many seeds can you {then}spare?",
            majority(&line.end())
        ),
        Measure::PitsThatAre(_, Shape::Overflowing) => {
            format!("Which of {whose} pits then overflow, with seeds enough to go past {whose} store?")
        }
        Measure::PitsThatAre(..) => {
            format!("Which of {whose} pits are then short, with some seeds but too few to reach {whose} store?")
        }
        Measure::RoughScore(_) => {
            format!("What is {whose} rough score{}? {ROUGH_SCORE}", if sown.is_some() { " then" } else { "" })
        }
        _ if sown.is_some() => format!("Which of {whose} pits would then end in {whose} store?"),
        _ => format!("Which of {whose} pits would end in {whose} store, for an extra move?"),
    };
    let (start, marks) = (line.start(), Vec::from_iter(line.pits().first().map(|&pit| Place::Pit(side, pit))));
    Some(Step {
        marks,
        ..Step::new(sown.unwrap_or_default() + &asked, start, Task::Answer(Question::new(query).ok()?))
    })
}
