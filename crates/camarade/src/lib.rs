//! Camarade gives game characters a social life.

#![no_std]

extern crate alloc;
#[cfg(any(test, feature = "std"))]
extern crate std;

mod emotion;
pub mod expectation;
pub mod expression;
mod personality;
mod random;

pub use emotion::Emotion;
pub use personality::{Personality, Trait};
pub use random::Random;
