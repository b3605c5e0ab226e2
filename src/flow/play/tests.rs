use proptest::prelude::*;

use super::*;
use crate::flow::ladder::Ladder;
use crate::flow::{scripted, scripted_on};
use crate::game::Robot;
use crate::notation::record;
use crate::progress::{Event, Progress, Store};
use crate::rules::RuleSet;
use crate::testing::{position, seeded};

/// South wins 25–23, with one pit only.
const ENDING: &str = "1,4,0,0,1,0,17/0,1,0,1,0,3,20 s";
/// South's only sowing ends the game 25–23.
const LAST_SEED: &str = "0,0,0,0,0,1,24/1,0,0,0,0,0,22 s";

fn play(store: &mut Store, opponent: Opponent, from: &str, answers: &[&str]) -> String {
    let setup = Setup { opponent: Some(opponent), start: Some(position(from)), ..Setup::default() };
    scripted(store, answers, |session| start(session, setup))
}

fn games(store: &Store) -> Vec<String> {
    Saved::all(store.progress()).map(|saved| saved.contest.game.to_string()).collect()
}

fn unfinished(progress: &Progress) -> bool {
    Saved::all(progress).next().is_some_and(|saved| saved.is_resumable())
}

fn best_and_worst() -> [String; 2] {
    let solver = crate::solver::Solver::new();
    let mut sowings: Vec<_> = position(ENDING).sowings().collect();
    sowings.sort_by_key(|sowing| solver.value_of(sowing));
    [sowings[sowings.len() - 1], sowings[0]].map(|sowing| sowing.pit().to_string())
}

#[test]
fn the_coach_stops_a_losing_sowing_and_lets_it_be_rethought_or_played() {
    let (store, [best, worst]) = (&mut Store::in_memory(), best_and_worst());
    let greedy = Opponent::Robot(Robot::Greedy);
    let now = "2027-01-04T12:00:00[UTC]".parse().unwrap();
    assert!(!play(&mut Store::in_memory(), greedy, ENDING, &[&worst]).contains("Warning"), "its idea is untaught");
    let taught = &mut Store::in_memory();
    taught.record(&now, crate::progress::Event::LessonDone { lesson: "hoard-target".into() });
    let said = play(taught, greedy, ENDING, &[&worst, "2"]);
    let (question, reason) = said.split_once("What now?").unwrap();
    assert!(question.contains("open to attack?") && !question.contains("pit 4") && reason.contains("by their pit 4"));

    store.record(&now, crate::progress::Event::Setting { name: "coach".into(), value: "exact".into() });
    let said = play(store, greedy, ENDING, &[&worst, "why", "1", &worst, "2", "hint", &best]);
    assert_eq!(said.matches(&format!("Warning: Pit {worst} leaves the hoard")).count(), 2, "{said}");
    assert!(said.contains(&format!("Why: Pit {worst} throws away the win")), "{said}");
    assert!(said.contains(&format!("Hint: Best: sow your pit {best}")), "{said}");
    assert!(games(store)[0].starts_with(&best));

    play(store, greedy, ENDING, &[&worst, "3"]);
    assert!(games(store)[0].starts_with(&worst));
    play(store, greedy, ENDING, &[&worst, "4"]);
    assert!(!Saved::all(store.progress()).next().unwrap().contest.coach);
}

#[test]
fn the_coach_is_off_against_the_stronger_robots() {
    let said = play(&mut Store::in_memory(), Opponent::Robot(Robot::Strong), ENDING, &[&best_and_worst()[1]]);
    assert!(said.contains("[south sows") && !said.contains("throws away"), "{said}");
}

#[test]
fn following_the_answers_beats_the_perfect_robot_by_the_exact_margin() {
    let store = &mut Store::in_memory();
    play(store, Opponent::Robot(Robot::Perfect), ENDING, &["answer"; 30]);
    assert!(Saved::all(store.progress()).next().unwrap().label().ends_with("the perfect robot: 25–23"));
}

#[test]
fn undo_takes_back_the_robots_reply_too_and_works_after_the_last_move() {
    let store = &mut Store::in_memory();
    let said = play(store, Opponent::Robot(Robot::Strong), "start", &["undo", "3", "6", "undo"]);
    assert!(said.contains("no sowing of yours") && said.contains("[north sows"), "{said}");
    assert_eq!(games(store), ["3"]);

    let said = play(store, Opponent::Friend, LAST_SEED, &["6", "undo", "6"]);
    assert_eq!(said.matches("[south sows 6]").count(), 2, "{said}");
    assert_eq!(games(store), ["6", "3"]);
}

