//! Playing a recording again, and finding the first moment that differs.

use camarade::{Scenario, World};
use serde::Serialize;
use serde_json::Value;

use super::line::{Line, hash_of};
use super::recording::Kind;
use super::seek::play_until;
use super::{Recorder, Recording};
use crate::{Error, ErrorKind, Host};

/// The most refusals that are listed.
const MOST_REFUSED: usize = 100;

/// How a replay went.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Replay {
    /// The simulated time that it reached.
    pub time_ms: u64,
    /// The host's hash then, as 16 hexadecimal digits.
    pub hash: String,
    /// How many inputs were carried out.
    pub inputs: u64,
    /// How many events were found to be the same.
    pub events: u64,
    /// How many hashes were. None are compared under another scenario or revision of the model.
    pub hashes: u64,
    /// The first thing that differed.
    pub divergence: Option<Divergence>,
    /// The first hundred inputs that could not be carried out.
    pub refused: Vec<Refused>,
}

/// Where a replay parted from its recording.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Divergence {
    /// When, in simulated milliseconds.
    pub time_ms: u64,
    /// What differed.
    pub kind: DivergenceKind,
    /// What the recording has there, unless it has nothing.
    pub recorded: Option<Value>,
    /// What happened instead, unless nothing did.
    pub happened: Option<Value>,
}

/// What differed in a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DivergenceKind {
    /// An event.
    Event,
    /// A reason.
    Reason,
    /// The state, though all that it told was the same.
    Hash,
    /// An input was refused.
    Input,
}

/// A recorded input that a replay could not carry out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RefusedInput"))]
#[non_exhaustive]
pub struct Refused {
    /// When it was recorded.
    pub time_ms: u64,
    /// The command or the game's input.
    pub input: Value,
    /// Why not.
    pub why: String,
}

/// An event or a reason.
#[derive(Clone, Copy)]
struct Told<'a>(DivergenceKind, &'a str);

impl Told<'_> {
    fn value(self) -> Value {
        serde_json::from_str(self.1).unwrap_or_default()
    }

    /// Its place in a recording.
    fn rank(self) -> (u64, bool) {
        (self.value()["time_ms"].as_u64().unwrap_or(0), self.0 == DivergenceKind::Reason)
    }
}

impl<H: Host> Recording<H> {
    /// Plays the inputs again from the recorded start, and checks every event, reason and hash. It
    /// stops at the first that differs. Under another revision of the model only events are checked.
    pub fn replay(&self) -> Result<Replay, Error> {
        self.compare(follow(self.start()?.clone()), self.model_revision() == World::MODEL_REVISION)
    }

    /// Plays the inputs on another start, such as an edited scenario's, and checks the events. It
    /// goes on to the end whatever differs, to find the inputs that no longer apply.
    pub fn replay_on(&self, start: H) -> Result<Replay, Error> {
        self.start()?;
        self.compare(follow(start), false)
    }

    /// As [`Self::replay_on`], from the recorded start [reloaded](Host::reload) with this scenario.
    pub fn replay_reloaded(&self, scenario: &Scenario) -> Result<Replay, Error> {
        let mut host = follow(self.start()?.clone());
        host.events();
        host.reload(scenario)?;
        self.compare(host, false)
    }

