//! What a batch prints.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

use camarade_games::sweep::Sweep;
use serde_json::{Value, json};

use super::digest::{Digest, MEASURES, Spread};
use super::folder;
use crate::failure::Outcome;
use crate::terminal::{self, Paint, clean, table};
use crate::words::count;

const MOST_CONDITIONS: usize = 30;

pub fn already_done(sweep: &Sweep, folder: &Path, json: bool) -> Outcome {
    let note = format!("{} already holds this batch, so nothing was run", folder.display());
    terminal::tell("note", note);
    if json { Ok(writeln!(io::stdout(), "{}", summary(sweep))?) } else { Ok(()) }
}

pub fn results(sweep: &Sweep, digests: &[Digest], folder: &Path, json: bool) -> Outcome {
    let unfinished: u32 = digests.iter().map(|digest| digest.unfinished).sum();
    if unfinished > 0 {
        let runs = count(unfinished, "run");
        let warning = format!(
            "{runs} did not reach the scenario's end, and stopped at its time limit. The column \
             `finished` says which; choose a length with --for"
        );
        terminal::tell("warning", warning);
    }
    let mut out = io::BufWriter::new(io::stdout());
    if json {
        digests.iter().try_for_each(|digest| writeln!(out, "{}", condition(digest)))?;
        writeln!(out, "{}", summary(sweep))?;
    } else {
        write!(out, "{}", page(sweep, digests, folder))?;
    }
    Ok(out.flush()?)
}

fn summary(sweep: &Sweep) -> Value {
    json!({
        "type": "summary",
        "seed": sweep.seed().to_string(),
        "simulations": sweep.simulations(),
        "conditions": sweep.conditions().len(),
        "runs": sweep.runs(),
    })
}

fn condition(digest: &Digest) -> Value {
    let measured = MEASURES.iter().zip(&digest.measures).filter(|(_, spread)| spread.count > 0);
    let measures = measured.map(|(measure, spread)| {
        (measure.key, json!({"n": spread.count, "mean": spread.mean, "sd": spread.deviation()}))
    });
    json!({
        "type": "condition",
        "cast": digest.condition.cast,
        "settings": BTreeMap::from_iter(digest.condition.settings.iter().copied()),
        "eval": digest.tree,
        "runs": digest.condition.runs.len(),
        "unfinished": digest.unfinished,
        "measures": BTreeMap::from_iter(measures),
    })
}

/// Such as "40 runs: 2 conditions, 10 groups, 2 simulations each (seeds 1 to 2)".
pub fn extent(sweep: &Sweep, digests: &[Digest]) -> String {
    let firsts = digests.iter().filter(|digest| digest.baseline.is_none());
    let groups: usize = firsts.map(|digest| digest.groups.len()).sum();
    let (first, simulations) = (sweep.seed(), sweep.simulations());
    let seeds = match simulations {
        1 => format!("seed {first}"),
        _ => format!("seeds {first} to {}", first + u64::from(simulations - 1)),
    };
    let parts = [
        (digests.len() > 1).then(|| count(digests.len(), "condition")),
        (groups > 0).then(|| count(groups, "group")),
        Some(format!("{} each ({seeds})", count(simulations, "simulation"))),
    ];
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    format!("{}: {}", count(sweep.runs(), "run"), parts.join(", "))
}

/// The mean and the deviation.
pub fn figure(spread: &Spread, decimals: usize) -> String {
    match (spread.count, spread.deviation()) {
        (0, _) => "–".into(),
        (_, 0.0) => format!("{:.decimals$}", spread.mean),
        (_, deviation) => format!("{:.decimals$} ± {deviation:.decimals$}", spread.mean),
    }
}

fn page(sweep: &Sweep, digests: &[Digest], root: &Path) -> String {
    let paint = Paint::for_stdout();
    let titles = MEASURES.iter().map(|measure| measure.title.into());
    let mut rows = vec![Vec::from_iter([String::new()].into_iter().chain(titles))];
    for digest in digests.iter().take(MOST_CONDITIONS) {
        let figures = MEASURES.iter().zip(&digest.measures);
        let figures = figures.map(|(measure, spread)| figure(spread, measure.decimals));
        rows.push([digest.title(digests)].into_iter().chain(figures).collect());
    }
    let more = match digests.len().saturating_sub(MOST_CONDITIONS) {
        0 => String::new(),
        more => format!(" The report has {}.", count(more, "more condition")),
    };
    let trees = if digests.len() == 1 { folder::EVAL } else { folder::CONDITIONS };
    let files = [
        (folder::REPORT, "The results, to read"),
        (folder::RESULTS, "A row for each character in each run"),
        (trees, "The SGD thesis's tables"),
        (folder::MANIFEST, "All that --manifest needs to do it again"),
    ];
    let files =
        files.map(|(name, about)| vec![clean(&root.join(name).to_string_lossy()), about.into()]);
    format!(
        "{}\n\n{}\n  {}\n\n{}",
        paint.bold(&extent(sweep, digests)),
        table(&rows).trim_end(),
        paint.faint(&format!("Mean ± standard deviation, over groups and simulations.{more}")),
        table(&files)
    )
}
