//! The scenario asset, and its loader.

use std::sync::Arc;

use bevy_asset::io::Reader;
use bevy_asset::{Asset, AssetLoader, LoadContext};
use bevy_ecs::error::BevyError;
use bevy_reflect::TypePath;
use camarade::Scenario;
use camarade_author::scenario::{Loaded, Loader, ScenarioError};
use camarade_games::{Playthrough, Setup};
use camarade_wire::protocol::{Served, Start};
use camarade_wire::{Diagnostic, Error, Severity};
use serde::{Deserialize, Serialize};

use super::failure::{Failure, NamedFile};
use super::files::{Fetched, name_of};
use super::log_warnings;

/// A scenario, with all that its files said. Load one, or make one from a [`Scenario`].
#[derive(Asset, TypePath, Clone, Debug)]
pub struct ScenarioAsset {
    pub(crate) scenario: Arc<Scenario>,
    warnings: Vec<Diagnostic>,
    pub(super) named: Vec<NamedFile>,
}

impl ScenarioAsset {
    /// The scenario.
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// What the loader had to tell the author, which it has also logged.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }
}

impl From<Scenario> for ScenarioAsset {
    fn from(scenario: Scenario) -> Self {
        Self { scenario: scenario.into(), warnings: Vec::new(), named: Vec::new() }
    }
}

/// How to load a [`ScenarioAsset`]. These are asset paths, and may name a source: `mods://shy.toml`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ScenarioSettings {
    /// The files that override single fields, in order.
    pub layers: Vec<String>,
    /// Whether a layer that has mistakes is left out, with warnings.
    pub skip_bad_layers: bool,
    /// Folders into which any file may reach. Otherwise each reaches only into its own.
    pub allow: Vec<String>,
}

/// Loads a scenario with the files that it names, and checks it and its Yarn.
#[derive(TypePath, Clone, Copy, Debug, Default)]
pub struct ScenarioLoader;

impl AssetLoader for ScenarioLoader {
    type Asset = ScenarioAsset;
    type Settings = ScenarioSettings;
    type Error = BevyError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        settings: &ScenarioSettings,
        context: &mut LoadContext<'_>,
    ) -> Result<ScenarioAsset, BevyError> {
        let (mut files, mut bytes) = (Fetched::default(), Vec::new());
        let name = name_of(context.path());
        // A file that has a bundled scenario's name is still a file.
        let name = if Setup::bundled_text(&name).is_some() { format!("./{name}") } else { name };
        files.insert(&name, reader.read_to_end(&mut bytes).await.map(|_| bytes));
        loop {
            let read = read(&files, &name, settings);
            let wanted = read.as_ref().map_or_else(ScenarioError::files, |it| &it.files);
            if !files.fetch(wanted, context).await {
                return match read.map_err(Error::from).and_then(checked) {
                    Ok(asset) => Ok(ScenarioAsset { named: files.named, ..asset }),
                    Err(error) => Err(Failure { error, named: files.named }.into()),
                };
            }
        }
    }

    /// Not `toml`, which other plugins want too. A load of this type of asset takes any name.
    fn extensions(&self) -> &[&str] {
        &["camarade.toml"]
    }
}

fn read(files: &Fetched, name: &str, settings: &ScenarioSettings) -> Result<Loaded, ScenarioError> {
    let loader = Loader::new(files).with_built_in(Setup::bundled_text);
    let loader = settings.layers.iter().fold(loader, Loader::layer);
    let mut loader = settings.allow.iter().fold(loader, Loader::allow);
    if settings.skip_bad_layers {
        let judge = |scenario: &Scenario| try_out(scenario).map(drop).map_err(|it| it.to_string());
        loader = loader.skip_bad_layers().judged_by(judge);
    }
    loader.load(name)
}

/// Only a start compiles the Yarn.
fn try_out(scenario: &Scenario) -> Result<Vec<Diagnostic>, Error> {
    Ok(Playthrough::start(scenario.clone(), &Start::default())?.1)
}

fn checked(loaded: Loaded) -> Result<ScenarioAsset, Error> {
    let mut warnings = Vec::from_iter(loaded.warnings.iter().map(Diagnostic::from));
    for layer in &loaded.skipped {
        for mistake in layer.error.mistakes() {
            let mut warning = Diagnostic::from(mistake);
            warning.severity = Severity::Warning;
            warning.message = format!("the layer {} is skipped: {}", layer.file, warning.message);
            warnings.push(warning);
        }
    }
    warnings.extend(try_out(&loaded.scenario)?);
    log_warnings(&warnings);
    Ok(ScenarioAsset { warnings, ..loaded.scenario.into() })
}
