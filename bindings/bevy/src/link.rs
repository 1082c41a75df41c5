//! Keeps `InWorld` true to the world that is open.
//!
//! Inserting it runs the game's observers, which may despawn anything or close the world, so each
//! function looks afresh at what there is.

use std::mem::{replace, take};

use bevy_ecs::prelude::*;
use camarade::{CharacterId, Command};

use crate::character::{Character, CharacterEntities, InWorld, Newcomer};
use crate::messages::{Subject, refuse};
use crate::resource::Camarade;

/// Links the entities that are new, or all of them if the world is.
pub(crate) fn meet(ecs: &mut World) {
    let Some(mut camarade) = ecs.get_resource_mut::<Camarade>() else { return };
    let is_new = camarade.take_need_of_linking();
    let mut entities = ecs.resource_mut::<CharacterEntities>();
    let entities = entities.bypass_change_detection();
    entities.are_linked = true;
    let (unmet, everyone) = (take(&mut entities.unmet), is_new.then(|| entities.everyone()));
    for entity in unmet {
        admit(ecs, entity);
        link(ecs, entity);
    }
    everyone.into_iter().flatten().for_each(|entity| link(ecs, entity));
}

/// Has every entity meet the next world as if it had just been spawned.
pub(crate) fn forget_meetings(ecs: &mut World) {
    let mut entities = ecs.resource_mut::<CharacterEntities>();
    entities.unmet = entities.everyone();
    entities.strangers.clear();
}

/// For when no world is open.
pub(crate) fn unlink_all(ecs: &mut World) {
    let mut entities = ecs.resource_mut::<CharacterEntities>();
    if replace(&mut entities.bypass_change_detection().are_linked, false) {
        entities.everyone().into_iter().for_each(|entity| link(ecs, entity));
    }
}

pub(crate) fn report_strangers(ecs: &mut World) {
    let mut entities = ecs.resource_mut::<CharacterEntities>();
    for entity in take(&mut entities.bypass_change_detection().strangers) {
        if let Some(Err(error)) = find(ecs, entity) {
            refuse(ecs, Subject::Character(entity), error.into());
        }
    }
}

pub(crate) fn link(ecs: &mut World, entity: Entity) {
    let wanted = find(ecs, entity).and_then(Result::ok).map(InWorld);
    let Ok(mut entity) = ecs.get_entity_mut(entity) else { return };
    match wanted {
        _ if entity.get::<InWorld>() == wanted.as_ref() => {}
        Some(in_world) => drop(entity.insert(in_world)),
        None => drop(entity.remove::<InWorld>()),
    }
}

/// Each entity whose character is in the world, with her id.
pub(crate) fn cast(ecs: &World) -> Vec<(Entity, CharacterId)> {
    let everyone = ecs.resource::<CharacterEntities>().everyone().into_iter();
    everyone.filter_map(|entity| Some((entity, find(ecs, entity)?.ok()?))).collect()
}

/// Gives their new keys to those of the [`cast`] whom a reload has renamed.
pub(crate) fn follow_renames(ecs: &mut World, cast: Vec<(Entity, CharacterId)>) {
    for (entity, who) in cast {
        let Some(world) = ecs.get_resource::<Camarade>().map(|it| it.world()) else { return };
        let (key, was) = (world.key(who), ecs.get::<Character>(entity));
        if world.exists(who) && was.is_some_and(|was| was.key() != key) {
            let renamed = Character::new(key);
            ecs.entity_mut(entity).insert(renamed);
        }
    }
}

fn find(ecs: &World, entity: Entity) -> Option<Result<CharacterId, camarade::Error>> {
    Some(ecs.get_resource::<Camarade>()?.world().character(ecs.get::<Character>(entity)?.key()))
}

/// Adds her if the world lacks her and she is a newcomer.
fn admit(ecs: &mut World, entity: Entity) {
    let Some(Err(_)) = find(ecs, entity) else { return };
    match ecs.get::<Character>(entity).zip(ecs.get::<Newcomer>(entity)) {
        Some((character, Newcomer(def))) => {
            let command = Command::add_character(character.key(), def.clone());
            if let Err(error) = ecs.resource_mut::<Camarade>().submit(command) {
                refuse(ecs, Subject::Character(entity), error);
            }
        }
        None => ecs.resource_mut::<CharacterEntities>().strangers.push(entity),
    }
}
