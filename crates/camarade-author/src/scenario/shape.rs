//! From TOML's tree to a `Scenario`: keys and kinds of value.
//!
//! Serde stops at the first mistake. To find the next, the tree is mended (a misspelt key is put
//! right, anything else is taken out) and read again. So no key of the format is listed here.

use std::ops::Range;

use camarade::Scenario;
use serde::Deserialize;
use serde_json::Value;
use toml::de::{DeValue, ValueDeserializer};

use super::error::Finding;
use super::tree::{self, Entry, Node};
use super::{MAX_MISTAKES, wording};

/// The most text that is read in all, so that a large file with many mistakes is refused quickly.
const BUDGET_BYTES: usize = 8 << 20;
/// `characters`, `mara`: how many steps lead to a definition.
const DEFINITION_DEPTH: usize = 2;

/// What is left of a scenario once its mistakes are taken out.
pub(super) struct Reading {
    pub scenario: Scenario,
    /// The definitions that lost something.
    damaged: Vec<Range<usize>>,
    lost_definitions: bool,
}

impl Reading {
    /// Whether a problem at this path is the author's, and no result of the mending.
    pub fn is_sound_at(&self, root: &Node<'_>, path: &[String]) -> bool {
        !self.lost_definitions && !self.damaged.contains(&definition(root, path))
    }
}

fn definition(root: &Node<'_>, path: &[String]) -> Range<usize> {
    let entry = tree::descend(root, path).take(DEFINITION_DEPTH).last();
    entry.map_or(0..0, |entry| entry.name_span())
}

/// Adds to `findings`, which is never left empty when there is no reading.
pub(super) fn read(
    text: &str,
    root: &mut Node<'_>,
    findings: &mut Vec<Finding>,
) -> Option<Reading> {
    let (mut damaged, mut lost_definitions) = (Vec::new(), false);
    for _ in 0..(BUDGET_BYTES / text.len().max(1)).clamp(1, 2 * MAX_MISTAKES) {
        let error = match Scenario::deserialize(ValueDeserializer::from(root.clone())) {
            Ok(scenario) => {
                let understood = serde_json::to_value(&scenario).unwrap_or_default();
                let before = findings.len();
                find_lists_for_tables(text, root, &understood, findings);
                lost_definitions |= findings.len() > before;
                return Some(Reading { scenario, damaged, lost_definitions });
            }
            Err(error) => error,
        };
        let complaint = wording::Complaint::read(error.message());
        let span = error.span().unwrap_or_default();
        let Some((path, entry)) = locate(root, &span, &complaint) else {
            findings.push(Finding::new(span, error.message()));
            return None;
        };
        let span =
            if complaint.unknown_key().is_some() { entry.name_span() } else { entry.value.span() };
        let owner = definition(root, &path);
        if !(complaint.is_missing_key() && damaged.contains(&owner)) {
            let message = complaint.explain(text.get(span.clone()).unwrap_or_default());
            findings.push(Finding::new(span, message));
        }
        // Nothing refers to an item of a list, or to a lone value, by name.
        let could_be_named = path.len() <= DEFINITION_DEPTH
            && entry.key.is_some()
            && (path.len() == DEFINITION_DEPTH || is_container(entry.value));
        let new_key = complaint.unknown_key().and_then(|_| complaint.suggestion());
        if !tree::rename_or_remove(root, &path, new_key) {
            damaged.push(owner);
            lost_definitions |= could_be_named;
        }
    }
    None
}

fn is_container(node: &Node<'_>) -> bool {
    node.get_ref().is_table() || node.get_ref().is_array()
}

fn locate<'t, 'a>(
    root: &'t Node<'a>,
    span: &Range<usize>,
    complaint: &wording::Complaint<'_>,
) -> Option<(Vec<String>, Entry<'t, 'a>)> {
    let has_name = |entry: Entry<'_, '_>| {
        entry.key.is_some_and(|key| Some(&**key.get_ref()) == complaint.unknown_key())
    };
    if let Some(found) = tree::find(root, &|entry| entry.name_span() == *span && has_name(entry)) {
        return Some(found);
    }
    let (mut path, outer) = tree::find(root, &|entry| entry.value.span() == *span)?;
    // Serde reads a tagged table, such as a command, whole, and blames all of it.
    let Some((rest, inner)) = tree::find(outer.value, &has_name) else {
        return Some((path, outer));
    };
    path.extend(rest);
    Some((path, inner))
}

/// Serde fills a struct from a list by position, which would guess what `personality = [80, 30]`
/// means.
fn find_lists_for_tables(
    text: &str,
    node: &Node<'_>,
    understood: &Value,
    findings: &mut Vec<Finding>,
) {
    match (node.get_ref(), understood) {
        (DeValue::Array(list), Value::Object(_)) => {
            let span = list.first().filter(|item| item.get_ref().is_table()).unwrap_or(node).span();
            let message = wording::list_for_table(text.get(span.clone()).unwrap_or_default());
            findings.push(Finding::new(span, message));
        }
        (DeValue::Array(list), Value::Array(values)) => {
            for (node, value) in list.iter().zip(values) {
                find_lists_for_tables(text, node, value, findings);
            }
        }
        (DeValue::Table(table), Value::Object(values)) => {
            for (key, node) in table {
                if let Some(value) = values.get(&**key.get_ref()) {
                    find_lists_for_tables(text, node, value, findings);
                }
            }
        }
        _ => {}
    }
}
