//! Refuses a scenario that is too large, before the work that would take the memory.
//!
//! Three bytes of text can become a table of a kilobyte, or a definition of five, so the limit on
//! bytes is not enough.

use std::collections::BTreeMap;

use toml::de::DeValue;
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::findings::Span;
use super::tree::Node;
use super::{MAX_DEFINITIONS, MAX_NESTING, MAX_OF_A_KIND, MAX_VALUES};

/// The kinds of which a large game has tens of thousands.
const PLENTIFUL: [&str; 6] = ["characters", "groups", "bonds", "rules", "lines", "script"];

/// Where a limit is passed, and the message.
pub(super) type Excess = (Span, String);

/// Adds a text's keys and values to `count`. Each opening bracket is one too.
pub(super) fn count_values(text: &str, count: &mut usize) -> Result<(), Excess> {
    for token in Source::new(text).lex() {
        let kind = token.kind();
        let opens = matches!(kind, TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket);
        *count += usize::from(opens || kind == TokenKind::Atom || kind.encoding().is_some());
        if *count > MAX_VALUES {
            let message = format!("a scenario's files hold at most {MAX_VALUES} keys and values");
            return Err((token.span().start()..token.span().end(), message));
        }
    }
    Ok(())
}

/// The parser limits dots and brackets each on their own. Together they could overflow the stack.
pub(super) fn check_nesting(text: &str) -> Result<(), Excess> {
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
            return Err((token.span().start()..token.span().end(), message));
        }
    }
    Ok(())
}

/// A definition counts once in each file that has it, since each file is read on its own too.
pub(super) fn check_definitions<'t, 'n: 't>(
    files: impl Iterator<Item = &'t Node<'n>>,
) -> Result<(), Excess> {
    let (mut in_all, mut by_kind) = (0, BTreeMap::<&str, usize>::new());
    for (key, node) in files.filter_map(|root| root.get_ref().as_table()).flatten() {
        let count = match node.get_ref() {
            DeValue::Table(table) => table.len(),
            DeValue::Array(list) => list.len(),
            _ => 0,
        };
        let kind: &str = key.get_ref();
        let of_kind = by_kind.entry(kind).or_default();
        *of_kind += count;
        in_all += count;
        if *of_kind > MAX_OF_A_KIND && !PLENTIFUL.contains(&kind) {
            let message = format!("a scenario has at most {MAX_OF_A_KIND} entries under {kind:?}");
            return Err((key.span(), message));
        }
        if in_all > MAX_DEFINITIONS {
            let message = format!(
                "a scenario has at most {MAX_DEFINITIONS} definitions; draw a larger cast as `crowds`"
            );
            return Err((key.span(), message));
        }
    }
    Ok(())
}
