//! The lines for a game's own events.

use camarade_games::{GameEventKind, Smile};

use super::{At, Kind, Line, Narrator};
use crate::words::{clock, count, verb_for};

impl Narrator {
    pub(super) fn of_game(&mut self, at: At, event: &GameEventKind) -> Option<Line> {
        let (who, addition) = match event {
            GameEventKind::GemPlaced { who, left: left @ 1.., .. } => {
                (*who, format!("; {left} to go"))
            }
            GameEventKind::GemShattered { who, .. } => (*who, "; the gem shatters".into()),
            GameEventKind::GemSold { who, price, .. } => {
                (*who, format!(", and {} {price} coins", verb_for(&at.name(*who), "pocket")))
            }
            GameEventKind::PortalDealt { portal, needs, gems, .. } => {
                let (needs, gems) = (count(needs.len(), "gem"), gems.len());
                let text =
                    format!("Portal {portal} needs {needs}, to be made from the {gems} in hand.");
                return Some(at.plain(Kind::News, text));
            }
            GameEventKind::Restocked { points, .. } => {
                let text = format!("Too few gems are left. New ones cost {points} points.");
                return Some(Line { is_reaction: true, ..at.plain(Kind::News, text) });
            }
            GameEventKind::PortalOpened { portal, points, took_ms, .. } => {
                let (took, points) = (clock(*took_ms), count(*points, "point"));
                let text = format!("Portal {portal} opens after {took}, for {points}.");
                return Some(at.plain(Kind::Milestone, text));
            }
            GameEventKind::Smiled { who, level, .. } => {
                let phrase = match level {
                    Smile::Small => "let a small smile slip",
                    Smile::Uncontrolled => "break into an uncontrollable smile",
                };
                return Some(Line { is_reaction: true, ..at.line(*who, Kind::Feeling, phrase) });
            }
            GameEventKind::Duel(event) => return super::show::of_duel(at, event),
            GameEventKind::SmileGame(event) => return self.of_smile_game(at, event),
            GameEventKind::Conversation(event) => return self.talk(at, event),
            _ => return None,
        };
        let deeds = self.lines.iter_mut().rev().take_while(|line| line.time_ms == at.time_ms);
        deeds
            .filter(|line| matches!(line.kind, Kind::Success | Kind::Failure | Kind::Selfish))
            .find(|line| line.who == Some(who))?
            .text += &addition;
        None
    }
}
