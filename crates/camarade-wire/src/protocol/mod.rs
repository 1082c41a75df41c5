//! The JSON protocol: one dispatcher for `camarade pipe`, the server and every binding.
//!
//! ```
//! use camarade::World;
//! use camarade_wire::protocol::Session;
//!
//! let mut session = Session::<World>::default();
//! session.reply(br#"{"type":"open","scenario":{"toml":"format = 1\n[characters.mara]"}}"#);
//! let reply = session.reply(br#"{"id":2,"type":"query","query":{"type":"characters"}}"#);
//! assert_eq!(reply, r#"{"id":2,"result":["mara"]}"#);
//! ```

mod answering;
mod call;
mod inspect;
mod opening;
mod query;
mod read;
mod results;
#[cfg(feature = "schema")]
mod schema;
mod session;
mod source;
mod table;
mod translation;

pub use opening::{Served, Start};
pub use query::Query;
#[cfg(feature = "schema")]
pub use schema::schema;
#[cfg(feature = "schema")]
#[doc(hidden)]
pub use schema::tidy;
pub use session::{Session, character};
pub use table::to_json;
// For the games' own queries; no part of the stable API.
#[doc(hidden)]
pub use table::{Argument, Fields, Queries};

/// Goes up when a call or a result changes in a way that could break a caller.
pub const VERSION: u32 = 1;
/// The longest call, in bytes.
pub const MAX_CALL_BYTES: usize = 64 << 20;
/// The most values in one call, counting every number, string, list and object but no key.
pub const MAX_CALL_VALUES: usize = 1_000_000;
/// The most queries in one batch.
pub const MAX_BATCH: usize = 100_000;
/// The most bytes in the answers to one batch.
pub const MAX_BATCH_BYTES: usize = 256 << 20;
/// The most time that one call passes in: 365 days.
pub const MAX_ADVANCE_MS: u64 = 365 * 86_400_000;
