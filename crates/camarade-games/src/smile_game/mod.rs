//! The Smile Game.

use camarade::{Scenario, World};
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::game::Rules;
use crate::host::Host;

/// What the player does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum SmileInput {}

/// What happens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum SmileEvent {}

/// What to show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SmileView {}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SmileGame;

pub(crate) fn is_played_in(_: &Scenario) -> bool {
    false
}

pub(crate) fn bundled_text(name: &str) -> Option<&'static str> {
    (name == "smile-game").then_some(include_str!("../../scenarios/duel.toml"))
}

impl SmileGame {
    pub fn begin(_: &mut Host) -> Result<Self, Error> {
        Ok(Self)
    }

    pub fn view(&self, _: &World) -> SmileView {
        SmileView {}
    }
}

impl Rules for SmileGame {}
