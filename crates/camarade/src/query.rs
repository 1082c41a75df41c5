//! What queries return: copies of parts of a world, as they are now.

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::emotion::Emotion;
use crate::event::Stage;
use crate::ids::{ActionId, CharacterId, GroupId, NameId};
use crate::society::Move;

/// One character's tie to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Bond {
    /// How much she likes the other, from -100 to 100.
    pub attraction: f64,
    /// Her influence over the other, from -100 to 100.
    pub influence: f64,
    /// How well she knows the other, from 0 to 1.
    pub familiarity: f64,
}

/// How full a member's motivations are, each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Motivations {
    /// To work for the group. In the `classic` model, this is its one motivation.
    pub work: f64,
    /// To act for herself.
    pub selfish: f64,
    /// To encourage: the fullest of her vessels for the other members.
    pub warmth: f64,
    /// To discourage: the fullest of her vessels for the other members.
    pub hostility: f64,
}

/// What a member has done in a group.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Counts {
    /// Proposals made.
    pub propose: u32,
    /// Agreements, not counting joins.
    pub agree: u32,
    /// Offers to join in.
    pub join: u32,
    /// Disagreements.
    pub disagree: u32,
    /// Encouragements, in word or deed.
    pub encourage: u32,
    /// Discouragements, in word or deed.
    pub discourage: u32,
    /// Steps that she took part in, and that succeeded.
    pub success: u32,
    /// Steps that she took part in, and that failed.
    pub failure: u32,
    /// Selfish acts.
    pub selfish: u32,
}

/// What a group has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct GroupCounts {
    /// Proposals made.
    pub proposals: u32,
    /// Steps that reached an outcome.
    pub actions: u32,
    /// Times that it finished one of the scenario's tasks.
    pub tasks: u32,
}

/// An action under way.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Doing {
    /// The action.
    pub action: ActionId,
    /// Its stage.
    pub stage: Stage,
    /// Who leads it, which may be she herself.
    pub led_by: CharacterId,
    /// Its target.
    pub to: Option<CharacterId>,
    /// The game's number for what it is done on.
    pub subject: u32,
    /// How much of the stage has gone by, from 0 to 1.
    pub progress: f64,
    /// How long the stage has yet to run.
    pub time_left_ms: u64,
    /// The chance that it succeeds.
    pub odds: f64,
}

/// A step that is being voted on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Proposal {
    /// Who proposed it.
    pub by: CharacterId,
    /// The action.
    pub action: ActionId,
    /// The game's number for what it would be done on.
    pub subject: u32,
    /// How much longer the proposer will wait for answers.
    pub time_left_ms: u64,
}

/// What a character feels.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Feeling {
    /// Her strongest emotion.
    pub emotion: Emotion,
    /// Its intensity, from 0 to 1.
    pub intensity: f64,
    /// What recent emotions have left behind, from -1 to 1.
    pub mood: f64,
}

/// Whom a character is looking at.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Looking {
    /// Whom.
    pub at: CharacterId,
    /// Whom she looked at before.
    pub before: Option<CharacterId>,
    /// How far she has turned from the one to the other, from 0 to 1.
    pub turn: f64,
    /// How much she attends, from 0 to 1.
    pub attention: f64,
}

/// A value, and rows that add up to it: what a tooltip shows.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Explanation<'a> {
    /// The value.
    pub value: f64,
    /// The name of its band.
    pub band: Option<&'a str>,
    /// Whether the game has locked it.
    pub is_locked: bool,
    /// The rows.
    pub rows: Vec<Row<'a>>,
}

/// One row of an [`Explanation`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Row<'a> {
    /// What kind of row it is.
    pub kind: RowKind,
    /// A key to translate: that of an action, a deed, a reason, a signal or a modifier; or `death`,
    /// `other`, `earlier` or `limit`.
    pub key: &'a str,
    /// How many times it happened, or how many of the modifier count.
    pub count: u32,
    /// What it adds to the value now.
    pub amount: f64,
    /// How long until the last of a timed modifier runs out.
    pub time_left_ms: Option<u64>,
}

