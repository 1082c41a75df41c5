//! Mistakes, and how they are shown.

use std::fmt;
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::MAX_MISTAKES;
use crate::table::text::is_invisible;

/// How many characters of a long line are shown on each side of a mistake's start.
const CONTEXT: usize = 60;
const LONGEST_MESSAGE: usize = 500;

/// A mistake, by its bytes in the text.
pub(super) struct Finding {
    pub span: Range<usize>,
    pub message: String,
}

impl Finding {
    pub fn new(span: Range<usize>, message: impl Into<String>) -> Self {
        Self { span, message: message.into() }
    }
}

/// Why a scenario cannot be used. It displays each mistake with its place and its line, and is
/// safe to print to a terminal.
#[derive(Clone, PartialEq, Eq)]
pub struct ScenarioError {
    file_name: String,
    mistakes: Vec<Mistake>,
    unlisted: usize,
}

/// One thing to put right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    line: u32,
    column: u32,
    message: String,
    /// Its line, and the carets that go under it.
    excerpt: Option<(String, String)>,
}

impl ScenarioError {
    pub(super) fn new(file_name: &str, text: &str, mut findings: Vec<Finding>) -> Self {
        findings.sort_by_key(|finding| finding.span.start);
        findings.dedup_by(|a, b| a.span == b.span && a.message == b.message);
        let listed = findings.iter().take(MAX_MISTAKES);
        Self {
            file_name: printable(file_name),
            mistakes: listed.map(|finding| Mistake::new(text, finding)).collect(),
            unlisted: findings.len().saturating_sub(MAX_MISTAKES),
        }
    }

    pub(super) fn of_file(file_name: &str, message: &str) -> Self {
        Self::new(file_name, "", vec![Finding::new(0..0, message)])
    }

    /// The mistakes in the file's order: at least one, and at most [`MAX_MISTAKES`]. Some, such as
    /// broken TOML, hide others until they are put right.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }
}

impl Mistake {
    fn new(text: &str, Finding { span, message }: &Finding) -> Self {
        let (before, after) = text.split_at(text.floor_char_boundary(span.start));
        let head = before.rsplit('\n').next().unwrap_or_default();
        let tail = after.split('\n').next().unwrap_or_default();
        let column = head.chars().count();
        let excerpt = (*span != (0..0)).then(|| {
            let shown: String = head.chars().skip(column.saturating_sub(CONTEXT)).collect();
            let head = format!("{}{}", if column > CONTEXT { "…" } else { "" }, printable(&shown));
            let marked = shorten(&tail[..tail.floor_char_boundary(span.len())], CONTEXT);
            let carets = " ".repeat(head.width()) + &"^".repeat(marked.width().max(1));
            (head + &shorten(tail, CONTEXT), carets)
        });
        Self {
            line: before.matches('\n').count() as u32 + 1,
            column: column as u32 + 1,
            message: shorten(message, LONGEST_MESSAGE),
            excerpt,
        }
    }

    /// Its line, from 1. A mistake about the whole file is at line 1, column 1.
    pub fn line(&self) -> u32 {
        self.line
    }

    /// Its column, in characters from 1.
    pub fn column(&self) -> u32 {
        self.column
    }

    /// What is wrong, on one line.
    pub fn message(&self) -> &str {
        &self.message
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

impl fmt::Display for ScenarioError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, Mistake { line, column, message, excerpt }) in self.mistakes.iter().enumerate()
        {
            let gap = if index == 0 { "" } else { "\n" };
            write!(f, "{gap}{}:{line}:{column}: {message}", self.file_name)?;
            if let Some((text, carets)) = excerpt {
                write!(f, "\n{line:>7} | {text}\n{:>7} | {carets}", "")?;
            }
        }
        if self.unlisted > 0 {
            write!(f, "\n… and {} more.", self.unlisted)?;
        }
        Ok(())
    }
}

/// As it displays, since this is what `unwrap`, and `?` in `main`, put before the author.
impl fmt::Debug for ScenarioError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for ScenarioError {}
