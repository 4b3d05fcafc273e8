//! Times pages and people's moves under three loads: 30 games that think at the top level, 16 long
//! games of Sprouts that are drawn afresh, and 600 connections that stall.
//!
//! `cargo bench --bench crowd`

#[path = "../tests/cli/client.rs"]
#[expect(dead_code, reason = "the tests use more of it")]
mod client;

use client::Server;
use serde_json::{Value, json};
use std::io::Write;
use std::net::TcpStream;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

const THINKING: [(&str, &str); 3] = [("boxes", "5x5"), ("boxes", "9x9"), ("sprouts", "24")];
const PLAYED: [(&str, &str); 4] =
    [("boxes", "5x5"), ("boxes", "20x20"), ("sprouts", "6"), ("sprouts", "20")];
/// What a client sends before it stalls: nothing, part of a head, or part of a body.
const STALLS: [&str; 3] = [
    "",
    "GET / HTTP/1.1\r\nHost: loc",
    "POST /api/v1/view HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\n{",
];

/// Each position of a game between two weak computers, with the turn that was played in it.
fn turns(server: &Server, game: &str, start: &str) -> Vec<Value> {
    let mut view = server.call("view", json!({ "record": { "game": game, "start": start } }));
    let mut turns = Vec::new();
    while !view["to_move"].is_null() {
        let record = &view["record"];
        let action =
            server.call("think", json!({ "record": record, "level": 2, "seed": turns.len() }));
        turns.push(json!({ "record": record, "action": action }));
        view = server.call("play", turns[turns.len() - 1].clone());
    }
    turns
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}

fn report(name: &str, times: impl IntoIterator<Item = Duration>) {
    let mut times = Vec::from_iter(times.into_iter().map(|time| time.as_millis()));
    times.sort_unstable();
    let (count, median, worst) = (times.len(), times[times.len() / 2], times[times.len() - 1]);
    println!("{name:24} {count:5} requests, median {median:5} ms, worst {worst:5} ms");
}

/// Runs `measure` while each request is sent again and again, and returns the times of those.
fn under_load(
    server: &Server,
    call: &str,
    requests: &[Value],
    measure: impl Fn(),
) -> Vec<Duration> {
    let done = AtomicBool::new(false);
    let repeat = |request: &Value| {
        let mut times = Vec::new();
        while !done.load(Ordering::Relaxed) {
            times.push(timed(|| server.call(call, request.clone())));
        }
        times
    };
    thread::scope(|scope| {
        let clients =
            Vec::from_iter(requests.iter().map(|request| scope.spawn(|| repeat(request))));
        // The measuring starts with the load, since its first moments are the hardest.
        measure();
        done.store(true, Ordering::Relaxed);
        clients.into_iter().flat_map(|client| client.join().unwrap()).collect()
    })
}

fn main() {
    let server = &Server::start("--port 0");
    let played =
        PLAYED.map(|(game, start)| (format!("a move, {game} {start}"), turns(server, game, start)));
    let measure = || {
        report("a page", (0..200).map(|_| timed(|| server.get("/"))));
        for (name, turns) in &played {
            report(name, turns.iter().map(|turn| timed(|| server.call("play", turn.clone()))));
        }
    };

    println!("While 30 games think");
    let games = THINKING.map(|(game, start)| turns(server, game, start));
    let early_turns = games.iter().flat_map(|turns| &turns[..10]);
    let requests = early_turns.map(|turn| json!({ "record": turn["record"], "level": 5 }));
    report("the computer's turn", under_load(server, "think", &Vec::from_iter(requests), measure));

    println!("While 16 games of 30 spots are drawn afresh");
    let mut record = turns(server, "sprouts", "30").pop().unwrap()["record"].take();
    record["drawing"] = Value::Null;
    let requests = vec![json!({ "record": record }); 16];
    report("such a view", under_load(server, "view", &requests, measure));

    println!("While 600 connections stall");
    let _stalled = Vec::from_iter(STALLS.iter().cycle().take(600).map(|sent| {
        let mut stream = TcpStream::connect(&server.address).unwrap();
        stream.write_all(sent.as_bytes()).unwrap();
        stream
    }));
    measure();
}
