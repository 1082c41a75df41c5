//! The arena's floor, in metres from its middle, and the weapons round it.

use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

pub(super) const RADIUS: f64 = 7.0;
/// How near two duelists can stand.
pub(super) const BODY: f64 = 0.9;
/// How near to a rack she must be to take from it.
pub(super) const GRASP: f64 = 1.3;

/// A weapon. Its attacks are the scenario's actions `NAME_light` and `NAME_heavy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Weapon {
    Sword,
    Hammer,
    Spear,
    Axe,
}

impl Weapon {
    pub(super) const ALL: [Self; 4] = [Self::Sword, Self::Hammer, Self::Spear, Self::Axe];

    /// Its name in files and output.
    pub fn name(self) -> &'static str {
        ["sword", "hammer", "spear", "axe"][self as usize]
    }

    pub(super) fn attack(self, is_heavy: bool) -> &'static str {
        let names = [
            ["sword_light", "sword_heavy"],
            ["hammer_light", "hammer_heavy"],
            ["spear_light", "spear_heavy"],
            ["axe_light", "axe_heavy"],
        ];
        names[self as usize][usize::from(is_heavy)]
    }

    /// The weapon of the attack with this key, and whether it is the heavy one.
    pub(super) fn of_attack(key: &str) -> Option<(Self, bool)> {
        let (name, kind) = key.split_once('_')?;
        let weapon = Self::ALL.into_iter().find(|weapon| weapon.name() == name)?;
        matches!(kind, "light" | "heavy").then_some((weapon, kind == "heavy"))
    }

    /// The fact that holds how far it reaches.
    pub(super) fn reach_fact(self) -> &'static str {
        ["sword_reach", "hammer_reach", "spear_reach", "axe_reach"][self as usize]
    }
}

/// Each end has one of each weapon, the same way round for whoever starts there.
pub(super) fn racks() -> impl Iterator<Item = (Weapon, Point)> {
    let places = [[-5.9, 1.7], [-3.4, 5.1], [-3.4, -5.1], [-5.9, -1.7]].map(Point);
    Weapon::ALL.into_iter().zip(places).flat_map(|(weapon, at)| [(weapon, at), (weapon, at * -1.0)])
}

/// The nearest rack that fits.
pub(super) fn nearest_rack(to: Point, fits: impl Fn(Weapon) -> bool) -> Option<(Weapon, Point)> {
    racks()
        .filter(|(weapon, _)| fits(*weapon))
        .min_by(|a, b| (a.1 - to).length().total_cmp(&(b.1 - to).length()))
}

/// A place or a direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Point(pub [f64; 2]);

impl Point {
    /// A square root, unlike the rest of the standard library's maths, is the same on every platform.
    pub fn length(self) -> f64 {
        (self.0[0] * self.0[0] + self.0[1] * self.0[1]).sqrt()
    }

    pub fn at_most(self, length: f64) -> Self {
        if self.length() > length { self * (length / self.length()) } else { self }
    }

    /// Of length 1, unless it has none.
    pub fn direction(self) -> Option<Self> {
        (self.length() > 1e-6).then(|| self * (1.0 / self.length()))
    }

    pub fn turned_left(self) -> Self {
        Self([-self.0[1], self.0[0]])
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self([self.0[0] + other.0[0], self.0[1] + other.0[1]])
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self([self.0[0] - other.0[0], self.0[1] - other.0[1]])
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self(self.0.map(|part| part * factor))
    }
}
