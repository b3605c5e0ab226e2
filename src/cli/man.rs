use std::io::{self, Write};

use clap::CommandFactory;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::Context;
use super::args::Cli;

/// Print the manual page
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  kalah man > ~/.local/share/man/man1/kalah.1")]
pub struct Args {}

pub fn run(_args: Args, _context: &Context) -> anyhow::Result<()> {
    let out = &mut io::stdout().lock();
    let mut kalah = Cli::command().disable_help_subcommand(true);
    kalah.build();
    let man = Man::new(kalah.clone());
    man.render_title(out)?;
    man.render_name_section(out)?;
    man.render_synopsis_section(out)?;
    man.render_description_section(out)?;
    man.render_options_section(out)?;
    // One page holds every command, so that there is one file to install.
    let mut commands = Roff::new();
    commands.control("SH", ["COMMANDS"]);
    for command in kalah.get_subcommands().filter(|command| !command.is_hide_set()) {
        let hide_shared = |arg: clap::Arg| if arg.is_global_set() { arg.hide(true) } else { arg };
        commands.control("SS", ["kalah", command.get_name()]).control("nf", []);
        for line in command.clone().mut_args(hide_shared).term_width(72).render_help().to_string().lines() {
            commands.text([roman(line)]);
        }
        commands.control("fi", []);
    }
    out.write_all(commands.to_roff().as_bytes())?;
    Ok(man.render_extra_section(out)?)
}
