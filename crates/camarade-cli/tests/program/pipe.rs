//! `camarade pipe` as a stream: lines in, lines out, whatever the lines are.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::{Value, json};

use crate::{Desk, SCENE};

/// A running `camarade pipe`. Each reply is awaited before the next call, so an unflushed one hangs.
pub struct Pipe {
    child: Child,
    replies: BufReader<ChildStdout>,
}

impl Pipe {
    pub fn start(desk: &Desk, line: &str) -> Self {
        let mut command = desk.command(line);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { replies: BufReader::new(child.stdout.take().unwrap()), child }
    }

    pub fn text(&mut self, line: impl AsRef<[u8]>) -> String {
        self.child.stdin.as_mut().unwrap().write_all(&[line.as_ref(), b"\n"].concat()).unwrap();
        let mut reply = String::new();
        self.replies.read_line(&mut reply).unwrap();
        reply.strip_suffix('\n').expect("the stream ended").into()
    }

    pub fn send(&mut self, line: impl AsRef<[u8]>) -> Value {
        serde_json::from_str(&self.text(line)).unwrap()
    }

    pub fn result(&mut self, call: Value) -> Value {
        let reply = self.send(call.to_string());
        reply.get("result").unwrap_or_else(|| panic!("{reply}")).clone()
    }
}

impl Drop for Pipe {
    fn drop(&mut self) {
        let status = self.child.wait().unwrap();
        assert!(status.success() || std::thread::panicking());
    }
}

const CAST: &str = "name,O,C,E,A,N\nAna,62,81,64,52,37\nRui,20,45,90,15,70\nEma,55,50,30,85,20\n";

#[test]
fn the_hash_is_that_of_run_with_the_same_options_at_any_step() {
    let desk = Desk::new().with("scene.toml", SCENE).with("cast.csv", CAST);
    let with_all = "perfect-circle --cast cast.csv --seed 3 --preset c3 --set bond.easing=0";
    for premise in ["scene.toml --seed 7", "BARN", "duel", with_all] {
        let expected = &desk.summary(&format!("run {premise} --for 20s"))["hash"];
        for steps in [1, 300] {
            let mut pipe = Pipe::start(&desk, &format!("pipe {premise}"));
            for _ in 0..steps {
                pipe.result(json!({"type": "advance", "ms": 20_000.0 / f64::from(steps)}));
            }
            assert_eq!(&pipe.result(json!({"type": "hash"})), expected, "{premise}");
        }
    }
}

#[test]
fn opening_by_a_call_equals_opening_by_options() {
    let desk = Desk::new().with("cast.csv", CAST);
    let run = "run --cast cast.csv --seed 18446744073709551615 --preset c3 --for 30s";
    let mut pipe = Pipe::start(&desk, "pipe duel");
    pipe.result(json!({
        "type": "open", "scenario": {"bundled": "perfect-circle"}, "cast": {"text": CAST},
        "seed": u64::MAX.to_string(), "preset": "c3",
    }));
    pipe.result(json!({"type": "advance", "ms": 30_000}));
    assert_eq!(pipe.result(json!({"type": "hash"})), desk.summary(run)["hash"]);
}

#[test]
fn a_bad_line_gets_an_error_with_its_id_and_changes_nothing() {
    let mut pipe = Pipe::start(&Desk::new(), "pipe bridge");
    let before = pipe.result(json!({"type": "hash"}));
    let wide = format!(r#"{{"id":7,"x":["\"",{}1]}}"#, "1,".repeat(1_000_000));
    let deep = format!(r#"{{"type":{}{},"id":7}}"#, "[".repeat(9_000), "]".repeat(9_000));
    let long = format!(r#"{{"id":7,"type":"load","save":"{}"}}"#, "A".repeat(65 << 20));
    let bad: [(&[u8], &str); _] = [
        (br#"{"id":7,"type":"adv"#, "not JSON"),
        (b"{\"type\":\"caf\xe9\",\"id\":7}", "not UTF-8, from byte 13"),
        (deep.as_bytes(), "nests more than"),
        (long.as_bytes(), "over the limit of 64 MiB"),
        (wide.as_bytes(), "over the limit of 1000000 values"),
        (br#"{"id":7}"#, "with a `type`"),
        (br#"{"id":7,"type":"fly"}"#, "`fly`"),
        (br#"{"id":7,"type":"advance","ms":5,"speed":2}"#, "unknown field `speed`"),
        (br#"{"id":7,"type":"advance","ms":"5"}"#, "ms: invalid type"),
        (br#"{"id":7,"type":"advance","ms":-5}"#, "must be from 0"),
        (br#"{"id":7,"type":"submit","command":{"type":"cancel","who":3}}"#, "command.who: "),
        (br#"{"id":7,"type":"query","query":{"type":"bnod"}}"#, "no query \"bnod\""),
        (br#"{"id":7,"type":"load","save":"Q0FNQVJBREU="}"#, "truncated"),
    ];
    for (line, cause) in bad {
        let reply = pipe.send(line);
        assert_eq!(reply["id"], 7, "{reply}");
        assert!(reply["error"]["message"].as_str().unwrap().contains(cause), "{reply}");
    }
    for line in ["hello", "[1]", r#"{"id":[1],"type":"hash"}"#] {
        let reply = pipe.send(line);
        assert_eq!((&reply["id"], &reply["error"]["kind"]), (&Value::Null, &json!("bad_call")));
    }
    assert_eq!(pipe.result(json!({"type": "hash"})), before);
}

#[test]
fn a_mark_carriage_returns_blank_lines_and_no_last_break_make_no_difference() {
    let replies = |calls: &str| {
        let desk = Desk::new().with("calls", calls);
        let calls = std::fs::File::open(desk.path("calls")).unwrap();
        String::from_utf8(desk.command("pipe duel").stdin(calls).output().unwrap().stdout).unwrap()
    };
    let clean = replies("{\"type\":\"advance\",\"ms\":900}\n{\"type\":\"hash\"}\n");
    assert_eq!(clean.matches("\"result\"").count(), 2);
    let saved = "\u{feff}{\"type\":\"advance\",\"ms\":900}\r\n\r\n \t\n{\"type\":\"hash\"}";
    assert_eq!(replies(saved), clean);
}

#[test]
fn a_reader_who_leaves_ends_it_quietly() {
    let desk = Desk::new().with("calls", "{\"type\":\"about\"}\n".repeat(200));
    let mut command = desk.command("pipe duel");
    command.stdin(std::fs::File::open(desk.path("calls")).unwrap());
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(0), &b""[..]));
}
