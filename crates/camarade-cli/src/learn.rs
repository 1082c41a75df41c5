//! `camarade learn`.

use crate::failure::Outcome;

#[derive(clap::Args)]
pub struct Options {}

pub fn run(_: &Options, _json: bool) -> Outcome {
    Ok(())
}
