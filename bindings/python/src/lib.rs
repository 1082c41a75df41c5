//! The protocol's dispatcher as a Python extension module. The package beside it is its only caller.
//!
//! Everything here runs without the GIL. A refusal comes back as JSON, for the package to raise.

mod sweep;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, MutexGuard, PoisonError};

use camarade::expression::Expression;
use camarade_author::scenario::Disk;
use camarade_games::Playthrough;
use camarade_wire::{Error, ErrorKind, protocol};
use pyo3::prelude::*;
use serde::Serialize;
use serde_json::json;

/// One world, and the calls on it. Calls from several threads take turns.
#[pyclass(frozen, module = "camarade._native")]
struct Session(Mutex<Option<protocol::Session<Playthrough>>>);

#[pymethods]
impl Session {
    /// One with nothing open.
    #[new]
    fn new() -> Self {
        Self(Mutex::new(Some(protocol::Session::reading(&Disk))))
    }

    /// The reply to a call.
    fn reply(&self, py: Python<'_>, call: &str) -> String {
        py.detach(|| match &mut *self.lock() {
            Some(session) => session.reply(call.as_bytes()),
            None => refusal(&closed()),
        })
    }

    /// A reply, and the save. Without Base64, it may be of any size.
    fn save(&self, py: Python<'_>) -> (String, Vec<u8>) {
        self.with(py, |session| session.look(|play| Ok(play.save()?)))
    }

    /// A reply, once it has gone on from the save.
    fn load(&self, py: Python<'_>, save: &[u8]) -> String {
        self.with(py, |session| session.load(save)).0
    }

    /// A reply, and a row of floats for each key, in the machine's own order of bytes.
    fn expressions(&self, py: Python<'_>, keys: Vec<String>) -> (String, Vec<u8>) {
        self.with(py, |session| {
            let ids = keys.iter().map(|key| session.id(key)).collect::<Result<Vec<_>, _>>()?;
            let mut rows = vec![0.0; ids.len() * Expression::CHANNELS];
            session.expressions(&ids, &mut rows)?;
            Ok(Vec::from_iter(rows.into_iter().map(f32::to_ne_bytes)).into_flattened())
        })
    }

    /// Frees the world. Every later call is refused.
    fn close(&self, py: Python<'_>) {
        py.detach(|| *self.lock() = None);
    }
}

impl Session {
    /// A reply with no result, and what the work gave.
    fn with<T: Default + Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut protocol::Session<Playthrough>) -> Result<T, Error> + Send,
    ) -> (String, T) {
        match py.detach(|| work(self.lock().as_mut().ok_or_else(closed)?)) {
            Ok(given) => (r#"{"result":null}"#.into(), given),
            Err(error) => (refusal(&error), T::default()),
        }
    }

    fn lock(&self) -> MutexGuard<'_, Option<protocol::Session<Playthrough>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// As the dispatcher replies, for work that needs no session.
fn reply<T: Serialize>(py: Python<'_>, work: impl FnOnce() -> Result<T, Error> + Send) -> String {
    py.detach(|| match guarded(work) {
        Ok(result) => format!("{{\"result\":{}}}", protocol::to_json(&result)),
        Err(error) => refusal(&error),
    })
}

/// A panic is a refusal here too, and not the exception of PyO3's that `except Exception` misses.
fn guarded<T>(work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    let failed = |_| Err(Error::new(camarade::ErrorKind::Poisoned, "Camarade failed internally"));
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(failed)
}

fn closed() -> Error {
    Error::new(ErrorKind::NothingOpen, "this world has been closed")
}

fn refusal(error: &Error) -> String {
    json!({ "error": error }).to_string()
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::Session;
    #[pymodule_export]
    use super::sweep::{Runner, plan_sweep};
}
