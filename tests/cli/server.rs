//! `napkin play`, from the other end of its socket.

use super::client::Server;
use serde_json::json;
use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};

#[test]
fn a_busy_port_gives_way_to_another_on_loopback() {
    let busy = TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = busy.local_addr().unwrap();
    let server = Server::start(&format!("--port {}", taken.port()));
    assert!(server.address.starts_with("127.0.0.1:") && server.address != taken.to_string());
    let (status, head, page) = server.get("/");
    assert!(status == 200 && page.contains("<title>napkin"));
    assert!(head.contains("content-security-policy: default-src 'none'"), "{head}");
    assert!(server.get("/js/main.js").1.contains("text/javascript"));
    for path in ["/nothing", "/../Cargo.toml", "/js/../../Cargo.toml", "/js"] {
        assert_eq!(server.get(path).0, 404, "{path}");
    }
}

#[test]
fn a_game_on_the_command_line_is_in_the_address() {
    let server = Server::start("boxes 4x5 --dots --board torus --port 0");
    let view = server.call("open", json!({ "text": format!("http://localhost/{}", server.link) }));
    assert_eq!(view["title"], "3x4 boxes (4x5 dots) on a torus");
    assert_eq!(view["record"]["seats"], json!([{ "person": "" }, { "computer": 2 }]));
    super::napkin("play sprouts 31").assert_refused(2, "1 to 30 spots");
    super::napkin("play sprouts --board torus").assert_refused(2, "does not apply");
}

