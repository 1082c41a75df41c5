//! `camarade play`: a scenario in real time, with the user in it where there is a part to play.

mod edits;
mod keys;
mod log;
mod menu;
mod part;
mod plain;
mod prompted;
mod screen;
mod session;
mod talk;
#[cfg(test)]
mod tests;
mod view;

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use camarade_games::{Input, Setup};
use camarade_wire::live::{Feed, PORT};

use crate::failure::{Failure, Outcome};
use crate::output::Paths;
use crate::premise::Premise;
use crate::run::summarise;
use crate::story::Focus;
use crate::tape::{Tape, Taped};
use crate::transcript::write_ending;
use crate::{serve, terminal};
use edits::Edits;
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
    /// Write a recording, for `replay` and `why`
    #[arg(long, value_name = "FILE", conflicts_with = "strings")]
    record: Option<PathBuf>,
    /// Let the inspector follow the game, through `camarade serve` on this machine [default port: 7447]
    #[arg(long, value_name = "PORT", value_parser = port, conflicts_with = "strings")]
    inspect: Option<Option<u16>>,
}

fn speed(text: &str) -> Result<f64, String> {
    let speed = text.trim_end_matches(['x', '×']).parse().ok();
    let refusal = || format!("a speed is a number from {} to {}", SPEEDS.start(), SPEEDS.end());
    speed.filter(|speed| SPEEDS.contains(speed)).ok_or_else(refusal)
}

fn port(text: &str) -> Result<u16, &'static str> {
    let refusal = "a port is a number from 1 to 65535; a scenario goes before --inspect";
    text.parse().ok().filter(|port| *port > 0).ok_or(refusal)
}

pub fn run(options: &Options, json: bool) -> Outcome {
    if json || !screen::is_available() {
        let play = options.setup()?.start(options.premise.seed());
        return plain::stream(play.map_err(Failure::input)?, options, json);
    }
    let mut edits = Edits::of(&options.premise);
    let mut session = Session::new(options)?;
    let shown = screen::show(&mut session, &mut edits);
    // A recording of a session that failed is the report of the bug.
    let recorded = session.tape.take().map(|tape| tape.finish(&mut session.play)).transpose();
    shown.and(recorded)?;
    let Session { play, focus, .. } = &session;
    Ok(write_ending(&mut io::stdout(), play, &summarise(play)?, focus, None)?)
}

impl Options {
    fn setup(&self) -> Outcome<Setup> {
        let setup = self.premise.setup()?;
        Ok(if self.is_recorded() { setup.with_reasons() } else { setup })
    }

    fn is_recorded(&self) -> bool {
        self.record.is_some() || self.inspect.is_some()
    }

    fn feed(&self) -> Outcome<Option<Feed>> {
        let Some(port) = self.inspect else { return Ok(None) };
        let server = SocketAddr::from((Ipv4Addr::LOCALHOST, port.unwrap_or(PORT)));
        let url = serve::inspector_url(server);
        terminal::tell("note", format!("while `camarade serve` runs, this game is at {url}"));
        Feed::to(server).map(Some).map_err(Failure::other)
    }

    /// Starts the recording, if one was asked for.
    fn tape(&self, play: &mut Taped, is_recast: bool, is_endless: bool) -> Outcome<Option<Tape>> {
        if !self.is_recorded() {
            return Ok(None);
        }
        let (mut paths, mut notes) = (Paths::default(), self.premise.notes(true, is_endless));
        paths.add_input(self.premise.scenario.as_deref(), "the scenario");
        paths.add_input(self.premise.cast.as_deref(), "the cast");
        notes.extend(is_recast.then(|| (Premise::OWN_CAST.into(), "yes".into())));
        let file = self.record.as_ref().map(|path| paths.add_file(path, "--record")).transpose()?;
        Tape::start_to(play, file, self.feed()?, notes).map(Some)
    }

    /// If the user only watches, a simulated player takes her part in any conversations.
    fn cast_talker(&self, play: &mut Taped) -> Outcome {
        if self.watch && !play.world().scenario().conversations.is_empty() {
            play.input(Input::simulate(true)).map_err(Failure::other)?;
        }
        Ok(())
    }

    fn is_talker(&self, world: &camarade::World) -> bool {
        !self.watch && !world.scenario().conversations.is_empty()
    }

    fn focus(&self, world: &camarade::World) -> Outcome<Focus> {
        Focus::new(world, self.follow.as_deref(), false)
    }
}
