//! The lines for conversations.

use camarade::scenario::Stages;
use camarade::{CharacterId, Emotion, EventKind};
use camarade_games::{GameEventKind, Playthrough, Told};
use camarade_yarn::Event;

use super::{At, Kind, Line, Narrator};
use crate::terminal::clean;

/// In a conversation, a smaller change of attraction is not worth a line.
const LEAST_BOND_CHANGE: f64 = 1.0;

/// The event, if it is a conversation's.
pub fn of_talk(told: &Told) -> Option<&Event> {
    let Told::Game(event) = told else { return None };
    if let GameEventKind::Conversation(event) = &event.kind { Some(event) } else { None }
}

impl Narrator {
    /// Whether it would only repeat the conversation: the instant deed behind the player's words,
    /// the feeling that a change of liking already tells, or what the player is taken to feel.
    pub fn is_noise(&mut self, play: &Playthrough, told: &Told) -> bool {
        let world = play.world();
        if let Some(Event::Began { with, .. }) = of_talk(told) {
            self.talker = *with;
        }
        let talker = self.talker.or(play.conversations().player());
        let (Some(you), Told::World(event)) = (talker, told) else { return false };
        self.talker = talker;
        if world.scenario().groups.values().any(|group| group.task.is_some()) {
            return false;
        }
        match event.kind {
            EventKind::Stage { who, action, .. } => {
                let def = world.scenario().actions.get(world.action_key(action));
                who == you && def.is_none_or(|def| def.stages == Stages::default())
            }
            EventKind::Felt { who, emotion, about, action, .. } => {
                who == you || emotion == Emotion::Neutral || about == Some(you) && action.is_some()
            }
            EventKind::BondChanged { who, delta, .. } => {
                who == you || delta.abs() < LEAST_BOND_CHANGE
            }
            EventKind::BandChanged { who, .. } => who == you,
            EventKind::Deed { by, .. } => by == Some(you),
            _ => false,
        }
    }

    /// How someone now stands towards the one who talks to her.
    pub(super) fn new_regard(&self, at: At, event: &EventKind) -> Option<Line> {
        let EventKind::BandChanged { who, gauge, towards, band: Some(band), .. } = *event else {
            return None;
        };
        let word = |name| clean(&at.play.world().word(name).replace('_', " "));
        let (you, band) =
            (self.object(at, towards.filter(|_| towards == self.talker)?), word(band));
        let phrase = match word(gauge).as_str() {
            "attraction" => format!("be now “{band}” towards {you}"),
            "familiarity" => format!("count {you} as “{band}”"),
            _ => return None,
        };
        Some(at.line(who, Kind::Feeling, &phrase))
    }

    /// Her name in the middle of a sentence.
    pub(super) fn object(&self, at: At, who: CharacterId) -> String {
        Some(at.name(who)).filter(|name| name != "You").unwrap_or("you".into())
    }

    pub(super) fn talk(&self, at: At, event: &Event) -> Option<Line> {
        let narration = |text: &str| at.plain(Kind::Narration, clean(text));
        let by = |who: Option<CharacterId>, phrase: &str| match who {
            Some(who) => at.line(who, Kind::Speech, phrase),
            None => Line { name: "You".into(), ..at.plain(Kind::Speech, phrase.into()) },
        };
        let quote = |line: Line, words: &str| Line {
            text: String::new(),
            speech: Some(clean(words)),
            ..line
        };
        Some(match event {
            // A blank line parts one conversation from the last.
            Event::Began { .. } if at.time_ms > 0 => narration(""),
            Event::Said(line) => quote(by(line.who, ""), &line.text),
            Event::Narrated(line) => match &line.voice {
                Some(voice) => quote(Line { name: clean(voice), ..by(None, "") }, &line.text),
                None => narration(&line.text),
            },
            Event::Chose { who, text, .. } => {
                Line { kind: Kind::Reply, ..quote(by(*who, ""), text) }
            }
            Event::KeptSilent { who, .. } => Line { kind: Kind::Reply, ..by(*who, "say nothing") },
            Event::CutIn { who, .. } => Line { kind: Kind::Reply, ..by(*who, "cut in") },
            Event::WalkedAway { who, .. } => Line { kind: Kind::Reply, ..by(*who, "walk away") },
            Event::Finished { outcome, .. } if !outcome.is_empty() => {
                at.plain(Kind::Milestone, clean(outcome))
            }
            _ => return None,
        })
    }
}
