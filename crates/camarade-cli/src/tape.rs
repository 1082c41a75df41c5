//! `--record`: a recording on its way to a file; and `--inspect`, to `camarade serve`.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Seek, Write};

use camarade_games::Playthrough;
use camarade_wire::live::Feed;
use camarade_wire::record::{LARGEST, Recorder};

use crate::failure::{Failure, Outcome};
use crate::output::Destination;
use crate::terminal;
use crate::words::clock;

/// A playthrough that may be being recorded.
pub type Taped = Recorder<Playthrough>;

/// Recording stops here, which leaves room under the limit for the closing snapshot.
const FULL: usize = LARGEST / 4 * 3;

pub struct Tape {
    /// With the scratch file in which it builds up.
    file: Option<(Destination, File)>,
    feed: Option<Feed>,
    bytes: usize,
}

impl Tape {
    pub fn start(
        play: &mut Taped,
        destination: Destination,
        notes: BTreeMap<String, String>,
    ) -> Outcome<Self> {
        Self::start_to(play, Some(destination), None, notes)
    }

    pub fn start_to(
        play: &mut Taped,
        destination: Option<Destination>,
        feed: Option<Feed>,
        notes: BTreeMap<String, String>,
    ) -> Outcome<Self> {
        play.start(notes).map_err(Failure::other)?;
        let scratch = destination.as_ref().map(Destination::scratch).transpose()?;
        Ok(Self { file: destination.zip(scratch), feed, bytes: 0 })
    }

    /// Moves what has been recorded out of memory.
    pub fn wind(&mut self, play: &mut Taped) -> Outcome {
        if self.bytes > FULL && play.is_recording() {
            play.stop().map_err(Failure::other)?;
            let time = clock(play.world().time_ms());
            terminal::tell("warning", format!("the recording is full, and ends at {time}"));
        }
        let text = play.take();
        self.bytes += text.len();
        if let Some(feed) = &self.feed {
            feed.send(&text);
        }
        let Some((destination, scratch)) = &mut self.file else { return Ok(()) };
        scratch.write_all(text.as_bytes()).map_err(|error| destination.failure(&error))
    }

    pub fn finish(mut self, play: &mut Taped) -> Outcome {
        play.stop().map_err(Failure::other)?;
        self.wind(play)?;
        if let Some((destination, mut scratch)) = self.file {
            scratch.rewind().map_err(|error| destination.failure(&error))?;
            destination.write(scratch)?;
        }
        if let Some(Err(why)) = self.feed.map(Feed::finish) {
            terminal::tell("warning", format!("the inspector did not get the whole game: {why}"));
        }
        Ok(())
    }
}
