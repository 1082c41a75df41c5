//! The five traits.

use serde::{Deserialize, Serialize};

/// One of the five traits of the Five Factor Model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Trait {
    /// Curious and independent, against conventional.
    Openness,
    /// Careful and dutiful, against careless.
    Conscientiousness,
    /// Outgoing, against reserved.
    Extraversion,
    /// Kind and trusting, against harsh.
    Agreeableness,
    /// Anxious and touchy, against calm.
    Neuroticism,
}

impl Trait {
    /// The five, in the order O, C, E, A, N.
    pub const ALL: [Self; 5] = [
        Self::Openness,
        Self::Conscientiousness,
        Self::Extraversion,
        Self::Agreeableness,
        Self::Neuroticism,
    ];

    /// Its name in files and output.
    pub fn name(self) -> &'static str {
        match self {
            Self::Openness => "openness",
            Self::Conscientiousness => "conscientiousness",
            Self::Extraversion => "extraversion",
            Self::Agreeableness => "agreeableness",
            Self::Neuroticism => "neuroticism",
        }
    }

    /// The trait of that name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|which| which.name() == name)
    }
}

/// The five traits, each from 0 to 100, and 50 where not given.
///
/// ```
/// use camarade::{Personality, Trait};
/// let mara = Personality::default().with(Trait::Extraversion, 80.0);
/// assert_eq!((mara.extraversion, mara.openness), (80.0, 50.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Personality {
    /// See [`Trait::Openness`].
    pub openness: f64,
    /// See [`Trait::Conscientiousness`].
    pub conscientiousness: f64,
    /// See [`Trait::Extraversion`].
    pub extraversion: f64,
    /// See [`Trait::Agreeableness`].
    pub agreeableness: f64,
    /// See [`Trait::Neuroticism`].
    pub neuroticism: f64,
}

impl Default for Personality {
    fn default() -> Self {
        Self::from_ocean([50.0; 5])
    }
}

impl Personality {
    /// From the five values in the order of [`Trait::ALL`].
    pub const fn from_ocean(values: [f64; 5]) -> Self {
        let [openness, conscientiousness, extraversion, agreeableness, neuroticism] = values;
        Self { openness, conscientiousness, extraversion, agreeableness, neuroticism }
    }

    /// The five values in the order of [`Trait::ALL`].
    pub const fn ocean(&self) -> [f64; 5] {
        [
            self.openness,
            self.conscientiousness,
            self.extraversion,
            self.agreeableness,
            self.neuroticism,
        ]
    }

    /// One trait's value.
    #[inline(always)]
    pub fn get(&self, which: Trait) -> f64 {
        match which {
            Trait::Openness => self.openness,
            Trait::Conscientiousness => self.conscientiousness,
            Trait::Extraversion => self.extraversion,
            Trait::Agreeableness => self.agreeableness,
            Trait::Neuroticism => self.neuroticism,
        }
    }

    /// The same personality with one trait changed.
    #[must_use]
    pub fn with(self, which: Trait, value: f64) -> Self {
        let mut values = self.ocean();
        values[which as usize] = value;
        Self::from_ocean(values)
    }

    /// A trait on -1 to 1, the scale that the equations use.
    #[inline(always)]
    pub fn centred(&self, which: Trait) -> f64 {
        (self.get(which) - 50.0) * 0.02
    }
}
