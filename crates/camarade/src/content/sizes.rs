//! Holds a scenario's keys, texts and lists to their limits, before any work is spent on them.
//!
//! Characters, groups, roles and audiences have their keys checked where they are compiled.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::String;

use super::{Problems, check_name};
use crate::gather::Gather;
use crate::limits;
use crate::scenario::Scenario;

/// Every skill that is used or held, with repeats.
pub(super) fn skills(scenario: &Scenario) -> impl Iterator<Item = &String> {
    let used = scenario.actions.values().filter_map(|action| action.skill.as_ref());
    let people = scenario.characters.values().chain(scenario.archetypes.values());
    used.chain(people.flat_map(|character| character.skills.keys()))
}

pub(super) fn check(scenario: &Scenario, problems: &mut Problems) {
    check_keys(scenario, problems);
    check_texts(scenario, problems);
    let skills: BTreeSet<&String> = skills(scenario).gather();
    problems.at_most(&[], skills.len(), limits::SKILLS, "different skills in a scenario");
    if let Some(why) = skills.iter().find_map(|skill| check_name(skill).err()) {
        problems.add(&[], format!("a skill is misnamed: {why}"));
    }
    problems.at_most(&["modifiers"], scenario.modifiers.len(), limits::MODIFIERS, "modifiers");
    for (key, def) in &scenario.audiences {
        let count = def.tastes.len() + def.wishes.len();
        problems.at_most(&["audiences", key], count, limits::TASTES, "tastes and wishes");
    }
}

fn check_keys(scenario: &Scenario, problems: &mut Problems) {
    problems.keys("actions", &scenario.actions);
    problems.keys("axes", &scenario.axes);
    problems.keys("conversations", &scenario.conversations);
    problems.keys("emotion_tables", &scenario.emotion_tables);
    problems.keys("facts", &scenario.facts);
    problems.keys("lines", &scenario.lines);
    problems.keys("modifiers", &scenario.modifiers);
    problems.keys("rules", &scenario.rules);
    problems.keys("signals", &scenario.signals);
    problems.keys("tasks", &scenario.tasks);
    problems.keys("urges", &scenario.urges);
    let Scenario { bond_tags, cues, tags, values, .. } = scenario;
    for (list, names) in
        [("bond_tags", bond_tags), ("cues", cues), ("tags", tags), ("values", values)]
    {
        names.iter().for_each(|name| _ = problems.note(&[list], check_name(name)));
    }
}

fn check_texts(scenario: &Scenario, problems: &mut Problems) {
    problems.texts(&["title"], &scenario.title);
    problems.texts(&["about"], &scenario.about);
    for (key, def) in &scenario.actions {
        problems.texts(&["actions", key, "label"], &def.label);
    }
    for (key, def) in &scenario.conversations {
        problems.texts(&["conversations", key, "title"], &def.title);
    }
    for (key, def) in &scenario.lines {
        problems.texts(&["lines", key], def.text.iter().chain(def.texts.values()));
        def.texts
            .keys()
            .for_each(|name| _ = problems.note(&["lines", key, "texts"], check_name(name)));
    }
    let of_rules = scenario.rules.iter().map(|(key, def)| (["rules", key, "when"], &def.when));
    let of_lines = scenario.lines.iter().map(|(key, def)| (["lines", key, "when"], &def.when));
    for (path, when) in of_rules.chain(of_lines) {
        problems.at_most(&path, when.len(), limits::COMPARISONS, "comparisons in one `when`");
        problems.texts(&path, when);
    }
}

impl Problems {
    fn at_most(&mut self, path: &[&str], count: usize, most: usize, what: &str) {
        if count > most {
            self.add(path, format!("there can be at most {most} {what}, and there are {count}"));
        }
    }

    fn keys<T>(&mut self, table: &str, all: &BTreeMap<String, T>) {
        all.keys().for_each(|key| _ = self.note(&[table, key], check_name(key)));
    }

    fn texts<'a>(&mut self, path: &[&str], all: impl IntoIterator<Item = &'a String>) {
        let longest = all.into_iter().map(String::len).max().unwrap_or(0);
        self.at_most(path, longest, limits::TEXT_BYTES, "bytes in a text");
    }
}
