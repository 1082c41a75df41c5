//! Serde's and TOML's complaints, in an author's words. One that is not recognised stays as it is.

use crate::table::text::excerpt;

/// Words that an author may well try, and the format's own.
const SYNONYMS: &[(&str, &str)] = &[
    ("traits", "personality"),
    ("include", "builds_on"),
    ("includes", "builds_on"),
    ("import", "builds_on"),
    ("extends", "builds_on"),
    ("extends", "archetype"),
    ("like", "archetype"),
    ("if", "when"),
    ("conditions", "when"),
    ("action", "does"),
    ("target", "to"),
    ("cue", "on"),
    ("time", "at"),
    ("says", "text"),
    ("description", "about"),
    ("barks", "lines"),
    ("size", "count"),
];

/// What serde found wrong.
pub(super) enum Complaint<'a> {
    UnknownKey { typed: &'a str, known: Vec<&'a str> },
    UnknownWord { typed: &'a str, known: Vec<&'a str> },
    MissingKey(&'a str),
    WrongKind { found: &'a str, expected: &'a str },
    Other(&'a str),
}

impl<'a> Complaint<'a> {
    pub fn read(message: &'a str) -> Self {
        // From the right, since what the author typed can hold anything.
        let unknown = |opening: &str| {
            let (typed, known) = message.strip_prefix(opening)?.rsplit_once("`, expected ")?;
            Some((typed, known.split('`').skip(1).step_by(2).collect()))
        };
        let invalid = ["invalid type: ", "invalid value: "]
            .iter()
            .find_map(|opening| message.strip_prefix(opening)?.rsplit_once(", expected "));
        if let Some((typed, known)) = unknown("unknown field `") {
            Self::UnknownKey { typed, known }
        } else if let Some((typed, known)) = unknown("unknown variant `") {
            Self::UnknownWord { typed, known }
        } else if let Some(key) = message.strip_prefix("missing field `") {
            Self::MissingKey(key.trim_end_matches('`'))
        } else if let Some((found, expected)) = invalid {
            Self::WrongKind { found, expected }
        } else {
            Self::Other(message)
        }
    }

    pub fn unknown_key(&self) -> Option<&'a str> {
        if let Self::UnknownKey { typed, .. } = self { Some(typed) } else { None }
    }

    pub fn is_missing_key(&self) -> bool {
        matches!(self, Self::MissingKey(_))
    }

    /// The known key or word that was most likely meant.
    pub fn suggestion(&self) -> Option<&'a str> {
        let (Self::UnknownKey { typed, known } | Self::UnknownWord { typed, known }) = self else {
            return None;
        };
        let is_known = |(other, meant): &&(&str, &str)| other == typed && known.contains(meant);
        let synonym = SYNONYMS.iter().find(is_known).map(|(_, meant)| *meant);
        let shortened = || {
            let opens_so = |name: &&&str| {
                let mut openings = (typed.len()..typed.len() + 2).filter_map(|end| name.get(..end));
                let slips = usize::from(typed.len() > 5);
                typed.len() > 3 && openings.any(|it| strsim::osa_distance(typed, it) <= slips)
            };
            let mut longer = known.iter().filter(opens_so);
            longer.next().copied().filter(|_| longer.next().is_none())
        };
        synonym.or_else(|| nearest(typed, known.iter().copied())).or_else(shortened)
    }

    /// `source` is the text that is blamed.
    pub fn explain(&self, source: &str) -> String {
        let hint = |known: &[&str], plural: &str| match self.suggestion() {
            Some(near) => format!("did you mean {near:?}?"),
            None => format!("the {plural} are {}", known.join(", ")),
        };
        match self {
            Self::UnknownKey { typed, known } => {
                format!("there is no key {:?} here; {}", excerpt(typed), hint(known, "keys"))
            }
            Self::UnknownWord { typed, known } => {
                format!("there is no choice {:?} here; {}", excerpt(typed), hint(known, "choices"))
            }
            Self::MissingKey(key) => format!("this needs `{key}`"),
            Self::WrongKind { found, expected } => wrong_kind(found, expected, source),
            Self::Other(message) if message.starts_with("wanted ") => {
                "this must be a word in quotes".into()
            }
            // An untagged enum says only what it expects.
            Self::Other(message) if message.starts_with("a ") => format!("this takes {message}"),
            Self::Other(message) => (*message).into(),
        }
    }
}

