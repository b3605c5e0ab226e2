use super::Context;
use crate::flow;

/// Hoard or finish? Play an ending out against perfect defence
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  kalah endgame")]
pub struct Args {}

pub fn run(_args: Args, context: &Context) -> anyhow::Result<()> {
    context.interact(flow::endgame::run)
}
