//! Copying a world at work: into another, into bytes, and back.

use std::hint::black_box;

use camarade::World;

use super::crowd::Size;
use super::{Figure, live, median_seconds};
use crate::failure::Outcome;

const TRIALS: usize = 9;

pub fn measure(size: Size) -> Outcome<Vec<Figure>> {
    let world = live::start(size)?.world;
    let (mut copy, bytes) = (world.clone(), world.save()?);
    let clone = median_seconds(TRIALS, || {
        black_box(&mut copy).clone_from(&world);
        Ok(())
    })?;
    let save = median_seconds(TRIALS, || Ok(world.save()?))?;
    let load = median_seconds(TRIALS, || Ok(World::load(&bytes)?))?;
    let saved = bytes.len() as f64 / size.characters() as f64;
    Ok(vec![
        Figure("clone_ms", clone * 1e3, "ms to copy it over another world"),
        Figure("save_ms", save * 1e3, "ms to save it"),
        Figure("load_ms", load * 1e3, "ms to load it"),
        Figure("bytes_per_character", saved, "bytes a character in the save"),
    ])
}
