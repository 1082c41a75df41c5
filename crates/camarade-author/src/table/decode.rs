//! From bytes in any usual encoding to text whose lines end in `\n`.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::TableError;

const SAMPLE: usize = 4096;

/// The text, and whether any of it had to be taken for Windows-1252.
pub(crate) fn decode(bytes: &[u8]) -> Result<(String, bool), TableError> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (sniff(bytes), 0));
    let bytes = &bytes[mark..];
    let mut guessed = false;
    let mut text = String::with_capacity(bytes.len());
    if encoding == UTF_8 {
        // Line by line, so that one row pasted from an old program does not garble the others.
        for line in bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')) {
            if let Ok(line) = str::from_utf8(line) {
                text.push_str(line);
            } else {
                guessed = true;
                text.push_str(&WINDOWS_1252.decode_without_bom_handling(line).0);
            }
        }
    } else {
        text.push_str(&encoding.decode_without_bom_handling(bytes).0);
    }
    if text.starts_with("%PDF-") || looks_binary(&text) {
        return Err(TableError::NotText);
    }
    // "\r\r\n" is what Python's csv module writes on Windows to a file opened as text.
    Ok((text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n"), guessed))
}

/// In UTF-16, every digit and separator has a zero byte, always on the same side.
fn sniff(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    let zeros = |side| sample.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    let dominates =
        |side: usize| zeros(side) > sample.len() / 8 && zeros(side) > 4 * zeros(1 - side);
    match (dominates(0), dominates(1)) {
        (true, _) => UTF_16BE,
        (_, true) => UTF_16LE,
        _ => UTF_8,
    }
}

/// NUL and escape do not count: fixed-width exports and terminals leave them in real text.
fn looks_binary(text: &str) -> bool {
    let odd = |c: &char| c.is_control() && !c.is_whitespace() && !matches!(c, '\0' | '\x1b');
    let sample = || text.chars().take(SAMPLE);
    sample().filter(odd).count() > 2 + sample().count() / 25
}
