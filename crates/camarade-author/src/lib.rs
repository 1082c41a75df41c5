//! Reads casts and scenarios from the files that people bring.

pub mod cast;
pub mod table;
