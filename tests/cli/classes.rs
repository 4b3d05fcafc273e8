//! Classes, as a script uses them.

use super::client::{Events, Server};
use super::rooms::{Room, names};
use serde_json::{Value, json};

struct Class {
    server: Server,
    route: String,
    teacher: Value,
    /// Each pupil's token, by their number as a member.
    pupils: Vec<Value>,
}

impl Class {
    fn create(record: Value, allowed: Value, pupils: &[&str]) -> Self {
        let server = Server::start("--port 0");
        let mut made = server.call("classes", json!({ "record": record, "allowed": allowed }));
        let route = format!("classes/{}", made["class"].as_str().unwrap());
        let mut class = Self { server, route, teacher: made["token"].take(), pupils: Vec::new() };
        pupils.iter().for_each(|name| assert_eq!(class.join(name), 200));
        class
    }

    fn join(&mut self, name: &str) -> u16 {
        let body = json!({ "name": name }).to_string();
        let (status, reply) = self.server.post(&format!("{}/join", self.route), &body);
        self.pupils.extend(reply.get("token").cloned());
        status
    }

    /// Joins as a page does, with a stream.
    fn arrive(&mut self, name: &str) -> Events {
        assert_eq!(self.join(name), 200);
        let mut events = self.server.events(&self.route, self.pupils.last().unwrap()).unwrap();
        events.until("pupil", |_| true);
        events
    }

    fn send(&self, route: &str, mut body: Value) -> u16 {
        body["token"] = self.teacher.clone();
        self.server.post(&format!("{}/{route}", self.route), &body.to_string()).0
    }

    fn view(&self, token: &Value) -> Value {
        serde_json::from_str(&self.server.fetch(&self.route, token).1).unwrap()
    }

    /// Those of the round, with their pupils' tokens in the order of the seats.
    fn rooms(&self) -> Vec<Room> {
        let room = |code: &Value| {
            let route = format!("rooms/{}", code.as_str().unwrap());
            let view: Value =
                serde_json::from_str(&self.server.fetch(&route, &Value::Null).1).unwrap();
            let token = |own: &Value| {
                own.as_u64().map_or(Value::Null, |own| self.pupils[own as usize].clone())
            };
            Room { route, tokens: view["members"].as_array().unwrap().iter().map(token).collect() }
        };
        self.view(&self.teacher)["rooms"].as_array().unwrap().iter().map(room).collect()
    }

    /// Such as `A B, C Computer`, in alphabetical order.
    fn matches(&self) -> String {
        let players = |room: &Room| {
            let view = room.view(&self.server);
            let mut names = names(&view);
            names.sort_unstable();
            names.join(" ")
        };
        let mut all = Vec::from_iter(self.rooms().iter().map(players));
        all.sort_unstable();
        all.join(", ")
    }

    fn download(&self, file: &str) -> String {
        self.server.fetch(&format!("{}/{file}", self.route), &self.teacher).1
    }
}

fn boxes() -> Value {
    json!({ "game": "boxes", "start": "2x2" })
}

#[test]
fn the_tally_shows_the_trick_of_brussels_sprouts() {
    let crosses = |count: u8| json!({ "game": "brussels", "start": count.to_string() });
    let class = Class::create(crosses(1), json!({}), &["A", "B", "C", "D"]);
    for (round, count) in [1, 2, 1].into_iter().enumerate() {
        let start = || class.send("round", json!({ "round": round, "record": crosses(count) }));
        assert_eq!([start(), start()], [200, 409]);
        let rooms = class.rooms();
        rooms[0].play_out(&class.server);
        match round {
            2 => drop(rooms[1].send(&class.server, 0, "resign", json!({}))),
            _ => drop(rooms[1].play_out(&class.server)),
        }
    }
    let tally = class.view(&class.teacher)["tally"].take();
    let row = |own: &Value| {
        json!(["rounds", "first", "second", "resigned", "moves"].map(|key| &own[key]))
    };
    // A game from n crosses lasts 5n - 2 moves.
    assert_eq!(
        Vec::from_iter(tally.as_array().unwrap().iter().map(row)),
        [json!([[1, 3], 3, 0, 1, [3, 3]]), json!([[2], 0, 2, 0, [8, 8]])]
    );
}

