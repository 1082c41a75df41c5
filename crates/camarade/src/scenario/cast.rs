//! Characters, groups and bonds as authored.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{Autonomy, Moves, Spread, Traits, is_default};
use crate::expectation::Attention;
use crate::personality::Personality;

/// A character, or an archetype. What she does not give comes from her archetype.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CharacterDef {
    /// The archetype that she builds on: one of the scenario's, or `real_people`.
    #[serde(skip_serializing_if = "is_default")]
    pub archetype: Option<String>,
    /// The name that people see; her key if not given. It never affects the story.
    #[serde(skip_serializing_if = "is_default")]
    pub name: Option<String>,
    /// Her traits, from 0 to 100; 50 where not given. An archetype's are its characters' average.
    #[serde(skip_serializing_if = "is_default")]
    pub personality: Traits,
    /// How far traits are drawn from those: two characters in three fall within this distance.
    /// A trait that a character gives herself is exact, unless she gives a spread too.
    #[serde(skip_serializing_if = "is_default")]
    pub spread: Option<Spread>,
    /// Drawn traits go together as real people's do: the outgoing tend to be kind, for instance.
    #[serde(skip_serializing_if = "is_default")]
    pub correlated: Option<bool>,
    /// She acts only when the game or the script says so. Her feelings and bonds move as anyone's.
    #[serde(skip_serializing_if = "is_default")]
    pub player: Option<bool>,
    /// Her skills, from 0 (she cannot) to 1.
    #[serde(skip_serializing_if = "is_default")]
    pub skills: BTreeMap<String, f64>,
    /// How much she does unbidden; `free` if not given.
    #[serde(skip_serializing_if = "is_default")]
    pub autonomy: Option<Autonomy>,
    /// The share of her feelings, from 0 to 1, that she keeps off her face.
    #[serde(skip_serializing_if = "is_default")]
    pub hides: Option<f64>,
    /// The emotion table by which she feels signals; one made from her traits if not given.
    #[serde(skip_serializing_if = "is_default")]
    pub emotion_table: Option<String>,
    /// How she chooses among signals that arrive together.
    #[serde(skip_serializing_if = "is_default")]
    pub attention: Option<Attention>,
    /// How much each signal matters to her; 1 if not given, and 0 ignores it.
    #[serde(skip_serializing_if = "is_default")]
    pub priorities: BTreeMap<String, f64>,
    /// How dear she holds each of the scenario's values, from -1 (she despises it) to 1.
    #[serde(skip_serializing_if = "is_default")]
    pub values: BTreeMap<String, f64>,
    /// Her tags, which add to her archetype's.
    #[serde(skip_serializing_if = "is_default")]
    pub tags: Vec<String>,
    /// Her numbers on the scenario's axes.
    #[serde(skip_serializing_if = "is_default")]
    pub axes: BTreeMap<String, f64>,
    /// Its former key, from which a saved or running world carries its state over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub was: Option<String>,
}

impl CharacterDef {
    /// A character with these traits.
    pub fn new(personality: Personality) -> Self {
        Self { personality: personality.into(), ..Self::default() }
    }

    /// A character who is drawn from an archetype, by the world's seed and her key.
    pub fn like(archetype: impl Into<String>) -> Self {
        Self { archetype: Some(archetype.into()), ..Self::default() }
    }

    /// Whether she is marked as controlled by the game.
    pub fn is_player(&self) -> bool {
        self.player.unwrap_or(false)
    }

    /// The same character, controlled by the game.
    #[must_use]
    pub fn as_player(self) -> Self {
        Self { player: Some(true), ..self }
    }

    /// The same character, shown by this name.
    #[must_use]
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }
}

/// A group.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct GroupDef {
    /// The name that people see; its key if not given.
    #[serde(skip_serializing_if = "is_default")]
    pub name: Option<String>,
    /// Its members' keys.
    pub members: Vec<String>,
    /// One of the scenario's tasks, or `"game"` for steps that the game offers.
    #[serde(skip_serializing_if = "is_default")]
    pub task: Option<String>,
    /// How much its members do unbidden, at most.
    #[serde(skip_serializing_if = "is_default")]
    pub autonomy: Autonomy,
    /// What sort of group it is, such as `crew`. Of her own accord, she is in one group of each kind.
    #[serde(skip_serializing_if = "is_default")]
    pub kind: Option<String>,
    /// Which moves its members may make of their own accord.
    #[serde(skip_serializing_if = "is_default")]
    pub moves: Moves,
    /// With this many, nobody asks to join; the setting `movement.members` if not given.
    #[serde(skip_serializing_if = "is_default")]
    pub most_members: Option<u32>,
    /// The name of a group that comes of this one; `{founder}'s group` if not given.
    #[serde(skip_serializing_if = "is_default")]
    pub offshoot: Option<String>,
    /// The roles that members are given, by the members' keys.
    #[serde(skip_serializing_if = "is_default")]
    pub roles: BTreeMap<String, String>,
    /// What its members think of other groups, from -100 to 100.
    #[serde(skip_serializing_if = "is_default")]
    pub attitudes: BTreeMap<String, f64>,
    /// Its former key, from which a saved or running world carries its state over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub was: Option<String>,
}

impl GroupDef {
    /// A group of the characters with these keys.
    pub fn of(members: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { members: members.into_iter().map(Into::into).collect(), ..Self::default() }
    }

    /// The same group, at work on a task.
    #[must_use]
    pub fn working_on(self, task: impl Into<String>) -> Self {
        Self { task: Some(task.into()), ..self }
    }
}

/// How one character starts out towards another.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct BondDef {
    /// Whose bond it is.
    pub from: String,
    /// Towards whom.
    pub to: String,
    /// From -100 to 100; the setting `start.attraction` if not given.
    pub attraction: Option<f64>,
    /// Her influence over the other, from -100 to 100.
    #[serde(default)]
    pub influence: f64,
    /// From 0 (strangers) to 1.
    #[serde(default)]
    pub familiarity: f64,
    /// Its tags.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tags: Vec<String>,
    /// Its numbers on the scenario's axes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub axes: BTreeMap<String, f64>,
}

impl BondDef {
    /// A bond with this attraction.
    pub fn new(from: impl Into<String>, to: impl Into<String>, attraction: f64) -> Self {
        Self { from: from.into(), to: to.into(), attraction: Some(attraction), ..Self::default() }
    }
}
