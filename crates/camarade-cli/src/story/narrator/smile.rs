//! The lines for the Smile Game, which is told by its words, its attacks and its rounds.

use camarade::{EventKind, Stage};
use camarade_games::smile_game::{Reaction, Sight, SmileEvent};

use super::{At, Kind, Line, Narrator};
use crate::terminal::clean;
use crate::words::{count, possessive};

impl Narrator {
    pub(super) fn in_smile_game(&mut self, at: At, event: &EventKind) -> Option<Line> {
        match *event {
            EventKind::Said(said) => self.speech(at, &said),
            // An attack feeds an urge. The player's take no time.
            EventKind::Stage { who, action, stage, duration_ms, .. } => {
                let world = at.play.world();
                let def = world.scenario().actions.get(world.action_key(action))?;
                let is_told = stage == Stage::Intend && duration_ms > 0
                    || stage == Stage::Outcome && world.key(who) == "visitor";
                (is_told && !def.urges.is_empty())
                    .then(|| at.line(who, Kind::Attempt, &at.step(action, 0)))
            }
            _ => None,
        }
    }

    pub(super) fn of_smile_game(&mut self, at: At, event: &SmileEvent) -> Option<Line> {
        let news = |text: String| at.plain(Kind::News, text);
        Some(match event {
            SmileEvent::VisitBegan { who, .. } => {
                at.plain(Kind::Milestone, format!("Someone comes to see {}.", at.name(*who)))
            }
            SmileEvent::PlayerMet { who, name, visits: visits @ 1.., .. } => {
                let (name, visits) = (clean(name), count(*visits, "earlier visit"));
                at.line(*who, Kind::News, &format!("know {name}, from {visits}"))
            }
            SmileEvent::PlayerSaid { who, words, .. } => {
                Line { speech: Some(clean(words)), ..at.line(*who, Kind::Reply, "say") }
            }
            SmileEvent::RoundBegan { .. } => news("The round begins.".into()),
            SmileEvent::RoundPaused { sight, .. } => news(String::from(match sight {
                None => "The round goes on.",
                Some(Sight::Dark) => "The round is paused: it is too dark.",
                Some(Sight::TwoFaces) => "The round is paused: there are two faces.",
                Some(_) => "The round is paused: there is no face.",
            })),
            SmileEvent::AttackTaken { who, rise, reaction, .. } => {
                let how = match reaction {
                    Reaction::Tickled => "is tickled",
                    Reaction::Unmoved => "is unmoved",
                    Reaction::SeenIt => "has seen it",
                    _ => "is amused",
                };
                let mut now = self.lines.iter_mut().rev().take_while(|it| it.time_ms == at.time_ms);
                let attack =
                    now.find(|line| line.kind == Kind::Attempt && line.who != Some(*who))?;
                attack.text += &format!(", and {} {how} ({:+.0}%)", at.name(*who), 100.0 * rise);
                return None;
            }
            SmileEvent::RoundEnded { who, winner, wins, losses, .. } => {
                let result = winner.map_or("Nobody".into(), |winner| at.name(winner));
                let score = format!("{} {losses}, the player {wins}", at.name(*who));
                at.plain(Kind::Milestone, format!("{result} wins the round. In all: {score}."))
            }
            SmileEvent::PlayerForgotten { .. } => news("The player is forgotten.".into()),
            SmileEvent::VisitEnded { who, relationship, .. } => {
                let hers = possessive(&at.name(*who));
                news(format!(
                    "The player leaves. {hers} relationship with her is {relationship:.2}."
                ))
            }
            _ => return None,
        })
    }
}
