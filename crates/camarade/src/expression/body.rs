//! Posture and gaze.

use serde::Serialize;

use super::{Blend, Motion, signed, unit};
use crate::Emotion;

/// How she holds herself. Each part runs from -1 to 1 and is 0 at rest, except `breath`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Posture {
    /// From drawn back to leaning in.
    pub lean: f32,
    /// From slumped to drawn up.
    pub spine: f32,
    /// From dropped to hunched up.
    pub shoulders: f32,
    /// From held close to spread wide.
    pub arms: f32,
    /// From bowed to chin up.
    pub head_up: f32,
    /// From turned to her left to turned to her right.
    pub head_right: f32,
    /// From limp to rigid.
    pub tension: f32,
    /// How full her chest is, 0 to 1. It swings further when she is agitated.
    pub breath: f32,
}

impl Posture {
    pub(super) fn compose(blend: &Blend, motion: &Motion) -> Self {
        #[rustfmt::skip]
        let [lean, spine, shoulders, arms, head_up, head_right, tension] = blend.mix(|emotion| {
            match emotion {
                //                          lean spine shoul. arms   up  right tension
                Emotion::Happiness =>      [ 0.2,  0.5,  0.1,  0.8,  0.3,  0.0, -0.2],
                Emotion::Sadness =>        [ 0.2, -0.9, -0.6, -0.5, -0.9,  0.0, -0.5],
                Emotion::Anger =>          [ 0.8,  0.3,  0.4,  0.2, -0.3,  0.0,  0.9],
                Emotion::Fear =>           [-0.7, -0.5,  0.9, -0.9, -0.2,  0.0,  0.9],
                Emotion::Disgust =>        [-0.6,  0.1,  0.3, -0.4,  0.2,  0.7,  0.4],
                Emotion::Surprise =>       [-0.5,  0.6,  0.6,  0.5,  0.3,  0.0,  0.5],
                Emotion::Confidence =>     [ 0.1,  1.0, -0.4,  0.4,  0.6,  0.0,  0.2],
                Emotion::Relief =>         [-0.2, -0.2, -0.8,  0.3,  0.4,  0.0, -0.9],
                Emotion::Disappointment => [-0.2, -0.4, -0.8, -0.1, -0.4, -0.5, -0.1],
                Emotion::Neutral =>        [ 0.0; 7],
            }
        });
        let nod = 0.05 * motion.mouth_open;
        Self {
            lean: signed(lean + 0.3 * blend.effort + 0.1 * blend.attention),
            spine: signed(spine + 0.1 * blend.extraversion),
            shoulders: signed(shoulders + 0.2 * blend.effort + 0.1 * blend.neuroticism),
            arms: signed(arms + 0.15 * blend.extraversion),
            head_up: signed(head_up + nod),
            head_right: signed(head_right),
            tension: signed(tension + 0.6 * blend.effort + 0.15 * blend.neuroticism),
            breath: unit(motion.breath * (0.6 + 0.4 * blend.energy)),
        }
    }
}

/// Where her eyes are, relative to whoever she attends to, or else to straight ahead.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Gaze {
    /// How far to turn her towards the one she attends to, 0 to 1.
    pub weight: f32,
    /// The eyes' offset, from -1 (her far left) to 1 (her far right).
    pub right: f32,
    /// The eyes' offset, from -1 (down) to 1 (up).
    pub up: f32,
}

impl Gaze {
    pub(super) fn compose(blend: &Blend, motion: &Motion) -> Self {
        #[rustfmt::skip]
        let [aversion, right, up, restlessness] = blend.mix(|emotion| match emotion {
            Emotion::Sadness =>        [0.6,  0.0, -0.6, -0.5],
            Emotion::Disappointment => [0.5, -0.3, -0.4, -0.3],
            // The head turns away, and the eyes stay on the cause.
            Emotion::Disgust =>        [0.3, -0.4, -0.1,  0.0],
            Emotion::Fear =>           [0.1,  0.0,  0.0,  1.0],
            Emotion::Relief =>         [0.3,  0.0,  0.2, -0.3],
            Emotion::Anger =>          [0.0,  0.0,  0.15, -0.8],
            Emotion::Surprise | Emotion::Confidence => [0.0, 0.0, 0.0, -0.7],
            Emotion::Happiness | Emotion::Neutral => [0.0; 4],
        });
        let focus = blend.attention.max(blend.effort);
        let roaming = 0.2 * (1.0 + restlessness) * (1.0 - 0.75 * focus);
        Self {
            weight: unit(blend.attention * (1.0 - aversion)),
            right: signed(right + roaming * motion.wander[0]),
            up: signed(up + 0.5 * roaming * motion.wander[1]),
        }
    }
}