#[test]
fn an_odd_pupil_plays_the_computer_until_a_late_one_comes_unless_they_have_moved() {
    let mut class = Class::create(boxes(), json!({ "computer": true }), &["A"]);
    class.send("round", json!({}));
    assert_eq!(class.matches(), "A Computer");
    let mut events = class.server.events(&class.route, &class.pupils[0]).unwrap();
    let first = events.until("pupil", |_| true);
    let mut here = vec![class.arrive("B")];
    assert_eq!(class.matches(), "A B");
    assert_ne!(events.until("pupil", |_| true)["room"], first["room"]);
    here.push(class.arrive("C"));
    assert_eq!(class.rooms()[1].play(&class.server, 0, 0, "a1-b1").0, 200);
    here.push(class.arrive("D"));
    assert_eq!(class.matches(), "A B, C Computer, Computer D");
}

#[test]
fn without_the_computer_an_odd_pupil_watches_and_takes_the_place_of_one_who_is_removed() {
    let mut class = Class::create(boxes(), json!({}), &["A", "B"]);
    class.send("round", json!({}));
    class.join("C");
    let room = class.rooms().remove(0);
    assert_eq!(class.view(&class.pupils[2])["room"], room.route[6..]);
    assert_eq!(class.view(&class.teacher)["pupils"][2]["waiting"], true);
    room.play(&class.server, 0, 0, "a1-b1");
    assert_eq!(room.send(&class.server, 0, "take-back", json!({})).0, 403);

    let [mut removed, _b, _c] =
        [0, 1, 2].map(|own| class.server.events(&class.route, &class.pupils[own]).unwrap());
    assert_eq!(class.send("remove", json!({ "member": 0 })), 200);
    removed.until("gone", |_| true);
    assert_eq!(class.matches(), "B C");
    assert_eq!(room.play(&class.server, 1, 1, "a1-a2").0, 409);
    assert_eq!(class.server.fetch(&class.route, &class.pupils[0]).0, 403);
}

#[test]
fn a_pupil_who_is_away_gets_a_game_on_coming_back() {
    let class = Class::create(boxes(), json!({ "computer": true }), &["A", "B", "C", "D"]);
    let arrive = |own: usize| class.server.events(&class.route, &class.pupils[own]).unwrap();
    let _here = [0, 2].map(arrive);
    class.send("round", json!({}));
    assert_eq!(class.matches(), "A C");
    let _late = [(1, "A C, B Computer"), (3, "A C, B D")].map(|(own, expected)| {
        let mut events = arrive(own);
        events.until("pupil", |_| true);
        assert_eq!(class.matches(), expected);
        events
    });
}

#[test]
fn different_starts_have_different_titles() {
    let class = Class::create(boxes(), json!({}), &["A", "B"]);
    for start in ["2x2", "2x2:100000000000", "2x2:010000000000", "2x2"] {
        class.send("round", json!({ "record": { "game": "boxes", "start": start } }));
    }
    class.send(
        "round",
        json!({ "record": { "game": "boxes", "start": "2x2", "moves": ["a1-b1"] } }),
    );
    let tally = class.view(&class.teacher)["tally"].take();
    let titles =
        tally.as_array().unwrap().iter().map(|own| own["start"]["title"].as_str().unwrap());
    assert_eq!(
        Vec::from_iter(titles.map(|own| own.strip_prefix("2x2 boxes (3x3 dots)").unwrap())),
        ["", ", from a set position", ", from a set position (new in round 3)", ", after a1-b1"]
    );
}

