//! Camarade for Bevy: characters who team up with the player, remember how they were treated, feel
//! something about it and show it.
//!
//! 1. Add [`CamaradePlugin`].
//! 2. Insert an [`ActiveScenario`]. Once it has loaded there is a [`Camarade`], which answers queries.
//! 3. Give entities a [`Character`] and, if you draw them, a [`Feeling`] or an [`Expression`].
//! 4. Write [`Submit`]. Read [`Happened`], [`Spoke`] and [`Refused`]. Observe [`Requested`].
//!
//! The manual is `docs/bevy.md`, and `examples/companion.rs` is a whole app.

mod active;
mod asset;
mod bearing;
mod character;
mod link;
mod messages;
mod plugin;
mod publish;
mod resource;
mod step;

pub use active::ActiveScenario;
pub use asset::{ScenarioAsset, ScenarioLoader, ScenarioSettings, StringsAsset, StringsLoader};
pub use bearing::{Expression, Feeling};
pub use camarade::Command;
pub use camarade_wire::{Diagnostic, Error, ErrorKind};
pub use character::{Character, CharacterEntities, InWorld, Newcomer};
pub use messages::{Happened, ReasonGiven, Refused, Reloaded, Requested, Spoke, Subject, Submit};
pub use plugin::{CamaradePlugin, CamaradeSystems};
pub use resource::Camarade;

pub use camarade;
pub use camarade_author as author;
pub use camarade_games as games;
pub use camarade_wire as wire;
pub use camarade_yarn as yarn;

/// What most games use, but for [`Command`]: Bevy's prelude has a trait of that name, so write
/// `use bevy_camarade::{Command, prelude::*}`.
pub mod prelude {
    pub use camarade::scenario::CharacterDef;
    pub use camarade::{Choice, Emotion, EventKind, Gauge, Request};
    pub use camarade_games::Input;
    pub use camarade_wire::why::Question;
    pub use camarade_yarn::Event as ConversationEvent;

    pub use crate::{
        ActiveScenario, Camarade, CamaradePlugin, CamaradeSystems, Character, CharacterEntities,
        Expression, Feeling, Happened, InWorld, Newcomer, ReasonGiven, Refused, Reloaded,
        Requested, ScenarioAsset, ScenarioSettings, Spoke, StringsAsset, Subject, Submit,
    };
}
