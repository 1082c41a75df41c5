//! What can be checked of a conversation without reading its Yarn.

use super::{Content, Problems};
use crate::error::within;

pub(super) fn check(content: &Content, problems: &mut Problems) {
    for (key, def) in &content.scenario.conversations {
        for (field, character) in [("who", &def.who), ("with", &def.with)] {
            if let Some(character) = character {
                problems.note(&["conversations", key, field], content.find_in_cast(character));
            }
        }
        if let Some(speed) = def.reading_speed {
            let speed = within("reading_speed", speed, 1.0..=1_000.0);
            problems.note(&["conversations", key, "reading_speed"], speed);
        }
        for (tag, weight) in &def.simulated {
            let weight = within("a weight", *weight, 0.0..=1_000.0);
            problems.note(&["conversations", key, "simulated", tag], weight);
        }
    }
}
