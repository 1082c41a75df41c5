//! `camarade check`: what a cast or a scenario was understood to say.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use camarade::{Personality, Scenario};
use camarade_author::cast::{Cast, Scale};
use camarade_games::Setup;
use serde::Serialize;

use crate::failure::{Failure, Outcome};
use crate::input;
use crate::terminal::{clean, hang, table};
use crate::words::{count, list, sketch};

#[derive(clap::Args)]
pub struct Options {
    /// A cast (CSV, TSV or xlsx), a scenario file, or a bundled scenario's name
    file: PathBuf,
    /// The scale of a cast's traits, such as 1..5 or -1..1 [default: 0..100]
    #[arg(long, value_name = "LOW..HIGH", allow_hyphen_values = true)]
    scale: Option<Scale>,
}

#[derive(Default, Serialize)]
struct Understood<'a> {
    groups: Vec<Group<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    others: Vec<Member<'a>>,
    #[serde(flatten)]
    content: Option<Content<'a>>,
}

#[derive(Serialize)]
struct Group<'a> {
    name: &'a str,
    members: Vec<Member<'a>>,
}

type Skills = std::collections::BTreeMap<String, f64>;

#[derive(Serialize)]
struct Member<'a> {
    name: &'a str,
    traits: Personality,
    #[serde(skip_serializing_if = "Option::is_none")]
    skills: Option<&'a Skills>,
}

/// What a scenario has beside its cast.
#[derive(Serialize)]
struct Content<'a> {
    actions: Vec<&'a String>,
    tasks: Vec<&'a String>,
    rules: usize,
    lines: usize,
    script_steps: usize,
}

pub fn run(Options { file, scale }: &Options, json: bool) -> Outcome {
    let setup = match file.to_str().and_then(Setup::bundled) {
        Some(setup) => setup,
        None => {
            let bytes = input::document(file)?;
            if !is_scenario(file, &bytes) {
                return print(&of_cast(&input::cast_from(file, &bytes, *scale)?), json);
            }
            input::scenario_from(file, &bytes)?
        }
    };
    if scale.is_some() {
        return Err(Failure::input("--scale is for a cast; a scenario's traits are on 0..100"));
    }
    // The game may refuse what the engine accepts.
    setup.start(1).map_err(|error| Failure::input(format!("{}: {error}", file.display())))?;
    print(&of_scenario(&setup.scenario().drawn(1)), json)
}

/// By its extension or, without a telling one, by whether it opens as TOML does.
fn is_scenario(path: &Path, bytes: &[u8]) -> bool {
    let opens_as_toml = || {
        let text = String::from_utf8_lossy(&bytes[..bytes.len().min(1 << 16)]);
        let mut lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
        let first = lines.find(|line| !line.is_empty() && !line.starts_with('#')).unwrap_or("");
        let is_key = |key: &str| key.trim().bytes().all(|letter| letter.is_ascii_lowercase());
        first.starts_with('[') || first.split_once('=').is_some_and(|(key, _)| is_key(key))
    };
    input::has_extension(path, &["toml"]) || !input::is_named_as_table(path) && opens_as_toml()
}

fn of_cast(cast: &Cast) -> Understood<'_> {
    let groups = cast.groups().iter().map(|group| Group {
        name: group.name(),
        members: Vec::from_iter(group.members().iter().map(|member| Member {
            name: member.name(),
            traits: member.personality(),
            skills: member.skills(),
        })),
    });
    Understood { groups: groups.collect(), ..Understood::default() }
}

fn of_scenario(scenario: &Scenario) -> Understood<'_> {
    let member = |key| {
        let (key, character) = scenario.characters.get_key_value::<String>(key)?;
        Some(Member {
            name: character.name.as_ref().unwrap_or(key),
            traits: character.personality.or_average(),
            skills: Some(&character.skills).filter(|skills| !skills.is_empty()),
        })
    };
    let groups = scenario.groups.iter().map(|(key, group)| Group {
        name: group.name.as_ref().unwrap_or(key),
        members: group.members.iter().filter_map(member).collect(),
    });
    let grouped: std::collections::BTreeSet<_> =
        scenario.groups.values().flat_map(|group| &group.members).collect();
    let others = scenario.characters.keys().filter(|key| !grouped.contains(key));
    let wordings =
        scenario.lines.values().map(|line| line.texts.len() + usize::from(line.text.is_some()));
    Understood {
        groups: groups.collect(),
        others: others.filter_map(member).collect(),
        content: Some(Content {
            actions: scenario.actions.keys().collect(),
            tasks: scenario.tasks.keys().collect(),
            rules: scenario.rules.len(),
            lines: wordings.sum(),
            script_steps: scenario.script.len(),
        }),
    }
}

fn print(understood: &Understood, json: bool) -> Outcome {
    let mut out = io::BufWriter::new(io::stdout().lock());
    if json {
        serde_json::to_writer(&mut out, understood).map_err(io::Error::from)?;
        writeln!(out)?;
    } else {
        write_text(&mut out, understood)?;
    }
    Ok(out.flush()?)
}

fn write_text(out: &mut impl Write, understood: &Understood) -> io::Result<()> {
    let Understood { groups, others, content } = understood;
    for group in groups {
        write_members(out, &format!("Group {}", clean(group.name)), &group.members)?;
    }
    if !others.is_empty() {
        write_members(out, "In no group", others)?;
    }
    let Some(content) = content else {
        let characters: usize = groups.iter().map(|group| group.members.len()).sum();
        let (characters, groups) = (count(characters, "character"), count(groups.len(), "group"));
        return writeln!(out, "The cast is sound: {characters} in {groups}.");
    };
    for (heading, keys) in [("Actions", &content.actions), ("Tasks", &content.tasks)] {
        if !keys.is_empty() {
            let keys: Vec<_> = keys.iter().map(|key| clean(key)).collect();
            writeln!(out, "{heading}: {}.", hang(&list(&keys, 40), heading.len() + 2))?;
        }
    }
    let amounts = [
        count(groups.len(), "group"),
        count(content.actions.len(), "action"),
        count(content.rules, "rule"),
        count(content.lines, "line"),
        count(content.script_steps, "script step"),
    ];
    writeln!(out, "The scenario is sound: {}.", list(&amounts, 5))
}

fn write_members(out: &mut impl Write, heading: &str, members: &[Member]) -> io::Result<()> {
    let header = ["", "Open", "Cons", "Extr", "Agre", "Neur"].map(String::from).to_vec();
    let row = |member: &Member| {
        let mut about = sketch(&member.traits);
        for (index, (skill, level)) in member.skills.into_iter().flatten().enumerate() {
            about += &format!("{} {} {level}", if index == 0 { ";" } else { "," }, clean(skill));
        }
        let traits = member.traits.ocean().map(|value| format!("{value:4.0}"));
        [clean(member.name)].into_iter().chain(traits).chain([about]).collect()
    };
    let rows: Vec<_> = [header].into_iter().chain(members.iter().map(row)).collect();
    writeln!(out, "{heading}\n{}", table(&rows))
}
