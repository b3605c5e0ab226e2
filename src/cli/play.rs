use anyhow::ensure;

use super::Context;
use super::game_input::{Start, read_game};
use crate::content::Source;
use crate::flow::play::{self, Setup};
use crate::game::{Deal, Opponent, Robot};
use crate::rules::RuleSet;

/// Play a robot or a friend
#[derive(Debug, clap::Args)]
#[command(group = clap::ArgGroup::new("game").args(["line", "robot", "friend", "far", "resume", "guided"]), after_help = "\
Examples:
  kalah play                     Choose an opponent, or resume a game
  kalah play --rated             A game for your rating, at your level
  kalah play --robot greedy --seeds 3
  kalah play --rules avalanche --random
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

    /// Your friend's name, to keep the score against them
    #[arg(long, value_parser = play::read_name, conflicts_with_all = ["robot", "resume", "guided", "rated"])]
    name: Option<String>,

    /// Go on with the last unfinished game
    #[arg(long, conflicts_with_all = ["from", "seeds", "second", "coach", "no_coach", "rules"])]
    resume: bool,

    /// Play a first game, against a gentle robot and with a guide
    #[arg(long, conflicts_with_all = ["from", "seeds", "second", "coach", "no_coach", "rules"])]
    guided: bool,

    #[command(flatten)]
    start: Start,

    /// Start a few turns in, from one of many positions that favour neither side
    #[arg(long, conflicts_with_all = ["line", "from", "seeds", "resume", "guided"])]
    fair: bool,

    /// Play for your rating: from a fair opening, with no coach, against a robot at your level
    #[arg(long, conflicts_with_all = ["line", "from", "seeds", "resume", "guided", "friend", "far", "coach"])]
    rated: bool,

    /// Deal each side's seeds among its pits at random
    #[arg(long, conflicts_with_all = ["line", "from", "resume", "guided", "fair", "rated"])]
    random: bool,

    /// The same, with both sides given the same row
    #[arg(long, conflicts_with_all = ["line", "from", "resume", "guided", "fair", "rated"])]
    mirrored: bool,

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
    if (args.fair || args.rated) && args.start.rules().or_standard() != RuleSet::Standard {
        return Err(super::usage_error("--fair and --rated are for the standard rules; under others, try --random"));
    }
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
        args.start.rules().agree("this game", game.start().rules())?;
        return context.interact(|session| {
            play::receive(session, game, coach, args.name, play::tells_of_help(&args.line.join(" ")))
        });
    }
    let start = args.start.position(context)?;
    ensure!(start.is_none_or(|start| !start.is_over()), "that game is already over: one side's pits are empty");
    let friend = args.friend.then_some(Opponent::Friend).or(args.far.then_some(Opponent::FarFriend));
    let setup = Setup {
        opponent: args.robot.map(Opponent::Robot).or(friend),
        start,
        deal: args.mirrored.then_some(Deal::Mirrored).or(args.random.then_some(Deal::Free)),
        is_fair: args.fair,
        second: args.second,
        coach,
        name: args.name,
    };
    context.interact(|session| {
        if !args.fair {
            args.start.rules().apply(session);
        }
        session.rules = start.filter(|_| args.start.is_given()).map_or(session.rules, |start| start.rules());
        play::start(session, Setup { start: start.map(|start| start.with_rules(session.rules)), ..setup })
    })
}
