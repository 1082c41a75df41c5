//! The ways in which groups change of their members' own accord.

use serde::{Deserialize, Serialize};

/// A change of membership that characters bring about themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Move {
    /// A member walks out, perhaps for another group.
    Leave,
    /// An outsider is voted in.
    Join,
    /// A member is voted out.
    Expel,
    /// One camp walks out together, as a new group.
    Split,
    /// The group breaks up.
    Dissolve,
    /// Two who have lost their groups start one.
    Found,
}

/// Whether characters may make a [`Move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Permission {
    /// They do not think of it.
    Forbid,
    /// The game is asked first, with [`Request::Move`](crate::Request::Move).
    Confirm,
    /// They go ahead.
    Allow,
}

/// Why a role was gained or lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RoleChange {
    /// The game or the scenario said so.
    Assigned,
    /// The bonds in the group have pointed that way for long enough.
    Emerged,
    /// The leader kept failing.
    Deposed,
    /// She is a member no more.
    Left,
}
