//! The protocol's dispatcher as a Python extension module. The package beside it is its only caller.
//!
//! Everything here takes and gives JSON text, and runs without the GIL.

mod files;
mod sweep;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, MutexGuard, PoisonError};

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
        Self(Mutex::new(Some(protocol::Session::default())))
    }

    /// The reply to a call.
    fn reply(&self, py: Python<'_>, call: &str) -> String {
        py.detach(|| match &mut *self.lock() {
            Some(session) => session.reply(call.as_bytes()),
            None => refusal(&Error::new(ErrorKind::NothingOpen, "this world has been closed")),
        })
    }

    /// Frees the world. Every later call is refused.
    fn close(&self, py: Python<'_>) {
        py.detach(|| *self.lock() = None);
    }
}

impl Session {
    fn lock(&self) -> MutexGuard<'_, Option<protocol::Session<Playthrough>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A scenario's files, or a bundled one's, as the data that `open` takes.
#[pyfunction]
fn read_scenario(
    py: Python<'_>,
    name: &str,
    layers: Vec<String>,
    allow: Vec<String>,
    skip_bad_layers: bool,
) -> String {
    reply(py, || files::read(name, layers, allow, skip_bad_layers))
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

fn refusal(error: &Error) -> String {
    json!({ "error": error }).to_string()
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::sweep::{Runner, plan_sweep};
    #[pymodule_export]
    use super::{Session, read_scenario};
}
