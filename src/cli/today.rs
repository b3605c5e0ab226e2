use super::Context;
use crate::flow;

/// Five minutes of practice: what is due, the daily puzzle and your weakest idea
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  kalah today")]
pub struct Args {}

pub fn run(_: Args, context: &Context) -> anyhow::Result<()> {
    context.interact(flow::today::run)
}
