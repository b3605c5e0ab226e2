use std::io::Write;

use crate::cli::Context;

/// progress
#[derive(Debug, Default, clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _context: &Context, _out: &mut dyn Write) -> anyhow::Result<()> {
    Ok(())
}
