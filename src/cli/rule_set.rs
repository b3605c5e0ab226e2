//! `--rules`, for every command that takes it.

use std::io::{self, IsTerminal};

use anyhow::ensure;

use crate::flow::{Session, rule_set};
use crate::rules::RuleSet;

#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct Rules {
    /// The rules to play by: standard, empty-capture or avalanche
    #[arg(long, value_name = "NAME")]
    pub rules: Option<RuleSet>,
}

impl Rules {
    /// For whatever a script or a file gives, which is standard unless something says otherwise.
    pub fn or_standard(self) -> RuleSet {
        self.rules.unwrap_or_default()
    }

    /// Puts the rules in force for a sitting that begins from nothing. At a terminal, the learner's own are the default.
    pub fn apply(self, session: &mut Session) {
        let chosen = io::stdin().is_terminal().then(|| rule_set::chosen(session.store.progress()));
        session.rules = self.rules.or(chosen).unwrap_or_default();
    }

    /// Fails if the flag names other rules than `what` has named for itself.
    pub fn agree(self, what: &str, its: RuleSet) -> anyhow::Result<()> {
        let asked = self.rules.unwrap_or(its);
        ensure!(asked == its, "the rules of {what} are {its}, but --rules says {asked}; leave the flag out");
        Ok(())
    }
}
