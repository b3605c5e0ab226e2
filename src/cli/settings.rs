use std::io::{self, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{Context, memory};
use crate::flow;
use crate::game::coach::Style;
use crate::progress::{Event, Progress};
use crate::terminal::dialog;
use crate::ui::{MOUSE_SETTING, Outcome, Speed, Stop};

/// Choose how fast seeds travel on the board, whether the mouse is used, and how strict the coach is
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  kalah settings               Be asked for each setting
  kalah settings --speed off   Show every sowing at once
  kalah settings --mouse off   Leave the mouse for selecting text
  kalah settings --memory 2GB  Let the solver use more memory, for every profile")]
pub struct Args {
    /// Save this speed without asking
    #[arg(long, ignore_case = true, value_parser = speeds())]
    speed: Option<Speed>,

    /// Save this use of the mouse without asking
    #[arg(long, ignore_case = true, value_parser = ["on", "off"])]
    mouse: Option<String>,

    /// Save this coach without asking: gentle stops you only for what you have been taught
    #[arg(long, ignore_case = true, value_parser = Style::ALL.map(Style::name))]
    coach: Option<String>,
}

fn speeds() -> impl TypedValueParser<Value = Speed> {
    PossibleValuesParser::new(Speed::ALL.map(Speed::name)).map(|name| Speed::saved(Some(&name.to_lowercase())))
}

fn ask(progress: &Progress) -> Outcome<Args> {
    let now = Speed::saved(progress.setting(Speed::SETTING));
    let now = Speed::ALL.iter().position(|&speed| speed == now).unwrap_or(0);
    let speed = dialog::select("The speed of the seeds", &Speed::ALL.map(Speed::label), now)?;
    let uses = ["On (click pits and choices)", "Off (select text as usual)"];
    let mouse = dialog::select("The mouse", &uses, usize::from(progress.setting(MOUSE_SETTING) == Some("off")))?;
    let is_exact = Style::saved(progress.setting(Style::SETTING)) == Style::Exact;
    let coach = Style::ALL[dialog::select("The coach", &Style::ALL.map(Style::label), is_exact.into())?];
    Ok(Args {
        speed: Some(Speed::ALL[speed]),
        mouse: Some(["on", "off"][mouse].into()),
        coach: Some(coach.name().into()),
    })
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let must_ask = args.speed.is_none() && args.mouse.is_none() && args.coach.is_none();
    if let Some(megabytes) = context.memory {
        memory::save(&context.data_dir, megabytes)?;
        writeln!(io::stdout(), "The solver may now use {megabytes} MB of memory.")?;
        if must_ask {
            return Ok(());
        }
    }
    if must_ask && !context.display.is_capable() {
        return context.interact(flow::settings::run);
    }
    let mut store = context.open_store()?;
    for warning in store.take_warnings() {
        write!(io::stderr(), "{}", context.display.prose(&warning))?;
    }
    let Args { speed, mouse, coach } = match if must_ask { ask(store.progress()) } else { Ok(args) } {
        Err(Stop::Quit) => return Ok(writeln!(io::stdout(), "Nothing was changed.")?),
        answers => answers?,
    };
    let speed = speed.map(|speed| (Speed::SETTING, speed.name().to_owned()));
    let words = [(MOUSE_SETTING, mouse), (Style::SETTING, coach)];
    for (name, value) in
        speed.into_iter().chain(words.into_iter().filter_map(|(name, word)| Some((name, word?.to_lowercase()))))
    {
        store.record(&jiff::ZonedDateTime::now(), Event::Setting { name: name.into(), value: value.clone() });
        let trouble = store.take_warnings();
        anyhow::ensure!(trouble.is_empty(), "{}", trouble.join("\n"));
        writeln!(io::stdout(), "The {name} is now {value}.")?;
    }
    Ok(())
}
