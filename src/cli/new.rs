use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, bail};

use super::Context;
use crate::content::printable;
use crate::terminal::dialog;
use crate::ui::{Outcome, Stop};
use crate::{lesson, puzzle};

/// Write a lesson or a puzzle pack to start from
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  kalah new lesson my-lesson.toml\n  kalah new pack my-pack.toml")]
pub struct Args {
    /// On a terminal, what is left out is asked for
    #[arg(ignore_case = true)]
    what: Option<What>,

    /// The file to make; one that exists is never replaced
    file: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum What {
    Lesson,
    Pack,
}

/// Asks for whatever the arguments leave out.
fn complete(args: Args) -> Outcome<(What, PathBuf)> {
    let ask_what = || dialog::select("What would you like to write?", &["A lesson", "A puzzle pack"], 0);
    let what = args.what.map_or_else(|| ask_what().map(|index| [What::Lesson, What::Pack][index]), Ok)?;
    let is_free = |name: &str| if Path::new(name).exists() { Err("that file already exists".into()) } else { Ok(()) };
    let file =
        args.file.map_or_else(|| dialog::line("File to make, such as mine.toml", is_free).map(PathBuf::from), Ok)?;
    if file.as_os_str().is_empty() { Err(Stop::Quit) } else { Ok((what, file)) }
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let (what, file) = match args {
        Args { what: Some(what), file: Some(file) } => (what, file),
        _ if !context.display.is_capable() => {
            return Err(super::usage_error("say what to write and where: kalah new <lesson|pack> <FILE>"));
        }
        _ => match complete(args) {
            Err(Stop::Quit) => return Ok(writeln!(io::stdout(), "Nothing was written.")?),
            answers => answers?,
        },
    };
    let (template, command) = match what {
        What::Lesson => (lesson::TEMPLATE, "learn"),
        What::Pack => (puzzle::TEMPLATE, "puzzle --pack"),
    };
    let name = printable(&file.display().to_string());
    match File::create_new(&file).and_then(|mut file| file.write_all(template.as_bytes())) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            bail!("{name} already exists, and is left as it was")
        }
        written => written.with_context(|| format!("cannot write {name}"))?,
    }
    let word = if name.contains(' ') { format!("\"{name}\"") } else { name.clone() };
    Ok(writeln!(io::stdout(), "Wrote {name}.\nProve it: kalah check {word}\nTry it:   kalah {command} {word}")?)
}
