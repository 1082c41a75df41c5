//! The command that has a character do something.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::ids::{ActionId, CharacterId, GroupId, Ref};

/// An action to report or to start, from [`Command::did`](crate::Command::did) or
/// [`Command::start`](crate::Command::start).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[must_use]
pub struct Act {
    #[serde(default)]
    pub(crate) manner: Manner,
    pub(crate) who: Ref<CharacterId>,
    pub(crate) action: Ref<ActionId>,
    pub(crate) to: Option<Ref<CharacterId>>,
    #[serde(default)]
    pub(crate) with: Vec<Ref<CharacterId>>,
    pub(crate) group: Option<Ref<GroupId>>,
    pub(crate) witnesses: Option<Vec<Ref<CharacterId>>>,
    pub(crate) size: Option<f64>,
    pub(crate) success: Option<bool>,
    #[serde(default)]
    pub(crate) subject: u32,
    #[serde(default)]
    pub(crate) at_once: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ActManner"))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Manner {
    #[default]
    Report,
    Start,
    Queue,
    Force,
}

impl Act {
    pub(crate) fn new(manner: Manner, who: Ref<CharacterId>, action: Ref<ActionId>) -> Self {
        Self {
            manner,
            who,
            action,
            to: None,
            with: Vec::new(),
            group: None,
            witnesses: None,
            size: None,
            success: None,
            subject: 0,
            at_once: false,
        }
    }

    /// Whom it is done to.
    pub fn to(self, target: impl Into<Ref<CharacterId>>) -> Self {
        Self { to: Some(target.into()), ..self }
    }

    /// Adds a partner who does it with her.
    pub fn with(mut self, partner: impl Into<Ref<CharacterId>>) -> Self {
        self.with.push(partner.into());
        self
    }

    /// Which of her groups it counts in, where she has several.
    pub fn in_group(self, group: impl Into<Ref<GroupId>>) -> Self {
        Self { group: Some(group.into()), ..self }
    }

    /// Exactly who sees it. By default her group-mates and the target do.
    pub fn seen_by<W: Into<Ref<CharacterId>>>(self, all: impl IntoIterator<Item = W>) -> Self {
        Self { witnesses: Some(all.into_iter().map(Into::into).collect()), ..self }
    }

    /// Multiplies the action's size this once.
    pub fn sized(self, size: f64) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Settles how it comes out, whatever the odds. A reported deed succeeds by default.
    pub fn succeeding(self, success: bool) -> Self {
        Self { success: Some(success), ..self }
    }

    /// The game's own number for what it is done on. It comes back in events and requests.
    pub fn on_subject(self, subject: u32) -> Self {
        Self { subject, ..self }
    }

    /// If it is too late to stop what she is doing, starts as soon as she can. Only the latest
    /// queued action is kept.
    pub fn or_queue(self) -> Self {
        let manner = if self.manner == Manner::Start { Manner::Queue } else { self.manner };
        Self { manner, ..self }
    }

    /// Interrupts whatever she and her partners are doing, at any stage, instead of being refused.
    pub fn forced(self) -> Self {
        let manner = if self.manner == Manner::Report { self.manner } else { Manner::Force };
        Self { manner, ..self }
    }

    /// Witnesses take it in with no delay: a reported deed, before `submit` returns. For a paused
    /// dialogue or a turn-based game.
    pub fn at_once(self) -> Self {
        Self { at_once: true, ..self }
    }
}
