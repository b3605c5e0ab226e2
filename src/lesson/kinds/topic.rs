//! `fresh`: a question on a topic, with a new position each time.

use crate::content::suggestion;
use crate::explain::english::words::list;
use crate::lesson::format::{Flaw, RawStep, read, required};
use crate::rules::{RuleSet, excerpt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Landing,
    ExtraMoves,
    CaptureSize,
    Lap,
    FinalScore,
    Spare,
    Chain,
    Threat,
    Defence,
    Capture,
    Reply,
    Overflow,
    ShortPits,
    RoughScore,
    BigPit,
    Hoard,
    Finish,
}

impl Topic {
    pub const NAMES: [(&str, Topic); 17] = [
        ("landing", Topic::Landing),
        ("extra-moves", Topic::ExtraMoves),
        ("capture-size", Topic::CaptureSize),
        ("lap", Topic::Lap),
        ("final-score", Topic::FinalScore),
        ("spare", Topic::Spare),
        ("chain", Topic::Chain),
        ("threat", Topic::Threat),
        ("defence", Topic::Defence),
        ("capture", Topic::Capture),
        ("reply", Topic::Reply),
        ("overflow", Topic::Overflow),
        ("short-pits", Topic::ShortPits),
        ("rough-score", Topic::RoughScore),
        ("big-pit", Topic::BigPit),
        ("hoard", Topic::Hoard),
        ("finish", Topic::Finish),
    ];

    pub(super) fn read(raw: &RawStep, rules: RuleSet) -> Result<Topic, Flaw> {
        Ok(read(required(raw, "topic", &raw.topic)?, |name| Topic::named(name)?.under(rules))?.value)
    }

    fn named(name: &str) -> Result<Topic, String> {
        let names = Topic::NAMES.map(|(name, _)| name);
        let found = Topic::NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
        found.map(|&(_, topic)| topic).ok_or_else(|| {
            format!(
                "unknown topic '{}' (the topics are {}){}",
                excerpt(name),
                list(names, "and"),
                suggestion(name, names)
            )
        })
    }

    /// Under other rules, only the drill's questions are drawn.
    fn under(self, rules: RuleSet) -> Result<Topic, String> {
        match self {
            Topic::Landing | Topic::ExtraMoves | Topic::FinalScore | Topic::Spare => Ok(self),
            Topic::CaptureSize | Topic::Lap if rules.has_captures() => Ok(self),
            _ if rules == RuleSet::Standard => Ok(self),
            _ => Err(format!("this topic has no questions under {rules}: write the step out, with a position")),
        }
    }
}
