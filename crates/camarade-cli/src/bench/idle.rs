//! Everyone has just seen something, and nothing more happens.

use camarade::Command;
use camarade::scenario::CharacterDef;

use super::crowd::{self, Crowd, FRAMES_A_SECOND, Size};
use super::{Figure, median_seconds};
use crate::failure::Outcome;

const BATCHES: usize = 5;
/// An idle frame is much shorter than a reading of the clock.
const FRAMES_A_BATCH: usize = 400;

pub fn measure(size: Size) -> Outcome<Vec<Figure>> {
    let mut crowd = Crowd::new(&crowd::deeds())?;
    crowd.populate(size, None, CharacterDef::as_player)?;
    for group in 0..size.groups {
        let action = ["help", "harm"][group % 2];
        crowd.world.submit(Command::did(size.key(group, 0), action).to(size.key(group, 1)))?;
        crowd.drain();
    }
    crowd.frames(FRAMES_A_SECOND)?;
    let seconds = median_seconds(BATCHES, || crowd.frames(FRAMES_A_BATCH))?;
    Ok(vec![Figure("frame_us", seconds * 1e6 / FRAMES_A_BATCH as f64, "µs a frame")])
}
