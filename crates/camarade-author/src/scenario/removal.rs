//! `remove = ["characters.tom"]`: taking things out of the files that came before.

use std::collections::{BTreeMap, BTreeSet};

use camarade::gather::Gather;
use toml::Spanned;
use toml::de::{DeArray, DeValue};

use super::findings::Findings;
use super::tree::{self, Node};
use super::wording;

/// What is left of a path, and the whole of it.
type Wish<'w> = (&'w str, &'w Spanned<String>);

/// `layer` is what the same file goes on to give.
pub(super) fn apply<'n>(
    root: &mut Node<'n>,
    paths: &[Spanned<String>],
    layer: &Node<'n>,
    findings: &mut Findings,
) {
    remove(root, paths.iter().map(|path| (&**path.get_ref(), path)).collect(), findings);

    let has = |file: &Node<'_>, key| {
        file.get_ref().get("characters").is_some_and(|all| all.get_ref().get(key).is_some())
    };
    let named = paths.iter().filter_map(|path| path.get_ref().strip_prefix("characters."));
    let gone: BTreeSet<&str> = named.filter(|key| !has(root, *key) && !has(layer, *key)).gather();
    if let Some(root) = tree::entries(root).filter(|_| !gone.is_empty()) {
        let is_gone = |key: Option<&str>| key.is_some_and(|key| gone.contains(key));
        if let Some(DeValue::Array(bonds)) = root.get_mut("bonds").map(Spanned::get_mut) {
            retain(bonds, |bond| !["from", "to"].iter().any(|end| is_gone(tree::field(bond, end))));
        }
        for (_, group) in root.get_mut("groups").and_then(tree::entries).into_iter().flatten() {
            let roles = tree::entries(group).and_then(|group| group.get_mut("roles"));
            if let Some(roles) = roles.and_then(tree::entries) {
                let all = std::mem::take(roles).into_iter();
                roles.extend(all.filter(|(member, _)| !is_gone(Some(member.get_ref()))));
            }
            let members = tree::entries(group).and_then(|group| group.get_mut("members"));
            if let Some(DeValue::Array(members)) = members.map(Spanned::get_mut) {
                retain(members, |member| !is_gone(member.get_ref().as_str()));
            }
        }
    }
}

pub(super) fn retain<'n>(list: &mut DeArray<'n>, keep: impl FnMut(&Node<'n>) -> bool) {
    *list = std::mem::replace(list, DeArray::new()).into_iter().filter(keep).collect();
}

fn remove(node: &mut Node<'_>, wishes: Vec<Wish<'_>>, findings: &mut Findings) {
    let mut unmet = Vec::new();
    let known: BTreeSet<String> = match node.get_mut() {
        DeValue::Table(table) => {
            let mut deeper = BTreeMap::<_, Vec<_>>::new();
            let mut whole = Vec::new();
            // A key may have dots of its own, as a setting's does.
            for (rest, path) in wishes {
                let mut dots = rest.match_indices('.').map(|(at, _)| at);
                if table.contains_key(rest) {
                    whole.push(rest);
                } else if let Some(at) = dots.rfind(|at| table.contains_key(&rest[..*at])) {
                    deeper.entry(&rest[..at]).or_default().push((&rest[at + 1..], path));
                } else {
                    unmet.push((rest, path));
                }
            }
            for (key, wishes) in deeper {
                table.get_mut(key).into_iter().for_each(|it| remove(it, wishes.clone(), findings));
            }
            whole.into_iter().for_each(|key| drop(table.remove(key)));
            table.keys().filter(|_| !unmet.is_empty()).map(|it| it.get_ref().to_string()).gather()
        }
        DeValue::Array(list) => {
            let known: BTreeSet<_> = list.iter().filter_map(tree::item_name).gather();
            let wanted: BTreeSet<_> = wishes.iter().map(|(rest, _)| *rest).gather();
            retain(list, |item| tree::item_name(item).is_none_or(|name| !wanted.contains(&*name)));
            unmet.extend(wishes.into_iter().filter(|(rest, _)| !known.contains(*rest)));
            known
        }
        _ => {
            unmet = wishes;
            BTreeSet::new()
        }
    };
    // Only a warning, since two mods may well remove the same thing.
    for (rest, path) in unmet.into_iter().take(super::MAX_MISTAKES) {
        let (span, path) = (path.span(), path.get_ref());
        let known = || known.iter().map(String::as_str);
        let first = rest.split('.').next().unwrap_or_default();
        let near = wording::nearest(rest, known()).map(String::from).or_else(|| {
            wording::nearest(first, known()).map(|near| format!("{near}{}", &rest[first.len()..]))
        });
        let stem = &path[..path.len() - rest.len()];
        let hint = near.map(|near| format!("; did you mean {:?}?", format!("{stem}{near}")));
        findings.warn(span, format!("there is no {path:?} to remove{}", hint.unwrap_or_default()));
    }
}
