//! From bytes to a recording, a line at a time.

use std::borrow::Cow;

use camarade::{Millis, World};
use serde::Deserialize;

use super::line::{Header, Line, Mark, hash_of};
use super::recording::{Entry, Kind};
use super::{FORMAT, LARGEST, LONGEST_MS, Reason, Recording, bad};
use crate::{Error, ErrorKind, Host};

const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

/// What every event has, and who left in one that is a removal.
#[derive(Deserialize)]
struct Head<'a> {
    #[serde(rename = "type", borrow)]
    kind: Cow<'a, str>,
    time_ms: u64,
    #[serde(borrow)]
    who: Option<Cow<'a, str>>,
}

impl<H: Host> Recording<H> {
    /// A recording from all of its bytes. One that was cut short is read as far as it is whole, and
    /// is not [finished](Self::is_finished).
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        let mut recording = Self::default();
        recording.push(bytes)?;
        recording.close().map(|()| recording)
    }

    /// Reads more of it. The bytes may end anywhere. After a refusal it holds the lines before the
    /// bad one, and should be given no more.
    pub fn push(&mut self, bytes: &[u8]) -> Result<(), Error> {
        if self.text.len() + self.partial.len() + bytes.len() > LARGEST {
            return Err(bad("the recording is over the limit of 2 GiB"));
        }
        for piece in bytes.split_inclusive(|byte| *byte == b'\n') {
            let mut line = std::mem::take(&mut self.partial);
            line.extend_from_slice(piece);
            if self.header.is_none() {
                check_kind(&line)?;
            }
            if piece.ends_with(b"\n") {
                self.lines_read += 1;
                self.take_line(&line).map_err(|error| self.at_this_line(error))?;
                line.clear();
            }
            self.partial = line;
        }
        Ok(())
    }

    /// Says that no more will be [pushed](Self::push). Refused if too little came to be of any use.
    pub fn close(&mut self) -> Result<(), Error> {
        let rest = std::mem::take(&mut self.partial);
        // An editor may have dropped the last line break. Anything else is half a line.
        let is_whole = serde_json::from_slice::<serde::de::IgnoredAny>(&rest).is_ok();
        if is_whole || self.is_finished() {
            self.push(&[&rest[..], b"\n"].concat())?;
        } else if self.header.is_none() && !rest.trim_ascii().is_empty() {
            return Err(bad("the recording is truncated in its first line"));
        }
        self.start().map(drop)
    }

    fn at_this_line(&self, error: Error) -> Error {
        let is_newer = error.kind() == ErrorKind::Engine(camarade::ErrorKind::NewerSave);
        match is_newer {
            true => bad(format!("the recording is from a newer release: {error}")),
            false => bad(format!("the recording is corrupt at line {}: {error}", self.lines_read)),
        }
    }

    fn take_line(&mut self, line: &[u8]) -> Result<(), Error> {
        let line = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line).trim_ascii();
        let text = str::from_utf8(line).map_err(|_| bad("it is not text"))?;
        if text.is_empty() {
            return Ok(());
        }
        if self.is_finished() {
            return Err(bad("it comes after the end"));
        }
        if self.header.is_none() {
            return read_header(text).map(|header| self.header = Some(header));
        }
        match serde_json::from_str(text).map_err(unreadable)? {
            Line::Recording(_) => Err(bad("another recording begins there")),
            Line::Character(person) => {
                let holders = self.holders.entry(person.key.clone()).or_default();
                if holders.last().is_none_or(|(_, holder)| *holder != person.id) {
                    holders.push((self.entries.len(), person.id));
                }
                let since_ms = self.entries.last().map_or(0, |entry| entry.time_ms);
                self.cast.enter(person, since_ms);
                Ok(())
            }
            Line::Reason(json) => {
                let reason: Reason<Cow<'_, str>> =
                    serde_json::from_str(json.get()).map_err(unreadable)?;
                match self.holder(&reason.who, self.entries.len()) {
                    Some(who) => self.keep(Kind::Reason { who }, reason.time_ms, json.get()),
                    // She was gone before the recording began.
                    None if self.first.is_none() => Ok(()),
                    None => Err(bad(format!("nobody has the key {:?}", reason.who))),
                }
            }
            Line::Start(mark) if self.first.is_none() => {
                let first: H = mark.load()?;
                self.is_reproducible =
                    self.model_revision() == World::MODEL_REVISION && hash_of(&first) == mark.hash;
                self.keep_mark(&mark, text)?;
                self.first = Some(first);
                Ok(())
            }
            Line::Start(_) => Err(bad("it starts a second time")),
            _ if self.first.is_none() => Err(bad("its start is missing")),
            Line::Event(json) => {
                let head: Head<'_> = serde_json::from_str(json.get()).map_err(unreadable)?;
                let holder = head.who.and_then(|key| self.holder(&key, self.entries.len()));
                match (&*head.kind, holder) {
                    ("added", Some(who)) => self.cast.note_arrival(who, head.time_ms),
                    ("removed", Some(who)) => self.cast.note_removal(who, head.time_ms),
                    _ => {}
                }
                self.keep(Kind::Event, head.time_ms, json.get())
            }
            Line::Input(input) => {
                let until_ms = input.until_ms.unwrap_or(input.time_ms);
                self.keep(Kind::Mark { played_ms: input.played_ms, until_ms }, input.time_ms, text)
            }
            Line::Checkpoint(mark) => self.keep_mark(&mark, text),
            Line::End(mark) => {
                let last = mark.load()?;
                self.keep_mark(&mark, text).map(|()| self.last = Some(last))
            }
        }
    }

    fn keep_mark(&mut self, mark: &Mark, text: &str) -> Result<(), Error> {
        self.keep(
            Kind::Mark { played_ms: mark.played_ms, until_ms: mark.time_ms },
            mark.time_ms,
            text,
        )
    }

    fn keep(&mut self, kind: Kind, time_ms: u64, text: &str) -> Result<(), Error> {
        if time_ms > Millis::MAX.0 {
            return Err(bad("its time is past the end of time"));
        }
        let before_ms = self.entries.last().map_or(0, |entry| entry.time_ms);
        if let Kind::Mark { played_ms, .. } = kind {
            let began_ms = self.first.as_ref().map_or(played_ms, |first| first.world().played_ms());
            if time_ms < before_ms || played_ms > time_ms {
                return Err(bad("its time is out of order"));
            } else if played_ms.saturating_sub(began_ms) > LONGEST_MS {
                return Err(bad("it is past the limit of a year of play"));
            }
            self.marks.push(self.entries.len());
        }
        let start = self.text.len();
        self.text += text;
        // Events that were unread at the start may be older than it.
        self.entries.push(Entry {
            kind,
            time_ms: time_ms.max(before_ms),
            text: start..self.text.len(),
        });
        Ok(())
    }
}

