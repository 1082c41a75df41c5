//! From bytes in any usual encoding to text whose lines end in `\n`.

use super::TableError;

const SAMPLE: usize = 4096;
/// Bytes 0x80 to 0x9F of Windows-1252. Every other byte is the code point of its number. A library
/// would bring the tables of every other encoding into WebAssembly.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Utf8,
    Utf16Big,
    Utf16Little,
}

/// The text, and whether any of it had to be taken for Windows-1252.
pub(crate) fn decode(bytes: &[u8]) -> Result<(String, bool), TableError> {
    let (encoding, mark) = match bytes {
        [0xEF, 0xBB, 0xBF, ..] => (Encoding::Utf8, 3),
        [0xFE, 0xFF, ..] => (Encoding::Utf16Big, 2),
        [0xFF, 0xFE, ..] => (Encoding::Utf16Little, 2),
        _ => (sniff(bytes), 0),
    };
    let bytes = &bytes[mark..];
    let mut guessed = false;
    let mut text = String::with_capacity(bytes.len());
    if encoding == Encoding::Utf8 {
        // Line by line, so that one row pasted from an old program does not garble the others.
        for line in bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')) {
            if let Ok(line) = str::from_utf8(line) {
                text.push_str(line);
            } else {
                guessed = true;
                text.extend(line.iter().copied().map(from_windows_1252));
            }
        }
    } else {
        let unit =
            if encoding == Encoding::Utf16Big { u16::from_be_bytes } else { u16::from_le_bytes };
        let (pairs, odd) = bytes.as_chunks();
        let letters = char::decode_utf16(pairs.iter().copied().map(unit));
        text.extend(letters.map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER)));
        text.extend(odd.first().map(|_| char::REPLACEMENT_CHARACTER));
    }
    if text.starts_with("%PDF-") || looks_binary(&text) {
        return Err(TableError::NotText);
    }
    // "\r\r\n" is what Python's csv module writes on Windows to a file opened as text.
    Ok((text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n"), guessed))
}

fn from_windows_1252(byte: u8) -> char {
    let special = byte.checked_sub(0x80).filter(|at| *at < 32);
    special.and_then(|at| WINDOWS_1252.chars().nth(at.into())).unwrap_or(byte.into())
}

/// In UTF-16, every digit and separator has a zero byte, always on the same side.
fn sniff(bytes: &[u8]) -> Encoding {
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    let zeros = |side| sample.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    let dominates =
        |side: usize| zeros(side) > sample.len() / 8 && zeros(side) > 4 * zeros(1 - side);
    match (dominates(0), dominates(1)) {
        (true, _) => Encoding::Utf16Big,
        (_, true) => Encoding::Utf16Little,
        _ => Encoding::Utf8,
    }
}

/// NUL and escape do not count: fixed-width exports and terminals leave them in real text.
fn looks_binary(text: &str) -> bool {
    let odd = |c: &char| c.is_control() && !c.is_whitespace() && !matches!(c, '\0' | '\x1b');
    let sample = || text.chars().take(SAMPLE);
    sample().filter(odd).count() > 2 + sample().count() / 25
}
