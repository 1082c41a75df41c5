//! `camarade serve`, each time on a free port of its own, and `play --inspect` talking to it.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};

use camarade_wire::live::{Feed, LARGEST_PIECE};
use serde_json::Value;

use crate::{Desk, SCENE};

const START: &str = "{\"recording\":{}}\n";

pub struct Server {
    child: Child,
    pub address: String,
    pub port: u16,
    /// The line that it printed.
    pub told: Value,
}

pub struct Answer {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Answer {
    fn field(&self, name: &str) -> Value {
        serde_json::from_str::<Value>(&self.body).unwrap()[name].clone()
    }
}

pub fn desk() -> Desk {
    let desk = Desk::new();
    fs::create_dir_all(desk.path("site/assets")).unwrap();
    desk.with("site/index.html", "<h1>Hello</h1>")
        .with("site/assets/an engine.wasm", "module")
        .with("site/.hidden", "private")
        .with("outside.txt", "private")
        .with("scene.toml", SCENE)
}

/// None if no answer came.
pub fn ask(address: &str, request: &str, headers: &str, body: &str) -> Option<Answer> {
    let (mut stream, mut answer) = (TcpStream::connect(address).ok()?, Vec::new());
    let head = format!("{request} HTTP/1.1\r\n{headers}\r\nContent-Length: {}", body.len());
    // The server may refuse, and hang up, before it has read everything.
    stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).ok();
    stream.read_to_end(&mut answer).ok();
    let answer = String::from_utf8_lossy(&answer);
    let (head, body) = answer.split_once("\r\n\r\n")?;
    Some(Answer { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() })
}

impl Server {
    pub fn start(desk: &Desk, more: &str) -> Self {
        let mut command = desk.command(&format!("serve --playground site --port 0 --json{more}"));
        let (mut child, mut line) =
            (command.stdout(Stdio::piped()).spawn().unwrap(), String::new());
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let told: Value = serde_json::from_str(&line).unwrap();
        let port = told["port"].as_u64().unwrap() as u16;
        Self { child, address: told["address"].as_str().unwrap().into(), port, told }
    }

    pub fn ask(&self, request: &str, headers: &str, body: &str) -> Answer {
        ask(&self.address, request, headers, body).unwrap()
    }

    pub fn get(&self, path: &str) -> Answer {
        self.ask(&format!("GET {path}"), "Host: localhost", "")
    }

    pub fn post(&self, path: &str, body: &str) -> Answer {
        self.ask(&format!("POST {path}"), "Host: localhost", body)
    }

