//! Where tasks run, and how they build.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

pub const WASM: &str = "wasm32-unknown-unknown";
pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Dev,
    Release,
}

pub struct Workspace {
    /// A shell at the workspace's root.
    pub sh: Shell,
    pub target: PathBuf,
}

impl Workspace {
    pub fn enter() -> Result<Self> {
        let sh = Shell::new()?;
        let metadata = cmd!(sh, "cargo metadata --no-deps --format-version 1").read()?;
        let metadata: Value = serde_json::from_str(&metadata)?;
        let folder = |key| metadata[key].as_str().map(PathBuf::from).context(key);
        sh.change_dir(folder("workspace_root")?);
        Ok(Self { sh, target: folder("target_directory")? })
    }

    /// Builds every program and library that the checks run, and gives their folder. Built apart,
    /// each would have other features, and compile the engine again.
    pub fn build_programs(&self, profile: Profile) -> Result<PathBuf> {
        let what = match profile {
            Profile::Release => {
                "--release --lib --bins --examples --package=camarade-c --package=camarade-cli \
                 --package=camarade-corpus --package=camarade-games"
            }
            // With the tests, so that `cargo test` finds them built.
            Profile::Dev => {
                "--all-targets --workspace --exclude=xtask --exclude=camarade-python \
                 --exclude=camarade-wasm"
            }
        };
        self.sh.cmd("cargo").arg("build").args(what.split(' ')).run()?;
        Ok(self.built(profile))
    }

    /// Builds them for release, and gives the path of one.
    pub fn build_program(&self, program: &str) -> Result<PathBuf> {
        let folder = self.build_programs(Profile::Release)?;
        Ok(folder.join(program).with_extension(env::consts::EXE_EXTENSION))
    }

    pub fn built(&self, profile: Profile) -> PathBuf {
        self.target.join(if profile == Profile::Dev { "debug" } else { "release" })
    }

    /// Builds a package's library as a WebAssembly module, and gives its path.
    pub fn build_wasm(&self, package: &str) -> Result<PathBuf> {
        let arguments =
            ["rustc", "--release", "--lib", "--crate-type", "cdylib", "--package", package];
        let target = self.cargo_for_wasm(&arguments)?;
        Ok(target.join(WASM).join("release").join(package.replace('-', "_") + ".wasm"))
    }

    /// Runs a cargo that can build for WebAssembly, and gives its target folder.
    pub fn cargo_for_wasm(&self, arguments: &[&str]) -> Result<PathBuf> {
        // A folder of its own, since two compilers would undo each other's work.
        let target = self.target.join("wasm");
        let cargo = match env::var_os("CAMARADE_WASM_RUST") {
            Some(toolchain) => {
                let bin = Path::new(&toolchain).join("bin");
                self.sh.cmd(bin.join("cargo")).env("RUSTC", bin.join("rustc"))
            }
            None => self.sh.cmd("cargo"),
        };
        cargo
            .args(arguments)
            .args(["--target", WASM, "--target-dir"])
            .arg(&target)
            .run()
            .with_context(|| {
                format!(
                    "cannot build for WebAssembly. If the target is missing, run `rustup target \
                     add {WASM}`, or set CAMARADE_WASM_RUST to a toolchain that has it"
                )
            })?;
        Ok(target)
    }
}
