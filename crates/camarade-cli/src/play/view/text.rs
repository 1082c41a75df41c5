//! Styled words, wrapped; bars and rules.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use textwrap::WordSeparator;
use textwrap::core::{Word, break_words};
use textwrap::wrap_algorithms::wrap_first_fit;
use unicode_width::UnicodeWidthStr;

pub type Piece = Span<'static>;
pub type Rows = Vec<Line<'static>>;

/// The pieces after a margin, over as many rows as they need. Later rows hang under the first.
pub fn wrap(margin: Vec<Piece>, pieces: &[Piece], width: usize) -> Rows {
    let indent: usize = margin.iter().map(Span::width).sum();
    let room = width.saturating_sub(indent).max(2);
    let (mut words, mut styles) = (Vec::new(), Vec::new());
    for piece in pieces {
        words.extend(break_words(WordSeparator::AsciiSpace.find_words(&piece.content), room));
        styles.resize(words.len(), piece.style);
    }
    let (mut margin, mut styles) = (Some(margin), styles.into_iter());
    let row = |words: &[Word]| {
        let mut row = margin.take().unwrap_or_else(|| vec![" ".repeat(indent).into()]);
        for (index, (word, style)) in words.iter().zip(&mut styles).enumerate() {
            let space = if index + 1 < words.len() { word.whitespace } else { "" };
            row.push(Span::styled(format!("{}{space}", word.word), style));
        }
        Line::from(row)
    };
    wrap_first_fit(&words, &[room as f64]).into_iter().map(row).collect()
}

/// Keeps a phrase from being broken across rows, where it fits on one.
pub fn unbroken(phrase: &str) -> String {
    phrase.replace(' ', "\u{a0}")
}

/// A running bar is solid, and a finished one thin, so that neither needs colour.
pub fn bar(progress: f64, cells: usize, is_running: bool) -> Piece {
    let full = ((progress * cells as f64).round() as usize).min(cells);
    let (done, left) = if is_running { ("█", "░") } else { ("━", "·") };
    let bar = done.repeat(full) + &left.repeat(cells - full);
    if is_running { bar.red() } else { bar.dim() }
}

pub fn rule(title: &str, width: usize) -> Line<'static> {
    let rest = "─".repeat(width.saturating_sub(title.width() + 3));
    Line::from(vec!["─ ".dim(), title.to_owned().bold(), format!(" {rest}").dim()])
}

/// `[a] agree`, and the gap before the next.
pub fn key(key: &str, does: &str) -> Piece {
    format!("{}  ", unbroken(&format!("[{key}] {does}"))).into()
}
