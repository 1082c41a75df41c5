//! The results and answers that no type of the engine's fits.

use camarade::expression::Expression;
use camarade::{ActionId, CharacterId, Emotion, Preset, Request, Setting, Stage, Stop, World};
use serde::Serialize;

use crate::error::Diagnostic;

/// What this build is, and what it has.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct About {
    /// The release.
    version: &'static str,
    /// The version of the protocol.
    protocol: u32,
    /// Hashes hold within one revision of the model.
    model_revision: u32,
    /// The scenarios that open by name.
    bundled: &'static [&'static str],
    /// The named sets of settings.
    presets: Vec<PresetEntry>,
    /// Every setting, with its default.
    settings: Vec<Setting>,
    /// The names of the numbers in each row that a binding's `expressions` gives.
    channels: Vec<String>,
}

/// A named set of settings.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Preset"))]
struct PresetEntry {
    name: &'static str,
    about: &'static str,
}

impl About {
    pub fn new(bundled: &'static [&'static str]) -> Self {
        let entry = |preset: &Preset| PresetEntry { name: preset.name(), about: preset.about() };
        Self {
            version: env!("CARGO_PKG_VERSION"),
            protocol: super::VERSION,
            model_revision: World::MODEL_REVISION,
            bundled,
            presets: Preset::ALL.iter().map(entry).collect(),
            settings: Setting::defaults(),
            channels: Expression::channel_names(),
        }
    }
}

/// What is now open.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Opened<'a> {
    /// The scenario's title.
    title: Option<&'a str>,
    /// The sentence or two that set its scene.
    about: Option<&'a str>,
    /// The seed.
    seed: String,
    /// The simulated time.
    time_ms: u64,
    /// Notes and warnings for the author.
    diagnostics: Vec<Diagnostic>,
}

impl<'a> Opened<'a> {
    pub fn new(world: &'a World, diagnostics: Vec<Diagnostic>) -> Self {
        Self {
            title: world.scenario().title.as_deref(),
            about: world.scenario().about.as_deref(),
            seed: world.seed().to_string(),
            time_ms: world.time_ms(),
            diagnostics,
        }
    }
}

/// Whether a scenario would open.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Checked {
    /// Whether it has no mistakes.
    pub ok: bool,
    /// Its mistakes, warnings and notes.
    pub diagnostics: Vec<Diagnostic>,
}

/// What came of a reload.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Reloaded {
    /// What the new scenario has lost.
    pub dropped: Vec<camarade::query::Dropped>,
    /// Notes and warnings for the author.
    pub diagnostics: Vec<Diagnostic>,
}

/// Where time stopped.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Advanced {
    /// Why it stopped.
    stop: Halt,
    /// What the engine asks, if it stopped for that.
    request: Option<Request>,
    /// The simulated time.
    time_ms: u64,
    /// Whether the game has ended, so that time stands still.
    is_over: bool,
}

/// Why time stopped. After a request or a budget the rest is still owed: advance by 0 to go on.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Stop"))]
#[serde(rename_all = "snake_case")]
enum Halt {
    Done,
    Request,
    Budget,
}

impl Advanced {
    /// `None` if the world has failed.
    pub fn new(stop: Stop, time_ms: u64, is_over: bool) -> Option<Self> {
        let (stop, request) = match stop {
            Stop::Done => (Halt::Done, None),
            Stop::Request(request) => (Halt::Request, Some(request)),
            Stop::Budget => (Halt::Budget, None),
            _ => return None,
        };
        Some(Self { stop, request, time_ms, is_over })
    }
}

/// Gives names to the two halves of a pair.
macro_rules! pairs {
    ($($(#[$doc:meta])* $name:ident $(<$life:lifetime>)? { $a:ident: $first:ty, $b:ident: $second:ty })*) => {$(
        $(#[$doc])*
        #[derive(Serialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        pub(super) struct $name $(<$life>)? {
            $a: $first,
            $b: $second,
        }

        impl $(<$life>)? From<($first, $second)> for $name $(<$life>)? {
            fn from(($a, $b): ($first, $second)) -> Self {
                Self { $a, $b }
            }
        }
    )*};
}

pairs! {
    /// A member's standing in her group, out of 100.
    Position { who: CharacterId, position: f64 }
    /// What someone is believed to be doing.
    BelievedDoing { action: ActionId, stage: Stage }
    /// What someone is believed to feel.
    BelievedFeeling { emotion: Emotion, intensity: f64 }
    /// The level at which a band begins.
    Threshold<'a> { band: &'a str, level: f64 }
}

pub(super) fn rows<Pair, Row: From<Pair>>(pairs: Vec<Pair>) -> Vec<Row> {
    pairs.into_iter().map(Row::from).collect()
}
