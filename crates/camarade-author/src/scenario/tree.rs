//! Finds places in TOML's tree: from bytes to a path, and from a path to bytes.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeArray, DeString, DeValue};

pub(super) type Node<'a> = Spanned<DeValue<'a>>;

/// An entry of a table, or an item of a list.
#[derive(Clone, Copy)]
pub(super) struct Entry<'t, 'a> {
    pub key: Option<&'t Spanned<DeString<'a>>>,
    pub value: &'t Node<'a>,
}

impl Entry<'_, '_> {
    /// Its key; for an item of a list, the item.
    pub fn name_span(&self) -> Range<usize> {
        self.key.map_or_else(|| self.value.span(), Spanned::span)
    }
}

/// The keys and list positions that lead to the deepest entry that `fits`, and that entry.
pub(super) fn find<'t, 'a>(
    node: &'t Node<'a>,
    fits: &impl Fn(Entry<'t, 'a>) -> bool,
) -> Option<(Vec<String>, Entry<'t, 'a>)> {
    let search = |(index, entry): (usize, Entry<'t, 'a>)| {
        let (mut path, found) =
            find(entry.value, fits).or_else(|| fits(entry).then(|| (Vec::new(), entry)))?;
        path.insert(
            0,
            entry.key.map_or_else(|| index.to_string(), |key| key.get_ref().to_string()),
        );
        Some((path, found))
    };
    match node.get_ref() {
        DeValue::Table(table) => {
            let entries = table.iter().map(|(key, value)| Entry { key: Some(key), value });
            entries.enumerate().find_map(search)
        }
        DeValue::Array(list) => {
            list.iter().map(|value| Entry { key: None, value }).enumerate().find_map(search)
        }
        _ => None,
    }
}

/// One step down. A setting's name is one step however its dots divide it among tables.
pub(super) fn child<'t, 'a>(node: &'t Node<'a>, step: &str) -> Option<Entry<'t, 'a>> {
    match node.get_ref() {
        DeValue::Array(list) => {
            Some(Entry { key: None, value: list.get(step.parse::<usize>().ok()?)? })
        }
        DeValue::Table(table) => {
            let whole =
                table.get_key_value(step).map(|(key, value)| Entry { key: Some(key), value });
            whole.or_else(|| {
                let mut dots = step.match_indices('.');
                dots.find_map(|(dot, _)| child(table.get(&step[..dot])?, &step[dot + 1..]))
            })
        }
        _ => None,
    }
}

/// The entries along a path, as far as the file has them.
pub(super) fn descend<'t, 'a>(
    root: &'t Node<'a>,
    path: &[String],
) -> impl Iterator<Item = Entry<'t, 'a>> {
    path.iter().scan(root, |node, step| {
        let entry = child(node, step)?;
        *node = entry.value;
        Some(entry)
    })
}

/// What to underline for a problem: the key if it is the key that the message quotes, or if its
/// value is a whole table; otherwise the value.
pub(super) fn span_at(root: &Node<'_>, path: &[String], message: &str) -> Range<usize> {
    let Some(entry) = descend(root, path).last() else { return 0..0 };
    let quotes_key = path.last().is_some_and(|key| message.contains(&format!("{key:?}")));
    if quotes_key || entry.value.get_ref().is_table() {
        entry.name_span()
    } else {
        entry.value.span()
    }
}

/// Takes an entry out, and puts it back under `new_key` if that is free. Says whether it went back.
pub(super) fn rename_or_remove(
    node: &mut Node<'_>,
    path: &[String],
    new_key: Option<&str>,
) -> bool {
    match (node.get_mut(), path) {
        (DeValue::Table(table), [key]) => {
            let Some((key, value)) = table.remove_entry(key.as_str()) else { return false };
            let Some(new_key) = new_key.filter(|key| !table.contains_key(*key)) else {
                return false;
            };
            table.insert(Spanned::new(key.span(), new_key.to_owned().into()), value);
            true
        }
        (DeValue::Array(list), [index]) => {
            let items = std::mem::replace(list, DeArray::new()).into_iter().enumerate();
            let index = index.parse().ok();
            *list = items.filter(|(at, _)| Some(*at) != index).map(|(_, item)| item).collect();
            false
        }
        (DeValue::Table(table), [key, rest @ ..]) => {
            table.get_mut(key.as_str()).is_some_and(|node| rename_or_remove(node, rest, new_key))
        }
        (DeValue::Array(list), [index, rest @ ..]) => {
            let item = index.parse().ok().and_then(|index: usize| list.get_mut(index));
            item.is_some_and(|node| rename_or_remove(node, rest, new_key))
        }
        _ => false,
    }
}
