//! A scenario's conversations, in any game.

use std::cell::RefCell;

use camarade::{Request, Scenario, World, limits};
use camarade_author::strings::Entry;
use camarade_yarn::{Conversations, Event, Script, Vocabulary};

use crate::error::Error;
use crate::host::Host;
use crate::input::Input;
use crate::told::{GameEvent, GameEventKind, Told};

/// Compiling is slow, and a program tends to start or load one scenario many times, so the latest
/// script is kept.
pub(crate) fn compile(scenario: &Scenario) -> Result<Script, Error> {
    thread_local!(static LATEST: RefCell<Option<(Scenario, Script)>> = const { RefCell::new(None) });
    LATEST.with_borrow_mut(|latest| {
        if let Some((_, script)) = latest.as_ref().filter(|(known, _)| known == scenario) {
            return Ok(script.clone());
        }
        let script = Script::compile(scenario, &Vocabulary::default())?;
        if !scenario.conversations.is_empty() {
            *latest = Some((scenario.clone(), script.clone()));
        }
        Ok(script)
    })
}

/// Its lines and options, for a string table.
pub(crate) fn entries(script: &Script) -> Vec<Entry> {
    let entry = |line: &camarade_yarn::Line| {
        let kind = match (line.is_option, &line.speaker) {
            (true, _) => "The player's option",
            (false, Some(_)) => "Spoken",
            (false, None) => "Narration",
        };
        let mut context = format!("{kind}, in the node {} of {}.", line.node, line.file);
        context.extend(line.tags.iter().map(|tag| format!(" #{tag}")));
        Entry::new(&line.id, line.speaker.as_deref().unwrap_or_default(), &line.text, &context)
    };
    script.lines().into_iter().map(entry).collect()
}

impl Host {
    pub fn has_conversations(&self) -> bool {
        !self.world.scenario().conversations.is_empty()
    }

    /// Acts on a request if it is a conversation's alarm, and says whether it was.
    pub fn answer_in_talk(&mut self, request: &Request) -> bool {
        self.has_conversations() && self.in_talk(|talk, world| talk.answer(world, request))
    }

    pub fn take_input(&mut self, input: Input) -> Result<(), Error> {
        let result = self.in_talk(|talk, world| match input {
            Input::Begin { conversation, who, with } => {
                let [who, with] = [who, with].map(|key| key.map(|key| world.character(&key)));
                talk.begin_between(world, &conversation, who.transpose()?, with.transpose()?)
            }
            Input::Choose { option } => talk.choose(world, &option),
            Input::Next {} => talk.next(world),
            Input::Interrupt {} => talk.interrupt(world),
            Input::Leave {} => talk.leave(world),
            Input::SetVariable { name, value } => talk.set_variable(&name, value),
            Input::Simulate { on } => {
                talk.simulate(world, on);
                Ok(())
            }
            // The playthrough gives these to its game.
            _ => Ok(()),
        });
        Ok(result?)
    }

    /// Ends any conversation at once. The game, which asked for that, is not told.
    pub fn drop_talk(&mut self) {
        self.in_talk(Conversations::end);
        self.overheard.clear();
    }

    /// Tells what set the Yarn going, then what that did to the world, then what the Yarn says.
    pub fn in_talk<T>(&mut self, work: impl FnOnce(&mut Conversations, &mut World) -> T) -> T {
        let (has_room, time_ms) = (self.unread.len() < limits::UNREAD, self.world.time_ms());
        if has_room {
            self.gather();
        }
        let result = work(&mut self.talk, &mut self.world);
        let is_cause = |event: &Event| {
            use Event::{Began, CutIn, KeptSilent, WalkedAway};
            has_room
                && matches!(
                    event,
                    Began { .. } | KeptSilent { .. } | CutIn { .. } | WalkedAway { .. }
                )
        };
        let events = self.talk.events();
        self.overheard.extend_from_slice(&events);
        let mut events = events.into_iter().peekable();
        let cause = events.next_if(is_cause).map(GameEventKind::Conversation);
        self.unread.extend(cause.map(|kind| Told::Game(GameEvent { kind, time_ms })));
        events.for_each(|event| self.tell(GameEventKind::Conversation(event)));
        result
    }

    pub fn tell_talk(&mut self) {
        for event in self.talk.events() {
            self.tell(GameEventKind::Conversation(event));
        }
    }

    /// Whether the conversations have ended the story, or keep it going; `None` if they leave that
    /// to the game.
    pub fn is_ended_by_talk(&self) -> Option<bool> {
        let talk = &self.talk;
        let awaits_player = || !talk.is_simulated() && !talk.openings(&self.world).is_empty();
        match talk.current().is_some() || awaits_player() {
            true => Some(false),
            false => talk.outcome().map(|_| true),
        }
    }
}
