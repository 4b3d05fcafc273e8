//! Rooms, as a script uses them.

use super::client::Server;
use serde_json::{Value, json};
use std::thread;

/// A room, with the tokens of those who have joined it, in order.
pub struct Room {
    pub route: String,
    pub tokens: Vec<Value>,
}

impl Room {
    pub fn create(server: &Server, record: Value, guests: &[&str]) -> Self {
        let made = server.call("rooms", json!({ "record": record }));
        let route = format!("rooms/{}", made["room"].as_str().unwrap());
        let join =
            |name| server.call(&format!("{route}/join"), json!({ "name": name }))["token"].take();
        let tokens = [made["token"].clone()].into_iter().chain(guests.iter().map(join)).collect();
        Self { route, tokens }
    }

    pub fn boxes(server: &Server, start: &str) -> Self {
        let seats = json!([{ "person": "Ann" }, { "person": "" }]);
        Self::create(server, json!({ "game": "boxes", "start": start, "seats": seats }), &["Bob"])
    }

    pub fn view(&self, server: &Server) -> Value {
        let (status, body) = server.fetch(&self.route, &self.tokens[0]);
        assert_eq!(status, 200, "{body}");
        serde_json::from_str(&body).unwrap()
    }

    pub fn send(&self, server: &Server, who: usize, route: &str, mut body: Value) -> (u16, Value) {
        body["token"] = self.tokens[who].clone();
        server.post(&format!("{}/{route}", self.route), &body.to_string())
    }

    pub fn play(&self, server: &Server, who: usize, ply: usize, moves: &str) -> (u16, Value) {
        let moves = Vec::from_iter(moves.split_whitespace());
        self.send(server, who, "play", json!({ "ply": ply, "action": { "moves": moves } }))
    }

    /// Plays to the end with the engine's own choices, while the seats are those of the tokens.
    pub fn play_out(&self, server: &Server) -> Value {
        let mut view = self.view(server);
        while let Some(mover) = view["to_move"].as_u64() {
            let action = server.call("think", json!({ "record": view["record"], "level": 1 }));
            let body = json!({ "ply": view["ply"], "action": action });
            let (status, reply) = self.send(server, mover as usize, "play", body);
            assert_eq!(status, 200, "{reply}");
            view = reply;
        }
        view
    }
}

pub fn names(view: &Value) -> Vec<&str> {
    view["players"].as_array().unwrap().iter().map(|own| own["name"].as_str().unwrap()).collect()
}

