//! The computer's duelist. It holds a pad as a person does, and knows of the other's moves only what
//! its character has taken in, a human delay later.

use camarade::{ActionId, CharacterId, Emotion, Random, Stage, Trait, World};
use serde::{Deserialize, Serialize};

use super::TICK_MS;
use super::controls::{Button, Controller, Pad};
use super::duelist::{Duelist, doing, rule};
use super::finish::claque;
use super::floor::{GRASP, Point, Weapon, nearest_rack};

/// How long it takes itself to be in seeing things.
const OWN_DELAY_MS: f64 = 260.0;
/// It aims to be this far into a block or a dodge when the blow lands, give or take as much again.
const GUARD_LEAD_MS: f64 = 190.0;
/// It backs out of a feint this long before it would be too late.
const FEINT_MARGIN_MS: f64 = 60.0;
/// How much each of the other's wind-ups changes what it expects of the next.
const LEARNING: f64 = 0.2;
/// It counts on a kind of attack that has made up this share of her last ones.
const SURE: f64 = 0.85;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Bot {
    controller: Controller,
    dice: Random,
    /// Apart from the rest, so that a bot that cannot feint plays exactly as one that never does.
    guile: Random,
    /// What it last took the other to be doing.
    seen: Option<(String, Stage)>,
    habits: Habits,
    /// A move that it has timed, and its tick.
    timed: Option<(Button, u64)>,
    /// It starts nothing unprovoked before this tick.
    waits_until: u64,
    is_feinting: bool,
    /// Which way it circles.
    drift: f64,
    last_move: Option<Button>,
    /// The crowd's last wish, and whether it means to grant it.
    wish: Option<(String, bool)>,
}

/// What it has learnt of the other, each as a share from 0 to 1.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Habits {
    heavy: f64,
    feints: f64,
}

/// All that it goes on in one tick.
#[derive(Clone, Copy)]
struct Scene<'a> {
    world: &'a World,
    own: &'a Duelist,
    other: &'a Duelist,
    tick: u64,
}

impl Scene<'_> {
    /// From -1 to 1.
    fn leaning(&self, which: Trait) -> f64 {
        self.world.personality(self.own.who).map_or(0.0, |traits| traits.get(which) / 50.0 - 1.0)
    }

    fn feels(&self, emotion: Emotion) -> f64 {
        self.world.emotion(self.own.who, emotion).unwrap_or(0.0)
    }

    fn gap(&self) -> f64 {
        (self.other.at - self.own.at).length()
    }

    fn reach(&self, weapon: Weapon) -> f64 {
        rule(self.world, weapon.reach_fact())
    }

    fn in_ms(&self, ms: f64) -> u64 {
        self.tick + (ms.max(0.0) / TICK_MS as f64) as u64
    }
}

fn stick(direction: Point) -> Pad {
    let [x, y] = direction.at_most(1.0).0.map(|part| (part * 100.0) as i8);
    Pad::towards(x, y)
}

impl Bot {
    pub fn new(world: &World, who: CharacterId, controller: Controller) -> Option<Self> {
        let luck = Random::new(world.seed()).derive("bot").derive(world.key(who));
        (controller != Controller::Player).then(|| Self {
            controller,
            dice: luck.derive("moves"),
            guile: luck.derive("feints"),
            seen: None,
            habits: Habits { heavy: 0.5, feints: 0.0 },
            timed: None,
            waits_until: 0,
            is_feinting: false,
            drift: 0.0,
            last_move: None,
            wish: None,
        })
    }

    fn only_move(&self) -> Option<Button> {
        match self.controller {
            Controller::OnlyLight => Some(Button::Light),
            Controller::OnlyHeavy => Some(Button::Heavy),
            _ => None,
        }
    }

