//! `kalah --help`, with the commands in groups, and in the colours that the flags ask for.

use std::ffi::OsString;
use std::fmt::Write;

use clap::builder::{StyledStr, Styles};
use clap::{Arg, ArgAction, Command, FromArgMatches};

use super::display;

const FOR_LEARNERS: [&str; 14] = [
    "learn",
    "puzzle",
    "daily",
    "today",
    "endgame",
    "drill",
    "openings",
    "play",
    "tournament",
    "review",
    "stats",
    "serve",
    "profile",
    "settings",
];
const FOR_TEACHERS: [&str; 6] = ["assign", "report", "worksheet", "new", "check", "generate"];

/// The command as it shows help and usage errors for these arguments.
pub fn for_showing(kalah: Command, arguments: &[OsString]) -> Command {
    // clap shows help as soon as it meets the flag, so a first pass reads on past it for the flags on colour.
    let help = Arg::new("help").short('h').long("help").global(true).action(ArgAction::Count);
    let lenient = kalah.clone().ignore_errors(true).disable_help_flag(true).disable_help_subcommand(true).arg(help);
    let flags = lenient.try_get_matches_from(arguments).and_then(|flags| display::Args::from_arg_matches(&flags));
    let template = template(&kalah);
    kalah.color(flags.map(|flags| flags.colour()).unwrap_or_default()).help_template(template)
}

/// clap has one heading for all commands, so each group is laid out as the help of a command of its own.
fn template(kalah: &Command) -> StyledStr {
    let heading_of = |command: &Command| match command.get_name() {
        name if FOR_LEARNERS.contains(&name) => "For learners",
        name if FOR_TEACHERS.contains(&name) => "For teachers",
        _ => "For tinkerers",
    };
    let mut text = String::from("{about-with-newline}\n{usage-heading} {usage}\n\n");
    for heading in ["For learners", "For teachers", "For tinkerers"] {
        let commands = kalah.get_subcommands().filter(|command| heading_of(command) == heading);
        let group = Command::new("kalah").subcommands(commands).subcommand_help_heading(heading).max_term_width(100);
        let mut group = group.disable_help_flag(true).disable_help_subcommand(true).help_template("{all-args}");
        _ = writeln!(text, "{}", group.render_help().ansi());
    }
    let style = *Styles::default().get_header();
    _ = write!(text, "{style}Options for every command:{style:#}\n{{options}}{{after-help}}");
    text.into()
}
