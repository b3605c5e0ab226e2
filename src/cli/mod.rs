//! The command line: the only reader of arguments, environment and clock.

mod analyze;
mod answer;
mod args;
mod assign;
mod bench;
mod check;
mod completions;
mod context;
mod daily;
mod display;
mod drill;
mod endgame;
mod game_input;
mod generate;
mod help;
mod learn;
mod man;
mod memory;
mod new;
mod openings;
mod play;
mod profile;
mod puzzle;
mod report;
mod review;
mod rule_set;
mod serve;
mod settings;
mod sow;
mod stats;
mod table;
mod today;
mod tools;
mod tournament;
mod who;
mod worksheet;

use std::io::{self, Write};

use clap::{CommandFactory, FromArgMatches};
use context::Context;

use crate::content::{Diagnostics, printable};
use crate::flow;
use crate::progress::Profile;
use crate::ui::Stop;

/// Why the program did not finish its job.
#[derive(Debug)]
pub enum Failure {
    /// Bad content, position or file, with the whole message.
    BadInput(String),
    /// Bad usage, or a request for help.
    Usage(clap::Error),
    /// Ctrl-C.
    Interrupted,
    /// Whoever was reading the output has gone.
    ClosedPipe,
}

/// Runs the command that the process was started with.
pub fn run() -> Result<(), Failure> {
    // Past a limit on file size, a write should fail, which can be reported, rather than end the process.
    #[cfg(unix)]
    // SAFETY: ignoring a signal installs no handler, so no code of ours runs in one.
    unsafe {
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
    }
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    memory::spare_address_space();
    let arguments: Vec<_> = std::env::args_os().map(game_input::not_a_flag).collect();
    let matches = args::Cli::command()
        .try_get_matches_from(&arguments)
        .or_else(|_| help::for_showing(args::Cli::command(), &arguments).try_get_matches_from(&arguments));
    let cli = matches.and_then(|matches| args::Cli::from_arg_matches(&matches)).map_err(Failure::Usage)?;
    let mut context = Context::resolve(&cli)?;
    match cli.command {
        Some(command) => command.run(&context)?,
        None => {
            let named = Profile::named(context.profile.as_deref())?;
            let asked = who::meant(named, context.profile.is_none(), &context.data_dir, &context.display)?;
            let Some(learner) = asked else { return Ok(()) };
            context.profile = Some(learner.to_string()).filter(|_| !learner.is_default());
            context.is_learner_sure = true;
            context.interact(flow::menu::run)?;
        }
    }
    Ok(())
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Failure {
        let io_error = match error.downcast_ref() {
            Some(Stop::Interrupted) => return Failure::Interrupted,
            Some(Stop::Io(io_error)) => Some(io_error),
            _ => error.downcast_ref::<io::Error>(),
        };
        if io_error.is_some_and(|io_error| io_error.kind() == io::ErrorKind::BrokenPipe) {
            return Failure::ClosedPipe;
        }
        match error.downcast::<clap::Error>() {
            Ok(usage) => Failure::Usage(usage),
            Err(error) if error.is::<Diagnostics>() => Failure::BadInput(error.to_string()),
            Err(error) => Failure::BadInput(printable(&format!("error: {error:#}"))),
        }
    }
}

/// An error that ends the program as bad usage.
fn usage_error(message: impl std::fmt::Display) -> anyhow::Error {
    clap::Error::raw(clap::error::ErrorKind::InvalidValue, printable(&format!("{message}\n"))).into()
}

/// Prints one object as one line of standard output.
fn print_json(object: &impl serde::Serialize) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(object)?)?)
}