#[test]
fn a_position_is_played_against_the_computer_and_its_own_moves_stay() {
    let seats = json!([{ "computer": 1 }, { "person": "Teacher" }]);
    let record = json!({ "game": "sprouts", "start": "3", "seats": seats, "moves": ["1(4)2"] });
    let class = Class::create(record, json!({ "undo": true }), &["A", "B"]);
    class.send("round", json!({}));
    assert_eq!(class.matches(), "A Computer, B Computer");
    let (mut boards, room) =
        (class.server.events(&class.route, &class.teacher).unwrap(), class.rooms().remove(0));
    assert_eq!(room.send(&class.server, 1, "take-back", json!({})).0, 409);
    assert_eq!(room.play(&class.server, 1, 1, "3(5)3").0, 200);
    assert_eq!(room.send(&class.server, 1, "take-back", json!({})).1["ply"], 1);
    room.send(&class.server, 1, "resign", json!({}));
    boards.until("board", |board| board["players"][0]["outcome"] == "win");
    let csv = class.download("results.csv");
    assert!(csv.contains(",A,Computer,second,Computer,yes,,,0,"), "{csv}");
    let (_, view) = room.send(&class.server, 1, "rematch", json!({}));
    assert_eq!((names(&view), &view["ply"]), (vec!["A", "Computer"], &json!(1)));
}

#[test]
fn results_are_safe_in_a_spreadsheet_and_follow_a_rename() {
    let class = Class::create(json!({ "game": "boxes", "start": "1x1" }), json!({}), &["A", "B"]);
    class.send("round", json!({}));
    let room = class.rooms().remove(0);
    let members = room.play_out(&class.server)["members"].take();
    for who in [0, 1] {
        room.send(&class.server, who, "rematch", json!({}));
    }
    for (seat, name) in [(0, "=1+1"), (1, "Zoë;@x,\"")] {
        assert_eq!(class.send("rename", json!({ "member": members[seat], "name": name })), 200);
    }
    assert_eq!(names(&room.view(&class.server)), ["Zoë;@x,\"", "=1+1"]);
    let (zoe, title) = (r#""Zoë;'@x,""""#, "1,boxes,1x1 boxes (2x2 dots)");
    assert_eq!(
        Vec::from_iter(class.download("results.csv").lines()),
        [
            "\u{feff}round,game,start,first_player,second_player,result,winner,resigned,\
             first_score,second_score,moves,record",
            &format!("{title},'=1+1,{zoe},second,{zoe},no,0,1,4,round-01-game-001.txt"),
            &format!("{title},{zoe},'=1+1,unfinished,,no,0,0,0,round-01-game-002.txt"),
        ]
    );
    // The archive is not compressed.
    assert_eq!(class.download("records.zip").matches("\nperson: =1+1\n").count(), 2);
}

#[test]
fn only_the_teacher_runs_the_class_and_joining_has_rules() {
    let mut class = Class::create(boxes(), json!({}), &["Ann", "Bob"]);
    for route in ["round", "rename", "remove", "lock", "delete"] {
        let body = json!({ "token": class.pupils[0], "member": 1, "name": "X", "locked": true });
        assert_eq!(
            class.server.post(&format!("{}/{route}", class.route), &body.to_string()).0,
            403
        );
    }
    for file in ["results.csv", "records.zip"] {
        assert_eq!(class.server.fetch(&format!("{}/{file}", class.route), &class.pupils[0]).0, 403);
    }
    assert_eq!(class.server.events(&class.route, &Value::Null).err(), Some(403));
    assert_eq!([" ANN ", "Ann\u{200b}", "\u{202e}Ａnn"].map(|name| class.join(name)), [409; 3]);
    assert_eq!([" ", "\u{3164}\u{200d}", "You", "computer"].map(|name| class.join(name)), [400; 4]);
    class.server.call(&format!("{}/leave", class.route), json!({ "token": class.pupils[1] }));
    assert_eq!(class.join("Bob"), 200);
    assert_eq!(class.send("rename", json!({ "member": 9, "name": "X" })), 409);
    for (locked, status) in [(true, 403), (false, 200)] {
        class.send("lock", json!({ "locked": locked }));
        assert_eq!(class.join("Cy"), status);
    }
    assert_eq!((0..120).filter(|own| class.join(&format!("Pupil {own}")) == 200).count(), 117);

    class.send("round", json!({}));
    let room = format!("rooms/{}", class.view(&class.pupils[0])["room"].as_str().unwrap());
    assert_eq!(class.server.post(&format!("{room}/join"), r#"{"name":"X"}"#).0, 409);
    assert_eq!(class.send("delete", json!({})), 200);
    assert_eq!(
        [&class.route, &room].map(|own| class.server.fetch(own, &class.pupils[0]).0),
        [404; 2]
    );
}
