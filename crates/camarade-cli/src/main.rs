//! The `camarade` program.

mod annals;
mod batch;
mod bench;
mod check;
mod coach;

mod failure;
mod input;
mod learn;
mod new;
mod output;
mod pipe;
mod play;
mod premise;
#[cfg(test)]
mod reference;
mod replay;
mod report;
mod run;
mod schema;
mod serve;
mod settings;
mod story;
mod strings;
mod tape;
mod terminal;
mod transcript;
mod watch;
mod why;
mod words;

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
    /// Write a small commented project that runs
    New(new::Options),
    /// Run a scenario at full speed, and tell its story
    Run(Box<run::Options>),
    /// Watch a scenario live in the terminal, or take part in it
    Play(Box<play::Options>),
    /// Read a cast or a scenario, and say what was understood or what is wrong
    Check(check::Options),
    /// Play a recording again, and find the first moment that differs
    Replay(replay::Options),
    /// From a recording: why a bond, a feeling, a vote or a choice is what it is
    Why(why::Options),
    /// Run many simulations, over seeds, casts and settings
    Batch(Box<batch::Options>),
    /// Read a student's or a class's history as the coach does
    Coach(Box<coach::Options>),
    /// Learn from a log of the Smile Game which attack works on whom, and write rules
    Learn(learn::Options),
    /// Serve the playground, a running game for its inspector, or a study
    Serve(Box<serve::Options>),
    /// List the ready studies with people; check one, copy it out, or export its data
    Study(serve::study::Options),
    /// Speak the JSON protocol on standard input and output
    Pipe(Box<pipe::Options>),
    /// Print the JSON Schema of the protocol, or of scenario files
    Schema(schema::Options),
    /// Write every line as a table, for translation and voice, or check a translation
    Strings(strings::Options),
    /// List every setting and preset
    Settings(settings::Options),
    /// Measure the engine's speed
    Bench(bench::Options),
}

fn main() -> ExitCode {
    let Cli { command, json } = Cli::parse();
    let outcome: Outcome = match command {
        Command::New(options) => new::run(&options, json),
        Command::Run(options) => run::run(&options, json),
        Command::Play(options) => play::run(&options, json),
        Command::Check(options) => check::run(&options, json),
        Command::Replay(options) => replay::run(&options, json),
        Command::Why(options) => why::run(&options, json),
        Command::Batch(options) => batch::run(&options, json),
        Command::Coach(options) => coach::run(&options, json),
        Command::Learn(options) => learn::run(&options, json),
        Command::Serve(options) => serve::run(&options, json),
        Command::Study(options) => serve::study::run(&options, json),
        Command::Pipe(options) => pipe::run(&options),
        Command::Schema(options) => schema::run(&options, json),
        Command::Strings(options) => strings::run(&options, json),
        Command::Settings(options) => settings::run(&options, json),
        Command::Bench(options) => bench::run(&options, json),
    };
    outcome.map_or_else(|failure| failure.report(), |()| ExitCode::SUCCESS)
}
