//! The options that say what is played, which `run` and `play` share.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use camarade::Scenario;
use camarade_author::cast::Scale;
use camarade_author::strings::StringTable;
use camarade_games::{Playthrough, Setup};
use camarade_wire::record::Recording;

use crate::failure::{Failure, Outcome};
use crate::{input, terminal};

pub const DEFAULT_SCENARIO: &str = "perfect-circle";
pub const DEFAULT_SEED: u64 = 1;

#[derive(Default, clap::Args)]
pub struct Premise {
    /// A bundled scenario's name, or a file [default: perfect-circle]
    pub scenario: Option<PathBuf>,
    #[command(flatten)]
    pub layers: input::Layers,
    /// Characters from a table (CSV, TSV or xlsx); each group plays on its own
    #[arg(long, value_name = "FILE")]
    pub cast: Option<PathBuf>,
    /// The scale of that table's traits, such as 1..5 or -1..1 [default: 0..100]
    #[arg(long, value_name = "LOW..HIGH", allow_hyphen_values = true, requires = "cast")]
    scale: Option<Scale>,
    /// The luck; the same seed gives the same story [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = seed)]
    seed: Option<u64>,
    /// A named set of settings; `camarade settings` lists them
    #[arg(long, value_name = "NAME")]
    preset: Option<String>,
    /// One setting, applied after the preset; give it as often as needed
    #[arg(long, value_name = "KEY=VALUE", value_parser = assignment)]
    set: Vec<(String, String)>,
    /// Speak in the words of this string table; `camarade strings` writes one
    #[arg(long, value_name = "FILE")]
    pub strings: Option<PathBuf>,
    /// That table's language, such as fr or pt-BR, for Yarn's plural forms [default: en]
    #[arg(long, value_name = "TAG", requires = "strings")]
    language: Option<String>,
}

pub fn seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

pub fn assignment(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("write KEY=VALUE, as in model.group=classic")?;
    Ok((key.trim().into(), value.trim().into()))
}

impl Premise {
    /// A recording's note that it began with its scenario, and not from a save.
    pub const FRESH: &str = "fresh";
    /// A recording's note that its cast is not its scenario's.
    pub const OWN_CAST: &str = "own_cast";
    /// A recording's note that its scenario had layers.
    pub const LAYERED: &str = "layered";
    /// A recording's note that play went on past the scenario's end.
    pub const ENDLESS: &str = "endless";

    /// What `replay --scenario` needs in order to set another scenario up in the same way.
    pub fn notes(&self, is_fresh: bool, is_endless: bool) -> BTreeMap<String, String> {
        let flags = [
            (Self::FRESH, is_fresh),
            (Self::OWN_CAST, self.cast.is_some()),
            (Self::LAYERED, self.layers.are_given()),
            (Self::ENDLESS, is_endless),
        ];
        let flags =
            flags.into_iter().filter(|(_, is_set)| *is_set).map(|(flag, _)| (flag, "yes".into()));
        let preset = self.preset.clone().map(|preset| ("preset", preset));
        let set = serde_json::to_string(&self.set).ok().filter(|_| !self.set.is_empty());
        flags
            .chain(preset)
            .chain(set.map(|set| ("set", set)))
            .map(|(key, note)| (key.into(), note))
            .collect()
    }

