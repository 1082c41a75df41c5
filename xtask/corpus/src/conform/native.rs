//! The Rust API, which is the reference for every binding.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use camarade::expression::Expression;
use camarade::{Command, Stop};
use camarade_author::scenario::{Disk, Loader};
use camarade_games::{Playthrough, Setup};
use camarade_wire::Error;
use camarade_wire::json::{by_key, told};
use camarade_wire::protocol::Session;
use serde_json::{Value, from_value, json};

use crate::{Driver, Outcome};

#[derive(Default)]
pub struct Native(Option<Playthrough>);

impl Native {
    fn play(&mut self) -> Result<&mut Playthrough> {
        self.0.as_mut().context("nothing is open")
    }
}

fn outcome<T>(result: Result<T, impl Into<Error>>, value: impl Fn(T) -> Value) -> Outcome {
    result.map(value).map_err(|error| json!(error.into().kind()))
}

impl Driver for Native {
    fn open(&mut self, seed: u64, path: &str) -> Result<()> {
        let scenario = Loader::new(Disk).load(path)?.scenario;
        self.0 = Some(Setup::from_scenario(scenario).endless(true).start(seed)?);
        Ok(())
    }

    fn load(&mut self, save: &[u8]) -> Result<()> {
        self.0 = Some(Playthrough::load(save)?);
        Ok(())
    }

    fn save(&mut self) -> Result<Vec<u8>> {
        Ok(self.play()?.save()?)
    }

    fn submit(&mut self, command: Value) -> Result<Outcome> {
        Ok(outcome(self.play()?.submit(from_value::<Command>(command)?), |()| Value::Null))
    }

    fn input(&mut self, input: Value) -> Result<Outcome> {
        Ok(outcome(self.play()?.input(from_value(input)?), |()| Value::Null))
    }

    /// In Rust each query is a method, which no script can name. A copy answers through the protocol.
    fn query(&mut self, query: Value) -> Result<Outcome> {
        let call = json!({ "type": "query", "query": query }).to_string();
        let answer = Session::new(self.play()?.clone()).call(call.as_bytes());
        Ok(outcome(answer, |json| json.parse().unwrap_or_default()))
    }

    fn advance(&mut self, ms: f64) -> Result<Option<Value>> {
        let play = self.play()?;
        Ok(match play.advance_within(Duration::from_nanos((ms * 1e6) as u64), u64::MAX) {
            Stop::Request(request) => Some(by_key(play.world(), &request).parse()?),
            _ => None,
        })
    }

    fn events(&mut self) -> Result<Vec<Value>> {
        let play = self.play()?;
        play.events().iter().map(|event| Ok(told(play, event).parse()?)).collect()
    }

    fn expressions(&mut self, keys: &[&str]) -> Result<Vec<f32>> {
        let (world, mut rows) = (self.play()?.world(), Vec::new());
        for key in keys {
            let mut row = [0.0; Expression::CHANNELS];
            world.channels(world.character(key)?, &mut row)?;
            rows.extend(row);
        }
        Ok(rows)
    }

    fn hash(&mut self) -> Result<String> {
        Ok(format!("{:016x}", self.play()?.hash()))
    }

    /// On a bare world, with buffers that are kept: the least that a Rust game could pay.
    fn time(&mut self, frames: u32) -> Result<f64> {
        let mut world = self.play()?.world().clone();
        let cast = Vec::from_iter(world.characters());
        let (mut events, mut faces) = (Vec::new(), Vec::new());
        let start = Instant::now();
        for _ in 0..frames {
            events.clear();
            faces.clear();
            world.advance(Duration::from_millis(16));
            world.events_into(&mut events);
            for who in &cast {
                faces.push(world.expression(*who)?);
            }
            black_box((&events, &faces));
        }
        let mean = start.elapsed().as_secs_f64() * 1e6 / f64::from(frames);
        // The others have moved on by as much, and the next trial must start where theirs does.
        self.play()?.advance(Duration::from_millis(16) * frames);
        self.play()?.events();
        Ok(mean)
    }
}
