//! Throws random commands, sound and unsound, at busy worlds.
//!
//! For a longer run: `CAMARADE_SIMULATIONS=2000 cargo test -p camarade --test engine simulation`.

use std::time::Duration;

use camarade::scenario::{CharacterDef, GroupDef};
use camarade::{
    Act, Autonomy, Ballot, CharacterId, Choice, Command, ErrorKind, EventKind, GroupId, Millis,
    Personality, Random, Ref, Request, RequestId, Stop, World,
};

use crate::meddling::assert_gauges_are_sound;
use crate::scene::*;

const KEYS: [&str; 7] = ["ann", "bo", "cy", "di", "ed", "flo", "gus"];
const GROUPS: [&str; 4] = ["team", "team", "band", "club"];
const TASKS: [&str; 6] = ["chores", "tunnel", "heist", "game", "game", "nothing"];
const ACTIONS: [&str; 14] = [
    "swing",
    "swing",
    "hug",
    "dig",
    "shoot",
    "pick",
    "steal",
    "mend",
    "praise",
    "insult",
    "rally",
    "encourage",
    "disagree",
    "nothing",
];

/// A careless game. It holds on to ids and requests long after they have gone stale.
pub struct Gremlin {
    pub random: Random,
    characters: Vec<CharacterId>,
    groups: Vec<GroupId>,
    requests: Vec<RequestId>,
}

impl Gremlin {
    pub fn one_of<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.random.below(items.len() as u32) as usize]
    }

    pub fn who(&mut self) -> Ref<CharacterId> {
        if self.random.chance(0.1) {
            self.one_of(&self.characters.clone()).into()
        } else {
            self.one_of(&KEYS).into()
        }
    }

    pub fn group(&mut self) -> Ref<GroupId> {
        if self.random.chance(0.1) {
            self.one_of(&self.groups.clone()).into()
        } else {
            self.one_of(&GROUPS).into()
        }
    }

    pub fn number(&mut self) -> f64 {
        if self.random.chance(0.1) {
            self.one_of(&[f64::NAN, -1.0, 0.0, 100.0, 1e300])
        } else {
            self.random.unit()
        }
    }

    fn choice(&mut self) -> Choice {
        Choice::new(self.one_of(&ACTIONS), self.random.below(2)).valued(self.number())
    }

    fn act(&mut self) -> Act {
        let (who, action) = (self.who(), self.one_of(&ACTIONS));
        let mut act = if self.random.chance(0.25) {
            Command::did(who, action)
        } else {
            Command::start(who, action)
        };
        for _ in 0..self.random.below(5) {
            act = match self.random.below(12) {
                10 => act.forced(),
                11 => act.at_once(),
                0 | 1 => act.to(self.who()),
                2 | 3 => act.with(self.who()),
                4 | 5 => act.or_queue(),
                6 => act.in_group(self.group()),
                7 => act.seen_by([self.who(), self.who()]),
                8 => act.sized(self.number()),
                _ => act.succeeding(self.random.chance(0.5)),
            };
        }
        act
    }

    fn answer(&mut self, request: RequestId, is_outcome: bool) -> Command {
        if is_outcome {
            return Command::outcome(request, self.random.chance(0.5));
        }
        Command::options(request, (0..self.random.below(4)).map(|_| self.choice()).collect())
    }

    fn command(&mut self) -> Command {
        match self.random.below(44) {
            0..3 => {
                let mut character = CharacterDef::new(Personality::from_ocean(
                    [(); 5].map(|()| self.random.between(0.0, 101.0)),
                ));
                character.player = Some(self.random.chance(0.2));
                Command::add_character(self.one_of(&KEYS), character)
            }
            3 => Command::remove_character(self.who()),
            4 | 5 => {
                let group = GroupDef::of([(); 3].map(|()| self.one_of(&KEYS)));
                Command::add_group(self.one_of(&GROUPS), group.working_on(self.one_of(&TASKS)))
            }
            6 if self.random.chance(0.3) => Command::remove_group(self.group()),
            7..11 => Command::join(self.who(), self.group()),
            11 | 12 => Command::leave(self.who(), self.group()),
            13 => Command::set_task(
                self.group(),
                Some(self.one_of(&TASKS)).filter(|_| self.random.chance(0.8)),
            ),
            14 => Command::task_changed(self.group()),
            15..18 => Command::propose(self.who(), self.group(), self.choice()),
            18..23 => Command::vote(
                self.who(),
                self.group(),
                self.one_of(&[Ballot::Agree, Ballot::Join, Ballot::Disagree]),
            ),
            23 => Command::withdraw(self.who(), self.group()),
            24 => Command::cancel(self.who()),
            25 => Command::interrupt(self.who()),
            26 | 27 => Command::end_stage(self.who()),
            28 => Command::end_commit(self.who(), self.random.chance(0.5)),
            29 => Command::set_skill(self.who(), "locks", self.number()),
            30 => Command::cue_with(self.who(), "nudge", self.who()),
            31 => Command::alarm(Millis(self.random.below(2_000).into()), 1),
            32 | 33 if !self.requests.is_empty() => {
                let recent = self.requests[self.requests.len().saturating_sub(3)..].to_vec();
                let (request, is_outcome) = (self.one_of(&recent), self.random.chance(0.5));
                self.answer(request, is_outcome)
            }
            _ => self.act().into(),
        }
    }
}

/// Two worlds get the same commands. One is reloaded, budgeted and stepped finely, and is the only
/// one to be sent the commands that are refused; they must stay alike.
struct Simulation {
    seed: u64,
    gremlin: Gremlin,
    rough: World,
    smooth: World,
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
        Self { seed, gremlin, rough: smooth.clone(), smooth }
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

    fn step(&mut self) {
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
        if self.gremlin.random.chance(0.02) {
            self.rough = World::load(&self.rough.save().unwrap()).unwrap();
            self.check();
        }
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
fn no_run_of_commands_poisons_a_world_stalls_a_group_or_splits_the_story() {
    let runs = std::env::var("CAMARADE_SIMULATIONS").map_or(12, |runs| runs.parse().unwrap());
    for seed in 0..runs {
        let mut simulation = Simulation::new(seed);
        (0..800).for_each(|_| simulation.step());
        simulation.check();
        simulation.assert_nobody_is_stuck();
    }
}