    pub fn think(&mut self, world: &World, own: &Duelist, other: &Duelist, tick: u64) -> Pad {
        let scene = Scene { world, own, other, tick };
        self.watch(scene, world.believed_doing(own.who, other.who).ok().flatten());
        self.listen(scene);
        let (pad, busy) = (
            self.footwork(scene),
            doing(world, own.who).filter(|doing| doing.stage != Stage::Settle),
        );
        if let Some((button, _)) = self.timed.take_if(|(_, at)| tick >= *at) {
            // It holds an attack that would land first.
            let is_ahead = busy.is_some_and(|doing| {
                doing.stage == Stage::Intend && doing.left_ms < 2.0 * FEINT_MARGIN_MS
            });
            return if is_ahead { pad } else { self.begin(scene, button) };
        }
        match busy {
            Some(doing)
                if self.is_feinting
                    && doing.stage == Stage::Intend
                    && doing.left_ms <= FEINT_MARGIN_MS =>
            {
                self.is_feinting = false;
                if own.is_free(world, tick) { pad.pressing(Button::Cancel) } else { pad }
            }
            None if self.timed.is_none() && tick >= own.reeling_until => {
                self.choose(scene).map_or(pad, |button| self.begin(scene, button))
            }
            _ => pad,
        }
    }

    fn begin(&mut self, scene: Scene, button: Button) -> Pad {
        let cunning = 0.35
            + 0.15 * scene.leaning(Trait::Openness)
            + if scene.own.finish_until.is_some() { 0.3 } else { 0.0 };
        self.is_feinting = button == Button::Heavy
            && self.guile.chance(cunning)
            && self.controller == Controller::Computer;
        let eagerness = scene.leaning(Trait::Extraversion) * 0.15
            + scene.feels(Emotion::Anger) * 0.3
            - scene.feels(Emotion::Fear) * 0.3;
        self.waits_until = scene.in_ms(self.dice.between(1_200.0, 2_800.0) * (1.0 - eagerness));
        (self.last_move, self.drift) = (Some(button), self.dice.between(-1.0, 1.0));
        let away = (scene.own.at - scene.other.at).direction().unwrap_or_default();
        match button {
            Button::Dodge => stick(away * 0.3 + away.turned_left() * self.drift.signum()),
            _ => stick(away * -1.0),
        }
        .pressing(button)
    }

    /// Answers whatever it has just seen the other begin or end.
    fn watch(&mut self, scene: Scene, believed: Option<(ActionId, Stage)>) {
        let believed = believed.map(|(action, stage)| (scene.world.action_key(action), stage));
        if believed == self.seen.as_ref().map(|(key, stage)| (&**key, *stage)) {
            return;
        }
        let before =
            std::mem::replace(&mut self.seen, believed.map(|(key, stage)| (key.into(), stage)));
        if let Some((key, Stage::Intend)) = &before
            && Weapon::of_attack(key).is_some()
        {
            let was_real = believed.is_some_and(|(now, _)| now == key);
            self.habits.feints += (f64::from(u8::from(!was_real)) - self.habits.feints) * LEARNING;
            self.timed.take_if(|_| !was_real);
        }
        let Some((key, stage)) = believed else { return };
        let is_new = before.is_none_or(|(old, old_stage)| old != key || old_stage > stage);
        let is_open = match (Weapon::of_attack(key), stage) {
            (Some((weapon, is_heavy)), Stage::Intend) => {
                return self.time_defence(scene, key, weapon, is_heavy);
            }
            (Some(_), Stage::Recover) => true,
            (None, _) => is_new,
            _ => false,
        };
        let is_near = scene.gap() <= scene.reach(scene.own.weapon) + 0.6;
        if is_open
            && is_near
            && self.dice.chance(0.6 + 0.15 * scene.leaning(Trait::Conscientiousness))
        {
            self.timed = Some((self.only_move().unwrap_or(Button::Light), scene.tick));
        }
    }

    fn time_defence(&mut self, scene: Scene, key: &str, weapon: Weapon, is_heavy: bool) {
        let expected = if is_heavy { self.habits.heavy } else { 1.0 - self.habits.heavy };
        self.habits.heavy += (f64::from(u8::from(is_heavy)) - self.habits.heavy) * LEARNING;
        // Guarding against one heavy blow after another would use up its whole window.
        let can_finish = scene.own.finish_until.is_some() && self.only_move().is_none();
        if can_finish && is_heavy && expected > SURE && scene.gap() <= scene.reach(scene.own.weapon)
        {
            self.timed = Some((Button::Light, scene.tick));
            return;
        }
        let Some(def) = scene.world.scenario().actions.get(key) else { return };
        let at_stake = if scene.other.finish_until.is_some() { 0.1 } else { 0.0 };
        let readiness = (if is_heavy { 0.6 } else { 0.3 })
            + 0.35 * expected
            + 0.05 * scene.leaning(Trait::Neuroticism)
            + at_stake
            - if is_heavy { 0.5 * self.habits.feints } else { 0.0 };
        if scene.gap() <= scene.reach(weapon) + 1.2 && self.dice.chance(readiness) {
            let lands_in = (def.stages.intend.0 + def.stages.commit.0) as f64 - OWN_DELAY_MS;
            let can_block = def.foiled_by.iter().any(|foil| foil == "block");
            let blocks = self.wished().map_or(0.6, |wish| match wish {
                "block" => 1.0,
                "dodge" => 0.0,
                _ => 0.6,
            });
            let guard =
                if can_block && self.dice.chance(blocks) { Button::Block } else { Button::Dodge };
            self.timed =
                Some((guard, scene.in_ms(lands_in - GUARD_LEAD_MS * self.dice.between(0.5, 1.5))));
        }
    }

