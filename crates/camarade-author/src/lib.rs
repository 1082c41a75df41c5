//! Reads casts and scenarios from the files that people bring.
