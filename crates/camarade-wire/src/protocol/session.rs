//! The dispatcher: a line in, a line out.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use camarade::World;
use camarade::expression::Expression;
use serde_json::Value;

use super::call::Call;
use super::inspect::{HAS_RECORDINGS, Sought, extend, list, span};
use super::opening::{Served, decode, encode};
use super::read::{bad_call, split, type_of, typed};
use super::results::{About, Advanced, Checked, Opened, Reloaded};
use super::table::{self, snake_case};
use super::{MAX_ADVANCE_MS, MAX_BATCH, MAX_BATCH_BYTES, Queries, Query, to_json};
use crate::error::{Diagnostic, Error, ErrorKind, Severity};
use crate::host::Host;
use crate::json::{keyed, told};
use crate::record::{Recorder, Recording};
use crate::why::Journal;

/// The result of a call that has nothing to say.
const DONE: &str = "null";

/// One caller's world, or game, and the calls on it. By default nothing is open.
#[derive(Clone, Debug)]
pub struct Session<H: Host> {
    host: Option<Recorder<H>>,
    /// The recording from which the host was taken, if it was.
    recording: Option<Recording<H>>,
    journal: Option<Journal>,
}

impl<H: Host> Default for Session<H> {
    fn default() -> Self {
        Self { host: None, recording: None, journal: None }
    }
}

impl<H: Served> Session<H> {
    /// One with this open.
    pub fn new(host: H) -> Self {
        let gives_reasons = host.world().gives_reasons();
        let mut host = Recorder::idle(host);
        host.give_reasons(gives_reasons);
        Self { host: Some(host), ..Self::default() }
    }

    /// The reply to a call: one line of JSON, without a line break. Any bytes get one.
    pub fn reply(&mut self, call: &[u8]) -> String {
        let (id, call) = split(call);
        let outcome = call.and_then(|call| {
            catch_unwind(AssertUnwindSafe(|| self.dispatch(&call))).unwrap_or_else(|_| {
                *self = Self::default();
                Err(poisoned())
            })
        });
        if let (Some(journal), Some(host)) = (&mut self.journal, &mut self.host)
            && HAS_RECORDINGS
        {
            journal.follow(host);
        }
        format!("{{\"id\":{id},{}}}", field(outcome))
    }

    fn dispatch(&mut self, call: &Value) -> Result<String, Error> {
        type_of("a call", call)?;
        Ok(match typed(call)? {
            Call::About {} => to_json(&About::new(H::BUNDLED)),
            Call::Open(opening) => self.take_up(opening.start()?),
            Call::Check(opening) => to_json(&check(opening.start::<H>())?),
            Call::Load { save, reasons } => {
                let mut host = H::load(&decode("the save", &save)?)?;
                host.give_reasons(reasons);
                self.take_up((host, Vec::new()))
            }
            Call::Reload(edition) => {
                let host = self.host()?;
                let (scenario, diagnostics) = edition.read::<H>()?;
                to_json(&Reloaded { dropped: host.reload(&scenario)?, diagnostics })
            }
            Call::Submit { command } => self.host()?.submit(*command).map(|()| DONE.into())?,
            Call::Input { input } => self.host()?.input(typed(&input)?).map(|()| DONE.into())?,
            Call::Advance { ms, budget } => {
                let host = self.host()?;
                let stop = Host::advance(host, duration(ms)?, budget)?;
                let advanced = Advanced::new(stop, host.world().time_ms(), host.is_over());
                keyed(host.world(), &to_json(&advanced.ok_or_else(poisoned)?))
            }
            Call::Events {} => {
                let host = self.host()?;
                let events = host.events();
                format!(
                    "[{}]",
                    Vec::from_iter(events.iter().map(|event| told(host, event))).join(",")
                )
            }
            Call::Reasons {} => {
                let host = self.host()?;
                let reasons = host.reasons();
                keyed(host.world(), &to_json(&reasons))
            }
            Call::GiveReasons { on } => {
                self.host()?.give_reasons(on);
                DONE.into()
            }
            Call::Query { query } => answer::<H>(self.host()?, &query)?,
            Call::Batch { queries } => answer_all::<H>(self.host()?, &queries)?,
            Call::Summary {} => {
                let host = self.host()?;
                to_json(&host.summary()?.by_key(host.world()))
            }
            Call::Hash {} => format!("\"{:016x}\"", self.host()?.hash()),
            Call::Save {} => format!("\"{}\"", encode(&self.host()?.save()?)),
            Call::ExpressionOf { pose } => to_json(&Expression::of(&(*pose).into())),
            call if HAS_RECORDINGS => self.inspect(call)?,
            _ => return Err(Error::new(ErrorKind::Unsupported, "this build has no recordings")),
        })
    }

