//! The face in the Facial Action Coding System (FACS).

use serde::{Serialize, Serializer};

use super::{Blend, Motion, clamp_all};
use crate::Emotion;
use ActionUnit::*;

const COUNT: usize = 23;

/// The action units that Camarade moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ActionUnit {
    /// AU 1.
    InnerBrowRaiser,
    /// AU 2.
    OuterBrowRaiser,
    /// AU 4.
    BrowLowerer,
    /// AU 5.
    UpperLidRaiser,
    /// AU 6.
    CheekRaiser,
    /// AU 7.
    LidTightener,
    /// AU 9.
    NoseWrinkler,
    /// AU 10.
    UpperLipRaiser,
    /// AU 12.
    LipCornerPuller,
    /// AU 14, on her left side only.
    Dimpler,
    /// AU 15.
    LipCornerDepressor,
    /// AU 16.
    LowerLipDepressor,
    /// AU 17.
    ChinRaiser,
    /// AU 18.
    LipPucker,
    /// AU 20.
    LipStretcher,
    /// AU 22.
    LipFunneler,
    /// AU 23.
    LipTightener,
    /// AU 24.
    LipPressor,
    /// AU 25.
    LipsPart,
    /// AU 26.
    JawDrop,
    /// AU 34.
    CheekPuff,
    /// AU 43: lids that droop or stay shut.
    EyesClosed,
    /// AU 45.
    Blink,
}

/// Each unit with its number, in the order of their declaration.
const NUMBERED: [(ActionUnit, u8); COUNT] = [
    (InnerBrowRaiser, 1),
    (OuterBrowRaiser, 2),
    (BrowLowerer, 4),
    (UpperLidRaiser, 5),
    (CheekRaiser, 6),
    (LidTightener, 7),
    (NoseWrinkler, 9),
    (UpperLipRaiser, 10),
    (LipCornerPuller, 12),
    (Dimpler, 14),
    (LipCornerDepressor, 15),
    (LowerLipDepressor, 16),
    (ChinRaiser, 17),
    (LipPucker, 18),
    (LipStretcher, 20),
    (LipFunneler, 22),
    (LipTightener, 23),
    (LipPressor, 24),
    (LipsPart, 25),
    (JawDrop, 26),
    (CheekPuff, 34),
    (EyesClosed, 43),
    (Blink, 45),
];

impl ActionUnit {
    /// Its number in FACS.
    pub fn number(self) -> u8 {
        NUMBERED[self as usize].1
    }
}

/// How far each action unit is contracted, 0 to 1. It serialises as `{"AU1": 0.2, ...}`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ActionUnits([f32; COUNT]);

impl ActionUnits {
    /// The face of one emotion at full strength, with nothing laid over it.
    pub fn of(emotion: Emotion) -> Self {
        let mut values = [0.0; COUNT];
        for &(which, value) in prototype(emotion) {
            values[which as usize] = value;
        }
        Self(values)
    }

    /// One unit's value.
    #[inline(always)]
    pub fn get(&self, which: ActionUnit) -> f32 {
        self.0[which as usize]
    }

