use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context as _, bail};

use super::Context;
use crate::content::printable;
use crate::{lesson, puzzle};

/// Write a lesson or a puzzle pack to start from
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  kalah new lesson my-lesson.toml\n  kalah new pack my-pack.toml")]
pub struct Args {
    #[arg(ignore_case = true)]
    what: What,

    /// The file to make; one that exists is never replaced
    file: PathBuf,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum What {
    Lesson,
    Pack,
}

pub fn run(args: Args, _context: &Context) -> anyhow::Result<()> {
    let (template, command) = match args.what {
        What::Lesson => (lesson::TEMPLATE, "learn"),
        What::Pack => (puzzle::TEMPLATE, "puzzle --pack"),
    };
    let name = printable(&args.file.display().to_string());
    match File::create_new(&args.file).and_then(|mut file| file.write_all(template.as_bytes())) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            bail!("{name} already exists, and is left as it was")
        }
        written => written.with_context(|| format!("cannot write {name}"))?,
    }
    let word = if name.contains(' ') { format!("\"{name}\"") } else { name.clone() };
    Ok(writeln!(io::stdout(), "Wrote {name}.\nProve it: kalah check {word}\nTry it:   kalah {command} {word}")?)
}
