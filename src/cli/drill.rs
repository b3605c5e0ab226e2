use super::Context;
use super::rule_set::Rules;
use crate::flow;

/// Practise counting: landings, extra moves, captures and final scores
///
/// The questions never run out, and grow harder as you get them right.
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  kalah drill   Answer questions until you quit")]
pub struct Args {
    #[command(flatten)]
    rules: Rules,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    context.interact(|session| {
        args.rules.apply(session);
        flow::drill::run(session)
    })
}
