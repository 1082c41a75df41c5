//! Recordings: all that went into a world and all that came out, as JSON Lines.
//!
//! A [`Recorder`] goes round a [`World`](camarade::World), or any other [`Host`](crate::Host), and
//! gives text to write to a file or a socket. A [`Recording`] reads that text, whole or as it comes.
//!
//! ```
//! use std::time::Duration;
//! use camarade::scenario::{CharacterDef, GroupDef};
//! use camarade::{Command, Scenario, World};
//! use camarade_wire::record::{Recorder, Recording};
//! use camarade_wire::why::Question;
//!
//! let mut scenario = Scenario::default();
//! scenario.characters.insert("you".into(), CharacterDef::default().as_player());
//! scenario.characters.insert("mara".into(), CharacterDef::default());
//! scenario.groups.insert("party".into(), GroupDef::of(["you", "mara"]));
//!
//! let mut world = Recorder::new(World::with_reasons(&scenario, 1)?)?;
//! world.submit(Command::did("you", "encourage").to("mara"))?;
//! world.advance(Duration::from_secs(2));
//! world.stop()?;
//! let text = world.take();
//!
//! let mut recording = Recording::<World>::read(text.as_bytes())?;
//! assert!(recording.replay()?.divergence.is_none());
//! let answer = recording.why(&Question::of("mara").towards("you"))?;
//! assert_eq!(answer.changes[0].text, "You encourage mara");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod asking;
mod line;
mod reading;
pub(crate) mod reason;
mod recorder;
mod recording;
mod replay;
mod scribe;
mod seek;

pub use reason::Reason;
pub use recorder::Recorder;
pub use recording::Recording;
pub use replay::{Divergence, DivergenceKind, Refused, Replay};

use crate::{Error, ErrorKind};

/// The version of the format that this release writes, and the latest that it reads.
pub const FORMAT: u32 = 1;
/// The largest recording that can be read, in bytes.
pub const LARGEST: usize = (2 << 30) - 1;
/// The longest time of play that a recording covers, in milliseconds: a year.
pub const LONGEST_MS: u64 = 366 * 86_400_000;

fn bad(why: impl Into<String>) -> Error {
    Error::new(ErrorKind::BadRecording, why)
}
