//! The script, checked and put in order of time.

use alloc::collections::BTreeSet;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::condition::Condition;
use super::{Content, Problems};
use crate::command::Command;
use crate::error::{Error, within};
use crate::limits;

#[derive(Debug)]
pub(crate) struct Step {
    pub at: u64,
    /// Its place in the file, from 1.
    pub number: u32,
    pub work: Work,
}

#[derive(Debug)]
pub(crate) enum Work {
    Command(Command),
    Assert(Assertions),
}

/// Comparisons that are read in `who`'s mind.
#[derive(Debug)]
pub(crate) struct Assertions {
    pub who: String,
    pub other: Option<String>,
    pub conditions: Vec<Condition>,
}

pub(super) fn compile(content: &Content, problems: &mut Problems) -> Vec<Step> {
    let scenario = &content.scenario;
    let mut newcomers = BTreeSet::new();
    let mut groups: BTreeSet<&str> = scenario.groups.keys().map(String::as_str).collect();
    for step in &scenario.script {
        match &step.command {
            Some(Command::AddCharacter { key, .. }) => newcomers.insert(key),
            Some(Command::AddGroup { key, .. }) => groups.insert(key),
            _ => false,
        };
    }
    let mut steps = Vec::new();
    for (i, step) in scenario.script.iter().enumerate() {
        let index = &i.to_string();
        let people =
            [("who", step.who.as_slice()), ("to", step.to.as_slice()), ("with", &step.with)];
        let witnesses = ("witnesses", step.witnesses.as_deref().unwrap_or_default());
        for (field, keys) in people.into_iter().chain([witnesses]) {
            for key in keys.iter().filter(|key| !newcomers.contains(key)) {
                problems.note(&["script", index, field], content.find_in_cast(key));
            }
        }
        for (field, key) in [("does", &step.does), ("did", &step.did)] {
            if let Some(key) = key {
                problems.note(&["script", index, field], content.find_action(key));
            }
        }
        for (field, key) in [("joins", &step.joins), ("leaves", &step.leaves)] {
            if let Some(key) = key.as_deref().filter(|key| !groups.contains(key)) {
                problems
                    .add(&["script", index, field], Error::unknown("group", key, groups.clone()));
            }
        }
        let size = within("size", step.size.unwrap_or(1.0), 0.0..=limits::ACTION_SIZE);
        problems.note(&["script", index, "size"], size);
        if step.command.as_ref().is_some_and(|command| !survives_saving(command)) {
            problems.add(&["script", index, "command"], "its numbers must be finite");
        }
        if let Some(cue) = &step.cues {
            problems.note(&["script", index, "cues"], content.cues.find("cue", cue));
        }
        let read = |(n, text): (usize, &String)| {
            problems
                .note(&["script", index, "asserts", &n.to_string()], Condition::read(content, text))
        };
        let assertions = Assertions {
            who: step.who.clone().unwrap_or_default(),
            other: step.to.clone(),
            conditions: step.asserts.iter().enumerate().filter_map(read).collect(),
        };
        match step.to_command() {
            Ok(command) => steps.push(Step {
                at: content.settings.ms(step.at),
                number: i as u32 + 1,
                work: command.map_or(Work::Assert(assertions), Work::Command),
            }),
            Err(message) => problems.add(&["script", index], message),
        }
    }
    steps.sort_by_key(|step| step.at);
    steps
}

/// A save holds its scenario as JSON, which has no NaN or infinity.
fn survives_saving(command: &Command) -> bool {
    let saved = serde_json::to_string(command).unwrap_or_default();
    crate::tree::from_json::<Command>(&saved).is_ok_and(|loaded| loaded == *command)
}
