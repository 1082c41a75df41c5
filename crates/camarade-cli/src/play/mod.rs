//! `camarade play`: a scenario in real time, with the user in it where there is a part to play.

mod keys;
mod log;
mod menu;
mod part;
mod plain;
mod screen;
mod session;
#[cfg(test)]
mod tests;
mod view;

use std::io;

use crate::failure::{Failure, Outcome};
use crate::premise::Premise;
use crate::run::summarise;
use crate::story::Focus;
use crate::transcript::write_ending;
use session::{SPEEDS, Session};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    premise: Premise,
    /// Simulated seconds to a real one, from 0.125 to 64
    #[arg(long, value_name = "TIMES", default_value = "1", value_parser = speed)]
    #[arg(allow_negative_numbers = true)]
    speed: f64,
    /// Only watch, and take no part
    #[arg(long)]
    watch: bool,
    /// The group to watch or to play in [default: the first]
    #[arg(long, value_name = "NAME")]
    follow: Option<String>,
}

fn speed(text: &str) -> Result<f64, String> {
    let speed = text.trim_end_matches(['x', '×']).parse().ok();
    let refusal = || format!("a speed is a number from {} to {}", SPEEDS.start(), SPEEDS.end());
    speed.filter(|speed| SPEEDS.contains(speed)).ok_or_else(refusal)
}

pub fn run(options: &Options, json: bool) -> Outcome {
    if json || !screen::is_available() {
        let play = options.premise.setup()?.start(options.premise.seed());
        return plain::stream(play.map_err(Failure::input)?, options, json);
    }
    let mut session = Session::new(options)?;
    screen::show(&mut session)?;
    let Session { play, focus, .. } = &session;
    Ok(write_ending(&mut io::stdout(), play, &summarise(play)?, focus, None)?)
}

impl Options {
    fn focus(&self, world: &camarade::World) -> Outcome<Focus> {
        Focus::new(world, self.follow.as_deref(), false)
    }
}
