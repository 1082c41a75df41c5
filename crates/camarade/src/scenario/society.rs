//! Roles, and what a group's members may do about their membership, as authored.

use alloc::string::String;

use serde::{Deserialize, Serialize};

use crate::society::{Move, Permission};

/// A role that a member can be given, such as captain.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct RoleDef {
    /// What it adds to her weight in the group, where an average member has 1; the setting
    /// `roles.weight` if not given.
    pub weight: Option<f64>,
    /// She is the group's leader: no other emerges, and she is replaced if she keeps failing.
    pub leads: bool,
    /// She keeps it however often she fails.
    pub fixed: bool,
    /// Its former key, from which a saved or running world carries its state over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub was: Option<String>,
}

/// Which moves a group allows while `model.movement` is on. One that is not given follows the
/// setting of its name, such as `movement.leave`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Moves {
    /// A member walks out.
    pub leave: Option<Permission>,
    /// An outsider asks to join.
    pub join: Option<Permission>,
    /// The members vote one of them out.
    pub expel: Option<Permission>,
    /// One camp walks out together.
    pub split: Option<Permission>,
    /// It breaks up.
    pub dissolve: Option<Permission>,
    /// Its former members start another like it.
    pub found: Option<Permission>,
}

impl Moves {
    pub(crate) const UNSET: Self =
        Self { leave: None, join: None, expel: None, split: None, dissolve: None, found: None };
    const ALL: [Move; 6] =
        [Move::Leave, Move::Join, Move::Expel, Move::Split, Move::Dissolve, Move::Found];

    /// The same permission for every move.
    pub fn all(permission: Permission) -> Self {
        Self::ALL.into_iter().fold(Self::default(), |moves, one| moves.with(one, permission))
    }

    /// The same moves, with this permission for one of them.
    #[must_use]
    pub fn with(mut self, which: Move, permission: Permission) -> Self {
        *self.slot(which) = Some(permission);
        self
    }

    pub(crate) fn get(mut self, which: Move) -> Option<Permission> {
        *self.slot(which)
    }

    /// Its own permissions, and the base's where it gives none.
    pub(crate) fn over(mut self, base: Self) -> Self {
        for which in Self::ALL {
            *self.slot(which) = self.get(which).or(base.get(which));
        }
        self
    }

    /// Its own permissions, but for those that differ between the other two.
    pub(crate) fn edited(mut self, was: Self, new: Self) -> Self {
        for which in Self::ALL.into_iter().filter(|which| was.get(*which) != new.get(*which)) {
            *self.slot(which) = new.get(which);
        }
        self
    }

    fn slot(&mut self, which: Move) -> &mut Option<Permission> {
        match which {
            Move::Leave => &mut self.leave,
            Move::Join => &mut self.join,
            Move::Expel => &mut self.expel,
            Move::Split => &mut self.split,
            Move::Dissolve => &mut self.dissolve,
            Move::Found => &mut self.found,
        }
    }
}