#[test]
fn the_server_checks_the_token_the_turn_and_the_move() {
    let server = Server::start("--port 0");
    let mut room = Room::boxes(&server, "2x2");
    room.tokens.extend([json!("wrong"), json!("")]);
    assert_eq!(server.post(&format!("{}/join", room.route), r#"{"name":"Cy"}"#).0, 409);
    for (who, ply, moves, status) in [
        (2, 0, "a1-b1", 403),
        (3, 0, "a1-b1", 403),
        (1, 0, "a1-b1", 403),
        (0, 1, "a1-b1", 409),
        (0, 0, "a1-c3", 400),
        (0, 0, "", 400),
        // The second of these is the opponent's.
        (0, 0, "a1-b1 b1-c1", 403),
        (0, 0, "a1-b1", 200),
        (0, 0, "a1-b1", 409),
        (0, 1, "b1-c1", 403),
        (1, 1, "a1-b1", 400),
        (1, 1, "a1-a2", 200),
        (0, 2, "b1-b2", 200),
        (1, 3, "a2-b2 a3-b3", 200),
    ] {
        let (got, reply) = room.play(&server, who, ply, moves);
        assert_eq!(got, status, "{who} {ply} {moves}: {reply}");
    }
    assert_eq!(room.send(&server, 0, "play", json!({ "action": { "moves": ["b1-c1"] } })).0, 400);
    let view = room.view(&server);
    assert_eq!(view["record"]["moves"], json!(["a1-b1", "a1-a2", "b1-b2", "a2-b2", "a3-b3"]));
    assert_eq!(names(&view), ["Ann", "Bob"]);
    assert!(room.tokens[..2].iter().all(|own| !view.to_string().contains(own.as_str().unwrap())));
}

#[test]
fn of_requests_that_race_one_counts() {
    let server = Server::start("--port 0");
    let room = Room::create(&server, json!({ "game": "boxes", "start": "8x1" }), &[]);
    let race = |request: &(dyn Fn(usize) -> u16 + Sync)| {
        let mut statuses: Vec<_> = thread::scope(|scope| {
            let tabs = Vec::from_iter((1..=8).map(|tab| scope.spawn(move || request(tab))));
            tabs.into_iter().map(|tab| tab.join().unwrap()).collect()
        });
        statuses.sort_unstable();
        assert_eq!(statuses, [200, 409, 409, 409, 409, 409, 409, 409]);
    };
    race(&|_| server.post(&format!("{}/join", room.route), r#"{"name":"Bob"}"#).0);
    race(&|tab| room.play(&server, 0, 0, &format!("a{tab}-b{tab}")).0);
    assert_eq!(room.view(&server)["ply"], 1);
}

#[test]
fn every_game_is_played_out_and_a_watcher_sees_the_same_picture() {
    let server = Server::start("--port 0");
    let games = super::napkin("games --json").json(0);
    for game in games["games"].as_array().unwrap() {
        let room = Room::create(
            &server,
            json!({ "game": game["name"], "start": game["example"] }),
            &["B"],
        );
        let mut events = server.events(&room.route, &Value::Null).unwrap();
        let end = room.play_out(&server);
        assert_eq!(events.until("message", |view| view["to_move"].is_null()), end);
        drop(events);
        assert_eq!(room.view(&server)["svg"], end["svg"]);
    }
}

#[test]
fn a_take_back_needs_agreement_and_a_late_move_does_not_outlive_it() {
    let server = Server::start("--port 0");
    let room = Room::boxes(&server, "2x2");
    let send = |who, route, body| room.send(&server, who, route, body);
    assert_eq!(send(0, "take-back", json!({})).0, 409);
    let first = json!({ "ply": 0, "epoch": 0, "action": { "moves": ["a1-b1"] } });
    send(0, "play", first.clone());
    room.play(&server, 1, 1, "a1-a2");
    for _ in 0..2 {
        assert_eq!(send(0, "take-back", json!({})).1["offer"]["agreed"], json!([0]));
    }
    assert_eq!(send(0, "answer", json!({ "agree": true })).1["ply"], 2);
    assert_eq!(send(1, "take-back", json!({})).0, 409);
    assert_eq!(send(1, "answer", json!({ "agree": false })).1["offer"]["declined_by"], 1);
    assert_eq!(send(1, "answer", json!({ "agree": true })).0, 409);
    send(0, "take-back", json!({}));
    let (_, view) = send(1, "answer", json!({ "agree": true }));
    assert_eq!([&view["ply"], &view["offer"]], [&json!(0), &Value::Null]);
    assert_eq!(send(0, "play", first).0, 409);

    room.play(&server, 0, 0, "b1-c1");
    send(0, "take-back", json!({}));
    assert_eq!(room.play(&server, 1, 1, "a1-a2").1["offer"], Value::Null);
}

#[test]
fn resigning_ends_a_game_and_a_rematch_swaps_the_seats() {
    let server = Server::start("--port 0");
    let room = Room::boxes(&server, "2x2");
    let send = |who, route| room.send(&server, who, route, json!({}));
    room.play(&server, 0, 0, "a1-b1");
    assert_eq!(send(0, "rematch").0, 409);
    let (_, view) = send(0, "resign");
    assert!(view["to_move"].is_null() && view["players"][1]["outcome"] == "win");
    assert_eq!(
        [send(1, "resign").0, room.play(&server, 1, 1, "a1-a2").0, send(0, "take-back").0],
        [409; 3]
    );
    assert_eq!(send(0, "rematch").1["ply"], 1);
    let (_, view) = send(1, "rematch");
    assert_eq!((names(&view), &view["ply"]), (vec!["Bob", "Ann"], &json!(0)));
    assert_eq!([0, 1].map(|who| room.play(&server, who, 0, "a1-b1").0), [403, 200]);
}

#[test]
fn the_computer_plays_its_seats_and_that_of_one_of_three_who_resigns() {
    let server = Server::start("--port 0");
    let seats = json!([{ "computer": 1 }, { "person": "Ann" }, { "person": "" }]);
    let room =
        Room::create(&server, json!({ "game": "boxes", "start": "3x3", "seats": seats }), &["Bob"]);
    let mut events = server.events(&room.route, &Value::Null).unwrap();
    assert_eq!(events.until("message", |view| view["ply"] == 1)["to_move"], 1);
    assert_eq!(room.send(&server, 0, "resign", json!({})).0, 200);
    let view = events.until("message", |view| view["to_move"] == 2);
    assert_eq!(names(&view), ["Computer 1", "Computer 2", "Bob"]);
}

#[test]
fn a_stream_says_who_is_there_and_the_maker_can_free_a_seat_or_delete_the_room() {
    let server = Server::start("--port 0");
    let room = Room::boxes(&server, "2x2");
    let members = room.view(&server)["members"].take();
    let [mut ann, bob] = [0, 1].map(|who| server.events(&room.route, &room.tokens[who]).unwrap());
    ann.until("presence", |own| own["present"] == members);
    let free = |who| room.send(&server, who, "free-seat", json!({ "member": members[1] })).0;
    assert_eq!([free(1), free(0)], [403, 409]);
    drop(bob);
    ann.until("presence", |own| own["present"] == json!([members[0]]));
    assert_eq!(free(0), 200);
    assert_eq!(server.call(&format!("{}/join", room.route), json!({ "name": "Cy" }))["seat"], 1);
    assert_eq!(room.send(&server, 1, "resign", json!({})).0, 403);

    assert_eq!(
        [1, 0, 0].map(|who| room.send(&server, who, "delete", json!({})).0),
        [403, 200, 404]
    );
    ann.until("gone", |_| true);
}

#[test]
fn bad_requests_get_their_cause() {
    let server = Server::start("--port 0");
    let room = Room::create(&server, json!({ "game": "sprouts", "start": "2" }), &[]);
    let join = format!("{}/join", room.route);
    let boxes = |key: &str, value: Value| json!({ "record": { "game": "boxes", "start": "1x1", key: value } });
    for (route, body, cause) in [
        ("rooms", json!({}), "lacks its `record`"),
        ("rooms", json!({ "record": { "game": "sprouts", "start": "31" } }), "30"),
        ("rooms", json!({ "record": { "game": "sprouts", "start": "1+ 1(2)1 1(3)2" } }), "is over"),
        ("rooms", boxes("winner", json!(1)), "is over"),
        ("rooms", boxes("seats", json!([{ "computer": 1 }, { "computer": 1 }])), "a person's seat"),
        ("rooms", boxes("start", json!(" ".repeat(20_000) + "1x1")), "16 KB"),
        ("classes", boxes("seats", json!(vec![json!({ "person": "" }); 3])), "games of two"),
        (&join, json!({ "name": "x".repeat(31) }), "at most 30"),
        (&join, json!({ "name": "a\u{0}" }), "control characters"),
        (&join, json!({ "name": 7 }), "cannot be read"),
        ("qr", json!({ "link": "x".repeat(301) }), "at most 300"),
    ] {
        let (status, reply) = server.post(route, &body.to_string());
        assert!(status == 400 && reply["error"].as_str().unwrap().contains(cause), "{reply}");
    }
    let (start, end) = room.route.split_at(10);
    let typed = format!("{start}-%20{end}/join").to_lowercase();
    assert_eq!(server.call(&typed, json!({ "name": "Bob" }))["seat"], 1);
}