    /// The calls about recordings and journals.
    fn inspect(&mut self, call: Call) -> Result<String, Error> {
        Ok(match call {
            Call::Record { on: true } => {
                self.host()?.start(BTreeMap::new()).map(|()| DONE.into())?
            }
            Call::Record { on: false } => self.host()?.stop().map(|()| DONE.into())?,
            Call::TakeRecording {} => to_json(&self.host()?.take()),
            Call::OpenRecording { text, more } => {
                let mut recording = Recording::default();
                let read = extend(&mut recording, &text, more)?;
                let host = recording.start().ok().cloned().map(Recorder::idle);
                *self = Self { host, recording: Some(recording), journal: None };
                read
            }
            Call::ExtendRecording { text, more } => {
                let read = extend(self.recording()?, &text, more)?;
                if self.host.is_none() {
                    self.host = self.recording()?.start().ok().cloned().map(Recorder::idle);
                }
                read
            }
            Call::Seek { time_ms } => {
                let then = Recorder::idle(self.recording()?.seek(time_ms)?.clone());
                self.journal = None;
                to_json(&Sought { time_ms: self.host.insert(then).world().time_ms() })
            }
            Call::RecordedEvents { from_ms, to_ms } => {
                list(self.recording()?.events(span(from_ms, to_ms)))?
            }
            Call::RecordedReasons { from_ms, to_ms } => {
                list(self.recording()?.reasons(span(from_ms, to_ms)))?
            }
            Call::Replay {} => to_json(&self.recording()?.replay()?),
            Call::Journal { capacity } if capacity as usize > camarade::limits::UNREAD => {
                let why = format!("a journal holds at most {} reasons", camarade::limits::UNREAD);
                return Err(Error::new(camarade::ErrorKind::Limit, why));
            }
            Call::Journal { capacity } => {
                let host = self.host()?;
                host.give_reasons(capacity > 0);
                self.journal = (capacity > 0).then(|| Journal::new(host, capacity as usize));
                DONE.into()
            }
            Call::Why { question } => {
                to_json(&match (&mut self.recording, &self.journal, &self.host) {
                    (Some(recording), ..) => recording.why(&question)?,
                    (None, Some(journal), Some(host)) => journal.why(host, &question)?,
                    _ => {
                        return Err(Error::new(
                            ErrorKind::NothingOpen,
                            "`why` needs `open_recording` or `journal` first",
                        ));
                    }
                })
            }
            _ => return Err(bad_call("that call is not about recordings")),
        })
    }

    fn recording(&mut self) -> Result<&mut Recording<H>, Error> {
        let closed =
            || Error::new(ErrorKind::NothingOpen, "no recording is open; `open_recording` first");
        self.recording.as_mut().ok_or_else(closed)
    }

    fn host(&mut self) -> Result<&mut Recorder<H>, Error> {
        let closed =
            || Error::new(ErrorKind::NothingOpen, "nothing is open; `open` or `load` first");
        self.host.as_mut().ok_or_else(closed)
    }

    fn take_up(&mut self, (host, diagnostics): (H, Vec<Diagnostic>)) -> String {
        let opened = to_json(&Opened::new(host.world(), diagnostics));
        *self = Self::new(host);
        opened
    }
}

fn poisoned() -> Error {
    let why = "this world has failed internally; load a save to go on";
    Error::new(camarade::ErrorKind::Poisoned, why)
}

fn field(outcome: Result<String, Error>) -> String {
    match outcome {
        Ok(result) => format!("\"result\":{result}"),
        Err(error) => format!("\"error\":{}", to_json(&error)),
    }
}

fn duration(ms: f64) -> Result<Duration, Error> {
    if !(0.0..=MAX_ADVANCE_MS as f64).contains(&ms) {
        let why = format!("ms is {ms:?}; it must be from 0 to {MAX_ADVANCE_MS}");
        return Err(Error::new(camarade::ErrorKind::BadValue, why));
    }
    // Up, so that sixty frames of 1000 / 60 make a whole second.
    Ok(Duration::from_millis(ms as u64) + Duration::from_nanos((ms.fract() * 1e6).ceil() as u64))
}

/// A fault of the scenario or the cast is the result; a fault of the call is still a refusal.
fn check<H>(started: Result<(H, Vec<Diagnostic>), Error>) -> Result<Checked, Error> {
    let error = match started {
        Ok((_, diagnostics)) => return Ok(Checked { ok: true, diagnostics }),
        Err(error) => error,
    };
    let diagnostics = match (error.kind(), error.diagnostics()) {
        (ErrorKind::BadCall | ErrorKind::Unsupported, _) => return Err(error),
        (_, []) => vec![Diagnostic::new(Severity::Error, error.to_string())],
        (_, found) => found.to_vec(),
    };
    Ok(Checked { ok: false, diagnostics })
}

fn answer<H: Served>(host: &H, query: &Value) -> Result<String, Error> {
    let (name, world) = (type_of("a query", query)?, host.world());
    let known = [<Query as Queries<World>>::VARIANTS, H::Query::VARIANTS];
    let answer = if let Some(query) = table::read::<World, Query>(name, query)? {
        query.answer(world)
    } else if let Some(query) = table::read::<H, H::Query>(name, query)? {
        query.answer(host)
    } else {
        let mut names: Vec<_> = known.concat().into_iter().map(snake_case).collect();
        names.sort_unstable();
        names.dedup();
        Err(bad_call(format!("there is no query {name:?}. There are: {}", names.join(", "))))
    };
    Ok(keyed(world, &answer?))
}

fn answer_all<H: Served>(host: &H, queries: &[Value]) -> Result<String, Error> {
    let over = |limit: String| Error::new(camarade::ErrorKind::Limit, limit + "; send it in parts");
    if queries.len() > MAX_BATCH {
        return Err(over(format!("a batch has at most {MAX_BATCH} queries")));
    }
    let mut list = String::from("[");
    for query in queries {
        let comma = if list.len() > 1 { "," } else { "" };
        list.extend([comma, "{", &field(answer(host, query)), "}"]);
        if list.len() > MAX_BATCH_BYTES {
            return Err(over(format!(
                "a batch's answers are at most {} MiB",
                MAX_BATCH_BYTES >> 20
            )));
        }
    }
    Ok(list + "]")
}
