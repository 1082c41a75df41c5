//! What a conversation tells the game.

use std::collections::BTreeMap;

use camarade::CharacterId;
use serde::{Deserialize, Serialize};

use crate::value::Value;

/// Something that happened in a conversation. In these, `who` without a line is the player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "ConversationEvent")
)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Event {
    /// A conversation began, between the character `who` and the player `with`.
    #[non_exhaustive]
    #[serde(rename = "conversation_began")]
    Began { conversation: String, who: Option<CharacterId>, with: Option<CharacterId> },
    /// A character spoke a line.
    Said(Utterance),
    /// A line came from the narrator, or from a voice that is no character.
    Narrated(Utterance),
    /// The player has a choice. If silence gets a reaction, it does so after `patience_ms`.
    #[non_exhaustive]
    Offered { options: Vec<Reply>, patience_ms: Option<u64> },
    /// The player took an option.
    #[non_exhaustive]
    Chose { who: Option<CharacterId>, option: String, text: String, tags: Vec<String> },
    /// The player said nothing for too long.
    #[non_exhaustive]
    KeptSilent { who: Option<CharacterId> },
    /// The player cut a line short.
    #[non_exhaustive]
    CutIn { who: Option<CharacterId> },
    /// The player walked away. The conversation ends after any parting words.
    #[non_exhaustive]
    WalkedAway { who: Option<CharacterId> },
    /// The Yarn gave one of the game's own commands.
    #[non_exhaustive]
    Command { name: String, arguments: Vec<Value> },
    /// The conversation is over.
    #[non_exhaustive]
    #[serde(rename = "conversation_ended")]
    Ended { conversation: String, ending: Ending },
    /// The Yarn ended the whole story, with `<<finish>>`.
    #[non_exhaustive]
    Finished { outcome: String },
    /// Something in the Yarn could not be done. The message has its file and line.
    #[non_exhaustive]
    #[serde(rename = "yarn_fault")]
    Fault { message: String },
}

/// A line as it is spoken.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Utterance {
    /// The speaker, if she is a character.
    pub who: Option<CharacterId>,
    /// The speaker's name, if she is none. The narrator has neither.
    pub voice: Option<String>,
    /// The line's stable id.
    pub line: String,
    /// Its words, translated, filled in and without markup.
    pub text: String,
    /// What fills its slots, which are named `0`, `1` and so on.
    pub arguments: BTreeMap<String, String>,
    /// Its hashtags.
    pub tags: Vec<String>,
    /// How long it lasts, unless the game ends it sooner.
    pub duration_ms: u64,
}

/// An option that the player can take.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "YarnOption"))]
#[non_exhaustive]
pub struct Reply {
    /// Its stable id, which is also that of its words.
    pub id: String,
    /// Its words, translated, filled in and without markup.
    pub text: String,
    /// Its hashtags.
    pub tags: Vec<String>,
}

/// How a conversation ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "ConversationEnding")
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// The Yarn ran to its end.
    Done,
    /// The player walked away, or one of the two is no longer in the world.
    Left,
    /// A [fault](Event::Fault) stopped it, or an edit took away the place that it had reached.
    Broken,
}