fn wrong_kind(found: &str, expected: &str, source: &str) -> String {
    let is_header = found == "map" && source.starts_with('[');
    let is_table =
        expected == "a map" || expected.starts_with("struct ") || expected.contains("tagged enum");
    let wanted = match expected {
        "a sequence" if is_header && !source.starts_with("[[") => {
            return format!("there can be several of these; write [{}]", excerpt(source));
        }
        _ if source.starts_with("[[") && matches!(found, "map" | "sequence") => {
            return list_for_table(source);
        }
        "a sequence" if found.starts_with("string") => {
            return format!("this must be a list; write [{}]", excerpt(source));
        }
        _ if expected == "struct CastDef" && found.starts_with("string") => {
            return format!("this must be a table; write {{ file = {} }}", excerpt(source));
        }
        "a sequence" => "a list in square brackets",
        _ if is_table && found == "sequence" => return list_for_table(source),
        _ if is_table => "a table",
        "a string" | "variant identifier" => "text in quotes",
        "a boolean" => "true or false",
        "f32" | "f64" => "a number",
        "i32" | "i64" => "a whole number",
        "u8" | "u16" | "u32" | "u64" => "a whole number, not negative or huge",
        other => other,
    };
    let is_bare = matches!(expected, "a boolean" | "f32" | "f64") && found.starts_with("string");
    format!("this must be {wanted}{}", if is_bare { ", without quotes" } else { "" })
}

fn list_for_table(source: &str) -> String {
    if source.starts_with("[[") && source.ends_with("]]") {
        "this is a table, not a list; write it in single brackets, as in [characters.mara]".into()
    } else {
        "this must be a table that names each value, as in { key = value }".into()
    }
}

/// Adds the likely cause, where the line shows one.
pub(super) fn of_syntax(message: &str, line: &str) -> String {
    let has_decimal_comma = |triple: &[u8]| {
        triple[0].is_ascii_digit() && triple[1] == b',' && triple[2].is_ascii_digit()
    };
    let is_odd_space = |c: char| (c.is_whitespace() && !c.is_ascii()) || c == '\u{200b}';
    let cause = if message.starts_with("duplicate key") {
        return "this is given twice. Keep one, or rename the other".into();
    } else if line.starts_with("<<<<<<<") {
        return "this is a merge conflict. Resolve it".into();
    } else if line.starts_with("```") {
        "Remove this line, which is Markdown"
    } else if line.contains(['“', '”', '‘', '„']) {
        "Type straight quotes (\"), not curly ones"
    } else if line.contains(is_odd_space) {
        "The line has a no-break or other special space; type a plain one"
    } else if !line.contains('[') && line.as_bytes().windows(3).any(has_decimal_comma) {
        "Write a decimal with a point, as in 0.5"
    } else if message.starts_with("string values must be quoted")
        || message.starts_with("invalid boolean")
    {
        return "this needs quotes; put text or a length of time in them, as in \"tom\" or \"2s\". \
                Numbers, true and false go without"
            .into();
    } else if message.starts_with("invalid unquoted key") {
        return "this key has more than a to z, digits, _ and -; put it in quotes".into();
    } else if message.starts_with("invalid basic string")
        || message.starts_with("invalid literal string")
    {
        "Close the quote on this line, or use \"\"\" round text of several lines"
    } else if message.starts_with("key with no value") {
        "Write `key = value`, or start a comment with #"
    } else if loses_the_thread(message) {
        return format!("this is not TOML: {message}. Is a bracket or a quote above left open?");
    } else {
        return format!("this is not TOML: {message}");
    };
    format!("this is not TOML. {cause}")
}

/// Whether the parser can no longer tell where values start and end.
pub(super) fn loses_the_thread(message: &str) -> bool {
    ["array", "inline table", "multi-line"].iter().any(|open| message.contains(open))
}

/// The known name that `typed` is most likely a slip for.
pub(super) fn nearest<'k>(typed: &str, known: impl Iterator<Item = &'k str>) -> Option<&'k str> {
    const MOST_COMPARED: usize = 2_000;
    let typed = excerpt(typed).to_lowercase();
    let allowed = (typed.chars().count() / 3).max(1);
    let close = known.filter(|name| name.len().abs_diff(typed.len()) <= 2 * allowed);
    let slips = close
        .take(MOST_COMPARED)
        .map(|name| (strsim::osa_distance(&typed, &name.to_lowercase()), name));
    slips.filter(|(slips, _)| *slips <= allowed).min().map(|(_, name)| name)
}

/// The first name that a message has in quotes.
pub(super) fn quoted(message: &str) -> Option<&str> {
    Some(message.split_once('"')?.1.split_once('"')?.0)
}

/// A message says what is wrong and then, after a semicolon or a full stop, what to do.
pub(super) fn split_help(message: &str) -> (&str, Option<String>) {
    let (mut is_quoted, mut last) = (false, ' ');
    for (at, letter) in message.char_indices() {
        is_quoted ^= letter == '"' && last != '\\';
        if letter == ' ' && !is_quoted && matches!(last, ';' | '.') {
            let mut help = message[at + 1..].chars();
            let first = help.next().map(|first| first.to_ascii_lowercase());
            return (&message[..at - 1], Some(first.into_iter().chain(help).collect()));
        }
        last = letter;
    }
    (message, None)
}
