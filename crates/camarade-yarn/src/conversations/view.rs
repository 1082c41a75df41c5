//! Looking at conversations, in any language. None of it changes the story.

use std::collections::BTreeMap;

use camarade::{CharacterId, ErrorKind, World};

use super::{Conversations, refuse};
use crate::error::Error;
use crate::event::{Reply, Utterance};
use crate::markup;
use crate::script::{Line, Script};
use crate::state::{Filled, Pause, Spoken, Talk};
use crate::value::Value;

impl Conversations {
    /// The script that is played.
    pub fn script(&self) -> &Script {
        &self.script
    }

    /// The key of the conversation under way.
    pub fn current(&self) -> Option<&str> {
        self.state.talk.as_ref().map(|talk| talk.key.as_str())
    }

    /// The character who is being talked to.
    pub fn partner(&self) -> Option<CharacterId> {
        self.state.talk.as_ref()?.roles.who
    }

    /// The character who chooses in the conversation under way.
    pub fn player(&self) -> Option<CharacterId> {
        self.state.talk.as_ref()?.roles.with
    }

    /// Its latest line, which stays while the player chooses.
    pub fn line(&self) -> Option<Utterance> {
        self.utterance(self.state.talk.as_ref()?.last_line.as_ref()?)
    }

    /// Whether that line is still being spoken.
    pub fn is_speaking(&self) -> bool {
        self.state.talk.as_ref().is_some_and(|talk| matches!(talk.pause, Pause::Line(_)))
    }

    /// Whether it is the player's turn. She may have no option but silence.
    pub fn is_choosing(&self) -> bool {
        self.state.talk.as_ref().is_some_and(|talk| matches!(talk.pause, Pause::Choice(_)))
    }

    /// What the player can say now. An option whose condition fails is left out.
    pub fn options(&self) -> Vec<Reply> {
        self.state.talk.as_ref().map(|talk| self.options_in(talk)).unwrap_or_default()
    }

    /// How long until the conversation moves on by itself, if it will.
    pub fn time_left_ms(&self, world: &World) -> Option<u64> {
        Some(self.state.talk.as_ref()?.alarm.as_ref()?.due_ms.saturating_sub(world.played_ms()))
    }

    /// The keys of the conversations that the player can open now, sorted: those with no `at` that
    /// are not `hidden`, and whose characters are in the world.
    pub fn openings(&self, world: &World) -> Vec<&str> {
        let is_free = self.state.talk.is_none() && self.state.outcome.is_none();
        let is_there = |key: &String| world.character(key).is_ok();
        let offered = self.script.0.conversations.iter().filter(|(_, def)| {
            is_free
                && def.at.is_none()
                && !def.hidden
                && def.who.iter().chain(&def.with).all(is_there)
        });
        offered.map(|(key, _)| key.as_str()).collect()
    }

    /// What `<<finish>>` gave, once the story has ended with it.
    pub fn outcome(&self) -> Option<&str> {
        self.state.outcome.as_deref()
    }

    /// The value of one of the Yarn's variables, such as `$name`.
    pub fn variable(&self, name: &str) -> Option<&Value> {
        self.state.memory.variables.get(name).or(self.script.0.variables.get(name))
    }

    /// Words from now on, by the ids of [`Script::lines`]. They replace any earlier translation; a
    /// line that has none stays as written. `language`, such as `pl`, picks the plural forms.
    ///
    /// Returns the ids that the script does not have.
    pub fn translate(
        &mut self,
        language: &str,
        texts: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>,
    ) -> Result<Vec<String>, Error> {
        if !self.script.0.lines.is_empty() && !markup::is_language(language) {
            return refuse(
                ErrorKind::BadValue,
                format!("{language:?} is not a language's tag, such as fr or pt-BR"),
            );
        }
        let (mut translations, mut strangers) = (BTreeMap::new(), Vec::new());
        for (id, text) in texts.into_iter().map(|(id, text)| (id.into(), text.into())) {
            match self.script.0.lines.get(&id) {
                Some(line) => {
                    check_translation(line, &text, language).or_else(|why| {
                        refuse(ErrorKind::BadValue, format!("in the translation of {id}, {why}"))
                    })?;
                    translations.insert(id, text);
                }
                None => strangers.push(id),
            }
        }
        (self.language, self.translations) = (language.into(), translations);
        Ok(strangers)
    }

    fn text(&self, line: &Line, arguments: &[Value]) -> String {
        match self.translations.get(&line.id) {
            Some(text) => markup::plain(text, arguments, &self.language),
            None if self.translations.is_empty() => {
                markup::plain(&line.text, arguments, &self.language)
            }
            None => markup::plain(&line.text, arguments, "en"),
        }
    }

    pub(super) fn utterance(&self, spoken: &Spoken) -> Option<Utterance> {
        let Spoken { line: Filled { id, arguments }, who, duration_ms } = spoken.clone();
        let line = self.script.0.lines.get(&id)?;
        let voice = line.speaker.as_ref().map(|name| markup::fill(name, &arguments));
        Some(Utterance {
            who,
            voice: voice.filter(|name| who.is_none() && !name.eq_ignore_ascii_case("narrator")),
            line: id,
            text: self.text(line, &arguments),
            arguments: (0..)
                .zip(arguments)
                .map(|(slot, value)| (format!("{slot}"), value.to_string()))
                .collect(),
            tags: line.tags.clone(),
            duration_ms,
        })
    }

    pub(super) fn options_in(&self, talk: &Talk) -> Vec<Reply> {
        let Pause::Choice(options) = &talk.pause else { return Vec::new() };
        let reply = |Filled { id, arguments }: &Filled| {
            let line = self.script.0.lines.get(id).filter(|line| line.silence().is_none())?;
            Some(Reply {
                id: id.clone(),
                text: self.text(line, arguments),
                tags: line.tags.clone(),
            })
        };
        options.iter().filter_map(reply).collect()
    }
}

fn check_translation(line: &Line, text: &str, language: &str) -> Result<(), String> {
    let slots = text.match_indices('{').filter_map(|(at, _)| markup::slot(&text[at..]));
    if let Some(slot) = slots.map(|(slot, _)| slot).find(|slot| *slot >= line.slots) {
        return Err(format!("{{{slot}}} is no slot of the line"));
    }
    // A line whose own brackets are shown as written may keep them.
    let render = |text| markup::render(text, &[], language).map(drop);
    if render(&line.text).is_ok() { render(text) } else { Ok(()) }
}