/// The kinds of [`Row`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RowKind {
    /// Things that happened, summed under one key.
    Happened,
    /// A modifier.
    Modifier,
    /// Where it started, and whatever no longer has a row of its own.
    Earlier,
    /// What its bounds cut off.
    Limit,
}

/// Something that mattered to a character.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Memory<'a> {
    /// The key of the action or the deed, or `death`.
    pub key: &'a str,
    /// Who did it.
    pub by: Option<Remembered<'a>>,
    /// Whom it befell.
    pub to: Option<Remembered<'a>>,
    /// When it last happened.
    pub time_ms: u64,
    /// How many times it has.
    pub count: u32,
    /// How it felt, from -1 to 1.
    pub feeling: f64,
    /// Whether the game has pinned it.
    pub is_pinned: bool,
}

/// Someone in a [`Memory`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Remembered<'a> {
    /// Her id, which may have gone stale.
    pub id: CharacterId,
    /// Her name, which stays.
    pub name: &'a str,
}

/// Something that a world let go of, because the scenario that it took no longer has it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Dropped {
    /// What kind of thing it was, such as `character` or `action`.
    pub what: &'static str,
    /// Its key.
    pub key: String,
}

impl Dropped {
    /// For a game that has lost something of its own in a reload.
    pub fn new(what: &'static str, key: &str) -> Self {
        Self { what, key: key.into() }
    }
}

/// A role that a member holds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Role {
    /// Who holds it.
    pub who: CharacterId,
    /// Its name.
    pub role: NameId,
    /// Whether she was given it. If not, it emerged.
    pub is_assigned: bool,
}

/// A vote on whether someone is in or out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Motion {
    /// Whether it is to let her join, or to expel her.
    pub motion: Move,
    /// Whom it is about.
    pub about: CharacterId,
    /// Who called it.
    pub by: CharacterId,
    /// How much longer it is open.
    pub time_left_ms: u64,
}

/// What a character thinks of a group.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Attitude {
    /// The group.
    pub group: GroupId,
    /// From -100 to 100.
    pub attitude: f64,
}

/// What a group's members think of someone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Reputation {
    /// Their mean attraction for her, with a first impression for each who knows nothing of her.
    pub attraction: f64,
    /// How many have met her.
    pub met: u32,
    /// How many have only heard of her.
    pub heard_of: u32,
}

/// A deed that a character has seen or heard of, and might pass on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Hearsay {
    /// Who did it.
    pub by: CharacterId,
    /// Whom it befell.
    pub to: Option<CharacterId>,
    /// The action.
    pub action: ActionId,
    /// Its name, if it was a deed made on the spot.
    pub deed: Option<NameId>,
    /// When it happened.
    pub time_ms: u64,
    /// Who told her.
    pub from: Option<CharacterId>,
    /// How far she believes it, from 0 to 1.
    pub belief: f64,
    /// How many tellings lie between the deed and her: 0 if she saw it.
    pub retellings: u32,
}

/// How an audience stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Audience {
    /// How many spectators it has.
    pub size: u32,
    /// From 0 to 1: about the share of them who are pleased.
    pub satisfaction: f64,
    /// From 0 to 1: about the share of them who are bored.
    pub boredom: f64,
    /// The action or the value that they are calling for.
    pub wish: Option<NameId>,
    /// How much longer they will call for it.
    pub wish_left_ms: Option<u64>,
}

/// One member of an audience.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Spectator {
    /// What she is showing.
    pub emotion: Emotion,
    /// How strongly, from 0 to 1.
    pub intensity: f64,
    /// For how long she has shown it.
    pub for_ms: u64,
    /// Whether she is enjoying the show.
    pub is_pleased: bool,
    /// Whether she has seen it all before.
    pub is_bored: bool,
    /// Whether she has taken up the audience's wish.
    pub is_calling: bool,
}
