//! Scenarios and string tables as assets.

mod failure;
mod files;
mod scenario;
mod strings;

use bevy_app::{App, PreUpdate};
use bevy_asset::{AssetApp, AssetServer, AssetTrackingSystems};
use bevy_ecs::prelude::*;
use camarade_wire::{Diagnostic, Severity};

use crate::CamaradeSystems;
use failure::{Watched, report_failures, retry_failures};
pub use scenario::{ScenarioAsset, ScenarioLoader, ScenarioSettings};
pub use strings::{StringsAsset, StringsLoader};

pub(crate) fn register(app: &mut App) {
    app.init_asset::<ScenarioAsset>()
        .init_asset::<StringsAsset>()
        .register_asset_loader(ScenarioLoader)
        .register_asset_loader(StringsLoader)
        .add_systems(
            PreUpdate,
            report_failures.after(AssetTrackingSystems).before(CamaradeSystems),
        );
    if app.world().resource::<AssetServer>().watching_for_changes() {
        app.init_asset::<Watched>()
            .register_asset_loader(Watched)
            .add_systems(PreUpdate, retry_failures.after(report_failures).before(CamaradeSystems));
    }
}

pub(crate) fn log_warnings(warnings: &[Diagnostic]) {
    for Diagnostic { severity, message, file, line, help, .. } in warnings {
        let level = if *severity == Severity::Note { log::Level::Info } else { log::Level::Warn };
        let place = match (file, line) {
            (Some(file), Some(line)) => format!("{file}:{line}: "),
            (Some(file), None) => format!("{file}: "),
            (None, _) => String::new(),
        };
        let help = help.as_ref().map(|help| format!("; {help}")).unwrap_or_default();
        log::log!(level, "{place}{message}{help}");
    }
}
