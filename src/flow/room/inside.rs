//! Being in a room: show what has happened since the last look, then wait for the learner or for news.

use anyhow::Context as _;

use super::results::{self, Rooms, first_day};
use super::series::{self, Act, MOST_GAMES, TIME_TO_SOW, name, seat, side_of};
use crate::explain::english::words::{capitalised, count, titled};
use crate::flow::Session;
use crate::flow::play::route;
use crate::flow::review::Request;
use crate::flow::waiting::waiting;
use crate::game::{Advice, Adviser, Contest};
use crate::progress::{Room, RoomCode, Shared};
use crate::rules::Side;
use crate::ui::{BoardView, Command, GameView, NEWS, Outcome, Reply, Tone};

const RESIGN: Command = Command::Other("resign", 'r', "give up this game");
const ALLOW_HELP: Command = Command::Other("allow hints", 'l', "agree to hints, which both of you see");
const NO_HELP: Command = Command::Other("no hints", 'l', "take back your agreement to hints");
const HURRY: Command = Command::Other("hurry up", 'y', "give them three minutes to sow");
const CLAIM: Command = Command::Other("claim the win", 'c', "win the game, if their time is up");
const LEAVE: Command = Command::Other("leave", 'e', "leave the room");

#[derive(Clone, Copy)]
enum Wish {
    Nothing,
    Sit,
    Watch,
    Rematch,
    Review,
    Leave,
}

/// The room at one moment, as one visitor sees it.
struct Look {
    file: Shared<Room>,
    room: Room,
    /// `None` for someone who watches.
    side: Option<Side>,
    contest: Contest,
}

pub fn run(session: &mut Session, code: &RoomCode) -> anyhow::Result<()> {
    let file = code.file(session.store.data_dir().context("there is no data folder")?);
    // The number of the game on show and of its players, and the sowings that have been seen.
    let (mut page, mut seen, mut only_watches) = (None, 0, false);
    loop {
        let room = file.read()?;
        let side = side_of(&room, session.store.profile());
        let contest = room.games.last().and_then(|it| series::contest(&room, it, side.unwrap_or(Side::South)));
        let look = Look { file: file.clone(), contest: contest.context("a room holds no game")?, room, side };
        results::collect(session.store, &(session.clock)(), code, &look.room);
        session.tell_warnings()?;
        let now = (look.room.games.len(), look.room.players.len());
        let is_new_page = page.replace(now) != Some(now);
        look.show(session, code, (!is_new_page).then_some(seen))?;
        seen = look.contest.game.sowings().len();
        let wish = match (now.1, side, look.contest.result()) {
            (1, None, _) if !only_watches => {
                let play = format!("Play {}", name(&look.room, Side::South));
                look.choose(
                    session,
                    "Nobody has taken the second seat.",
                    vec![(play, Wish::Sit), ("Only watch".into(), Wish::Watch)],
                )?
            }
            (1, ..) => look.choose(session, "Waiting for a second player.", Vec::new())?,
            (_, _, Some(_)) => look.choose(session, "What next?", look.afterwards())?,
            (_, None, None) => look.choose(session, &look.whose_move(), Vec::new())?,
            (_, Some(side), None) => look.play(session, side)?,
        };
        match wish {
            Wish::Nothing => {}
            Wish::Sit => file.change(|room| {
                room.players.extend((room.players.len() == 1).then(|| session.store.profile().to_string()));
            })?,
            Wish::Watch => only_watches = true,
            Wish::Rematch => look.act(session, Act::WantRematch)?,
            Wish::Review => {
                route::go_over(session, Request::of(&look.contest))?;
                page = None;
            }
            Wish::Leave => return Ok(()),
        }
    }
}

impl Look {
    fn name(&self, side: Side) -> String {
        name(&self.room, side)
    }

    fn whose_move(&self) -> String {
        format!("Waiting for {}.", self.name(self.contest.game.end().mover()))
    }

