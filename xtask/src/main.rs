//! Checks and builds that take more than cargo. Run them with `cargo xtask`.

mod api;
mod c;
mod conformance;
mod determinism;
mod drivers;
mod frames;
mod generate;
mod playground;
mod scaling;
mod village;
mod wasm;
mod workspace;

use clap::Parser;

use workspace::{Profile, Workspace};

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
    /// Also that the village's cost goes with its size and a rumour's with its hearers, and that the
    /// village's state stops growing in a year while its bonds go on moving. Needs Valgrind.
    Scaling,
    /// Check that every binding tells one story, and opens the others' saves
    ///
    /// Prints each binding's name and hash. Needs bash and each binding's tools, which
    /// `. .ci/tools` installs on Debian.
    Conformance(drivers::Choice),
    /// Time a frame of 1,000 characters in each binding, beside Rust
    ///
    /// Needs what `conformance` needs.
    Frames(drivers::Choice),
    /// Write the C header, and the types for C#, Godot and Python
    ///
    /// Needs Python 3.11 or later.
    Generate {
        /// Write nothing, and fail if a file is out of date
        #[arg(long)]
        check: bool,
    },
    /// Check that nothing in the released API has gone or changed, and that all that is new is listed
    ///
    /// `python` needs griffe, which `. .ci/tools` installs. `typescript` needs `cargo xtask wasm` first.
    Api(api::Options),
    /// Build the program, the C library, the corpus and the games' examples, in one go
    Programs {
        /// Unoptimised, and with the tests
        #[arg(long)]
        dev: bool,
    },
    /// Build the C and C++ package into target/c
    C(c::Options),
    /// Build the npm package into bindings/wasm/pkg
    ///
    /// Needs Node.js with npm, and the same Rust target as `determinism`.
    Wasm {
        /// Skip the optimisers: a quick build of a large, slow package
        #[arg(long)]
        dev: bool,
    },
    /// Build the npm package, and the playground into playground/dist
    ///
    /// Needs what `wasm` needs. It fails if the first page is over 1.5 MB gzipped.
    Playground {
        /// Then serve it on loopback, and open it in a browser
        #[arg(long)]
        open: bool,
    },
}

fn main() -> std::process::ExitCode {
    let task = Task::parse();
    let outcome = Workspace::enter().and_then(|workspace| match task {
        Task::Determinism => determinism::check(&workspace),
        Task::Scaling => scaling::check(&workspace),
        Task::Conformance(choice) => conformance::check(&workspace, &choice),
        Task::Frames(choice) => frames::measure(&workspace, &choice),
        Task::Generate { check } => generate::write(&workspace, check),
        Task::Api(options) => api::check(&workspace, &options),
        Task::C(options) => c::package(&workspace, options),
        Task::Programs { dev } => {
            workspace.build_programs(if dev { Profile::Dev } else { Profile::Release }).map(drop)
        }
        Task::Wasm { dev } => wasm::build(&workspace, dev),
        Task::Playground { open } => playground::build(&workspace, open),
    });
    u8::from(outcome.inspect_err(|error| eprintln!("error: {error:#}")).is_err()).into()
}
