//! Users' text, made fit to compare and to print.

use super::unicode;

/// Composed, trimmed, with single plain spaces, and with nothing that a terminal would obey.
pub(crate) fn clean(raw: &str) -> String {
    let mut text = String::with_capacity(raw.len());
    let mut chars = raw.chars().peekable();
    while let Some(c) = chars.next() {
        if c == '\x1b' && chars.next_if_eq(&'[').is_some() {
            // A colour code goes whole, or its "[31m" would stay in the name.
            while chars.next_if(|c| matches!(c, ' '..='?')).is_some() {}
            chars.next_if(|c| matches!(c, '@'..='~'));
        } else if c.is_whitespace() {
            if !text.is_empty() && !text.ends_with(' ') {
                text.push(' ');
            }
        } else if !c.is_control() && !is_invisible(c) {
            text.push(c);
        }
    }
    text.truncate(text.trim_end().len());
    if text.is_ascii() { text } else { unicode::composed(&text) }
}

/// Composed and trimmed, with no control characters but line breaks and tabs.
pub(crate) fn verbatim(raw: &str) -> String {
    let is_kept = |c: &char| !c.is_control() && *c != '\u{feff}' || matches!(c, '\n' | '\t');
    unicode::composed(&String::from_iter(raw.chars().filter(is_kept))).trim().into()
}

/// Zero-width spaces and marks of direction. The joiners stay: Persian and emoji need them.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// In lower case, with full-width and other look-alike letters made plain.
pub(crate) fn fold(text: &str) -> String {
    if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        unicode::plain(text).chars().flat_map(char::to_lowercase).collect()
    }
}

/// Clean text, cut to a length that suits a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
