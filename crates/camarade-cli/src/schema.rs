//! `camarade schema`: the JSON Schemas of the protocol and of scenario files.

use std::io::{self, Write};

use camarade_games::Playthrough;
use camarade_wire::protocol;
use serde_json::Value;

use crate::failure::{Failure, Outcome};

#[derive(clap::Args)]
pub struct Options {
    /// Which schema
    subject: Subject,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Subject {
    /// The lines of `camarade pipe`
    Protocol,
    /// Scenario files, for an editor's completion
    Scenario,
}

pub fn of_scenario() -> String {
    let mut schema = schemars::schema_for!(camarade::Scenario).to_value();
    protocol::tidy(&mut schema);
    format!("{schema:#}\n")
}

pub fn run(options: &Options, json: bool) -> Outcome {
    let mut text = match options.subject {
        Subject::Protocol => protocol::schema::<Playthrough>(),
        Subject::Scenario => of_scenario(),
    };
    if json {
        text = format!("{}\n", serde_json::from_str::<Value>(&text).map_err(Failure::other)?);
    }
    Ok(io::stdout().write_all(text.as_bytes())?)
}
