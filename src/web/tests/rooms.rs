use super::*;
use crate::flow::room;
use crate::rules::{Pit, RuleSet};
use crate::web::client::Kind;

/// Reads on to a question on a page that has these words.
fn sees(client: &mut Client, words: &str) {
    while !format!("{:?}", client.page).contains(words) {
        client.next_page().unwrap();
    }
}

/// Ana's room, with Ben in its second seat.
fn meet(server: &Running, rules: usize) -> [Client; 2] {
    let [mut ana, mut ben] = ["Ana", "Ben"].map(|name| Client::join(server, name).unwrap());
    [0, 0, rules].into_iter().for_each(|choice| ana.answer(Answer::Choice(choice)).unwrap());
    ben.send(&FromPage::Room { code: ana.page.status[5..11].to_owned() }).and_then(|()| ben.next_question()).unwrap();
    ben.answer(Answer::Choice(0)).unwrap();
    [ana, ben]
}

fn home(session: &mut Session) -> Outcome {
    menu_of(session, &[room::lobby, sowing])
}

/// Each makes so many sowings in all as it takes for both to have sown. Gives the position then.
fn open(players: &mut [Client; 2], rules: RuleSet) -> Position {
    let mut position = Position::start().with_rules(rules);
    for side in Side::BOTH {
        while position.mover() == side {
            let sowing = position.sow(Pit::ALL[0]).ok().or(position.sowings().next()).unwrap();
            let mover = &mut players[usize::from(side == Side::North)];
            sees(mover, "Your move");
            mover.answer(pit(sowing.pit().number().into())).unwrap();
            position = sowing.after();
        }
    }
    position
}

#[test]
fn a_room_is_played_and_saved_under_the_rules_that_were_chosen() {
    for (index, rules) in RuleSet::ALL.into_iter().enumerate() {
        let folder = TempDir::new().unwrap();
        let server = serve(&folder, home);
        let mut players = meet(&server, index);
        let (position, [ana, ben]) = (open(&mut players, rules), &mut players);
        for command in ["hurry up", "claim the win"] {
            ben.answer(Answer::Command(command.into())).unwrap();
        }
        sees(ben, "They have 180 seconds left.");
        sees(ana, "Hurry up, Ana!");
        [Answer::Command("resign".into()), Answer::Choice(1)].into_iter().for_each(|it| ana.answer(it).unwrap());
        sees(ben, "Your club rating is 1016");
        for name in ["Ana", "Ben"] {
            let games = Vec::from_iter(crate::flow::saved::Saved::all(store(&folder, name).progress()));
            assert_eq!(Vec::from_iter(games.iter().map(|saved| saved.contest.game.end())), [position], "{rules}");
        }
    }
}

#[test]
fn a_game_that_ends_while_a_player_is_at_the_menu_is_theirs_and_costs_them_no_page() {
    let folder = TempDir::new().unwrap();
    let server = serve(&folder, home);
    let mut players = meet(&server, 0);
    let (_, [ana, ben]) = (open(&mut players, RuleSet::Standard), &mut players);
    ben.answer(Answer::Menu).unwrap();
    sees(ana, "Your move");
    [Answer::Command("resign".into()), Answer::Choice(1)].into_iter().for_each(|it| ana.answer(it).unwrap());
    ben.answer(Answer::Choice(1)).unwrap();
    drop(server);
    assert_eq!(come_back(&serve(&folder, home), &ben.pass).unwrap().asked().kind, Kind::Pit);
    assert_eq!(store(&folder, "Ben").progress().games().len(), 1);
}
