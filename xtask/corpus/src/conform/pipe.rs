//! `camarade pipe`, as a game in any language would host it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, anyhow};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, from_value, json};

use crate::{Driver, Outcome};

pub struct Pipe {
    program: String,
    child: Child,
    calls: ChildStdin,
    replies: BufReader<ChildStdout>,
}

impl Pipe {
    pub fn new(program: &str) -> Result<Self> {
        Self::start(program, &["duel"])
    }

    fn start(program: &str, arguments: &[&str]) -> Result<Self> {
        let mut command = Command::new(program);
        command.arg("pipe").args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn()?;
        let calls = child.stdin.take().context("no input")?;
        let replies = BufReader::new(child.stdout.take().context("no output")?);
        Ok(Self { program: program.into(), child, calls, replies })
    }

    fn attempt(&mut self, call: &Value) -> Result<Outcome> {
        self.calls.write_all(format!("{call}\n").as_bytes())?;
        let mut line = String::new();
        self.replies.read_line(&mut line)?;
        let mut reply: Value = line.parse()?;
        Ok(match reply.get("error") {
            Some(error) => Err(error["kind"].clone()),
            None => Ok(reply["result"].take()),
        })
    }

    fn call(&mut self, call: &Value) -> Result<Value> {
        self.attempt(call)?.map_err(|kind| anyhow!("{call} is refused: {kind}"))
    }

    fn batch_of_expressions(keys: &[impl AsRef<str>]) -> Value {
        let ask = |key: &_| json!({ "type": "expression", "who": AsRef::<str>::as_ref(key) });
        json!({ "type": "batch", "queries": Vec::from_iter(keys.iter().map(ask)) })
    }
}

impl Drop for Pipe {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

impl Driver for Pipe {
    fn open(&mut self, seed: u64, path: &str) -> Result<()> {
        *self = Self::start(&self.program, &[path, "--seed", &seed.to_string()])?;
        Ok(())
    }

    fn load(&mut self, save: &[u8]) -> Result<()> {
        self.call(&json!({ "type": "load", "save": BASE64_STANDARD.encode(save) })).map(drop)
    }

    fn save(&mut self) -> Result<Vec<u8>> {
        let save: String = from_value(self.call(&json!({ "type": "save" }))?)?;
        BASE64_STANDARD.decode(save).map_err(|error| anyhow!("{error}"))
    }

    fn submit(&mut self, command: Value) -> Result<Outcome> {
        self.attempt(&json!({ "type": "submit", "command": command }))
    }

    fn input(&mut self, input: Value) -> Result<Outcome> {
        self.attempt(&json!({ "type": "input", "input": input }))
    }

    fn query(&mut self, query: Value) -> Result<Outcome> {
        self.attempt(&json!({ "type": "query", "query": query }))
    }

    fn advance(&mut self, ms: f64) -> Result<Option<Value>> {
        let request = self.call(&json!({ "type": "advance", "ms": ms }))?["request"].take();
        Ok(Some(request).filter(|request| !request.is_null()))
    }

    fn events(&mut self) -> Result<Vec<Value>> {
        Ok(from_value(self.call(&json!({ "type": "events" }))?)?)
    }

    fn expressions(&mut self, keys: &[&str]) -> Result<Vec<f32>> {
        let about = self.call(&json!({ "type": "about" }))?["channels"].take();
        let channels: Vec<String> = from_value(about)?;
        let replies: Vec<Value> = from_value(self.call(&Self::batch_of_expressions(keys))?)?;
        let mut rows = Vec::new();
        for reply in replies {
            for name in &channels {
                let part = if name.starts_with("AU") { "action_units" } else { "blendshapes" };
                let (part, field) = name.split_once('.').unwrap_or((part, name));
                rows.push(reply["result"][part][field].as_f64().context("no such channel")? as f32);
            }
        }
        Ok(rows)
    }

    fn hash(&mut self) -> Result<String> {
        Ok(from_value(self.call(&json!({ "type": "hash" }))?)?)
    }

    fn time(&mut self, frames: u32) -> Result<f64> {
        let cast = self.call(&json!({ "type": "query", "query": { "type": "characters" } }))?;
        let batch = Self::batch_of_expressions(&from_value::<Vec<String>>(cast)?);
        let start = Instant::now();
        for _ in 0..frames {
            self.advance(16.0)?;
            self.events()?;
            self.call(&batch)?;
        }
        Ok(start.elapsed().as_secs_f64() * 1e6 / f64::from(frames))
    }
}