    /// `seen` is how many sowings are on the page already, unless a new page is needed.
    fn show(&self, session: &mut Session, code: &RoomCode, seen: Option<usize>) -> Outcome {
        let (game, is_full) = (&self.contest.game, self.room.players.len() == 2);
        if seen.is_none() {
            let title = match self.side {
                _ if !is_full => format!("{}'s room", capitalised(&self.name(Side::South))),
                Some(side) => format!("Against {}", self.name(side.other())),
                None => format!("{} (south) against {}", capitalised(&self.name(Side::South)), self.name(Side::North)),
            };
            let status = format!("room {}, game {}", code.as_str(), self.room.games.len());
            session.ui.page(&titled(&title, game.start().rules()), &status)?;
        }
        if !is_full {
            session.ui.text(&format!(
                "The room's code is {}. Tell it to your friend, or send them this link.",
                code.as_str()
            ))?;
            return session.ui.text_to_copy(&format!(
                "{}#room={}",
                session.ui.link().unwrap_or_default(),
                code.as_str()
            ));
        }
        session.ui.text(&self.standing(session))?;
        session.ui.game(GameView { made: game.sowings().len(), sowings: game.sowings().to_vec(), graph: None });
        match seen.and_then(|seen| game.sowings().get(seen..)) {
            Some(new) => new.iter().try_for_each(|sowing| session.ui.sow(sowing))?,
            None => session
                .ui
                .board(BoardView { neutral: self.side.is_none(), ..BoardView::new(game.end(), self.contest.you) })?,
        }
        let hint = self
            .room
            .hint
            .as_ref()
            .map(|hint| format!("A hint for {} says: \"{hint}\"", self.name(game.end().mover())));
        hint.map_or(Ok(()), |hint| session.ui.say(Tone::Hint, &hint))
    }

    fn standing(&self, session: &Session) -> String {
        let (you, stored) = (self.contest.you, &self.room.games[self.room.games.len() - 1]);
        let (end, tally) = (self.contest.game.end(), series::tally(&self.room, you));
        let [near, far] = [you, you.other()].map(|side| capitalised(&self.name(side)));
        let asks = |wants: [bool; 2]| {
            Side::BOTH.into_iter().find(|&side| wants[seat(side)]).map(|side| capitalised(&self.name(side)))
        };
        let mut words = vec![match (self.contest.gave_up, end.lead(you)) {
            (Some(side), _) if stored.is_late => format!("{} ran out of time.", capitalised(&self.name(side))),
            (Some(side), _) => format!("{} resigned.", capitalised(&self.name(side))),
            _ if self.room.hurried.is_some() => format!(
                "Hurry up, {}! After {} minutes, {} may claim the win.",
                self.name(end.mover()),
                TIME_TO_SOW.as_mins(),
                self.name(end.mover().other())
            ),
            _ if !end.is_over() && self.room.wants_help == [true; 2] => {
                "Hints are allowed. Both see them, and one makes the game unrated.".to_owned()
            }
            _ if !end.is_over() => match asks(self.room.wants_help) {
                Some(who) => format!("{who} would allow hints, if both agree."),
                None => format!("It takes {} seeds to win.", end.total_seeds() / 2 + 1),
            },
            (None, 0) => "The game is a tie.".to_owned(),
            (None, 1..) => format!("{near} won, {}–{}.", end.store(you), end.store(you.other())),
            (None, _) => format!("{far} won, {}–{}.", end.store(you.other()), end.store(you)),
        }];
        words.extend((tally.games() > 0).then(|| format!("Games won: {near} {}, {far} {}.", tally.won, tally.lost)));
        words.extend(stored.is_helped.then(|| "A hint was taken, so this game is not rated.".to_owned()));
        if self.side.is_some() && series::rated_result(&self.room, stored).is_some() {
            let all = results::standings(&Rooms::all(session.store), first_day((session.clock)().date()));
            words.extend(all.get(session.store.profile()).map(|it| format!("Your club rating is {}.", it.points())));
        }
        words.extend(asks(self.room.wants_rematch).map(|who| format!("{who} would like a rematch.")));
        words.join(" ")
    }

