//! Scenarios that fail to load: tells the game, and tries again when one of their files changes.
//!
//! Bevy watches only what a successful load has read. Without this, mending a new Yarn file, or
//! creating one that was missing, would go unnoticed.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::fmt;

use bevy_asset::io::Reader;
use bevy_asset::prelude::*;
use bevy_asset::{AssetLoadError, AssetLoadFailedEvent, AssetLoader, AssetPath, LoadContext};
use bevy_ecs::prelude::*;
use bevy_reflect::TypePath;
use camarade_wire::Error;

use super::ScenarioAsset;
use crate::messages::{Refused, Subject};

/// Why a scenario did not load, and the files that it named.
#[derive(Debug)]
pub(super) struct Failure {
    pub error: Error,
    pub named: Vec<NamedFile>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct NamedFile {
    pub path: AssetPath<'static>,
    pub is_missing: bool,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.error.fmt(f)
    }
}

impl std::error::Error for Failure {}

/// A file that is loaded only for Bevy to say when it changes. It is its own loader.
#[derive(Asset, TypePath)]
pub(crate) struct Watched;

impl AssetLoader for Watched {
    type Asset = Self;
    type Settings = ();
    type Error = Infallible;

    async fn load(
        &self,
        _: &mut dyn Reader,
        _: &(),
        _: &mut LoadContext<'_>,
    ) -> Result<Self, Infallible> {
        Ok(Self)
    }
}

pub(crate) struct Watch {
    file: Handle<Watched>,
    was_missing: bool,
}

impl Watch {
    fn is_set_off_by(&self, event: &AssetEvent<Watched>) -> bool {
        event.is_modified(&self.file) || self.was_missing && event.is_added(&self.file)
    }
}

fn ours(event: &AssetLoadFailedEvent<ScenarioAsset>) -> Option<&Failure> {
    match &event.error {
        AssetLoadError::AssetLoaderError(inner) => inner.error().downcast_ref(),
        _ => None,
    }
}

/// Bevy has logged these already.
pub(crate) fn report_failures(
    mut failures: MessageReader<AssetLoadFailedEvent<ScenarioAsset>>,
    mut refusals: MessageWriter<Refused>,
) {
    for event in failures.read() {
        let other = || Error::new(camarade::ErrorKind::BadScenario, event.error.to_string());
        let error = ours(event).map_or_else(other, |failure| failure.error.clone());
        refusals.write(Refused { subject: Subject::Scenario(event.id), error });
    }
}

pub(crate) fn retry_failures(
    mut failures: MessageReader<AssetLoadFailedEvent<ScenarioAsset>>,
    mut changes: MessageReader<AssetEvent<Watched>>,
    (server, scenarios): (Res<AssetServer>, Res<Assets<ScenarioAsset>>),
    mut watches: Local<BTreeMap<AssetId<ScenarioAsset>, Vec<Watch>>>,
) {
    for event in failures.read() {
        let Some(failure) = ours(event) else { continue };
        let known = scenarios.get(event.id).map_or(&[][..], |last| &last.named);
        let is_new =
            |file: &&NamedFile| known.iter().all(|it| it.is_missing || it.path != file.path);
        let watch = |file: &NamedFile| Watch {
            file: server.load(&file.path),
            was_missing: file.is_missing,
        };
        watches.insert(event.id, failure.named.iter().filter(is_new).map(watch).collect());
    }
    watches.retain(|scenario, _| server.load_state(*scenario).is_failed());
    let changes = Vec::from_iter(changes.read());
    for (scenario, files) in watches.iter() {
        if changes.iter().any(|change| files.iter().any(|file| file.is_set_off_by(change)))
            && let Some(path) = server.get_path(*scenario)
        {
            server.reload(path);
        }
    }
}
