//! The groups and characters of a cast or a scenario.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use camarade::{Personality, Scenario};
use camarade_author::cast::Cast;
use serde::Serialize;

use crate::terminal::{clean, table};
use crate::words::{count, sketch};

#[derive(Serialize)]
pub struct People<'a> {
    groups: Vec<Group<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    others: Vec<Member<'a>>,
}

#[derive(Serialize)]
struct Group<'a> {
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    task: Option<&'a str>,
    members: Vec<Member<'a>>,
}

#[derive(Serialize)]
struct Member<'a> {
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<&'a str>,
    traits: Personality,
    #[serde(skip_serializing_if = "Option::is_none")]
    skills: Option<&'a BTreeMap<String, f64>>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    tags: &'a [String],
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    player: bool,
}

impl<'a> People<'a> {
    pub fn of_cast(cast: &'a Cast) -> Self {
        let groups = cast.groups().iter().map(|group| Group {
            name: group.name(),
            key: None,
            task: None,
            members: Vec::from_iter(group.members().iter().map(|member| Member {
                name: member.name(),
                key: None,
                traits: member.personality(),
                skills: member.skills(),
                tags: &[],
                player: false,
            })),
        });
        Self { groups: groups.collect(), others: Vec::new() }
    }

    pub fn of_scenario(drawn: &'a Scenario) -> Self {
        let member = |key| {
            let (key, character) = drawn.characters.get_key_value::<String>(key)?;
            Some(Member {
                name: character.name.as_ref().unwrap_or(key),
                key: Some(key),
                traits: character.personality.or_average(),
                skills: Some(&character.skills).filter(|skills| !skills.is_empty()),
                tags: &character.tags,
                player: character.is_player(),
            })
        };
        let groups = drawn.groups.iter().map(|(key, group)| Group {
            name: group.name.as_ref().unwrap_or(key),
            key: Some(key),
            task: group.task.as_deref(),
            members: group.members.iter().filter_map(member).collect(),
        });
        let grouped: BTreeSet<_> = drawn.groups.values().flat_map(|group| &group.members).collect();
        let others = drawn.characters.keys().filter(|key| !grouped.contains(key));
        let (mut groups, mut others) =
            (Vec::from_iter(groups), Vec::from_iter(others.filter_map(member)));
        groups.sort_by_key(|group| group.key.map(by_number));
        others.sort_by_key(|member| member.key.map(by_number));
        Self { groups, others }
    }

    /// Lists whole groups until `most` characters have been shown.
    pub fn write(&self, out: &mut impl Write, most: usize) -> io::Result<()> {
        let mut groups = self.groups.iter();
        let mut shown = 0;
        while shown < most
            && let Some(Group { name, key, task, members }) = groups.next()
        {
            let task = task.map(|task| format!(", at work on {}", clean(task))).unwrap_or_default();
            write_members(out, &format!("Group {}{task}", with_key(name, *key)), members)?;
            shown += members.len();
        }
        let (others, unlisted) = self.others.split_at(self.others.len().min(most));
        if !others.is_empty() {
            write_members(out, "In no group", others)?;
        }
        for (number, what) in [(groups.len(), "more group"), (unlisted.len(), "more character")] {
            if number > 0 {
                writeln!(out, "… and {}; --json lists everyone.\n", count(number, what))?;
            }
        }
        Ok(())
    }
}

/// So that `folk_2` comes before `folk_10`.
fn by_number(key: &str) -> (&str, usize, &str) {
    (key.trim_end_matches(|c: char| c.is_ascii_digit()), key.len(), key)
}

fn with_key(name: &str, key: Option<&str>) -> String {
    clean(&key.filter(|key| *key != name).map_or(name.into(), |key| format!("{name} ({key})")))
}

fn write_members(out: &mut impl Write, heading: &str, members: &[Member]) -> io::Result<()> {
    if members.is_empty() {
        return writeln!(out, "{heading}, with no members yet\n");
    }
    let header = ["", "Open", "Cons", "Extr", "Agre", "Neur", ""].map(String::from).to_vec();
    let row = |member: &Member| {
        let skills = member.skills.into_iter().flatten();
        let parts = [
            if member.player { "a player".into() } else { sketch(&member.traits) },
            Vec::from_iter(skills.map(|(skill, level)| format!("{skill} {level}"))).join(", "),
            member.tags.join(", "),
        ];
        let about = Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("; ");
        let traits = member.traits.ocean().map(|value| format!("{value:4.0}"));
        [with_key(member.name, member.key)]
            .into_iter()
            .chain(traits)
            .chain([clean(&about)])
            .collect()
    };
    let rows: Vec<_> = [header].into_iter().chain(members.iter().map(row)).collect();
    writeln!(out, "{heading}\n{}", table(&rows))
}
