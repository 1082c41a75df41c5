//! The options of `camarade batch`, and the sweep that they describe.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use camarade::Millis;
use camarade_author::cast::Scale;
use camarade_games::sweep::{PRESET, Sweep};

use super::manifest;
use crate::failure::{Failure, Outcome};
use crate::premise::{self, DEFAULT_SCENARIO, DEFAULT_SEED};
use crate::{input, terminal};

const MOST_THREADS: usize = 1_024;

#[derive(clap::Args)]
pub struct Options {
    /// A bundled scenario's name, or a file [default: perfect-circle]
    scenario: Option<PathBuf>,
    #[command(flatten)]
    layers: input::Layers,
    /// Characters from a table (CSV, TSV or xlsx); give several to compare them
    #[arg(long, value_name = "FILE")]
    cast: Vec<PathBuf>,
    /// The scale of their traits, such as 1..5 or -1..1 [default: 0..100]
    #[arg(long, value_name = "LOW..HIGH", allow_hyphen_values = true, requires = "cast")]
    scale: Option<Scale>,
    /// How often each group plays
    #[arg(long, value_name = "N", default_value = "1", allow_negative_numbers = true)]
    simulations: u32,
    /// The seed of each group's first simulation; the next has the next seed [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = premise::seed)]
    seed: Option<u64>,
    /// The simulated time of each run, such as 10m [default: to the scenario's end]
    #[arg(long = "for", value_name = "TIME", allow_hyphen_values = true)]
    #[arg(value_parser = crate::run::length)]
    length: Option<Millis>,
    /// A named set of settings; `camarade settings` lists them
    #[arg(long, value_name = "NAME")]
    preset: Option<String>,
    /// One setting, applied after the preset; give it as often as needed
    #[arg(long, value_name = "KEY=VALUE", value_parser = premise::assignment)]
    set: Vec<(String, String)>,
    /// Try each value of a setting, or of `preset`; several give every combination
    #[arg(long, value_name = "KEY=A,B,C", value_parser = premise::assignment)]
    vary: Vec<(String, String)>,
    /// Do again what an earlier batch did, from its manifest.json alone
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = [
        "scenario", "layers", "cast", "simulations", "seed", "length", "preset", "set", "vary",
    ])]
    manifest: Option<PathBuf>,
    /// How many runs to play at once; it never changes the result [default: one a core]
    #[arg(long, value_name = "N", value_parser = threads)]
    pub threads: Option<NonZeroUsize>,

    /// The folder for the results. The same command goes on with a batch that was stopped
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    pub out: PathBuf,
    /// Replace another batch's results in that folder
    #[arg(long, help_heading = "Output")]
    pub overwrite: bool,
}

fn threads(text: &str) -> Result<NonZeroUsize, String> {
    let count = text.parse().ok().filter(|count: &NonZeroUsize| count.get() <= MOST_THREADS);
    count.ok_or_else(|| format!("give a whole number from 1 to {MOST_THREADS}"))
}

impl Options {
    /// The tables and the scenario that it reads.
    pub fn inputs(&self) -> Vec<&Path> {
        let scenario = self.scenario.iter().filter(|name| !input::is_bundled(name));
        scenario.chain(&self.cast).map(PathBuf::as_path).collect()
    }

    /// Warnings go to standard error.
    pub fn sweep(&self) -> Outcome<Sweep> {
        if let Some(path) = &self.manifest {
            return manifest::read(path);
        }
        let name = self.scenario.as_deref().unwrap_or(Path::new(DEFAULT_SCENARIO));
        let mut sweep = Sweep::builder(self.layers.scenario(name)?.scenario().clone())
            .simulations(self.simulations)
            .seed(self.seed.unwrap_or(DEFAULT_SEED));
        for path in &self.cast {
            let cast = input::cast_from(path, &input::document(path)?, self.scale)?;
            sweep = (sweep.cast(self.cast_name(path), &cast))
                .map_err(|error| Failure::input(format!("{}: {error}", path.display())))?;
        }
        sweep.warnings().iter().for_each(|warning| terminal::tell("warning", warning));
        if let Some(length) = self.length {
            sweep = sweep.length(Duration::from_millis(length.0));
        }
        if let Some(preset) = &self.preset {
            sweep = sweep.set(PRESET, preset);
        }
        let sweep = self.set.iter().fold(sweep, |sweep, (key, value)| sweep.set(key, value));
        let sweep =
            self.vary.iter().fold(sweep, |sweep, (key, list)| sweep.vary(key, values(list)));
        sweep.build().map_err(Failure::input)
    }

    /// The file's name without its ending, unless another cast has the same.
    fn cast_name(&self, path: &Path) -> String {
        let alike = self.cast.iter().filter(|other| other.file_stem() == path.file_stem());
        let name = path.file_stem().filter(|_| alike.count() == 1).unwrap_or(path.as_os_str());
        name.to_string_lossy().into()
    }
}

/// Splits at commas, but not at those inside a curve's brackets.
fn values(list: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0_i32;
    let is_separator = move |sign| {
        depth += i32::from(sign == '[') - i32::from(sign == ']');
        sign == ',' && depth == 0
    };
    list.split(is_separator).map(str::trim).filter(|value| !value.is_empty())
}
