//! Saves and hashes.
//!
//! A save is a header (magic, format, model revision, length, checksum) and a postcard body. The
//! body holds the scenario as JSON, which names everything that the state refers to by index.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::time::Duration;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::xxh64;

use super::{World, compile};
use crate::error::{Error, ErrorKind};
use crate::state::State;
use crate::tree;

const MAGIC: &[u8; 8] = b"CAMARADE";
const HEADER_BYTES: usize = 32;

#[derive(Serialize, Deserialize)]
struct Body<'a, S> {
    scenario: &'a str,
    output: &'a str,
    owed: Duration,
    state: S,
    game: &'a [u8],
}

fn damaged(why: impl Into<String>) -> Error {
    Error::new(ErrorKind::BadSave, why)
}

fn unreadable<E>(_: E) -> Error {
    damaged("the save's contents cannot be read")
}

impl World {
    /// The version of the save format that this release writes.
    pub const SAVE_FORMAT: u32 = 1;
    /// Goes up when a release changes how stories unfold. Hashes hold within one revision.
    pub const MODEL_REVISION: u32 = 1;

    /// A fingerprint of the state. Unread events, reasons and time still owed are no part of it.
    pub fn hash(&self) -> u64 {
        xxh64(&postcard::to_allocvec(&self.state).unwrap_or_default(), 0)
    }

    /// The whole world with its scenario, as bytes that are the same on every platform.
    pub fn save(&self) -> Result<Vec<u8>, Error> {
        self.save_with(&[])
    }

    /// As [`World::save`], with the game's own bytes under the same checksum.
    pub fn save_with(&self, game: &[u8]) -> Result<Vec<u8>, Error> {
        self.read()?;
        let scenario = &serde_json::to_string(&self.content.scenario).map_err(unreadable)?;
        let output = &serde_json::to_string(&self.out).map_err(unreadable)?;
        let body = Body { scenario, output, owed: self.owed, state: &self.state, game };
        let body = postcard::to_allocvec(&body).map_err(unreadable)?;
        let versions =
            [Self::SAVE_FORMAT.to_le_bytes(), Self::MODEL_REVISION.to_le_bytes()].concat();
        let length = (body.len() as u64).to_le_bytes();
        let checksum = xxh64(&body, xxh64(&versions, 0)).to_le_bytes();
        Ok([MAGIC, &versions[..], &length, &checksum, &body].concat())
    }

    /// The world that was saved, ready to go on exactly as it would have.
    pub fn load(bytes: &[u8]) -> Result<Self, Error> {
        Self::load_with(bytes).map(|(world, _)| world)
    }

    /// As [`World::load`], with the bytes that were given to [`World::save_with`].
    pub fn load_with(bytes: &[u8]) -> Result<(Self, &[u8]), Error> {
        let mut body: Body<'_, State> =
            postcard::from_bytes(checked_body(bytes)?).map_err(unreadable)?;
        body.state.index_keys();
        let scenario = tree::from_json(body.scenario).map_err(unreadable)?;
        let content = compile(&scenario, body.state.seed)?;
        let settings = content.settings.changed_by(&body.state.settings)?;
        let world = Self {
            content,
            settings: settings.into(),
            state: body.state,
            out: tree::from_json(body.output).map_err(unreadable)?,
            owed: body.owed,
            is_poisoned: false,
        };
        Ok((world, body.game))
    }
}

fn checked_body(bytes: &[u8]) -> Result<&[u8], Error> {
    if bytes.is_empty() {
        return Err(damaged("the save is empty"));
    }
    if !bytes.starts_with(MAGIC) && !MAGIC.starts_with(bytes) {
        return Err(damaged("this is not a Camarade save"));
    }
    let (header, body) =
        bytes.split_at_checked(HEADER_BYTES).ok_or_else(|| damaged("the save is truncated"))?;
    let number = |at: core::ops::Range<usize>| {
        header[at].iter().rev().fold(0, |sum, byte| sum << 8 | u64::from(*byte))
    };
    let (format, revision) = (number(8..12), number(12..16));
    let (length, checksum) = (number(16..24), number(24..32));
    let is_whole_under = |versions: &[u8]| xxh64(body, xxh64(versions, 0)) == checksum;
    let newer = |what: &str, found: u64, known: u32| {
        let message = format!(
            "the save has {what} {found}, from a newer release; this one reads up to {known}"
        );
        Err(Error::new(ErrorKind::NewerSave, message))
    };
    let corrupt = || Err(damaged("the save is corrupt: its checksum does not match"));
    if format > World::SAVE_FORMAT.into() {
        // A newer format may be summed in another way, but not as one of ours is.
        let as_ours = [&World::SAVE_FORMAT.to_le_bytes(), &header[12..16]].concat();
        return match is_whole_under(&as_ours) {
            true => corrupt(),
            false => newer("format", format, World::SAVE_FORMAT),
        };
    }
    match (is_whole_under(&header[8..16]), length.checked_sub(body.len() as u64)) {
        (true, Some(0)) if revision > World::MODEL_REVISION.into() => {
            newer("model revision", revision, World::MODEL_REVISION)
        }
        (true, Some(0)) => Ok(body),
        (false, Some(missing @ 1..)) => {
            Err(damaged(format!("the save is truncated: {missing} of its bytes are missing")))
        }
        _ => corrupt(),
    }
}
