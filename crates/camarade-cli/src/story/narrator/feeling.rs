//! The lines for emotions, and for urges and moods that cross a threshold.

use camarade::{ActionId, CharacterId, Emotion, EventKind};
use camarade_games::Smile;

use super::{At, Detail, Kind, Line, Narrator};
use crate::terminal::clean;
use crate::words::{adjective, possessive, verb_for};

/// In a group at work, a feeling is told if it is this strong, and none has been for a while.
const TELLING: f64 = 0.45;
/// In a scene, a fainter feeling would only bury the others.
const FAINT: f64 = 0.1;
const REST_MS: u64 = 20_000;

impl Narrator {
    pub(super) fn feeling(&mut self, at: At, event: &EventKind) -> Option<Line> {
        let line = match *event {
            EventKind::Felt { who, emotion, intensity, about, action, .. } => {
                if self.detail == Detail::Broad && !self.is_telling(at, who, emotion, intensity) {
                    return None;
                }
                let is_foregone = emotion == Emotion::Confidence
                    && action.is_some_and(|action| at.is_sure_gesture(action));
                let is_faint = intensity < FAINT && emotion != Emotion::Neutral;
                if !self.is_full && (is_foregone || is_faint) {
                    return None;
                }
                let mut phrase = match (about.filter(|other| *other != who), action) {
                    _ if emotion == Emotion::Neutral => "feel nothing much".into(),
                    (Some(other), _) if emotion == Emotion::Anger => {
                        format!("be angry with {}", at.name(other))
                    }
                    (Some(doer), Some(action)) => self.at_deed(at, emotion, doer, action),
                    (Some(other), None) => {
                        format!("be {} because of {}", adjective(emotion), at.name(other))
                    }
                    (None, Some(_)) if emotion == Emotion::Fear => "be afraid of failing".into(),
                    (None, _) => format!("be {}", adjective(emotion)),
                };
                if self.detail == Detail::Close && emotion != Emotion::Neutral {
                    phrase += &format!(" ({intensity:.2})");
                }
                let is_foreboding =
                    emotion == Emotion::Fear && action.is_some_and(|action| at.is_selfish(action));
                Line { is_foreboding, ..at.line(who, Kind::Feeling, &phrase) }
            }
            EventKind::BandChanged {
                who, gauge, towards, band: Some(band), outward: true, ..
            } if Smile::of(at.play.world(), event).is_none() => {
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

    /// What she feels about another's action. Whether she wished it well is not known here, so the
    /// words have to fit a friend's action and an enemy's.
    fn at_deed(&self, at: At, emotion: Emotion, doer: CharacterId, action: ActionId) -> String {
        let world = at.play.world();
        let def = world.scenario().actions.get(world.action_key(action));
        let name = at.name(doer);
        let hers = possessive(&name);
        let is_selfish = at.is_selfish(action);
        let ending = self.endings.get(&doer).filter(|(ended, _)| *ended == action);
        let deed = match (emotion, ending.map(|(_, success)| *success)) {
            (Emotion::Fear, _) if is_selfish => {
                return format!("dread what {name} {}", verb_for(&name, "be up to"));
            }
            (Emotion::Fear, _) => return format!("dread {hers} attempt"),
            (Emotion::Confidence, _) => return format!("watch {hers} attempt with confidence"),
            (_, Some(None)) => format!("that {name} stopped"),
            (_, Some(Some(false))) => format!("at {hers} failure"),
            (_, Some(_)) if !is_selfish && def.is_some_and(|def| def.odds.is_some()) => {
                format!("at {hers} success")
            }
            // A remark is built in, and has no stages. So is what stands for a deed made on the spot.
            (_, None) if def.is_none() && world.action_key(action) != "deed" => {
                format!("at {hers} words")
            }
            _ => format!("at what {name} did"),
        };
        format!("be {} {deed}", adjective(emotion))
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
