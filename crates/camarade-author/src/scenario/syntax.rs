//! From text to TOML's tree.

use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::error::Finding;
use super::tree::Node;
use super::{MAX_NESTING, wording};

/// Collecting every error takes memory for each, so a larger text gets its first alone.
const MOST_BYTES_RECOVERED: usize = 1 << 20;

pub(super) fn parse(text: &str) -> Result<Node<'_>, Vec<Finding>> {
    check_nesting(text).map_err(|finding| vec![finding])?;
    match DeTable::parse(text) {
        Ok(table) => Ok(Spanned::new(0..0, DeValue::Table(table.into_inner()))),
        Err(first) if text.len() > MOST_BYTES_RECOVERED => Err(findings(text, &[first])),
        Err(_) => Err(findings(text, &DeTable::parse_recoverable(text).1)),
    }
}

/// One for each line, since the rest mostly follow from it.
fn findings(text: &str, errors: &[toml::de::Error]) -> Vec<Finding> {
    let line_ends: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
    let span = |error: &toml::de::Error| error.span().unwrap_or_default();
    let line = |error: &toml::de::Error| line_ends.partition_point(|end| *end < span(error).start);
    let mut errors: Vec<_> = errors.iter().collect();
    errors.sort_by_key(|error| line(error));
    errors.dedup_by_key(|error| line(error));
    let lines: Vec<&str> = text.split('\n').collect();
    let mut findings = Vec::new();
    for error in errors {
        let message = wording::of_syntax(error.message(), lines[line(error)]);
        findings.push(Finding::new(span(error), message));
        // After a bracket or a quote that is left open, sound lines look broken too.
        if wording::loses_the_thread(error.message()) {
            break;
        }
    }
    findings
}

/// The parser limits dots and brackets each on their own. Together they could overflow the stack.
fn check_nesting(text: &str) -> Result<(), Finding> {
    let mut open = Vec::new();
    let mut depth = 0;
    for token in Source::new(text).lex() {
        match token.kind() {
            TokenKind::Dot => depth += 1,
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => {
                depth += 1;
                open.push(depth);
            }
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                depth = open.pop().map_or(0, |inside| inside - 1);
            }
            TokenKind::Comma | TokenKind::Newline => depth = open.last().copied().unwrap_or(0),
            _ => {}
        }
        if depth > MAX_NESTING {
            let message = format!(
                "this nests deeper than the limit of {MAX_NESTING}. Is a bracket above left open?"
            );
            return Err(Finding::new(token.span().start()..token.span().end(), message));
        }
    }
    Ok(())
}
