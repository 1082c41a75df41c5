//! The lines of a recording. Each is an object with one field, whose name says what it holds.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use camarade::Scenario;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::bad;
use crate::why::cast::Person;
use crate::{Error, Host};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Line<'a> {
    /// The first line.
    Recording(Header),
    /// Who a key stands for from here on. Her groups add to those of her earlier lines.
    Character(Person),
    /// Reasons that come before it had been given already, and its values include them.
    Start(Mark),
    Event(#[serde(borrow)] &'a RawValue),
    Reason(#[serde(borrow)] &'a RawValue),
    Input(#[serde(borrow)] Input<'a>),
    Checkpoint(Mark),
    End(Mark),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Header {
    pub format: u32,
    pub model_revision: u32,
    /// Whatever the game wants to know again.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub notes: BTreeMap<String, String>,
}

/// An instant between two calls.
#[derive(Serialize, Deserialize)]
pub(super) struct Mark {
    pub time_ms: u64,
    /// The clock that a replay follows, since a skip moves the other.
    pub played_ms: u64,
    pub hash: String,
    /// In Base64; at the start and the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub save: Option<String>,
}

impl Mark {
    pub fn of(host: &impl Host) -> Self {
        let (time_ms, played_ms) = (host.world().time_ms(), host.world().played_ms());
        Self { time_ms, played_ms, hash: hash_of(host), save: None }
    }

    pub fn with_save(host: &impl Host) -> Result<Self, Error> {
        Ok(Self { save: Some(STANDARD.encode(host.save()?)), ..Self::of(host) })
    }

    pub fn load<H: Host>(&self) -> Result<H, Error> {
        let save = self.save.as_ref().and_then(|save| STANDARD.decode(save).ok());
        let host = H::load(&save.ok_or_else(|| bad("its snapshot is damaged"))?)?;
        if (host.world().time_ms(), host.world().played_ms()) != (self.time_ms, self.played_ms) {
            return Err(bad("its snapshot is of another time"));
        }
        Ok(host)
    }
}

pub(super) fn hash_of(host: &impl Host) -> String {
    format!("{:016x}", host.hash())
}

#[derive(Serialize, Deserialize)]
pub(super) struct Input<'a> {
    pub time_ms: u64,
    pub played_ms: u64,
    /// The time afterwards, if it skipped any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub until_ms: Option<u64>,
    pub kind: InputKind,
    #[serde(borrow)]
    pub what: &'a RawValue,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum InputKind {
    Command,
    /// One of the game's own.
    Game,
    Reload,
}

impl Input<'_> {
    pub fn give_to(&self, host: &mut impl Host) -> Result<(), Error> {
        let (what, unread) = (self.what.get(), |error| bad(format!("it cannot be read: {error}")));
        match self.kind {
            InputKind::Command => host.submit(camarade::tree::from_json(what).map_err(unread)?),
            InputKind::Game => host.input(camarade::tree::from_json(what).map_err(unread)?),
            InputKind::Reload => {
                let scenario: Scenario = camarade::tree::from_json(what).map_err(unread)?;
                host.events();
                host.reasons();
                host.reload(&scenario).map(drop)
            }
        }
    }
}
