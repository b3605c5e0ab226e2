//! From a file's flat structs to a lesson: everything that can be checked without the solver.

use std::collections::HashSet;
use std::time::Instant;

use super::draft::Draft;
use super::fact::{Shape, read_line, read_place};
use super::format::{
    At, Field, Flaw, Header, LEARNER, MAX_ITEMS, MAX_NAME_CHARS, MAX_STEPS, RawLesson, RawStep, VERSION, flaw, read,
    required,
};
use super::step::Step;
use super::{Lesson, Practice, kinds};
use crate::content::{Diagnostics, Source, printable};
use crate::exercise::Value;
use crate::explain::fact::turn::has_countless_turns;
use crate::notation::read_position;
use crate::puzzle::Kind;
use crate::rules::{Line, RuleSet, excerpt};

/// Reads a lesson, giving up at the deadline: counting long chains for its text takes time.
/// Its rules are `rules` unless it says otherwise.
pub fn lesson(source: &Source, rules: RuleSet, deadline: Option<Instant>) -> Result<Lesson, Diagnostics> {
    match source.toml::<Header>()?.format {
        Some(format) if *format.get_ref() != VERSION => {
            let message = format!("this kalah reads lessons of format {VERSION}; a newer one may read this file");
            return Err(source.fault(format.span(), message).into());
        }
        Some(_) => {}
        None => return Err(source.whole_file_fault(format!("a lesson begins with 'format = {VERSION}'")).into()),
    }
    let raw = RawLesson::read(source)?;
    if !(1..=MAX_STEPS).contains(&raw.step.len()) {
        return Err(source
            .whole_file_fault(format!("a lesson has 1 to {MAX_STEPS} steps, each under [[step]]"))
            .into());
    }
    validate(&raw, rules, deadline).map_err(|flaws| faults(source, flaws))
}

pub fn faults(source: &Source, flaws: Vec<Flaw>) -> Diagnostics {
    Diagnostics(flaws.into_iter().map(|flaw| source.fault(flaw.span, flaw.value)).collect())
}

fn validate(raw: &RawLesson, rules: RuleSet, deadline: Option<Instant>) -> Result<Lesson, Vec<Flaw>> {
    let named = raw.rules.as_ref().map(|name| read(name, |name| name.parse::<RuleSet>().map_err(|it| it.to_string())));
    let rules = named.transpose().map_err(|flaw| vec![flaw])?.map_or(rules, |named| named.value);
    let (mut steps, mut flaws, mut ids) = (Vec::new(), Vec::new(), HashSet::new());
    let (mut whole, mut prose) = (Draft::default(), Vec::new());
    for (index, raw_step) in raw.step.iter().enumerate() {
        let mut draft = Draft::new(rules, deadline);
        match step(&mut draft, raw_step) {
            Ok(step) if !ids.insert(step.id.clone()) => flaws.push(flaw(&raw_step.id, "another step has this id")),
            Ok(step) => {
                steps.push(step);
                flaws.extend(draft.unvouched());
            }
            Err(flaw) if draft.is_late() => return Err(vec![flaw]),
            Err(flaw) => flaws.push(flaw),
        }
        whole.proven.extend(draft.proven);
        prose.extend(draft.prose.into_iter().map(|text| (index, text)));
    }
    if !flaws.is_empty() {
        return Err(flaws);
    }
    let asking = steps.iter().filter(|step| !matches!(step.task(), kinds::Task::Read)).count();
    if asking == 0 {
        return Err(vec![steps[0].task.flaw("a lesson needs at least one step that is more than text")]);
    }
    let heading = |whole: &mut Draft| {
        let lesson = Lesson {
            id: id(&raw.id)?,
            title: name(&raw.title)?,
            chapter: raw.chapter.as_ref().map(name).transpose()?.unwrap_or_default(),
            recap: whole.prose(&raw.recap)?,
            practice: raw.practice.as_ref().map_or(Ok(Practice::Drill), |kind| puzzles(kind, rules))?,
            rules,
            order: raw.order,
            pass_mark: match &raw.pass_mark {
                Some(mark) if !(1..=asking).contains(mark.get_ref()) => {
                    return Err(At { span: mark.span(), value: "a pass mark is from 1 to the number of steps".into() });
                }
                mark => mark.as_ref().map(|mark| *mark.get_ref()),
            },
            is_built_in: false,
            pages: Vec::new(),
            prose: prose.into_iter().chain(whole.prose.drain(..).map(|recap| (steps.len(), recap))).collect(),
            steps,
        };
        whole.unvouched().next().map_or(Ok(lesson), Err)
    };
    heading(&mut whole).map_err(|flaw| vec![flaw])
}

