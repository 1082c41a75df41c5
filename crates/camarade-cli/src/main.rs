//! The `camarade` program.

mod failure;
mod settings;
mod terminal;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use failure::Outcome;

/// Game characters with a social life.
#[derive(Parser)]
#[command(name = "camarade", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print JSON, one object a line
    #[arg(long, global = true, display_order = 100)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// List every setting and preset
    Settings(settings::Options),
}

fn main() -> ExitCode {
    let Cli { command, json } = Cli::parse();
    let outcome: Outcome = match command {
        Command::Settings(options) => settings::run(&options, json),
    };
    outcome.map_or_else(|failure| failure.report(), |()| ExitCode::SUCCESS)
}
