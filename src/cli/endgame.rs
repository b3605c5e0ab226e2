use super::Context;
use super::rule_set::Rules;
use crate::flow;

/// Keep or cash in? Judge an ending, and play it out against perfect defence
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  kalah endgame\n  kalah endgame --seeds 24")]
pub struct Args {
    /// Endings with about this many seeds in the pits, from 4 to 30; without it they grow as you improve
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(4..=30))]
    seeds: Option<u8>,

    #[command(flatten)]
    rules: Rules,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    context.interact(|session| {
        args.rules.apply(session);
        flow::endgame::run_with(session, args.seeds)
    })
}
