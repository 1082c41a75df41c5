//! The Virtual Coach.

use camarade::{Scenario, World};
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::game::Rules;
use crate::host::Host;

/// What the player does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum CoachInput {}

/// What happens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum CoachEvent {}

/// What to show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CoachView {}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Coach;

pub(crate) fn is_played_in(_: &Scenario) -> bool {
    false
}

pub(crate) fn bundled_text(name: &str) -> Option<&'static str> {
    (name == "coach").then_some(include_str!("../../scenarios/duel.toml"))
}

impl Coach {
    pub fn begin(_: &mut Host) -> Result<Self, Error> {
        Ok(Self)
    }

    pub fn view(&self, _: &World) -> CoachView {
        CoachView {}
    }
}

impl Rules for Coach {}
