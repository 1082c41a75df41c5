//! Seeded random streams.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::xxh64;

/// A stream of random draws that is the same on every platform (SplitMix64).
///
/// Streams derive from a seed and names, never from ids or order, so that one more character or
/// one more draw elsewhere changes nothing here. A game can use it for luck of its own.
///
/// ```
/// use camarade::Random;
/// let mut loot = Random::new(7).derive("loot").derive("cave");
/// assert!(loot.below(6) < 6);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Random(u64);

impl Random {
    /// The root stream of a seed.
    pub fn new(seed: u64) -> Self {
        Self(scramble(seed))
    }

    /// An independent stream for a name or a purpose. This one is left as it is.
    #[must_use]
    pub fn derive(&self, name: &str) -> Self {
        Self(xxh64(name.as_bytes(), self.0))
    }

    /// The next 64 random bits.
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        scramble(self.0)
    }

    /// A number from 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// A number from `low` up to `high`.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.unit()
    }

    /// A whole number from 0 to `count - 1`; 0 if `count` is 0.
    pub fn below(&mut self, count: u32) -> u32 {
        (((self.bits() >> 32) * u64::from(count)) >> 32) as u32
    }

    /// True with the given probability.
    pub fn chance(&mut self, probability: f64) -> bool {
        self.unit() < probability
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

/// SplitMix64's output function. It is one to one, so different inputs never tie.
#[inline(always)]
pub(crate) fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_is_splitmix64() {
        let mut stream = Random(0);
        assert_eq!(stream.bits(), 0xe220_a839_7b1d_cdaf);
        assert_eq!(stream.bits(), 0x6e78_9e6a_a1b9_65f4);
    }
}