    fn listen(&mut self, scene: Scene) {
        let audience =
            claque(scene.world, scene.own.who).and_then(|key| scene.world.audience(key).ok());
        let wish = audience.and_then(|audience| audience.wish).map(|wish| scene.world.word(wish));
        if wish != self.wish.as_ref().map(|(wish, _)| &**wish) {
            let will = 0.8 + 0.1 * scene.leaning(Trait::Agreeableness);
            self.wish = wish
                .map(|wish| (wish.into(), self.dice.chance(will) && self.only_move().is_none()));
        }
    }

    fn wished(&self) -> Option<&str> {
        self.wish.as_ref().filter(|(_, will)| *will).map(|(wish, _)| &**wish)
    }

    /// The rack of the weapon that the crowd wants, unless it has better things to do.
    fn errand(&self, scene: Scene) -> Option<Point> {
        let wanted =
            |weapon: Weapon| self.wished() == Some(weapon.name()) && weapon != scene.own.weapon;
        nearest_rack(scene.own.at, wanted)
            .filter(|_| scene.own.finish_until.is_none())
            .map(|(_, at)| at)
    }

    fn footwork(&self, scene: Scene) -> Pad {
        let Scene { own, other, .. } = scene;
        if let Some(rack) = self.errand(scene) {
            return stick(rack - own.at).running();
        }
        let forward = (other.at - own.at).direction().unwrap_or_default();
        let is_keen = scene.tick >= self.waits_until || doing(scene.world, own.who).is_some();
        let too_far = scene.gap() - scene.reach(own.weapon) - if is_keen { -0.5 } else { 0.2 };
        let pad = stick(
            forward * (too_far * 2.0).clamp(-0.6, 1.0) + forward.turned_left() * self.drift * 0.5,
        );
        if too_far > 1.5 { pad.running() } else { pad }
    }

    /// A move that nothing has provoked, if it is time for one.
    fn choose(&mut self, scene: Scene) -> Option<Button> {
        if let Some(rack) = self.errand(scene) {
            return ((rack - scene.own.at).length() <= GRASP * 0.8).then_some(Button::PickUp);
        }
        let is_pressed = scene.own.finish_until.is_some();
        if scene.tick < self.waits_until - if is_pressed { self.waits_until.min(40) } else { 0 } {
            return None;
        }
        let (gap, reach) = (scene.gap(), scene.reach(scene.own.weapon));
        let has_room = gap > scene.reach(scene.other.weapon) + 2.0
            && !is_pressed
            && self.only_move().is_none();
        let has_shown_off = matches!(self.last_move, Some(Button::Boast | Button::Taunt) | None);
        let vanity = 0.02 * (1.0 + scene.leaning(Trait::Extraversion));
        if self.wished() == Some("showmanship") && !has_shown_off
            || has_room && !has_shown_off && self.dice.chance(vanity)
        {
            let is_kind = self.dice.chance(0.5 + 0.4 * scene.leaning(Trait::Agreeableness));
            return Some(if is_kind { Button::Boast } else { Button::Taunt });
        }
        (gap <= reach).then(|| {
            let heavy = match (self.wished(), self.last_move) {
                (Some("heavy"), _) => 0.85,
                (Some("light"), _) => 0.15,
                (_, Some(Button::Heavy)) => 0.4,
                _ => 0.65,
            };
            let varied = if self.dice.chance(heavy) { Button::Heavy } else { Button::Light };
            self.only_move().unwrap_or(varied)
        })
    }
}