#[test]
fn a_series_alternates_the_first_move_and_keeps_the_score() {
    let store = &mut Store::in_memory();
    let said = play(store, Opponent::Friend, LAST_SEED, &["6", "2", "6", "undo", "6", "2", "6"]);
    assert!(said.contains("game 2; south 1, north 0") && said.contains("[north sows 6]"), "{said}");
    assert!(said.contains("game 3; south 1, north 1") && said.contains("Games won: south 2, north 1."), "{said}");
    assert_eq!(games(store).len(), 3);
}

#[test]
fn an_unfinished_game_is_offered_first_and_resumes_where_it_stood() {
    let store = &mut Store::in_memory();
    play(store, Opponent::Friend, "start", &["3", "6"]);
    assert!(unfinished(store.progress()));
    scripted(store, ["1", "2"], run);
    scripted(store, ["1"], resume);
    assert_eq!(games(store), ["3-6 2-1"]);
}

#[test]
fn options_set_the_seeds_and_who_begins() {
    let store = &mut Store::in_memory();
    scripted(store, ["9", "3", "2", "4"], run);
    let contest = Saved::all(store.progress()).next().unwrap().contest;
    assert_eq!((contest.game.start().total_seeds(), contest.opponent), (36, Opponent::Robot(Robot::Strong)));
    assert_ne!(contest.game.start().mover(), contest.you);
}

#[test]
fn two_far_away_friends_each_keep_one_game() {
    let (here, there) = (&mut Store::in_memory(), &mut Store::in_memory());
    let sent = |said: &str| said.lines().rfind(|line| line.starts_with("kalah play ")).unwrap().to_owned();
    let answer = |store: &mut Store, line: &str, answers: &[&str]| {
        scripted(store, answers, |session| receive(session, record::read(line, None).unwrap(), None, None, false))
    };
    let first = sent(&play(here, Opponent::FarFriend, "start", &["3", "6"]));
    assert_eq!(first, "kalah play kalah1:4s:36");
    let second = sent(&answer(there, &first, &["2", "1"]));
    let third = sent(&answer(here, &second, &["5"]));
    assert_eq!(third, "kalah play kalah1:4s:36,21,5");

    let said = scripted(there, [&second, &first, "kalah1:4s:1,1", "3", &third], resume);
    for refusal in ["as it stands", "an earlier line", "another game", "south's pit 3 is empty"] {
        assert!(said.contains(refusal), "{said}");
    }
    assert_eq!([games(here), games(there)], [["3-6 2-1 5"], ["3-6 2-1 5"]]);
}

#[test]
fn a_far_away_rematch_keeps_the_score_of_the_series() {
    let store = &mut Store::in_memory();
    assert!(play(store, Opponent::FarFriend, LAST_SEED, &["6"]).contains("so that they see how it ended"));
    let reply = record::read(&format!("{} 6", position(LAST_SEED).mirrored()), None).unwrap();
    let said = scripted(store, [""; 0], |session| receive(session, reply, None, None, false));
    assert!(said.contains("Games won: you 1, they 1."), "{said}");
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn any_answers_leave_only_readable_games(
        answers in prop::collection::vec("[1-6]|[1-9]|undo|hint|answer|coach|next|done|\\PC{0,4}", 0..60),
    ) {
        let store = &mut Store::in_memory();
        let opponent = [Opponent::Friend, Opponent::FarFriend, Opponent::Robot(Robot::Careless)][answers.len() % 3];
        play(store, opponent, ENDING, &answers.iter().map(String::as_str).collect::<Vec<_>>());
        prop_assert!(store.progress().games().iter().all(|game| Contest::from_text(&game.text).is_some()));
    }
}

/// Sows the lowest pit that it can until the game is over. An empty pit is asked for again, and at the end none of
/// these is a choice.
fn lazy_game() -> impl Iterator<Item = &'static str> {
    ["pit 1", "pit 2", "pit 3", "pit 4", "pit 5", "pit 6"].into_iter().cycle().take(600)
}

fn rated_game(store: &mut Store, robot: Option<Robot>, before: &[&'static str], after: &[&'static str]) -> String {
    let answers = before.iter().copied().chain(lazy_game()).chain(after.iter().copied());
    scripted(store, answers, |session| rated::run(session, robot, false))
}

#[test]
fn a_game_without_help_is_rated_once_and_suggests_the_next_robot() {
    let store = &mut Store::in_memory();
    let said = rated_game(store, Some(Robot::Expert), &[], &["undo"]);
    assert!(said.contains("This game is rated") && said.contains("Your play rating starts at"), "{said}");
    assert!(said.contains("Try the greedy robot, at your level"), "{said}");
    scripted(store, lazy_game(), resume);
    assert!(!unfinished(store.progress()) && store.progress().play.history.len() == 1);
    assert!(rated_game(store, None, &["1"], &[]).contains("== Against the greedy robot"));
    assert_eq!(store.progress().play.history.len(), 2);
}