    fn afterwards(&self) -> Vec<(String, Wish)> {
        let may_ask = |side: &Side| !self.room.wants_rematch[seat(*side)] && self.room.games.len() < MOST_GAMES;
        let first = self.name(self.contest.game.start().mover().other());
        let rematch = self.side.filter(may_ask).map(|_| (format!("Rematch: {first} moves first"), Wish::Rematch));
        let review = self
            .side
            .filter(|_| !self.contest.game.sowings().is_empty())
            .map(|_| ("Review the game".to_owned(), Wish::Review));
        rematch.into_iter().chain(review).collect()
    }

    /// Makes the next question end as soon as the room changes.
    fn listen(&self, session: &mut Session) {
        let (file, room) = (self.file.clone(), self.room.clone());
        session.ui.expect_news(Box::new(move || file.read().is_ok_and(|now| now != room)));
    }

    fn choose(&self, session: &mut Session, prompt: &str, offers: Vec<(String, Wish)>) -> Outcome<Wish> {
        let (labels, wishes): (Vec<String>, Vec<Wish>) = offers.into_iter().unzip();
        self.listen(session);
        Ok(match session.ui.choose(prompt, &labels, &[LEAVE])? {
            Reply::Given(index) => wishes[index],
            Reply::Command(NEWS) => Wish::Nothing,
            Reply::Command(_) => Wish::Leave,
        })
    }

    fn play(&self, session: &mut Session, side: Side) -> anyhow::Result<Wish> {
        let (position, at) = (self.contest.game.end(), self.contest.game.sowings().len());
        let (is_to_move, wants_help) = (position.to_move() == Some(side), self.room.wants_help[seat(side)]);
        let hint = (is_to_move && self.room.wants_help == [true; 2]).then_some(Command::Hint);
        let urge = if self.room.hurried.is_some() { CLAIM } else { HURRY };
        let first = hint.or(series::may_hurry(&self.contest.game, side).then_some(urge));
        let commands = Vec::from_iter(first.into_iter().chain([if wants_help { NO_HELP } else { ALLOW_HELP }, RESIGN]));
        self.listen(session);
        let reply = match is_to_move {
            true => session.ui.ask_pit("Your move", true, &commands)?.map(Some),
            false => session.ui.choose(&self.whose_move(), &[], &commands)?.map(|_| None),
        };
        let act = match reply {
            Reply::Given(pit) => pit.map(|pit| Act::Sow(at, pit)),
            Reply::Command(RESIGN) => session.ui.confirm("Give up this game?", false)?.then_some(Act::Resign),
            Reply::Command(ALLOW_HELP | NO_HELP) => Some(Act::WantHelp(!wants_help)),
            Reply::Command(HURRY) => Some(Act::Hurry(at)),
            Reply::Command(CLAIM) => {
                if let Some(left) = series::time_left(&self.room, (session.clock)().datetime())
                    && left.is_positive()
                {
                    let seconds = count(left.as_secs().max(1), "second");
                    session.ui.say(Tone::Plain, &format!("They have {seconds} left."))?;
                }
                Some(Act::Claim)
            }
            Reply::Command(Command::Hint) => {
                let adviser = Adviser::new(session.solver);
                let advice = waiting(session.ui, "Thinking", |effort| Advice::of(&adviser, &position, effort))?;
                advice.map(|advice| Act::Hint(at, advice.answer()))
            }
            Reply::Command(_) => None,
        };
        act.map_or(Ok(()), |act| self.act(session, act)).map(|()| Wish::Nothing)
    }

    /// An act that is refused came too late, and the next look shows why.
    fn act(&self, session: &Session, act: Act) -> anyhow::Result<()> {
        let (number, now) = (self.room.games.len(), (session.clock)().datetime());
        self.file.change(|room| self.side.and_then(|side| series::apply(room, side, number, act, now))).map(drop)
    }
}
