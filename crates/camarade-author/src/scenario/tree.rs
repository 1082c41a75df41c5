//! Finds places in TOML's tree: from bytes to a path, and from a path to bytes.

use camarade::gather::Gather;
use camarade::tree::{Shape, Tree};
use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::findings::{Findings, Span};
use super::{removal, wording};

/// Keeps the texts that trees borrow from.
pub(super) type Texts = typed_arena::Arena<String>;
pub(super) type Node<'n> = Spanned<DeValue<'n>>;
pub(super) type Key<'n> = Spanned<DeString<'n>>;

/// An entry of a table, or an item of a list.
#[derive(Clone, Copy)]
pub(super) struct Entry<'t, 'n> {
    pub key: Option<&'t Key<'n>>,
    pub value: &'t Node<'n>,
}

impl Entry<'_, '_> {
    /// Its key; for an item of a list, the item.
    pub fn name_span(&self) -> Span {
        self.key.map_or_else(|| self.value.span(), Spanned::span)
    }
}

/// The same tree, as the engine's types are read from it.
pub(super) fn for_reading<'t>(node: &'t Node<'_>) -> Tree<'t> {
    let shape = match node.get_ref() {
        DeValue::String(text) => Shape::Text(text.as_ref().into()),
        DeValue::Integer(number) => match i128::from_str_radix(number.as_str(), number.radix()) {
            Ok(number) => (number.try_into().map(Shape::Signed))
                .or_else(|_| number.try_into().map(Shape::Unsigned))
                .unwrap_or(Shape::Float(number as f64)),
            Err(_) => Shape::Other("huge number"),
        },
        DeValue::Float(number) => {
            number.as_str().parse().map_or(Shape::Other("text"), Shape::Float)
        }
        DeValue::Boolean(on) => Shape::Switch(*on),
        DeValue::Datetime(_) => Shape::Other("date or time"),
        DeValue::Array(list) => Shape::List(list.iter().map(for_reading).collect()),
        DeValue::Table(table) => {
            let name = |key: &'t Key<'_>| Tree {
                shape: Shape::Text(key.get_ref().as_ref().into()),
                span: key.span(),
            };
            Shape::Table(table.iter().map(|(key, value)| (name(key), for_reading(value))).collect())
        }
    };
    Tree { shape, span: node.span() }
}

