//! Conversations in [Yarn](https://yarnspinner.dev), hosted on a [`World`](camarade::World) through
//! its public API. The Yarn reads bonds and feelings, and moves them.
//!
//! A [`Script`] is a scenario's Yarn, compiled and checked. [`Conversations`] plays it. It acts
//! only on input and on the world's alarms, so it plays alike at any frame rate.
//!
//! ```
//! use std::time::Duration;
//! use camarade::{Request, Stop, World};
//! use camarade_yarn::{Conversations, Event, Script, Vocabulary};
//!
//! let scenario = camarade_author::scenario::read("inn.toml", r#"
//!     format = 1
//!     characters = { bo = { name = "Bo" }, you = { player = true } }
//!     actions.thank = { means = "encourage" }
//!     [conversations.supper]
//!     who = "bo"
//!     source = """
//!     title: Start
//!     ---
//!     Bo: How was the soup?
//!     -> The best I've had all week. #line:praise
//!         <<did you thank bo>>
//!     -> Wet.
//!     ===
//!     """
//! "#)?;
//! let script = Script::compile(&scenario, &Vocabulary::default())?;
//! let mut world = World::new(&scenario, 1)?;
//! let mut talk = Conversations::new(&script, &mut world);
//!
//! talk.begin(&mut world, "supper")?;
//! while talk.current().is_some() {
//!     let mut frame = Duration::from_millis(16);
//!     while let Stop::Request(request) = world.advance(std::mem::take(&mut frame)) {
//!         talk.answer(&mut world, &request);
//!     }
//!     for event in talk.events() {
//!         match event {
//!             Event::Said(line) => println!("{}", line.text),
//!             Event::Offered { options, .. } => talk.choose(&mut world, &options[0].id)?,
//!             _ => {}
//!         }
//!     }
//! }
//! assert!(world.bond(world.character("bo")?, world.character("you")?)?.attraction > 0.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![cfg_attr(not(feature = "compiler"), allow(dead_code))]

#[cfg(feature = "compiler")]
mod compile;
mod conversations;
mod error;
mod event;
mod library;
pub mod limits;
mod machine;
mod markup;
mod script;
mod state;
mod value;
mod vocabulary;

pub use conversations::{Bookmark, Conversations};
pub use error::{Error, Mistake};
pub use event::{Ending, Event, Reply, Utterance};
pub use script::{Line, Script};
pub use state::State;
pub use value::{Kind, Value};
pub use vocabulary::Vocabulary;
