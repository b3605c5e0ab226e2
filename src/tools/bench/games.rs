use std::io::Write;
use std::time::Instant;

use anyhow::ensure;

use super::matches::{Match, Player, Starts, seeded_game};
use super::{reasons, strength};
use crate::explain::reason::Idea;
use crate::game::coach::{gentle_warning, lesson_needed};
use crate::game::effort::Effort;
use crate::game::{Adviser, Review, Robot, Tally};
use crate::lesson;
use crate::rules::Side;
use crate::solver::{Options, Solver};

/// How many games each measurement takes.
pub struct Counts {
    pub games: u32,
    pub perfect_games: u32,
    pub opening_games: u32,
    pub coached_games: u32,
    pub reviews: u32,
    pub reasoned_games: u32,
}

pub fn run(counts: Counts, options: &Options, out: &mut dyn Write) -> anyhow::Result<()> {
    let Counts { games, perfect_games, opening_games, coached_games, reviews, reasoned_games } = counts;
    let solver = Solver::with(options.clone());
    if perfect_games > 0 || reviews > 0 || coached_games > 0 || reasoned_games > 0 {
        solver.prepare_table(&mut |_| {});
    }
    writeln!(out, "Robots: seeded four-seed games, the first move alternating; a draw scores a half")?;
    writeln!(
        out,
        "{:<10} {:<10} {:>5} {:>5} {:>5} {:>6} {:>14}",
        "player", "against", "won", "drawn", "lost", "score", "slowest answer"
    )?;
    let novice = (Player::Novice, Player::Robot(Robot::ALL[0]));
    let ladder = Robot::ALL.array_windows().map(|&[below, robot]| (Player::Robot(robot), Player::Robot(below)));
    for (player, below) in [novice].into_iter().chain(ladder) {
        let is_perfect = player == Player::Robot(Robot::Perfect);
        let count = if is_perfect { perfect_games } else { games };
        if count == 0 {
            continue;
        }
        let result = Match::play(player, below, Starts::Alternating, count, &solver);
        let (Match { tally: Tally { won, drawn, lost }, slowest, fewest_seeds }, score) = (&result, result.score());
        let (name, rival, slowest) = (player.name(), below.name(), slowest.as_secs_f64());
        writeln!(out, "{name:<10} {rival:<10} {won:>5} {drawn:>5} {lost:>5} {score:>5.1}% {slowest:>12.3} s")?;
        if is_perfect {
            writeln!(out, "Moving first, the perfect robot never had fewer than {fewest_seeds} seeds.")?;
        }
    }
    if opening_games > 0 {
        strength::repertoire(opening_games, &solver, out)?;
        strength::ratings(opening_games, perfect_games, &solver, out)?;
    }
    count_stops(coached_games, &solver, out)?;
    if reasoned_games > 0 {
        reasons::run(reasoned_games, &solver, out)?;
    }
    time_reviews(reviews, options, out)?;
    time_first_reviews(reviews, options, out)
}

/// The novice plays on after every stop, so the games are the same whatever the coach knows.
fn count_stops(games: u32, solver: &Solver, out: &mut dyn Write) -> anyhow::Result<()> {
    if games == 0 {
        return Ok(());
    }
    writeln!(out, "\nStops a game by the coach, over {games} games of the novice")?;
    writeln!(out, "{:<10} {:>16} {:>20}", "against", "after the rules", "after every lesson")?;
    let is_a_rule = |idea: Idea| lesson::of_the_rules().any(|it| it.id == lesson_needed(idea));
    let lessons_taken: [&(dyn Fn(Idea) -> bool + Sync); 2] = [&is_a_rule, &|_| true];
    for robot in [Robot::Careless, Robot::Greedy] {
        let mut totals = [0; 2];
        for number in 0..games {
            let (game, adviser) = (
                seeded_game(Player::Novice, Player::Robot(robot), Starts::Alternating, number, solver).0,
                Adviser::new(solver),
            );
            for (total, has_learned) in totals.iter_mut().zip(lessons_taken) {
                for sowing in game.sowings().iter().filter(|sowing| sowing.side() == Side::South) {
                    *total += u32::from(gentle_warning(&adviser, sowing, has_learned, &Effort::default()).is_some());
                }
            }
        }
        let [early, late] = totals.map(|total| f64::from(total) / f64::from(games));
        writeln!(out, "{:<10} {early:>16.2} {late:>20.2}", robot.name())?;
    }
    Ok(())
}

/// A seeded game's whole review and its seconds. It has a solver of its own, as it would in `kalah review`.
fn timed_review(number: u32, options: Options) -> anyhow::Result<(Review, f64)> {
    let solver = Solver::with(options);
    let (greedy, careless) = (Player::Robot(Robot::Greedy), Player::Robot(Robot::Careless));
    let (game, _) = seeded_game(greedy, careless, Starts::Alternating, number, &solver);
    let began = Instant::now();
    let review = Review::of(game, &Adviser::new(&solver), None, &Effort::default());
    let seconds = began.elapsed().as_secs_f64();
    let is_whole = review.ledger.is_exact() && review.ledger.mistakes().all(|at| review.mistake(at).is_some());
    ensure!(is_whole, "game {number} was not reviewed exactly");
    Ok((review, seconds))
}

fn median_and_slowest(mut seconds: Vec<f64>) -> Option<String> {
    seconds.sort_by(f64::total_cmp);
    Some(format!("median {:.2} s, slowest {:.2} s", seconds.get(seconds.len() / 2)?, seconds.last()?))
}

/// A learner's first review, which also builds the table and writes it.
fn time_first_reviews(reviews: u32, options: &Options, out: &mut dyn Write) -> anyhow::Result<()> {
    let mut times = Vec::new();
    for number in 0..reviews {
        let folder = tempfile::tempdir()?;
        times.push(timed_review(number, Options { cache_dir: Some(folder.path().into()), ..options.clone() })?.1);
    }
    if let Some(times) = median_and_slowest(times) {
        writeln!(out, "\nThe same reviews from an empty cache folder: {times}")?;
    }
    Ok(())
}

fn time_reviews(reviews: u32, options: &Options, out: &mut dyn Write) -> anyhow::Result<()> {
    let (mut times, mut sowings, mut mistakes) = (Vec::new(), 0, 0);
    for number in 0..reviews {
        let (review, seconds) = timed_review(number, options.clone())?;
        times.push(seconds);
        sowings += review.ledger.game().sowings().len();
        mistakes += review.ledger.mistakes().count();
    }
    if let Some(times) = median_and_slowest(times) {
        writeln!(
            out,
            "\nReview: {reviews} games of greedy against careless, {sowings} sowings, {mistakes} mistakes explained"
        )?;
        writeln!(out, "exact, with the table on disk: {times}")?;
    }
    Ok(())
}
