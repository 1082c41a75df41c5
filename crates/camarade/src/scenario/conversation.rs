//! Conversations as authored. The engine only carries them; `camarade-yarn` plays them.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::time::Millis;

/// A conversation in Yarn. All of a scenario's Yarn shares one set of nodes and variables.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ConversationDef {
    /// A Yarn file, relative to the scenario's. Loading the scenario reads it into `source`.
    pub file: Option<String>,
    /// The Yarn itself.
    pub source: Option<String>,
    /// Its first node. If not given, its Yarn's node `Start`, or else the first that says anything.
    pub start: Option<String>,
    /// The key of the character who is talked to: `self` in the Yarn.
    pub who: Option<String>,
    /// The key of the one who chooses: `player` in the Yarn. The first player if not given.
    pub with: Option<String>,
    /// What the player is offered, such as "Ask about the key".
    pub title: Option<String>,
    /// The character opens it at this time. Otherwise the player is offered it.
    pub at: Option<Millis>,
    /// The character opens it again this long after it ends, until `<<finish>>`.
    pub again: Option<Millis>,
    /// The player is not offered it: only the game begins it, or other Yarn jumps into it.
    pub hidden: bool,
    /// How long the player may say nothing before that counts as silence; 15s if not given.
    pub silence: Option<Millis>,
    /// A node to play on silence, where no option is tagged `#silence`. The choice then comes back.
    pub on_silence: Option<String>,
    /// A node to play when the player cuts a line short. The conversation then goes on.
    pub on_interrupt: Option<String>,
    /// A node to play when the player walks away.
    pub on_leave: Option<String>,
    /// Letters a second, from which a line's length follows; 20 if not given.
    pub reading_speed: Option<f64>,
    /// Each line lasts until the game says that it has ended, or for a minute.
    pub hold_lines: bool,
    /// Speakers who are no characters, such as a voice from a window.
    pub voices: Vec<String>,
    /// The game's own commands, which reach it as events.
    pub commands: Vec<String>,
    /// How much a simulated player favours options with each tag, or `silence`; 1 if not given.
    pub simulated: BTreeMap<String, f64>,
}
