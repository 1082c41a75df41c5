//! Small pieces of English.

pub use camarade::english::*;
use camarade::{CharacterId, World};

use crate::terminal::clean;

/// Her name, safe to show.
pub fn name(world: &World, who: CharacterId) -> String {
    clean(world.name(who))
}

/// `4:05`, `1:04:05`, or past the first day `day 3 +4:05`, in hours and minutes.
pub fn clock(time_ms: u64) -> String {
    const DAY_MS: u64 = 86_400_000;
    // The instant between two days is the end of the first.
    match time_ms.saturating_sub(1) / DAY_MS {
        0 => camarade::english::clock(time_ms),
        days => {
            let minutes = (time_ms - days * DAY_MS) / 60_000;
            format!("day {} +{}:{:02}", days + 1, minutes / 60, minutes % 60)
        }
    }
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
