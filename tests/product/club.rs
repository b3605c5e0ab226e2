//! A club's meeting on the real server, which is killed in the middle.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::{ClientRequestBuilder, Message, WebSocket};

use crate::common::Home;
use crate::serve::serve;

/// Its last puzzle is solved by 6, 5, 6.
const PACK: &str = include_str!("../progress/pack-1.toml");

struct Pupil {
    socket: WebSocket<TcpStream>,
    pass: Value,
    page: Value,
}

impl Pupil {
    fn open(host: &str, path: &str, pass: Value, first: Value) -> Pupil {
        let stream = TcpStream::connect(host).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        let request = ClientRequestBuilder::new(format!("ws://{host}{path}socket").parse().unwrap());
        let socket = tungstenite::client(request.with_header("Origin", format!("http://{host}")), stream).unwrap().0;
        let mut pupil = Pupil { socket, pass, page: Value::Null };
        pupil.send(first);
        pupil.until(|_| true);
        pupil
    }

    fn send(&mut self, message: Value) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    /// Reads on to a page that has a question and passes the test.
    fn until(&mut self, test: impl Fn(&Value) -> bool) {
        while !(self.page["asked"].is_object() && test(&self.page)) {
            let text = self.socket.read().unwrap_or_else(|why| panic!("{why}: {}", self.page));
            let message: Value = serde_json::from_str(text.to_text().unwrap()).unwrap();
            if message["joined"].is_object() {
                self.pass = message["joined"]["pass"].clone();
            } else if message["page"].is_object() {
                self.page = message["page"].clone();
            }
        }
    }

    fn sees(&mut self, words: &str) {
        self.until(|page| page.to_string().contains(words));
    }

    fn answer(&mut self, with: Value) {
        let id = self.page["asked"]["id"].clone();
        self.send(json!({ "answer": { "to": id, "with": with } }));
        self.until(|page| page["asked"]["id"] != id);
    }

    fn choose(&mut self, label: &str) {
        self.sees(&format!("<span>{label}"));
        let prompt = self.page["asked"]["prompt"].as_str().unwrap();
        let index = prompt.split("<button").skip(1).position(|it| it.contains(&format!("<span>{label}"))).unwrap();
        self.answer(json!({ "choice": index }));
    }

    fn command(&mut self, word: &str) {
        self.until(|page| page["asked"]["commands"].as_array().unwrap().contains(&word.into()));
        self.answer(json!({ "command": word }));
    }

    fn go_on(&mut self) {
        while self.page["asked"]["kind"] == "pause" {
            self.answer("go".into());
        }
    }

    fn sow(&mut self, pits: &[usize]) {
        for pit in pits {
            self.go_on();
            self.until(|page| page["asked"]["kind"] == "pit");
            self.answer(json!({ "seats": [pit - 1] }));
        }
    }
}

/// The teacher's page, by its host and path.
struct Teacher(String, String);

impl Teacher {
    fn request(&self, method: &str, file: &str, body: &str) -> String {
        let (Teacher(host, path), mut response) = (self, String::new());
        let head =
            format!("Host: {host}\r\nOrigin: http://{host}\r\nContent-Length: {}\r\nConnection: close", body.len());
        let mut stream = TcpStream::connect(host).unwrap();
        write!(stream, "{method} {path}{file} HTTP/1.1\r\n{head}\r\n\r\n{body}").unwrap();
        stream.read_to_string(&mut response).unwrap();
        assert!(response.starts_with("HTTP/1.1 200"), "{response}");
        response.split_once("\r\n\r\n").unwrap().1.to_owned()
    }

    fn marks(&self) -> String {
        self.request("GET", "marks", "")
    }

    fn send(&self, form: &str) -> String {
        self.request("POST", "marks", form)
    }

    /// Presses the first button in the markbook that does this for that pupil.
    fn press(&self, action: &str, pupil: &str) -> String {
        let marks = self.marks();
        let forms =
            marks.split("data-sends=\"").skip(1).map(|it| it.split('"').next().unwrap().replace("&quot;", "\""));
        let mut forms = forms.map(|form| serde_json::from_str::<Value>(&form).unwrap());
        self.send(&forms.find(|form| form["action"] == action && form["pupil"] == pupil).unwrap().to_string())
    }
}

