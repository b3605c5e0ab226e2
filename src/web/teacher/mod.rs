//! The teacher's page. It is HTML that the script asks for again every few seconds, and forms that it sends as JSON.

mod action;
mod markbook;
mod page;

use anyhow::Context as _;

pub use self::action::{Action, act};
pub use self::page::page;
use super::sitting::Tutor;
use crate::classroom::report::{Learner, Report};
use crate::progress::{Class, Profile, Store};

/// Makes something of the report that `kalah report` gives. The names are of those whose logs cannot be read.
fn with_report<T>(tutor: &Tutor, make: impl FnOnce(&Class, &Report, &[String]) -> T) -> anyhow::Result<T> {
    let class = Class::file(&tutor.data_dir).read()?;
    let stores = Profile::all(&tutor.data_dir).into_iter().map(|profile| Store::of(&tutor.data_dir, profile));
    let (stores, unread): (Vec<Store>, Vec<Store>) = stores.partition(|store| store.require_readable().is_ok());
    let unread: Vec<String> = unread.iter().map(|store| store.profile().to_string()).collect();
    Ok(make(&class, &Report::of_class(&class, stores.iter().map(Learner::of).collect()), &unread))
}

/// The part of the page that changes as the class works.
pub fn marks(tutor: &Tutor) -> anyhow::Result<String> {
    with_report(tutor, |class, report, unread| markbook::markbook(class, report, unread).into_string())
}

pub fn csv(tutor: &Tutor) -> anyhow::Result<String> {
    String::from_utf8(with_report(tutor, |_, report, _| report.csv())??).context("the table is not text")
}
