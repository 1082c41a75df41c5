//! A recording that has been read, as far as it goes.

use std::collections::BTreeMap;
use std::ops::{Bound, Range, RangeBounds};

use camarade::{CharacterId, World};
use serde_json::value::RawValue;

use super::line::{Header, Line};
use super::seek::Keyframes;
use super::{Reason, bad};
use crate::why::cast::Cast;
use crate::{Error, Host};

/// A recording, to play again, to look through and to ask why. It holds its text in memory.
#[derive(Clone, Debug)]
pub struct Recording<H: Host> {
    pub(super) text: String,
    /// The last line, until its line break comes.
    pub(super) partial: Vec<u8>,
    pub(super) lines_read: u64,
    pub(super) header: Option<Header>,
    /// Every line of `text`, in order.
    pub(super) entries: Vec<Entry>,
    /// The entries that are inputs, checkpoints, the start or the end.
    pub(super) marks: Vec<usize>,
    pub(super) cast: Cast,
    /// Each key's holders, and the entry from which each held it.
    pub(super) holders: BTreeMap<String, Vec<(usize, CharacterId)>>,
    pub(super) first: Option<H>,
    pub(super) last: Option<H>,
    /// Whether this release, with this kind of host, plays as the one that recorded it did.
    pub(super) is_reproducible: bool,
    pub(super) keyframes: Keyframes<H>,
}

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub kind: Kind,
    /// These never fall from one entry to the next, once the start is past.
    pub time_ms: u64,
    /// Of an event or a reason, the object itself; otherwise the whole line.
    pub text: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Event,
    Reason {
        who: CharacterId,
    },
    /// `until_ms` is the time once it has been carried out.
    Mark {
        played_ms: u64,
        until_ms: u64,
    },
}

impl<H: Host> Default for Recording<H> {
    /// An empty one, to [`push`](Self::push) a stream into.
    fn default() -> Self {
        Self {
            text: String::new(),
            partial: Vec::new(),
            lines_read: 0,
            header: None,
            entries: Vec::new(),
            marks: Vec::new(),
            cast: Cast::default(),
            holders: BTreeMap::new(),
            first: None,
            last: None,
            is_reproducible: false,
            keyframes: Keyframes::default(),
        }
    }
}

impl<H: Host> Recording<H> {
    /// Whether it has its end. If not, it is still being written or it was cut short.
    pub fn is_finished(&self) -> bool {
        self.last.is_some()
    }

    /// The revision of the model that made it. Hashes hold only within one revision.
    pub fn model_revision(&self) -> u32 {
        self.header.as_ref().map_or(World::MODEL_REVISION, |header| header.model_revision)
    }

    /// One of the notes that were given to [`Recorder::start`](super::Recorder::start).
    pub fn note(&self, key: &str) -> Option<&str> {
        self.header.as_ref()?.notes.get(key).map(String::as_str)
    }

    /// The host as it was when the recording began.
    pub fn start(&self) -> Result<&H, Error> {
        self.first.as_ref().ok_or_else(|| match self.header {
            Some(_) => bad("the recording is truncated before its story begins"),
            None => bad("this is not a Camarade recording: it is empty"),
        })
    }

    /// The simulated time at which it begins.
    pub fn start_ms(&self) -> u64 {
        self.first.as_ref().map_or(0, |first| first.world().time_ms())
    }

    /// The last simulated time that it holds in full.
    pub fn end_ms(&self) -> u64 {
        let marked = self.marks.last().map_or(0, |mark| self.entries[*mark].time_ms);
        let latest = self.entries.last().map_or(0, |entry| entry.time_ms);
        marked.max(latest.saturating_sub(1))
    }

    /// The events in a span of simulated time, as JSON: with keys in place of ids, and the `text`
    /// of what was said.
    pub fn events(&self, times: impl RangeBounds<u64>) -> impl Iterator<Item = &RawValue> {
        let events = self.between(times).filter(|(_, entry)| entry.kind == Kind::Event);
        events.filter_map(|(_, entry)| serde_json::from_str(self.text_of(entry)).ok())
    }

    /// The reasons in a span of simulated time.
    pub fn reasons(&self, times: impl RangeBounds<u64>) -> impl Iterator<Item = Reason> {
        let reasons =
            self.between(times).filter(|(_, entry)| matches!(entry.kind, Kind::Reason { .. }));
        reasons.filter_map(|(_, entry)| serde_json::from_str(self.text_of(entry)).ok())
    }

    pub(super) fn between(
        &self,
        times: impl RangeBounds<u64>,
    ) -> impl Iterator<Item = (usize, &Entry)> {
        let from = (times.start_bound(), Bound::Unbounded);
        let until = (Bound::Unbounded, times.end_bound());
        let first = self.entries.partition_point(|entry| !from.contains(&entry.time_ms));
        let end = self.entries.partition_point(|entry| until.contains(&entry.time_ms));
        self.entries.iter().enumerate().take(end).skip(first)
    }

    pub(super) fn text_of(&self, entry: &Entry) -> &str {
        &self.text[entry.text.clone()]
    }

    /// The line of one of the `marks`, and its time played.
    pub(super) fn mark(&self, mark: usize) -> Result<(Line<'_>, u64), Error> {
        let entry = &self.entries[self.marks[mark]];
        match (serde_json::from_str(self.text_of(entry)), entry.kind) {
            (Ok(line), Kind::Mark { played_ms, .. }) => Ok((line, played_ms)),
            _ => Err(bad("the recording is corrupt")),
        }
    }

    /// Who had this key at an entry.
    pub(super) fn holder(&self, key: &str, entry: usize) -> Option<CharacterId> {
        let holders = self.holders.get(key)?;
        holders.iter().rev().find(|(from, _)| *from <= entry).map(|(_, who)| *who)
    }
}
