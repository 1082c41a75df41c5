//! Smiles, in any scenario that has an urge named `smile`.

use camarade::{Event, EventKind, World};
use serde::{Deserialize, Serialize};

use crate::told::{GameEvent, GameEventKind};

/// How far a smile got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Smile {
    /// It shows, but she still holds it.
    Small,
    /// She cannot hold it, which loses ERiSA's Smile Game.
    Uncontrolled,
}

impl Smile {
    /// The smile that this event brings on, if any. Its `smiled` event comes next.
    pub fn of(world: &World, event: &EventKind) -> Option<Self> {
        let EventKind::BandChanged { gauge, band: Some(band), outward: true, .. } = *event else {
            return None;
        };
        match (world.word(gauge), world.word(band)) {
            ("smile", "small") => Some(Self::Small),
            ("smile", "uncontrolled") => Some(Self::Uncontrolled),
            _ => None,
        }
    }
}

pub(crate) fn shown_in(world: &World, event: &Event) -> Option<GameEvent> {
    let EventKind::BandChanged { who, .. } = event.kind else { return None };
    let level = Smile::of(world, &event.kind)?;
    Some(GameEvent { kind: GameEventKind::Smiled { who, level }, time_ms: event.time_ms })
}
