//! Speech balloons, after the 3motion thesis's appendix B.

use serde::{Serialize, Serializer};

use crate::Emotion;

/// The style of a speech balloon. Take it when a line starts, and keep it for that line.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Balloon {
    /// Its outline.
    pub shape: BalloonShape,
    /// Its fill.
    pub colour: Colour,
    /// Black or white, whichever reads better on the fill.
    pub text_colour: Colour,
    /// How it appears.
    pub entrance: BalloonMotion,
    /// How it goes.
    pub exit: BalloonMotion,
    /// How its letters move.
    pub text_animation: TextAnimation,
    /// The pace of those animations: 1 when calm, and from 0.5 to 2.
    pub speed: f32,
}

impl Balloon {
    pub(super) fn styled(emotion: Emotion, intensity: f32, energy: f32) -> Self {
        use {BalloonMotion as M, BalloonShape as S, TextAnimation as T};
        const BLACK: u32 = 0x000000;
        const WHITE: u32 = 0xffffff;
        #[rustfmt::skip]
        let (shape, colour, text, entrance, exit, text_animation) = match emotion {
            Emotion::Neutral =>   (S::Rectangle, 0x8cdba1, BLACK, M::Scale, M::Scale, T::Appear),
            Emotion::Happiness => (S::Round, 0xf0e64d, BLACK, M::Bounce, M::Bounce, T::Jump),
            Emotion::Surprise =>  (S::Burst, 0xffc358, BLACK, M::Pendulum, M::Pendulum, T::Swing),
            Emotion::Sadness =>   (S::Oval, 0x1d33ce, WHITE, M::Drift, M::Drift, T::Fade),
            Emotion::Fear =>      (S::Angular, 0xae52ec, BLACK, M::Palpitate, M::Palpitate, T::Jitter),
            Emotion::Disgust =>   (S::Wavy, 0xc5d137, BLACK, M::Wave, M::Wave, T::Warp),
            Emotion::Anger =>     (S::Spiked, 0xff0000, BLACK, M::Chaotic, M::Chaotic, T::Shake),
            // The thesis has no balloons for these three.
            Emotion::Confidence => (S::Rounded, 0x2ec4b6, BLACK, M::Bounce, M::Scale, T::Appear),
            Emotion::Relief =>     (S::Cloud, 0xb5e4f7, BLACK, M::Scale, M::Drift, T::Fade),
            Emotion::Disappointment => (S::Drooping, 0x56648c, WHITE, M::Scale, M::Drift, T::Fade),
        };
        Self {
            shape,
            colour: Colour::from_hex(colour),
            text_colour: Colour::from_hex(text),
            entrance,
            exit,
            text_animation,
            speed: (1.0 + 0.6 * intensity) * (1.0 + 0.25 * energy + 0.25 * energy.min(0.0)),
        }
    }
}

/// A balloon's outline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BalloonShape {
    /// A plain box.
    Rectangle,
    /// Nearly a circle.
    Round,
    /// A few curved spikes.
    Burst,
    /// A flat oval.
    Oval,
    /// Straight lines at obtuse angles.
    Angular,
    /// A rippling edge.
    Wavy,
    /// Many sharp spikes.
    Spiked,
    /// A box with round corners.
    Rounded,
    /// Soft lobes.
    Cloud,
    /// An oval that sags.
    Drooping,
}

/// How a balloon appears or goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BalloonMotion {
    /// It grows or shrinks evenly.
    Scale,
    /// It bounces.
    Bounce,
    /// It swings from its tail.
    Pendulum,
    /// It floats slowly.
    Drift,
    /// It beats like a heart.
    Palpitate,
    /// It rolls like a boat.
    Wave,
    /// It lurches about.
    Chaotic,
}

/// How a balloon's letters move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TextAnimation {
    /// They come one by one.
    Appear,
    /// A hop runs along the line.
    Jump,
    /// They swing.
    Swing,
    /// They fade in.
    Fade,
    /// Each trembles on its own.
    Jitter,
    /// The line bends along a curve.
    Warp,
    /// The whole line shakes.
    Shake,
}

/// Red, green and blue, in sRGB. It prints and serialises as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    fn from_hex(hex: u32) -> Self {
        let [_, red, green, blue] = hex.to_be_bytes();
        Self([red, green, blue])
    }
}

impl core::fmt::Display for Colour {
    fn fmt(&self, formatter: &mut core::fmt::Formatter) -> core::fmt::Result {
        let [red, green, blue] = self.0;
        write!(formatter, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl Serialize for Colour {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
