//! `camarade coach`.
