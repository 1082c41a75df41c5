//! A world's output in formats that other programs read.
