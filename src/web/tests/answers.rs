use super::*;
use crate::flow::play;
use crate::game::Opponent;
use crate::rules::{Pit, Place};
use crate::ui::{Command, Pointing};
use crate::web::question::{Form, Question};

#[test]
fn an_answer_that_comes_twice_late_or_is_not_on_offer_does_nothing() {
    let folder = TempDir::new().unwrap();
    let server = serve(&folder, toys);
    let mut ana = Client::join(&server, "Ana").unwrap();
    ana.answer(SOWING).unwrap();
    let (first, mut other_window) = (ana.asked().id, come_back(&server, &ana.pass).unwrap());
    ana.answer(pit(3)).unwrap();
    other_window.next_question().unwrap();
    assert_eq!(other_window.page.board, ana.page.board);
    ana.send(&FromPage::Answer { to: first, with: pit(1) }).unwrap();
    let command = Answer::Command("undo".into());
    for with in [pit(3), pit(7), pit(99), Answer::Seats(vec![]), Answer::Seats(vec![0, 1]), Answer::Go, SOWING, command]
    {
        ana.send(&FromPage::Answer { to: ana.asked().id, with }).unwrap();
    }
    ana.answer(pit(6)).unwrap();
    assert_eq!((ana.page.task.as_str(), sowings_saved(&folder, "Ana")), ("<p>2 so far</p>", 2));
    assert_eq!(ana.asked().seats, [7, 8, 9, 10, 11, 12]);
}

#[test]
fn what_is_typed_stays_text() {
    let folder = TempDir::new().unwrap();
    let server = serve(&folder, toys);
    let mut ana = Client::join(&server, "Ana").unwrap();
    [ECHO, Answer::Text(" <img src=x>\"\u{1b} ".into())].into_iter().for_each(|answer| ana.answer(answer).unwrap());
    let page = serde_json::to_string(&ana.page).unwrap();
    assert!(!page.contains("<img"));
    assert_eq!(page.matches("&lt;img src=x&gt;&quot;\u{fffd}<").count(), 6, "{page}");
}

#[test]
fn a_preview_is_sent_only_where_the_flow_allows_one() {
    let view = BoardView::new(Position::start(), Side::South);
    let board = |preview| {
        let question = Question { prompt: "", form: Form::Pit { preview }, commands: &[] };
        crate::web::view::board(&crate::ui::scene::Scene::still(&view), None, Some(&question)).into_string()
    };
    assert!(board(true).contains(r#"data-path="3 4 5 6" data-last="6" data-outcome="Extra move""#));
    assert!(["data-path", "data-last", "Extra move"].iter().all(|clue| !board(false).contains(clue)));
}

#[test]
fn seats_are_counted_from_the_viewers_side() {
    let view = BoardView::new(Position::start(), Side::North);
    let read = |form, answer| Question { prompt: "", form, commands: &[Command::Hint] }.read(&answer, &view);
    assert_eq!(
        read(Form::Pointing(Pointing::Place), Answer::Seats(vec![6])).unwrap().places,
        [Place::Store(Side::North)]
    );
    let theirs = Form::Pointing(Pointing::Pits(Side::South));
    assert_eq!(read(theirs, Answer::Seats(vec![9, 7, 9])).unwrap().pits(), [Pit::ALL[0], Pit::ALL[2]]);
    assert!(read(theirs, Answer::Seats(vec![0])).is_none());
    let position = Answer::Position { seeds: std::array::from_fn(|seat| seat as u8), is_far_to_move: true };
    assert_eq!(read(Form::Position, position).unwrap().text, "7,8,9,10,11,12,13/0,1,2,3,4,5,6 south");
}

#[test]
fn a_line_to_share_is_no_command_and_opens_with_or_without_one() {
    let folder = TempDir::new().unwrap();
    let server = serve(&folder, |session| {
        let far: Flow = |session| {
            play::start(session, play::Setup { opponent: Some(Opponent::FarFriend), ..play::Setup::default() })
        };
        menu_of(session, &[far])
    });
    let mut ana = Client::join(&server, "Ana").unwrap();
    [Answer::Choice(0), pit(1)].into_iter().for_each(|answer| ana.answer(answer).unwrap());
    assert!(format!("{:?}", ana.page.notes).contains("<pre>kalah1:4s:1</pre>"), "{:?}", ana.page);
    for reply in ["kalah1:4s:1,3", "kalah play kalah1:4s:1,36"] {
        let board = ana.page.board.clone();
        ana.answer(Answer::Text(reply.into())).unwrap();
        assert_ne!(ana.page.board, board, "{reply}");
    }
}
