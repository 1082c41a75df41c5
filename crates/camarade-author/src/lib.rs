//! Reads casts and scenarios from the files that people bring.

pub mod cast;
pub mod scenario;
pub mod table;
