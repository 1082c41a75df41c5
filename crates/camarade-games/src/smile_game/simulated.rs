//! Simulated players. Each visits every character once, and then the first again.

use camarade::{Random, World};
use serde::{Deserialize, Serialize};

use super::book;
use super::game::SmileGame;
use super::humour::hidden_taste;
use super::messages::{Intent, Phase, Sight, SmileInput};
use super::player::Player;
use super::visit::Visit;
use crate::host::Host;

const NAME: &str = "Sim";
/// Lines are read up to a second late, so the next visit must not change their slots before then.
const BETWEEN_VISITS_MS: u64 = 3_000;
const ANSWERS_AFTER_MS: u64 = 800;
/// How far either way her mood bends her answer, beside a taste from -1 to 1.
const VAGUENESS: f64 = 0.5;
/// The chance that she keeps to the style that has just worked.
const PERSISTENCE: f64 = 0.7;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Simulated {
    luck: Random,
    /// Her visits so far, and whether they are all made.
    visits: u32,
    has_left: bool,
    acts_at: u64,
    /// The style of attack that she has last seen work.
    style: Option<String>,
}

impl Simulated {
    pub fn new(luck: Random) -> Self {
        Self { luck, visits: 0, has_left: false, acts_at: 0, style: None }
    }

    pub fn has_left(&self) -> bool {
        self.has_left
    }

    fn next_visit(&mut self, world: &World) -> Option<SmileInput> {
        let opponents = book::opponents(world);
        let opponent = opponents.get(self.visits as usize).or(opponents.first())?;
        (self.visits, self.has_left, self.style) = (self.visits + 1, false, None);
        Some(SmileInput::open_seeing(world.key(*opponent), Sight::Face))
    }

    fn reply(&mut self, visit: &Visit) -> Option<SmileInput> {
        let say = |intent, words: &str| Some(SmileInput::say(intent, words));
        match visit.phase {
            Phase::Naming => Some(SmileInput::name(NAME, None)),
            Phase::Consent => say(Intent::Yes, "You may."),
            Phase::Question => {
                let taste = hidden_taste(visit.player.as_ref()?, visit.topic()?);
                match taste + self.luck.between(-VAGUENESS, VAGUENESS) > 0.0 {
                    true => say(Intent::Yes, "Yes!"),
                    false => say(Intent::No, "Not really."),
                }
            }
            Phase::Invited => say(Intent::Yes, "You're on."),
            Phase::Again => say(Intent::No, "Not today."),
            _ => None,
        }
    }

    fn attack(&mut self, world: &World, visit: &Visit) -> Option<SmileInput> {
        let (scenario, used) = (world.scenario(), &visit.round.as_ref()?.players);
        let style = self.style.take().filter(|_| self.luck.chance(PERSISTENCE));
        let mut fresh = book::attacks(scenario);
        fresh.retain(|(key, _)| !used.has(key, 0));
        let is_of_it = |key: &str| book::style(scenario, key) == style.as_deref();
        if fresh.iter().any(|(key, _)| is_of_it(key)) {
            fresh.retain(|(key, _)| is_of_it(key));
        }
        let (action, _) = *fresh.get(self.luck.below(fresh.len() as u32) as usize)?;
        let has_worked = book::taste(world, visit.opponent, action) > 0.0;
        self.style = book::style(scenario, action).filter(|_| has_worked).map(String::from);
        self.acts_at = world.played_ms() + self.luck.between(3_000.0, 5_500.0) as u64;
        Some(SmileInput::attack(action))
    }
}

impl SmileGame {
    /// The simulated player uses the inputs that anyone does.
    pub(super) fn simulate(&mut self, host: &mut Host) {
        let Some(mut simulated) = self.simulated.take() else { return };
        let (world, now) = (&host.world, host.world.played_ms());
        let Some(visit) = self.open_visit() else {
            self.come_or_go(host, &mut simulated);
            self.simulated = Some(simulated);
            return;
        };
        let input = if visit.phase == Phase::Round {
            (now >= simulated.acts_at).then(|| simulated.attack(world, visit)).flatten()
        } else {
            simulated.acts_at = now + BETWEEN_VISITS_MS;
            let is_her_turn = visit.floor.speech.is_none() && visit.floor.queue.is_empty();
            let has_thought = is_her_turn && now >= visit.floor.free_at + ANSWERS_AFTER_MS;
            has_thought.then(|| simulated.reply(visit)).flatten()
        };
        // If an edited scenario refuses it, she tries something else later.
        input.map(|input| self.take(host, input));
        self.simulated = Some(simulated);
    }

    fn come_or_go(&mut self, host: &mut Host, simulated: &mut Simulated) {
        if simulated.visits as usize > book::opponents(&host.world).len() {
            (simulated.visits, simulated.has_left) = (0, true);
        }
        if host.world.played_ms() < simulated.acts_at || simulated.has_left && !host.is_endless {
            return;
        }
        let last = self.visit.as_ref().filter(|_| simulated.visits > 0);
        let known: Option<Player> = last.and_then(|visit| visit.remembered(&host.world));
        let Some(open) = simulated.next_visit(&host.world) else { return };
        if let (Ok(()), Some(visit)) = (self.take(host, open), &mut self.visit) {
            visit.is_simulated = true;
            visit.recognise(host, known, true).ok();
        } else {
            simulated.has_left = true;
        }
    }
}
