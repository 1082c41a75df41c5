//! Lays one file's tree over another's. Each value keeps the place that it came from.

use std::collections::{BTreeMap, BTreeSet};

use camarade::gather::Gather;
use toml::Spanned;
use toml::de::{DeArray, DeValue};

use super::tree::{self, Node};

/// Lists in a definition that mean something only as a whole.
const REPLACED: [&str; 2] = ["when", "steps"];

pub(super) fn merge<'n>(base: &mut Node<'n>, layer: Node<'n>) {
    lay(base, layer, &mut Vec::new());
}

fn lay<'n>(base: &mut Node<'n>, layer: Node<'n>, path: &mut Vec<String>) {
    let span = layer.span();
    let is_replaced = matches!(&path[..], [_, _, field] if REPLACED.contains(&&**field));
    match (base.get_mut(), layer.into_inner()) {
        (DeValue::Table(old), DeValue::Table(new)) if !old.is_empty() => {
            if matches!(&path[..], [table, _] if table == "conversations")
                && new.contains_key("source")
            {
                old.remove("file");
            }
            for (key, mut value) in new {
                if let Some(mut under) = old.remove(&**key.get_ref()) {
                    path.push(key.get_ref().to_string());
                    lay(&mut under, value, path);
                    path.pop();
                    value = under;
                }
                old.insert(key, value);
            }
        }
        (DeValue::Array(old), DeValue::Array(new)) if *path == ["bonds"] => lay_bonds(old, new),
        (DeValue::Array(old), DeValue::Array(new)) if *path == ["script"] => {
            new.into_iter().for_each(|step| old.push(step));
        }
        (DeValue::Array(old), DeValue::Array(new)) if !is_replaced && are_names(old) => {
            let known: BTreeSet<_> = old.iter().filter_map(tree::item_name).gather();
            let is_new =
                |item: &Node<'_>| tree::item_name(item).is_none_or(|it| !known.contains(&it));
            new.into_iter().filter(is_new).for_each(|item| old.push(item));
        }
        (_, value) => *base = Spanned::new(span, value),
    }
}

fn are_names(list: &DeArray<'_>) -> bool {
    list.iter().all(|item| item.get_ref().is_str())
}

fn lay_bonds<'n>(old: &mut DeArray<'n>, new: DeArray<'n>) {
    let ends = |bond: &Node<'_>| ["from", "to"].map(|end| tree::field(bond, end).map(String::from));
    let mut places: BTreeMap<_, _> = old.iter().map(ends).zip(0..).gather();
    for bond in new {
        // A place is used once, so that a bond that a layer gives twice is still refused.
        match places.remove(&ends(&bond)) {
            Some::<usize>(place) => lay(&mut (**old)[place], bond, &mut vec![String::new()]),
            None => old.push(bond),
        }
    }
}
