//! What there is to translate, and what a translator needs to know of it.

use std::collections::BTreeSet;

use camarade::World;
use camarade::scenario::LineDef;

use super::slots;

pub(super) const EVERYONE: &str = "word:everyone";
pub(super) const SOMEONE: &str = "word:someone";

pub(super) fn action_id(key: &str) -> String {
    format!("action:{key}")
}

/// One piece of text to translate or to record.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// What a `said` event calls it.
    pub id: String,
    /// Who says it; empty if anyone may.
    pub speaker: String,
    /// Its words as they are written, slots and all.
    pub text: String,
    /// When it is said, and what its slots stand for.
    pub context: String,
}

impl Entry {
    /// An entry for text of the game's own.
    pub fn new(id: &str, speaker: &str, text: &str, context: &str) -> Self {
        Self { id: id.into(), speaker: speaker.into(), text: text.into(), context: context.into() }
    }
}

/// Every wording of the scenario's lines, and then the words that can fill their slots.
pub fn entries(world: &World) -> Vec<Entry> {
    let scenario = world.scenario();
    let mut entries = Vec::new();
    for (key, def) in &scenario.lines {
        let name = |key: &String| {
            scenario.characters.get(key).and_then(|def| def.name.clone()).unwrap_or(key.clone())
        };
        let speaker = Vec::from_iter(def.who.iter().map(name)).join(", ");
        let named = def.texts.iter().map(|(name, text)| (format!("{key}.{name}"), text));
        for (id, text) in def.text.iter().map(|text| (key.clone(), text)).chain(named) {
            entries.push(Entry::new(&id, &speaker, text, &context(def, text)));
        }
    }
    let used: BTreeSet<_> = world.lines().flat_map(|(_, text)| slots(text)).collect();
    let uses = |any: &[&str]| any.iter().any(|slot| used.contains(slot));
    if uses(&["action", "step"]) {
        for (key, action) in
            scenario.actions.keys().flat_map(|key| world.action(key).map(|id| (key, id)))
        {
            let context = "Fills {action}. It completes \"Let me …\".";
            entries.push(Entry::new(&action_id(key), "", world.action_label(action), context));
        }
    }
    if uses(&["other"]) {
        entries.push(Entry::new(EVERYONE, "", "everyone", "Fills {other} if it is no one person."));
    }
    if uses(&["target", "by", "to"]) {
        let context = "Fills {target}, {by} or {to} if it is not known who.";
        entries.push(Entry::new(SOMEONE, "", "someone", context));
    }
    entries
}

fn context(def: &LineDef, text: &str) -> String {
    let mut context = format!("Said {}", occasion(&def.on));
    context.extend(def.about.iter().map(|about| format!(" ({})", about.replace('_', " "))));
    if !def.when.is_empty() {
        context += &format!(", if {}", def.when.join(" and "));
    }
    context.push('.');
    for slot in BTreeSet::from_iter(slots(text)) {
        context += &format!(" {{{slot}}} is {}.", meaning(slot));
    }
    context
}

fn occasion(cue: &str) -> String {
    let stage = |stage| match stage {
        "intend" => Some("starts"),
        "commit" => Some("is under way"),
        "success" => Some("succeeds"),
        "failure" => Some("fails"),
        "settle" | "done" => Some("is over"),
        "cancelled" | "interrupted" => Some("is broken off"),
        _ => None,
    };
    if let Some(stage) = stage(cue) {
        return format!("when the speaker's own action {stage}");
    }
    if let Some(stage) = cue.strip_prefix("sees_").and_then(stage) {
        return format!("when another's action {stage}");
    }
    String::from(match cue {
        "start" => "on arriving",
        "free" | "whim" => "in an idle moment",
        "feels" => "on feeling an emotion",
        "sees_feeling" => "on seeing another's emotion",
        "sees_deed" => "on seeing a deed",
        "sees_death" => "on learning of a death",
        "propose" => "to propose a step",
        "passed" => "when the speaker's proposal is carried",
        "rejected" => "when the speaker's proposal is rejected",
        "agree" | "disagree" | "join" => return format!("to {cue}, in a vote"),
        "encourage" => "as a kind word",
        "discourage" => "as a harsh word",
        "gossips" => "to pass on a story about someone",
        "hears" => "on being told a story, and believing it",
        "doubts" => "on being told a story, and doubting it",
        "asks_in" => "to ask to join a group",
        "quits" | "secedes" => "on walking out of a group",
        "denounces" => "to call for a member to be put out",
        "defies" => "on going ahead after losing a vote",
        "band" => "when a feeling or a bond grows",
        "band_eased" => "when a feeling or a bond eases",
        _ => return format!("on \"{}\"", cue.replace('_', " ")),
    })
}

fn meaning(slot: &str) -> &'static str {
    match slot {
        "who" => "the speaker's name",
        "other" => "the name of the one who is addressed or answered",
        "target" => "the name of the one to whom it is done",
        "group" => "the group's name",
        "action" | "step" => "an action, in words that complete \"Let me …\"",
        "deed" => "the name of a deed",
        "by" => "the name of the one who did what is recalled or told of",
        "to" => "the name of the one whom it befell",
        _ => "filled in by the game",
    }
}
