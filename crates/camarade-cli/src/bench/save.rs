//! Copying a world at work: into another, into bytes, and back.

use std::hint::black_box;

use camarade::World;

use super::crowd::Size;
use super::{Figure, cpu_seconds, live, quantile};
use crate::failure::Outcome;

const TRIALS: usize = 9;

pub fn measure(size: Size) -> Outcome<Vec<Figure>> {
    let world = live::start(size)?.world;
    let (mut copy, bytes) = (world.clone(), world.save()?);
    let clone = median_ms(|| {
        black_box(&mut copy).clone_from(&world);
        Ok(())
    })?;
    let save = median_ms(|| Ok(world.save()?))?;
    let load = median_ms(|| Ok(World::load(&bytes)?))?;
    let saved = bytes.len() as f64 / size.characters() as f64;
    Ok(vec![
        Figure("clone_ms", clone, "ms to copy it over another world"),
        Figure("save_ms", save, "ms to save it"),
        Figure("load_ms", load, "ms to load it"),
        Figure("bytes_per_character", saved, "bytes a character in the save"),
    ])
}

/// What the work makes is dropped after the clock has stopped.
fn median_ms<T>(mut work: impl FnMut() -> Outcome<T>) -> Outcome<f64> {
    let trials = (0..TRIALS).map(|_| {
        let mut made = None;
        cpu_seconds(|| work().map(|it| made = Some(black_box(it))))
    });
    Ok(quantile(trials.collect::<Outcome<_>>()?, 0.5) * 1e3)
}
