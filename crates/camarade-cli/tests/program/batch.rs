//! `camarade batch`.
