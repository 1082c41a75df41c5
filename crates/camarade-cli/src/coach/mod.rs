//! `camarade coach`: the coach's appraisal and strategy, for a history in a table.

mod class;
mod json;
mod report;
mod text;
mod wording;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use camarade::World;
use camarade_author::cast::Scale;
use camarade_author::history::{DateOrder, Day, Format, History, Metric};
use camarade_games::coach::{Playbook, Tutors};

use crate::failure::{Failure, Outcome};
use crate::input::{self, Layers};
use crate::output::Paths;
use crate::terminal;
use class::Class;

#[derive(clap::Args)]
pub struct Options {
    /// A table with a `date` column, any of the six metrics, and for a class a `student` column
    #[arg(required_unless_present = "print_strategies")]
    file: Option<PathBuf>,
    /// The scale of the values, such as 0..100, or of one metric, such as effort=0..6 [default: 0..1]
    #[arg(long, value_name = "[METRIC=]LOW..HIGH", allow_hyphen_values = true, value_parser = scale)]
    scale: Vec<(Option<Metric>, Scale)>,
    /// How to read a date such as 03/04/2024: dmy, mdy or ymd
    #[arg(long, value_name = "ORDER")]
    dates: Option<DateOrder>,
    /// Take engagement from the gaps between dates, for students who should check in daily
    #[arg(long)]
    attendance: bool,
    /// The day of the exam, which brings in the strategies that lead up to it
    #[arg(long, value_name = "YYYY-MM-DD")]
    exam: Option<Day>,
    /// The day from which to judge who has stopped coming [default: the latest in the table]
    #[arg(long, value_name = "YYYY-MM-DD")]
    today: Option<Day>,
    /// Show this student alone
    #[arg(long, value_name = "NAME")]
    student: Option<String>,
    /// Write a self-contained HTML page on who needs attention
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// A file that changes the strategies, or when they are used
    #[arg(long, value_name = "FILE")]
    strategies: Option<PathBuf>,
    /// Print the bundled strategies, as a file to edit
    #[arg(long, conflicts_with = "file")]
    print_strategies: bool,
    #[command(flatten)]
    layers: Layers,
}

fn scale(text: &str) -> Result<(Option<Metric>, Scale), String> {
    let metric = |name: &str| {
        let found = Metric::ALL.into_iter().find(|metric| metric.name().eq_ignore_ascii_case(name));
        found.ok_or(format!("the metrics are {}", Metric::ALL.map(Metric::name).join(", ")))
    };
    let (name, range) = text.split_once('=').map_or((None, text), |(it, range)| (Some(it), range));
    Ok((name.map(metric).transpose()?, range.parse::<Scale>().map_err(|why| why.to_string())?))
}

pub fn run(options: &Options, json: bool) -> Outcome {
    let mut out = io::BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let Some(file) = &options.file else {
        out.write_all(Playbook::TEXT.as_bytes())?;
        return Ok(out.flush()?);
    };
    let mut paths = Paths::default();
    paths.add_input(Some(file), "the history");
    paths.add_input(options.strategies.as_deref(), "the strategies");
    let report =
        options.report.as_ref().map(|path| paths.add_file(path, "--report")).transpose()?;

    let tutors = options.tutors()?;
    let history = options.history(file)?;
    let class = Class::read(&history, &tutors, options)?;
    // First, so that a reader who closes the pipe still gets it.
    if let Some(report) = report {
        report.write(report::render(&class, file)?.as_bytes())?;
    }
    if json { json::write(&mut out, &class) } else { text::write(&mut out, &class) }?;
    Ok(out.flush()?)
}

impl Options {
    fn tutors(&self) -> Outcome<Tutors> {
        let mut playbook = Playbook::bundled();
        if let Some(path) = &self.strategies {
            let name = path.display().to_string();
            let text = camarade_author::table::text_of(&input::document(path)?)
                .ok_or_else(|| Failure::input(format!("{name} is not text. Save it as UTF-8")))?;
            playbook = playbook.edited(&name, &text).map_err(Failure::input)?;
        }
        let world = World::new(self.layers.scenario(Path::new("coach"))?.scenario(), 1)?;
        Tutors::new(&world, playbook).map_err(Failure::input)
    }

    fn history(&self, file: &Path) -> Outcome<History> {
        let add = |format: Format, &(metric, scale)| format.with_scale(metric, scale);
        let format = self.scale.iter().fold(Format::default(), add).with_dates(self.dates);
        let history = History::read(&file.display().to_string(), &input::document(file)?, &format)
            .map_err(Failure::input)?;
        for remark in history.remarks() {
            terminal::tell(&remark.severity.to_string(), remark);
        }
        Ok(history)
    }
}
