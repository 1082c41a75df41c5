//! Small pieces of English.

pub use camarade::english::*;
use camarade::{CharacterId, World};

use crate::terminal::clean;

/// Her name, safe to show.
pub fn name(world: &World, who: CharacterId) -> String {
    clean(world.name(who))
}

/// A whole number with its sign, and no `-0`.
pub fn signed(value: f64) -> String {
    match value.round() as i64 {
        0 => "0".into(),
        whole => format!("{whole:+}"),
    }
}
