//! The lines for emotions, and for urges and moods that cross a threshold.

use camarade::{CharacterId, Emotion, EventKind};

use super::{At, Detail, Kind, Line, Narrator};
use crate::terminal::clean;

/// In a group at work, a feeling is told if it is this strong, and none has been for a while.
const TELLING: f64 = 0.45;
const REST_MS: u64 = 20_000;

impl Narrator {
    pub(super) fn feeling(&mut self, at: At, event: &EventKind) -> Option<Line> {
        let line = match *event {
            EventKind::Felt { who, emotion, intensity, about, .. } => {
                if self.detail == Detail::Broad && !self.is_telling(at, who, emotion, intensity) {
                    return None;
                }
                let about = about.filter(|other| *other != who);
                let about = about.map(|other| format!(" over {}", at.name(other)));
                let what =
                    if emotion == Emotion::Neutral { "nothing much" } else { emotion.name() };
                let strength = match self.detail {
                    Detail::Close if emotion != Emotion::Neutral => format!(" ({intensity:.2})"),
                    _ => String::new(),
                };
                let phrase = format!("feel {what}{}{strength}", about.unwrap_or_default());
                at.line(who, Kind::Feeling, &phrase)
            }
            EventKind::BandChanged {
                who, gauge, towards, band: Some(band), outward: true, ..
            } => {
                let word = |name| clean(&at.play.world().word(name).replace('_', " "));
                let towards = towards.map(|other| format!(" for {}", at.name(other)));
                let (band, gauge) = (word(band), word(gauge));
                let phrase = format!("reach “{band}” in {gauge}{}", towards.unwrap_or_default());
                at.line(who, Kind::Feeling, &phrase)
            }
            _ => return None,
        };
        Some(Line { is_reaction: self.detail == Detail::Close, ..line })
    }

    fn is_telling(&mut self, at: At, who: CharacterId, emotion: Emotion, intensity: f64) -> bool {
        // A fear that was told has its relief told too.
        if emotion == Emotion::Relief && self.afraid.get(&at.group) == Some(&who) {
            self.afraid.remove(&at.group);
            return true;
        }
        let next_ms = self.next_feeling_ms.entry(at.group).or_default();
        let is_routine =
            matches!(emotion, Emotion::Happiness | Emotion::Confidence | Emotion::Neutral);
        let least = if emotion == Emotion::Fear { TELLING / 2.0 } else { TELLING };
        if is_routine || intensity < least || at.time_ms < *next_ms {
            return false;
        }
        *next_ms = at.time_ms + REST_MS;
        self.afraid.extend((emotion == Emotion::Fear).then_some((at.group, who)));
        true
    }
}
