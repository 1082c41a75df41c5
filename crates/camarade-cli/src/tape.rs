//! `--record`: a recording on its way to a file.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Seek, Write};

use camarade_games::Playthrough;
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
    destination: Destination,
    scratch: File,
    bytes: usize,
}

impl Tape {
    pub fn start(
        play: &mut Taped,
        destination: Destination,
        notes: BTreeMap<String, String>,
    ) -> Outcome<Self> {
        play.start(notes).map_err(Failure::other)?;
        Ok(Self { scratch: destination.scratch()?, destination, bytes: 0 })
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
        self.scratch.write_all(text.as_bytes()).map_err(|error| self.destination.failure(&error))
    }

    pub fn finish(mut self, play: &mut Taped) -> Outcome {
        play.stop().map_err(Failure::other)?;
        self.wind(play)?;
        self.scratch.rewind().map_err(|error| self.destination.failure(&error))?;
        self.destination.write(self.scratch)
    }
}
