//! Gathers what there is to say about a scenario's files.
//!
//! The files' texts are numbered end to end, so that a span still says which file it is in after
//! the files have been merged.

use std::collections::BTreeSet;
use std::ops::Range;

use super::{Diagnostic, MAX_MISTAKES, Position, Severity, wording};

pub(super) type Span = Range<usize>;

struct Text {
    file: String,
    start: usize,
    text: String,
}

#[derive(Default)]
pub(super) struct Findings {
    texts: Vec<Text>,
    placed: Vec<(Span, Severity, String)>,
    unplaced: Vec<Diagnostic>,
    errors: usize,
    /// Where the definitions start that have lost a field to a mistake.
    damaged: BTreeSet<usize>,
    /// Words that stood in what was lost, and so may have been defined there.
    lost: BTreeSet<String>,
    /// So much is lost that the meaning of the rest cannot be checked.
    pub is_blind: bool,
}

impl Findings {
    /// Returns where it starts. The empty span there stands for the whole file.
    pub fn add_text(&mut self, file: &str, text: String) -> usize {
        let start = self.texts.last().map_or(0, |last| last.start + last.text.len() + 1);
        self.texts.push(Text { file: file.into(), start, text });
        start
    }

    fn text_at(&self, at: usize) -> Option<&Text> {
        self.texts.get(self.texts.partition_point(|text| text.start <= at).checked_sub(1)?)
    }

    pub fn source(&self, span: &Span) -> &str {
        let within = |it: &Text| span.start - it.start..span.end - it.start;
        self.text_at(span.start).and_then(|it| it.text.get(within(it))).unwrap_or_default()
    }

    pub fn error(&mut self, span: Span, message: impl Into<String>) {
        self.errors += 1;
        self.placed.push((span, Severity::Error, message.into()));
    }

    pub fn warn(&mut self, span: Span, message: impl Into<String>) {
        self.placed.push((span, Severity::Warning, message.into()));
    }

    pub fn add(&mut self, diagnostic: Diagnostic) {
        self.errors += usize::from(diagnostic.severity() == Severity::Error);
        self.unplaced.push(diagnostic);
    }

    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    pub fn is_full(&self) -> bool {
        self.errors > MAX_MISTAKES
    }

    pub fn damage(&mut self, definition: Span) {
        self.damaged.extend(definition);
    }

    pub fn lose(&mut self, word: &str) {
        self.lost.insert(word.into());
    }

    pub fn has_lost(&self, word: &str) -> bool {
        // A crowd's members and groups have its key, and more after a `_`.
        let mut stems = word.match_indices('_').map(|(at, _)| &word[..at]);
        let is_numbered = word.ends_with(|c: char| c.is_ascii_digit());
        self.lost.contains(word) || is_numbered && stems.any(|stem| self.lost.contains(stem))
    }

    /// Whether it may be no mistake of the author's, but a result of taking one out.
    pub fn follows_from_another(&self, span: &Span, message: &str) -> bool {
        self.damaged.contains(&span.start)
            || wording::quoted(message).is_some_and(|name| self.has_lost(name))
    }

    /// The errors if there are any, and otherwise the rest; and whether there may be more.
    pub fn finish(mut self) -> (Vec<Diagnostic>, bool) {
        let wants_errors = self.has_errors();
        let is_wanted = |severity| (severity == Severity::Error) == wants_errors;
        let mut placed = std::mem::take(&mut self.placed);
        placed.retain(|(_, severity, _)| is_wanted(*severity));
        placed.sort_by_key(|(span, ..)| span.start);
        placed.dedup();
        let mut all = std::mem::take(&mut self.unplaced);
        all.retain(|diagnostic| is_wanted(diagnostic.severity()));
        let has_more = all.len() + placed.len() > MAX_MISTAKES || self.is_blind;
        // Each position is counted on from the last, so that a long file is read once.
        let (mut last, mut position) = (0, Position::default());
        for (span, severity, message) in placed.into_iter().take(MAX_MISTAKES) {
            let Some(Text { file, start, text }) = self.text_at(span.start) else { continue };
            if last < *start {
                (last, position) = (*start, Position::default());
            }
            let [from, to] = [span.start, span.end].map(|at| text.floor_char_boundary(at - start));
            position = position.after(&text[last - start..from]);
            last = start + from;
            let whole = Diagnostic::of_file(severity, file, &message);
            all.push(if to == 0 { whole } else { whole.at(text, from..to, position) });
        }
        all.truncate(MAX_MISTAKES);
        (all, has_more)
    }
}
