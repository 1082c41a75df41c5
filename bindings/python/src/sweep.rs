//! Sweeps: planned once, sent anywhere as JSON, and played a run at a time.

use std::time::Duration;

use camarade::Scenario;
use camarade_author::cast::Cast;
use camarade_games::sweep::Sweep;
use camarade_wire::{Diagnostic, Error, ErrorKind, Severity};
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{guarded, reply};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Wanted {
    scenario: Scenario,
    scale: Option<String>,
    settings: Vec<(String, String)>,
    varied: Vec<(String, Vec<String>)>,
    simulations: u32,
    seed: u64,
    length_ms: Option<u64>,
}

#[derive(Serialize)]
struct Planned {
    sweep: Sweep,
    diagnostics: Vec<Diagnostic>,
}

/// The sweep that is wanted, over casts that are each a name, a file's name and its bytes.
#[pyfunction]
pub fn plan_sweep(py: Python<'_>, wanted: &str, casts: Vec<(String, String, Vec<u8>)>) -> String {
    reply(py, || {
        let wanted: Wanted = serde_json::from_str(wanted).map_err(bad_call)?;
        let scale = wanted.scale.as_deref().map(str::parse).transpose().map_err(bad_call)?;
        let mut builder =
            Sweep::builder(wanted.scenario).simulations(wanted.simulations).seed(wanted.seed);
        let mut diagnostics = Vec::new();
        for (name, file, bytes) in casts {
            let cast = Cast::read(&file, &bytes, scale)?;
            diagnostics.extend(cast.remarks().iter().map(Diagnostic::from));
            builder = builder.cast(name, &cast)?;
        }
        let warn = |warning| Diagnostic::new(Severity::Warning, warning);
        diagnostics.extend(builder.warnings().iter().map(warn));
        for (key, value) in wanted.settings {
            builder = builder.set(key, value);
        }
        for (key, values) in wanted.varied {
            builder = builder.vary(key, values);
        }
        if let Some(length_ms) = wanted.length_ms {
            builder = builder.length(Duration::from_millis(length_ms));
        }
        Ok(Planned { sweep: builder.build()?, diagnostics })
    })
}

/// Plays a sweep's runs, from any number of threads at once. If its JSON was not a sweep, every
/// reply says why.
#[pyclass(frozen, module = "camarade._native")]
pub struct Runner(Result<Sweep, Error>);

#[pymethods]
impl Runner {
    #[new]
    fn new(py: Python<'_>, sweep: &str) -> Self {
        Self(py.detach(|| guarded(|| serde_json::from_str(sweep).map_err(bad_call))))
    }

    /// The number of runs, and the columns of their rows.
    fn outline(&self, py: Python<'_>) -> String {
        reply(py, || {
            Ok(json!({ "runs": self.sweep()?.runs(), "columns": self.sweep()?.columns() }))
        })
    }

    /// The rows of one run.
    fn play(&self, py: Python<'_>, number: u32) -> String {
        reply(py, || Ok(self.sweep()?.rows(&self.sweep()?.play(number)?)))
    }
}

impl Runner {
    fn sweep(&self) -> Result<&Sweep, Error> {
        self.0.as_ref().map_err(Error::clone)
    }
}

fn bad_call(why: impl ToString) -> Error {
    Error::new(ErrorKind::BadCall, why.to_string())
}
