//! The options of `camarade run`, and the playthrough that they describe.

use std::path::{Path, PathBuf};

use camarade::{Millis, Scenario};
use camarade_author::cast::Scale;
use camarade_games::Playthrough;

use crate::failure::{Failure, Outcome};
use crate::{input, terminal};

const DEFAULT_SCENARIO: &str = "perfect-circle";
const DEFAULT_SEED: u64 = 1;
const LONGEST_RUN: Millis = Millis(365 * 86_400_000);

#[derive(clap::Args)]
pub struct Options {
    /// A bundled scenario's name, or a file [default: perfect-circle]
    pub scenario: Option<PathBuf>,
    /// Characters from a table (CSV, TSV or xlsx); each group plays on its own
    #[arg(long, value_name = "FILE")]
    pub cast: Option<PathBuf>,
    /// The scale of that table's traits, such as 1..5 or -1..1 [default: 0..100]
    #[arg(long, value_name = "LOW..HIGH", allow_hyphen_values = true, requires = "cast")]
    scale: Option<Scale>,
    /// The luck; the same seed gives the same story [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = seed)]
    seed: Option<u64>,
    /// Simulated time from now, such as 90s, 10m or 2h [default: to the scenario's end]
    #[arg(long = "for", value_name = "TIME", allow_hyphen_values = true, value_parser = length)]
    pub length: Option<Millis>,
    /// Time per call to the engine; it never changes the result
    #[arg(long, value_name = "TIME", allow_hyphen_values = true, value_parser = step)]
    #[arg(default_value = "1s")]
    pub step: Millis,
    /// A named set of settings; `camarade settings` lists them
    #[arg(long, value_name = "NAME")]
    preset: Option<String>,
    /// One setting, applied after the preset; give it as often as needed
    #[arg(long, value_name = "KEY=VALUE", value_parser = assignment)]
    set: Vec<(String, String)>,
    /// Go on from a save, which holds its scenario, cast, settings and seed; naming a scenario
    /// as well moves the save onto it
    #[arg(long, value_name = "FILE")]
    pub resume: Option<PathBuf>,

    /// Print the summary alone
    #[arg(long, short, help_heading = "Output")]
    pub quiet: bool,
    /// Tell the whole story, of every group, with no cuts
    #[arg(long, conflicts_with = "quiet", help_heading = "Output")]
    pub full: bool,
    /// The group that the transcript and the report follow [default: the first]
    #[arg(long, value_name = "NAME", help_heading = "Output")]
    pub follow: Option<String>,
    /// Write a self-contained HTML report
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    pub report: Option<PathBuf>,
    /// Save at the end, for --resume
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    pub save: Option<PathBuf>,
    /// Write expression as BML blocks, a file each
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    pub bml: Option<PathBuf>,
    /// Write every emotion as one EmotionML document
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    pub emotionml: Option<PathBuf>,
}

fn seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

fn length(text: &str) -> Result<Millis, String> {
    match text.parse::<Millis>().map_err(|error| error.to_string())? {
        length if length > LONGEST_RUN => Err(format!("the longest run is {LONGEST_RUN}")),
        length => Ok(length),
    }
}

fn step(text: &str) -> Result<Millis, String> {
    match text.parse::<Millis>().map_err(|error| error.to_string())? {
        Millis(0) => Err("time would stand still; the shortest step is 1ms".into()),
        step => Ok(step),
    }
}

fn assignment(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("write KEY=VALUE, as in model.group=classic")?;
    Ok((key.trim().into(), value.trim().into()))
}

impl Options {
    /// The playthrough at the instant from which the run goes on.
    pub fn start(&self) -> Outcome<Playthrough> {
        if let Some(save) = &self.resume {
            return self.resume(save);
        }
        let mut setup =
            input::scenario(self.scenario.as_deref().unwrap_or(Path::new(DEFAULT_SCENARIO)))?;
        if let Some(path) = &self.cast {
            let cast = input::cast_from(path, &input::document(path)?, self.scale)?;
            setup = setup
                .with_cast(&cast)
                .map_err(|error| Failure::input(format!("{}: {error}", path.display())))?;
            setup.warnings().iter().for_each(|warning| terminal::tell("warning", warning));
        }
        self.tune(setup.scenario_mut())?;
        let setup = setup.endless(self.length.is_some());
        setup.start(self.seed.unwrap_or(DEFAULT_SEED)).map_err(Failure::input)
    }

    fn tune(&self, scenario: &mut Scenario) -> Outcome {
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

    fn resume(&self, save: &Path) -> Outcome<Playthrough> {
        let conflicts = [
            (self.cast.is_some(), "--cast", "cast"),
            (self.seed.is_some(), "--seed", "seed"),
            (self.preset.is_some() && self.scenario.is_none(), "--preset", "settings"),
            (!self.set.is_empty() && self.scenario.is_none(), "--set", "settings"),
        ];
        if let Some((_, option, part)) = conflicts.iter().find(|(is_given, ..)| *is_given) {
            let cause = format!("{option} cannot go with --resume: a save holds its own {part}");
            return Err(Failure::input(cause));
        }
        let mut play = input::save(save)?;
        if let Some(name) = &self.scenario {
            let mut setup = input::scenario(name)?;
            self.tune(setup.scenario_mut())?;
            let (save, name) = (save.display(), name.display());
            let refuse = |error| Failure::input(format!("cannot move {save} onto {name}: {error}"));
            for dropped in play.reload(setup.scenario()).map_err(refuse)? {
                let (what, key) = (dropped.what, dropped.key);
                terminal::tell(
                    "note",
                    format!("dropped the {what} {key:?}, which {name} does not have"),
                );
            }
        }
        play.set_endless(self.length.is_some());
        Ok(play)
    }
}
