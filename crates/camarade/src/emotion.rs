//! The emotions that a character can feel.

use serde::{Deserialize, Serialize};

/// What a character feels.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Emotion {
    /// Something good happened.
    Happiness,
    /// Something bad happened.
    Sadness,
    /// Something bad happened, and someone is to blame.
    Anger,
    /// Something bad may be about to happen.
    Fear,
    /// Someone did what she finds wrong.
    Disgust,
    /// She did not see it coming.
    Surprise,
    /// She expects it to go well.
    Confidence,
    /// What she feared did not happen.
    Relief,
    /// What she counted on did not happen.
    Disappointment,
    /// Nothing in particular.
    #[default]
    Neutral,
}

impl Emotion {
    /// Every emotion but [`Emotion::Neutral`], in the order of their declaration.
    pub const FELT: &'static [Self] = &[
        Self::Happiness,
        Self::Sadness,
        Self::Anger,
        Self::Fear,
        Self::Disgust,
        Self::Surprise,
        Self::Confidence,
        Self::Relief,
        Self::Disappointment,
    ];

    /// Its name in files and output.
    pub fn name(self) -> &'static str {
        match self {
            Self::Happiness => "happiness",
            Self::Sadness => "sadness",
            Self::Anger => "anger",
            Self::Fear => "fear",
            Self::Disgust => "disgust",
            Self::Surprise => "surprise",
            Self::Confidence => "confidence",
            Self::Relief => "relief",
            Self::Disappointment => "disappointment",
            Self::Neutral => "neutral",
        }
    }

    /// The emotion of that name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::FELT.iter().copied().chain([Self::Neutral]).find(|emotion| emotion.name() == name)
    }

    /// 1 if pleasant, -1 if unpleasant, and 0 for neutral and surprise, which can be either.
    pub fn valence(self) -> f64 {
        match self {
            Self::Happiness | Self::Confidence | Self::Relief => 1.0,
            Self::Sadness | Self::Anger | Self::Fear | Self::Disgust | Self::Disappointment => -1.0,
            Self::Surprise | Self::Neutral => 0.0,
        }
    }
}
