use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context as _;
use jiff::ZonedDateTime;

use super::stats::{open_all, open_to_report, warn_of_damage};
use super::{Context, print_json};
use crate::content::printable;
use crate::explain::english::words::count;
use crate::flow::stats::ranking::{self, Standing};
use crate::progress::{Class, Imported, Profile, Stray};
use crate::terminal::dialog;
use crate::ui::Stop;

/// Rank the learners on this machine; export, import, merge or reset progress
///
/// A profile is made by using it: `kalah --profile Ana`.
#[derive(Debug, clap::Args)]
#[command(visible_alias = "profiles", after_help = AFTER_HELP)]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,

    /// Print the table as one JSON object for each profile
    #[arg(long, global = true)]
    json: bool,
}

const AFTER_HELP: &str = "\
Examples:
  kalah profile                              Rank everyone by rating and daily streak
  kalah profile export ana.log --profile Ana
  kalah profile import ana.log";

#[derive(Debug, clap::Subcommand)]
enum Action {
    /// Rank the profiles by rating, then by daily streak (the default)
    #[command(after_help = "Example:\n  kalah profile list")]
    List,
    /// Write all progress and saved games to a file
    #[command(after_help = "Example:\n  kalah profile export backup.log")]
    Export {
        /// Standard output if left out or `-`
        file: Option<PathBuf>,
    },
    /// Add an exported file to this progress; nothing is counted twice
    #[command(after_help = "Example:\n  kalah profile import backup.log")]
    Import {
        /// `-` is standard input
        file: PathBuf,
    },
    /// Add the stray copies in the data folder, such as a sync tool leaves, to their profiles
    #[command(after_help = "Example:\n  kalah profile merge")]
    Merge,
    /// Hide the club's tables from learners or, with --profile, remove that name from them
    #[command(after_help = "Example:\n  kalah profile hide --profile Ana")]
    Hide,
    /// Undo `hide`
    #[command(after_help = "Example:\n  kalah profile show")]
    Show,
    /// Start afresh: forget lessons, puzzles and saved games, but keep the settings
    #[command(after_help = "Example:\n  kalah profile reset --profile Ana")]
    Reset {
        /// Do not ask first
        #[arg(long, short)]
        yes: bool,
    },
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let profile = Profile::named(context.profile.as_deref())?;
    match args.action.unwrap_or(Action::List) {
        Action::List => list(&profile, args.json, context),
        _ if args.json => Err(super::usage_error("--json is for the table of profiles alone")),
        Action::Export { file } => export(&profile, file.as_deref().filter(|&file| file != "-"), context),
        Action::Import { file } => import(&profile, &file, context),
        Action::Merge => merge(&profile, context),
        Action::Hide => hide(&profile, true, context),
        Action::Show => hide(&profile, false, context),
        Action::Reset { yes } => reset(&profile, yes, context),
    }
}

fn list(current: &Profile, json: bool, context: &Context) -> anyhow::Result<()> {
    let today = ZonedDateTime::now().date();
    let mut standings: Vec<_> = open_all(context)?.iter().map(|store| Standing::of(store, today)).collect();
    ranking::rank(&mut standings);
    if json {
        return standings.iter().try_for_each(|standing| {
            print_json(&serde_json::json!({
                "name": standing.profile.name(),
                "rating": standing.rating.points(),
                "puzzles_attempted": standing.first_tries.tried,
                "puzzles_solved": standing.first_tries.right,
                "daily_streak": standing.daily_streak,
            }))
        });
    }
    Ok(write!(io::stdout(), "{}", context.display.parts(&ranking::table(&standings, current)))?)
}

fn export(profile: &Profile, file: Option<&Path>, context: &Context) -> anyhow::Result<()> {
    let mut store = open_to_report(context)?;
    if !store.progress().is_new() {
        store.sign(&ZonedDateTime::now());
    }
    let Some(file) = file else { return Ok(io::stdout().write_all(profile.export(&context.data_dir)?.as_bytes())?) };
    let records =
        profile.export_to(&context.data_dir, file).with_context(|| format!("cannot export to {}", file.display()))?;
    let advice =
        if records == 0 { " This profile has no progress; to export another, add --profile NAME." } else { "" };
    tell(&format!("Exported {} to {}.{advice}", count(records as i64, "record"), file.display()), context)
}

