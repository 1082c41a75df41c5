//! The lines for an audience, and for Adfectus.

use camarade::{Emotion, EventKind, NameId, Stage};
use camarade_games::adfectus::{Blow, DuelEvent};

use super::{At, Detail, Kind, Line, Narrator};
use crate::terminal::clean;
use crate::words::verb_for;

/// A fainter reaction is lost in the hum of the crowd.
const LEAST_REACTION: f64 = 0.3;

impl At<'_> {
    fn words(self, name: NameId) -> String {
        clean(&self.play.world().word(name).replace('_', " "))
    }
}

/// A duel has several stages and feelings a second, so it is told by its blows.
pub(super) fn is_lost_in_a_duel(at: At, event: &EventKind) -> bool {
    let world = at.play.world();
    let is_told = match *event {
        EventKind::Stage { action, stage, .. } => {
            stage == Stage::Outcome && matches!(world.action_key(action), "boast" | "taunt")
        }
        EventKind::Felt { .. } | EventKind::Reacted { .. } => false,
        _ => true,
    };
    !is_told && at.play.game() == super::GameKind::Adfectus
}

impl Narrator {
    pub(super) fn of_audience(&self, at: At, event: &EventKind) -> Option<Line> {
        let text = match *event {
            EventKind::Wished { audience, wish, .. } => {
                format!("The {} call out: “{}!”", at.words(audience), at.words(wish))
            }
            EventKind::WishEnded { audience, granted_by: Some(_), .. } => {
                format!("The {} have their wish.", at.words(audience))
            }
            EventKind::Reacted { audience, emotion, intensity, satisfaction, .. }
                if self.detail == Detail::Close && intensity >= LEAST_REACTION =>
            {
                let verb = match emotion {
                    Emotion::Surprise => "gasp",
                    Emotion::Relief => "breathe again",
                    Emotion::Anger => "howl",
                    Emotion::Disgust => "jeer",
                    _ if emotion.valence() > 0.0 => "cheer",
                    _ => "groan",
                };
                format!("The {} {verb} ({:.0}% pleased).", at.words(audience), 100.0 * satisfaction)
            }
            _ => return None,
        };
        Some(at.plain(Kind::News, text))
    }
}

pub(super) fn of_duel(at: At, event: &DuelEvent) -> Option<Line> {
    Some(match *event {
        DuelEvent::Attacked { who, to, weapon, heavy, result, .. } => {
            let (world, other) = (at.play.world(), at.name(to));
            let attack = world.action(&format!(
                "{}_{}",
                weapon.name(),
                if heavy { "heavy" } else { "light" }
            ));
            let (kind, sequel) = match result {
                Blow::Hit => {
                    (Kind::Success, format!("and {} {other}", verb_for(&at.name(who), "hit")))
                }
                Blow::Blocked => {
                    (Kind::Failure, format!("but {other} {}", verb_for(&other, "block")))
                }
                Blow::Dodged => {
                    (Kind::Failure, format!("but {other} {}", verb_for(&other, "dodge")))
                }
                _ => (Kind::Failure, "out of reach".into()),
            };
            at.line(who, kind, &format!("{}, {sequel}", at.step(attack.ok()?, 0)))
        }
        DuelEvent::Feinted { who, .. } => at.line(who, Kind::Attempt, "break off a wind-up"),
        DuelEvent::Armed { who, weapon, .. } => {
            at.line(who, Kind::Attempt, &format!("take up the {}", weapon.name()))
        }
        DuelEvent::FinishOpened { who, .. } => {
            at.line(who, Kind::Turn, "have the crowd on its feet: one hit would win")
        }
        DuelEvent::FinishClosed { who, turned: true, .. } => {
            at.line(who, Kind::Turn, "be denied, and the match turns")
        }
        DuelEvent::FinishClosed { who, .. } => at.line(who, Kind::Turn, "let the moment pass"),
        DuelEvent::Won { who, on_points, .. } => {
            let how = if on_points { " at the last bell" } else { "" };
            at.plain(
                Kind::Milestone,
                format!("{} {}{how}.", at.name(who), verb_for(&at.name(who), "win")),
            )
        }
        _ => return None,
    })
}
