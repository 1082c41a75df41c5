//! The simulation's commands that overrule the model, and what must hold whatever they do.

use camarade::scenario::Moves;
use camarade::{Autonomy, Command, Emotion, Gauge, Interaction, Millis, Period, Permission, World};

use crate::gremlin::Gremlin;
use crate::party::{assert_adds_up, gauges};
use crate::scene::Scene;

const OWN: [&str; 9] =
    ["mood", "mood", "stress", "stress", "neuroticism", "loyalty", "mercy", "sick", "nothing"];
const OF_BONDS: [&str; 6] =
    ["attraction", "attraction", "influence", "familiarity", "romance", "spouse"];
const DEEDS: [&str; 4] = ["theft", "gift", "death", ""];
const AUTONOMIES: [Autonomy; 4] =
    [Autonomy::Away, Autonomy::Reactive, Autonomy::Free, Autonomy::Free];
const SETTINGS: [(&str, &[&str]); 12] = [
    ("model.group", &["five-factor", "classic", "none"]),
    ("model.feelings", &["on", "on", "off"]),
    ("model.bonds", &["on", "on", "off"]),
    ("model.gain", &["paper", "sign-safe"]),
    ("model.staging", &["staged", "atomic", "mistimed"]),
    ("mood.last_emotion", &["on", "off", "off"]),
    ("mood.half_life", &["1s", "2h", "never"]),
    ("time.day", &["10s", "24h"]),
    ("time.pace", &["1", "3", "0"]),
    ("bands.margin", &["0", "0.1", "0.5"]),
    ("limits.views", &["0", "4", "12"]),
    ("limits.memories", &["0", "2"]),
];

impl Scene {
    /// All of social life is on, at a pace of seconds.
    pub fn restless(mut self) -> Self {
        self.0.apply_preset("society").unwrap();
        let times = [
            "movement.review",
            "movement.patience",
            "movement.settle",
            "roles.patience",
            "gossip.interval",
        ];
        let scene = times.into_iter().fold(self, |scene, key| scene.set(key, "1s"));
        let scene = scene
            .set("movement.grudge", "5s")
            .set("gossip.lifetime", "20s")
            .set("defiance.start", 0.0);
        scene
            .set("roles.failures", 1.0)
            .set("movement.rift", 5.0)
            .set("limits.attitudes", 2.0)
            .set("speech.turns", true)
    }
}

impl Gremlin {
    fn gauge(&mut self) -> Gauge {
        match self.random.chance(0.5) {
            true => Gauge::of(self.who(), self.one_of(&OWN)),
            false => Gauge::between(self.who(), self.who(), self.one_of(&OF_BONDS)),
        }
    }

    fn amount(&mut self) -> f64 {
        self.number() * self.one_of(&[-100.0, -1.0, 1.0, 100.0])
    }

    fn deed(&mut self) -> Command {
        let mut deed = Command::deed(self.one_of(&DEEDS));
        for _ in 0..self.random.below(7) {
            deed = match self.random.below(11) {
                0..3 => deed.by(self.who()),
                3 => deed.to(self.who()),
                4 => deed.in_group(self.group()),
                5 => deed.seen_by([self.who(), self.who()]),
                6 => deed.sized(self.number() * 5.0),
                7 => deed.meaning(self.one_of(&[
                    Interaction::Discourage,
                    Interaction::Agree,
                    Interaction::FacilitateProblem,
                ])),
                8 => deed.with_effect(self.number() * 2.0 - 1.0),
                9 => deed.showing("mercy", self.number()),
                _ => deed.at_once(),
            };
        }
        deed.into()
    }

