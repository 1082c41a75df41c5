//! The lines for an action's stages.

use camarade::{CharacterId, EventKind, Stage};

use super::{At, Detail, Kind, Line, Narrator};
use crate::words::list;

impl Narrator {
    pub(super) fn stage(&mut self, at: At, event: &EventKind) -> Option<Line> {
        let EventKind::Stage {
            who, action, stage, to, led_by, subject, duration_ms, success, ..
        } = *event
        else {
            return None;
        };
        if stage == Stage::Outcome {
            self.endings.insert(who, (action, Some(success != Some(false))));
        } else if matches!(stage, Stage::Cancelled | Stage::Interrupted) {
            self.endings.insert(who, (action, success));
        }
        let starts = stage == Stage::Intend && duration_ms > 0 && self.detail == Detail::Close;
        if !starts && !matches!(stage, Stage::Outcome | Stage::Cancelled | Stage::Interrupted) {
            return None;
        }
        if let Some(leader) = led_by.filter(|_| !stage.is_end()) {
            self.add_partner(at, leader, who);
            return None;
        }
        self.partners.clear();
        let world = at.play.world();
        let def = world.scenario().actions.get(world.action_key(action));
        let target = to.map(|to| format!(" → {}", at.name(to))).unwrap_or_default();
        let step = at.step(action, subject);
        let (kind, phrase) = match stage {
            Stage::Intend => (Kind::Attempt, format!("start to {step}{target}")),
            Stage::Cancelled => (Kind::Attempt, format!("decide not to {step} after all")),
            Stage::Interrupted if success.is_some() => (Kind::Attempt, "be interrupted".into()),
            Stage::Interrupted => (Kind::Attempt, format!("be interrupted, and cannot {step}")),
            _ if success == Some(false) => (Kind::Failure, format!("fail to {step}{target}")),
            _ if at.is_selfish(action) => (Kind::Selfish, step + &target),
            _ => match def.and_then(|def| def.means).filter(|means| !means.is_instrumental()) {
                Some(means) if means.is_positive() => (Kind::Kindness, step + &target),
                Some(_) => (Kind::Harshness, step + &target),
                None => (Kind::Success, step + &target),
            },
        };
        Some(at.line(who, kind, &phrase))
    }

    /// A partner's event follows the leader's at once.
    fn add_partner(&mut self, at: At, leader: CharacterId, partner: CharacterId) {
        let with = |partners: &[String]| format!(", with {}", list(partners, 4));
        let before = with(&self.partners);
        self.partners.push(at.name(partner));
        let after = with(&self.partners);
        if let Some(line) = self.just_now(at, leader) {
            line.text = format!("{}{after}", line.text.strip_suffix(&before).unwrap_or(&line.text));
        }
    }
}
