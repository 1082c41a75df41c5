//! Naming one of a character's values, and the commands that overrule it.

use alloc::borrow::Cow;
use alloc::string::String;

use serde::{Deserialize, Serialize};

use crate::ids::{CharacterId, Ref};

type Who = Ref<CharacterId>;

/// One of a character's values: part of a bond, her mood, an urge, a trait, or one of the
/// scenario's own axes, values and tags.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Gauge {
    pub(crate) who: Who,
    pub(crate) name: Cow<'static, str>,
    pub(crate) towards: Option<Who>,
}

impl Gauge {
    /// Her attraction for another.
    pub fn attraction(who: impl Into<Who>, towards: impl Into<Who>) -> Self {
        Self { who: who.into(), name: "attraction".into(), towards: Some(towards.into()) }
    }

    /// Her mood.
    pub fn mood(who: impl Into<Who>) -> Self {
        Self { who: who.into(), name: "mood".into(), towards: None }
    }

    /// A value of her own: `mood`, a trait, an urge, a value, an axis or a tag.
    pub fn of(who: impl Into<Who>, name: impl Into<String>) -> Self {
        Self { who: who.into(), name: name.into().into(), towards: None }
    }

    /// A value of her bond: `attraction`, `influence`, `familiarity`, an axis or a tag.
    pub fn between(who: impl Into<Who>, towards: impl Into<Who>, name: impl Into<String>) -> Self {
        Self { towards: Some(towards.into()), ..Self::of(who, name) }
    }
}

/// An exact change to a [`Gauge`], from [`Command::set`](crate::Command::set) and its kin.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[must_use]
pub struct Adjustment {
    pub(crate) gauge: Gauge,
    pub(crate) change: Change,
    pub(crate) reason: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Change {
    Set(f64),
    Add(f64),
    Bound([f64; 2]),
    Lock(bool),
}

impl Adjustment {
    pub(crate) fn new(gauge: Gauge, change: Change) -> Self {
        Self { gauge, change, reason: None }
    }

    /// A key for why, such as `"spared_the_thief"`, under which tooltips sum it. Use a fixed set of
    /// keys: a world keeps each one that it has been given.
    pub fn because(self, reason: impl Into<String>) -> Self {
        Self { reason: Some(reason.into()), ..self }
    }
}

/// A modifier to put on a character or a bond, from [`Command::modify`](crate::Command::modify).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[must_use]
pub struct Modification {
    pub(crate) who: Who,
    pub(crate) modifier: String,
    pub(crate) towards: Option<Who>,
    pub(crate) scale: Option<f64>,
    #[serde(default)]
    pub(crate) remove: bool,
}

impl Modification {
    /// Whose bond it is on, for a modifier of a bond.
    pub fn towards(self, other: impl Into<Who>) -> Self {
        Self { towards: Some(other.into()), ..self }
    }

    /// Multiplies its amount this once.
    pub fn scaled(self, scale: f64) -> Self {
        Self { scale: Some(scale), ..self }
    }
}
