//! `camarade strings`: every line as a table, for translation and voice.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use camarade_author::strings::{self, Entry, StringTable};

use crate::failure::{Failure, Outcome};
use crate::output::Paths;
use crate::premise::DEFAULT_SEED;
use crate::words::count;
use crate::{input, terminal};

#[derive(clap::Args)]
pub struct Options {
    /// A bundled scenario's name, or a file
    scenario: PathBuf,
    #[command(flatten)]
    layers: input::Layers,
    /// The CSV file to write; one that is there keeps its translations [default: standard output]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Take the translations from this table (CSV, TSV or xlsx) instead
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Write nothing; say what this table lacks, and exit with 1 if it lacks anything
    #[arg(long, value_name = "FILE", conflicts_with_all = ["out", "from"])]
    check: Option<PathBuf>,
}

pub fn run(options: &Options, json: bool) -> Outcome {
    let play = options.layers.scenario(&options.scenario)?.start(DEFAULT_SEED);
    let entries = play.map_err(Failure::input)?.strings();
    let there = options.out.as_ref().filter(|out| out.metadata().is_ok_and(|file| file.len() > 0));
    if let Some(out) = there.filter(|out| options.from.as_ref().is_some_and(|from| from != *out)) {
        let cause = format!(
            "{} is there already, and --from would replace its translations",
            out.display()
        );
        return Err(Failure::input(cause));
    }
    let earlier = options.check.as_ref().or(options.from.as_ref()).or(there);
    let earlier = earlier.map(|path| read(path)).transpose()?;
    let findings = earlier.iter().flat_map(|table| table.check(&entries));
    let findings =
        findings.inspect(|remark| terminal::tell(&remark.severity.to_string(), remark)).count();

    let (csv, mut out) = (strings::write(&entries, earlier.as_ref()), io::stdout().lock());
    if let Some(path) = &options.out {
        if input::has_extension(path, &["xlsx", "xlsm", "xls", "ods", "tsv", "tab"]) {
            let shown = path.display();
            return Err(Failure::input(format!(
                "--out writes CSV. Use --from {shown} --out NAME.csv"
            )));
        }
        let mut paths = Paths::default();
        paths.add_input(Some(&options.scenario), "the scenario");
        paths.add_file(path, "--out")?.write(csv.as_bytes())?;
    }
    let translation = |entry: &Entry| earlier.as_ref()?.get(&entry.id);
    if json {
        for entry @ Entry { id, speaker, text, context, .. } in &entries {
            let row = serde_json::json!({
                "id": id, "speaker": speaker, "text": text, "translation": translation(entry), "context": context,
            });
            writeln!(out, "{row}")?;
        }
    } else if let Some(path) = options.out.as_ref().or(options.check.as_ref()) {
        let (path, done) = (
            terminal::clean(&path.display().to_string()),
            entries.iter().filter_map(translation).count(),
        );
        writeln!(out, "{path}: {}, {done} translated.", count(entries.len(), "line"))?;
    } else {
        out.write_all(csv.as_bytes())?;
    }
    match &options.check {
        Some(path) if findings > 0 => Err(Failure::other(format!("{} needs work", path.display()))),
        _ => Ok(()),
    }
}

/// Notes on how it was read go to standard error.
pub fn read(path: &Path) -> Outcome<StringTable> {
    let table = StringTable::read(&path.display().to_string(), &input::document(path)?);
    let table = table.map_err(Failure::input)?;
    table.remarks().iter().for_each(|remark| terminal::tell(&remark.severity.to_string(), remark));
    Ok(table)
}
