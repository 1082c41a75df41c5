//! Plays a script of `cargo xtask conformance`: `conform SCRIPT OUT [PROGRAM]`. With a program it
//! goes through that program's `pipe`, and otherwise through the Rust API.

mod native;
mod pipe;

use std::collections::BTreeMap;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use serde_json::{Value, json};

/// The result of a call, or the kind of its refusal.
type Outcome<T = Value> = Result<T, Value>;

trait Driver {
    fn open(&mut self, seed: u64, path: &str) -> Result<()>;
    fn load(&mut self, save: &[u8]) -> Result<()>;
    fn save(&mut self) -> Result<Vec<u8>>;
    fn submit(&mut self, command: Value) -> Result<Outcome>;
    fn input(&mut self, input: Value) -> Result<Outcome>;
    fn query(&mut self, query: Value) -> Result<Outcome>;
    /// Gives the request at which it stopped, if it did.
    fn advance(&mut self, ms: f64) -> Result<Option<Value>>;
    fn events(&mut self) -> Result<Vec<Value>>;
    fn expressions(&mut self, keys: &[&str]) -> Result<Vec<f32>>;
    fn hash(&mut self) -> Result<String>;
    /// The mean time of a frame, in microseconds.
    fn time(&mut self, frames: u32) -> Result<f64>;
}

struct Player {
    driver: Box<dyn Driver>,
    answers: BTreeMap<String, Value>,
    written: Vec<Value>,
}

impl Player {
    fn obey(&mut self, line: &str) -> Result<()> {
        let (step, rest) = line.split_once(' ').unwrap_or((line, ""));
        let halves = || rest.split_once(' ').context("it takes two arguments");
        let (driver, written) = (&mut self.driver, &mut self.written);
        let refused = |kind| json!({ "refused": kind });
        match step {
            "open" => driver.open(halves()?.0.parse()?, halves()?.1)?,
            "load" => driver.load(&fs::read(rest)?)?,
            "save" => fs::write(rest, driver.save()?)?,
            "submit" => written.extend(driver.submit(rest.parse()?)?.err().map(refused)),
            "input" => written.extend(driver.input(rest.parse()?)?.err().map(refused)),
            "answer" => drop(self.answers.insert(halves()?.0.into(), halves()?.1.parse()?)),
            "advance" => {
                let mut ms = rest.parse()?;
                while let Some(request) = driver.advance(std::mem::take(&mut ms))? {
                    if let Some(answer) =
                        request["type"].as_str().and_then(|it| self.answers.get(it))
                    {
                        let mut answer = answer.clone();
                        answer["request"] = request["id"].clone();
                        written.extend(driver.submit(answer)?.err().map(refused));
                    }
                    written.push(json!({ "request": request }));
                }
                written.extend(driver.events()?.iter().map(|event| json!({ "event": event })));
            }
            "query" => {
                let answer = driver.query(rest.parse()?)?;
                written.push(answer.map_or_else(refused, |answer| json!({ "answer": answer })));
            }
            "expressions" => {
                let rows = driver.expressions(&Vec::from_iter(rest.split(' ')))?;
                written.push(json!({ "rows": rows }));
            }
            "hash" => written.push(json!({ "hash": driver.hash()? })),
            "time" => written.push(json!({ "frame_us": driver.time(rest.parse()?)? })),
            _ => bail!("there is no such step"),
        }
        Ok(())
    }
}

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (script, out, driver): (_, _, Box<dyn Driver>) = match &arguments[..] {
        [script, out] => (script, out, Box::new(native::Native::default())),
        [script, out, program] => (script, out, Box::new(pipe::Pipe::new(program)?)),
        _ => bail!("usage: conform SCRIPT OUT [PROGRAM]"),
    };
    let mut player = Player { driver, answers: BTreeMap::new(), written: Vec::new() };
    for line in fs::read_to_string(script)?.lines() {
        player.obey(line).with_context(|| format!("in the step: {line}"))?;
    }
    Ok(fs::write(out, String::from_iter(player.written.iter().map(|line| format!("{line}\n"))))?)
}
