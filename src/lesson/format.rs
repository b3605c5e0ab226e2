//! A lesson file as it is written. The structs are flat, so that every fault can point at its line.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;
use serde_aux::serde_introspection::serde_introspect;
use toml::Spanned;

use crate::content::{Diagnostics, Source};
use crate::rules::Side;

pub const VERSION: u32 = 1;

/// The side from whose view every lesson is written.
pub const LEARNER: Side = Side::South;

pub const MAX_STEPS: usize = 100;
/// Of claims, marks, wrong answers, options or taught words in one step.
pub const MAX_ITEMS: usize = 30;
pub const MAX_TEXT_CHARS: usize = 1000;
/// Of an id, a title or a chapter.
pub const MAX_NAME_CHARS: usize = 60;
pub const MAX_LINE_SOWINGS: usize = 200;

pub type Field = Spanned<String>;

/// Read first and alone, since a later format may have keys that this one does not know.
#[derive(Deserialize)]
pub struct Header {
    pub format: Option<Spanned<u32>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RawLesson {
    #[serde(rename = "format")]
    pub _format: u32,
    pub id: Field,
    pub title: Field,
    pub chapter: Option<Field>,
    pub order: Option<u32>,
    pub rules: Option<Field>,
    pub recap: Field,
    pub practice: Option<Field>,
    pub pass_mark: Option<Spanned<usize>>,
    #[serde(default)]
    pub step: Vec<RawStep>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RawStep {
    pub id: Field,
    pub kind: Field,
    pub text: Option<Field>,
    pub position: Option<Field>,
    pub after: Option<Field>,
    pub watch: Option<Field>,
    pub hint: Option<Field>,
    pub success: Option<Field>,
    pub review: Option<Field>,
    #[serde(default)]
    pub show_holdings: bool,
    #[serde(default)]
    pub show_overflow: bool,
    #[serde(default)]
    pub mark: Vec<Field>,
    #[serde(default)]
    pub claims: Vec<Field>,
    #[serde(default)]
    pub teaches: Vec<Field>,

    pub goal: Option<Field>,
    pub line: Option<Field>,
    pub ask: Option<Field>,
    pub then: Option<Field>,
    pub topic: Option<Field>,
    pub wrong: Option<BTreeMap<String, Field>>,
    pub option: Option<Vec<RawOption>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RawOption {
    pub text: Field,
    #[serde(default)]
    pub right: bool,
    pub why: Option<Field>,
    pub claim: Option<Field>,
}

impl RawLesson {
    pub fn read(source: &Source) -> Result<RawLesson, Diagnostics> {
        source.toml_with_tables(&[serde_introspect::<RawStep>(), serde_introspect::<RawOption>()].concat())
    }
}

impl RawStep {
    /// The keys in use that only some kinds of step take.
    pub fn special_keys(&self) -> impl Iterator<Item = (&'static str, Range<usize>)> {
        let keys = [
            ("goal", self.goal.as_ref()),
            ("line", self.line.as_ref()),
            ("ask", self.ask.as_ref()),
            ("topic", self.topic.as_ref()),
            ("then", self.then.as_ref()),
            ("wrong", self.wrong.iter().flat_map(BTreeMap::values).next()),
            ("option", self.option.iter().flatten().next().map(|option| &option.text)),
        ];
        keys.into_iter().filter_map(|(key, field)| Some((key, field?.span())))
    }

    pub fn longest_list(&self) -> usize {
        let (wrong, options) = (self.wrong.as_ref().map_or(0, BTreeMap::len), self.option.as_ref().map_or(0, Vec::len));
        self.mark.len().max(self.claims.len()).max(self.teaches.len()).max(wrong).max(options)
    }
}

/// Something from a file, with the bytes that it came from.
#[derive(Clone, Debug)]
pub struct At<T> {
    pub span: Range<usize>,
    pub value: T,
}

/// A message about some bytes of a lesson's file.
pub type Flaw = At<String>;

impl<T> At<T> {
    /// For what no file holds.
    pub fn nowhere(value: T) -> At<T> {
        At { span: 0..0, value }
    }

    pub fn flaw(&self, message: impl Into<String>) -> Flaw {
        At { span: self.span.clone(), value: message.into() }
    }
}

pub fn flaw(field: &Field, message: impl Into<String>) -> Flaw {
    At { span: field.span(), value: message.into() }
}

/// Reads a field, so that what comes of it and any complaint both point at it.
pub fn read<T>(field: &Field, reader: impl FnOnce(&str) -> Result<T, String>) -> Result<At<T>, Flaw> {
    reader(field.get_ref()).map(|value| At { span: field.span(), value }).map_err(|why| flaw(field, why))
}

/// A key that this kind of step cannot do without.
pub fn required<'a, T>(raw: &RawStep, key: &str, field: &'a Option<T>) -> Result<&'a T, Flaw> {
    field.as_ref().ok_or_else(|| flaw(&raw.kind, format!("a step of this kind needs the key '{key}'")))
}
