use std::io::{self, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Context;
use crate::flow;
use crate::progress::Event;
use crate::ui::Speed;

/// Choose how fast seeds travel on the board
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  kalah settings               Try each speed and choose one
  kalah settings --speed off   Show every sowing at once")]
pub struct Args {
    /// Save this speed without asking
    #[arg(long, ignore_case = true, value_parser = speeds())]
    speed: Option<Speed>,
}

fn speeds() -> impl TypedValueParser<Value = Speed> {
    PossibleValuesParser::new(Speed::ALL.map(Speed::name)).map(|name| Speed::saved(Some(&name.to_lowercase())))
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let Some(speed) = args.speed else { return context.interact(flow::settings::run) };
    let mut store = context.open_store()?;
    for warning in store.take_warnings() {
        write!(io::stderr(), "{}", context.display.prose(&warning))?;
    }
    let event = Event::Setting { name: Speed::SETTING.into(), value: speed.name().into() };
    store.record(&jiff::ZonedDateTime::now(), event);
    let trouble = store.take_warnings();
    anyhow::ensure!(trouble.is_empty(), "{}", trouble.join("\n"));
    Ok(writeln!(io::stdout(), "The speed is now {}.", speed.name())?)
}
