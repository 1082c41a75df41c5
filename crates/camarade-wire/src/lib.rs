//! A world's output in formats that other programs read.

pub mod bml;
pub mod emotionml;
pub mod json;
mod xml;