#[test]
fn other_hosts_and_origins_are_refused() {
    let server = Server::start("--port 0");
    let (own, body) = (&server.address, r#"{"text":"2x2"}"#);
    for (headers, status) in [
        (format!("Host: {own}\r\nOrigin: http://{own}"), 200),
        (format!("Host: {own}\r\nOrigin: https://{own}"), 200),
        ("Host: localhost\r\nOrigin: https://localhost\r\nX-Forwarded-Proto: https".into(), 200),
        ("Host: localhost\r\nOrigin: https://localhost".into(), 403),
        ("Host: a.example\r\nOrigin: https://a.example\r\nX-Forwarded-Proto: https".into(), 403),
        ("Host: localhost:80".into(), 200),
        ("Host: [::1]:80".into(), 200),
        ("Host: napkin.example".into(), 403),
        ("Host: localhost.example".into(), 403),
        ("Accept: */*".into(), 403),
        (format!("Host: {own}\r\nOrigin: http://napkin.example"), 403),
        (format!("Host: {own}\r\nOrigin: http://127.0.0.1:1"), 403),
        (format!("Host: {own}\r\nOrigin: null"), 403),
    ] {
        assert_eq!(server.send("POST /api/v1/open", &headers, body).0, status, "{headers}");
    }
}

#[test]
fn a_proxy_and_other_sites_are_served_only_as_they_were_named() {
    let flags = "--public-url https://Napkin.example/games --allow-origin https://school.example/";
    let server = Server::start(&format!("--port 0 {flags}"));
    assert_eq!(server.other_urls, json!(["https://napkin.example/games/"]));
    let own = &*server.address;
    let send = |method, host, origin| {
        let headers = format!("Host: {host}\r\nOrigin: {origin}");
        server.send(&format!("{method} /api/v1/open"), &headers, r#"{"text":"2x2"}"#)
    };
    for (host, origin, status) in [
        ("napkin.example", "https://napkin.example", 200),
        (own, "https://napkin.example", 200),
        ("napkin.example", "https://school.example", 200),
        ("napkin.example", "http://napkin.example", 403),
        ("napkin.example:8443", "https://napkin.example:8443", 403),
        ("napkin.example", "https://napkin.example.other.example", 403),
        ("school.example", "https://school.example", 403),
        ("other.example", "https://napkin.example", 403),
    ] {
        assert_eq!(send("POST", host, origin).0, status, "{host}, {origin}");
    }
    for method in ["OPTIONS", "POST"] {
        let (_, head, _) = send(method, own, "https://school.example");
        assert!(head.contains("access-control-allow-origin: https://school.example"), "{head}");
        assert!(!send(method, own, "https://other.example").1.contains("allow-origin"));
    }
    let (_, port) = own.split_once(':').unwrap();
    super::napkin(&format!("play --no-open --port {port} {flags}"))
        .assert_refused(1, "cannot listen");
    super::napkin("play --allow-origin '*'").assert_refused(2, "expected an address");
}

#[test]
#[cfg(unix)]
fn stalled_connections_make_room_for_new_ones() {
    let data = tempfile::tempdir().unwrap();
    let server = Server::serve_after("ulimit -n 512", data.path());
    let stall = |index| {
        let mut stream = TcpStream::connect(&server.address).unwrap();
        stream.write_all(b"GET / HT").unwrap();
        // Waiting for a reply now and then keeps the listener's backlog from overflowing.
        assert!(index % 50 > 0 || server.get("/").0 == 200);
        stream
    };
    let mut stalled = Vec::from_iter((0..=550).map(stall));
    stalled[0].set_nonblocking(true).unwrap();
    let first = stalled[0].read(&mut [0]).map_err(|error| error.kind());
    assert!(matches!(first, Ok(0) | Err(std::io::ErrorKind::ConnectionReset)), "{first:?}");
}

#[test]
fn bad_requests_get_their_cause() {
    let server = Server::start("--port 0");
    let boxes = json!({ "game": "boxes", "start": "1x1" });
    let sprouts = json!({ "game": "sprouts", "start": "2" });
    let over = json!({ "game": "sprouts", "start": "1+ 1(2)1 1(3)2" });
    let seats = |seats| json!({ "game": "boxes", "start": "2x2", "seats": seats });
    let three = seats(json!(vec![json!({ "computer": 1 }); 3]));
    let pick = |to: u8, way| json!({ "gesture": { "pick": { "from": "1", "to": to.to_string(), "way": way } } });
    for (call, request, cause) in [
        ("view", json!({}), "lacks its `record`"),
        ("view", json!([1]), "cannot be read"),
        ("view", json!({ "record": { "game": "go", "start": "19" } }), "`go` is not one of"),
        ("view", json!({ "record": boxes, "ply": 1 }), "has only 0"),
        ("view", json!({ "record": seats(json!([{ "person": "Alone" }])) }), "2 to 4 players"),
        ("open", json!({ "text": "21x1" }), "1 to 20 boxes"),
        ("play", json!({ "record": boxes, "action": { "moves": ["a1-b1", "b1-a1"] } }), "already"),
        ("play", json!({ "record": boxes, "action": pick(1, 0) }), "by its name"),
        ("play", json!({ "record": sprouts, "action": pick(0, 0) }), "no spot 0"),
        ("play", json!({ "record": sprouts, "action": pick(2, 9) }), "no such way"),
        ("think", json!({ "record": boxes, "level": 6 }), "levels are 1 to 5"),
        ("think", json!({ "record": over, "level": 1 }), "is over"),
        ("survivors", json!({ "record": boxes }), "only in Sprouts"),
        ("analyse", json!({ "record": three }), "two players"),
        ("export", json!({ "record": boxes, "format": "sheet", "copies": 0 }), "1 to 24"),
    ] {
        let (status, reply) = server.post(call, &request.to_string());
        assert!(status == 400 && reply["error"].as_str().unwrap().contains(cause), "{reply}");
    }
    assert_eq!(server.post("solve", "{}").0, 404);
    assert_eq!(server.post("open", &" ".repeat((1 << 20) + 1)).0, 413);
}

#[test]
fn computers_play_every_game_out_and_its_record_and_link_read_back() {
    let server = Server::start("--port 0");
    for (players, mut record) in [
        (2, json!({ "game": "boxes", "start": "2x3", "board": "icelandic" })),
        (4, json!({ "game": "boxes", "start": "3x3", "board": "torus" })),
        (2, json!({ "game": "boxes", "start": "+-+ +\n|Z|\n+-+ +\n\n+ + +", "to_move": "Z" })),
        (3, json!({ "game": "triangles", "start": "4", "board": "swedish" })),
        (3, json!({ "game": "sprouts", "start": "4" })),
        (3, json!({ "game": "weeds", "start": "3", "ration": 1 })),
        (2, json!({ "game": "point-set", "start": "4" })),
        (4, json!({ "game": "brussels", "start": "2" })),
        (
            3,
            json!({ "game": "coins", "start": "a-b a-b b-b b-é é-ground x-y", "must_capture": true }),
        ),
        (3, json!({ "game": "nazareno", "start": "3x3", "board": "swedish" })),
        (2, json!({ "game": "polyp", "start": "5x4", "shapes": "all" })),
    ] {
        let names = ["A & B = 100% #1", "", "Zoë: +1", "napkin record"]
            .map(|name| json!({ "person": name }));
        record["seats"] = json!(names[..players]);
        let mut view = server.call("view", json!({ "record": record }));
        for seed in (0..).take(99) {
            let Some(mover) = view["to_move"].as_u64() else { break };
            let record = &view["record"];
            let turn = server.call("think", json!({ "record": record, "level": 2, "seed": seed }));
            view = server.call("play", json!({ "record": record, "action": turn }));
            assert_ne!(view["to_move"], mover);
        }
        assert!(view["players"][players - 1]["outcome"].is_string());
        let saved = server.call("export", json!({ "record": view["record"], "format": "record" }));
        let reopened = server.call("open", saved);
        assert_eq!((&reopened["record"], &reopened["svg"]), (&view["record"], &view["svg"]));
        let linked = server.call(
            "open",
            json!({ "text": format!("http://a/{}", view["link"].as_str().unwrap()) }),
        );
        assert_eq!((&linked["link"], &linked["players"]), (&view["link"], &view["players"]));
    }
}
