//! The games and scenes that ship with Camarade, built on its public API alone.

pub mod perfect_circle;
