//! One duelist's body: where she stands, what she holds, and turning her pad into actions.

use std::collections::VecDeque;

use camarade::{CharacterId, Command, Emotion, Stage, World};
use serde::{Deserialize, Serialize};

use super::bot::Bot;
use super::controls::{Button, Pad};
use super::floor::{GRASP, Point, Weapon, nearest_rack};
use super::{DuelEvent, TICK_MS};
use crate::host::Host;

/// A press that comes while she cannot act is kept for this many ticks.
const BUFFER_TICKS: u64 = 12;
const TICK_SECONDS: f64 = TICK_MS as f64 / 1_000.0;

/// One of the game's numbers. They are the scenario's facts, so that a designer can change them.
pub(super) fn rule(world: &World, fact: &str) -> f64 {
    world.fact(fact).unwrap_or(0.0)
}

pub(super) fn ticks(world: &World, fact_in_seconds: &str) -> u64 {
    (rule(world, fact_in_seconds) / TICK_SECONDS) as u64
}

/// An action under way, by its key.
#[derive(Clone, Copy)]
pub(super) struct Doing<'a> {
    pub key: &'a str,
    pub stage: Stage,
    /// How long its stage has yet to run.
    pub left_ms: f64,
}

pub(super) fn doing(world: &World, who: CharacterId) -> Option<Doing<'_>> {
    let doing = world.doing(who).ok()??;
    Some(Doing {
        key: world.action_key(doing.action),
        stage: doing.stage,
        left_ms: doing.time_left_ms as f64,
    })
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Duelist {
    pub who: CharacterId,
    pub at: Point,
    /// Where she was a tick ago, for drawing between ticks.
    pub before: Point,
    pub weapon: Weapon,
    pub pad: Pad,
    /// Pads for ticks to come, the soonest first.
    pub pads: VecDeque<(u64, Pad)>,
    /// A press that waits for her to be free, and the tick at which it came.
    buffered: Option<(Button, u64)>,
    /// The way that her dodge, or the blow that she took, carries her.
    pub carried: Point,
    pub reeling_until: u64,
    /// Whether the block or the dodge in hand has stopped a blow.
    pub has_foiled: bool,
    /// The weapon that she is picking up.
    reaching_for: Option<Weapon>,
    /// The tick at which her chance to finish ends.
    pub finish_until: Option<u64>,
    /// Her meter, where no claque favours her.
    pub points: f64,
    pub bot: Option<Bot>,
}

impl Duelist {
    pub fn new(who: CharacterId, at: Point, bot: Option<Bot>) -> Self {
        Self {
            who,
            at,
            before: at,
            weapon: Weapon::Sword,
            pad: Pad::default(),
            pads: VecDeque::new(),
            buffered: None,
            carried: Point::default(),
            reeling_until: 0,
            has_foiled: false,
            reaching_for: None,
            finish_until: None,
            points: 0.0,
            bot,
        }
    }

    fn stick(&self) -> Point {
        Point(self.pad.stick.map(|part| f64::from(part) / 100.0)).at_most(1.0)
    }

    /// Whether she could start a move now.
    pub fn is_free(&self, world: &World, tick: u64) -> bool {
        let is_bound = doing(world, self.who).is_some_and(|doing| match doing.stage {
            Stage::Intend => is_atomic(world),
            stage => stage != Stage::Settle,
        });
        tick >= self.reeling_until && !is_bound
    }

    /// Takes up a pad, and acts on any press as soon as she can. Nothing that she feels delays it.
    pub fn obey(
        &mut self,
        host: &mut Host,
        pad: Option<Pad>,
        other: (CharacterId, Point),
        tick: u64,
    ) {
        if let Some(pad) = pad {
            self.pad = Pad { press: None, ..pad };
            self.buffered = pad.press.map(|button| (button, tick)).or(self.buffered);
        }
        self.buffered.take_if(|(_, at)| tick > *at + BUFFER_TICKS);
        if self.buffered.is_some()
            && self.is_free(&host.world, tick)
            && let Some((button, _)) = self.buffered.take()
        {
            self.press(host, button, other);
        }
        let is_grasping = |doing: Doing| doing.key == "pick_up" && doing.stage >= Stage::Recover;
        if doing(&host.world, self.who).is_some_and(is_grasping)
            && let Some(weapon) = self.reaching_for.take()
        {
            self.weapon = weapon;
            host.tell_duel(DuelEvent::Armed { who: self.who, weapon });
        }
    }

