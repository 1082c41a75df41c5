//! The keys that speak to the reader, and are no part of a `Scenario`.

use camarade::Scenario;
use serde::{Deserialize, Serialize};
use toml::Spanned;
use toml::de::DeValue;

use super::findings::{Findings, Span};
use super::shape;
use super::tree::{self, Node};

pub(super) const KEYS: [&str; 3] = ["builds_on", "remove", "cast"];

#[derive(Default)]
pub(super) struct Directives {
    pub builds_on: Vec<Spanned<String>>,
    pub removals: Vec<Spanned<String>>,
    /// With the place of its `file`.
    pub cast: Option<(Span, CastDef)>,
}

/// Characters and groups from a table.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct CastDef {
    /// A CSV, TSV or xlsx file, relative to this one.
    pub file: String,
    /// The scale of its traits, such as "1..5"; 0..100 if not given.
    pub scale: Option<String>,
    /// The archetype from which its characters take all but their traits.
    pub archetype: Option<String>,
    /// The task of each of its groups.
    pub task: Option<String>,
}

/// What a file says to the reader.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(super) struct Written {
    /// Files that apply before this one, relative to it; or names of bundled scenarios.
    builds_on: Vec<String>,
    /// What to take out of the files before this one, such as "characters.tom".
    remove: Vec<String>,
    /// Characters and groups from a table, which `[characters.KEY]` and `[groups.KEY]` refine.
    cast: Option<CastDef>,
}

pub(super) fn take(root: &mut Node<'_>, findings: &mut Findings) -> Directives {
    let mut own = tree::table(root.span(), []);
    if let (Some(from), Some(to)) = (tree::entries(root), tree::entries(&mut own)) {
        to.extend(KEYS.iter().filter_map(|key| from.remove_entry(*key)));
    }
    let (written, is_whole) = shape::read_as::<Written>(&mut own, findings);
    findings.is_blind |= !is_whole || KEYS.iter().any(|key| findings.has_lost(key));
    let listed = |key| {
        let items = own.get_ref().get(key).and_then(|list| list.get_ref().as_array());
        let item = |it: &Node<'_>| Some(Spanned::new(it.span(), it.get_ref().as_str()?.to_owned()));
        items.into_iter().flatten().filter_map(item).collect()
    };
    let file = own.get_ref().get("cast").and_then(|cast| cast.get_ref().get("file"));
    Directives {
        builds_on: listed("builds_on"),
        removals: listed("remove"),
        cast: file.map(Spanned::span).zip(written.and_then(|written| written.cast)),
    }
}

/// Another format has other keys, and to list them as mistakes would hide the cause.
pub(super) fn has_our_format(root: &Node<'_>, findings: &mut Findings) -> bool {
    let known = Scenario::FORMAT;
    let Some(format) = root.get_ref().get("format") else {
        if !findings.has_lost("format") {
            let help = format!("put `format = {known}` at the top, before any [table]");
            findings.error(root.span(), format!("the format is not given; {help}"));
        }
        return true;
    };
    let message = match format.get_ref() {
        DeValue::Integer(number) => match u64::from_str_radix(number.as_str(), number.radix()) {
            Ok(found) if found == u64::from(known) => return true,
            Ok(found) if found > u64::from(known) => format!(
                "this is format {found}, from a newer release; update Camarade, since this one \
                 reads format {known}"
            ),
            _ => format!("there is no such format; write `format = {known}`"),
        },
        _ => format!("the format is a whole number without quotes; write `format = {known}`"),
    };
    findings.error(format.span(), message);
    false
}
