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
    // The generator offers hidden commands like any other, so it is given a copy without them.
    let all = Cli::command();
    let shown = all.get_subcommands().filter(|command| !command.is_hide_set());
    let mut kalah =
        clap::Command::new("kalah").version(env!("CARGO_PKG_VERSION")).args(all.get_arguments()).subcommands(shown);
    // The generator panics when it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut kalah, "kalah", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
