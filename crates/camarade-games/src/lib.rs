//! The games and scenes that ship with Camarade, built on its public API alone.
//!
//! A [`Setup`] is a scenario with its cast and settings. It starts a [`Playthrough`]: a world with
//! the game that hosts it.
//!
//! ```
//! use std::time::Duration;
//! use camarade::{Event, EventKind};
//! use camarade_games::{Setup, Told};
//!
//! let mut play = Setup::bundled("perfect-circle").unwrap().start(1)?;
//! play.advance(Duration::from_secs(60));
//! for told in play.events() {
//!     if let Told::World(Event { kind: EventKind::Said(said), .. }) = told {
//!         println!("{}: {}", play.world().name(said.who), play.text(&said));
//!     }
//! }
//! # Ok::<(), camarade_games::Error>(())
//! ```

mod acts;
pub mod adfectus;
mod casting;
pub mod coach;
mod error;
mod game;
mod host;
mod input;
mod parties;
pub mod perfect_circle;
mod playthrough;
mod setup;
mod smile;
pub mod smile_game;
pub mod sweep;
mod talk;
mod told;
mod village;
mod wire;

pub use acts::is_act;
pub use error::Error;
pub use game::GameKind;
pub use input::Input;
pub use playthrough::Playthrough;
pub use setup::{BUNDLED, Setup};
pub use smile::Smile;
pub use told::{GameEvent, GameEventKind, Told};
pub use wire::GameQuery;

/// Runs the example in the manual.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/perfect-circle.md")]
struct Manual;
