//! How things are shown: the flags, the environment and the terminal, resolved.

use std::env;
use std::io::{self, IsTerminal};
use std::time::Duration;

use clap::ColorChoice;
use console::Term;
use indicatif::{ProgressBar, ProgressStyle};

use crate::progress::Progress;
use crate::rules::Sowing;
use crate::terminal::{self, Lines, Look, Screen};
use crate::ui::board::Scene;
use crate::ui::styled::Ink;
use crate::ui::{BoardView, Canvas, Speed, Ui};

#[derive(Clone, Debug, clap::Args)]
pub struct Args {
    /// When to use colour; auto heeds NO_COLOR
    #[arg(long, alias = "colour", global = true, value_name = "WHEN", default_value = "auto", ignore_case = true)]
    color: ColorChoice,

    /// Draw and punctuate with ASCII characters only
    #[arg(long, global = true)]
    ascii: bool,

    /// For screen readers: short sentences, with no drawing or redrawing
    #[arg(long, global = true)]
    plain: bool,
}

/// The resolved choices.
#[derive(Clone, Debug)]
pub struct Display {
    look: Look,
    /// Whether a terminal, where there is one, may be redrawn.
    redraws: bool,
}

impl Display {
    /// Also starts listening for Ctrl-C and the like, so it must come before any thread is started.
    pub fn resolve(args: &Args) -> Display {
        terminal::watch_signals();
        let dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
        let redraws = !dumb && !args.plain && terminal::understands_escapes();
        let on_terminal = io::stdout().is_terminal();
        let colour = match args.color {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => redraws && on_terminal && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
        };
        let columns = Term::stdout().size_checked().map_or(80, |(_, columns)| columns);
        let canvas = Canvas { width: usize::from(columns).min(100), ascii: args.ascii || dumb, plain: args.plain };
        Display { look: Look { canvas, colour }, redraws }
    }

    /// The `Ui` for a sitting. Dropping it leaves the terminal as it was.
    pub fn open(&self, progress: &Progress) -> io::Result<Box<dyn Ui>> {
        let on_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        if on_terminal && self.redraws {
            return Ok(Box::new(Screen::new(self.look, Speed::saved(progress.setting(Speed::SETTING)))));
        }
        Ok(Box::new(Lines::new(io::BufReader::new(io::stdin()), io::stdout(), self.look, !on_terminal)))
    }

    /// What suits standard output, for commands that print and end.
    pub fn canvas(&self) -> Canvas {
        self.look.canvas
    }

    /// A board for standard output, ending in a line break.
    pub fn board(&self, view: &BoardView) -> String {
        self.look.paint_all(&self.look.board(&Scene::still(view)))
    }

    /// The board that a sowing leaves, with the sowing marked.
    pub fn board_after(&self, view: &BoardView, sowing: &Sowing) -> String {
        self.look.paint_all(&self.look.board(&Scene::after(view, sowing)))
    }

    /// Prose for standard output, wrapped and in the characters allowed, ending in a line break.
    pub fn prose(&self, text: &str) -> String {
        self.look.paint_all(&self.look.canvas.wrap(Ink::Plain, text))
    }

    /// A bar on standard error, or a spinner with no length. Hidden where it would not suit.
    pub fn progress_bar(&self, label: &str, length: Option<u64>) -> ProgressBar {
        if !self.redraws || !io::stderr().is_terminal() {
            return ProgressBar::hidden();
        }
        let canvas = self.look.canvas;
        let (bar, template) = match length {
            Some(length) => (ProgressBar::new(length), "{prefix} {wide_bar} {percent:>3}% {msg}"),
            None => (ProgressBar::new_spinner(), "{spinner} {prefix} {elapsed} {msg}"),
        };
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        bar.set_style(style.progress_chars(canvas.pick("█·", "#.")).tick_chars("|/-\\ "));
        bar.set_prefix(canvas.clean(label));
        bar.enable_steady_tick(Duration::from_millis(120));
        bar
    }
}
