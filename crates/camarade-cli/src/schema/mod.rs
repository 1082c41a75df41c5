//! `camarade schema`: the JSON Schemas of the protocol and of scenario files.

mod reference;

use std::io::{self, Write};

use camarade_author::scenario;
use camarade_games::Playthrough;
use camarade_wire::protocol;
use serde_json::Value;

use crate::failure::{Failure, Outcome};

#[derive(clap::Args)]
pub struct Options {
    /// Which schema
    subject: Subject,
    /// The reference to scenario files instead, as Markdown
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Subject {
    /// The lines of `camarade pipe`
    Protocol,
    /// Scenario files, for an editor's completion
    Scenario,
}

pub fn of_scenario() -> String {
    format!("{:#}\n", scenario_schema())
}

fn scenario_schema() -> Value {
    let mut schema = serde_json::from_str(&scenario::schema()).expect("a schema is JSON");
    protocol::tidy(&mut schema);
    schema
}

pub fn run(options: &Options, json: bool) -> Outcome {
    let mut text = match options.subject {
        Subject::Protocol if options.markdown => {
            return Err(Failure::input("--markdown goes with `schema scenario`"));
        }
        Subject::Protocol => protocol::schema::<Playthrough>(),
        Subject::Scenario if options.markdown => reference::markdown(&scenario_schema()),
        Subject::Scenario => of_scenario(),
    };
    if json && !options.markdown {
        text = format!("{}\n", serde_json::from_str::<Value>(&text).map_err(Failure::other)?);
    }
    Ok(io::stdout().write_all(text.as_bytes())?)
}
