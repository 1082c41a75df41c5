//! Playing a script on a world: the player's input, and the world's alarms.

mod bookmark;
mod flow;
mod reload;
mod schedule;
mod simulated;
mod view;

use std::collections::BTreeMap;

use camarade::ErrorKind::{self, BadValue, NotNow, StaleId, UnknownName};
use camarade::{CharacterId, Command, Request, World};

use crate::error::{Error, unknown};
use crate::event::{Ending, Event};
use crate::script::{Roles, Script};
use crate::state::{Pause, State, Talk};
use crate::value::Value;

pub use bookmark::Bookmark;

/// One player's conversations in a world, one at a time.
///
/// Give it the same world at every call, and pass it that world's [requests](Self::answer).
#[derive(Clone, Debug)]
pub struct Conversations {
    script: Script,
    state: State,
    events: Vec<Event>,
    language: String,
    translations: BTreeMap<String, String>,
}

fn refuse<T>(kind: ErrorKind, why: impl Into<String>) -> Result<T, Error> {
    Err(Error::Refused(kind, why.into()))
}

/// Tells the world that a line has ended ahead of its timer.
fn hush(world: &mut World, talk: &Talk) {
    let speaker = talk.last_line.as_ref().and_then(|line| line.who);
    if let Some(who) = speaker.filter(|_| matches!(talk.pause, Pause::Line(_))) {
        world.submit(Command::line_ended(who)).ok();
    }
}

impl Conversations {
    /// The tags of the world's alarms from this one up are taken.
    pub const FIRST_ALARM: u32 = 0xff00_0000;

    /// Conversations in a new world. Those that a character opens at once have begun.
    pub fn new(script: &Script, world: &mut World) -> Self {
        let mut conversations = Self::with_state(script, State::default());
        conversations.make_appointments(world);
        conversations
    }

    fn with_state(script: &Script, state: State) -> Self {
        let (events, translations) = Default::default();
        Self { script: script.clone(), state, events, language: "en".into(), translations }
    }

    /// Acts on a request if it is one of its own alarms, and says whether it was.
    pub fn answer(&mut self, world: &mut World, request: &Request) -> bool {
        let Request::Alarm { tag: tag @ Self::FIRST_ALARM.., .. } = *request else { return false };
        let is_due = |talk: &mut Talk| talk.alarm.as_ref().is_some_and(|alarm| alarm.tag == tag);
        if let Some(talk) = self.state.talk.take_if(is_due) {
            self.time_is_up(world, talk);
        } else if let Some(key) = self.state.appointments.remove(&tag) {
            self.keep_appointment(world, key);
        } else if self.state.idle_alarm.take_if(|own| *own == tag).is_some() {
            self.begin_simulated(world);
        }
        true
    }

    /// Takes what has happened since the last call, oldest first.
    pub fn events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Opens one of the scenario's conversations, and plays it to its first line.
    pub fn begin(&mut self, world: &mut World, conversation: &str) -> Result<(), Error> {
        self.begin_between(world, conversation, None, None)
    }

    /// As [`begin`](Self::begin), with others as `self` and `player` where they are given.
    pub fn begin_between(
        &mut self,
        world: &mut World,
        conversation: &str,
        who: Option<CharacterId>,
        with: Option<CharacterId>,
    ) -> Result<(), Error> {
        let roles = self.roles_in(world, conversation, who, with)?;
        self.open(world, conversation, roles, &[]);
        Ok(())
    }

    /// As [`begin`](Self::begin), but plays these nodes one after another in place of its first.
    /// A `<<stop>>`, or walking away, leaves out those that are still to come.
    pub fn begin_through(
        &mut self,
        world: &mut World,
        conversation: &str,
        nodes: &[String],
    ) -> Result<(), Error> {
        let roles = self.roles_in(world, conversation, None, None)?;
        if let Some(why) = nodes.iter().find_map(|node| self.script.0.start_of(node).err()) {
            return refuse(UnknownName, why);
        }
        if nodes.len() > crate::limits::NODES_IN_A_ROW {
            return refuse(
                BadValue,
                format!("give at most {} nodes", crate::limits::NODES_IN_A_ROW),
            );
        }
        self.open(world, conversation, roles, nodes);
        Ok(())
    }

    /// Ends any conversation at once, with no parting words.
    pub fn end(&mut self, world: &mut World) {
        if let Some(talk) = self.state.talk.take() {
            hush(world, &talk);
            self.close(world, talk, Ending::Left, None);
        }
    }

