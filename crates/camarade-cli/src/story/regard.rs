//! How a character stands towards the player, in a conversation.

use camarade::{CharacterId, Gauge, World};

use super::aftermath;
use crate::terminal::clean;
use crate::words::{name, signed};

pub struct Regard {
    pub name: String,
    pub feelings: String,
    pub liking: Measure,
    pub knowing: Measure,
}

pub struct Measure {
    /// From -1 to 1.
    pub share: f64,
    /// Its figure, and the band that it is in.
    pub words: String,
}

impl Regard {
    pub fn of(world: &World, who: CharacterId, you: CharacterId) -> Option<Self> {
        let bond = world.bond(who, you).ok()?;
        let measure = |gauge, share, figure: String| {
            let band = world.band(&Gauge::between(who, you, gauge)).ok().flatten();
            let band = band.map(|band| format!(" ({})", clean(&band.replace('_', " "))));
            Measure { share, words: figure + &band.unwrap_or_default() }
        };
        Some(Self {
            name: name(world, who),
            feelings: aftermath::feelings(world, who).unwrap_or("nothing much".into()),
            liking: measure("attraction", bond.attraction / 100.0, signed(bond.attraction)),
            knowing: measure(
                "familiarity",
                bond.familiarity,
                format!("{:.0}%", (bond.familiarity * 100.0).floor()),
            ),
        })
    }
}
