//! Events and summaries as JSON, with names in the place of ids.
//!
//! ```
//! use camarade::scenario::{ActionDef, CharacterDef};
//! use camarade::{Command, Scenario, World};
//! use camarade_wire::json::{self, Roster};
//!
//! let mut scenario = Scenario::default();
//! scenario.characters.insert("mara".into(), CharacterDef::default());
//! scenario.actions.insert("wave".into(), ActionDef::default());
//! let mut world = World::new(&scenario, 1)?;
//! let mut roster = Roster::of(&world);
//! world.submit(Command::did("mara", "wave"))?;
//!
//! let mut lines = Vec::new();
//! for event in world.events() {
//!     json::write_event(&mut lines, &world, &roster, &event, None)?;
//!     roster.follow(&event);
//! }
//! assert!(lines.starts_with(br#"{"type":"stage","time_ms":0,"who":"mara","action":"wave""#));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod event;
mod keys;
mod order;
mod roster;
mod summary;

pub use event::write_event;
pub(crate) use keys::{Spelling, keyed, spelt};
pub use keys::{by_key, told};
pub use order::{groups_by_name, natural_order, sort_by_name};
pub use roster::Roster;
pub use summary::{GroupSummary, MemberSummary, Summary};