#[test]
fn help_takes_a_game_out_of_the_rating_even_across_sittings() {
    let opening = ["pit 1", "pit 2", "pit 3"];
    for (help, rated) in [(&[][..], 1), (&["undo"], 0), (&["hint"], 0), (&["answer"], 0), (&["coach"], 0)] {
        let store = &mut Store::in_memory();
        // Deep enough into the game for advice to come quickly.
        let answers = opening.into_iter().chain(lazy_game().take(6)).chain(help.iter().copied());
        scripted(store, answers, |session| rated::run(session, Some(Robot::Careless), false));
        assert!(unfinished(store.progress()));
        scripted(store, lazy_game().flat_map(|pit| [pit, "Play on"]), resume);
        assert!(!unfinished(store.progress()));
        assert_eq!(store.progress().play.history.len(), rated, "{help:?}");
    }
}

#[test]
fn each_rematch_from_a_fair_opening_has_a_new_one() {
    let store = &mut Store::in_memory();
    rated_game(store, Some(Robot::Strong), &[], &["Rematch", "pit 1", "pit 2"]);
    let starts: Vec<Position> = Saved::all(store.progress()).map(|saved| saved.contest.game.start()).collect();
    assert!(starts.iter().all(crate::game::fair::is_opening) && starts[0] != starts[1].mirrored(), "{starts:?}");
    assert_eq!([starts[1].mover(), starts[0].mover()], Side::BOTH);
}

#[test]
fn resigning_loses_a_rated_game_and_the_same_position_can_be_played_again() {
    let store = &mut Store::in_memory();
    let answers = lazy_game().take(3).chain(["resign", "The same position again"]).chain(lazy_game().take(6));
    let said = scripted(store, answers, |session| rated::run(session, Some(Robot::Careless), false));
    assert!(said.contains("You resigned.") && said.contains("game 2; you 0, they 1"), "{said}");
    let [second, first] = &Saved::all(store.progress()).collect::<Vec<_>>()[..] else { panic!("{said}") };
    assert!(first.label().ends_with("you resigned") && first.contest.game.start() == second.contest.game.start());
    assert!(store.progress().play.history[0] < 1100);
}

#[test]
fn reaching_25_is_announced_once_for_either_side_and_the_game_can_be_stopped() {
    let careful = Opponent::Robot(Robot::Careful);
    for (from, owner, label) in
        [("1,1,0,0,2,0,24/3,3,0,0,0,0,14 s", "Your", "won"), ("3,3,0,0,0,0,14/0,0,0,0,4,0,24 s", "Their", "lost")]
    {
        let store = &mut Store::in_memory();
        let said = play(store, careful, from, &[if owner == "Your" { "5" } else { "1" }, "resign"]);
        assert_eq!(
            said.split("> resign").next().unwrap().matches(&format!("{owner} store has reached 25")).count(),
            1,
            "{said}"
        );
        assert!(Saved::all(store.progress()).next().unwrap().label().ends_with(label), "{said}");
    }
}

#[test]
fn a_pit_typed_as_the_game_ends_chooses_nothing() {
    let setup = Setup { opponent: Some(Opponent::Friend), start: Some(position(LAST_SEED)), ..Setup::default() };
    let day = jiff::civil::date(2027, 1, 4);
    let said = scripted_on(day, true, &mut Store::in_memory(), ["6", "2", "1"], |session| start(session, setup));
    assert!(said.contains("The game ended") && !said.contains("What next?"), "{said}");
}

#[test]
fn the_score_against_a_friend_is_kept_by_name_in_any_letter_case() {
    let store = &mut Store::in_memory();
    let said = ["Zoë B", "zoë  b"].map(|name| {
        let (start_at, name) = (Some(position(LAST_SEED)), read_name(name).ok());
        let setup = Setup { opponent: Some(Opponent::Friend), start: start_at, name, ..Setup::default() };
        scripted(store, ["6"], |session| start(session, setup))
    });
    assert!(said[0].contains("== Against Zoë B") && said[1].contains("you 2, zoë b 0"), "{said:?}");
    assert!(read_name("a=b").is_err());
}

#[test]
fn two_wins_in_whole_games_lead_to_the_next_robot() {
    let (mut store, now) = (Store::in_memory(), "2027-01-04T12:00:00[UTC]".parse().unwrap());
    let goals = ["careless guide=on", "careless", "careless", "careful", "careful"].into_iter().enumerate().map(
        |(id, against)| {
            let text = format!("kalah1:4s:3 you=south gave-up=north against={against}");
            store.record(&now, Event::game(&id.to_string(), &text, ""));
            Ladder::of(store.progress(), RuleSet::Standard).goal()
        },
    );
    let expected = ["Careless twice", "Careless once more", "Greedy twice", "Greedy twice", "Strong twice"];
    assert_eq!(goals.collect::<Vec<_>>(), expected.map(|goal| format!("Beat {goal}")));
}
