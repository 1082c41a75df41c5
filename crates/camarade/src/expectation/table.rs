//! From mood and sensation to emotion.

use alloc::{collections::BTreeMap, format, string::String, vec::Vec};

use serde::{Deserialize, Serialize};

use super::Sensation;
use crate::Emotion::{
    self, Anger, Disappointment, Disgust, Fear, Happiness, Neutral, Relief, Sadness, Surprise,
};
use crate::{Personality, Trait};

/// A valence closer to 0 than this is a neutral mood.
const NEUTRAL_BAND: f64 = 0.15;
/// A trait changes which emotion is felt once it is further than this from the middle (of -1 to 1).
const MARKED: f64 = 0.3;

/// A mood, as coarsely as an [`EmotionTable`] needs it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Mood {
    /// Recent emotions were unpleasant.
    Negative,
    /// Neither.
    #[default]
    Neutral,
    /// Recent emotions were pleasant.
    Positive,
}

impl Mood {
    /// The three, from negative to positive.
    pub const ALL: [Self; 3] = [Self::Negative, Self::Neutral, Self::Positive];

    /// From a valence of -1 to 1. Within 0.15 of 0 is neutral.
    pub(crate) fn from_valence(valence: f64) -> Self {
        if valence > NEUTRAL_BAND {
            Self::Positive
        } else if valence < -NEUTRAL_BAND {
            Self::Negative
        } else {
            Self::Neutral
        }
    }

    /// The mood that an emotion leaves behind. A surprise takes the valence of its cause; with no
    /// cause given it is positive, as in the 3motion thesis.
    pub fn after(emotion: Emotion, cause: Option<Sensation>) -> Self {
        Self::from_valence(match emotion {
            Surprise => cause.map_or(1.0, Sensation::valence),
            _ => emotion.valence(),
        })
    }
}

/// One cell of an emotion table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Response {
    /// What she feels.
    pub emotion: Emotion,
    /// How strongly, from 0 to 1.
    pub intensity: f64,
}

/// What a character feels, for each mood and sensation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct EmotionTable([[Response; 6]; 3]);

impl EmotionTable {
    /// The 3motion thesis's table 3.1.
    pub fn coach() -> Self {
        #[rustfmt::skip]
        let rows = [
            // Punishment: worse, expected, better.          Reward: worse, expected, better.
            [(Anger, 0.5), (Sadness, 0.2), (Surprise, 0.2),      (Anger, 0.2), (Neutral, 0.0), (Surprise, 0.7)],
            [(Sadness, 0.5), (Neutral, 0.0), (Happiness, 0.4),   (Sadness, 0.2), (Neutral, 0.0), (Happiness, 0.4)],
            [(Surprise, 0.5), (Happiness, 0.2), (Happiness, 0.2), (Surprise, 0.3), (Neutral, 0.0), (Happiness, 0.9)],
        ];
        Self(rows.map(|row| row.map(|(emotion, intensity)| Response { emotion, intensity })))
    }

    /// A table from traits. Extraversion strengthens good news and neuroticism bad news. The
    /// neurotic turn to fear, the disagreeable to anger or disgust, and the open to surprise.
    pub fn for_personality(personality: &Personality) -> Self {
        Self(Mood::ALL.map(|mood| Sensation::ALL.map(|felt| derive(personality, mood, felt))))
    }

    /// What that sensation feels like in that mood.
    pub fn get(&self, mood: Mood, sensation: Sensation) -> Response {
        self.0[mood as usize][sensation as usize]
    }
}

fn derive(personality: &Personality, mood: Mood, sensation: Sensation) -> Response {
    let centred = |which| personality.centred(which).clamp(-1.0, 1.0);
    let anxious = centred(Trait::Neuroticism);
    let harsh = -centred(Trait::Agreeableness);
    let news = sensation.valence();
    // 1 if the news agrees with the mood, and -1 if it goes against it.
    let agreement = news * (f64::from(mood as u8) - 1.0);
    // Only news that goes against her mood can astonish her.
    let open = if agreement < 0.0 { centred(Trait::Openness) } else { 0.0 };

    let (usual, size, rivals): (_, _, &[_]) = match (sensation, mood) {
        (Sensation::PunishmentWorse, _) => {
            (Sadness, 0.5, &[(Fear, anxious), (Anger, harsh), (Surprise, open)])
        }
        (Sensation::PunishmentExpected, Mood::Positive)
        | (Sensation::RewardExpected, Mood::Negative) => (Neutral, 0.0, &[]),
        (Sensation::PunishmentExpected, _) => (Sadness, 0.2, &[(Fear, anxious), (Disgust, harsh)]),
        (Sensation::PunishmentBetter, _) => (Relief, 0.4, &[(Surprise, open)]),
        (Sensation::RewardWorse, _) => (Disappointment, 0.3, &[(Anger, harsh), (Surprise, open)]),
        (Sensation::RewardExpected, _) => (Happiness, 0.15, &[]),
        (Sensation::RewardBetter, _) => (Happiness, 0.55, &[(Surprise, open)]),
    };
    let (emotion, _) = rivals
        .iter()
        .fold((usual, MARKED), |best, &next| if next.1 > best.1 { next } else { best });
    let sensitivity = if news > 0.0 { centred(Trait::Extraversion) } else { anxious };
    Response { emotion, intensity: size * (1.0 + 0.5 * sensitivity) * (1.0 + 0.2 * agreement) }
}

/// The table whose cells an [`EmotionTableDef`] overrides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BaseTable {
    /// [`EmotionTable::for_personality`].
    #[default]
    Traits,
    /// [`EmotionTable::coach`].
    Coach,
}

/// A table as a designer writes it: a base, and the cells that differ from it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct EmotionTableDef {
    /// Where the cells that are not given come from.
    pub base: BaseTable,
    /// Cells for every mood. A cell for one mood wins over these.
    pub any: BTreeMap<Sensation, Response>,
    /// Cells for a negative mood.
    pub negative: BTreeMap<Sensation, Response>,
    /// Cells for a neutral mood.
    pub neutral: BTreeMap<Sensation, Response>,
    /// Cells for a positive mood.
    pub positive: BTreeMap<Sensation, Response>,
}

impl EmotionTableDef {
    /// What is wrong with the definition, as (field, message). Empty if it is sound.
    pub fn check(&self) -> Vec<(String, String)> {
        let mut problems = Vec::new();
        for (row, cells) in [
            ("any", &self.any),
            ("negative", &self.negative),
            ("neutral", &self.neutral),
            ("positive", &self.positive),
        ] {
            for (sensation, Response { intensity, .. }) in cells {
                if !(0.0..=1.0).contains(intensity) {
                    problems.push((
                        format!("{row}.{}.intensity", sensation.name()),
                        format!("must be from 0 to 1, not {intensity}"),
                    ));
                }
            }
        }
        problems
    }

    /// The whole table, for a character with those traits.
    pub fn build(&self, personality: &Personality) -> EmotionTable {
        let mut table = match self.base {
            BaseTable::Traits => EmotionTable::for_personality(personality),
            BaseTable::Coach => EmotionTable::coach(),
        };
        for (row, own) in table.0.iter_mut().zip([&self.negative, &self.neutral, &self.positive]) {
            for (&sensation, &response) in self.any.iter().chain(own) {
                row[sensation as usize] = response;
            }
        }
        table
    }
}
