use anyhow::ensure;

use super::Context;
use super::game_input::{Start, read_game};
use crate::content::Source;
use crate::flow::play::{self, Setup};
use crate::game::{Opponent, Robot};

/// Play a robot or a friend
#[derive(Debug, clap::Args)]
#[command(group = clap::ArgGroup::new("game").args(["line", "robot", "friend", "far", "resume", "guided"]), after_help = "\
Examples:
  kalah play                     Choose an opponent, or resume a game
  kalah play --rated             A game for your rating, at your level
  kalah play --robot greedy --seeds 3
  kalah play --robot perfect --from \"1,4,0,0,1,0,17/0,1,0,1,0,3,20 s\"
  kalah play kalah1:4s:36        Answer a far-away friend")]
pub struct Args {
    /// The line that a far-away friend sent
    #[arg(conflicts_with_all = ["from", "seeds", "second"])]
    line: Vec<String>,

    /// Play a robot: careless, greedy, careful, strong, expert or perfect; or 1 to 6
    #[arg(long, value_name = "LEVEL")]
    robot: Option<Robot>,

    /// Play a friend at this keyboard
    #[arg(long)]
    friend: bool,

    /// Start a game with a far-away friend, by sending lines of text
    #[arg(long)]
    far: bool,

    /// Go on with the last unfinished game
    #[arg(long, conflicts_with_all = ["from", "seeds", "second", "coach", "no_coach"])]
    resume: bool,

    /// Play a first game, against a gentle robot and with a guide
    #[arg(long, conflicts_with_all = ["from", "seeds", "second", "coach", "no_coach"])]
    guided: bool,

    #[command(flatten)]
    start: Start,

    /// Start a few turns in, from one of many positions that favour neither side
    #[arg(long, conflicts_with_all = ["line", "from", "seeds", "resume", "guided"])]
    fair: bool,

    /// Play for your rating: from a fair opening, with no coach, against a robot at your level
    #[arg(long, conflicts_with_all = ["line", "from", "seeds", "resume", "guided", "friend", "far", "coach"])]
    rated: bool,

    /// Let the opponent move first
    #[arg(long)]
    second: bool,

    /// Be warned before a costly sowing; the default against the three weaker robots
    #[arg(long, overrides_with = "no_coach")]
    coach: bool,

    /// Play with no warnings
    #[arg(long)]
    no_coach: bool,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let coach = (args.coach || args.no_coach).then_some(args.coach);
    if args.guided {
        return context.interact(play::first_game);
    }
    if args.rated {
        return context.interact(|session| play::rated::run(session, args.robot, args.second));
    }
    if args.resume {
        return context.interact(play::resume);
    }
    if !args.line.is_empty() {
        let game =
            read_game(&Source::new("the line", args.line.join(" ")), args.start.written.notation(), context)?.game;
        return context.interact(|session| play::receive(session, game, coach));
    }
    let start = args.start.position(context)?;
    ensure!(start.is_none_or(|start| !start.is_over()), "that game is already over: one side's pits are empty");
    let friend = args.friend.then_some(Opponent::Friend).or(args.far.then_some(Opponent::FarFriend));
    let setup = Setup {
        opponent: args.robot.map(Opponent::Robot).or(friend),
        start,
        is_fair: args.fair,
        second: args.second,
        coach,
    };
    context.interact(|session| play::start(session, setup))
}
