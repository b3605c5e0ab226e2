use super::Context;
use crate::flow;

/// Practise counting: landings, extra moves, captures and final scores
///
/// The questions never run out, and grow harder as you get them right.
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  kalah drill   Answer questions until you quit")]
pub struct Args {}

pub fn run(_args: Args, context: &Context) -> anyhow::Result<()> {
    context.interact(flow::drill::run)
}
