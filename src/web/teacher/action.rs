//! What the teacher's forms ask for. None of them can name a file.

use std::sync::Mutex;

use anyhow::{Context as _, anyhow, ensure};
use maud::{Markup, html};
use serde::Deserialize;

use crate::classroom::assign;
use crate::classroom::report::Learner;
use crate::lesson;
use crate::progress::{Assignment, Class, Profile, Store};
use crate::puzzle::{Puzzle, Wanted};
use crate::rules::RuleSet;
use crate::solver::Share;
use crate::ui::Section;
use crate::web::keys::Keys;
use crate::web::sitting::Tutor;
use crate::web::view;

/// A form's fields are all text.
#[derive(Debug, Deserialize)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum Action {
    SetLesson { lesson: String },
    SetPuzzles { kind: String, rating: String, count: String },
    Remove { assignment: String },
    Look { pupil: String, puzzle: String },
    LookInLesson { pupil: String, lesson: String },
    Move { pupil: String },
    List { pupil: String },
    Unlist { pupil: String },
    ShowTables,
    HideTables,
}

/// Gives what the teacher is to be shown, which may be nothing. `send_away` closes a learner's windows.
pub fn act(action: Action, tutor: &Tutor, keys: &Mutex<Keys>, send_away: impl Fn(&Profile)) -> anyhow::Result<Markup> {
    let (file, now) = (Class::file(&tutor.data_dir), (tutor.clock)().datetime());
    let known = |name: &str| {
        let profile = Profile::all(&tutor.data_dir).into_iter().find(|profile| profile.name() == name);
        profile.map(|profile| Store::of(&tutor.data_dir, profile)).context("there is no such learner")
    };
    match action {
        Action::SetLesson { lesson } => {
            let lesson = lesson::find(&lesson).context("there is no such lesson")?;
            file.change(|class| class.assign(assign::course_lesson(lesson, now)).map(drop))??;
        }
        Action::SetPuzzles { kind, rating, count } => {
            let kinds = kind.split_terminator(',').map(str::parse).collect::<Result<_, _>>();
            let wanted = Wanted {
                kinds: kinds.map_err(|why| anyhow!("{why}"))?,
                ratings: Some(rating.parse().map_err(|why| anyhow!("{why}"))?),
            };
            let count = count.trim().parse().ok().context("the number of puzzles must be a whole number")?;
            file.change(|class| {
                let assignment = assign::from_bank(class, &wanted, count, RuleSet::Standard, now)?;
                class.assign(assignment).map(drop)
            })??;
        }
        Action::Remove { assignment } => file.change(|class| class.assignments.retain(|it| tag(it) != assignment))?,
        Action::List { pupil } => file.change(|class| _ = class.unlisted.remove(&pupil))?,
        Action::Unlist { pupil } => {
            known(&pupil)?;
            file.change(|class| _ = class.unlisted.insert(pupil))?;
        }
        Action::ShowTables => file.change(|class| class.hides_tables = false)?,
        Action::HideTables => file.change(|class| class.hides_tables = true)?,
        Action::Look { pupil, puzzle } => {
            let (store, share) = (known(&pupil)?, Share::of(&tutor.pool, tutor.limits.nodes));
            share.begin_request();
            let answer = Learner::of(&store).wrong_in_puzzle(Puzzle::from_id(&puzzle)?, &tutor.solver.shared(&share));
            return wrong_answers(answer.as_slice());
        }
        Action::LookInLesson { pupil, lesson } => {
            return wrong_answers(&Learner::of(&known(&pupil)?).wrong_in_lesson(&lesson));
        }
        Action::Move { pupil } => {
            let store = known(&pupil)?;
            let profile = store.profile();
            let code = keys.lock().unwrap_or_else(std::sync::PoisonError::into_inner).release(profile)?;
            send_away(profile);
            return Ok(html! {
                h2 { "Moving " bdi { (profile) } }
                p { "The old device is signed out. On the new one, open the learners' link and type this in place of a name. It works once." }
                p.code { (code) }
            });
        }
    }
    Ok(html! {})
}

/// Stands for an assignment on the page, since its id may be a path on this machine.
pub fn tag(assignment: &Assignment) -> String {
    format!("{:08x}", crc32fast::hash(assignment.id.as_bytes()))
}

fn wrong_answers(answers: &[Section]) -> anyhow::Result<Markup> {
    ensure!(!answers.is_empty(), "that answer was not recorded");
    Ok(html! { @for it in answers { h2 { bdi { (it.title) } } @for part in &it.parts { (view::part(part)) } } })
}
