//! Commands for what a scenario did not foresee: deeds made on the spot, deaths and memories.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::ids::{CharacterId, GroupId, Ref};
use crate::interaction::Interaction;

type Who = Ref<CharacterId>;

/// Something that has just happened and is no action of the scenario's, from
/// [`Command::deed`](crate::Command::deed). Witnesses remember it by its name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[must_use]
pub struct Deed {
    pub(crate) name: String,
    pub(crate) by: Option<Who>,
    pub(crate) to: Option<Who>,
    pub(crate) group: Option<Ref<GroupId>>,
    pub(crate) witnesses: Option<Vec<Who>>,
    pub(crate) size: Option<f64>,
    pub(crate) means: Option<Interaction>,
    pub(crate) effect: Option<f64>,
    pub(crate) values: BTreeMap<String, f64>,
    pub(crate) at_once: bool,
}

impl Deed {
    /// Who did it. Without a doer it stirs feelings, and moves no bond.
    pub fn by(self, doer: impl Into<Who>) -> Self {
        Self { by: Some(doer.into()), ..self }
    }

    /// Whom it befell.
    pub fn to(self, target: impl Into<Who>) -> Self {
        Self { to: Some(target.into()), ..self }
    }

    /// The group that it counts in; with no doer, the group that sees it.
    pub fn in_group(self, group: impl Into<Ref<GroupId>>) -> Self {
        Self { group: Some(group.into()), ..self }
    }

    /// Exactly who sees it.
    pub fn seen_by<W: Into<Who>>(self, all: impl IntoIterator<Item = W>) -> Self {
        Self { witnesses: Some(all.into_iter().map(Into::into).collect()), ..self }
    }

    /// How much it weighs, where 1 is ordinary.
    pub fn sized(self, size: f64) -> Self {
        Self { size: Some(size), ..self }
    }

    /// The interaction that it counts as.
    pub fn meaning(self, means: Interaction) -> Self {
        Self { means: Some(means), ..self }
    }

    /// What it does to the target or, with no target, to each witness: from -1 (harm) to 1.
    pub fn with_effect(self, effect: f64) -> Self {
        Self { effect: Some(effect), ..self }
    }

    /// How far it shows (up to 1) or offends (down to -1) one of the scenario's values.
    pub fn showing(mut self, value: impl Into<String>, amount: f64) -> Self {
        self.values.insert(value.into(), amount);
        self
    }

    /// Witnesses take it in before `submit` returns, with no time passing.
    pub fn at_once(self) -> Self {
        Self { at_once: true, ..self }
    }
}

/// A character's death, from [`Command::die`](crate::Command::die).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[must_use]
pub struct Death {
    pub(crate) who: Who,
    pub(crate) killer: Option<Who>,
    pub(crate) witnesses: Option<Vec<Who>>,
    #[serde(default)]
    pub(crate) at_once: bool,
}

impl Death {
    /// Who is to blame.
    pub fn killed_by(self, killer: impl Into<Who>) -> Self {
        Self { killer: Some(killer.into()), ..self }
    }

    /// Exactly who learns of it. By default all who knew her or whom she knew do, however far away,
    /// and all within her reach; finding them takes time in proportion to the size of the world.
    pub fn known_to<W: Into<Who>>(self, all: impl IntoIterator<Item = W>) -> Self {
        Self { witnesses: Some(all.into_iter().map(Into::into).collect()), ..self }
    }

    /// They take it in before `submit` returns, with no time passing.
    pub fn at_once(self) -> Self {
        Self { at_once: true, ..self }
    }
}

/// Which of her memories to [pin](crate::Command::pin) or to [forget](crate::Command::forget).
/// The id of someone who is gone will do, as long as she has a memory of them.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Recollection {
    pub(crate) who: Who,
    pub(crate) memory: String,
    pub(crate) by: Option<Who>,
    pub(crate) to: Option<Who>,
    pub(crate) is_kept: bool,
}

impl Recollection {
    /// Only of this doer.
    pub fn by(self, doer: impl Into<Who>) -> Self {
        Self { by: Some(doer.into()), ..self }
    }

    /// Only of what befell this character.
    pub fn to(self, target: impl Into<Who>) -> Self {
        Self { to: Some(target.into()), ..self }
    }
}
