//! Archetypes: what a character takes from one, and how her traits are drawn.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::{CharacterDef, Scenario, Spread, Traits};
use crate::error::{Error, ErrorKind};
use crate::limits;
use crate::random::Random;

/// The key of the archetype that every scenario has: the means, spreads and correlations of the
/// SAPA project's survey (the `bfi` set in psychTools).
pub const REAL_PEOPLE: &str = "real_people";

const MEANS: [f64; 5] = [72.0, 65.0, 63.0, 73.0, 43.0];
const DEVIATIONS: [f64; 5] = [16.0, 19.0, 21.0, 18.0, 24.0];
const CORRELATIONS: [[f64; 5]; 5] = [
    [1.0, 0.20, 0.21, 0.15, -0.09],
    [0.20, 1.0, 0.26, 0.26, -0.23],
    [0.21, 0.26, 1.0, 0.46, -0.22],
    [0.15, 0.26, 0.46, 1.0, -0.19],
    [-0.09, -0.23, -0.22, -0.19, 1.0],
];

impl Scenario {
    /// An archetype with all that it builds on.
    pub(crate) fn archetype(&self, key: &str) -> Result<CharacterDef, Error> {
        let mut chain: Vec<&str> = Vec::new();
        let mut whole = CharacterDef::default();
        let mut next = Some(key);
        while let Some(key) = next {
            let comes_round = chain.contains(&key);
            chain.push(key);
            if comes_round {
                let message = format!("archetypes build on each other: {}", chain.join(" → "));
                return Err(Error::new(ErrorKind::BadValue, message));
            }
            if chain.len() > limits::ARCHETYPE_DEPTH {
                let most = limits::ARCHETYPE_DEPTH;
                let message = format!("archetypes build on each other at most {most} deep");
                return Err(Error::new(ErrorKind::Limit, message));
            }
            match self.archetypes.get(key) {
                Some(def) => (whole, next) = (whole.over(def), def.archetype.as_deref()),
                None if key == REAL_PEOPLE => return Ok(whole.over(&real_people())),
                None => {
                    let known = self.archetypes.keys().map(String::as_str).chain([REAL_PEOPLE]);
                    return Err(Error::unknown("archetype", key, known));
                }
            }
        }
        Ok(whole)
    }
}

fn real_people() -> CharacterDef {
    CharacterDef {
        personality: Traits::from_ocean(MEANS.map(Some)),
        spread: Some(Spread::Each(Traits::from_ocean(DEVIATIONS.map(Some)))),
        correlated: Some(true),
        ..CharacterDef::default()
    }
}

impl CharacterDef {
    /// Her own fields, and the base's where she gives none.
    fn over(self, base: &Self) -> Self {
        let mut tags = base.tags.clone();
        tags.extend(self.tags);
        tags.sort_unstable();
        tags.dedup();
        let spreads = [self.spread, base.spread].map(|it| it.map(Spread::each).unwrap_or_default());
        let joined = |own, base: &BTreeMap<String, f64>| {
            let mut all = base.clone();
            all.extend::<BTreeMap<_, _>>(own);
            all
        };
        Self {
            archetype: self.archetype,
            name: self.name.or_else(|| base.name.clone()),
            personality: self.personality.over(base.personality),
            spread: Some(Spread::Each(spreads[0].over(spreads[1]))),
            correlated: self.correlated.or(base.correlated),
            player: self.player.or(base.player),
            skills: joined(self.skills, &base.skills),
            autonomy: self.autonomy.or(base.autonomy),
            hides: self.hides.or(base.hides),
            emotion_table: self.emotion_table.or_else(|| base.emotion_table.clone()),
            attention: self.attention.or(base.attention),
            priorities: joined(self.priorities, &base.priorities),
            values: joined(self.values, &base.values),
            tags,
            axes: joined(self.axes, &base.axes),
            was: self.was,
        }
    }

    /// Whether nothing is left to take from an archetype, or to draw.
    pub(crate) fn is_plain(&self) -> bool {
        self.archetype.is_none() && self.spread.is_none()
    }

    /// One character of an archetype. A trait that she gives is exact, unless she gives its spread too.
    pub(crate) fn drawn(self, archetype: &Self, seed: u64, key: &str) -> Self {
        let luck = Random::new(seed).derive("traits").derive(self.was.as_deref().unwrap_or(key));
        let own_spread = self.spread.map(Spread::each).unwrap_or_default();
        let exact = Traits::from_ocean(self.personality.ocean().map(|given| given.map(|_| 0.0)));
        let whole =
            Self { spread: Some(Spread::Each(own_spread.over(exact))), ..self }.over(archetype);

        let scores = standard_scores(luck, whole.correlated.unwrap_or(false));
        let spreads = whole.spread.map(Spread::each).unwrap_or_default().ocean();
        let mut traits = whole.personality.or_average().ocean();
        for ((value, spread), score) in traits.iter_mut().zip(spreads).zip(scores) {
            if let Some(spread) = spread.filter(|spread| *spread > 0.0) {
                *value = libm::round((*value + spread * score).clamp(0.0, 100.0));
            }
        }
        let personality = Traits::from_ocean(traits.map(Some));
        Self { personality, spread: None, correlated: None, ..whole }
    }
}

/// Five standard normal draws (Box and Muller), mixed to go together as real traits do.
fn standard_scores(mut luck: Random, is_correlated: bool) -> [f64; 5] {
    let free = [(); 5].map(|()| {
        let radius = libm::sqrt(-2.0 * libm::log(1.0 - luck.unit()));
        radius * libm::cos(core::f64::consts::TAU * luck.unit())
    });
    let mix = |row: [f64; 5]| row.iter().zip(free).map(|(weight, score)| weight * score).sum();
    if is_correlated { cholesky(CORRELATIONS).map(mix) } else { free }
}

fn cholesky(matrix: [[f64; 5]; 5]) -> [[f64; 5]; 5] {
    let mut lower = [[0.0; 5]; 5];
    for row in 0..5 {
        for column in 0..=row {
            let known: f64 = (0..column).map(|k| lower[row][k] * lower[column][k]).sum();
            let rest = matrix[row][column] - known;
            lower[row][column] =
                if row == column { libm::sqrt(rest) } else { rest / lower[column][column] };
        }
    }
    lower
}
