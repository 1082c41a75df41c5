//! Entities that stand for characters.

use std::collections::BTreeMap;

use bevy_ecs::lifecycle::HookContext;
use bevy_ecs::prelude::*;
use bevy_ecs::world::DeferredWorld;
use bevy_reflect::Reflect;
use bevy_reflect::std_traits::ReflectDefault;
use camarade::scenario::CharacterDef;
use camarade::{CharacterId, Ref};

/// Makes an entity stand for the character with this key, in whichever world is open. A reference to
/// it names her in a command.
///
/// It has [`InWorld`] while she is there. If she is not there when it is spawned, that is
/// [`Refused`](crate::Refused) once, and it waits for her. Despawning it leaves her in the world.
#[derive(Component, Reflect, Clone, Debug, Default, PartialEq, Eq)]
#[component(immutable, on_insert = enter, on_discard = withdraw, on_remove = unlink)]
#[reflect(Component, Clone, Debug, Default, PartialEq)]
pub struct Character {
    key: String,
}

impl Character {
    /// By her key in the scenario.
    pub fn new(key: impl Into<String>) -> Self {
        Self { key: key.into() }
    }

    /// Her key. It follows a reload that renames her with `was`.
    pub fn key(&self) -> &str {
        &self.key
    }
}

impl From<&Character> for Ref<CharacterId> {
    fn from(character: &Character) -> Self {
        character.key().into()
    }
}

/// Spawned with a [`Character`] whom the world lacks, adds her. It does so again in a world that
/// starts afresh, but never brings her back after a death or a load.
#[derive(Component, Clone, Debug, Default, PartialEq)]
pub struct Newcomer(pub CharacterDef);

/// On each [`Character`] who is in the open world. The plugin inserts it, and removes it when she
/// dies or is removed, or the world is closed.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[component(immutable)]
pub struct InWorld(pub(crate) CharacterId);

impl InWorld {
    /// Her id, for queries. After a load it is the old world's until the plugin next runs.
    pub fn id(&self) -> CharacterId {
        self.0
    }
}

/// The entities that have a [`Character`], by key. For an id, [`camarade::World::key`] gives the key.
#[derive(Resource, Debug)]
pub struct CharacterEntities {
    pub(crate) by_key: BTreeMap<String, Vec<Entity>>,
    /// Those that have yet to meet a world, in the order of their spawning.
    pub(crate) unmet: Vec<Entity>,
    /// Those whose character was missing at that meeting. A command that waits may still add her.
    pub(crate) strangers: Vec<Entity>,
    /// Whether any may have `InWorld`.
    pub(crate) are_linked: bool,
}

impl CharacterEntities {
    /// Her entity. If she has several, it is the oldest, which is the one that messages name.
    pub fn get(&self, key: &str) -> Option<Entity> {
        self.all(key).first().copied()
    }

    /// All her entities, such as a body and a portrait, oldest first.
    pub fn all(&self, key: &str) -> &[Entity] {
        self.by_key.get(key).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn of(&self, world: &camarade::World, who: Option<CharacterId>) -> Option<Entity> {
        self.get(Some(world.key(who?)).filter(|key| !key.is_empty())?)
    }

    pub(crate) fn everyone(&self) -> Vec<Entity> {
        self.by_key.values().flatten().copied().collect()
    }

    fn insert(&mut self, key: String, entity: Entity) {
        self.by_key.entry(key).or_default().push(entity);
        self.unmet.push(entity);
    }

    fn remove(&mut self, key: &str, entity: Entity) {
        if let Some(hers) = self.by_key.get_mut(key) {
            hers.retain(|other| *other != entity);
            if hers.is_empty() {
                self.by_key.remove(key);
            }
        }
        self.unmet.retain(|other| *other != entity);
    }
}

/// With those that were spawned before the plugin was added.
impl FromWorld for CharacterEntities {
    fn from_world(ecs: &mut World) -> Self {
        let (by_key, unmet, strangers) = Default::default();
        let mut entities = Self { by_key, unmet, strangers, are_linked: false };
        for (entity, character) in ecs.query::<(Entity, &Character)>().iter(ecs) {
            entities.insert(character.key.clone(), entity);
        }
        entities
    }
}

fn enter(mut ecs: DeferredWorld, HookContext { entity, .. }: HookContext) {
    if let Some(Character { key }) = ecs.get(entity).cloned()
        && let Some(mut entities) = ecs.get_resource_mut::<CharacterEntities>()
    {
        entities.insert(key, entity);
    }
}

fn withdraw(mut ecs: DeferredWorld, HookContext { entity, .. }: HookContext) {
    if let Some(Character { key }) = ecs.get(entity).cloned()
        && let Some(mut entities) = ecs.get_resource_mut::<CharacterEntities>()
    {
        entities.remove(&key, entity);
    }
}

fn unlink(mut ecs: DeferredWorld, HookContext { entity, .. }: HookContext) {
    ecs.commands().entity(entity).try_remove::<InWorld>();
}
