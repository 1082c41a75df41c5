//! Reads casts and scenarios from the files that people bring.

pub mod cast;
pub mod scenario;
pub mod table;

/// Runs the examples in the manual.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/embedding.md")]
struct Manual;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/layers.md")]
struct Layers;