    /// Every unit with its value, by rising number.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (ActionUnit, f32)> + use<> {
        NUMBERED.into_iter().map(|(which, _)| which).zip(self.0)
    }

    pub(super) fn values(&self) -> &[f32; COUNT] {
        &self.0
    }

    pub(super) fn compose(blend: &Blend, motion: &Motion) -> Self {
        let mut face = Self([0.0; COUNT]);
        for felt in 0..blend.weights.len() {
            if blend.weights[felt] > 0.0 {
                for &(which, value) in prototype(Emotion::FELT[felt]) {
                    face.0[which as usize] += blend.weights[felt] * value;
                }
            }
        }
        for &(which, amount) in &[(BrowLowerer, 0.35), (LidTightener, 0.35), (LipPressor, 0.5)] {
            face.raise(which, amount * blend.effort);
        }
        // Nobody strikes a blow with her eyes shut, however relieved she is.
        for &which in &[EyesClosed, CheekPuff] {
            face.damp(which, 0.7 * blend.effort);
        }
        // Lips cannot be pressed and parted at once.
        face.damp(LipPressor, face.get(LipsPart));

        // Speech takes over the jaw and lips, and leaves her the smile or the frown.
        for &which in &[LipPressor, LipTightener, ChinRaiser, CheekPuff, LipFunneler, JawDrop] {
            face.damp(which, 0.8 * motion.talking);
        }
        face.raise(JawDrop, motion.mouth_open * (0.45 + 0.2 * blend.energy));
        face.raise(LipsPart, 0.3 * motion.talking + 0.6 * motion.mouth_open);
        face.raise(LipFunneler, 0.35 * motion.mouth_round);
        face.raise(LipPucker, 0.25 * motion.mouth_round);

        face.damp(UpperLidRaiser, motion.blink);
        face.raise(Blink, motion.blink);
        clamp_all(&mut face.0);
        face
    }

    /// Takes a share of the room that is left, so that layers never add up to more than 1.
    #[inline(always)]
    fn raise(&mut self, which: ActionUnit, share: f32) {
        self.0[which as usize] += (1.0 - self.get(which)) * share;
    }

    #[inline(always)]
    fn damp(&mut self, which: ActionUnit, share: f32) {
        self.0[which as usize] *= 1.0 - share;
    }
}

impl Serialize for ActionUnits {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter().map(|(which, value)| (Key(which), value)))
    }
}

struct Key(ActionUnit);

impl Serialize for Key {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("AU{}", self.0.number()))
    }
}

/// The six basic emotions use the customary FACS combinations. The other three, and all the
/// amounts, are ours.
#[rustfmt::skip]
fn prototype(emotion: Emotion) -> &'static [(ActionUnit, f32)] {
    match emotion {
        Emotion::Happiness => &[(CheekRaiser, 0.8), (LipCornerPuller, 1.0), (LipsPart, 0.5)],
        Emotion::Sadness => &[
            (InnerBrowRaiser, 1.0), (BrowLowerer, 0.4), (LipCornerDepressor, 0.9), (ChinRaiser, 0.5),
            (EyesClosed, 0.25),
        ],
        Emotion::Anger => &[
            (BrowLowerer, 1.0), (UpperLidRaiser, 0.5), (LidTightener, 0.7), (LipTightener, 0.8),
            (LipPressor, 0.6),
        ],
        Emotion::Fear => &[
            (InnerBrowRaiser, 1.0), (OuterBrowRaiser, 0.4), (BrowLowerer, 0.5), (UpperLidRaiser, 1.0),
            (LidTightener, 0.2), (LipStretcher, 0.9), (LipsPart, 0.7), (JawDrop, 0.3),
        ],
        Emotion::Disgust => &[
            (BrowLowerer, 0.4), (LidTightener, 0.5), (NoseWrinkler, 1.0), (UpperLipRaiser, 0.8),
            (LipCornerDepressor, 0.5), (LowerLipDepressor, 0.3), (LipsPart, 0.3),
        ],
        Emotion::Surprise => &[
            (InnerBrowRaiser, 1.0), (OuterBrowRaiser, 1.0), (UpperLidRaiser, 0.8), (LipsPart, 0.9),
            (JawDrop, 0.8),
        ],
        // A level stare and a one-sided smile.
        Emotion::Confidence => &[
            (BrowLowerer, 0.2), (LidTightener, 0.4), (LipCornerPuller, 0.35), (Dimpler, 0.9),
            (ChinRaiser, 0.2),
        ],
        // Breathing out, with the eyes half shut.
        Emotion::Relief => &[
            (InnerBrowRaiser, 0.5), (LipCornerPuller, 0.45), (LipFunneler, 0.3), (LipsPart, 0.5),
            (JawDrop, 0.15), (CheekPuff, 0.3), (EyesClosed, 0.6),
        ],
        // A closed mouth that holds something back.
        Emotion::Disappointment => &[
            (InnerBrowRaiser, 0.25), (BrowLowerer, 0.45), (Dimpler, 0.3), (LipCornerDepressor, 0.5),
            (ChinRaiser, 0.3), (LipPressor, 0.9), (EyesClosed, 0.35),
        ],
        Emotion::Neutral => &[],
    }
}
