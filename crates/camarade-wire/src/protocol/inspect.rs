//! The calls that read a recording.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::{MAX_BATCH_BYTES, to_json};
use crate::record::Recording;
use crate::{Error, Host};

/// How much of a recording has been read.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Recorded {
    /// Whether enough has come to seek and to ask.
    has_begun: bool,
    /// Whether it has its end. If not, it is still being written or it was cut short.
    is_finished: bool,
    /// The simulated time at which it begins.
    start_ms: u64,
    /// The last simulated time that it holds in full.
    end_ms: u64,
    /// The revision of the model that made it.
    model_revision: u32,
}

/// The time that a seek reached.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Sought {
    /// Earlier than was asked for, if that is past the end or was skipped.
    pub time_ms: u64,
}

/// A constant, so that a build without them leaves their code out.
pub(super) const HAS_RECORDINGS: bool = cfg!(feature = "recordings");

pub(super) fn extend<H: Host>(
    recording: &mut Recording<H>,
    text: &str,
    more: bool,
) -> Result<String, Error> {
    recording.push(text.as_bytes())?;
    if !more {
        recording.close()?;
    }
    Ok(to_json(&Recorded {
        has_begun: recording.start().is_ok(),
        is_finished: recording.is_finished(),
        start_ms: recording.start_ms(),
        end_ms: recording.end_ms(),
        model_revision: recording.model_revision(),
    }))
}

pub(super) fn span(from_ms: Option<u64>, to_ms: Option<u64>) -> RangeInclusive<u64> {
    from_ms.unwrap_or(0)..=to_ms.unwrap_or(u64::MAX)
}

pub(super) fn list(items: impl Iterator<Item = impl Serialize>) -> Result<String, Error> {
    let mut list = String::from("[");
    for item in items {
        list.extend([if list.len() > 1 { "," } else { "" }, &to_json(&item)]);
        if list.len() > MAX_BATCH_BYTES {
            let why = format!("that is over {} MiB; ask for a shorter span", MAX_BATCH_BYTES >> 20);
            return Err(Error::new(camarade::ErrorKind::Limit, why));
        }
    }
    Ok(list + "]")
}
