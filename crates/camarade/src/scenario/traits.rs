//! Traits as authored, where any may be left out.

use core::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::personality::{Personality, Trait};

/// A number for any of the five traits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Traits {
    /// Curious and independent, against conventional.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub openness: Option<f64>,
    /// Careful and dutiful, against careless.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conscientiousness: Option<f64>,
    /// Outgoing, against reserved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub extraversion: Option<f64>,
    /// Kind and trusting, against harsh.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub agreeableness: Option<f64>,
    /// Anxious and touchy, against calm.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub neuroticism: Option<f64>,
}

impl Traits {
    pub(crate) const fn from_ocean(values: [Option<f64>; 5]) -> Self {
        let [openness, conscientiousness, extraversion, agreeableness, neuroticism] = values;
        Self { openness, conscientiousness, extraversion, agreeableness, neuroticism }
    }

    pub(crate) const fn ocean(&self) -> [Option<f64>; 5] {
        [
            self.openness,
            self.conscientiousness,
            self.extraversion,
            self.agreeableness,
            self.neuroticism,
        ]
    }

    /// One trait, if it is given.
    pub fn get(&self, which: Trait) -> Option<f64> {
        self.ocean()[which as usize]
    }

    /// The same traits with one given.
    #[must_use]
    pub fn with(self, which: Trait, value: f64) -> Self {
        let mut values = self.ocean();
        values[which as usize] = Some(value);
        Self::from_ocean(values)
    }

    /// A whole personality, with 50 for each trait that is not given.
    pub fn or_average(&self) -> Personality {
        let average = Personality::default();
        Personality::from_ocean(Trait::ALL.map(|it| self.get(it).unwrap_or(average.get(it))))
    }

    pub(crate) fn over(self, base: Self) -> Self {
        Self::from_ocean(Trait::ALL.map(|which| self.get(which).or(base.get(which))))
    }
}

impl From<Personality> for Traits {
    fn from(personality: Personality) -> Self {
        Self::from_ocean(personality.ocean().map(Some))
    }
}

/// How far drawn traits stray, from 0 to 100: two characters in three fall within this distance.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Spread {
    /// One spread for all five traits.
    All(f64),
    /// A spread for each trait that is named.
    Each(Traits),
}

impl Spread {
    pub(crate) fn each(self) -> Traits {
        match self {
            Self::All(spread) => Traits::from_ocean([Some(spread); 5]),
            Self::Each(traits) => traits,
        }
    }
}

/// By hand, since an untagged enum would not say which trait is misspelt.
impl<'de> Deserialize<'de> for Spread {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct Either;
        impl<'de> Visitor<'de> for Either {
            type Value = Spread;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a number, or a table of traits")
            }

            fn visit_f64<E: Error>(self, spread: f64) -> Result<Spread, E> {
                Ok(Spread::All(spread))
            }

            fn visit_i64<E: Error>(self, spread: i64) -> Result<Spread, E> {
                self.visit_f64(spread as f64)
            }

            fn visit_u64<E: Error>(self, spread: u64) -> Result<Spread, E> {
                self.visit_f64(spread as f64)
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Spread, A::Error> {
                Traits::deserialize(MapAccessDeserializer::new(map)).map(Spread::Each)
            }
        }
        from.deserialize_any(Either)
    }
}
