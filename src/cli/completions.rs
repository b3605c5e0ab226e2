use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

use super::Context;
use super::args::Cli;

/// Print a script that completes kalah's commands in your shell
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  kalah completions bash > ~/.local/share/bash-completion/completions/kalah")]
pub struct Args {
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(args: Args, _context: &Context) -> anyhow::Result<()> {
    // The generator panics when it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "kalah", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
