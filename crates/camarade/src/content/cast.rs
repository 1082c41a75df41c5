//! Checks characters, groups and bonds, whether a scenario or a command brings them.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::actions::GAME_TASK;
use super::gauges::AxisKind;
use super::{Content, Problems};
use crate::error::{Error, ErrorKind, within};
use crate::limits;
use crate::personality::Trait;
use crate::scenario::{CharacterDef, GroupDef, Scenario, Spread};

/// Mistakes, each with its path inside the definition.
pub(super) type Found = Vec<(Vec<String>, Error)>;

fn note<T>(found: &mut Found, path: &[&str], result: Result<T, Error>) {
    if let Err(error) = result {
        found.push((path.iter().map(ToString::to_string).collect(), error));
    }
}

pub(crate) fn check_name(name: &str) -> Result<(), Error> {
    if (1..=limits::NAME_BYTES).contains(&name.len()) {
        return Ok(());
    }
    let kind = if name.is_empty() { ErrorKind::BadValue } else { ErrorKind::Limit };
    Err(Error::new(kind, format!("a name has 1 to {} bytes", limits::NAME_BYTES)))
}

pub(crate) fn check_character(content: &Content, key: &str, def: &CharacterDef) -> Found {
    let mut found = Found::new();
    note(&mut found, &[], check_name(key));
    note(&mut found, &["name"], def.name.as_deref().map_or(Ok(()), check_name));
    if let Some(archetype) = &def.archetype {
        note(&mut found, &["archetype"], content.scenario.archetype(archetype));
    }
    let spreads = match def.spread {
        Some(Spread::All(spread)) => {
            note(&mut found, &["spread"], within("the spread", spread, 0.0..=100.0));
            None
        }
        other => other.map(Spread::each),
    };
    for (field, traits) in
        [("personality", def.personality), ("spread", spreads.unwrap_or_default())]
    {
        for which in Trait::ALL {
            let checked = within(which.name(), traits.get(which).unwrap_or(0.0), 0.0..=100.0);
            note(&mut found, &[field, which.name()], checked);
        }
    }
    for (skill, level) in &def.skills {
        note(&mut found, &["skills", skill], content.skills.find("skill", skill));
        note(&mut found, &["skills", skill], within("the skill", *level, 0.0..=1.0));
    }
    note(&mut found, &["hides"], within("hides", def.hides.unwrap_or(0.0), 0.0..=1.0));
    if let Some(table) = &def.emotion_table {
        note(&mut found, &["emotion_table"], content.emotion_tables.find(table));
    }
    for (signal, priority) in &def.priorities {
        note(&mut found, &["priorities", signal], content.signals.find(signal));
        note(&mut found, &["priorities", signal], within("the priority", *priority, 0.0..=1_000.0));
    }
    for (name, number) in &def.values {
        note(
            &mut found,
            &["values", name],
            content.find_axis_with(AxisKind::Value, false, name, *number),
        );
    }
    check_marks(&mut found, content, false, &def.tags, &def.axes);
    found
}

fn check_marks(
    found: &mut Found,
    content: &Content,
    is_of_a_bond: bool,
    tags: &[String],
    axes: &BTreeMap<String, f64>,
) {
    for (i, tag) in tags.iter().enumerate() {
        note(
            found,
            &["tags", &i.to_string()],
            content.find_axis(AxisKind::Tag, Some(is_of_a_bond), tag),
        );
    }
    for (name, number) in axes {
        note(
            found,
            &["axes", name],
            content.find_axis_with(AxisKind::Number, is_of_a_bond, name, *number),
        );
    }
}

