//! Putting a table's characters into a scenario.

use std::collections::BTreeSet;

use camarade::scenario::{CharacterDef, GroupDef};
use camarade::{Random, Scenario};
use camarade_author::cast::Cast;

use crate::error::Error;

/// The level of a skill that is dealt for a task written as data.
const DEALT_LEVEL: f64 = 0.6;

/// Names are unique only within a group, and a key seeds her luck, so it holds both.
fn key(group: &str, member: &str) -> String {
    [group, member].map(|name| name.replace('%', "%25").replace('/', "%2F")).join("/")
}

/// Whether the scenario's characters came from a table.
pub(crate) fn is_recast(scenario: &Scenario) -> bool {
    let is_from_table = |(name, group): (&String, &GroupDef)| {
        let is_hers = |member: &String| member.starts_with(&key(name, ""));
        !group.members.is_empty() && group.members.iter().all(is_hers)
    };
    !scenario.groups.is_empty() && scenario.groups.iter().all(is_from_table)
}

fn skills_used(scenario: &Scenario) -> BTreeSet<String> {
    scenario.actions.values().filter_map(|action| action.skill.clone()).collect()
}

fn refuse(why: impl std::fmt::Display) -> Error {
    Error::Cast(format!("this scenario cannot take another cast: {why}"))
}

/// Replaces the characters and groups, and returns warnings.
pub(crate) fn recast(scenario: &mut Scenario, cast: &Cast) -> Result<Vec<String>, Error> {
    *scenario = scenario.drawn(0);
    let tasks: BTreeSet<_> = scenario.groups.values().map(|group| group.task.clone()).collect();
    if tasks.len() > 1 {
        return Err(refuse(
            "its groups have different tasks, and a table does not say whose is whose",
        ));
    }
    if !scenario.script.is_empty() {
        return Err(refuse("its script is written for its own characters"));
    }
    let sole_task = || scenario.tasks.keys().next().filter(|_| scenario.tasks.len() == 1).cloned();
    let task = tasks.into_iter().next().unwrap_or_else(sole_task);

    let mut warnings = Vec::new();
    if !std::mem::take(&mut scenario.bonds).is_empty() {
        warnings
            .push("the scenario's bonds are between its own characters, and are left out".into());
    }
    let (used, mut unused) = (skills_used(scenario), BTreeSet::new());
    scenario.characters.clear();
    scenario.groups.clear();
    for group in cast.groups() {
        let mut def = GroupDef::default();
        for member in group.members() {
            let mut character = CharacterDef::new(member.personality()).named(member.name());
            for (skill, level) in member.skills().into_iter().flatten() {
                if used.contains(skill) {
                    character.skills.insert(skill.clone(), *level);
                } else {
                    unused.insert(skill);
                }
            }
            let key = key(group.name(), member.name());
            def.members.push(key.clone());
            scenario.characters.insert(key, character);
        }
        def.members.sort_unstable();
        def.task.clone_from(&task);
        scenario.groups.insert(group.name().into(), def);
    }
    let known = match used.is_empty() {
        true => "it uses no skills".into(),
        false => format!("its skills are {}", Vec::from_iter(used).join(", ")),
    };
    let ignored =
        |skill| format!("the skill {skill:?} is ignored: the scenario lacks it ({known})");
    warnings.extend(unused.into_iter().map(ignored));
    match scenario.check().first() {
        Some(problem) => Err(refuse(problem)),
        None => Ok(warnings),
    }
}

/// Gives each member who has no skills half of them, in turns, so that any two cover them all.
pub(crate) fn deal_skills(scenario: &mut Scenario, seed: u64) {
    let used = skills_used(scenario);
    for (key, group) in &scenario.groups {
        let mut luck = Random::new(seed).derive("skills").derive(key);
        let (mut skills, mut members) = (Vec::from_iter(&used), Vec::from_iter(&group.members));
        luck.shuffle(&mut skills);
        luck.shuffle(&mut members);
        let mut deck = skills.iter().cycle().map(|skill| (skill.to_string(), DEALT_LEVEL));
        for member in members {
            let character = scenario.characters.get_mut(member);
            if let Some(character) = character.filter(|character| character.skills.is_empty()) {
                character.skills.extend(deck.by_ref().take(used.len().div_ceil(2)));
            }
        }
    }
}