#[test]
fn twenty_pupils_and_a_teacher_work_and_play_through_a_killed_server_and_nothing_is_lost() {
    let home = Home::new();
    let chain = PACK.rsplit("[[puzzle]]").next().unwrap();
    fs::write(home.0.path().join("week.toml"), format!("format = 1\n[[puzzle]]{chain}")).unwrap();
    home.output(&["assign", "week.toml"], "");
    let (server, host, path) = serve(&home, &[]);
    let teacher = Teacher(host.clone(), server.teachers_path.clone());
    let join = |number| {
        let name = format!("McPupil {number:02}");
        Pupil::open(&host, &path, Value::Null, json!({ "join": { "name": name, "is_sure": true } }))
    };
    let mut pupils: Vec<Pupil> = (0..20).map(join).collect();
    for (number, pupil) in pupils.iter_mut().enumerate() {
        pupil.sees("Set for you");
        pupil.choose("Continue");
        pupil.go_on();
        match number % 4 {
            0 => pupil.sow(&[6, 5, 6]),
            1 => pupil.command("hint"),
            2 => pupil.sow(&[5]),
            _ => pupil.command("answer"),
        }
    }
    for seat in [0, 4, 8] {
        pupils[seat].answer("menu".into());
    }
    ["Play", "A room", "Make a room", "Standard"].into_iter().for_each(|label| pupils[0].choose(label));
    let code = pupils[0].page["status"].as_str().unwrap()[5..11].to_owned();
    pupils[4].send(json!({ "room": { "code": code.to_lowercase() } }));
    pupils[4].choose("Play McPupil 00");
    pupils[8].send(json!({ "room": { "code": code } }));
    pupils[8].sees("(south) against");
    pupils[0].sow(&[3, 6]);
    pupils[4].sow(&[2]);
    pupils[8].sees("Waiting for McPupil 04");

    let marks = teacher.marks();
    assert_eq!(
        ["b class=\"mark solved\" role", "button class=\"mark missed"].map(|it| marks.matches(it).count()),
        [5, 5]
    );
    assert!(teacher.press("look", "mcpupil 02").contains("McPupil 02 sowed pit 5"));

    drop(server);
    let (_server, host, path) = serve(&home, &[]);
    let teacher = Teacher(host.clone(), teacher.1);
    assert_eq!(teacher.marks(), marks);
    for pupil in &mut pupils {
        let back = Pupil::open(&host, &path, pupil.pass.clone(), json!({ "hello": { "pass": pupil.pass } }));
        assert_eq!([&back.page["title"], &back.page["status"]], [&pupil.page["title"], &pupil.page["status"]]);
        *pupil = back;
    }
    for (_, pupil) in pupils.iter_mut().enumerate().filter(|(number, _)| [1, 2].contains(&(number % 4))) {
        pupil.sow(&[6, 5, 6]);
    }
    let marks: Vec<Value> = home.json(&["report"]).iter().map(|row| row["mark"].clone()).collect();
    assert_eq!(marks, ["solved", "hinted", "corrected", "revealed"].repeat(5));
    assert_eq!(teacher.request("GET", "marks.csv", ""), home.output(&["report", "--csv"], ""));

    // The teacher sets a lesson. One pupil goes wrong in it, and then changes tablets.
    teacher.send(r#"{"action": "set_lesson", "lesson": "extra-move"}"#);
    pupils[12].answer("menu".into());
    pupils[12].choose("Continue");
    while !teacher.marks().contains("1 wrong") {
        pupils[12].go_on();
        let seat = pupils[12].page["asked"]["seats"][0].clone();
        pupils[12].answer(json!({ "seats": [seat] }));
    }
    assert!(teacher.press("look_in_lesson", "mcpupil 12").contains("McPupil 12 answered "));
    let told = teacher.press("move", "mcpupil 12");
    let code = &told[told.rfind('#').unwrap()..][..12];
    let moved = Pupil::open(&host, &path, Value::Null, json!({ "join": { "name": code } }));
    assert_eq!([&moved.page["board"], &moved.page["task"]], [&pupils[12].page["board"], &pupils[12].page["task"]]);

    // The winner is away when the game ends, and still gets it.
    pupils[4].sow(&[1]);
    pupils[0].sees("Your move");
    pupils[0].answer("menu".into());
    pupils[4].command("resign");
    pupils[4].choose("Yes");
    pupils[4].sees("Your club rating is 984");
    pupils[8].sees("McPupil 04 resigned");
    ["Play", "The club"].into_iter().for_each(|label| pupils[0].choose(label));
    pupils[0].sees(">1016<");
    teacher.press("unlist", "mcpupil 04");
    pupils[0].until(|page| !page.to_string().contains("McPupil 04"));
    for name in ["McPupil 00", "McPupil 04"] {
        let log = home.output(&["profile", "export", "--profile", name], "");
        assert_eq!([log.matches("\tattempt\t").count(), log.matches("\tkalah1:4s:36,21 ").count()], [1, 1], "{log}");
    }
}

#[test]
fn a_far_away_line_tells_of_help() {
    let home = Home::new();
    assert!(!home.output(&["play", "--far"], "1\n").contains("with-help"));
    assert!(Home::new().output(&["play", "--far"], "hint\n1\n").contains("kalah play kalah1:4s:1 with-help"));
    let is_told = |words: &[&str]| Home::new().output(words, "").contains("Your friend has had help");
    assert!(is_told(&["play", "kalah1:4s:1", "with-help"]) && !is_told(&["play", "kalah1:4s:1"]));
}

#[test]
fn a_goal_that_needs_another_number_than_wins_says_why() {
    let goals = Home::new().json(&["puzzle", "--list", "--kind", "hoard"]);
    let goals = goals.iter().map(|puzzle| puzzle["goal"].as_str().unwrap()).filter(|goal| !goal.contains("need 25,"));
    let (ties, more): (Vec<&str>, Vec<&str>) = goals.partition(|goal| goal.contains("need 24,"));
    assert!(
        !ties.is_empty() && ties.iter().all(|goal| goal.contains("the best result against perfect play")),
        "{ties:?}"
    );
    assert!(!more.is_empty() && more.iter().all(|goal| goal.contains("though 25 wins")), "{more:?}");
}
