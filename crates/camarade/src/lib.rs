//! Camarade gives game characters a social life: they team up with the player, have personalities,
//! build relationships, see actions coming, feel and show it.
//!
//! A game makes a [`World`] from a [`Scenario`], then [submits](World::submit) commands,
//! [advances](World::advance) time and reads [events](World::events).
//!
//! ```
//! use std::time::Duration;
//! use camarade::scenario::{ActionDef, CharacterDef, GroupDef};
//! use camarade::{Command, EventKind, Interaction, Scenario, World};
//!
//! let mut scenario = Scenario::default();
//! scenario.characters.insert("you".into(), CharacterDef::default().as_player());
//! scenario.characters.insert("mara".into(), CharacterDef::default());
//! scenario.groups.insert("party".into(), GroupDef::of(["you", "mara"]));
//! scenario.actions.insert("share_food".into(), ActionDef::meaning(Interaction::Encourage));
//!
//! let mut world = World::new(&scenario, 1)?;
//! let (you, mara) = (world.character("you")?, world.character("mara")?);
//!
//! world.submit(Command::did(you, "share_food").to(mara))?;
//! world.advance(Duration::from_millis(500));
//! for event in world.events() {
//!     if let EventKind::BondChanged { who, delta, .. } = event.kind {
//!         println!("{} {delta:+.1}", world.name(who));
//!     }
//! }
//! assert!(world.bond(mara, you)?.attraction > 0.0);
//! # Ok::<(), camarade::Error>(())
//! ```

#![no_std]

extern crate alloc;
#[cfg(any(test, feature = "std"))]
extern crate std;

mod act;
mod affect_equations;
mod cloning;
mod command;
mod content;
mod deed;
mod emotion;
#[doc(hidden)]
pub mod english;
mod equations;
mod error;
mod event;
pub mod expectation;
pub mod expression;
#[doc(hidden)]
pub mod gather;
mod gauge;
mod ids;
mod interaction;
pub mod limits;
mod personality;
pub mod query;
mod random;
mod reason;
mod request;
pub mod scenario;
#[cfg(feature = "schema")]
mod schema;
mod settings;
mod sim;
mod society;
mod state;
mod time;
#[doc(hidden)]
pub mod tree;
mod world;

pub use act::Act;
pub use command::Command;
pub use deed::{Death, Deed, Recollection};
pub use emotion::Emotion;
pub use error::{Error, ErrorKind, Problem};
pub use event::{Ballot, Event, EventKind, Occasion, Said, Stage, Verdict};
pub use gauge::{Adjustment, Gauge, Modification};
pub use ids::{ActionId, CharacterId, GroupId, LineId, NameId, Ref, RequestId, RuleId};
pub use interaction::Interaction;
pub use personality::{Personality, Trait};
pub use random::Random;
pub use reason::{Basis, Reason, Topic};
pub use request::{Choice, Request, Stop};
pub use scenario::{Autonomy, Scenario};
pub use settings::{Preset, Setting, SettingValue};
pub use society::{Move, Permission, RoleChange};
pub use time::{Millis, Period};
pub use world::World;
