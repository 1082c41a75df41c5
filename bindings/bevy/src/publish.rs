//! From the world's events and reasons to messages.

use std::time::Duration;

use bevy_ecs::prelude::*;
use camarade::{CharacterId, EventKind};
use camarade_games::Playthrough;
use camarade_yarn::Event::{Narrated, Said};

use crate::character::CharacterEntities;
use crate::link;
use crate::messages::{Happened, ReasonGiven, Spoke};
use crate::resource::Camarade;

/// Writes all that is unread, and links the entities of those who have come or gone.
pub(crate) fn publish(ecs: &mut World) {
    let Some(mut camarade) = ecs.get_resource_mut::<Camarade>() else { return };
    let (events, reasons) = camarade.take_output();
    let (camarade, entities) = (ecs.resource::<Camarade>(), ecs.resource::<CharacterEntities>());
    let entity = |who| entities.of(camarade.world(), who);

    let happened = Vec::from_iter(events.into_iter().map(|event| {
        let (who, other) = event.parties();
        Happened { event, who: entity(who), other: entity(other) }
    }));
    let lines = Vec::from_iter(happened.iter().filter_map(|it| spoken(camarade, it)));
    let reasons = Vec::from_iter(
        reasons.into_iter().map(|reason| ReasonGiven { who: entity(Some(reason.who)), reason }),
    );
    let keys = happened.iter().filter_map(came_or_went).map(|who| camarade.world().key(who));
    let to_link = Vec::from_iter(keys.flat_map(|key| entities.all(key)).copied());

    write(ecs, happened);
    write(ecs, lines);
    write(ecs, reasons);
    to_link.into_iter().for_each(|entity| link::link(ecs, entity));
}

fn write<M: Message>(ecs: &mut World, messages: Vec<M>) {
    if !messages.is_empty() {
        ecs.write_message_batch(messages);
    }
}

fn came_or_went(happened: &Happened) -> Option<CharacterId> {
    match happened.kind()? {
        EventKind::Added { who, .. } | EventKind::Removed { who, .. } => Some(*who),
        _ => None,
    }
}

fn spoken(play: &Playthrough, happened: &Happened) -> Option<Spoke> {
    let name_of = |who| play.world().name(who).to_owned();
    let (name, line, text, ms) = match (happened.kind(), happened.conversation()) {
        (Some(EventKind::Said(said)), _) => {
            let line = play.world().line_key(said.line).into();
            (Some(name_of(said.who)), line, play.text(said), said.duration_ms)
        }
        (_, Some(Said(said) | Narrated(said))) => {
            let name = said.who.map(name_of).or_else(|| said.voice.clone());
            (name, said.line.clone(), said.text.clone(), said.duration_ms)
        }
        _ => return None,
    };
    Some(Spoke { who: happened.who, name, line, text, duration: Duration::from_millis(ms) })
}
