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
    describe_commands(&kalah, &kalah, &mut commands);
    out.write_all(commands.to_roff().as_bytes())?;
    Ok(man.render_extra_section(out)?)
}

/// Each command of `parent`, followed by its own, without the options that every command shares.
fn describe_commands(kalah: &clap::Command, parent: &clap::Command, page: &mut Roff) {
    let is_shared =
        |arg: &clap::Arg| arg.is_global_set() && kalah.get_arguments().any(|it| it.get_id() == arg.get_id());
    for command in parent.get_subcommands().filter(|command| !command.is_hide_set()) {
        page.control("SS", command.get_bin_name().unwrap_or_default().split(' ')).control("nf", []);
        let own = command.clone().mut_args(|arg| if is_shared(&arg) { arg.hide(true) } else { arg });
        for line in own.term_width(72).render_help().to_string().lines() {
            page.text([roman(line)]);
        }
        page.control("fi", []);
        describe_commands(kalah, command, page);
    }
}
