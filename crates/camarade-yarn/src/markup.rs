//! From a line as it is written to plain words: slots, `select`, `plural`, `ordinal` and other tags.
//!
//! What is filled in is never read as markup, so a player's name stays text.

use crate::value::Value;

/// Fills in the slots, and nothing else.
pub(crate) fn fill(template: &str, arguments: &[Value]) -> String {
    let (mut text, mut rest) = (String::new(), template);
    while let Some(at) = rest.find('{') {
        text += &rest[..at];
        rest = &rest[at..];
        match slot(rest).and_then(|(index, after)| Some((arguments.get(index)?, after))) {
            Some((value, after)) => (text, rest) = (text + &value.to_string(), after),
            None => (text, rest) = (text + "{", &rest[1..]),
        }
    }
    text + rest
}

/// The number of the slot that opens this text, and what follows it.
pub(crate) fn slot(text: &str) -> Option<(usize, &str)> {
    let (digits, after) = text.strip_prefix('{')?.split_once('}')?;
    Some((digits.parse().ok()?, after))
}

/// A command's word. One that is a slot and no more keeps its value whole.
pub(crate) fn argument(word: &str, values: &[Value]) -> Value {
    let whole = slot(word).filter(|(_, after)| after.is_empty());
    let whole = whole.and_then(|(index, _)| values.get(index).cloned());
    whole.unwrap_or_else(|| fill(word, values).into())
}

/// A line whose markup is broken is shown as it is written.
pub(crate) fn plain(template: &str, arguments: &[Value], language: &str) -> String {
    render(template, arguments, language).unwrap_or_else(|_| fill(template, arguments))
}

pub(crate) fn render(
    template: &str,
    arguments: &[Value],
    language: &str,
) -> Result<String, String> {
    let (mut text, mut rest, mut open) = (String::new(), template, Vec::new());
    let literal = |text: &str| fill(&text.replace("\\]", "]"), arguments);
    while let Some((before, after)) = rest.split_once('[') {
        if let Some(before) = before.strip_suffix('\\') {
            (text, rest) = (text + &literal(before) + "[", after);
            continue;
        }
        text += &literal(before);
        let tag;
        (tag, rest) = Tag::read(after)?;
        match (tag.name, tag.form) {
            ("", Form::Closing) => open.clear(),
            (name, Form::Closing) => {
                let at = open.iter().rposition(|open| *open == name);
                open.remove(at.ok_or_else(|| format!("\"[/{name}]\" closes nothing"))?);
            }
            ("nomarkup", Form::Opening) => {
                let inside;
                (inside, rest) = rest.split_once("[/nomarkup]").unwrap_or((rest, ""));
                text += &fill(inside, arguments);
            }
            ("select" | "plural" | "ordinal", Form::Whole) => {
                text += &tag.pick(arguments, language)?
            }
            (_, Form::Whole) if text.is_empty() || text.ends_with(' ') => rest = rest.trim_start(),
            (_, Form::Whole) => {}
            (name, Form::Opening) => open.push(name),
        }
    }
    match open.first() {
        Some(name) => Err(format!("\"[{name}\" is never closed")),
        None => Ok(text + &literal(rest)),
    }
}

#[derive(Clone, Copy)]
enum Form {
    Opening,
    Closing,
    Whole,
}

struct Tag<'a> {
    name: &'a str,
    form: Form,
    properties: Vec<(&'a str, &'a str)>,
}

fn word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    let is_part = |c: char| c.is_alphanumeric() || "_-.{}".contains(c);
    text.split_at(text.find(|c| !is_part(c)).unwrap_or(text.len()))
}

impl<'a> Tag<'a> {
    /// Reads what follows a `[`, and gives what follows the `]`.
    fn read(text: &'a str) -> Result<(Self, &'a str), String> {
        let broken = || "\"[\" opens no sound tag (write \\[ for a bracket)".to_owned();
        let closing = text.trim_start().strip_prefix('/');
        let (name, after) = word(closing.unwrap_or(text));
        // In `[wave=2]` the name is a property too.
        let mut rest = if after.starts_with('=') { text } else { after };
        let mut properties = Vec::new();
        loop {
            rest = rest.trim_start();
            let end = match (rest.strip_prefix(']'), rest.strip_prefix("/]")) {
                (Some(after), _) if closing.is_some() => Some((Form::Closing, after)),
                _ if name.is_empty() => return Err(broken()),
                (Some(after), _) => Some((Form::Opening, after)),
                (_, after) => after.map(|after| (Form::Whole, after)),
            };
            if let Some((form, after)) = end {
                return Ok((Self { name, form, properties }, after));
            }
            let (key, after) = word(rest);
            let after = after.trim_start().strip_prefix('=').ok_or_else(broken)?.trim_start();
            let value;
            (value, rest) = match after.strip_prefix('"') {
                Some(quoted) => {
                    let is_end = |(at, _): &(usize, &str)| !quoted[..*at].ends_with('\\');
                    let (end, _) = quoted.match_indices('"').find(is_end).ok_or_else(broken)?;
                    (&quoted[..end], &quoted[end + 1..])
                }
                None => word(after),
            };
            properties.push((key, value));
        }
    }

    /// Where no wording fits, `other` stands in, and then the value itself.
    fn pick(&self, arguments: &[Value], language: &str) -> Result<String, String> {
        let get = |key: &str| self.properties.iter().find(|(own, _)| *own == key).map(|(_, v)| *v);
        let value = get("value").ok_or_else(|| format!("\"[{}\" needs a value", self.name))?;
        let value = fill(value, arguments);
        let case = match self.name {
            "select" => Some(value.as_str()),
            name => plural_case(&value, language, name == "ordinal"),
        };
        let wording =
            case.and_then(get).or_else(|| get("other")).unwrap_or("%").replace("\\\"", "\"");
        let pieces =
            |part: &str| Vec::from_iter(part.split('%').map(|p| fill(p, arguments))).join(&value);
        Ok(Vec::from_iter(wording.split("\\%").map(pieces)).join("%"))
    }
}

#[cfg(feature = "compiler")]
fn plural_case(number: &str, language: &str, is_ordinal: bool) -> Option<&'static str> {
    use icu_plurals::{PluralCategory, PluralRules};
    let locale = language.parse::<icu_locale_core::Locale>().ok()?.into();
    let rules =
        if is_ordinal { PluralRules::try_new_ordinal } else { PluralRules::try_new_cardinal };
    Some(match rules(locale).ok()?.category_for(&number.parse::<fixed_decimal::Decimal>().ok()?) {
        PluralCategory::Zero => "zero",
        PluralCategory::One => "one",
        PluralCategory::Two => "two",
        PluralCategory::Few => "few",
        PluralCategory::Many => "many",
        PluralCategory::Other => "other",
    })
}

#[cfg(not(feature = "compiler"))]
fn plural_case(_: &str, _: &str, _: bool) -> Option<&'static str> {
    None
}

pub(crate) fn is_language(tag: &str) -> bool {
    plural_case("1", tag, false).is_some()
}
