//! All that conversations remember, as plain data.

use std::collections::{BTreeMap, BTreeSet};

use camarade::{CharacterId, Random};
use serde::{Deserialize, Serialize};

use crate::script::Roles;
use crate::value::Value;

/// What to save beside the world, in a format that describes itself, such as JSON.
///
/// It holds names and ids of lines, so it outlives edits to the Yarn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub(crate) memory: Memory,
    pub(crate) talk: Option<Talk>,
    /// The scenario's conversations, so that a reload can tell which are new.
    pub(crate) known: BTreeSet<String>,
    /// The conversations that a character will open, by the tags of their alarms.
    pub(crate) appointments: BTreeMap<u32, String>,
    /// Those that came due during another.
    pub(crate) overdue: Vec<String>,
    pub(crate) alarms_set: u32,
    pub(crate) is_simulated: bool,
    /// When this comes due, the simulated player opens a conversation.
    pub(crate) idle_alarm: Option<u32>,
    pub(crate) outcome: Option<String>,
}

/// What Yarn can read of its own past.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Memory {
    /// Only those that have been set, so that a first value can still be retuned.
    pub variables: BTreeMap<String, Value>,
    pub visits: BTreeMap<String, u32>,
    pub decks: BTreeMap<String, Deck>,
    pub held: BTreeMap<String, Held>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Deck {
    pub left: Vec<u32>,
    pub last: u32,
}

/// How often a conversation has been held, and when it last ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Held {
    pub times: u32,
    pub ended_ms: u64,
}

/// The conversation under way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Talk {
    pub key: String,
    pub roles: Roles,
    pub dice: Random,
    /// A stream apart, so that who plays changes no roll.
    pub whims: Random,
    pub node: String,
    pub pause: Pause,
    pub alarm: Option<Alarm>,
    /// Where to come back to after a reaction to silence or to cutting in, innermost last.
    pub set_aside: Vec<Pause>,
    pub last_line: Option<Spoken>,
    /// Since the player last chose.
    pub silences: u32,
    pub away_ms: u64,
    pub is_leaving: bool,
    /// The nodes to play when this one runs out, the next last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub to_come: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Alarm {
    pub tag: u32,
    /// On the clock of time played.
    pub due_ms: u64,
    /// The option that the simulated player will take then.
    pub choice: Option<String>,
}

/// What a conversation waits on. Yarn's stack is empty at each, so nothing else need be kept.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Pause {
    Line(String),
    /// A `<<wait>>`, or the moment after an option is taken.
    Beat(String),
    Choice(Vec<Filled>),
}

/// A line's id, with the values for its slots.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Filled {
    pub id: String,
    pub arguments: Vec<Value>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Spoken {
    pub line: Filled,
    pub who: Option<CharacterId>,
    pub duration_ms: u64,
}

impl Talk {
    pub fn new(key: &str, roles: Roles, luck: Random) -> Self {
        Self {
            key: key.into(),
            roles,
            dice: luck.derive("dice"),
            whims: luck.derive("simulated player"),
            node: String::new(),
            pause: Pause::Choice(Vec::new()),
            alarm: None,
            set_aside: Vec::new(),
            last_line: None,
            silences: 0,
            away_ms: 0,
            is_leaving: false,
            to_come: Vec::new(),
        }
    }
}
