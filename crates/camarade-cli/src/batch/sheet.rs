//! CSV files, in which names stay text.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use camarade_author::strings::csv_cell;
use serde_json::Value;

use crate::failure::Outcome;
use crate::output::unwritten;

pub struct Sheet {
    path: PathBuf,
    file: BufWriter<File>,
}

impl Sheet {
    pub fn create(path: &Path, header: &[impl AsRef<str>]) -> Outcome<Self> {
        let file = File::create(path).map_err(|error| unwritten(path, &error))?;
        let mut sheet = Self { path: path.into(), file: BufWriter::new(file) };
        sheet.row(&Vec::from_iter(header.iter().map(|name| name.as_ref().into())))?;
        Ok(sheet)
    }

    pub fn reopen(path: &Path) -> Outcome<Self> {
        let file =
            File::options().append(true).open(path).map_err(|error| unwritten(path, &error))?;
        Ok(Self { path: path.into(), file: BufWriter::new(file) })
    }

    /// Writes a whole small table.
    pub fn write<R: AsRef<[Value]>>(
        path: &Path,
        header: &[impl AsRef<str>],
        rows: impl IntoIterator<Item = R>,
    ) -> Outcome {
        let mut sheet = Self::create(path, header)?;
        rows.into_iter().try_for_each(|row| sheet.row(row.as_ref()))?;
        sheet.close()
    }

    pub fn row(&mut self, cells: &[Value]) -> Outcome {
        let line = Vec::from_iter(cells.iter().map(cell)).join(",");
        writeln!(self.file, "{line}").map_err(|error| unwritten(&self.path, &error))
    }

    pub fn close(mut self) -> Outcome {
        self.file.flush().map_err(|error| unwritten(&self.path, &error))
    }
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) if is_a_plain_count(text) => text.clone(),
        Value::String(text) => csv_cell(text),
        Value::Number(number) if number.is_f64() => number.as_f64().unwrap_or(0.0).to_string(),
        other => other.to_string(),
    }
}

/// A name such as `0` or `42`, which a spreadsheet shows unchanged. The thesis numbers its groups.
fn is_a_plain_count(text: &str) -> bool {
    text.parse::<u32>().is_ok_and(|number| number.to_string() == text)
}

pub fn write_file(path: &Path, text: &str) -> Outcome {
    fs::write(path, text).map_err(|error| unwritten(path, &error))
}
