//! Roles, checked.

use super::feelings::Catalogue;
use super::words::Words;
use super::{Problems, check_name};
use crate::error::within;
use crate::scenario::{RoleDef, Scenario};

pub(crate) const LEADER: &str = "leader";
pub(crate) const PEACEMAKER: &str = "peacemaker";
pub(crate) const OUTCAST: &str = "outcast";

/// The keys under which tooltips sum what life in a group has done to a bond.
pub(super) const REASONS: [&str; 7] =
    ["turned_away", "voted_out", "defiance", "deposed", "peacemaking", "prejudice", "rivalry"];

/// The scenario's roles, and the three that can emerge.
pub(super) fn roles(
    scenario: &Scenario,
    words: &mut Words,
    problems: &mut Problems,
) -> Catalogue<RoleDef> {
    let mut roles = scenario.roles.clone();
    roles.entry(LEADER.into()).or_default().leads = true;
    for key in [PEACEMAKER, OUTCAST] {
        roles.entry(key.into()).or_default().weight.get_or_insert(0.0);
    }
    for (key, def) in &roles {
        problems.note(&["roles", key], check_name(key));
        problems.note(
            &["roles", key, "weight"],
            within("weight", def.weight.unwrap_or(0.0), -1.0..=100.0),
        );
    }
    Catalogue::compile("role", &roles, words, |_, def, _| def.clone())
}
