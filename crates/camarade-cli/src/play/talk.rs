//! The user's part in conversations: what she can pick, and the keys for it.

use camarade::CharacterId;
use camarade::scenario::ConversationDef;
use camarade_games::{Input, Playthrough};
use ratatui::crossterm::event::KeyCode;

use super::session::Session;
use crate::story::Regard;
use crate::terminal::clean;
use crate::words::name;

#[derive(Default)]
pub struct Talk {
    /// The pick that Enter takes.
    pub at: usize,
    /// The character last talked to, and the player.
    pub pair: Option<(CharacterId, CharacterId)>,
    /// When the picks on the screen first showed.
    offered_ms: u64,
}

/// An Enter that comes this soon after the options was meant for the line before them.
const SLIP_MS: u64 = 350;

/// The options on offer or, between conversations, those that she can open.
pub fn picks(play: &Playthrough) -> Vec<(String, Input)> {
    let (talk, world) = (play.conversations(), play.world());
    let opening = |key: &str| {
        let def = &world.scenario().conversations[key];
        let who = def.who.as_ref().and_then(|who| world.character(who).ok());
        let title = def.title.clone().or(who.map(|who| format!("Talk to {}", name(world, who))));
        (clean(&title.unwrap_or(key.replace('_', " "))), Input::begin(key))
    };
    let options = talk.options().into_iter().map(|one| (clean(&one.text), Input::choose(one.id)));
    options.chain(talk.openings(world).into_iter().map(opening)).collect()
}

pub fn current(play: &Playthrough) -> Option<&ConversationDef> {
    play.world().scenario().conversations.get(play.conversations().current()?)
}

impl Talk {
    pub fn follow(&mut self, play: &Playthrough) {
        let talk = play.conversations();
        self.pair = talk.partner().zip(talk.player()).or(self.pair);
        if talk.current().is_some() && !talk.is_choosing() {
            (self.at, self.offered_ms) = (0, play.world().played_ms());
        }
    }

    pub fn regard(&self, play: &Playthrough) -> Option<Regard> {
        self.pair.and_then(|(who, you)| Regard::of(play.world(), who, you))
    }
}

impl Session {
    /// Whether the key was a conversation's.
    pub fn press_in_talk(&mut self, code: KeyCode) -> bool {
        let is_talking = self.play.conversations().current().is_some();
        // Where she has other moves, they keep their keys until a conversation begins.
        let has_keys = is_talking || self.part.is_none();
        let Some(talk) = self.talk.as_mut().filter(|_| self.is_talker) else { return false };
        let mut picks = Vec::from_iter(picks(&self.play).into_iter().map(|(_, input)| input));
        let is_slip = self.play.world().played_ms() < talk.offered_ms + SLIP_MS && !self.is_paused;
        let input = match code {
            KeyCode::Char(digit @ '1'..='9') => picks.into_iter().nth(digit as usize - 0x31),
            _ if !has_keys => return false,
            KeyCode::Up | KeyCode::Down if !picks.is_empty() => {
                let step = if code == KeyCode::Up { picks.len() - 1 } else { 1 };
                talk.at = (talk.at + step) % picks.len();
                None
            }
            KeyCode::Enter if picks.is_empty() => Some(Input::next()),
            KeyCode::Enter if is_slip => None,
            KeyCode::Enter => Some(picks.swap_remove(talk.at.min(picks.len() - 1))),
            KeyCode::Char('i') if is_talking => Some(Input::interrupt()),
            KeyCode::Char('l') if is_talking => Some(Input::leave()),
            _ => return false,
        };
        // A key that comes at the wrong moment does nothing.
        if input.is_some_and(|input| self.play.input(input).is_ok()) {
            (self.scroll, self.read_until) = (0, None);
            self.listen();
        }
        true
    }
}
