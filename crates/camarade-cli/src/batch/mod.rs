//! `camarade batch`: many runs, and the tables and the report made of them.

mod digest;
mod eval;
mod file_names;
mod folder;
mod journal;
mod manifest;
mod options;
mod report;
mod sheet;
mod telling;

use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Mutex;

use camarade_games::sweep::{Condition, Sweep};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::iter::{ParallelBridge, ParallelIterator};

use crate::failure::{Failure, Outcome};
use crate::terminal;
use crate::words::count;
use digest::Digest;
use eval::Eval;
use folder::{Folder, Opened};
use journal::Journal;
pub use options::Options;
use sheet::Sheet;

pub fn run(options: &Options, json: bool) -> Outcome {
    let sweep = options.sweep()?;
    let manifest = manifest::write(&sweep)?;
    let folder = match Folder::open(&options.out, &manifest, options.overwrite, &options.inputs())?
    {
        Opened::Ready(folder) => folder,
        Opened::Finished => return telling::already_done(&sweep, &options.out, json),
    };
    let mut journal = Journal::open(&folder.journal(), sweep.runs())?;
    if journal.done() > 0 {
        let (done, runs) = (journal.done(), count(sweep.runs(), "run"));
        terminal::tell("note", format!("going on from {done} of {runs}"));
    }
    play(&sweep, &mut journal, options.threads)?;

    let drafts = folder.drafts()?;
    let digests = write_tables(&sweep, &mut journal, &drafts)?;
    sheet::write_file(&drafts.join(folder::REPORT), &report::render(&sweep, &digests)?)?;
    sheet::write_file(&drafts.join(folder::MANIFEST), &manifest)?;
    drop(journal);
    folder.publish()?;
    telling::results(&sweep, &digests, &options.out, json)
}

/// Plays the runs that the journal lacks. They finish in any order, and are read back by number.
fn play(sweep: &Sweep, journal: &mut Journal, threads: Option<NonZeroUsize>) -> Outcome {
    let style = ProgressStyle::with_template("{bar:30} {pos} of {len} runs, {eta} to go");
    let bar = ProgressBar::new(sweep.runs().into())
        .with_style(style.map_err(Failure::other)?)
        .with_position(journal.done().into())
        .with_finish(ProgressFinish::AndClear);
    bar.reset_eta();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.map_or(0, NonZeroUsize::get));
    let pool = pool.build().map_err(|error| Failure::other(format!("no threads: {error}")))?;

    let (missing, journal) = (journal.missing(), Mutex::new(journal));
    pool.install(|| {
        missing.into_iter().par_bridge().try_for_each(|number| {
            let run = sweep.play(number).map_err(Failure::other)?;
            let line = journal::line(&run)?;
            journal.lock().map_err(Failure::other)?.append(number, &line)?;
            bar.inc(1);
            Ok(())
        })
    })
}

fn write_tables<'a>(
    sweep: &'a Sweep,
    journal: &mut Journal,
    into: &Path,
) -> Outcome<Vec<Digest<'a>>> {
    let conditions = sweep.conditions();
    let mut table = Sheet::create(&into.join(folder::RESULTS), &sweep.columns())?;
    let mut digests = Vec::new();
    for (place, condition) in conditions.iter().enumerate() {
        let tree = eval_path(&conditions, place);
        let mut eval = Eval::create(into.join(&tree))?;
        let baseline = conditions.iter().position(|other| other.cast == condition.cast);
        let baseline = baseline.filter(|baseline| *baseline != place);
        let mut digest = Digest::new(condition.clone(), tree, baseline);
        for number in condition.runs.clone() {
            let run = journal.read(number)?;
            sweep.rows(&run).iter().try_for_each(|row| table.row(row))?;
            eval.add(&run, sweep.simulation_of(number))?;
            digest.add(&run);
            if let Some(baseline) = baseline {
                let twin = conditions[baseline].runs.start + (number - condition.runs.start);
                digest.compare(&run, &journal.read(twin)?);
            }
        }
        digest.groups = eval.finish()?;
        digests.push(digest);
    }
    table.close()?;
    Ok(digests)
}

/// The thesis's tree has no place for a condition, so each has a tree of its own.
fn eval_path(all: &[Condition], place: usize) -> String {
    if all.len() == 1 {
        return folder::EVAL.into();
    }
    let Condition { cast, settings, .. } = &all[place];
    let cast = cast.filter(|_| all.iter().any(|other| other.cast != *cast));
    let values = settings.iter().map(|(_, value)| *value);
    let name = file_names::safe(&Vec::from_iter(values.chain(cast)).join("_"));
    format!("{}/{}-{name}/{}", folder::CONDITIONS, place + 1, folder::EVAL)
}
