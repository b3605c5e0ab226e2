//! How things are shown: the flags, the environment and the terminal, resolved.

use std::env;
use std::io::{self, IsTerminal};
use std::time::Duration;

use anstream::AutoStream;
use clap::ColorChoice;
use console::Term;
use indicatif::{ProgressBar, ProgressStyle};

use crate::progress::Progress;
use crate::rules::Sowing;
use crate::terminal::text::styled::Ink;
use crate::terminal::text::{Canvas, parts};
use crate::terminal::{self, Keyboard, Lines, Look, Screen};
use crate::ui::scene::Scene;
use crate::ui::{BoardView, MOUSE_SETTING, Part, Section, Speed, Ui};

#[derive(Clone, Debug, clap::Args)]
pub struct Args {
    /// When to use colour; auto heeds NO_COLOR and CLICOLOR
    #[arg(long, alias = "colour", global = true, value_name = "WHEN", default_value = "auto", ignore_case = true)]
    color: ColorChoice,

    /// Draw and punctuate with ASCII characters only
    #[arg(long, global = true)]
    ascii: bool,

    /// For screen readers: short sentences, with no drawing or redrawing
    #[arg(long, global = true)]
    plain: bool,

    /// Leave the mouse to the terminal, for selecting text
    #[arg(long, global = true)]
    no_mouse: bool,
}

impl Args {
    pub fn colour(&self) -> ColorChoice {
        if self.color == ColorChoice::Auto && self.plain { ColorChoice::Never } else { self.color }
    }
}

/// Whether the locale has a character set other than UTF-8. A name such as `en_IN` does not say, so the system is asked.
fn locale_is_narrow() -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().filter_map(env::var_os).find(|name| !name.is_empty());
    let charset = locale.and_then(|name| match name.to_str()? {
        "C" | "POSIX" => Some("ASCII".to_owned()),
        name => name.split_once('.').map(|(_, charset)| charset.to_owned()).or_else(|| terminal::charset_of(name)),
    });
    charset.is_some_and(|charset| !charset.to_lowercase().replace('-', "").starts_with("utf8"))
}

fn keyboard() -> Keyboard {
    match io::stdin().is_terminal() && io::stdout().is_terminal() {
        true if terminal::can_read_keys() => Keyboard::Keys,
        true => Keyboard::WholeLines,
        false => Keyboard::None,
    }
}

/// The resolved choices.
#[derive(Clone, Debug)]
pub struct Display {
    look: Look,
    /// Whether a terminal, where there is one, may be redrawn.
    redraws: bool,
    no_mouse: bool,
}

impl Display {
    /// Also starts listening for Ctrl-C and the like, so it must come before any thread is started.
    pub fn resolve(args: &Args) -> Display {
        terminal::before_exit(crate::progress::save_unsaved);
        terminal::watch_signals();
        let dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
        let redraws = !dumb && !args.plain && terminal::understands_escapes();
        let on_terminal = io::stdout().is_terminal();
        let colour = match args.colour() {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            // clap asks the same of the environment.
            ColorChoice::Auto => AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never,
        };
        let columns = Term::stdout().size_checked().map_or(80, |(_, columns)| columns);
        let ascii = args.ascii || dumb || (on_terminal && locale_is_narrow());
        let canvas = Canvas { width: usize::from(columns).min(100), ascii, plain: args.plain };
        Display { look: Look { canvas, colour }, redraws, no_mouse: args.no_mouse }
    }

    /// Whether the learner is at a terminal that can take the full screen, or a dialog.
    pub fn is_capable(&self) -> bool {
        self.redraws && keyboard() == Keyboard::Keys
    }

    /// The `Ui` for a sitting. Dropping it leaves the terminal as it was.
    pub fn open(&self, progress: &Progress) -> io::Result<Box<dyn Ui>> {
        if !self.is_capable() {
            return Ok(Box::new(Lines::new(self.look, keyboard())?));
        }
        let mouse = !self.no_mouse && progress.setting(MOUSE_SETTING) != Some("off");
        Ok(Box::new(Screen::new(self.look, Speed::saved(progress.setting(Speed::SETTING)), mouse)?))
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

    /// The parts of a report for standard output, ending in a line break.
    pub fn parts(&self, parts: &[Part]) -> String {
        parts.iter().map(|part| self.look.paint_all(&parts::draw(part, self.look.canvas))).collect()
    }

    pub fn sections(&self, sections: &[Section]) -> String {
        self.look.paint_all(&parts::sections(sections, self.look.canvas))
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