fn name(field: &Field) -> Result<String, Flaw> {
    let name = printable(field.get_ref()).split_whitespace().collect::<Vec<_>>().join(" ");
    let fits = (1..=MAX_NAME_CHARS).contains(&name.chars().count());
    fits.then_some(name).ok_or_else(|| flaw(field, format!("this must be 1 to {MAX_NAME_CHARS} characters long")))
}

fn id(field: &Field) -> Result<String, Flaw> {
    let id = name(field)?.to_lowercase();
    let is_plain = id.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_');
    is_plain.then_some(id).ok_or_else(|| flaw(field, "an id is made of letters, digits, hyphens and underscores"))
}

fn puzzles(field: &Field, rules: RuleSet) -> Result<Practice, Flaw> {
    if read(field, |name| Ok::<_, String>(name.trim().eq_ignore_ascii_case("openings")))?.value {
        return Ok(Practice::Openings);
    }
    let kind = |name: &str| match name.parse::<Kind>() {
        _ if name.trim().eq_ignore_ascii_case("any") => Ok(None),
        kind => kind.and_then(|kind| kind.require_under(rules).map(|()| Some(kind))),
    };
    Ok(Practice::Puzzles(read(field, kind)?.value))
}

fn step(draft: &mut Draft, raw: &RawStep) -> Result<Step, Flaw> {
    let kind = kinds::of(raw)?;
    if raw.longest_list() > MAX_ITEMS {
        return Err(flaw(&raw.id, format!("a list in this step is longer than the limit of {MAX_ITEMS}")));
    }
    let scene = scene(raw, draft.rules)?;
    draft.position = scene.as_ref().map(Line::end);
    let task = At { span: raw.kind.span(), value: (kind.read)(raw, draft)? };
    let marks = raw.mark.iter().map(|mark| Ok(read(mark, |text| read_place(text, LEARNER))?.value));
    let hint = raw.hint.as_ref().map(|hint| Ok(At { span: hint.span(), value: draft.prose(hint)? })).transpose()?;
    let wrong = raw.wrong.iter().flatten().map(|(answer, text)| wrong(draft, task.value.shape(), answer, text));
    Ok(Step {
        wrong: wrong.collect::<Result<_, _>>()?,
        id: id(&raw.id)?,
        review: raw.review.as_ref().map(id).transpose()?,
        text: match &raw.text {
            // A drawn step brings its own.
            None if raw.topic.is_some() => String::new(),
            text => draft.prose(required(raw, "text", text)?)?,
        },
        success: raw.success.as_ref().map(|success| draft.prose(success)).transpose()?,
        claims: raw.claims.iter().map(|claim| draft.claim(claim)).collect::<Result<_, _>>()?,
        teaches: raw.teaches.iter().map(name).collect::<Result<_, _>>()?,
        marks: marks.collect::<Result<_, _>>()?,
        shows_holdings: raw.show_holdings,
        shows_overflow: raw.show_overflow,
        scene,
        hint,
        task,
    })
}

fn wrong(draft: &mut Draft, shape: Shape, answer: &str, text: &Field) -> Result<(At<Value>, String), Flaw> {
    let unreadable = |advice| format!("'{}' is not an answer to this step. {advice}", excerpt(answer));
    Ok((read(text, |_| shape.read(answer, LEARNER).map_err(unreadable))?, draft.prose(text)?))
}

fn scene(raw: &RawStep, rules: RuleSet) -> Result<Option<Line>, Flaw> {
    let Some(position) = &raw.position else {
        let stray = raw.after.iter().chain(&raw.watch).chain(&raw.mark).next();
        return stray.map_or(Ok(None), |field| Err(flaw(field, "this needs the step to have a 'position'")));
    };
    let play = |start, pits: &Option<Field>| match pits {
        Some(pits) => Ok::<_, Flaw>(read(pits, |pits| read_line(start, pits))?.value),
        None => Ok(Line::new(start)),
    };
    let start = read(position, |text| read_position(text, None, rules).map_err(|error| error.to_string()))?;
    let start = start.value.position;
    if has_countless_turns(&start) {
        return Err(flaw(position, "there are too many chains of relays to count: use at most 48 seeds in the pits"));
    }
    Ok(Some(play(play(start, &raw.after)?.end(), &raw.watch)?))
}