    fn compare(&self, mut host: Recorder<H>, is_exact: bool) -> Result<Replay, Error> {
        let mut replay = Replay::default();
        for mark in 0..self.marks.len() {
            let ((line, played_ms), index) = (self.mark(mark)?, self.marks[mark]);
            if mark > 0 {
                play_until(&mut host, played_ms)?;
                self.check_output(&mut host, self.marks[mark - 1]..index, is_exact, &mut replay);
            }
            let time_ms = self.entries[index].time_ms;
            let mut differs = |kind, recorded, happened| {
                replay.divergence.get_or_insert(Divergence { time_ms, kind, recorded, happened });
            };
            match line {
                Line::Input(input) => match input.give_to(&mut host) {
                    Ok(()) => replay.inputs += 1,
                    Err(error)
                        if error.kind() == ErrorKind::Engine(camarade::ErrorKind::Poisoned) =>
                    {
                        return Err(error);
                    }
                    Err(error) => {
                        let input: Value =
                            serde_json::from_str(input.what.get()).unwrap_or_default();
                        differs(DivergenceKind::Input, Some(input.clone()), None);
                        let refused = Refused { time_ms, input, why: error.to_string() };
                        replay
                            .refused
                            .extend((replay.refused.len() < MOST_REFUSED).then_some(refused));
                    }
                },
                Line::Start(recorded) | Line::Checkpoint(recorded) | Line::End(recorded)
                    if is_exact =>
                {
                    let state = hash_of(&host);
                    if recorded.hash == state {
                        replay.hashes += 1;
                    } else {
                        differs(
                            DivergenceKind::Hash,
                            Some(recorded.hash.into()),
                            Some(state.into()),
                        );
                    }
                }
                _ => {}
            }
            if is_exact && replay.divergence.is_some() {
                break;
            }
        }
        if !self.is_finished() && replay.divergence.is_none() {
            let played_ms = host.world().played_ms();
            let rest_ms = self.end_ms().saturating_sub(host.world().time_ms());
            play_until(&mut host, played_ms + rest_ms.min(super::LONGEST_MS))?;
            let last_mark = self.marks[self.marks.len() - 1];
            self.check_output(&mut host, last_mark..self.entries.len(), is_exact, &mut replay);
        }
        Ok(Replay { time_ms: host.world().time_ms(), hash: hash_of(&host), ..replay })
    }

    /// Compares what the host has told since the last call with these entries.
    fn check_output(
        &self,
        host: &mut Recorder<H>,
        entries: std::ops::Range<usize>,
        has_reasons: bool,
        replay: &mut Replay,
    ) {
        let (text, is_cut_short) = (host.take(), entries.end == self.entries.len());
        host.events();
        if replay.divergence.is_some() {
            return;
        }
        let mut recorded = self.entries[entries].iter().filter_map(|entry| match entry.kind {
            Kind::Event => Some(Told(DivergenceKind::Event, self.text_of(entry))),
            Kind::Reason { .. } if has_reasons => {
                Some(Told(DivergenceKind::Reason, self.text_of(entry)))
            }
            _ => None,
        });
        let mut happened = text.lines().filter_map(|line| match serde_json::from_str(line) {
            Ok(Line::Event(json)) => Some(Told(DivergenceKind::Event, json.get())),
            Ok(Line::Reason(json)) if has_reasons => Some(Told(DivergenceKind::Reason, json.get())),
            _ => None,
        });
        let (recorded, happened) = loop {
            match (recorded.next(), happened.next()) {
                (None, None) => return,
                (None, _) | (_, None) if is_cut_short => return,
                (Some(was), Some(is)) if was.1 == is.1 || is_same(&was.value(), &is.value()) => {
                    replay.events += u64::from(was.0 == DivergenceKind::Event);
                }
                pair => break pair,
            }
        };
        // Of two at different moments, only the earlier is news: the other may yet come.
        let Some(first) = recorded.into_iter().chain(happened).min_by_key(|told| told.rank())
        else {
            return;
        };
        let shown = |told: Option<Told<'_>>| {
            told.filter(|told| told.rank() == first.rank()).map(Told::value)
        };
        let (time_ms, kind) = (first.rank().0, first.0);
        replay.divergence = Some(Divergence {
            time_ms,
            kind,
            recorded: shown(recorded),
            happened: shown(happened),
        });
    }
}

/// Writes down what a host tells from here on, as it was written down the first time.
fn follow<H: Host>(mut start: H) -> Recorder<H> {
    start.reasons();
    let mut host = Recorder::idle(start);
    host.carry_on();
    host
}

/// A program that has rewritten the file may have turned `1.0` into `1`.
fn is_same(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Number(a), Value::Number(b)) => a.as_f64() == b.as_f64(),
        (Value::Array(a), Value::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_same(a, b))
        }
        (Value::Object(a), Value::Object(b)) => {
            a.len() == b.len() && a.iter().all(|(key, a)| b.get(key).is_some_and(|b| is_same(a, b)))
        }
        _ => a == b,
    }
}
