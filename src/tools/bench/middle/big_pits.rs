//! When to open a big pit, and what becomes of one under perfect play.

use std::io::{self, Write};

use super::survey::{Decision, percent};
use crate::explain::fact::shape::{Shape, big_pits, tipped};
use crate::rules::{Pit, Position, Side, Sowing, Turn};
use crate::solver::Solver;
use crate::tools::bench::habit::Habit;

fn only_big_pit(position: &Position, side: Side) -> Option<Pit> {
    if let [pit] = big_pits(position, side)[..] { Some(pit) } else { None }
}

fn is_threatened(opening: &Sowing) -> bool {
    let theirs = Turn::all(&opening.before().with_mover(opening.side().other()));
    theirs.iter().any(|turn| turn.robs(opening.pit()))
}

/// Whether nothing but shape is at stake: there is no extra move, and the pit neither captures nor is threatened.
fn is_calm(opening: &Sowing) -> bool {
    !opening.before().sowings().any(|it| it.is_extra_move()) && opening.capture().is_none() && !is_threatened(opening)
}

fn has_best_rough_score(opening: &Sowing) -> bool {
    let score = Habit::RoughScore.score(opening);
    opening.before().sowings().all(|it| it == *opening || Habit::RoughScore.score(&it) < score)
}

/// Something that may be true of a case.
type Sign<T> = fn(&T) -> bool;

pub fn when_to_open(all: &[Decision], out: &mut dyn Write) -> io::Result<()> {
    let case = |decision: &Decision| {
        let opening = decision.position().sow(only_big_pit(&decision.position(), decision.played.side())?).ok()?;
        let keeping = decision.values.iter().filter(|(it, _)| *it != opening).map(|(it, _)| decision.loss(it)).min()?;
        (keeping != decision.loss(&opening)).then_some((opening, keeping > 0))
    };
    let cases = Vec::from_iter(all.iter().filter(|it| it.is_within(&(17..=36))).filter_map(case));
    let signs: [(&str, Sign<Sowing>); 9] = [
        ("whenever it matters", |_| true),
        ("it is threatened", is_threatened),
        ("it captures", |it| it.capture().is_some()),
        ("no short pit is left", |it| Shape::Short.count(&it.before(), it.side()) == 0),
        ("all is calm, and it tips none of their pits", |it| is_calm(it) && tipped(it) <= 0),
        ("all is calm, and it tips one", |it| is_calm(it) && tipped(it) == 1),
        ("all is calm, and it tips two or more", |it| is_calm(it) && tipped(it) >= 2),
        ("it has the best rough score", has_best_rough_score),
        ("it has not", |it| !has_best_rough_score(it)),
    ];
    writeln!(
        out,
        "\n{:<44} {:>7} {:>18}",
        "One big pit, with 17 to 36 seeds in the pits", "boards", "opening is right"
    )?;
    for (name, sign) in signs {
        let verdicts = Vec::from_iter(cases.iter().filter(|(opening, _)| sign(opening)).map(|&(_, is_right)| is_right));
        writeln!(out, "{name:<44} {:>7} {:>17.0}%", verdicts.len(), percent(verdicts))?;
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Swept,
    Opened,
    Captured,
}

/// A big pit of the side that has just moved.
struct Hoard {
    pit: u8,
    /// Its owner's short pits, less the other side's.
    short_lead: i32,
    fate: Fate,
}

fn hoard(position: &Position, solver: &Solver) -> Option<Hoard> {
    let owner = position.mover().other();
    let pit = only_big_pit(position, owner)?;
    let fate = solver.best_line(position).iter().find_map(|sowing| match sowing.side() == owner {
        true => (sowing.pit() == pit).then_some(Fate::Opened),
        false => sowing.robs(pit).then_some(Fate::Captured),
    });
    Some(Hoard { pit: pit.number(), short_lead: Shape::Short.lead(position, owner), fate: fate.unwrap_or(Fate::Swept) })
}

pub fn fates(all: &[Decision], solver: &Solver, out: &mut dyn Write) -> io::Result<()> {
    let boards = all.iter().filter(|it| it.is_within(&(17..=30)));
    let hoards = Vec::from_iter(boards.filter_map(|it| hoard(&it.position(), solver)));
    let groups: [(&str, Sign<Hoard>); 6] = [
        ("it is pit 1 or 2", |it| it.pit <= 2),
        ("it is pit 3 or 4", |it| matches!(it.pit, 3 | 4)),
        ("it is pit 5 or 6", |it| it.pit >= 5),
        ("its owner has more short pits", |it| it.short_lead > 0),
        ("as many", |it| it.short_lead == 0),
        ("fewer", |it| it.short_lead < 0),
    ];
    writeln!(out, "\n{:<44} {:>7}    swept   opened captured", "A big pit's fate, from 17 to 30 seeds", "boards")?;
    for (name, is_member) in groups {
        let fates = Vec::from_iter(hoards.iter().filter(|it| is_member(it)).map(|it| it.fate));
        let share = |fate| format!("{:>8.0}%", percent(fates.iter().map(|&it| it == fate)));
        writeln!(
            out,
            "{name:<44} {:>7}{}",
            fates.len(),
            [Fate::Swept, Fate::Opened, Fate::Captured].map(share).concat()
        )?;
    }
    Ok(())
}