    fn recording(&self) -> String {
        let (id, mut text) = (self.get("/live").field("id"), String::new());
        loop {
            let piece = self.get(&format!("/live/{id}?from={}", text.len()));
            assert_eq!(piece.status, 200);
            if piece.body.is_empty() {
                return text;
            }
            text += &piece.body;
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

#[test]
fn it_serves_the_playground_on_loopback() {
    let desk = desk();
    let server = Server::start(&desk, "");
    assert!(server.address.starts_with("127.0.0.1:"));
    assert_eq!(server.get("/?stepped").body, "<h1>Hello</h1>");
    let module = server.get("/assets/an%20engine.wasm");
    assert!(module.body == "module" && module.head.contains("application/wasm"));
    assert_eq!(server.post("/index.html", "").status, 405);
    desk.assert_refuses(&format!("serve --playground site --port {}", server.port), "is in use");
}

#[test]
fn it_says_how_to_build_a_missing_playground() {
    Desk::new().assert_refuses("serve --port 0", "cargo xtask playground");
}

#[test]
fn it_serves_nothing_from_outside_its_folder() {
    let desk = desk();
    #[cfg(unix)]
    for (link, target) in [("site/link.txt", "../outside.txt"), ("site/up", "..")] {
        std::os::unix::fs::symlink(target, desk.path(link)).unwrap();
    }
    let server = Server::start(&desk, "");
    let whole = format!("/{}", desk.path("outside.txt").display());
    for path in [
        "/../outside.txt",
        "/assets/../../outside.txt",
        "/%2e%2e/outside.txt",
        "/assets%2f..%2f..%2foutside.txt",
        "/assets%5c..%5c..%5coutside.txt",
        "/%252e%252e/outside.txt",
        "/%c0%ae%c0%ae/outside.txt",
        "/index.html%00",
        "/.hidden",
        "/assets",
        "/assets/",
        "/link.txt",
        "/up/outside.txt",
        &whole.replace(' ', "%20"),
    ] {
        assert_eq!(server.get(path).status, 404, "{path}");
    }
}

#[test]
fn it_answers_only_to_its_own_names_and_pages() {
    let desk = desk();
    let server = Server::start(&desk, " --allow-host studio.test");
    for (headers, status) in [
        ("Host: LOCALHOST:1", 201),
        ("Host: [::1]:1", 201),
        ("Host: studio.test\r\nOrigin: https://studio.test", 201),
        ("Host: 127.0.0.1:1\r\nOrigin: http://127.0.0.1:1", 201),
        ("Host: other.test", 403),
        ("Host: localhost.other.test", 403),
        ("Host: other.test@localhost", 403),
        ("Accept: */*", 403),
        ("Host: localhost:1\r\nOrigin: http://localhost:2", 403),
        ("Host: localhost\r\nOrigin: http://other.test", 403),
        ("Host: localhost\r\nOrigin: null", 403),
    ] {
        assert_eq!(server.ask("POST /live", headers, START).status, status, "{headers}");
    }
    assert_eq!(server.ask("GET /", "Host: other.test", "").status, 403);
}

#[test]
fn a_recording_is_relayed_in_order_and_within_limits() {
    let desk = desk();
    let server = Server::start(&desk, "");
    assert!(server.get("/live").field("id").is_null());
    let game = format!("/live/{}", server.post("/live", START).field("id"));
    let next = format!("{game}?from={}", START.len());
    assert_eq!(server.post(&next, "one\n").status, 200);
    let again = server.post(&next, "one\n");
    assert_eq!((again.status, again.field("length")), (409, (START.len() + 4).into()));
    assert_eq!(server.post(&game, "two\n").status, 200);
    assert_eq!(server.post(&game, &"x".repeat(LARGEST_PIECE + 1)).status, 413);
    assert_eq!(server.post("/live", "three\n").status, 400);
    assert_eq!(server.get(&format!("{game}?from=999")).status, 400);
    assert_eq!(server.recording(), format!("{START}one\ntwo\n"));

    server.post("/live", START);
    assert_eq!(server.post(&game, "late\n").status, 410);
    assert_eq!(server.post("/live/0", "lost\n").status, 404);
    assert_eq!(server.recording(), START);
}

#[test]
fn a_feed_cuts_a_long_recording_into_pieces() {
    let desk = desk();
    let server = Server::start(&desk, "");
    let text = START.repeat(LARGEST_PIECE / START.len() + 100);
    let feed = Feed::to(([127, 0, 0, 1], server.port)).unwrap();
    feed.send(&text);
    feed.finish().unwrap();
    assert!(server.recording() == text);
}

#[test]
fn an_inspected_game_reaches_the_server_whole() {
    let desk = desk();
    let server = Server::start(&desk, "");
    let line = format!("play scene.toml --speed 64 --record a.rec --inspect {}", server.port);
    let (_, notes) = desk.ending(&line, 0);
    assert!(notes.contains("#/inspector") && !notes.contains("did not get"), "{notes}");
    assert_eq!(server.recording(), desk.read("a.rec"));
}

#[test]
fn a_server_that_never_answers_does_not_stop_the_game() {
    let (desk, deaf) = (desk(), TcpListener::bind("127.0.0.1:0").unwrap());
    let port = deaf.local_addr().unwrap().port();
    let (story, notes) = desk.ending(&format!("play scene.toml --speed 64 --inspect {port}"), 0);
    assert!(notes.contains("the inspector did not get the whole game"), "{notes}");
    assert_eq!(story, desk.text("play scene.toml --speed 64"));
}
