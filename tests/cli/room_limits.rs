//! The limits on rooms, and the addresses that the server gives out.

use super::client::Server;
use super::rooms::Room;
use serde_json::{Value, json};

#[test]
fn wrong_codes_stop_all_lookups_from_their_address_but_no_game() {
    let server = Server::start("--port 0 --public-url https://napkin.example");
    let room = Room::boxes(&server, "2x2");
    let status = |route: &str, from: &str| {
        let headers = format!("Host: napkin.example\r\nX-Forwarded-For: {from}");
        server.send(&format!("GET /api/v1/{route}"), &headers, "").0
    };
    // The client makes up the first address, and the proxy adds the second.
    let guesses = (0..200).map(|own| {
        let kind = ["rooms", "classes", "codes"][own % 3];
        status(&format!("{kind}/BBBBBBBB"), &format!("192.0.2.{own}, 127.0.0.1"))
    });
    let guesses = Vec::from_iter(guesses);
    assert!(guesses[..60] == [404; 60] && guesses.contains(&429));
    // The quota comes back with time, so each right code follows a wrong one.
    let mut tries =
        (0..50).map(|_| [status("rooms/B", "127.0.0.1"), status(&room.route, "127.0.0.1")]);
    assert!(tries.any(|statuses| statuses[1] == 429));
    assert_eq!(room.play(&server, 0, 0, "a1-b1").0, 200);
    assert_eq!(status(&room.route, "198.51.100.1"), 200);
}

#[test]
fn without_a_proxy_a_forwarded_address_is_ignored() {
    let server = Server::start("--port 0");
    let guess = |own| {
        let headers = format!("Host: localhost\r\nX-Forwarded-For: 192.0.2.{own}");
        server.send("GET /api/v1/rooms/BBBBBBBB", &headers, "").0
    };
    assert!((0..200).map(guess).any(|status| status == 429));
}

#[test]
fn watchers_past_the_limit_are_refused_and_players_are_not() {
    let server = Server::start("--port 0");
    let room = Room::boxes(&server, "1x1");
    let open = |token: &Value| server.events(&room.route, token);
    let _watchers = Vec::from_iter((0..200).map(|_| open(&Value::Null).unwrap()));
    assert_eq!(open(&Value::Null).err(), Some(429));
    assert!(open(&room.tokens[0]).is_ok());
}

#[test]
#[cfg(unix)]
fn streams_leave_files_for_moves() {
    let data = tempfile::tempdir().unwrap();
    let server = Server::serve_after("ulimit -n 128", data.path());
    let room = Room::boxes(&server, "1x1");
    let mut streams = Vec::from_iter((0..128).map(|_| server.events(&room.route, &Value::Null)));
    assert_eq!(streams[127].as_ref().err(), Some(&503));
    assert_eq!(room.play(&server, 0, 0, "a1-b1").0, 200);
    streams[0].as_mut().unwrap().until("message", |view| view["ply"] == 1);
}

#[test]
fn the_page_is_told_where_others_reach_the_server() {
    for (flags, urls) in
        [("", json!([])), ("--public-url https://a.example/b", json!(["https://a.example/b/"]))]
    {
        let server = Server::start(&format!("--port 0 {flags}"));
        let info: Value = serde_json::from_str(&server.get("/api/v1/server").2).unwrap();
        assert_eq!(info, json!({ "urls": urls, "room_days": 30, "class_days": 90 }));
    }
}

#[test]
fn serve_does_not_move_to_another_port() {
    let server = Server::start("--port 0");
    let (_, port) = server.address.split_once(':').unwrap();
    super::napkin(&format!("serve --data . --port {port}")).assert_refused(1, "cannot listen");
}
