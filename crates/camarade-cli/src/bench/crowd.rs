//! The world that a workload runs in.

use std::hint::black_box;
use std::time::Duration;

use camarade::scenario::{ActionDef, CharacterDef, GroupDef};
use camarade::{Command, Event, Interaction, Personality, Random, Scenario, Stop, World};

use crate::failure::{Failure, Outcome};

pub const FRAME: Duration = Duration::from_millis(16);
/// About a second, which is ample time for every witness to take a deed in.
pub const FRAMES_A_SECOND: usize = 62;
pub const SEED: u64 = 1;

#[derive(Clone, Copy)]
pub struct Size {
    pub groups: usize,
    pub members: usize,
}

impl Size {
    pub fn characters(self) -> usize {
        self.groups * self.members
    }

    /// Each group's key, and its members with their keys. Their personalities vary, and are the
    /// same in every run.
    pub fn cast(self) -> impl Iterator<Item = (String, Vec<(String, CharacterDef)>)> {
        let mut random = Random::new(SEED);
        (0..self.groups).map(move |group| {
            let members = (0..self.members).map(|seat| {
                let traits = [(); 5].map(|()| 50.0 * (random.unit() + random.unit()));
                (self.key(group, seat), CharacterDef::new(Personality::from_ocean(traits)))
            });
            (format!("g{group}"), members.collect())
        })
    }

    pub fn key(self, group: usize, seat: usize) -> String {
        format!("c{}", group * self.members + seat)
    }
}

/// A scenario with the instant actions `help` and `harm`.
pub fn deeds() -> Scenario {
    let mut scenario = Scenario::default();
    scenario.actions.insert("help".into(), ActionDef::meaning(Interaction::Encourage));
    scenario.actions.insert("harm".into(), ActionDef::meaning(Interaction::Discourage));
    scenario
}

/// A world, stepped as a game would step it.
pub struct Crowd {
    pub world: World,
    events: Vec<Event>,
}

impl Crowd {
    pub fn new(scenario: &Scenario) -> Outcome<Self> {
        let mut crowd = Self { world: World::new(scenario, SEED)?, events: Vec::new() };
        crowd.world.events();
        Ok(crowd)
    }

    /// Adds the cast by commands, so that the world keeps no scenario of that size.
    pub fn populate(
        &mut self,
        size: Size,
        task: Option<&str>,
        mut adjust: impl FnMut(CharacterDef) -> CharacterDef,
    ) -> Outcome {
        for (key, members) in size.cast() {
            let mut group = GroupDef::of(members.iter().map(|(key, _)| key));
            group.task = task.map(Into::into);
            for (key, member) in members {
                self.world.submit(Command::add_character(key, adjust(member)))?;
            }
            self.world.submit(Command::add_group(key, group))?;
            self.drain();
        }
        Ok(())
    }

    /// Advances by one frame and takes its events.
    pub fn frame(&mut self) -> Outcome<&[Event]> {
        match self.world.advance(FRAME) {
            Stop::Done => Ok(self.drain()),
            stop => Err(Failure::other(format!("the world stopped within a frame: {stop:?}"))),
        }
    }

    pub fn frames(&mut self, count: usize) -> Outcome {
        (0..count).try_for_each(|_| self.frame().map(drop))
    }

    pub fn drain(&mut self) -> &[Event] {
        self.events.clear();
        self.world.events_into(&mut self.events);
        black_box(&self.events)
    }
}
