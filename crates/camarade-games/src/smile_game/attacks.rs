//! The player's attacks, and how soon either side tires of one.

use std::collections::VecDeque;

use camarade::{Command, Random, World};
use camarade_wire::bml::Gesture;
use serde::{Deserialize, Serialize};

use super::book::{self, SMILE};
use super::floor::{Show, prompt, tell};
use super::messages::{Intent, Reaction, SmileEvent};
use super::visit::{Visit, not_now};
use crate::error::Error;
use crate::host::Host;
use crate::smile::Smile;

const OWN_FACE: &str = "own_face";
/// How many attacks back either side remembers.
const RECENT: usize = 8;
/// A taste this far from 0 shows in her reaction.
const TELLING_TASTE: f64 = 0.35;
/// The player's face is there at once, and is then held.
const PLAYERS_STAGES_MS: [u64; 4] = [0, 200, 1_500, 300];

/// The latest attacks of one side, each with a number for its words or its variant.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Recent(VecDeque<(String, u64)>);

impl Recent {
    /// What is left of an attack's effect, from 0 to 1.
    pub fn freshness(&self, world: &World, action: &str, variant: u64) -> f64 {
        let kind = |action| book::style(world.scenario(), action).unwrap_or(action);
        let share = |(earlier, its_variant): &'_ (String, u64)| match () {
            _ if earlier == action && *its_variant == variant => book::number(world, "repeated"),
            _ if book::style(world.scenario(), earlier).unwrap_or(earlier) == kind(action) => {
                book::number(world, "alike")
            }
            _ => 1.0,
        };
        self.0.iter().map(share).product::<f64>().min(1.0)
    }

    pub fn has(&self, action: &str, variant: u64) -> bool {
        self.0.iter().any(|(earlier, its_variant)| earlier == action && *its_variant == variant)
    }

    pub fn add(&mut self, action: &str, variant: u64) {
        self.0.truncate(RECENT - 1);
        self.0.push_front((action.into(), variant));
    }
}

/// The same for the same words, however they are spaced, cased or punctuated.
fn variant_of(words: &str) -> u64 {
    let letters = words.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
    if letters.is_empty() { 0 } else { Random::new(0).derive(&letters).bits() }
}

impl Visit {
    pub fn take_attack(
        &mut self,
        host: &mut Host,
        action: &str,
        variant: &str,
    ) -> Result<(), Error> {
        let scenario = host.world.scenario();
        if action != OWN_FACE && book::attacks(scenario).iter().all(|(key, _)| *key != action) {
            return Err(Error::Input(format!("{action:?} is not one of the scenario's attacks")));
        }
        if host.world.played_ms() < self.running_round()?.ready_at {
            return Err(not_now("the player's last attack is not over"));
        }
        self.be_attacked(host, action, if action == OWN_FACE { variant_of(variant) } else { 0 });
        Ok(())
    }

    pub fn take_words_in_round(&mut self, host: &mut Host, intent: Intent, words: &str) {
        match intent {
            _ if self.running_round().is_err() => {}
            Intent::Laugh => self.see_smile(host, Smile::Uncontrolled),
            Intent::Joke => self.be_attacked(host, "own_joke", variant_of(words)),
            Intent::Insult | Intent::Compliment => {
                let cue = self.take_remark(host, intent);
                self.reply_soon(host, cue);
            }
            _ => self.be_attacked(host, "own_words", variant_of(words)),
        }
    }

    /// The engine raises her urge. The game says how large the attack is, by her taste and its age.
    fn be_attacked(&mut self, host: &mut Host, action: &str, variant: u64) {
        let (who, world) = (self.opponent, &host.world);
        let Some(round) = &mut self.round else { return };
        let taste = book::taste(world, who, action);
        let reaction = match taste {
            _ if round.players.has(action, variant) => Reaction::SeenIt,
            _ if taste >= TELLING_TASTE => Reaction::Tickled,
            _ if taste <= -TELLING_TASTE => Reaction::Unmoved,
            _ => Reaction::Amused,
        };
        // Words cannot be refused as a button is, so those that cut her rest short count for less.
        let (now, rest) = (world.played_ms(), book::ms(world, "players_rest"));
        let rested = 1.0 - round.ready_at.saturating_sub(now) as f64 / rest.max(1) as f64;
        let size =
            (1.0 + taste).max(0.1) * round.players.freshness(world, action, variant) * rested;
        round.players.add(action, variant);
        round.ready_at = now + rest;

        let before = book::strain(world, who, SMILE);
        let deed = Command::did(self.visitor, action).to(who).sized(size.max(0.001)).at_once();
        let said = prompt(host, self.visitor, deed);
        let gesture = Some(Gesture::new(action, PLAYERS_STAGES_MS));
        let show = Show { name: action, said, gesture, replaces: true, ..Show::default() };
        self.show(host, self.visitor, show);
        let after = book::strain(&host.world, who, SMILE);
        let (action, rise) = (action.to_owned(), after - before);
        tell(host, SmileEvent::AttackTaken { who, action, rise, reaction });
        if after >= 1.0 {
            return self.end_round(host, Some(self.visitor));
        }
        let cue = match reaction {
            _ if (before..after).contains(&book::small_smile(&host.world)) => "slipped",
            Reaction::Tickled => "tickled",
            Reaction::Amused => "amused",
            Reaction::Unmoved => "unmoved",
            Reaction::SeenIt => "seen_it",
        };
        if host.world.doing(who).is_ok_and(|doing| doing.is_none()) {
            self.show(host, who, Show { name: cue, ..Show::default() });
            self.reply_soon(host, cue);
        }
    }
}
