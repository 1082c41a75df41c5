//! One run of the plugin. It has the whole ECS, so that observers can answer in the middle of it.

use std::mem::take;

use bevy_ecs::prelude::*;
use bevy_time::Time;
use camarade::Request;
use camarade_wire::{Error, ErrorKind};

use crate::character::CharacterEntities;
use crate::messages::{Requested, Subject, Submit, refuse};
use crate::publish::publish;
use crate::resource::Camarade;
use crate::{active, link};

/// A game whose scenario never loads may go on writing messages for ever.
const MOST_WAITING: usize = 100_000;

pub(crate) fn step(ecs: &mut World, budget: Option<u64>) {
    let has_just_opened = active::follow(ecs);
    match ecs.get_resource::<Camarade>().map(Camarade::is_poisoned) {
        None => wait_for_world(ecs),
        Some(true) => ecs.resource_mut::<Messages<Submit>>().clear(),
        // The game's systems get a turn before any time passes, however long the loading took.
        Some(false) if has_just_opened => link::meet(ecs),
        Some(false) => play(ecs, budget),
    }
    let poison = ecs.get_resource_mut::<Camarade>().and_then(|mut it| it.take_unreported_poison());
    if let Some(error) = poison {
        refuse(ecs, Subject::World, error);
    }
}

fn wait_for_world(ecs: &mut World) {
    link::unlink_all(ecs);
    let waiting = ecs.resource::<Messages<Submit>>().len();
    if waiting > MOST_WAITING {
        ecs.resource_mut::<Messages<Submit>>().clear();
        let why = format!("no world is open, so the {waiting} messages that waited are dropped");
        refuse(ecs, Subject::World, Error::new(ErrorKind::NothingOpen, why));
    }
}

fn play(ecs: &mut World, budget: Option<u64>) {
    let mut time = ecs.resource::<Time>().delta();
    loop {
        link::meet(ecs);
        carry_out_messages(ecs);
        link::report_strangers(ecs);
        let Some(mut camarade) = ecs.get_resource_mut::<Camarade>() else { return };
        let request = camarade.advance(take(&mut time), budget);
        publish(ecs);
        match request {
            Some(request) => ask(ecs, request),
            None => return,
        }
    }
}

fn carry_out_messages(ecs: &mut World) {
    if !ecs.contains_resource::<Camarade>() {
        return;
    }
    for submit in Vec::from_iter(ecs.resource_mut::<Messages<Submit>>().drain()) {
        let mut camarade = ecs.resource_mut::<Camarade>();
        let outcome = match submit.clone() {
            Submit::Command(command) => camarade.submit(command),
            Submit::Input(input) => camarade.input(input),
        };
        if let Err(error) = outcome {
            refuse(ecs, Subject::Submit(submit), error);
        }
    }
}

fn ask(ecs: &mut World, request: Request) {
    let Some(camarade) = ecs.get_resource::<Camarade>() else { return };
    let entity = |who| ecs.resource::<CharacterEntities>().of(camarade.world(), who);
    let (who, other) = match request {
        Request::Outcome { who, to, .. } => (Some(who), to),
        Request::Options { who, .. } | Request::Move { who, .. } => (Some(who), None),
        _ => (None, None),
    };
    ecs.trigger(Requested { request, who: entity(who), other: entity(other) });
    ecs.flush();
}