fn import(profile: &Profile, file: &Path, context: &Context) -> anyhow::Result<()> {
    open_to_report(context)?;
    let imported = if file == "-" {
        profile.import(&context.data_dir, io::stdin())
    } else {
        File::open(file).map_err(Into::into).and_then(|input| profile.import(&context.data_dir, input))
    };
    let imported = imported.with_context(|| format!("cannot import {}", file.display()))?;
    tell(&format!("Imported {}.", account(&imported, file)?), context)
}

/// "3 new records; 12 already here".
fn account(imported: &Imported, file: &Path) -> io::Result<String> {
    warn_of_damage(imported.damaged_lines, file)?;
    let known = match imported.already_here {
        0 => String::new(),
        known => format!("; {known} already here"),
    };
    Ok(format!("{}{known}", count(imported.added as i64, "new record")))
}

/// One copy that cannot be merged does not hold up the others.
fn merge(profile: &Profile, context: &Context) -> anyhow::Result<()> {
    let mut strays = Stray::all(&context.data_dir);
    strays.retain(|stray| context.profile.is_none() || stray.owner == *profile);
    if strays.is_empty() {
        return tell("There is no stray copy of a log in the data folder.", context);
    }
    let mut failures = Vec::new();
    for stray in strays {
        let (name, whose) = (stray.path.file_name().unwrap_or_default().display(), stray.owner.whose_progress());
        match stray.merge(&context.data_dir) {
            Ok(added) => tell(&format!("Merged {name} into {whose}: {}.", account(&added, &stray.path)?), context)?,
            Err(cause) => failures.push(format!("cannot merge {}: {cause:#}", stray.path.display())),
        }
    }
    anyhow::ensure!(failures.is_empty(), failures.join("\n"));
    Ok(())
}

fn hide(profile: &Profile, is_hidden: bool, context: &Context) -> anyhow::Result<()> {
    let file = Class::file(&context.data_dir);
    if context.profile.is_none() {
        file.change(|class| class.hides_tables = is_hidden)?;
        return tell(&format!("The club's tables are {}.", if is_hidden { "hidden" } else { "shown" }), context);
    }
    anyhow::ensure!(Profile::all(&context.data_dir).contains(profile), "nobody here is called {profile}");
    let name = profile.name();
    file.change(|class| if is_hidden { class.unlisted.insert(name.to_owned()) } else { class.unlisted.remove(name) })?;
    tell(&format!("{profile} is {} the club's tables.", if is_hidden { "left out of" } else { "in" }), context)
}

fn reset(profile: &Profile, confirmed: bool, context: &Context) -> anyhow::Result<()> {
    let store = open_to_report(context)?;
    let whose = profile.whose_progress();
    if !confirmed {
        let warning = format!("This forgets all of {whose}: lessons, rating, streaks, reviews and saved games.");
        let answer = if context.display.is_capable() {
            tell(&warning, context)?;
            dialog::confirm("Start afresh?")
        } else {
            let mut ui = context.display.open(store.progress())?;
            ui.page("Reset", "").and_then(|()| ui.text(&warning)).and_then(|()| ui.confirm("Start afresh?", false))
        };
        match answer {
            Ok(true) => {}
            Ok(false) | Err(Stop::Quit | Stop::Menu) => return tell("Nothing was changed.", context),
            Err(stop) => return Err(stop.into()),
        }
    }
    let Some(copy) = profile.reset(&context.data_dir)? else { return tell("There was nothing to reset.", context) };
    tell(&format!("All of {whose} is reset. To bring it back, give `kalah profile import` this copy:"), context)?;
    Ok(writeln!(io::stdout(), "{}", printable(&copy.display().to_string()))?)
}

fn tell(message: &str, context: &Context) -> anyhow::Result<()> {
    Ok(write!(io::stdout(), "{}", context.display.prose(&printable(message)))?)
}
