//! A table of characters, as the tree that an author would have written for it.

use std::collections::{BTreeMap, BTreeSet};

use camarade::Trait;
use toml::Spanned;
use toml::de::DeValue;

use super::Diagnostic;
use super::directives::CastDef;
use super::findings::{Findings, Span};
use super::tree::{self, Node, Texts};
use crate::cast::{Cast, Member, Remark, Scale};
use crate::table::text::fold;

/// Everything in the tree stands at `span`, where the scenario names the table.
pub(super) fn read<'n>(
    def: &CastDef,
    span: Span,
    path: &str,
    bytes: &[u8],
    texts: &'n Texts,
    findings: &mut Findings,
) -> Option<Node<'n>> {
    let scale = def.scale.as_deref().map(str::parse::<Scale>).transpose();
    let scale = scale.map_err(|error| findings.error(span.clone(), error.to_string())).ok();
    let cast = scale.map(|scale| Cast::read(path, bytes, scale));
    for remark in
        cast.iter().flat_map(|it| it.as_ref().map_or_else(|it| it.mistakes(), Cast::remarks))
    {
        findings.add(Diagnostic::of_remark(remark, &in_a_scenarios_words(remark)));
    }
    let written = cast.and_then(Result::ok).map(|cast| write(&cast, def, path, &span, texts));
    let tree = written.and_then(|it| it.map_err(|why| findings.error(span, why)).ok());
    findings.is_blind |= tree.is_none();
    tree
}

fn in_a_scenarios_words(remark: &Remark) -> String {
    let mut parts = remark.message.split("--scale ");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| {
        if !part.contains("..") {
            return format!("{text}`scale` {part}");
        }
        let scale =
            part.split([' ', ',', ';', ')']).next().unwrap_or_default().trim_end_matches('.');
        format!("{text}scale = \"{scale}\"{}", &part[scale.len()..])
    })
}

/// `Mary-Ann Lee` becomes `mary_ann_lee`.
fn key_for(name: &str) -> String {
    let folded = fold(name);
    let words = folded.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric());
    let key = Vec::from_iter(words.filter(|word| !word.is_empty())).join("_");
    if key.is_empty() { name.into() } else { key }
}

fn write<'n>(
    cast: &Cast,
    def: &CastDef,
    path: &str,
    span: &Span,
    texts: &'n Texts,
) -> Result<Node<'n>, String> {
    let mut uses = BTreeMap::<_, usize>::new();
    for member in cast.groups().iter().flat_map(|group| group.members()) {
        *uses.entry(key_for(member.name())).or_default() += 1;
    }
    let text = |text: &str| tree::text(span.clone(), text);
    let table = |entries: Vec<(String, Node<'n>)>| tree::table(span.clone(), entries);
    let mut taken = BTreeSet::new();
    let mut claim = |what, key: String| match taken.insert((what, key.clone())) {
        true => Ok(key),
        false => Err(format!("two of the table's {what} would have the key {key:?}; rename one")),
    };
    let (mut characters, mut groups) = (Vec::new(), Vec::new());
    for group in cast.groups() {
        let is_unnamed = cast.groups().len() == 1 && group.name() == "0";
        let stem = path.rsplit('/').next().and_then(|file| file.split('.').next());
        let name = stem.filter(|stem| is_unnamed && !stem.is_empty()).unwrap_or(group.name());
        let group_key = claim("groups", key_for(name))?;
        let mut members = Vec::new();
        for member in group.members() {
            let own = key_for(member.name());
            let key = if uses[&own] == 1 { own } else { format!("{group_key}_{own}") };
            let mut fields = fields_of(member, span, texts);
            fields.extend(def.archetype.as_deref().map(|key| ("archetype".into(), text(key))));
            members.push(text(&key));
            characters.push((claim("characters", key)?, table(fields)));
        }
        let members = Spanned::new(span.clone(), DeValue::Array(members.into_iter().collect()));
        let mut fields = vec![("name".into(), text(name)), ("members".into(), members)];
        fields.extend(def.task.as_deref().map(|task| ("task".into(), text(task))));
        groups.push((group_key, table(fields)));
    }
    Ok(table(vec![("characters".into(), table(characters)), ("groups".into(), table(groups))]))
}

fn fields_of<'n>(member: &Member, span: &Span, texts: &'n Texts) -> Vec<(String, Node<'n>)> {
    let number =
        |(name, value): (&str, f64)| Some((name.into(), tree::number(span.clone(), value, texts)?));
    let traits = Trait::ALL.map(|which| (which.name(), member.personality().get(which)));
    let skills = member.skills().into_iter().flatten().map(|(name, level)| (&**name, *level));
    vec![
        ("name".into(), tree::text(span.clone(), member.name())),
        ("personality".into(), tree::table(span.clone(), traits.into_iter().filter_map(number))),
        ("skills".into(), tree::table(span.clone(), skills.filter_map(number))),
    ]
}