/// `find` refuses a key that cannot be made a member, and `find_group` one that is no group's.
pub(crate) fn check_group(
    content: &Content,
    key: &str,
    def: &GroupDef,
    mut find: impl FnMut(&str) -> Result<(), Error>,
    find_group: impl Fn(&str) -> Result<(), Error>,
) -> Found {
    let mut found = Found::new();
    note(&mut found, &[], check_name(key));
    note(&mut found, &["name"], def.name.as_deref().map_or(Ok(()), check_name));
    if let Some(task) = def.task.as_deref().filter(|task| *task != GAME_TASK) {
        note(&mut found, &["task"], content.task_names.find("task", task));
    }
    for (field, name) in [("kind", &def.kind), ("offshoot", &def.offshoot)] {
        note(&mut found, &[field], name.as_deref().map_or(Ok(()), check_name));
    }
    let most = def.most_members.map_or(2.0, f64::from);
    note(&mut found, &["most_members"], within("most_members", most, 2.0..=limits::MEMBERS as f64));
    for (member, role) in &def.roles {
        note(&mut found, &["roles", member], content.roles.find(role));
        if !def.members.contains(member) {
            let unknown = Error::unknown("member", member, def.members.iter().map(String::as_str));
            note::<()>(&mut found, &["roles", member], Err(unknown));
        }
    }
    for (other, attitude) in &def.attitudes {
        note(&mut found, &["attitudes", other], within("the attitude", *attitude, -100.0..=100.0));
        note(&mut found, &["attitudes", other], find_group(other));
    }
    if def.members.len() > limits::MEMBERS {
        let message = format!("a group has at most {} members; split it", limits::MEMBERS);
        note::<()>(&mut found, &["members"], Err(Error::new(ErrorKind::Limit, message)));
        return found;
    }
    for (i, member) in def.members.iter().enumerate() {
        let checked = if def.members[..i].contains(member) {
            Err(Error::new(ErrorKind::Duplicate, format!("{member:?} is listed twice")))
        } else {
            find(member)
        };
        if checked.is_err() {
            note(&mut found, &["members", &i.to_string()], checked);
        }
    }
    found
}

/// What a character has from an archetype or a crowd is checked there.
pub(super) fn check(content: &Content, authored: &Scenario, problems: &mut Problems) {
    let scenario = &content.scenario;
    for (key, def) in &authored.characters {
        let mut found = check_character(content, key, def);
        if def.archetype.as_ref().is_some_and(|key| authored.archetypes.contains_key(key)) {
            found.retain(|(path, _)| *path != ["archetype"]);
        }
        problems.add_found(&["characters", key], found);
    }
    check_groups(content, authored, problems);
    for (i, bond) in scenario.bonds.iter().enumerate() {
        let mut found = Found::new();
        check_marks(&mut found, content, true, &bond.tags, &bond.axes);
        problems.add_found(&["bonds", &i.to_string()], found);
    }
    if scenario.characters.len() > limits::CHARACTERS {
        problems
            .add(&["characters"], format!("a world has at most {} characters", limits::CHARACTERS));
    }
    check_bonds(content, problems);
}

fn check_groups(content: &Content, authored: &Scenario, problems: &mut Problems) {
    let mut memberships = BTreeMap::<String, usize>::new();
    let mut seat = |member: &str| {
        let count = memberships.entry(member.into()).or_default();
        *count += 1;
        let most = limits::MEMBERSHIPS;
        let message = || format!("{member:?} would be in more than {most} groups");
        if *count > most { Err(Error::new(ErrorKind::Limit, message())) } else { Ok(()) }
    };
    for (key, crowd) in &authored.crowds {
        let unrefined = crowd.groups(key).filter(|(key, _)| !authored.groups.contains_key(key));
        let mut seated = unrefined.map(|(_, group)| {
            let members: BTreeSet<_> = group.members.iter().collect();
            if members.len() < group.members.len() {
                return Err(Error::new(ErrorKind::Duplicate, "it has the same member twice"));
            }
            members.into_iter().try_for_each(|member| seat(member))
        });
        problems.note(&["crowds", key, "group"], seated.try_for_each(|result| result));
    }
    for key in authored.groups.keys() {
        if problems.are_enough() {
            break;
        }
        let find = |member: &str| content.find_in_cast(member).and_then(|()| seat(member));
        let found = check_group(content, key, &content.scenario.groups[key], find, |key| {
            content.find_group(key)
        });
        problems.add_found(&["groups", key], found);
    }
}

fn check_bonds(content: &Content, problems: &mut Problems) {
    let mut pairs = BTreeSet::new();
    for (i, bond) in content.scenario.bonds.iter().enumerate() {
        if problems.are_enough() {
            break;
        }
        let i = &i.to_string();
        problems.note(&["bonds", i, "from"], content.find_in_cast(&bond.from));
        problems.note(&["bonds", i, "to"], content.find_in_cast(&bond.to));
        if bond.from == bond.to {
            problems.add(&["bonds", i, "to"], "a bond is between two different characters");
        } else if !pairs.insert((&bond.from, &bond.to)) {
            let message = format!("the bond from {:?} to {:?} is given twice", bond.from, bond.to);
            problems.add(&["bonds", i], message);
        }
        for (field, value, range) in [
            ("attraction", bond.attraction.unwrap_or(0.0), -100.0..=100.0),
            ("influence", bond.influence, -100.0..=100.0),
            ("familiarity", bond.familiarity, 0.0..=1.0),
        ] {
            problems.note(&["bonds", i, field], within(field, value, range));
        }
    }
}