/// The keys and list positions that lead to the deepest entry that `fits`, and that entry.
pub(super) fn find<'t, 'n>(
    node: &'t Node<'n>,
    fits: &impl Fn(Entry<'t, 'n>) -> bool,
) -> Option<(Vec<String>, Entry<'t, 'n>)> {
    let search = |(index, entry): (usize, Entry<'t, 'n>)| {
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

fn child<'t, 'n>(node: &'t Node<'n>, step: &str) -> Option<Entry<'t, 'n>> {
    match node.get_ref() {
        DeValue::Array(list) => {
            Some(Entry { key: None, value: list.get(step.parse::<usize>().ok()?)? })
        }
        DeValue::Table(table) => {
            table.get_key_value(step).map(|(key, value)| Entry { key: Some(key), value })
        }
        _ => None,
    }
}

/// The entries along a path, as far as the file has them.
pub(super) fn descend<'t, 'n>(
    root: &'t Node<'n>,
    path: &[String],
) -> impl Iterator<Item = Entry<'t, 'n>> {
    path.iter().scan(root, |node, step| {
        let entry = child(node, step)?;
        *node = entry.value;
        Some(entry)
    })
}

/// What to underline for a problem: the name that its message quotes, if that can be found there;
/// else the value, or the key of a whole table.
pub(super) fn span_at(
    root: &Node<'_>,
    path: &[String],
    message: &str,
    findings: &Findings,
) -> Span {
    let Some(entry) = descend(root, path).last() else { return 0..0 };
    let name = wording::quoted(message).filter(|name| !name.is_empty());
    if name.is_some() && name == path.last().map(|key| &**key) && !entry.value.get_ref().is_array()
        || entry.value.get_ref().is_table()
    {
        return entry.name_span();
    }
    let mut items = entry.value.get_ref().as_array().into_iter().flatten();
    let item = items.rfind(|item| name.is_some() && item.get_ref().as_str() == name);
    let value = item.unwrap_or(entry.value);
    let (span, source) = (value.span(), findings.source(&value.span()));
    let Some(name) = name.filter(|name| value.get_ref().as_str().is_some_and(|text| text != *name))
    else {
        return span;
    };
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut places = source.match_indices(name).map(|(at, _)| at..at + name.len());
    let word = places.find(|at| {
        !source[..at.start].ends_with(is_in_word) && !source[at.end..].starts_with(is_in_word)
    });
    word.map_or(span.clone(), |word| span.start + word.start..span.start + word.end)
}

/// Takes an entry out, and puts it back under `new_key` if that is free. Returns it if it stays out.
pub(super) fn rename_or_remove<'n>(
    node: &mut Node<'n>,
    path: &[String],
    new_key: Option<&str>,
) -> Option<Node<'n>> {
    match (node.get_mut(), path) {
        (DeValue::Table(table), [key]) => {
            let (key, value) = table.remove_entry(key.as_str())?;
            match new_key.filter(|key| !table.contains_key(*key)) {
                Some(new) => table.insert(Spanned::new(key.span(), new.to_owned().into()), value),
                None => Some(value),
            }
        }
        (DeValue::Array(list), [index]) => {
            let (index, mut places) = (index.parse::<usize>().ok()?, 0..);
            let item = list.get(index).cloned();
            removal::retain(list, |_| places.next() != Some(index));
            item
        }
        (DeValue::Table(table), [key, rest @ ..]) => {
            rename_or_remove(table.get_mut(key.as_str())?, rest, new_key)
        }
        (DeValue::Array(list), [index, rest @ ..]) => {
            rename_or_remove(list.get_mut(index.parse::<usize>().ok()?)?, rest, new_key)
        }
        _ => None,
    }
}

/// How many values it holds, with itself.
pub(super) fn size(node: &Node<'_>) -> usize {
    1 + match node.get_ref() {
        DeValue::Table(table) => table.values().map(size).sum(),
        DeValue::Array(list) => list.iter().map(size).sum(),
        _ => 0,
    }
}

pub(super) fn entries<'t, 'n>(node: &'t mut Node<'n>) -> Option<&'t mut DeTable<'n>> {
    if let DeValue::Table(table) = node.get_mut() { Some(table) } else { None }
}

pub(super) fn field<'t, 'n>(node: &'t Node<'n>, key: &str) -> Option<&'t str> {
    node.get_ref().get(key)?.get_ref().as_str()
}

/// What an item of a list goes by: a name by itself, a bond by `from.to`, a script step by its time.
pub(super) fn item_name(item: &Node<'_>) -> Option<String> {
    let bond = || Some(format!("{}.{}", field(item, "from")?, field(item, "to")?));
    item.get_ref().as_str().or_else(|| field(item, "at")).map(String::from).or_else(bond)
}

pub(super) fn table<'n>(
    span: Span,
    entries: impl IntoIterator<Item = (String, Node<'n>)>,
) -> Node<'n> {
    let keyed = |(key, node): (String, Node<'n>)| (Spanned::new(span.clone(), key.into()), node);
    Spanned::new(span.clone(), DeValue::Table(entries.into_iter().map(keyed).gather()))
}

pub(super) fn text<'n>(span: Span, text: &str) -> Node<'n> {
    Spanned::new(span, DeValue::String(text.to_owned().into()))
}

pub(super) fn number<'n>(span: Span, value: f64, texts: &'n Texts) -> Option<Node<'n>> {
    let number = DeValue::parse(texts.alloc(format!("{value:?}"))).ok()?;
    Some(Spanned::new(span, number.into_inner()))
}
