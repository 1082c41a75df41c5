//! What a playthrough tells: the world's events and the game's.

use camarade::{CharacterId, Event, GroupId};
use serde::{Deserialize, Serialize};

use crate::perfect_circle::Gem;
use crate::smile::Smile;

/// Something that happened. It serialises as the event inside it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Told {
    /// In the world.
    World(Event),
    /// In the game.
    Game(GameEvent),
}

impl Told {
    /// When, in simulated milliseconds.
    pub fn time_ms(&self) -> u64 {
        match self {
            Self::World(event) => event.time_ms,
            Self::Game(event) => event.time_ms,
        }
    }
}

/// Something that happened in a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct GameEvent {
    /// What happened.
    #[serde(flatten)]
    pub kind: GameEventKind,
    /// When, in simulated milliseconds.
    pub time_ms: u64,
}

/// The kinds of [`GameEvent`]. Portals are counted from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum GameEventKind {
    /// The group faces a portal that `needs` some gems, and has `gems` to make them from.
    #[non_exhaustive]
    PortalDealt { group: GroupId, portal: u32, needs: Vec<Gem>, gems: Vec<Gem> },
    /// Her step made a gem that fits the portal, which needs `left` more.
    #[non_exhaustive]
    GemPlaced { group: GroupId, who: CharacterId, gem: Gem, left: u32 },
    /// Her failure destroyed a gem.
    #[non_exhaustive]
    GemShattered { group: GroupId, who: CharacterId, gem: Gem },
    /// She sold one of the group's gems, and kept the coins.
    #[non_exhaustive]
    GemSold { group: GroupId, who: CharacterId, gem: Gem, price: u32 },
    /// She left too few gems. The group pays `points` for more, and waits for them.
    #[non_exhaustive]
    Restocked { group: GroupId, who: CharacterId, gems: Vec<Gem>, points: u32, wait_ms: u64 },
    /// Her step opened the portal. That earns `points`, which bring the group to `score`.
    #[non_exhaustive]
    PortalOpened {
        group: GroupId,
        who: CharacterId,
        portal: u32,
        points: u32,
        score: i64,
        took_ms: u64,
    },
    /// Her urge named `smile` rose into a band named `small` or `uncontrolled`.
    #[non_exhaustive]
    Smiled { who: CharacterId, level: Smile },
    /// Something in Adfectus. It serialises as the event inside it.
    #[serde(untagged)]
    Duel(crate::adfectus::DuelEvent),
    /// Something in the Smile Game. It serialises as the event inside it.
    #[serde(untagged)]
    SmileGame(crate::smile_game::SmileEvent),
    /// Something in the Virtual Coach. It serialises as the event inside it.
    #[serde(untagged)]
    Coach(crate::coach::CoachEvent),
    /// Something in a conversation. It serialises as the event inside it.
    #[serde(untagged)]
    Conversation(camarade_yarn::Event),
}

impl GameEventKind {
    /// The group that it happened to.
    pub fn group(&self) -> Option<GroupId> {
        match self {
            Self::PortalDealt { group, .. }
            | Self::GemPlaced { group, .. }
            | Self::GemShattered { group, .. }
            | Self::GemSold { group, .. }
            | Self::Restocked { group, .. }
            | Self::PortalOpened { group, .. } => Some(*group),
            _ => None,
        }
    }
}