    /// Applies the preset and the settings that were given when a recording was made.
    pub fn tune_as_recorded(
        recording: &Recording<Playthrough>,
        scenario: &mut Scenario,
    ) -> Outcome {
        let set = recording
            .note("set")
            .and_then(|set| serde_json::from_str(set).ok())
            .unwrap_or_default();
        Self { preset: recording.note("preset").map(Into::into), set, ..Self::default() }
            .tune(scenario)
    }

    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or(DEFAULT_SEED)
    }

    /// The scenario with its cast and settings. Warnings go to standard error.
    pub fn setup(&self) -> Outcome<Setup> {
        let mut setup = self.layers.scenario(self.scenario_name())?;
        if let Some(path) = &self.cast {
            let cast = input::cast_from(path, &input::document(path)?, self.scale)?;
            setup = setup
                .with_cast(&cast)
                .map_err(|error| Failure::input(format!("{}: {error}", path.display())))?;
            setup.warnings().iter().for_each(|warning| terminal::tell("warning", warning));
        }
        self.tune(setup.scenario_mut())?;
        let Some(path) = &self.strings else { return Ok(setup) };
        let mut trial = setup.start(self.seed()).map_err(Failure::input)?;
        Ok(setup.with_strings(self.give_strings(path, &mut trial)?, self.language()))
    }

    fn scenario_name(&self) -> &Path {
        self.scenario.as_deref().unwrap_or(Path::new(DEFAULT_SCENARIO))
    }

    fn language(&self) -> &str {
        self.language.as_deref().unwrap_or("en")
    }

    /// Applies `--strings` to a playthrough that has begun. Warnings go to standard error.
    pub fn translate(&self, play: &mut Playthrough) -> Outcome {
        self.strings.as_ref().map_or(Ok(()), |path| self.give_strings(path, play).map(drop))
    }

    fn give_strings(&self, path: &Path, play: &mut Playthrough) -> Outcome<StringTable> {
        let table = crate::strings::read(path)?;
        table.check(&play.strings()).iter().for_each(|remark| terminal::tell("warning", remark));
        play.use_strings(table.clone(), self.language())
            .map_err(|error| Failure::input(format!("{}: {error}", path.display())))?;
        Ok(table)
    }

    /// The scenario as its files stand now, with its settings. It prints nothing.
    pub fn edited(&self) -> Outcome<Scenario> {
        let name = self.scenario_name();
        let loaded = self.layers.load_quietly(name, input::scenario_bytes(name)?);
        let mut scenario = loaded
            .map_err(|error| match error.mistakes().first() {
                Some(first) => Failure::input(first.in_one_line()),
                None => Failure::input(error),
            })?
            .scenario;
        self.tune(&mut scenario)?;
        Ok(scenario)
    }

    /// The scenario's files, whether or not they are sound, or there at all.
    pub fn scenario_files(&self) -> Vec<PathBuf> {
        let name = self.scenario_name();
        let Ok(bytes) = input::scenario_bytes(name) else { return vec![name.into()] };
        let loaded = self.layers.load_quietly(name, bytes);
        let files = loaded.map_or_else(|error| error.files().to_vec(), |loaded| loaded.files);
        files.into_iter().map(PathBuf::from).collect()
    }

    /// Those, and the tables that the options name.
    pub fn files(&self) -> Vec<PathBuf> {
        let tables = self.cast.iter().chain(&self.strings).cloned();
        self.scenario_files().into_iter().chain(tables).collect()
    }

    /// Applies the preset, and then each setting.
    pub fn tune(&self, scenario: &mut Scenario) -> Outcome {
        let refuse = |option, error| {
            Failure::input(format!("{option}: {error}\n`camarade settings` lists what there is."))
        };
        if let Some(preset) = &self.preset {
            scenario.apply_preset(preset).map_err(|error| refuse("--preset", error))?;
        }
        for (key, value) in &self.set {
            scenario.set(key, value.as_str()).map_err(|error| refuse("--set", error))?;
        }
        Ok(())
    }

    /// The first option that a save would overrule, and the part of the save that does.
    pub fn at_odds_with_a_save(&self) -> Option<(&'static str, &'static str)> {
        let options = [
            (self.cast.is_some(), "--cast", "cast"),
            (self.seed.is_some(), "--seed", "seed"),
            (self.layers.are_given() && self.scenario.is_none(), "--layer", "scenario"),
            (self.preset.is_some() && self.scenario.is_none(), "--preset", "settings"),
            (!self.set.is_empty() && self.scenario.is_none(), "--set", "settings"),
        ];
        options.into_iter().find_map(|(is_given, option, part)| is_given.then_some((option, part)))
    }
}
