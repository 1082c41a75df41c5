//! The face as ARKit's blendshapes.

use serde::{Serialize, Serializer};

use super::ActionUnit::*;
use super::{ActionUnits, Gaze, unit};

type Source = fn(&ActionUnits, &Gaze) -> f32;

/// Each blendshape, and what drives it. Left and right are the character's own.
const SHAPES: [(&str, Source); 52] = [
    ("eyeBlinkLeft", |face, _| lids(face)),
    ("eyeLookDownLeft", |_, gaze| -gaze.up),
    ("eyeLookInLeft", |_, gaze| gaze.right),
    ("eyeLookOutLeft", |_, gaze| -gaze.right),
    ("eyeLookUpLeft", |_, gaze| gaze.up),
    ("eyeSquintLeft", |face, _| face.get(LidTightener).max(0.5 * face.get(CheekRaiser))),
    ("eyeWideLeft", |face, _| face.get(UpperLidRaiser)),
    ("eyeBlinkRight", |face, _| lids(face)),
    ("eyeLookDownRight", |_, gaze| -gaze.up),
    ("eyeLookInRight", |_, gaze| -gaze.right),
    ("eyeLookOutRight", |_, gaze| gaze.right),
    ("eyeLookUpRight", |_, gaze| gaze.up),
    ("eyeSquintRight", |face, _| face.get(LidTightener).max(0.5 * face.get(CheekRaiser))),
    ("eyeWideRight", |face, _| face.get(UpperLidRaiser)),
    ("jawForward", |face, _| 0.2 * face.get(LipTightener)),
    ("jawLeft", |_, _| 0.0),
    ("jawRight", |_, _| 0.0),
    ("jawOpen", |face, _| 0.7 * face.get(JawDrop) + 0.05 * face.get(LipsPart)),
    ("mouthClose", |_, _| 0.0),
    ("mouthFunnel", |face, _| face.get(LipFunneler)),
    ("mouthPucker", |face, _| face.get(LipPucker)),
    ("mouthLeft", |face, _| 0.15 * face.get(Dimpler)),
    ("mouthRight", |_, _| 0.0),
    ("mouthSmileLeft", |face, _| face.get(LipCornerPuller) + 0.35 * face.get(Dimpler)),
    ("mouthSmileRight", |face, _| face.get(LipCornerPuller)),
    ("mouthFrownLeft", |face, _| face.get(LipCornerDepressor)),
    ("mouthFrownRight", |face, _| face.get(LipCornerDepressor)),
    ("mouthDimpleLeft", |face, _| face.get(Dimpler)),
    ("mouthDimpleRight", |_, _| 0.0),
    ("mouthStretchLeft", |face, _| face.get(LipStretcher)),
    ("mouthStretchRight", |face, _| face.get(LipStretcher)),
    ("mouthRollLower", |face, _| 0.35 * face.get(LipTightener)),
    ("mouthRollUpper", |face, _| 0.35 * face.get(LipTightener)),
    ("mouthShrugLower", |face, _| face.get(ChinRaiser)),
    ("mouthShrugUpper", |face, _| 0.3 * face.get(ChinRaiser)),
    ("mouthPressLeft", |face, _| face.get(LipPressor)),
    ("mouthPressRight", |face, _| face.get(LipPressor)),
    ("mouthLowerDownLeft", |face, _| face.get(LowerLipDepressor) + 0.25 * face.get(LipsPart)),
    ("mouthLowerDownRight", |face, _| face.get(LowerLipDepressor) + 0.25 * face.get(LipsPart)),
    ("mouthUpperUpLeft", |face, _| face.get(UpperLipRaiser) + 0.15 * face.get(LipsPart)),
    ("mouthUpperUpRight", |face, _| face.get(UpperLipRaiser) + 0.15 * face.get(LipsPart)),
    ("browDownLeft", |face, _| face.get(BrowLowerer)),
    ("browDownRight", |face, _| face.get(BrowLowerer)),
    ("browInnerUp", |face, _| face.get(InnerBrowRaiser)),
    ("browOuterUpLeft", |face, _| face.get(OuterBrowRaiser)),
    ("browOuterUpRight", |face, _| face.get(OuterBrowRaiser)),
    ("cheekPuff", |face, _| face.get(CheekPuff)),
    ("cheekSquintLeft", |face, _| face.get(CheekRaiser)),
    ("cheekSquintRight", |face, _| face.get(CheekRaiser)),
    ("noseSneerLeft", |face, _| face.get(NoseWrinkler)),
    ("noseSneerRight", |face, _| face.get(NoseWrinkler)),
    ("tongueOut", |_, _| 0.0),
];

fn lids(face: &ActionUnits) -> f32 {
    1.0 - (1.0 - face.get(EyesClosed)) * (1.0 - face.get(Blink))
}

/// ARKit's 52 weights, each 0 to 1. It serialises as `{"eyeBlinkLeft": 0.0, ...}`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blendshapes([f32; 52]);

impl Blendshapes {
    /// The names of Apple's `ARFaceAnchor.BlendShapeLocation`, in the order of [`Self::weights`].
    pub fn names() -> [&'static str; 52] {
        SHAPES.map(|(name, _)| name)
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
        Self(SHAPES.map(|(_, source)| unit(source(face, gaze))))
    }
}

impl Serialize for Blendshapes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}
