//! The `camarade` program.

fn main() {}