    /// Who would be in that conversation, if it can begin now.
    fn roles_in(
        &self,
        world: &World,
        conversation: &str,
        who: Option<CharacterId>,
        with: Option<CharacterId>,
    ) -> Result<Roles, Error> {
        let all = &self.script.0.conversations;
        let Some(def) = all.get(conversation) else {
            return refuse(UnknownName, unknown("conversation", conversation, all.keys()));
        };
        if let Some(current) = self.current() {
            return refuse(
                NotNow,
                format!("the conversation {current:?} is under way; leave it first"),
            );
        }
        let cast = |given: Option<CharacterId>, key: &Option<String>| match (given, key) {
            (Some(who), _) if !world.exists(who) => {
                refuse(StaleId, "that character has been removed")
            }
            (None, Some(key)) => Ok(Some(world.character(key)?)),
            _ => Ok(given),
        };
        let player = || world.characters().find(|who| world.is_player(*who) == Ok(true));
        Ok(Roles { who: cast(who, &def.who)?, with: cast(with, &def.with)?.or_else(player) })
    }

    /// Takes one of the [options](Self::options), by its id.
    pub fn choose(&mut self, world: &mut World, option: &str) -> Result<(), Error> {
        let ids = Vec::from_iter(self.options().into_iter().map(|option| option.id));
        if !ids.iter().any(|id| id == option) {
            let offered = if ids.is_empty() { "none".into() } else { ids.join(", ") };
            return refuse(
                NotNow,
                format!("the option {option:?} is not on offer. On offer: {offered}"),
            );
        }
        let talk = self.take_talk(|_| true, "")?;
        self.take_option(world, talk, option);
        Ok(())
    }

    /// Says that the line has been read or heard, ahead of its timer. It also ends a `<<wait>>`.
    pub fn next(&mut self, world: &mut World) -> Result<(), Error> {
        let is_timed = |pause: &Pause| !matches!(pause, Pause::Choice(_));
        let talk = self.take_talk(is_timed, "no line is being spoken: it is the player's turn")?;
        hush(world, &talk);
        self.go_on(world, talk);
        Ok(())
    }

    /// Cuts the line short. The conversation's `on_interrupt` is played before it goes on.
    pub fn interrupt(&mut self, world: &mut World) -> Result<(), Error> {
        let is_line = |pause: &Pause| matches!(pause, Pause::Line(_));
        let talk = self.take_talk(is_line, "no line is being spoken")?;
        hush(world, &talk);
        self.events.push(Event::CutIn { who: talk.roles.with });
        match self.def(&talk).on_interrupt.clone().filter(|_| talk.set_aside.is_empty()) {
            Some(node) => self.play_aside(world, talk, &node),
            None => self.go_on(world, talk),
        }
        Ok(())
    }

    /// Walks away. The conversation's `on_leave` is played first; leaving again cuts that short.
    pub fn leave(&mut self, world: &mut World) -> Result<(), Error> {
        let mut talk = self.take_talk(|_| true, "")?;
        hush(world, &talk);
        if std::mem::replace(&mut talk.is_leaving, true) {
            self.close(world, talk, Ending::Left, None);
            return Ok(());
        }
        self.events.push(Event::WalkedAway { who: talk.roles.with });
        talk.set_aside.clear();
        match self.def(&talk).on_leave.clone() {
            Some(node) => self.play_node(world, talk, &node),
            None => self.close(world, talk, Ending::Left, None),
        }
        Ok(())
    }

    fn take_talk(&mut self, fits: impl Fn(&Pause) -> bool, or: &str) -> Result<Talk, Error> {
        if self.state.talk.is_none() {
            return refuse(NotNow, "no conversation is under way");
        }
        self.state.talk.take_if(|talk| fits(&talk.pause)).map_or_else(|| refuse(NotNow, or), Ok)
    }

    /// Sets one of the Yarn's variables, such as `$name`, to a value of the kind that it has.
    pub fn set_variable(&mut self, name: &str, value: impl Into<Value>) -> Result<(), Error> {
        let (value, variables) = (value.into(), &self.script.0.variables);
        let Some(first) = variables.get(name) else {
            return refuse(UnknownName, unknown("variable", name, variables.keys()));
        };
        let is_sound = match &value {
            Value::Number(number) => number.is_finite(),
            Value::Text(text) => text.len() <= crate::limits::TEXT,
            Value::Flag(_) => true,
        };
        if first.kind() != value.kind() || !is_sound {
            let wanted = match first {
                Value::Flag(_) => "true or false".into(),
                Value::Number(_) => "a finite number".into(),
                Value::Text(_) => format!("a string of up to {} bytes", crate::limits::TEXT),
            };
            return refuse(BadValue, format!("the variable {name} takes {wanted}"));
        }
        self.state.memory.variables.insert(name.into(), value);
        Ok(())
    }
}
