//! Whom an event is about, for a game that hands each to its character.

use camarade::{CharacterId, EventKind};

use crate::adfectus::DuelEvent;
use crate::smile_game::SmileEvent;
use crate::{GameEventKind, Told};

type Parties = (Option<CharacterId>, Option<CharacterId>);

impl Told {
    /// Its `who`; and its `to`, `towards`, `other`, `about` or `with`.
    pub fn parties(&self) -> (Option<CharacterId>, Option<CharacterId>) {
        match self {
            Self::World(event) => in_world(&event.kind),
            Self::Game(event) => in_game(&event.kind),
        }
    }
}

fn in_world(kind: &EventKind) -> Parties {
    use EventKind::*;
    match *kind {
        Said(said) => (Some(said.who), said.other),
        Stage { who, to: other, .. }
        | Remarked { who, to: other, .. }
        | Heard { who, to: other, .. }
        | Felt { who, about: other, .. }
        | BandChanged { who, towards: other, .. } => (Some(who), other),
        BondChanged { who, towards: other, .. }
        | Voted { who, to: other, .. }
        | Motion { who, about: other, .. }
        | MotionVoted { who, about: other, .. }
        | MotionDecided { who, about: other, .. } => (Some(who), Some(other)),
        CutOff { who, .. }
        | Sensed { who, .. }
        | Judged { who, .. }
        | Died { who, .. }
        | Proposed { who, .. }
        | Decided { who, .. }
        | Joined { who, .. }
        | Left { who, .. }
        | Discontent { who, .. }
        | Role { who, .. }
        | Defied { who, .. }
        | AttitudeChanged { who, .. }
        | Added { who, .. }
        | Removed { who, .. } => (Some(who), None),
        Regrouped { who, .. } => (who, None),
        Deed { to, .. } => (None, to),
        Reacted { to, .. } => (None, Some(to)),
        _ => (None, None),
    }
}

fn in_game(kind: &GameEventKind) -> Parties {
    use GameEventKind::*;
    match kind {
        GemPlaced { who, .. }
        | GemShattered { who, .. }
        | GemSold { who, .. }
        | Restocked { who, .. }
        | PortalOpened { who, .. }
        | Smiled { who, .. } => (Some(*who), None),
        Conversation(event) => in_conversation(event),
        Duel(event) => in_duel(event),
        SmileGame(event) => (in_smile_game(event), None),
        _ => (None, None),
    }
}

fn in_conversation(event: &camarade_yarn::Event) -> Parties {
    use camarade_yarn::Event::*;
    match event {
        Began { who, with, .. } => (*who, *with),
        Said(line) => (line.who, None),
        Chose { who, .. } | KeptSilent { who, .. } | CutIn { who, .. } | WalkedAway { who, .. } => {
            (*who, None)
        }
        _ => (None, None),
    }
}

fn in_duel(event: &DuelEvent) -> Parties {
    use DuelEvent::*;
    match *event {
        Attacked { who, to, .. } => (Some(who), Some(to)),
        Feinted { who, .. }
        | Armed { who, .. }
        | FinishOpened { who, .. }
        | FinishClosed { who, .. }
        | Won { who, .. } => (Some(who), None),
    }
}

fn in_smile_game(event: &SmileEvent) -> Option<CharacterId> {
    use SmileEvent::*;
    match *event {
        Behaved { who, .. }
        | VisitBegan { who, .. }
        | PlayerMet { who, .. }
        | PlayerSaid { who, .. }
        | RoundBegan { who, .. }
        | AttackTaken { who, .. }
        | RoundEnded { who, .. }
        | VisitEnded { who, .. } => Some(who),
        _ => None,
    }
}
