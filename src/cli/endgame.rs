use super::Context;
use super::rule_set::Rules;
use crate::flow;

/// Hoard or finish? Play an ending out against perfect defence
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  kalah endgame")]
pub struct Args {
    #[command(flatten)]
    rules: Rules,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    context.interact(|session| {
        args.rules.apply(session);
        flow::endgame::run(session)
    })
}
