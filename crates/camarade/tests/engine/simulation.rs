//! Throws random commands, sound and unsound, at busy worlds, and holds them to the seven promises.
//!
//! For a longer run, set `CAMARADE_SIMULATIONS` to a count of worlds, and `CAMARADE_COMMANDS` to the
//! commands for each: `cargo test --release -p camarade --test engine simulation`.

use std::time::Duration;

use camarade::scenario::CharacterDef;
use camarade::{Autonomy, Command, ErrorKind, EventKind, Gauge, Random, Request, Stop, World};

use crate::gremlin::Gremlin;
use crate::meddling::assert_gauges_are_sound;
use crate::scene::*;

/// However long the seven are played. Most of it is the names of the last 4,096 to be removed.
const MOST_SAVED_BYTES: usize = 600_000;

/// Two worlds get the same commands. One is reloaded, copied, looked at, budgeted and stepped finely,
/// and is the only one to be sent the commands that are refused; they must stay alike.
struct Simulation {
    seed: u64,
    gremlin: Gremlin,
    rough: World,
    smooth: World,
    /// An earlier state, which `rough` is copied over.
    spare: World,
}

impl Simulation {
    fn new(seed: u64) -> Self {
        let mut random = Random::new(seed);
        let scene = Scene::lively()
            .model(MODELS[seed as usize % 4 % 3])
            .group("band", ["ann", "bo", "flo"]);
        let scene = scene.set("limits.views", f64::from(random.below(8)));
        let scene = scene.set("limits.acquaintances", f64::from(1 + random.below(6)));
        let scene =
            scene.set("vote.count_speakers", random.chance(0.7)).set("motivation.work", "8s");
        let mut scene = scene.with_gauges().holds("ann", "mercy", 1.0).holds("bo", "mercy", -1.0);
        scene.0.signals.insert("danger".into(), Default::default());
        scene.0.facts.insert("night".into(), 0.0);
        let mut scene = scene.toml(include_str!("touchy.toml"));
        if seed % 2 == 1 {
            scene = scene.restless();
        }
        if random.chance(0.3) {
            // Without bands, bonds and moods are plain numbers until the game touches them.
            scene.0.bands = Default::default();
        }
        let smooth = World::new(&scene.0, seed).unwrap();
        let (characters, groups) = (smooth.characters().collect(), smooth.groups().collect());
        let gremlin = Gremlin { random, characters, groups, requests: Vec::new() };
        Self { seed, gremlin, rough: smooth.clone(), spare: smooth.clone(), smooth }
    }

    fn submit(&mut self, command: Command) {
        match self.rough.submit(command.clone()) {
            Ok(()) => self.smooth.submit(command).unwrap(),
            Err(error) => {
                assert_ne!(error.kind(), ErrorKind::Poisoned, "seed {}: {command:?}", self.seed)
            }
        }
    }

    fn advance(&mut self, mut time: Duration) {
        let frame = time / (1 + self.gremlin.random.below(4));
        let (budget, mut left) = (self.gremlin.random.below(20).into(), time);
        loop {
            let stop = self.smooth.advance(std::mem::take(&mut time));
            let rough_stop = loop {
                let step = frame.min(left);
                left -= step;
                match self.rough.advance_within(step, budget) {
                    Stop::Budget => {}
                    Stop::Done if !left.is_zero() => {}
                    stop => break stop,
                }
            };
            assert_eq!(rough_stop, stop, "seed {}", self.seed);
            let (request, is_outcome) = match stop {
                Stop::Done => return,
                Stop::Request(Request::Options { id, .. }) => (id, false),
                Stop::Request(Request::Outcome { id, .. }) => (id, true),
                Stop::Request(Request::Move { id, .. }) => {
                    let allowed = self.gremlin.random.chance(0.7);
                    self.submit(Command::permit(id, allowed));
                    continue;
                }
                Stop::Request(_) => continue,
                _ => panic!("seed {}: {stop:?}", self.seed),
            };
            self.gremlin.requests.push(request);
            if self.gremlin.random.chance(0.7) {
                let answer = self.gremlin.answer(request, is_outcome);
                self.submit(answer);
            }
        }
    }

    /// `scrutiny` is the chance of a check, which costs as much as hundreds of commands.
    fn step(&mut self, scrutiny: f64) {
        // A third of the worlds are never overruled, which leaves their groups more time to work.
        let meddles = !self.seed.is_multiple_of(3) && self.gremlin.random.chance(0.45);
        let command = if self.gremlin.random.chance(0.15) {
            self.gremlin.stir_society()
        } else if meddles {
            self.gremlin.meddle()
        } else {
            self.gremlin.command()
        };
        self.submit(command);
        if self.gremlin.random.chance(0.5) {
            let longest = self.gremlin.one_of(&[2_000, 400_000, 400_000, 3_000_000]);
            let time = Duration::from_micros(self.gremlin.random.below(longest).into());
            self.advance(time + Duration::from_micros(1));
        }
        if self.gremlin.random.chance(scrutiny) {
            self.spare.clone_from(&self.rough);
            std::mem::swap(&mut self.spare, &mut self.rough);
        }
        if self.gremlin.random.chance(scrutiny) {
            self.rough = World::load(&self.rough.save().unwrap()).unwrap();
            self.check();
            self.assert_the_game_has_the_last_word();
        }
    }

