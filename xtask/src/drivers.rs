//! Gives a script to each binding's driver. `xtask/corpus/conformance` describes the two.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{TempDir, cmd};

use crate::wasm;
use crate::workspace::{Profile, Workspace};

const BINDINGS: [&str; 8] = ["rust", "pipe", "c", "csharp", "godot", "bevy", "python", "wasm"];

/// What a driver wrote: the values of each kind of line, in order.
pub type Streams = BTreeMap<String, Vec<Value>>;

#[derive(clap::Args)]
pub struct Choice {
    /// The bindings to set beside Rust; by default, all
    #[arg(value_parser = BINDINGS)]
    bindings: Vec<String>,
    /// Take the programs and the npm package as they were last built
    #[arg(long)]
    built: bool,
}

pub struct Drivers<'a> {
    workspace: &'a Workspace,
    /// Rust is the first.
    pub bindings: Vec<&'static str>,
    profile: Profile,
    scratch: TempDir,
}

impl<'a> Drivers<'a> {
    pub fn new(workspace: &'a Workspace, choice: &Choice, profile: Profile) -> Result<Self> {
        let is_chosen = |name: &&str| {
            *name == "rust"
                || choice.bindings.is_empty()
                || choice.bindings.iter().any(|chosen| chosen == name)
        };
        let bindings = Vec::from_iter(BINDINGS.into_iter().filter(is_chosen));
        if !choice.built {
            workspace.build_programs(profile)?;
            if bindings.contains(&"wasm") {
                wasm::build(workspace, false)?;
            }
        }
        Ok(Self { workspace, bindings, profile, scratch: workspace.sh.create_temp_dir()? })
    }

    /// One of the corpus's files.
    pub fn corpus(&self, file: &str) -> PathBuf {
        self.workspace.sh.current_dir().join("xtask/corpus/conformance").join(file)
    }

    /// A path that is cleared away afterwards.
    pub fn scratch(&self, file: impl AsRef<Path>) -> PathBuf {
        self.scratch.path().join(file)
    }

    pub fn play(&self, binding: &str, script: &str) -> Result<Streams> {
        let (sh, built) = (&self.workspace.sh, self.workspace.built(self.profile));
        let (steps, out) = (self.scratch("script.txt"), self.scratch(format!("{binding}.jsonl")));
        sh.write_file(&steps, script)?;
        sh.remove_path(&out)?;
        let profile = if self.profile == Profile::Dev { "dev" } else { "release" };
        let tests = if binding == "wasm" { "test" } else { "tests" };
        let command = match binding {
            "rust" => cmd!(sh, "{built}/conform {steps} {out}"),
            "pipe" => cmd!(sh, "{built}/conform {steps} {out} {built}/camarade"),
            _ => cmd!(sh, "bash bindings/{binding}/{tests}/conform.sh {steps} {out}"),
        };
        let command = command.env("CAMARADE_BUILT", built).env("CAMARADE_PROFILE", profile);
        let driven = command.quiet().ignore_stdout().run();
        driven.context("its driver failed; `. .ci/tools` installs what each needs")?;

        let mut streams = Streams::new();
        for line in sh.read_file(&out)?.lines() {
            let fields: BTreeMap<String, Value> =
                serde_json::from_str(line).with_context(|| format!("its driver wrote: {line}"))?;
            for (kind, value) in fields {
                streams.entry(kind).or_default().push(value);
            }
        }
        Ok(streams)
    }
}
