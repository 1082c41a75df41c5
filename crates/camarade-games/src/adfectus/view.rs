//! The match, as a caller draws it.

use camarade::{CharacterId, World};
use serde::Serialize;

use super::TICK_MS;
use super::duelist::Duelist;
use super::finish::claque;
use super::floor::{GRASP, RADIUS, Weapon, nearest_rack, racks};
use super::game::Adfectus;

/// A duel at this instant. Lengths are in metres, from the middle of the floor.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Arena {
    /// The last tick that has been played. A pad for now is stamped with the next.
    pub tick: u64,
    /// The floor's radius.
    pub radius: f64,
    /// Where the weapons are.
    pub racks: Vec<Rack>,
    /// The one who starts on the left, and the other.
    pub duelists: [DuelistView; 2],
    /// Who has won.
    pub winner: Option<CharacterId>,
}

/// A rack, which never runs out of its weapon.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Rack {
    /// What it holds.
    pub weapon: Weapon,
    /// Where it stands.
    pub at: [f64; 2],
}

/// One duelist. Her action and her feelings are the world's to tell.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Duelist"))]
#[non_exhaustive]
pub struct DuelistView {
    /// Her character.
    pub who: CharacterId,
    /// Where to draw her: between the last two ticks, by the time since the last.
    pub at: [f64; 2],
    /// How she is moving, in metres a second.
    pub velocity: [f64; 2],
    /// What she holds.
    pub weapon: Weapon,
    /// What she could pick up from where she stands.
    pub within_grasp: Option<Weapon>,
    /// Whether she is thrown back by a blow, and cannot act.
    pub is_reeling: bool,
    /// The key of the audience that favours her.
    pub claque: Option<String>,
    /// From 0 to 1.
    pub meter: f64,
    /// How much longer a hit of hers would win.
    pub finish_left_ms: Option<u64>,
}

impl Adfectus {
    pub(crate) fn view(&self, world: &World) -> Arena {
        let share = (world.played_ms().saturating_sub(self.tick * TICK_MS) as f64 / TICK_MS as f64)
            .min(1.0);
        let view = |duelist: &Duelist| {
            let (step, rack) = (
                duelist.at - duelist.before,
                nearest_rack(duelist.at, |weapon| weapon != duelist.weapon),
            );
            DuelistView {
                who: duelist.who,
                at: (duelist.before + step * share).0,
                velocity: (step * (1_000.0 / TICK_MS as f64)).0,
                weapon: duelist.weapon,
                within_grasp: rack
                    .filter(|(_, at)| (*at - duelist.at).length() <= GRASP)
                    .map(|(weapon, _)| weapon),
                is_reeling: self.tick < duelist.reeling_until && self.won.is_none(),
                claque: claque(world, duelist.who).map(Into::into),
                meter: duelist.meter(world, self.tick),
                finish_left_ms: duelist
                    .finish_until
                    .map(|until| until.saturating_sub(self.tick) * TICK_MS),
            }
        };
        Arena {
            tick: self.tick,
            radius: RADIUS,
            racks: racks().map(|(weapon, at)| Rack { weapon, at: at.0 }).collect(),
            duelists: self.duelists.each_ref().map(view),
            winner: self.won.map(|(who, _)| who),
        }
    }
}
