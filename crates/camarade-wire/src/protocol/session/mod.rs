//! The dispatcher: a line in, a line out.

mod frame;

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use camarade::expression::Expression;
use camarade_author::scenario::Files;
use serde_json::Value;

use crate::error::{Diagnostic, Error, ErrorKind, Severity};
use crate::host::Host;
use crate::json::{by_key, told};
use crate::protocol::answering::{answer, answer_all, field};
use crate::protocol::call::Call;
use crate::protocol::inspect::{HAS_RECORDINGS, Sought, extend, list, span};
use crate::protocol::opening::{Served, decode, encode};
use crate::protocol::read::{bad_call, split, type_of, typed};
use crate::protocol::results::{About, Advanced, Checked, Opened, Reloaded};
use crate::protocol::source::Store;
use crate::protocol::to_json;
use crate::record::{Recorder, Recording};
use crate::why::Journal;

pub use frame::character;

/// The result of a call that has nothing to say.
const DONE: &str = "null";

/// One caller's world, or game, and the calls on it. By default nothing is open, and no call reads
/// a file.
#[derive(Clone, Debug)]
pub struct Session<H: Host> {
    host: Option<Recorder<H>>,
    /// The recording from which the host was taken, if it was.
    recording: Option<Recording<H>>,
    journal: Option<Journal>,
    store: Store,
    is_translated: bool,
    /// Whether a panic has taken what was open.
    is_poisoned: bool,
}

impl<H: Host> Default for Session<H> {
    fn default() -> Self {
        Self {
            host: None,
            recording: None,
            journal: None,
            store: Store::default(),
            is_translated: false,
            is_poisoned: false,
        }
    }
}

impl<H: Served> Session<H> {
    /// One with this open.
    pub fn new(host: H) -> Self {
        let mut session = Self::default();
        session.take_up(host);
        session
    }

    /// One with nothing open, whose calls may give a `path` among these files.
    pub fn reading(files: &'static (dyn Files + Sync)) -> Self {
        Self { store: Store(Some(files)), ..Self::default() }
    }

    /// The reply to a call: one line of JSON, without a line break. Any bytes get one.
    pub fn reply(&mut self, call: &[u8]) -> String {
        let (id, call) = split(call);
        let outcome = call.and_then(|call| self.guarded(|session| session.dispatch(&call)));
        format!("{{\"id\":{id},{}}}", field(outcome))
    }

    /// As [`Self::reply`], giving the JSON of the result alone, or else the refusal.
    pub fn call(&mut self, call: &[u8]) -> Result<String, Error> {
        let call = split(call).1?;
        self.guarded(|session| session.dispatch(&call))
    }

    /// Every call goes through here, so that a panic costs this session its world and no more.
    fn guarded<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T, Error>) -> Result<T, Error> {
        let followed = || {
            let outcome = work(self);
            if let (Some(journal), Some(host)) = (&mut self.journal, &mut self.host)
                && HAS_RECORDINGS
            {
                journal.follow(host);
            }
            outcome
        };
        catch_unwind(AssertUnwindSafe(followed)).unwrap_or_else(|_| {
            *self = Self { is_poisoned: true, ..self.emptied() };
            Err(poisoned())
        })
    }

    fn dispatch(&mut self, call: &Value) -> Result<String, Error> {
        type_of("a call", call)?;
        let store = self.store;
        Ok(match typed(call)? {
            Call::About {} => to_json(&About::new(H::BUNDLED)),
            Call::Open(opening) => {
                let (host, diagnostics) = opening.start(store)?;
                to_json(&Opened::new(self.take_up(host).world(), diagnostics))
            }
            Call::Check(opening) => to_json(&check(opening.start::<H>(store))?),
            Call::Read { scenario } => to_json(&scenario.read::<H>(store)?),
            Call::Load { save, reasons } => {
                let mut host = H::load(&decode("the save", &save)?)?;
                host.give_reasons(reasons);
                to_json(&Opened::new(self.take_up(host).world(), Vec::new()))
            }
            Call::Reload(edition) => {
                let host = self.host()?;
                let (scenario, diagnostics) = edition.read::<H>(store)?;
                to_json(&Reloaded { dropped: host.reload(&scenario)?, diagnostics })
            }
            Call::Translate(table) => {
                let diagnostics = table.apply(self.host()?.host_mut()?, store)?;
                self.is_translated = true;
                to_json(&diagnostics)
            }
            Call::Submit { command } => self.host()?.submit(*command).map(|()| DONE.into())?,
            Call::Input { input } => self.host()?.input(typed(&input)?).map(|()| DONE.into())?,
            Call::Advance { ms, budget } => {
                let stop = self.pass_time(ms, budget)?;
                let host = self.host()?;
                let advanced = Advanced::new(stop, host.world().time_ms(), host.is_over());
                by_key(host.world(), &advanced.ok_or_else(poisoned)?)
            }
            Call::Events {} => {
                let host = self.host()?;
                let events = host.events();
                let events = Vec::from_iter(events.iter().map(|event| told(host, event)));
                format!("[{}]", events.join(","))
            }
            Call::Reasons {} => {
                let host = self.host()?;
                let reasons = host.reasons();
                by_key(host.world(), &reasons)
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
            // As a panic, but with no message on the game's standard error.
            Call::Poison {} => resume_unwind(Box::new(())),
            call if HAS_RECORDINGS => self.inspect(call)?,
            _ => return Err(Error::new(ErrorKind::Unsupported, "this build has no recordings")),
        })
    }

    /// The calls about recordings and journals.
    fn inspect(&mut self, call: Call) -> Result<String, Error> {
        Ok(match call {
            Call::Record { on: true } if self.is_translated => {
                let why = "a recording holds the original's words, so it cannot follow `translate`";
                return Err(Error::new(camarade::ErrorKind::NotNow, why));
            }
            Call::Record { on: true } => {
                self.host()?.start(BTreeMap::new()).map(|()| DONE.into())?
            }
            Call::Record { on: false } => self.host()?.stop().map(|()| DONE.into())?,
            Call::TakeRecording {} => to_json(&self.host()?.take()),
            Call::OpenRecording { text, more } => {
                let mut recording = Recording::default();
                let read = extend(&mut recording, &text, more)?;
                let host = recording.start().ok().cloned().map(Recorder::idle);
                *self = Self { host, recording: Some(recording), ..self.emptied() };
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
        self.host.as_mut().ok_or_else(|| match self.is_poisoned {
            true => poisoned(),
            false => Error::new(ErrorKind::NothingOpen, "nothing is open; `open` or `load` first"),
        })
    }

    fn emptied(&self) -> Self {
        Self { store: self.store, ..Self::default() }
    }

    fn take_up(&mut self, host: H) -> &H {
        let gives_reasons = host.world().gives_reasons();
        *self = self.emptied();
        let host = self.host.insert(Recorder::idle(host));
        host.give_reasons(gives_reasons);
        host
    }
}

fn poisoned() -> Error {
    let why = "this world has failed internally; load a save to go on";
    Error::new(camarade::ErrorKind::Poisoned, why)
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
