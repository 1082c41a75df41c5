//! From keys to ids, and from ids to names and words.

use alloc::string::String;
use alloc::vec::Vec;

use super::World;
use crate::error::Error;
use crate::event::Said;
use crate::ids::{ActionId, CharacterId, GroupId, LineId, NameId, RuleId};

impl World {
    /// The character with this key.
    pub fn character(&self, key: &str) -> Result<CharacterId, Error> {
        self.read()?.character_keyed(key)
    }

    /// The group with this key.
    pub fn group(&self, key: &str) -> Result<GroupId, Error> {
        self.read()?.find_group(&key.into())
    }

    /// The action with this key.
    pub fn action(&self, key: &str) -> Result<ActionId, Error> {
        self.content.find_action(key)
    }

    /// Whether she is in the world. Unread events can be about someone who has since been removed.
    pub fn exists(&self, who: CharacterId) -> bool {
        self.state.characters.contains(who)
    }

    /// Every character, in the order of their keys.
    pub fn characters(&self) -> impl ExactSizeIterator<Item = CharacterId> + '_ {
        self.state.character_keys.values().copied()
    }

    /// Every group, in the order of their keys.
    pub fn groups(&self) -> impl ExactSizeIterator<Item = GroupId> + '_ {
        self.state.group_keys.values().copied()
    }

    /// The name that people see. It outlives her removal long enough for events to be read; after
    /// that, and for an id of another world, it is empty.
    pub fn name(&self, who: CharacterId) -> &str {
        let present = self.state.characters.get(who).map(|character| &**character.shown_name());
        present.or_else(|| self.out.former_characters.get(who)).unwrap_or_default()
    }

    /// Her key, which lasts as her name does. Once she is removed, a newcomer may take it.
    pub fn key(&self, who: CharacterId) -> &str {
        let present = self.state.characters.get(who).map(|character| &*character.key);
        present.or_else(|| self.out.former_characters.key(who)).unwrap_or_default()
    }

    /// A group's key, which lasts as a character's does.
    pub fn group_key(&self, group: GroupId) -> &str {
        let present = self.state.groups.get(group).map(|group| &*group.key);
        present.or_else(|| self.out.former_groups.key(group)).unwrap_or_default()
    }

    /// A group's name, which lasts as a character's does.
    pub fn group_name(&self, group: GroupId) -> &str {
        let present = self.state.groups.get(group).map(|group| &**group.shown_name());
        present.or_else(|| self.out.former_groups.get(group)).unwrap_or_default()
    }

    /// An action's key.
    pub fn action_key(&self, action: ActionId) -> &str {
        self.content.actions.get(action.index()).map_or("", |action| &action.key)
    }

    /// An action in words, such as "share food".
    pub fn action_label(&self, action: ActionId) -> &str {
        self.content.actions.get(action.index()).map_or("", |action| &action.label)
    }

    /// A line's stable id, for translation and voice.
    pub fn line_key(&self, line: LineId) -> &str {
        self.content.rulebook.lines.get(line.index()).map_or("", |line| &line.key)
    }

    /// The name that an id stands for.
    pub fn word(&self, name: NameId) -> &str {
        let made_up = || self.state.words.get(NameId::at(name.index() - self.content.words.len()));
        self.content.words.get(name).or_else(made_up).unwrap_or_default()
    }

    /// A rule's key.
    pub fn rule_key(&self, rule: RuleId) -> &str {
        self.content.rulebook.rules.get(rule.index()).map_or("", |rule| &rule.key)
    }

    /// Every line's id and its words as they are written, for a string table.
    pub fn lines(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.content.rulebook.lines.iter().map(|line| (&*line.key, &*line.text))
    }

    /// A line's words as they are written, slots and all.
    pub fn line_text(&self, line: LineId) -> &str {
        self.content.rulebook.lines.get(line.index()).map_or("", |line| &line.text)
    }

    /// The words of a line, with the slots that [`Said`] names filled in.
    pub fn text(&self, said: &Said) -> String {
        self.text_with(said, |_| None)
    }

    /// As [`World::text`], asking `fill` first about each slot. A slot that nothing fills is kept
    /// as it is written, and what is filled in is never searched for slots.
    pub fn text_with(&self, said: &Said, fill: impl Fn(&str) -> Option<String>) -> String {
        self.fill(self.line_text(said.line), said, fill)
    }

    /// As [`World::text_with`], for other words than the line's own, such as its translation.
    pub fn fill(&self, words: &str, said: &Said, fill: impl Fn(&str) -> Option<String>) -> String {
        fill_slots(words, |slot| fill(slot).or_else(|| self.argument(said, slot).map(String::from)))
    }

    /// Each slot in the line that the engine can fill, once, with its value: what a game's own
    /// localisation needs beside the line's id.
    pub fn arguments(&self, said: &Said) -> Vec<(&str, &str)> {
        let mut found = Vec::new();
        let slots =
            self.line_text(said.line).split('{').skip(1).filter_map(|rest| rest.split_once('}'));
        for (slot, _) in slots {
            let argument = self.argument(said, slot).map(|value| (slot, value));
            found.extend(argument.filter(|argument| !found.contains(argument)));
        }
        found
    }

    fn argument(&self, said: &Said, slot: &str) -> Option<&str> {
        let memories =
            self.state.characters.get(said.who).and_then(|speaker| speaker.extras.as_ref());
        let people = memories
            .iter()
            .flat_map(|extras| &extras.memories)
            .flat_map(|memory| memory.by.iter().chain(&memory.to));
        let recall = |who: Option<CharacterId>| match (
            who,
            people.clone().find(|known| Some(known.id) == who),
        ) {
            (_, Some(known)) => &*known.name,
            (Some(who), None) => self.name(who),
            (None, None) => "someone",
        };
        match slot {
            "by" => Some(recall(said.recalled_by)),
            "to" => Some(recall(said.recalled_to)),
            "deed" => said.deed.map(|deed| self.word(deed)),
            "who" => Some(self.name(said.who)),
            "other" => Some(said.other.map_or("everyone", |who| self.name(who))),
            "target" => Some(said.target.map_or("someone", |who| self.name(who))),
            "group" => said.group.map(|group| self.group_name(group)),
            "action" => said.action.map(|action| self.action_label(action)),
            _ => None,
        }
    }
}

fn fill_slots(mut rest: &str, fill: impl Fn(&str) -> Option<String>) -> String {
    let mut text = String::new();
    while let Some((before, after)) = rest.split_once('{') {
        text.push_str(before);
        let filled = after.split_once('}').and_then(|(slot, after)| Some((fill(slot)?, after)));
        let (words, after) = filled.unwrap_or(("{".into(), after));
        text.push_str(&words);
        rest = after;
    }
    text + rest
}
