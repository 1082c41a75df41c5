//! Adfectus: a duel that is won by pleasing the crowd.
//!
//! Every move but walking is one of the scenario's staged actions, and the claques are its audiences.
//! The game adds a floor to stand on, and the finish.
//!
//! ```
//! use std::time::Duration;
//! use camarade_games::adfectus::{Button, Controller, Pad};
//! use camarade_games::{Input, Setup};
//!
//! let mut play = Setup::bundled("adfectus").unwrap().start(1)?;
//! play.input(Input::control("rua", Controller::Player))?;
//! play.input(Input::pad("rua", 1, Pad::towards(100, 0)))?;
//! play.input(Input::pad("rua", 90, Pad::default().pressing(Button::Heavy)))?;
//! play.advance(Duration::from_secs(2));
//! assert!(play.world().doing(play.world().character("rua")?)?.is_some());
//! # Ok::<(), camarade_games::Error>(())
//! ```

mod bot;
mod controls;
mod duelist;
mod finish;
mod floor;
mod game;
mod view;

pub use controls::{Button, Controller, Pad};
pub use floor::Weapon;
pub(crate) use game::{Adfectus, is_played_in};
pub use view::{Arena, DuelistView, Rack};

use camarade::CharacterId;
use serde::{Deserialize, Serialize};

/// The length of a tick. Duelists move, and pads are read, once in each.
pub const TICK_MS: u64 = 20;

/// Something that happened in a duel.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum DuelEvent {
    /// Her attack came to its outcome.
    #[non_exhaustive]
    Attacked { who: CharacterId, to: CharacterId, weapon: Weapon, heavy: bool, result: Blow },
    /// She wound up an attack, and backed out of it in time.
    #[non_exhaustive]
    Feinted { who: CharacterId },
    /// She took a weapon from a rack.
    #[non_exhaustive]
    Armed { who: CharacterId, weapon: Weapon },
    /// Her meter is full: a hit within `duration_ms` wins.
    #[non_exhaustive]
    FinishOpened { who: CharacterId, duration_ms: u64 },
    /// Her chance is gone: `turned` by a good defence, or else run out.
    #[non_exhaustive]
    FinishClosed { who: CharacterId, turned: bool },
    /// She has won: with a blow or, `on_points`, at the last bell.
    #[non_exhaustive]
    Won { who: CharacterId, on_points: bool },
}

/// What came of an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Blow {
    Hit,
    Blocked,
    Dodged,
    /// The other was out of reach.
    Missed,
}
