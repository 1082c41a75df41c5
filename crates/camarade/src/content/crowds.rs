//! Checks archetypes and crowds as they are written, so that a mistake shows once.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::string::ToString;

use super::cast::{check_character, check_group, check_name};
use super::{Content, Problems};
use crate::error::within;
use crate::limits;
use crate::scenario::{GroupDef, REAL_PEOPLE, Scenario};

pub(super) fn check_size(authored: &Scenario, problems: &mut Problems) {
    if authored.is_too_large_to_draw() {
        let most = limits::CROWDS;
        let message = format!(
            "crowds have at most {most} members between them, and archetypes add at most 1 GiB"
        );
        let largest = authored.crowds.iter().max_by_key(|(_, crowd)| crowd.count);
        match largest {
            Some((key, _)) => problems.add(&["crowds", key, "count"], message),
            None => problems.add(&["archetypes"], message),
        }
    }
}

pub(super) fn check(content: &Content, authored: &Scenario, problems: &mut Problems) {
    for (key, def) in &authored.archetypes {
        problems.add_found(&["archetypes", key], check_character(content, key, def));
        if key == REAL_PEOPLE {
            let message = format!("{key:?} is built in; choose another key, and build on it");
            problems.add(&["archetypes", key], message);
        }
        if def.was.is_some() {
            problems.add(&["archetypes", key, "was"], "an archetype has no state to carry over");
        }
    }
    for (key, crowd) in &authored.crowds {
        let longest_key = format!("{key}_group_{}", crowd.count);
        problems.note(&["crowds", key], check_name(key).and(check_name(&longest_key)));
        check_archetype(authored, crowd.archetype_key(), key, problems);
        let mut names = BTreeSet::new();
        for (i, name) in crowd.names.iter().enumerate() {
            let path = ["crowds", key, "names", &i.to_string()];
            problems.note(&path, check_name(name));
            if !names.insert(name) {
                problems.add(&path, format!("{name:?} is listed twice"));
            }
        }
        let shared = crowd.group.clone().unwrap_or_else(GroupDef::default);
        let found = check_group(
            content,
            "group",
            &shared,
            |member| content.find_in_cast(member),
            |key| content.find_group(key),
        );
        problems.add_found(&["crowds", key, "group"], found);
        if shared.was.is_some() {
            problems.add(&["crowds", key, "group", "was"], "give `was` to the crowd itself");
        }
        let room = limits::MEMBERS.saturating_sub(shared.members.len());
        if let Some(size) = crowd.group_size {
            let checked = within("group_size", size.into(), 1.0..=room as f64);
            problems.note(&["crowds", key, "group_size"], checked);
        } else if crowd.group.is_some() && crowd.count as usize > room {
            let message = format!(
                "a group has at most {} members; split the crowd with `group_size`",
                limits::MEMBERS
            );
            problems.add(&["crowds", key, "count"], message);
        }
    }
}

/// A fault further up the chain is reported where it stands.
fn check_archetype(authored: &Scenario, archetype: &str, crowd: &str, problems: &mut Problems) {
    if !authored.archetypes.contains_key(archetype) {
        problems.note(&["crowds", crowd, "archetype"], authored.archetype(archetype));
    }
}
