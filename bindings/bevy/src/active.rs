//! Opens a world on a scenario asset, and keeps it on that asset as it changes.

use std::sync::Arc;

use bevy_asset::{Assets, Handle};
use bevy_ecs::prelude::*;
use camarade::Scenario;
use camarade_games::Setup;
use camarade_wire::Error;

use crate::asset::ScenarioAsset;
use crate::link;
use crate::messages::{Reloaded, Subject, refuse};
use crate::publish::publish;
use crate::resource::{Camarade, caught};

/// The scenario to play. Inserting it closes any world that is open, and opens a [`Camarade`] once
/// the asset has loaded. From then on, a change to the asset reloads the world and keeps its state.
#[derive(Resource, Debug)]
pub struct ActiveScenario {
    handle: Handle<ScenarioAsset>,
    /// Until a world has been opened.
    start: Option<Start>,
    is_new: bool,
    /// The asset as it was last seen. Asset events would be lost while the plugin does not run.
    seen: Option<Arc<Scenario>>,
}

#[derive(Debug)]
enum Start {
    Seed(u64),
    Save(Box<Camarade>),
}

impl ActiveScenario {
    /// Starts it at time 0, with the luck of this seed.
    pub fn new(handle: Handle<ScenarioAsset>, seed: u64) -> Self {
        Self { handle, start: Some(Start::Seed(seed)), is_new: true, seen: None }
    }

    /// Goes on from a save, moved onto the scenario as it is now: for a game that has been patched.
    pub fn resume(handle: Handle<ScenarioAsset>, save: &[u8]) -> Result<Self, Error> {
        let start = Some(Start::Save(Box::new(Camarade::load(save)?)));
        Ok(Self { handle, start, is_new: true, seen: None })
    }

    /// The asset.
    pub fn handle(&self) -> &Handle<ScenarioAsset> {
        &self.handle
    }
}

/// Says whether it has opened a world.
pub(crate) fn follow(ecs: &mut World) -> bool {
    if ecs.get_resource::<ActiveScenario>().is_some_and(|active| active.is_new) {
        ecs.resource_mut::<ActiveScenario>().is_new = false;
        ecs.remove_resource::<Camarade>();
        link::unlink_all(ecs);
    }
    let Some(scenario) = unseen(ecs) else { return false };
    let mut active = ecs.resource_mut::<ActiveScenario>();
    active.seen = Some(scenario.clone());
    let (asset, start) = (active.handle.id(), active.start.take());
    let opens = start.is_some();
    let outcome = match start {
        Some(Start::Seed(seed)) => begin(ecs, &scenario, seed),
        Some(Start::Save(saved)) => {
            ecs.insert_resource(*saved);
            reload(ecs, &scenario)
        }
        None => reload(ecs, &scenario),
    };
    if let Err(error) = outcome {
        refuse(ecs, Subject::Scenario(asset), error);
    }
    opens
}

fn unseen(ecs: &World) -> Option<Arc<Scenario>> {
    let active = ecs.get_resource::<ActiveScenario>()?;
    let now = &ecs.resource::<Assets<ScenarioAsset>>().get(&active.handle)?.scenario;
    active.seen.as_ref().is_none_or(|seen| !Arc::ptr_eq(seen, now)).then(|| now.clone())
}

fn begin(ecs: &mut World, scenario: &Scenario, seed: u64) -> Result<(), Error> {
    // A later change to the asset may mend what is refused now.
    let playthrough =
        caught(|| Ok(Setup::from_scenario(scenario.clone()).endless(true).start(seed)?))
            .inspect_err(|_| {
                ecs.resource_mut::<ActiveScenario>().start = Some(Start::Seed(seed))
            })?;
    link::forget_meetings(ecs);
    ecs.insert_resource(Camarade::new(playthrough));
    Ok(())
}

fn reload(ecs: &mut World, scenario: &Scenario) -> Result<(), Error> {
    // Unread events hold the old scenario's ids.
    publish(ecs);
    let cast = link::cast(ecs);
    let Some(mut camarade) = ecs.get_resource_mut::<Camarade>() else { return Ok(()) };
    let dropped = camarade.reload(scenario)?;
    link::follow_renames(ecs, cast);
    dropped.iter().for_each(|it| log::info!("the scenario has lost the {} {:?}", it.what, it.key));
    ecs.write_message(Reloaded { dropped });
    Ok(())
}
