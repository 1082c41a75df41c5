//! Face, posture, gaze and balloon, as data for any renderer.
//!
//! [`Expression::of`] is a pure function. It stacks the 3motion thesis's three layers: the emotions
//! felt now; the mood, which gives way to them; and events (effort, speech, blinks, gaze). Face,
//! posture and gaze are continuous in time and in every input, so smooth inputs never jump.
//!
//! ```
//! use camarade::Emotion;
//! use camarade::expression::{Expression, Inputs};
//!
//! let happy = Expression::of(&Inputs::feeling(Emotion::Happiness, 0.8));
//! assert!(happy.blendshapes.get("mouthSmileLeft").unwrap() > 0.5);
//! ```

// A renderer comes here for every face in every frame. Where the engine is optimised for size, as in
// WebAssembly, an iterator over an array costs a call for each number, and an index does not.
#![allow(clippy::needless_range_loop)]

mod balloon;
mod blendshapes;
mod body;
mod channels;
mod face;
mod motion;
pub(crate) use motion::SPEECH_EASE_MS;

pub use balloon::{Balloon, BalloonMotion, BalloonShape, Colour, TextAnimation};
pub use blendshapes::Blendshapes;
pub use body::{Gaze, Posture};
pub use face::{ActionUnit, ActionUnits};
use serde::Serialize;

use crate::{Emotion, Personality, Trait};
use motion::Motion;

/// How much of a faint happy or sad look the strongest mood gives.
const MOOD_STRENGTH: f32 = 0.3;
/// Each emotion's energy, from -1 for listless to 1 for agitated, in the order of [`Emotion::FELT`].
const ENERGY: [f32; 9] = [0.5, -1.0, 1.0, 1.0, 0.0, 1.0, 0.0, -0.5, -0.5];

/// All that an expression depends on. Numbers outside their range are clamped, and NaN counts as 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Inputs {
    /// How strongly each emotion shows, 0 to 1, in the order of [`Emotion::FELT`]. Already smoothed.
    pub levels: [f32; 9],
    /// The dominant emotion, which chooses the balloon.
    pub emotion: Emotion,
    /// Its intensity, 0 to 1, which sets the balloon's speed.
    pub intensity: f32,
    /// The mood, -1 to 1. Already smoothed.
    pub mood: f32,
    /// Extraverts show more, and stand more openly; the neurotic are tenser.
    pub personality: Personality,
    /// The instant.
    pub time_ms: u64,
    /// A number of her own, so that a crowd does not blink or breathe in step.
    pub seed: u64,
    /// When her speech starts and ends. The mouth eases in and out over 120 ms inside that span,
    /// so when one line cuts into another, keep the earlier start.
    pub speech: Option<(u64, u64)>,
    /// How much she attends to someone, 0 to 1. Already smoothed.
    pub gaze: f32,
    /// How far an action is wound up, 0 to 1. Already smoothed.
    pub effort: f32,
}

impl Inputs {
    /// An average character who feels one emotion.
    pub fn feeling(emotion: Emotion, intensity: f32) -> Self {
        let levels =
            core::array::from_fn(|i| if Emotion::FELT[i] == emotion { intensity } else { 0.0 });
        Self { levels, emotion, intensity, ..Self::default() }
    }
}

/// How a character looks at one instant.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Expression {
    /// The face, in the Facial Action Coding System.
    pub action_units: ActionUnits,
    /// The same face, and the eyes' direction, as ARKit's 52 weights.
    pub blendshapes: Blendshapes,
    /// The body.
    pub posture: Posture,
    /// The eyes.
    pub gaze: Gaze,
    /// The style for a line that starts now.
    pub balloon: Balloon,
}

impl Expression {
    /// The expression for those inputs.
    pub fn of(inputs: &Inputs) -> Self {
        let blend = Blend::of(inputs);
        let motion = Motion::of(inputs);
        let action_units = ActionUnits::compose(&blend, &motion);
        let gaze = Gaze::compose(&blend, &motion);
        Self {
            action_units,
            blendshapes: Blendshapes::compose(&action_units, &gaze),
            posture: Posture::compose(&blend, &motion),
            gaze,
            balloon: Balloon::styled(inputs.emotion, unit(inputs.intensity), blend.energy),
        }
    }
}

/// The inputs made safe, with the expression and mood layers merged into one set of weights.
struct Blend {
    /// In the order of [`Emotion::FELT`]. They sum to at most 1.
    weights: [f32; 9],
    extraversion: f32,
    neuroticism: f32,
    attention: f32,
    effort: f32,
    /// From -1 for listless to 1 for agitated.
    energy: f32,
}

impl Blend {
    fn of(inputs: &Inputs) -> Self {
        let traits = &inputs.personality;
        let extraversion = signed(traits.centred(Trait::Extraversion) as f32);
        // Faint emotions went unrecognised in the thesis's study, so the curve lifts them.
        let (mut weights, mut total) = (inputs.levels, 0.0_f32);
        for weight in &mut weights {
            *weight = unit(*weight);
            *weight *= 1.5 - 0.5 * *weight;
            total += *weight;
        }
        let scale = (0.85 + 0.15 * extraversion) / total.max(1.0);
        for weight in &mut weights {
            *weight *= scale;
        }

        let mood = signed(inputs.mood);
        let resting = if mood > 0.0 { Emotion::Happiness } else { Emotion::Sadness };
        weights[resting as usize] += MOOD_STRENGTH * mood.abs() * (1.0 - total.min(1.0));
        let mut energy = 0.0;
        for felt in 0..weights.len() {
            energy += weights[felt] * ENERGY[felt];
        }
        Self {
            weights,
            extraversion,
            neuroticism: signed(traits.centred(Trait::Neuroticism) as f32),
            attention: unit(inputs.gaze),
            effort: unit(inputs.effort),
            energy,
        }
    }

    /// The weighted sum of each emotion's own values.
    fn mix<const N: usize>(&self, values_of: impl Fn(Emotion) -> [f32; N]) -> [f32; N] {
        let mut sum = [0.0; N];
        for felt in 0..self.weights.len() {
            if self.weights[felt] > 0.0 {
                let values = values_of(Emotion::FELT[felt]);
                for at in 0..N {
                    sum[at] += self.weights[felt] * values[at];
                }
            }
        }
        sum
    }
}

#[inline(always)]
fn signed(value: f32) -> f32 {
    if value.is_nan() { 0.0 } else { value.clamp(-1.0, 1.0) }
}

/// With comparisons alone: in WebAssembly `min` is a call, for the sake of NaN.
#[inline(always)]
fn unit(value: f32) -> f32 {
    match value {
        1.0.. => 1.0,
        _ if value > 0.0 => value,
        _ => 0.0,
    }
}

/// As [`unit`], for values that are not NaN. As whole numbers their bits are in the same order, and
/// comparing those takes no branch.
#[inline(always)]
fn clamp_all(values: &mut [f32]) {
    const ONE: i32 = 1.0_f32.to_bits() as i32;
    for value in values {
        let bits = value.to_bits() as i32;
        let bits = if bits > 0 { bits } else { 0 };
        *value = f32::from_bits(if bits < ONE { bits } else { ONE } as u32);
    }
}
