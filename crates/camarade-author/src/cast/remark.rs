//! What the reader has to say about a file, and where.

use std::fmt;

use crate::table::Table;
use crate::table::text::{clean, excerpt};

/// How many remarks of each severity are kept; the rest are only counted.
const MAX_SHOWN: usize = 20;

/// How much a diagnostic matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    /// Says how the file was read.
    Note,
    /// It runs, but may not be what was meant.
    Warning,
    /// The file is refused.
    Error,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Note => "note",
            Self::Warning => "warning",
            Self::Error => "error",
        })
    }
}

/// One note, warning or error. It displays on one line, without its severity:
/// `cast.csv, line 3, column 2 (openness): 140 is outside 0..100. …`
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remark {
    /// How much it matters.
    pub severity: Severity,
    /// The file's name.
    pub file: String,
    /// The sheet, in a workbook.
    pub sheet: Option<String>,
    /// The line or row, from 1, unless it is about the whole file.
    pub line: Option<u32>,
    /// The column, from 1, unless it is about a whole line.
    pub column: Option<u32>,
    /// That column's header.
    pub header: Option<String>,
    /// What was found, and what to do.
    pub message: String,
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.file)?;
        if let Some(sheet) = &self.sheet {
            write!(f, ", sheet \"{sheet}\"")?;
        }
        if let Some(line) = self.line {
            write!(f, ", line {line}")?;
        }
        if let Some(column) = self.column {
            write!(f, ", column {column}")?;
        }
        if let Some(header) = &self.header {
            write!(f, " ({header})")?;
        }
        write!(f, ": {}.", self.message)
    }
}

/// Why a table was refused. It displays one mistake to a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CastError {
    mistakes: Vec<Remark>,
    omitted: usize,
}

impl CastError {
    /// From one to twenty mistakes, in the file's order.
    pub fn mistakes(&self) -> &[Remark] {
        &self.mistakes
    }

    /// How many more there were.
    pub fn omitted(&self) -> usize {
        self.omitted
    }
}

impl fmt::Display for CastError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lines: Vec<String> = self.mistakes.iter().map(Remark::to_string).collect();
        f.write_str(&lines.join("\n"))?;
        if self.omitted > 0 {
            write!(f, "\n… and {} more.", self.omitted)?;
        }
        Ok(())
    }
}

impl std::error::Error for CastError {}

/// Where in the sheet a remark points.
#[derive(Clone, Copy)]
pub(crate) struct Place<'a> {
    line: Option<u32>,
    column: Option<u32>,
    header: Option<&'a str>,
}

impl<'a> Place<'a> {
    pub const FILE: Self = Self { line: None, column: None, header: None };

    pub fn line(line: u32) -> Self {
        Self { line: Some(line), ..Self::FILE }
    }

    pub fn at(position: Option<(u32, u32)>) -> Self {
        let (line, column) = position.unzip();
        Self { line, column, header: None }
    }

    pub fn cell(line: u32, column: u32, header: &'a str) -> Self {
        Self { header: Some(header), ..Self::at(Some((line, column))) }
    }
}

/// Collects the remarks on one file.
pub(crate) struct Remarks {
    file: String,
    sheet: Option<String>,
    kept: Vec<Remark>,
    counts: [usize; 3],
}

impl Remarks {
    pub fn new(file: &str) -> Self {
        Self { file: clean(file), sheet: None, kept: Vec::new(), counts: [0; 3] }
    }

    pub fn enter_sheet(&mut self, name: Option<&str>) {
        self.sheet = name.map(excerpt);
    }

    pub fn note(&mut self, place: Place, message: impl Into<String>) {
        self.add(Severity::Note, place, message.into());
    }

    pub fn warn(&mut self, place: Place, message: impl Into<String>) {
        self.add(Severity::Warning, place, message.into());
    }

    pub fn error(&mut self, place: Place, message: impl Into<String>) {
        self.add(Severity::Error, place, message.into());
    }

    pub fn note_encoding(&mut self, table: &Table) {
        if table.guessed_encoding() {
            let text =
                "not UTF-8, so read as Windows-1252. If names look wrong, save it as CSV UTF-8";
            self.note(Place::FILE, text);
        }
    }

    pub fn errors(&self) -> usize {
        self.counts[Severity::Error as usize]
    }

    fn add(&mut self, severity: Severity, place: Place, message: String) {
        self.counts[severity as usize] += 1;
        if self.counts[severity as usize] <= MAX_SHOWN {
            self.keep(severity, place, message);
        }
    }

    fn keep(&mut self, severity: Severity, Place { line, column, header }: Place, message: String) {
        let (file, sheet, header) = (self.file.clone(), self.sheet.clone(), header.map(excerpt));
        self.kept.push(Remark { severity, file, sheet, line, column, header, message });
    }

    /// The notes and warnings, or the errors if there are any.
    pub fn finish(mut self) -> Result<Vec<Remark>, CastError> {
        self.kept.sort_by_key(|remark| (remark.line, remark.column));
        if self.errors() > 0 {
            let omitted = self.errors().saturating_sub(MAX_SHOWN);
            self.kept.retain(|remark| remark.severity == Severity::Error);
            return Err(CastError { mistakes: self.kept, omitted });
        }
        for severity in [Severity::Note, Severity::Warning] {
            let total = self.counts[severity as usize];
            if total > MAX_SHOWN {
                let message = format!("only {MAX_SHOWN} of {total} {severity}s are shown");
                self.keep(severity, Place::FILE, message);
            }
        }
        Ok(self.kept)
    }
}

/// A user's text as it appears in a message.
pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text))
}

/// Users' texts as a list in a message, cut short when there are many.
pub(crate) fn listed(texts: &[impl AsRef<str>]) -> String {
    let shown: Vec<String> = texts.iter().take(10).map(|text| quoted(text.as_ref())).collect();
    match texts.len() - shown.len() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}
