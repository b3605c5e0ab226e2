use super::Context;
use crate::flow;

/// Continue: about ten minutes of reviews, a lesson, the day's puzzle, and a game or a drill
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  kalah today")]
pub struct Args {}

pub fn run(_: Args, context: &Context) -> anyhow::Result<()> {
    context.interact(flow::today::run)
}