    fn press(&mut self, host: &mut Host, button: Button, (other, other_at): (CharacterId, Point)) {
        let winding_up = doing(&host.world, self.who).filter(|doing| doing.stage == Stage::Intend);
        let (who, is_feint) =
            (self.who, winding_up.is_some_and(|doing| Weapon::of_attack(doing.key).is_some()));
        let attack = |is_heavy| self.weapon.attack(is_heavy);
        let command: Command = match button {
            // Pressing again must not start the same wind-up over.
            Button::Light | Button::Heavy
                if winding_up.is_some_and(|doing| doing.key == attack(button == Button::Heavy)) =>
            {
                return;
            }
            Button::Light | Button::Heavy => {
                Command::start(who, attack(button == Button::Heavy)).to(other).into()
            }
            Button::Block => Command::start(who, "block").into(),
            Button::Dodge => {
                self.carried = self
                    .stick()
                    .direction()
                    .or((self.at - other_at).direction())
                    .unwrap_or_default();
                Command::start(who, "dodge").into()
            }
            Button::Cancel => Command::cancel(who),
            Button::PickUp => {
                let rack = nearest_rack(self.at, |weapon| weapon != self.weapon);
                let Some((weapon, _)) = rack.filter(|(_, at)| (*at - self.at).length() <= GRASP)
                else {
                    return;
                };
                self.reaching_for = Some(weapon);
                Command::start(who, "pick_up").on_subject(weapon as u32).into()
            }
            Button::Boast => Command::start(who, "boast").into(),
            Button::Taunt => Command::start(who, "taunt").to(other).into(),
        };
        if host.world.submit(command).is_ok() && is_feint {
            host.tell_duel(DuelEvent::Feinted { who });
        }
    }

    /// Fails a block or a dodge that is about to end having stopped nothing, lest it please her.
    pub fn judge_guard(&mut self, host: &mut Host) {
        let guard = doing(&host.world, self.who)
            .filter(|doing| matches!(doing.key, "block" | "dodge") && doing.stage == Stage::Commit);
        match guard {
            None => self.has_foiled = false,
            Some(guard) if guard.left_ms <= TICK_MS as f64 && !self.has_foiled => {
                host.order(Command::end_commit(self.who, false));
            }
            Some(_) => {}
        }
    }

    /// How far she goes in this tick.
    pub fn stride(&self, world: &World, other_at: Point, tick: u64) -> Point {
        let fear = world.emotion(self.who, Emotion::Fear).unwrap_or(0.0);
        let walk =
            |fact| self.stick() * rule(world, fact) * (1.0 - rule(world, "fear_slows") * fear);
        let velocity = match doing(world, self.who) {
            _ if tick < self.reeling_until => self.carried * rule(world, "knockback_speed"),
            None | Some(Doing { stage: Stage::Settle, .. }) => {
                walk(if self.pad.run { "run_speed" } else { "walk_speed" })
            }
            Some(Doing { key: "dodge", stage: Stage::Commit, .. }) => {
                self.carried * rule(world, "dodge_speed")
            }
            Some(Doing { key, stage, .. }) if Weapon::of_attack(key).is_some() => match stage {
                Stage::Intend => walk("walk_speed") * 0.5,
                Stage::Commit => {
                    (other_at - self.at).direction().unwrap_or_default()
                        * rule(world, "lunge_speed")
                }
                _ => Point::default(),
            },
            Some(_) => Point::default(),
        };
        velocity * TICK_SECONDS
    }
}

/// In the study's atomic variant, an action that has begun runs to its end.
fn is_atomic(world: &World) -> bool {
    world
        .settings()
        .iter()
        .any(|setting| setting.key == "model.staging" && setting.value == "atomic")
}
