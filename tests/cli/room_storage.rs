//! What is kept of rooms, through kills, full disks and upgrades.

use super::client::Server;
use super::rooms::{Room, names};
use rusqlite::Connection;
use serde_json::{Value, json};
use std::fs;
use std::path::Path;

fn database(folder: &Path) -> Connection {
    Connection::open(folder.join("rooms.sqlite")).unwrap()
}

fn holds(folder: &Path, text: &str) -> bool {
    let read = |entry: std::io::Result<fs::DirEntry>| fs::read(entry.unwrap().path()).unwrap();
    fs::read_dir(folder).unwrap().any(|entry| String::from_utf8_lossy(&read(entry)).contains(text))
}

#[test]
fn a_move_that_was_acknowledged_survives_a_kill_and_the_computer_then_replies() {
    let data = tempfile::tempdir().unwrap();
    let server = Server::serve(data.path());
    let seats = json!([{ "person": "Ann" }, { "computer": 1 }]);
    let alone =
        Room::create(&server, json!({ "game": "boxes", "start": "2x2", "seats": seats }), &[]);
    let room = Room::create(&server, json!({ "game": "sprouts", "start": "2" }), &["Bob"]);
    let spots = room.view(&server)["board"]["spots"].take();
    let points = json!([spots[0]["at"], [520, 420], spots[1]["at"]]);
    let action = json!({ "gesture": { "stroke": { "points": points } } });
    let (status, played) = room.send(&server, 0, "play", json!({ "ply": 0, "action": action }));
    assert_eq!([status, alone.play(&server, 0, 0, "a1-b1").0], [200; 2], "{played}");
    drop(server);

    let server = Server::serve(data.path());
    assert_eq!(room.view(&server)["svg"], played["svg"]);
    room.play_out(&server);
    server.events(&alone.route, &Value::Null).unwrap().until("message", |view| view["ply"] == 2);
    assert!(!holds(data.path(), room.tokens[0].as_str().unwrap()));
}

#[test]
#[cfg(unix)]
fn a_full_disk_refuses_a_move_and_loses_none() {
    let data = tempfile::tempdir().unwrap();
    let server = Server::serve_after("trap '' XFSZ; ulimit -f 300", data.path());
    let room = Room::boxes(&server, "20x1");
    let play = |server: &Server, ply: usize| {
        room.play(server, ply % 2, ply, &format!("a{}-a{}", ply + 1, ply + 2))
    };
    let (ply, (status, reply)) =
        (0..20).map(|ply| (ply, play(&server, ply))).find(|(_, own)| own.0 != 200).unwrap();
    assert!(status == 507 && reply["error"].as_str().unwrap().contains("disk is full"), "{reply}");
    assert!(ply > 0 && room.view(&server)["ply"] == ply);
    drop(server);
    assert_eq!(play(&Server::serve(data.path()), ply).0, 200);
}

#[test]
fn a_deleted_room_leaves_nothing_in_the_files_and_an_old_one_expires() {
    let data = tempfile::tempdir().unwrap();
    let server = Server::serve(data.path());
    let record = json!({ "game": "boxes", "start": "2x2" });
    let [deleted, old, kept] =
        ["Deleted", "Expired", "Recent"].map(|name| Room::create(&server, record.clone(), &[name]));
    assert!(holds(data.path(), "Deleted"));
    deleted.send(&server, 0, "delete", json!({}));
    assert!(!holds(data.path(), "Deleted"));
    drop(server);
    let age = "UPDATE rooms SET expires = expires - 86400 * iif(code = ?, 31, 29)";
    database(data.path()).execute(age, [&old.route[6..]]).unwrap();

    let server = Server::serve(data.path());
    // This write waits behind the deletion at the start.
    assert_eq!(kept.play(&server, 0, 0, "a1-b1").0, 200);
    assert_eq!(server.fetch(&old.route, &old.tokens[0]).0, 404);
}

#[test]
fn two_servers_share_a_folder_and_a_move_still_counts_once() {
    let data = tempfile::tempdir().unwrap();
    let servers = [(); 2].map(|()| Server::serve(data.path()));
    let room = Room::boxes(&servers[0], "2x2");
    assert_eq!([1, 0].map(|own| room.play(&servers[own], 0, 0, "a1-b1").0), [200, 409]);
}

#[test]
#[cfg(target_os = "linux")]
fn play_makes_a_private_database_in_the_data_folder_only_for_a_room() {
    use std::os::unix::fs::PermissionsExt;
    let server = Server::start("--port 0");
    let file = server.home.path().join(".local/share/napkin/rooms.sqlite");
    assert!(server.get("/api/v1/rooms/BBBBBBBB").0 == 404 && !file.exists());
    Room::boxes(&server, "2x2");
    assert_eq!(fs::metadata(file).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_database_that_is_later_or_not_ours_is_refused_and_left_alone() {
    for (sql, cause) in [
        ("PRAGMA application_id = 1851879531; PRAGMA user_version = 2", "needs a later napkin"),
        ("CREATE TABLE notes (text)", "not a database of napkin's rooms"),
    ] {
        let data = tempfile::tempdir().unwrap();
        database(data.path()).execute_batch(sql).unwrap();
        let read = || fs::read(data.path().join("rooms.sqlite")).unwrap();
        let before = read();
        super::napkin_in(data.path(), "serve --port 0 --data .", "").assert_refused(1, cause);
        assert!(read() == before);
        let server = Server::start(&format!("--port 0 --data '{}'", data.path().display()));
        let (status, reply) = server.post("rooms", r#"{"record":{"game":"boxes","start":"1x1"}}"#);
        assert!(status == 500 && reply["error"].as_str().unwrap().contains(cause), "{reply}");
    }
}

#[test]
fn a_database_of_version_1_opens_whole() {
    let data = tempfile::tempdir().unwrap();
    database(data.path()).execute_batch(include_str!("data/rooms-1.sql")).unwrap();
    let server = Server::serve(data.path());
    let room = Room {
        route: "rooms/VGCJFPDD".into(),
        tokens: vec![
            json!("c15b5f6a279a354a05e147b5c5f520ce"),
            json!("e3c819bb071f52a945b3f2b2f53f4afa"),
        ],
    };
    let view = room.view(&server);
    assert_eq!((names(&view), &view["offer"]["kind"]), (vec!["Ann", "Bob"], &json!("take-back")));
    assert_eq!(room.play_out(&server)["record"]["moves"][0], "1(2)1");
    let (_, csv) =
        server.fetch("classes/NXDNQGKT/results.csv", &json!("14c45934f30ed773ab1d8b98bc76f258"));
    assert_eq!(
        Vec::from_iter(csv.lines().skip(1)),
        [
            "1,boxes,1x1 boxes (2x2 dots),Cy,Ed,second,Ed,no,0,1,4,round-01-game-001.txt",
            "1,boxes,1x1 boxes (2x2 dots),Di,Computer,unfinished,,no,,,0,round-01-game-002.txt"
        ]
    );
}