    fn assert_the_game_has_the_last_word(&mut self) {
        let world = &mut self.spare;
        world.clone_from(&self.rough);
        if let Some(who) = self.rough.characters().last() {
            let (gauge, level) = (Gauge::of(who, "loyalty"), self.gremlin.random.unit());
            world.submit(Command::bound(gauge.clone(), level, level)).unwrap();
            world.advance(Duration::from_millis(100));
            assert_eq!(world.value(&gauge), Ok(level), "seed {}", self.seed);
        }
    }

    /// Strangers to whom nothing happens add no timer to a minute's work.
    fn assert_the_quiet_are_free(&self) {
        let timers = |strangers: usize| {
            let mut world = self.rough.clone();
            world.submit(Command::set_setting("model.movement", false)).unwrap();
            for key in (0..strangers).map(|number| format!("stranger{number}")) {
                world
                    .submit(Command::add_character(key, CharacterDef::default().as_player()))
                    .unwrap();
            }
            let mut time = Duration::from_secs(60);
            std::iter::repeat_with(|| world.advance_within(std::mem::take(&mut time), 1))
                .take_while(|stop| *stop != Stop::Done)
                .count()
        };
        assert_eq!(timers(50), timers(0), "seed {}", self.seed);
    }

    fn check(&mut self) {
        let (seed, events) = (self.seed, self.smooth.events());
        assert!(self.rough.events() == events, "seed {seed}: the events differ");
        assert_eq!(self.rough.hash(), self.smooth.hash(), "seed {seed}");
        let world = &self.rough;
        assert_gauges_are_sound(world, seed);
        for event in events {
            match event.kind {
                EventKind::Added { who, .. } => self.gremlin.characters.push(who),
                EventKind::Joined { group, .. } => self.gremlin.groups.push(group),
                _ => {}
            }
        }
        for who in world.characters() {
            if let Some(doing) = world.doing(who).unwrap() {
                assert_eq!(
                    world.doing(doing.led_by).unwrap().map(|led| led.action),
                    Some(doing.action)
                );
            }
            for other in world.acquaintances(who).unwrap() {
                let bond = world.bond(who, other).unwrap();
                assert!(
                    bond.attraction.abs() <= 100.0 && bond.influence.abs() <= 100.0,
                    "seed {seed}: {bond:?}"
                );
            }
            for group in world.groups_of(who).unwrap() {
                let positions = world.positions_seen_by(group, who).unwrap();
                assert_close(positions.iter().map(|(_, position)| position).sum(), 100.0);
                assert!(
                    (0.0..=1.0).contains(&world.motivations(who, group).unwrap().work),
                    "seed {seed}"
                );
            }
        }
    }

    /// Left in peace, everyone with work to do gets a turn; and with none, all come to rest.
    fn assert_nobody_is_stuck(self) {
        let (seed, mut play) = (self.seed, Play::of(self.rough));
        play.submit(Command::set_setting("model.movement", false)).wait(10_000);
        let groups: Vec<_> = play.world.groups().collect();
        let (mut waiting, start) = (Vec::new(), play.world.time_ms());
        for who in play.world.characters().collect::<Vec<_>>() {
            play.submit(Command::set_autonomy(who, Autonomy::Free))
                .submit(Command::place(who, None));
        }
        for &group in &groups {
            play.submit(Command::set_group_autonomy(group, Autonomy::Free));
            let members = play.world.members(group).unwrap();
            waiting.extend(
                members.filter(|who| !play.world.is_player(*who).unwrap()).map(|who| (who, group)),
            );
            play.submit(Command::set_task(group, Some("tunnel")));
        }
        while !waiting.is_empty() {
            assert!(
                play.world.time_ms() - start < 600 * MINUTE,
                "seed {seed}: {waiting:?} never proposed"
            );
            for event in play.wait(10_000).events.drain(..) {
                if let EventKind::Proposed { who, group, .. } = event.kind {
                    waiting.retain(|member| *member != (who, group));
                }
            }
        }
        for &group in &groups {
            play.submit(Command::set_task(group, None));
        }
        play.wait(5 * MINUTE);
        let world = &play.world;
        assert!(groups.iter().all(|group| world.is_floor_free(*group).unwrap()), "seed {seed}");
        assert!(world.characters().all(|who| world.doing(who).unwrap().is_none()), "seed {seed}");
    }
}

#[test]
fn no_run_of_commands_breaks_a_promise() {
    let number = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let commands: u64 = number("CAMARADE_COMMANDS", 800);
    let scrutiny = (16.0 / commands as f64).max(0.001);
    for seed in 0..number("CAMARADE_SIMULATIONS", 12) {
        let mut simulation = Simulation::new(seed);
        (0..commands).for_each(|_| simulation.step(scrutiny));
        simulation.check();
        let saved = simulation.rough.save().unwrap().len();
        assert!(saved < MOST_SAVED_BYTES, "seed {seed}: {saved} bytes");
        simulation.assert_the_quiet_are_free();
        simulation.assert_nobody_is_stuck();
    }
}