/// serde's own line number would always be 1.
fn unreadable(error: serde_json::Error) -> Error {
    let why = error.to_string();
    bad(why
        .rsplit_once(" at line ")
        .map_or(&*why, |(why, _)| why)
        .chars()
        .take(200)
        .collect::<String>())
}

/// Refuses another kind of file from its first few bytes, and says what it seems to be.
fn check_kind(start: &[u8]) -> Result<(), Error> {
    const OPENING: &[u8] = b"{\"recording\":";
    if BYTE_ORDER_MARK.starts_with(start) {
        return Ok(());
    }
    let start = start.strip_prefix(BYTE_ORDER_MARK).unwrap_or(start);
    let letters = start.iter().take(256).filter(|byte| !byte.is_ascii_whitespace());
    if letters.zip(OPENING).all(|(byte, expected)| byte == expected) {
        return Ok(());
    }
    let seems = match start {
        _ if start.starts_with(b"CAMARADE") => ", but a save",
        _ if start.starts_with(b"{\"type\":") => ", but the output of --json",
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => ", or it has been saved as UTF-16 and not as UTF-8",
        [0x1F, 0x8B, ..] | [b'P', b'K', 3, 4, ..] => ", or it has yet to be unpacked",
        _ => "",
    };
    Err(bad(format!("this is not a Camarade recording{seems}")))
}

fn read_header(text: &str) -> Result<Header, Error> {
    // A later format may have changed all else.
    let line: serde_json::Value = serde_json::from_str(text).map_err(unreadable)?;
    match line["recording"]["format"].as_u64() {
        Some(format) if format > FORMAT.into() => Err(Error::new(
            camarade::ErrorKind::NewerSave,
            format!("it is in format {format}, and this one reads up to {FORMAT}"),
        )),
        _ => Header::deserialize(&line["recording"]).map_err(unreadable),
    }
}