    pub fn stir_society(&mut self) -> Command {
        let (who, other, group) = (self.who(), self.who(), self.group());
        let role = self.one_of(&["leader", "outcast", "peacemaker", "nothing"]);
        match self.random.below(16) {
            0 => Command::ask_to_join(who, group),
            1 => Command::denounce(who, group, other),
            2 => Command::vote_on_motion(who, group, self.random.chance(0.5)),
            3 => Command::assign_role(who, group, role),
            4 => Command::revoke_role(who, group, role),
            5 => Command::hide(who, self.number()),
            6 => Command::gossip(who, other),
            7 => Command::meet(who, other),
            8 => Command::set_attitude(who, group, self.amount()),
            9 => Command::set_group_attitude(group, self.group(), self.amount()),
            10 => Command::set_moves(
                group,
                Moves::all(self.one_of(&[Permission::Confirm, Permission::Allow])),
            ),
            11 => Command::speak(who, Millis(self.random.below(3_000).into())),
            12 => Command::line_ended(who),
            _ => Command::set(Gauge::attraction(who, other), self.amount()).into(),
        }
    }

    pub fn meddle(&mut self) -> Command {
        let (who, other, is_so) = (self.who(), self.who(), self.random.chance(0.5));
        match self.random.below(40) {
            0..3 => Command::set(self.gauge(), self.amount()).into(),
            3..7 => Command::add(self.gauge(), self.amount()).because(self.one_of(&DEEDS)).into(),
            7..10 => Command::bound(self.gauge(), self.amount(), self.amount()).into(),
            10 => Command::lock(self.gauge()).into(),
            11 => Command::unlock(self.gauge()).into(),
            12 => Command::tag(who, "sick", is_so).into(),
            13 => Command::tag_bond(who, other, "spouse", is_so).into(),
            14 | 15 => Command::modify(who, self.one_of(&["cold", "cursed", "grief"]))
                .scaled(self.amount())
                .into(),
            16 | 17 => {
                Command::modify(who, self.one_of(&["gift", "jilted", "cold"])).towards(other).into()
            }
            18 => Command::unmodify(who, self.one_of(&["cold", "cursed", "fever"])).into(),
            19 | 20 => Command::feel(who, self.one_of(Emotion::FELT), self.number(), "plot"),
            21 | 22 => {
                let (key, values) = self.one_of(&SETTINGS);
                Command::set_setting(key, self.one_of(values))
            }
            23 | 24 => Command::set_autonomy(who, self.one_of(&AUTONOMIES)),
            25 => Command::set_group_autonomy(self.group(), self.one_of(&AUTONOMIES)),
            26 | 27 => {
                Command::place(who, self.one_of(&[None, Some("inn"), Some("inn"), Some("road")]))
            }
            28 => Command::set_reach(who, [other, self.who()]),
            29 if is_so => Command::die(who).killed_by(other).into(),
            29 => Command::die(who).known_to([other, self.who()]).at_once().into(),
            30 if is_so => Command::skip(Period::hours(self.random.below(100))),
            30 => Command::skip(Millis(self.random.below(3_000).into())),
            31 => Command::pin(who, self.one_of(&DEEDS)).by(other).into(),
            32 if is_so => Command::forget(who, self.one_of(&DEEDS)).into(),
            32 => Command::forget(who, "death").to(other).into(),
            33 | 34 => Command::sense(who, "danger", self.number()),
            35 => Command::set_fact("night", self.amount()),
            _ => self.deed(),
        }
    }
}

/// Every tooltip adds up, and no value is NaN or out of its range.
pub fn assert_gauges_are_sound(world: &World, seed: u64) {
    let everyone: Vec<_> = world.characters().collect();
    for (&who, &other) in everyone.iter().zip(everyone.iter().cycle().skip(1 + seed as usize % 3)) {
        let feeling = world.feeling(who).unwrap();
        assert!((0.0..=1.0).contains(&feeling.intensity), "seed {seed}: {feeling:?}");
        for memory in world.memories(who).unwrap() {
            assert!(
                memory.feeling.abs() <= 1.0 && memory.time_ms <= world.time_ms(),
                "seed {seed}"
            );
        }
        for (gauge, [low, high]) in
            gauges(world.key(who), world.key(other)).into_iter().filter(|_| who != other)
        {
            assert_adds_up(world, &gauge);
            assert!((low..=high).contains(&world.value(&gauge).unwrap()), "seed {seed}: {gauge:?}");
        }
        if who != other {
            let (plain, gauge) = (world.bond(who, other).unwrap(), Gauge::attraction(who, other));
            assert_eq!(Ok(plain.attraction), world.value(&gauge), "seed {seed}");
        }
    }
}
