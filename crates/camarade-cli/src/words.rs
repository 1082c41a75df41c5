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

/// A length of time in its largest unit, where a day lasts `day_ms`: "3 days", "1.5 hours".
pub fn span(ms: u64, day_ms: u64) -> String {
    let units = [(day_ms, "day"), (day_ms / 24, "hour"), (60_000, "minute")];
    let (length, unit) = units
        .into_iter()
        .find(|(length, _)| (1..=ms).contains(length))
        .unwrap_or((1_000, "second"));
    let amount = (ms as f64 / length as f64 * 10.0).round() / 10.0;
    format!("{amount} {unit}{}", if amount == 1.0 { "" } else { "s" })
}
