//! Text on its way to a terminal: made safe, measured and wrapped.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

/// Lines are wrapped to this many columns on any screen, so that output never depends on one.
pub const WIDTH: usize = 100;

/// Users' text on one line, without anything that could move the cursor or reorder the line.
pub fn clean(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let breaks = |c| matches!(c, '\n' | '\t' | '\u{2028}' | '\u{2029}');
    text.chars()
        .map(|c| if breaks(c) { ' ' } else { c })
        .filter(|c| !c.is_control() && !reorders(*c))
        .collect()
}

/// Writes a note, warning or error to standard error. If that is closed, nobody can be told.
pub fn tell(heading: &str, message: impl Display) {
    let lines: Vec<_> = message.to_string().lines().map(clean).collect();
    let _ = writeln!(io::stderr(), "{heading}: {}", lines.join("\n"));
}

/// Adds spaces to fill `width` columns, in which a Chinese character takes two.
pub fn pad(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// Breaks text into lines that fit after a margin of `indent` columns, and indents all but the first.
pub fn hang(text: &str, indent: usize) -> String {
    let options = textwrap::Options::new(WIDTH.saturating_sub(indent).max(WIDTH / 3))
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).join(&format!("\n{}", " ".repeat(indent)))
}

/// Lays out rows in columns two spaces apart, after an indent of two. The last column is wrapped.
pub fn table(rows: &[Vec<String>]) -> String {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let width =
        |column| rows.iter().filter_map(|row| row.get(column)).map(|c: &String| c.width()).max();
    let widths: Vec<_> = (0..columns).map(|column| width(column).unwrap_or(0) + 2).collect();
    let line = |row: &Vec<String>| {
        let Some((last, others)) = row.split_last() else { return String::new() };
        let start: String = others.iter().zip(&widths).map(|(cell, to)| pad(cell, *to)).collect();
        format!("  {start}{}", hang(last, start.width() + 2)).trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

/// Styles text, if standard output is a terminal that wants it.
#[derive(Clone, Copy)]
pub struct Paint {
    is_on: bool,
}

impl Paint {
    pub fn for_stdout() -> Self {
        // Making the stream tells a Windows console to obey escape codes, which it otherwise prints.
        let choice = anstream::AutoStream::auto(io::stdout()).current_choice();
        Self { is_on: io::stdout().is_terminal() && choice == anstream::ColorChoice::AlwaysAnsi }
    }

    pub fn with(self, style: Style, text: &str) -> String {
        if self.is_on { format!("{style}{text}{style:#}") } else { text.into() }
    }

    pub fn bold(self, text: &str) -> String {
        self.with(Style::new().bold(), text)
    }

    pub fn faint(self, text: &str) -> String {
        self.with(Style::new().dimmed(), text)
    }
}
