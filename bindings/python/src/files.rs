//! Scenarios from the disk, which no call of the protocol reads.

use camarade::Scenario;
use camarade_author::scenario::{Disk, Loader};
use camarade_games::Setup;
use camarade_wire::{Diagnostic, Error, Severity};
use serde::Serialize;

#[derive(Serialize)]
pub struct Read {
    data: Scenario,
    diagnostics: Vec<Diagnostic>,
}

pub fn read(
    name: &str,
    layers: Vec<String>,
    allow: Vec<String>,
    skip_bad_layers: bool,
) -> Result<Read, Error> {
    let loader = Loader::new(Disk).with_built_in(Setup::bundled_text);
    let loader = layers.into_iter().fold(loader, Loader::layer);
    let mut loader = allow.into_iter().fold(loader, Loader::allow);
    if skip_bad_layers {
        loader = loader.skip_bad_layers().judged_by(|scenario| {
            let started = Setup::from_scenario(scenario.clone()).start(1);
            started.map(drop).map_err(|error| error.to_string())
        });
    }
    let loaded = loader.load(name)?;
    let skipped = loaded.skipped.iter().map(|layer| {
        let why = format!("the layer {} is skipped, since with it:\n{}", layer.file, layer.error);
        Diagnostic::new(Severity::Warning, why)
    });
    let diagnostics = loaded.warnings.iter().map(Diagnostic::from).chain(skipped).collect();
    Ok(Read { data: loaded.scenario, diagnostics })
}
