//! The rows for an action's stages, and their bars.

use camarade::{CharacterId, EventKind, Stage};
use camarade_games::Playthrough;

use super::{Detail, Kind, Line, Log, Row, line};
use crate::terminal::clean;
use crate::words::name;

#[derive(Clone, Copy)]
pub struct Bar {
    pub stage: Stage,
    starts_ms: u64,
    lasts_ms: u64,
    ended_ms: Option<u64>,
}

impl Bar {
    /// From 0 to 1. One that was cut short stays where it stopped.
    pub fn progress(self, now_ms: u64) -> f64 {
        ((self.ended_ms.unwrap_or(now_ms) - self.starts_ms) as f64 / self.lasts_ms as f64).min(1.0)
    }

    pub fn is_running(self, now_ms: u64) -> bool {
        self.ended_ms.is_none() && self.progress(now_ms) < 1.0
    }
}

impl Log {
    /// `narrated` is the transcript's line for the event, if it has one.
    pub(super) fn stage(
        &mut self,
        play: &Playthrough,
        time_ms: u64,
        event: &EventKind,
        narrated: Option<Line>,
    ) {
        let EventKind::Stage { who, action, stage, to, led_by, subject, duration_ms, .. } = *event
        else {
            return;
        };
        let (world, is_work) = (play.world(), self.detail == Detail::Broad);
        let bar = (duration_ms > 0).then_some(Bar {
            stage,
            starts_ms: time_ms,
            lasts_ms: duration_ms,
            ended_ms: None,
        });
        if let Some(leader) = led_by.filter(|_| !stage.is_end()) {
            if stage == Stage::Intend {
                let thread = self.latest_stage(leader, Some(action), &[stage]);
                self.add(thread, line(world, time_ms, who, Kind::Assent, "lend a hand").into());
            }
            return;
        }
        if let Some(row) = self.running(who).filter(|row| row.stage.is_some_and(|s| s.0 == action))
        {
            // A group at work does the same thing hundreds of times, so a step keeps one bar.
            if is_work && stage == Stage::Commit && bar.is_some() {
                row.bar = bar;
                return;
            }
            row.bar.iter_mut().for_each(|bar| bar.ended_ms = Some(time_ms));
        }
        let target = to.map(|to| format!(" → {}", name(world, to))).unwrap_or_default();
        let step = clean(&play.step_text(action, subject));
        let phrase = match stage {
            Stage::Intend => Some(format!("get ready to {step}{target}")),
            Stage::Commit => Some(format!("go on to {step}{target}")),
            Stage::Recover if !is_work => Some("recover".into()),
            Stage::Settle if !is_work => Some("settle".into()),
            _ => None,
        };
        let line = match phrase {
            Some(phrase) => bar.map(|_| line(world, time_ms, who, Kind::Attempt, &phrase)),
            None => narrated,
        };
        if let Some(line) = line {
            self.add(None, Row { line, stage: Some((action, stage)), bar });
        }
    }

    /// The row of her latest stage, if that has not ended.
    fn running(&mut self, who: CharacterId) -> Option<&mut Row> {
        let mut rows = self.threads.iter_mut().rev().map(|rows| &mut rows[0]);
        let row = rows.find(|row| row.line.who == Some(who) && row.bar.is_some())?;
        row.bar?.ended_ms.is_none().then_some(row)
    }
}
