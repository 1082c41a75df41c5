//! The plugin, and its place in the schedule.

use bevy_app::{App, Plugin, PreUpdate};
use bevy_asset::AssetServer;
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{InternedScheduleLabel, ScheduleLabel};
use bevy_time::Time;

use crate::asset;
use crate::bearing::refresh;
use crate::character::{Character, CharacterEntities};
use crate::messages::{Happened, ReasonGiven, Refused, Reloaded, Spoke, Submit};
use crate::step::step;

/// Runs a [`Camarade`](crate::Camarade) on Bevy's clock. Add it after `AssetPlugin` and
/// `TimePlugin`, which `DefaultPlugins` has.
///
/// By default it runs in `PreUpdate`, so `Update` sees this frame's events and faces, and what
/// `Update` submits is carried out at the simulated time that it saw.
#[derive(Clone, Debug)]
pub struct CamaradePlugin {
    schedule: InternedScheduleLabel,
    budget: Option<u64>,
}

/// The systems that carry out commands, let time pass, write the messages and update the components.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CamaradeSystems;

impl Default for CamaradePlugin {
    fn default() -> Self {
        Self { schedule: PreUpdate.intern(), budget: None }
    }
}

impl CamaradePlugin {
    /// Runs in another schedule, such as `FixedUpdate`, and by that schedule's `Time`.
    #[must_use]
    pub fn in_schedule(self, schedule: impl ScheduleLabel) -> Self {
        Self { schedule: schedule.intern(), ..self }
    }

    /// Ends a run once about this many timers have fired with no request between them. Later runs
    /// make up the time. A bundled game takes no budget.
    #[must_use]
    pub fn with_budget(self, timers: u64) -> Self {
        Self { budget: Some(timers), ..self }
    }
}

impl Plugin for CamaradePlugin {
    fn build(&self, app: &mut App) {
        assert!(
            app.world().contains_resource::<AssetServer>()
                && app.world().contains_resource::<Time>(),
            "add CamaradePlugin after DefaultPlugins, or after AssetPlugin and TimePlugin"
        );
        let budget = self.budget;
        let systems = (move |ecs: &mut World| step(ecs, budget), refresh).chain();
        asset::register(app);
        app.register_type::<Character>()
            .init_resource::<CharacterEntities>()
            // Not `add_message`, which would drop those that wait for longer than two frames.
            .init_resource::<Messages<Submit>>()
            .add_message::<Happened>()
            .add_message::<Spoke>()
            .add_message::<ReasonGiven>()
            .add_message::<Reloaded>()
            .add_message::<Refused>()
            .add_systems(self.schedule, systems.in_set(CamaradeSystems));
    }
}
