//! Checks and builds that take more than cargo. Run them with `cargo xtask`.

mod determinism;
mod scaling;
mod workspace;

use clap::Parser;

use workspace::Workspace;

/// Camarade's own checks and builds.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Check that stories are the same at any step, across saves, and in WebAssembly
    ///
    /// Needs Node.js, and `rustup target add wasm32-unknown-unknown` or, in CAMARADE_WASM_RUST, the
    /// folder of a Rust toolchain that has that target.
    Determinism,
    /// Check that ten times the groups or the time takes at most twelve times the instructions
    ///
    /// Needs Valgrind.
    Scaling,
}

fn main() -> std::process::ExitCode {
    let task = Task::parse();
    let outcome = Workspace::enter().and_then(|workspace| match task {
        Task::Determinism => determinism::check(&workspace),
        Task::Scaling => scaling::check(&workspace),
    });
    u8::from(outcome.inspect_err(|error| eprintln!("error: {error:#}")).is_err()).into()
}
