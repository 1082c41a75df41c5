//! `camarade run`: a scenario at full speed.

mod again;
mod assertions;
mod expression;
mod listeners;
mod options;
mod progress;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::Duration;

use camarade::{Millis, World};
use camarade_games::{Input, Playthrough};
use camarade_wire::json::Summary;

use crate::failure::{Failure, Outcome};
use crate::output::Paths;
use crate::tape::{Tape, Taped};
use crate::terminal;
use crate::words::clock;
use listeners::Listeners;
pub use options::{Options, length};
use progress::Progress;

/// Events are read at every multiple of this, whatever the step. Whoever reads them may then look
/// at the world, and still print the same for any step.
const BEAT_MS: u64 = 1_000;

pub fn run(options: &Options, json: bool) -> Outcome {
    match options.watch {
        true => again::on_every_save(options, || once(options, json)),
        false => once(options, json),
    }
}

fn once(options: &Options, json: bool) -> Outcome {
    let mut paths = Paths::default();
    paths.add_input(options.premise.scenario.as_deref(), "the scenario");
    paths.add_input(options.premise.cast.as_deref(), "the cast");
    paths.add_input(options.premise.strings.as_deref(), "the string table");
    // A save may be replaced by its own continuation.
    let resumed = options.resume.as_deref().filter(|_| options.resume != options.save);
    paths.add_input(resumed, "the save that is resumed");
    let mut file = |path: &Option<PathBuf>, option| {
        path.as_deref().map(|path| paths.add_file(path, option)).transpose()
    };
    let save = file(&options.save, "--save")?;
    let report = file(&options.report, "--report")?;
    let emotionml = file(&options.emotionml, "--emotionml")?;
    let record = file(&options.record, "--record")?;

    let mut play = Taped::idle(options.start()?);
    let notes = options.premise.notes(options.resume.is_none(), options.length.is_some());
    let mut tape = record.map(|file| Tape::start(&mut play, file, notes)).transpose()?;
    if !play.world().scenario().conversations.is_empty() {
        play.input(Input::simulate(true)).map_err(Failure::other)?;
    }
    let mut listeners = Listeners::new(&play, options, json, emotionml)?;
    let files = [&options.save, &options.report, &options.emotionml, &options.bml, &options.record];
    let has_files_to_write = files.iter().any(|path| path.is_some());
    let mut out = io::BufWriter::with_capacity(1 << 16, Stdout { has_files_to_write });

    let is_streaming = !options.quiet && (json || options.full) && io::stdout().is_terminal();
    let length_ms = options.length.map(|length| length.0);
    let progress = Progress::new(play.world().played_ms(), length_ms, !is_streaming);
    simulate(&mut play, options, &mut listeners, &mut tape, &mut out, progress)?;
    tape.map(|tape| tape.finish(&mut play)).transpose()?;

    let summary = summarise(&play)?;
    if let Some(file) = save {
        file.write(play.save().map_err(Failure::other)?.as_slice())?;
    }
    listeners.finish(&play, &summary, &mut out, report.as_ref())?;
    Ok(out.flush()?)
}

fn simulate(
    play: &mut Taped,
    options: &Options,
    listeners: &mut Listeners,
    tape: &mut Option<Tape>,
    out: &mut impl Write,
    mut progress: Progress,
) -> Outcome {
    let limit = options.length.unwrap_or_else(|| play.time_limit().into());
    let end_ms = play.world().played_ms() + limit.0;
    if options.resume.is_some() && options.length.is_none() && play.is_over() {
        terminal::tell("note", "this story had ended when it was saved. Go on with --for");
    }
    listeners.sample(play);
    listeners.hear(play, out, &progress)?;
    while play.world().played_ms() < end_ms && !play.is_over() {
        let (beat, silent_until) = next_beat(play.world(), listeners, end_ms);
        while play.world().played_ms() < beat && !play.is_over() {
            advance_to(play, beat.min(listeners.next_sample_ms(play)), options.step, silent_until)?;
            listeners.sample(play);
        }
        listeners.hear(play, out, &progress)?;
        tape.as_mut().map(|tape| tape.wind(play)).transpose()?;
        progress.reach(play.world().played_ms());
    }
    drop(progress);
    if options.length.is_none() && !play.is_over() {
        let time = clock(end_ms);
        let note = format!("stopped at {time}, with no end in sight. Choose a length with --for");
        terminal::tell("note", note);
    }
    Ok(())
}

/// When events are next worth reading, and until when nothing happens, on the clock of time played.
/// Beats in which nothing is due are left out, since nobody could tell.
fn next_beat(world: &World, listeners: &Listeners, end_ms: u64) -> (u64, u64) {
    let now = world.played_ms();
    let look_in = listeners.next_look_ms().saturating_sub(world.time_ms());
    let wait = match listeners.can_skip_silence() {
        true => world.next_due_ms().unwrap_or(u64::MAX).min(look_in),
        false => 0,
    };
    let due = now.saturating_add(wait.max(1)).min(end_ms);
    let beat = due.next_multiple_of(BEAT_MS);
    (beat.min(end_ms), beat - BEAT_MS)
}

fn advance_to(play: &mut Taped, time_ms: u64, step: Millis, silent_until: u64) -> Outcome {
    while play.world().played_ms() < time_ms && !play.is_over() {
        let now = play.world().played_ms();
        let left = time_ms - now;
        play.wait(Duration::from_millis(left.min(step.0.max(silent_until.saturating_sub(now)))));
        if play.world().played_ms() == now {
            let time = clock(now);
            return Err(Failure::other(format!("the engine failed at {time}; this is a bug")));
        }
    }
    Ok(())
}

/// The world's summary, with what only the game knows.
pub fn summarise(play: &Playthrough) -> Outcome<Summary<'_>> {
    camarade_wire::Host::summary(play).map_err(Failure::other)
}

/// Standard output. When its reader leaves, the run stops, unless files are waiting on the end.
struct Stdout {
    has_files_to_write: bool,
}

impl Stdout {
    fn excuse<T>(&self, result: io::Result<T>, instead: T) -> io::Result<T> {
        let is_closed = matches!(&result, Err(error) if error.kind() == io::ErrorKind::BrokenPipe);
        if is_closed && self.has_files_to_write { Ok(instead) } else { result }
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.excuse(io::stdout().write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.excuse(io::stdout().flush(), ())
    }
}
