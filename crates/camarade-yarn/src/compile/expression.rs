//! Screening an expression: its shape, its size and its functions' names. Not its types.

use crate::error::unknown;
use crate::limits;

/// Longer ones first, where one starts another.
const SIGNS: [&str; 14] =
    ["<=", ">=", "==", "!=", "&&", "||", "<", ">", "^", "+", "-", "*", "/", "%"];
const WORDS: [&str; 10] = ["is", "eq", "neq", "lt", "lte", "gt", "gte", "and", "or", "xor"];

pub(super) fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches([' ', '\t'])
}

/// The letters, digits and underscores that open the text, and the rest.
pub(super) fn name(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len()))
}

pub(super) fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_numeric()) && name(text).1.is_empty()
}

/// What follows the number, string, `true` or `false` that opens the text.
pub(super) fn literal(text: &str) -> Option<&str> {
    if let Some(mut rest) = text.strip_prefix('"') {
        loop {
            rest = &rest[rest.find(['"', '\\'])?..];
            match rest.strip_prefix('\\') {
                Some(escaped) => rest = escaped.strip_prefix(['"', '\\'])?,
                None => return Some(&rest[1..]),
            }
        }
    }
    let (word, rest) = name(text);
    let is_digits = |word: &str| !word.is_empty() && word.bytes().all(|b| b.is_ascii_digit());
    match rest.strip_prefix('.').map(name) {
        _ if word == "true" || word == "false" => Some(rest),
        // Yarn Spinner's numbers are single floats.
        _ if !is_digits(word) || word.len() > 30 => None,
        Some((decimals, rest)) => is_digits(decimals).then_some(rest),
        None => Some(rest),
    }
}

pub(super) fn unexpected(rest: &str, wanted: &str) -> String {
    let word = match name(rest).0 {
        "" if rest.starts_with(">>") => ">>",
        "" => rest.split_inclusive(|_| true).next().unwrap_or_default(),
        word => word,
    };
    match word {
        "" => format!("the line ends where it needs {wanted}"),
        word => format!("found \"{word}\" where it needs {wanted}"),
    }
}

/// Reads up to and including `end`, and gives what follows.
pub(super) fn read<'a>(text: &'a str, end: &str, functions: &[&str]) -> Result<&'a str, String> {
    // For each open bracket, whether it is a call's.
    let (mut brackets, mut operators, mut rest) = (Vec::new(), 0, text);
    loop {
        rest = skip_spaces(term(rest, &mut brackets, &mut operators, functions)?);
        while let Some(after) = rest.strip_prefix(')').filter(|_| !brackets.is_empty()) {
            brackets.pop();
            rest = skip_spaces(after);
        }
        if let Some(after) = rest.strip_prefix(end) {
            return if brackets.is_empty() {
                Ok(after)
            } else {
                Err("a \"(\" is never closed".into())
            };
        }
        let sign = SIGNS.iter().find_map(|sign| rest.strip_prefix(sign));
        let word = Some(name(rest)).filter(|(word, _)| WORDS.contains(word)).map(|(_, rest)| rest);
        let comma = rest.strip_prefix(',').filter(|_| brackets.last() == Some(&true));
        operators += 1;
        rest = sign.or(word).or(comma).ok_or_else(|| match rest.starts_with('=') {
            true => "compare with ==, not with \"=\"".into(),
            false => unexpected(rest, &format!("an operator or {end}")),
        })?;
    }
}

/// Reads through any signs and opening brackets, and then one value.
fn term<'a>(
    mut rest: &'a str,
    brackets: &mut Vec<bool>,
    operators: &mut usize,
    functions: &[&str],
) -> Result<&'a str, String> {
    loop {
        if brackets.len() > limits::BRACKETS || *operators > limits::OPERATORS {
            let (operators, brackets) = (limits::OPERATORS, limits::BRACKETS);
            return Err(format!(
                "an expression has at most {operators} operators, in {brackets} levels of brackets"
            ));
        }
        rest = skip_spaces(rest);
        let (word, after) = name(rest.strip_prefix('$').unwrap_or(rest));
        if let Some(after) = literal(rest) {
            return Ok(after);
        } else if rest.starts_with('$') {
            return is_name(word).then_some(after).ok_or("\"$\" needs a variable's name".into());
        } else if let Some(after) =
            rest.strip_prefix(['-', '!']).or((word == "not").then_some(after))
        {
            (rest, *operators) = (after, *operators + 1);
        } else if let Some(after) = rest.strip_prefix('(') {
            brackets.push(false);
            rest = after;
        } else if let Some(inside) = skip_spaces(after).strip_prefix('(').filter(|_| is_name(word))
        {
            if !functions.contains(&word) {
                return Err(unknown("function", word, functions));
            }
            match skip_spaces(inside).strip_prefix(')') {
                // The compiler takes the argument of these for granted.
                Some(_) if ["visited", "visited_count"].contains(&word) => {
                    return Err(format!("{word:?} needs the name of a node"));
                }
                Some(after) => return Ok(after),
                None => brackets.push(true),
            }
            rest = inside;
        } else if rest.starts_with('"') {
            return Err(
                "this string is never closed, or has a backslash before neither \" nor \\".into()
            );
        } else if is_name(word) {
            return Err(format!(
                "{word:?} is no value. Write ${word} for a variable, or put it in quotes"
            ));
        } else {
            return Err(unexpected(rest, "a value"));
        }
    }
}
