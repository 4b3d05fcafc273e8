//! Starts `napkin play` and talks to it.

use serde_json::Value;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

pub struct Server {
    child: Child,
    pub address: String,
    pub link: String,
    pub other_urls: Value,
}

impl Server {
    pub fn start(arguments: &str) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_napkin"));
        command.args(["play", "--no-open", "--json"]).args(shlex::split(arguments).unwrap());
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let printed: Value = serde_json::from_str(&line).unwrap();
        let url = printed["url"].as_str().unwrap().strip_prefix("http://").unwrap();
        let (address, link) = url.split_once('/').unwrap();
        let other_urls = printed["other_urls"].clone();
        Self { child, address: address.into(), link: link.into(), other_urls }
    }

    /// The status, the head and the body of the reply.
    pub fn send(&self, line: &str, headers: &str, body: &str) -> (u16, String, String) {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let length = body.len();
        let head = format!(
            "{line} HTTP/1.1\r\n{headers}\r\nContent-Length: {length}\r\nConnection: close"
        );
        // A refusal may come, and the socket close, before the whole body has gone.
        _ = stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes());
        let mut reply = Vec::new();
        _ = stream.read_to_end(&mut reply);
        let (head, body) = str::from_utf8(&reply).unwrap().split_once("\r\n\r\n").unwrap();
        (head[9..12].parse().unwrap(), head.into(), body.into())
    }

    pub fn get(&self, path: &str) -> (u16, String, String) {
        self.send(&format!("GET {path}"), &format!("Host: {}", self.address), "")
    }

    pub fn post(&self, call: &str, body: &str) -> (u16, Value) {
        let line = format!("POST /api/v1/{call}");
        let (status, _, body) = self.send(&line, &format!("Host: {}", self.address), body);
        (status, serde_json::from_str(&body).unwrap())
    }

    pub fn call(&self, call: &str, request: Value) -> Value {
        let (status, reply) = self.post(call, &request.to_string());
        assert_eq!(status, 200, "{reply}");
        reply
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
