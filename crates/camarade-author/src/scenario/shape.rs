//! From TOML's tree to a `Scenario`: keys and kinds of value.
//!
//! Serde stops at the first mistake. To find the rest, each definition is read on its own, mended
//! (a misspelt key is put right, anything else is taken out) and read again. So no field of the
//! format is listed here.

use camarade::Scenario;
use camarade::gather::Gather;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use toml::Spanned;
use toml::de::{DeArray, DeTable, DeValue};

use super::findings::{Findings, Span};
use super::tree::{self, Entry, Key, Node};
use super::wording::Complaint;
use super::{MAX_MISTAKES, directives, merge};

/// The most values that are read over again for one definition, so that a huge one is refused quickly.
const BUDGET: usize = 1 << 20;
/// `characters`, `mara`: how many steps lead to a definition.
const DEFINITION_DEPTH: usize = 2;
/// Tables whose fields set the ranges of others, here and elsewhere.
const SET_RANGES: [&str; 4] = ["axes", "signals", "urges", "modifiers"];

#[derive(Clone, Copy, PartialEq)]
enum Need {
    EveryKey,
    /// Another layer may give what is missing.
    SomeKeys,
}

/// Gives nothing only after an error has been added to `findings`.
pub(super) fn read(root: &mut Node<'_>, findings: &mut Findings) -> Option<Scenario> {
    attempt(root).ok().or_else(|| {
        mend_definitions(root, Need::EveryKey, findings);
        mend(root, Need::EveryKey, findings)
    })
}

/// Also says whether nothing was taken out.
pub(super) fn read_as<T: DeserializeOwned + Serialize>(
    root: &mut Node<'_>,
    findings: &mut Findings,
) -> (Option<T>, bool) {
    let before = tree::size(root);
    (mend(root, Need::EveryKey, findings), tree::size(root) == before)
}

pub(super) fn mend_layer(root: &mut Node<'_>, findings: &mut Findings) {
    if attempt::<Scenario>(root).is_err() {
        mend_definitions(root, Need::SomeKeys, findings);
    }
}

/// Puts right the keys at the top of a file, and joins up the names of its settings.
pub(super) fn mend_top(root: &mut Node<'_>, findings: &mut Findings) {
    let mut strays = Vec::new();
    let Some(table) = tree::entries(root) else { return };
    for (key, node) in std::mem::take(table) {
        let name = &**key.get_ref();
        let probe = || attempt::<Scenario>(&holding(&key, emptied(&node))).err();
        let slip = (!directives::KEYS.contains(&name) && !findings.is_full()).then(probe).flatten();
        let Some(Complaint::UnknownKey { typed, mut known }) =
            slip.as_ref().map(|(_, message)| Complaint::read(message))
        else {
            table.insert(key, node);
            continue;
        };
        known.extend(directives::KEYS);
        let complaint = Complaint::UnknownKey { typed, known };
        findings.error(key.span(), complaint.explain(""));
        match complaint.suggestion() {
            Some(meant) => {
                strays.push(holding(&Spanned::new(key.span(), meant.to_owned().into()), node))
            }
            None => lose(&node, findings),
        }
    }
    strays.into_iter().for_each(|stray| merge::merge(root, stray));
    let settings = tree::entries(root).and_then(|root| root.get_mut("settings"));
    if let Some(settings) = settings.and_then(tree::entries) {
        flatten("", std::mem::take(settings), settings, findings);
    }
}

/// `bond.step = 2` and `"bond.step" = 2` are one setting, which a layer must override.
fn flatten<'n>(stem: &str, from: DeTable<'n>, to: &mut DeTable<'n>, findings: &mut Findings) {
    for (key, mut node) in from {
        let name = format!("{stem}{}", key.get_ref());
        if let Some(inner) = tree::entries(&mut node) {
            flatten(&format!("{name}."), std::mem::take(inner), to, findings);
        } else if to.insert(Spanned::new(key.span(), name.clone().into()), node).is_some() {
            findings.error(key.span(), format!("the setting {name:?} is given twice; keep one"));
        }
    }
}

fn holding<'n>(key: &Key<'n>, node: Node<'n>) -> Node<'n> {
    Spanned::new(0..0, DeValue::Table([(key.clone(), node)].into_iter().gather()))
}

fn emptied<'n>(node: &Node<'n>) -> Node<'n> {
    let value = match node.get_ref() {
        DeValue::Table(_) => DeValue::Table(DeTable::new()),
        DeValue::Array(_) => DeValue::Array(DeArray::new()),
        other => other.clone(),
    };
    Spanned::new(node.span(), value)
}

