//! The face as ARKit's blendshapes.

use serde::{Serialize, Serializer};

use super::ActionUnit::*;
use super::{ActionUnits, Gaze, clamp_all};

/// Declares the names, and one function for all the weights. A table of functions would cost a
/// call for each weight in a build that is optimised for size.
macro_rules! shapes {
    (|$face:ident, $gaze:ident| $($name:literal = $source:expr;)*) => {
        const NAMES: [&str; 52] = [$($name),*];

        pub(super) fn write($face: &ActionUnits, $gaze: &Gaze, weights: &mut [f32; 52]) {
            *weights = [$($source),*];
            clamp_all(weights);
        }
    };
}

// Each blendshape, and what drives it. Left and right are the character's own.
shapes! {
    |face, gaze|
    "eyeBlinkLeft" = lids(face);
    "eyeLookDownLeft" = -gaze.up;
    "eyeLookInLeft" = gaze.right;
    "eyeLookOutLeft" = -gaze.right;
    "eyeLookUpLeft" = gaze.up;
    "eyeSquintLeft" = face.get(LidTightener).max(0.5 * face.get(CheekRaiser));
    "eyeWideLeft" = face.get(UpperLidRaiser);
    "eyeBlinkRight" = lids(face);
    "eyeLookDownRight" = -gaze.up;
    "eyeLookInRight" = -gaze.right;
    "eyeLookOutRight" = gaze.right;
    "eyeLookUpRight" = gaze.up;
    "eyeSquintRight" = face.get(LidTightener).max(0.5 * face.get(CheekRaiser));
    "eyeWideRight" = face.get(UpperLidRaiser);
    "jawForward" = 0.2 * face.get(LipTightener);
    "jawLeft" = 0.0;
    "jawRight" = 0.0;
    "jawOpen" = 0.7 * face.get(JawDrop) + 0.05 * face.get(LipsPart);
    "mouthClose" = 0.0;
    "mouthFunnel" = face.get(LipFunneler);
    "mouthPucker" = face.get(LipPucker);
    "mouthLeft" = 0.15 * face.get(Dimpler);
    "mouthRight" = 0.0;
    "mouthSmileLeft" = face.get(LipCornerPuller) + 0.35 * face.get(Dimpler);
    "mouthSmileRight" = face.get(LipCornerPuller);
    "mouthFrownLeft" = face.get(LipCornerDepressor);
    "mouthFrownRight" = face.get(LipCornerDepressor);
    "mouthDimpleLeft" = face.get(Dimpler);
    "mouthDimpleRight" = 0.0;
    "mouthStretchLeft" = face.get(LipStretcher);
    "mouthStretchRight" = face.get(LipStretcher);
    "mouthRollLower" = 0.35 * face.get(LipTightener);
    "mouthRollUpper" = 0.35 * face.get(LipTightener);
    "mouthShrugLower" = face.get(ChinRaiser);
    "mouthShrugUpper" = 0.3 * face.get(ChinRaiser);
    "mouthPressLeft" = face.get(LipPressor);
    "mouthPressRight" = face.get(LipPressor);
    "mouthLowerDownLeft" = face.get(LowerLipDepressor) + 0.25 * face.get(LipsPart);
    "mouthLowerDownRight" = face.get(LowerLipDepressor) + 0.25 * face.get(LipsPart);
    "mouthUpperUpLeft" = face.get(UpperLipRaiser) + 0.15 * face.get(LipsPart);
    "mouthUpperUpRight" = face.get(UpperLipRaiser) + 0.15 * face.get(LipsPart);
    "browDownLeft" = face.get(BrowLowerer);
    "browDownRight" = face.get(BrowLowerer);
    "browInnerUp" = face.get(InnerBrowRaiser);
    "browOuterUpLeft" = face.get(OuterBrowRaiser);
    "browOuterUpRight" = face.get(OuterBrowRaiser);
    "cheekPuff" = face.get(CheekPuff);
    "cheekSquintLeft" = face.get(CheekRaiser);
    "cheekSquintRight" = face.get(CheekRaiser);
    "noseSneerLeft" = face.get(NoseWrinkler);
    "noseSneerRight" = face.get(NoseWrinkler);
    "tongueOut" = 0.0;
}

fn lids(face: &ActionUnits) -> f32 {
    1.0 - (1.0 - face.get(EyesClosed)) * (1.0 - face.get(Blink))
}

/// ARKit's 52 weights, each 0 to 1. It serialises as `{"eyeBlinkLeft": 0.0, ...}`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blendshapes([f32; 52]);

impl Blendshapes {
    /// The names of Apple's `ARFaceAnchor.BlendShapeLocation`, in the order of [`Self::weights`].
    pub fn names() -> [&'static str; 52] {
        NAMES
    }

    /// All the weights.
    pub fn weights(&self) -> &[f32; 52] {
        &self.0
    }

    /// The weight of that name.
    pub fn get(&self, name: &str) -> Option<f32> {
        self.iter().find(|&(known, _)| known == name).map(|(_, weight)| weight)
    }

    /// Every name with its weight.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&'static str, f32)> + use<> {
        Self::names().into_iter().zip(self.0)
    }

    pub(super) fn compose(face: &ActionUnits, gaze: &Gaze) -> Self {
        let mut weights = [0.0; 52];
        write(face, gaze, &mut weights);
        Self(weights)
    }
}

impl Serialize for Blendshapes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}
