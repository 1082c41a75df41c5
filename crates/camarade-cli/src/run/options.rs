//! The options of `camarade run`, and the playthrough that they describe.

use std::path::{Path, PathBuf};

use camarade::Millis;
use camarade_games::Playthrough;

use crate::failure::{Failure, Outcome};
use crate::premise::Premise;
use crate::{input, terminal};

const LONGEST_RUN: Millis = Millis(365 * 86_400_000);

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    pub premise: Premise,
    /// Simulated time from now, such as 90s, 10m or 2h [default: to the scenario's end]
    #[arg(long = "for", value_name = "TIME", allow_hyphen_values = true, value_parser = length)]
    pub length: Option<Millis>,
    /// Time per call to the engine; it never changes the result
    #[arg(long, value_name = "TIME", allow_hyphen_values = true, value_parser = step)]
    #[arg(default_value = "1s")]
    pub step: Millis,
    /// Go on from a save, which holds its scenario, cast, settings and seed; naming a scenario
    /// as well moves the save onto it
    #[arg(long, value_name = "FILE")]
    pub resume: Option<PathBuf>,
    /// Run again whenever one of its files is saved, until Ctrl-C
    #[arg(long, conflicts_with = "bml")]
    pub watch: bool,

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
    /// Write a recording, for `replay` and `why`
    #[arg(long, value_name = "FILE", help_heading = "Output", conflicts_with = "strings")]
    pub record: Option<PathBuf>,
    /// Write expression as BML blocks, a file each
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    pub bml: Option<PathBuf>,
    /// Write every emotion as one EmotionML document
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    pub emotionml: Option<PathBuf>,
}

pub fn length(text: &str) -> Result<Millis, String> {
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

impl Options {
    /// The playthrough at the instant from which the run goes on.
    pub fn start(&self) -> Outcome<Playthrough> {
        if let Some(save) = &self.resume {
            return self.resume(save);
        }
        let setup = self.premise.setup()?.endless(self.length.is_some());
        let setup = if self.record.is_some() { setup.with_reasons() } else { setup };
        setup.start(self.premise.seed()).map_err(Failure::input)
    }

    fn resume(&self, save: &Path) -> Outcome<Playthrough> {
        if let Some((option, part)) = self.premise.at_odds_with_a_save() {
            let cause = format!("{option} cannot go with --resume: a save holds its own {part}");
            return Err(Failure::input(cause));
        }
        let mut play = input::save(save)?;
        if let Some(name) = &self.premise.scenario {
            let mut setup = self.premise.layers.scenario(name)?;
            self.premise.tune(setup.scenario_mut())?;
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
        self.premise.translate(&mut play)?;
        play.set_endless(self.length.is_some());
        Ok(play)
    }
}