fn mend_definitions(root: &mut Node<'_>, need: Need, findings: &mut Findings) {
    let Some(table) = tree::entries(root) else { return };
    for (key, node) in std::mem::take(table) {
        let is_of_its_kind = attempt::<Scenario>(&holding(&key, emptied(&node))).is_ok();
        let mut mended = |node| {
            let mut piece = holding(&key, node);
            mend::<Scenario>(&mut piece, need, findings);
            Some(tree::entries(&mut piece)?.remove(&key)?.into_inner())
        };
        let span = node.span();
        let whole = match node.into_inner() {
            DeValue::Table(all) if is_of_its_kind => {
                let each = all.into_iter().filter_map(|entry| {
                    let one = DeValue::Table([entry].into_iter().gather());
                    let DeValue::Table(one) = mended(Spanned::new(span.clone(), one))? else {
                        return None;
                    };
                    Some(one)
                });
                Some(DeValue::Table(each.flatten().gather()))
            }
            DeValue::Array(all) if is_of_its_kind => {
                let each = all.into_iter().filter_map(|item| {
                    let one = DeValue::Array([item].into_iter().collect());
                    let DeValue::Array(one) = mended(Spanned::new(span.clone(), one))? else {
                        return None;
                    };
                    Some(one)
                });
                Some(DeValue::Array(each.flatten().collect()))
            }
            other => mended(Spanned::new(span.clone(), other)),
        };
        table.extend(whole.map(|value| (key, Spanned::new(span, value))));
    }
}

/// What cannot be mended is emptied.
fn mend<T: DeserializeOwned + Serialize>(
    root: &mut Node<'_>,
    need: Need,
    findings: &mut Findings,
) -> Option<T> {
    for _ in 0..(BUDGET / tree::size(root)).clamp(1, MAX_MISTAKES + 1) {
        if findings.is_full() {
            break;
        }
        let (span, message) = match attempt(root) {
            Ok(read) => return Some(read),
            Err(slip) => slip,
        };
        let complaint = Complaint::read(&message);
        if complaint.is_missing_key() && need == Need::SomeKeys {
            return None;
        }
        let Some((path, entry)) = locate(root, &span, &complaint) else {
            findings.error(span, &message);
            break;
        };
        let span =
            complaint.unknown_key().map_or_else(|| entry.value.span(), |_| entry.name_span());
        let owner = tree::descend(root, &path).take(DEFINITION_DEPTH).last();
        let owner = owner.map_or(0, |owner| owner.name_span().start);
        if !(complaint.is_missing_key() && findings.follows_from_another(&(owner..owner), "")) {
            findings.error(span.clone(), complaint.explain(findings.source(&span)));
        }
        let new_key = complaint.unknown_key().and_then(|_| complaint.suggestion());
        if let Some(lost) = tree::rename_or_remove(root, &path, new_key) {
            lose(&lost, findings);
            findings.damage(owner..owner + 1);
            if path.len() == DEFINITION_DEPTH || SET_RANGES.contains(&&*path[0]) {
                path.get(1).inspect(|name| findings.lose(name));
            }
        }
    }
    findings.is_blind = true;
    tree::entries(root)?.clear();
    None
}

fn lose(node: &Node<'_>, findings: &mut Findings) {
    match node.get_ref() {
        DeValue::String(word) => findings.lose(word),
        DeValue::Array(list) => list.iter().for_each(|item| lose(item, findings)),
        DeValue::Table(table) => table.iter().for_each(|(key, value)| {
            findings.lose(key.get_ref());
            lose(value, findings);
        }),
        _ => {}
    }
}

fn attempt<T: DeserializeOwned + Serialize>(root: &Node<'_>) -> Result<T, (Span, String)> {
    let read: T =
        tree::for_reading(root).read().map_err(|fault| (fault.span(), fault.to_string()))?;
    let written = serde_json::to_string(&read).unwrap_or_default();
    match list_for_table(root, &serde_json::from_str(&written).unwrap_or_default()) {
        Some(span) => Err((span, "invalid type: sequence, expected a map".into())),
        None => Ok(read),
    }
}

fn locate<'t, 'n>(
    root: &'t Node<'n>,
    span: &Span,
    complaint: &Complaint<'_>,
) -> Option<(Vec<String>, Entry<'t, 'n>)> {
    let has_name = |entry: Entry<'_, '_>| {
        entry.key.is_some_and(|key| Some(&**key.get_ref()) == complaint.unknown_key())
    };
    if let Some(found) = tree::find(root, &|entry| entry.name_span() == *span && has_name(entry)) {
        return Some(found);
    }
    let (mut path, outer) = tree::find(root, &|entry| entry.value.span() == *span)
        .or_else(|| tree::find(root, &|entry| entry.name_span() == *span))?;
    // Serde reads a tagged table, such as a command, whole, and blames all of it.
    let Some((rest, inner)) = tree::find(outer.value, &has_name) else {
        return Some((path, outer));
    };
    path.extend(rest);
    Some((path, inner))
}

/// Inside a command, serde fills a struct from a list by position, which would guess what
/// `personality = [80, 30]` means.
fn list_for_table(node: &Node<'_>, understood: &Value) -> Option<Span> {
    match (node.get_ref(), understood) {
        (DeValue::Array(_), Value::Object(_)) => Some(node.span()),
        (DeValue::Array(list), Value::Array(values)) => {
            list.iter().zip(values).find_map(|(node, value)| list_for_table(node, value))
        }
        (DeValue::Table(table), Value::Object(values)) => {
            table.iter().find_map(|(key, node)| list_for_table(node, values.get(&**key.get_ref())?))
        }
        _ => None,
    }
}
