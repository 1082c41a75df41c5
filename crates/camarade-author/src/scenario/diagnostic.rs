//! One mistake, warning or note, and how it is shown.

use std::fmt;
use std::ops::Range;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::{Severity, wording};
use crate::cast::Remark;
use crate::table::text::is_invisible;

/// How many characters of a long line are shown on each side of a mistake's start.
const CONTEXT: usize = 60;
const LONGEST_MESSAGE: usize = 600;

/// Something to tell the author. It displays with its label, its place and its line, and is safe to
/// print to a terminal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Diagnostic {
    severity: Severity,
    file: String,
    start: Position,
    end: Position,
    message: String,
    help: Option<String>,
    replacement: Option<String>,
    /// Its line, and the carets that go under it.
    #[serde(skip)]
    excerpt: Option<(String, String)>,
    /// What follows the file's name where it is shown.
    #[serde(skip)]
    place: String,
}

/// A place in a file. What concerns a whole file is at its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Position {
    /// From 1.
    pub line: u32,
    /// From 1, in characters; in a table, in cells.
    pub column: u32,
    /// From 0, in UTF-16 units with one for each line end, as an editor in a browser counts. It is
    /// 0 in a table.
    pub offset: u32,
}

impl Position {
    const START: Self = Self { line: 1, column: 1, offset: 0 };

    pub(super) fn after(self, text: &str) -> Self {
        let (lines, last) = (text.matches('\n').count(), text.rsplit('\n').next().unwrap_or(""));
        let units = if text.is_ascii() { text.len() } else { text.encode_utf16().count() };
        Self {
            line: self.line + lines as u32,
            column: if lines == 0 { self.column } else { 1 } + last.chars().count() as u32,
            offset: self.offset + units as u32,
        }
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::START
    }
}

impl Diagnostic {
    /// An error about a whole file, for a game that has checks of its own.
    pub fn refusal(file: &str, message: &str) -> Self {
        Self::of_file(Severity::Error, file, message)
    }

    /// A remark on one line of a file's `text`, counted from 1, for a game that reads files of its
    /// own. If there is no such line, it is about the whole file.
    pub fn on_line(severity: Severity, file: &str, text: &str, line: u32, message: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let (whole, mut lines) =
            (Self::of_file(severity, file, message), text.split_inclusive('\n'));
        let above: usize = lines.by_ref().take(line.saturating_sub(1) as usize).map(str::len).sum();
        let Some(own) = lines.next().filter(|_| line > 0) else { return whole };
        let from = above + own.len() - own.trim_start().len();
        whole.at(&text, from..from + own.trim().len(), Position::START.after(&text[..from]))
    }

    pub(super) fn of_file(severity: Severity, file: &str, message: &str) -> Self {
        let (message, help) = wording::split_help(message);
        Self {
            severity,
            file: printable(file),
            start: Position::START,
            end: Position::START,
            message: shorten(message, LONGEST_MESSAGE),
            help: help.map(|help| shorten(&help, LONGEST_MESSAGE)),
            replacement: None,
            excerpt: None,
            place: String::new(),
        }
    }

    pub(super) fn of_remark(remark: &Remark, message: &str) -> Self {
        let [line, column] = [remark.line, remark.column].map(|number| number.unwrap_or(1));
        let start = Position { line, column, offset: 0 };
        let place = [
            remark.line.map(|line| format!(", line {line}")),
            remark.column.map(|column| format!(", column {column}")),
            remark.header.as_deref().map(|header| format!(" ({})", printable(header))),
        ];
        let place = place.into_iter().flatten().collect();
        Self { start, end: start, place, ..Self::of_file(remark.severity, &remark.file, message) }
    }

    /// `start` is where `span` starts in `text`.
    pub(super) fn at(self, text: &str, span: Range<usize>, start: Position) -> Self {
        let (before, after) = text.split_at(span.start);
        let head = before.rsplit('\n').next().unwrap_or_default();
        let tail = after.split('\n').next().unwrap_or_default();
        let cut = head.char_indices().nth_back(CONTEXT - 1).map_or(0, |(at, _)| at);
        let head = format!("{}{}", if cut > 0 { "…" } else { "" }, printable(&head[cut..]));
        let marked = shorten(&tail[..tail.floor_char_boundary(span.len())], CONTEXT);
        let carets = " ".repeat(head.width()) + &"^".repeat(marked.width().max(1));
        let blamed = &text[span];
        let meant = self.help.as_deref().and_then(|help| help.strip_prefix("did you mean "));
        let slip =
            wording::quoted(&self.message).filter(|it| blamed.trim_matches(['"', '\'']) == *it);
        Self {
            start,
            end: start.after(blamed),
            replacement: slip
                .zip(meant.and_then(wording::quoted))
                .map(|(a, b)| blamed.replace(a, b)),
            excerpt: Some((head + &shorten(tail, CONTEXT), carets)),
            place: format!(":{}:{}", start.line, start.column),
            ..self
        }
    }

    /// Whether it is an error, a warning or a note.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// The file that it is about.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// Where the text that it is about starts.
    pub fn start(&self) -> Position {
        self.start
    }

    /// Just past the text that it is about.
    pub fn end(&self) -> Position {
        self.end
    }

    /// The line of its start, from 1.
    pub fn line(&self) -> u32 {
        self.start.line
    }

    /// The column of its start, from 1.
    pub fn column(&self) -> u32 {
        self.start.column
    }

    /// What is wrong, on one line.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// What to do about it, on one line.
    pub fn help(&self) -> Option<&str> {
        self.help.as_deref()
    }

    /// The message and the help together.
    pub fn in_one_line(&self) -> String {
        self.help.iter().fold(self.message.clone(), |message, help| format!("{message}; {help}"))
    }

    /// For a likely slip of the pen, the text to put between its start and its end.
    pub fn replacement(&self) -> Option<&str> {
        self.replacement.as_deref()
    }
}

impl From<&Remark> for Diagnostic {
    fn from(remark: &Remark) -> Self {
        Self::of_remark(remark, &remark.message)
    }
}

fn printable(text: &str) -> String {
    let spaced = text.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    spaced.filter(|c| !c.is_control() && !is_invisible(*c)).collect()
}

fn shorten(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { severity, file, message, place, .. } = self;
        let line = self.start.line.to_string();
        let margin = " ".repeat(line.len());
        write!(f, "{severity}: {message}\n{margin}--> {file}{place}")?;
        if let Some((text, carets)) = &self.excerpt {
            write!(f, "\n{margin} |\n{line} | {text}\n{margin} | {carets}")?;
        }
        self.help.iter().try_for_each(|help| write!(f, "\n{margin} = help: {help}"))
    }
}
