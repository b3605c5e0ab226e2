//! What a puzzle that announced no theme turned out to be about.

use super::words::{sentences, uncapitalised};
use crate::explain::fact::combination::Combination;
use crate::explain::reason::Idea;

pub fn theme(idea: Option<Idea>, combination: Option<Combination>) -> String {
    let combination = combination.map(|combination| match combination {
        Combination::DefenceWithThreat => "The answer is a defence that is also a threat.",
        Combination::CaptureDeclined => "The answer passes up a capture.",
        Combination::Sacrifice => "The answer is a sacrifice: it allows them a capture.",
        Combination::ExtraMoveDeclined => "The answer passes up an extra move.",
    });
    let idea = idea.map(|idea| format!("The theme: {}.", uncapitalised(idea.title())));
    sentences(idea.into_iter().chain(combination.map(str::to_owned)))
}
