//! An expression as one row of numbers, for a renderer that reads many in a frame.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::{
    ActionUnits, Blend, Blendshapes, Expression, Gaze, Inputs, Motion, Posture, blendshapes,
};
use crate::Emotion;

const BODY: [&str; 11] = [
    "posture.lean",
    "posture.spine",
    "posture.shoulders",
    "posture.arms",
    "posture.head_up",
    "posture.head_right",
    "posture.tension",
    "posture.breath",
    "gaze.weight",
    "gaze.right",
    "gaze.up",
];

impl Expression {
    /// How many numbers [`World::channels`](crate::World::channels) gives. Games in other languages lay out their memory by
    /// this and by the order of the channels, so neither will change.
    pub const CHANNELS: usize = 86;

    /// Writes all but the balloon: 52 blendshapes, 23 action units, 8 parts of the posture, and the
    /// gaze. They go straight into the row, since in WebAssembly each copy of an array is a call.
    pub(crate) fn write_channels(inputs: &Inputs, row: &mut [f32; Self::CHANNELS]) {
        let (blend, motion) = (&Blend::of(inputs), &Motion::of(inputs));
        let (face, gaze) = (&ActionUnits::compose(blend, motion), &Gaze::compose(blend, motion));
        let posture = Posture::compose(blend, motion);
        let Some((weights, rest)) = row.split_first_chunk_mut() else { return };
        blendshapes::write(face, gaze, weights);
        rest[..23].copy_from_slice(face.values());
        rest[23..].copy_from_slice(&[
            posture.lean,
            posture.spine,
            posture.shoulders,
            posture.arms,
            posture.head_up,
            posture.head_right,
            posture.tension,
            posture.breath,
            gaze.weight,
            gaze.right,
            gaze.up,
        ]);
    }

    /// The channels' names, in order, such as `mouthSmileLeft`, `AU12` and `posture.lean`.
    pub fn channel_names() -> Vec<String> {
        let units = ActionUnits::of(Emotion::Neutral).iter();
        (Blendshapes::names().into_iter().map(String::from))
            .chain(units.map(|(unit, _)| format!("AU{}", unit.number())))
            .chain(BODY.map(String::from))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_channel_holds_the_field_that_it_is_named_for() {
        let inputs = Inputs { time_ms: 700, gaze: 0.5, ..Inputs::feeling(Emotion::Disgust, 0.7) };
        let expression = Expression::of(&inputs);
        let whole = serde_json::to_value(expression).unwrap();
        let names = Expression::channel_names();
        assert_eq!(names.len(), Expression::CHANNELS);
        let mut row = [0.0; Expression::CHANNELS];
        Expression::write_channels(&inputs, &mut row);
        for (name, value) in names.iter().zip(row) {
            let part = if name.starts_with("AU") { "action_units" } else { "blendshapes" };
            let (part, field) = name.split_once('.').unwrap_or((part, name));
            assert_eq!(whole[part][field].as_f64().map(|it| it as f32), Some(value), "{name}");
        }
    }
}
