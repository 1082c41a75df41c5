//! A round: each attacks, and the first to smile loses.

use camarade::{CharacterId, Command, Emotion, Gauge};
use camarade_wire::bml::Gesture;
use serde::{Deserialize, Serialize};

use super::attacks::Recent;
use super::book::{self, ATTACK, GIGGLES};
use super::floor::{Show, prompt, tell};
use super::humour::amusement;
use super::messages::{Attempt, Phase, Sight, SmileEvent};
use super::visit::{Visit, not_now};
use crate::error::Error;
use crate::host::Host;
use crate::smile::Smile;
use crate::told::GameEventKind;

/// An attack this funny makes a made-up player's mouth twitch.
const TWITCH: f64 = 1.4;
/// The time to take in the player's attack, before she answers it in words.
const DOUBLE_TAKE_MS: u64 = 700;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attack {
    pub action: String,
    /// Unknown while she is still telling a joke.
    lands_at: Option<u64>,
    pub has_landed: bool,
    pub is_braced: bool,
    smile: Option<Smile>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Round {
    ends_at: u64,
    pub paused_at: Option<u64>,
    /// The player has until then to straighten her face.
    settled_at: u64,
    /// When she next attacks, and when the player next may.
    attacks_at: u64,
    pub ready_at: u64,
    pub braces: u32,
    /// Her latest attack, until what came of it is told.
    pub attack: Option<Attack>,
    hers: Recent,
    pub players: Recent,
}

impl Visit {
    pub fn has_stand_in(&self) -> bool {
        self.is_simulated || self.sight == Sight::Off
    }

    pub fn begin_round(&mut self, host: &mut Host) {
        self.reset_urges(host);
        let (world, now) = (&host.world, host.world.played_ms());
        self.phase = Phase::Round;
        self.round = Some(Round {
            ends_at: now + book::ms(world, "longest_round"),
            attacks_at: now + book::ms(world, "between_attacks"),
            settled_at: now + book::ms(world, "settling"),
            braces: book::number(world, "braces") as u32,
            ..Round::default()
        });
        tell(host, SmileEvent::RoundBegan { who: self.opponent });
        self.mind_sight(host);
    }

    /// Pauses the round or takes it up again, as the camera has it. Urges stand still meanwhile.
    pub fn mind_sight(&mut self, host: &mut Host) {
        let Some(round) = &mut self.round else { return };
        let now = host.world.played_ms();
        let cue = match self.sight {
            Sight::NoFace => "no_face",
            Sight::TwoFaces => "two_faces",
            Sight::Dark => "dark",
            Sight::Face | Sight::Off => {
                let Some(since) = round.paused_at.take() else { return };
                round.ends_at += now - since;
                round.settled_at = now + book::ms(&host.world, "settling");
                round.attacks_at = now + book::ms(&host.world, "between_attacks");
                self.urges().into_iter().for_each(|urge| host.order(Command::unlock(urge)));
                self.break_off(host);
                self.floor.add("resume", None);
                return tell(host, SmileEvent::RoundPaused { sight: None });
            }
        };
        // What an attack did cannot be seen, so it teaches nothing.
        round.attack = None;
        round.paused_at.get_or_insert(now);
        self.urges().into_iter().for_each(|urge| host.order(Command::lock(urge)));
        self.break_off(host);
        self.floor.add(cue, None);
        tell(host, SmileEvent::RoundPaused { sight: Some(self.sight) });
    }

    pub fn play(&mut self, host: &mut Host) {
        let Some(round) = &mut self.round else { return };
        let now = host.world.played_ms();
        if round.paused_at.is_some() {
            return self.talk(host);
        }
        if now >= round.ends_at {
            return self.end_round(host, None);
        }
        match round.attack.as_mut().filter(|attack| !attack.has_landed) {
            Some(Attack { lands_at: Some(at), .. }) if now >= *at => self.land_attack(host),
            Some(Attack { lands_at: at @ None, action, .. }) if self.floor.speech.is_none() => {
                // The joke is told, and that ends its wind-up.
                host.order(Command::end_stage(self.opponent));
                let def = host.world.scenario().actions.get(action);
                *at = Some(now + def.map_or(0, |def| def.stages.commit.0));
            }
            Some(_) => {}
            None if now < round.attacks_at => self.talk(host),
            None if self.floor.is_free(now) => self.attack(host),
            None => {}
        }
    }

    /// Her rules choose. If they choose nothing, or a joke that she has run out of, they are asked again.
    fn attack(&mut self, host: &mut Host) {
        let who = self.opponent;
        if host.world.doing(who).is_ok_and(|doing| doing.is_some()) {
            return;
        }
        self.judge_attack(host);
        let said = prompt(host, who, Command::cue_with(who, ATTACK, self.visitor));
        let (world, now) = (&host.world, host.world.played_ms());
        let Ok(Some(doing)) = world.doing(who) else { return };
        let action = world.action_key(doing.action).to_owned();
        let is_face = !book::face(world.scenario(), &action).is_empty();
        let def = world.scenario().actions.get(&action).filter(|_| is_face || said.is_some());
        let Some(stages) = def.map(|def| def.stages) else {
            return host.order(Command::cancel(who));
        };
        let lengths = [stages.intend, stages.commit, stages.recover, stages.settle].map(|it| it.0);
        let mut gesture = Gesture::new(&action, lengths);
        gesture.follows_speech = !is_face;
        self.floor.queue.clear();
        self.show(
            host,
            who,
            Show { name: &action, said, gesture: Some(gesture), ..Show::default() },
        );
        let lands_at = is_face.then_some(now + lengths[0] + lengths[1]);
        let attack = Attack { action, lands_at, has_landed: false, is_braced: false, smile: None };
        if let Some(round) = &mut self.round {
            round.attack = Some(attack);
        }
    }

    fn land_attack(&mut self, host: &mut Host) {
        let has_stand_in = self.has_stand_in();
        let (Some(round), Some(player)) = (&mut self.round, &self.player) else { return };
        let Some(attack) = &mut round.attack else { return };
        let (world, action) = (&host.world, attack.action.as_str());
        attack.has_landed = true;
        round.attacks_at = world.played_ms() + book::ms(world, "between_attacks");
        let freshness = round.hers.freshness(world, action, 0);
        round.hers.add(action, 0);
        if !has_stand_in {
            return;
        }
        let share = if attack.is_braced { book::number(world, "braced") } else { 1.0 };
        let amount =
            share * freshness * amusement(world, player, action, self.is_simulated, &mut self.luck);
        host.order(Command::add(Gauge::of(self.visitor, GIGGLES), amount).because(action));
        if book::strain(&host.world, self.visitor, GIGGLES) >= 1.0 {
            self.see_smile(host, Smile::Uncontrolled);
        } else if amount >= TWITCH {
            self.see_smile(host, Smile::Small);
        }
    }

    /// Tells what came of her latest attack.
    fn judge_attack(&mut self, host: &mut Host) {
        let attack = self.round.as_mut().and_then(|round| round.attack.take());
        let is_telling = |it: &Attack| !it.is_braced && (it.has_landed || it.smile.is_some());
        if let (Some(attack), Some(player)) = (attack.filter(is_telling), &self.player) {
            let Attack { action, smile, .. } = attack;
            let attempt = Attempt { player: player.id.clone(), tags: player.tags(), action, smile };
            tell(host, SmileEvent::AttackJudged(attempt));
        }
    }

    /// What the camera takes for a smile is none while the player talks, or has yet to settle.
    pub fn take_smile(&mut self, host: &mut Host, level: Smile) {
        let is_settled = |round: &Round| host.world.played_ms() >= round.settled_at;
        if !self.floor.is_player_speaking && self.round.as_ref().is_some_and(is_settled) {
            self.see_smile(host, level);
        }
    }

    /// A smile counts only in a round that is not paused.
    pub fn see_smile(&mut self, host: &mut Host, level: Smile) {
        let Some(round) = self.round.as_mut().filter(|round| round.paused_at.is_none()) else {
            return;
        };
        let before = round.attack.as_mut().and_then(|attack| attack.smile.replace(level));
        if before != Some(level) {
            host.tell(GameEventKind::Smiled { who: self.visitor, level });
        }
        match level {
            Smile::Uncontrolled => self.end_round(host, Some(self.opponent)),
            Smile::Small if before.is_none() => {
                self.show(host, self.visitor, Show { name: "slipped", ..Show::default() });
                self.reply_soon(host, "saw_a_twitch");
            }
            Smile::Small => {}
        }
    }

    pub fn reply_soon(&mut self, host: &Host, cue: &str) {
        self.floor.queue.clear();
        self.floor.add(cue, None);
        self.floor.free_at = host.world.played_ms() + DOUBLE_TAKE_MS;
    }

    pub fn running_round(&mut self) -> Result<&mut Round, Error> {
        let round = self.round.as_mut().ok_or_else(|| not_now("no round is under way"))?;
        round.paused_at.is_none().then_some(round).ok_or_else(|| not_now("the round is paused"))
    }

    pub fn brace(&mut self) -> Result<(), Error> {
        if !self.has_stand_in() {
            return Err(not_now("before a camera, a player keeps her own face straight"));
        }
        let round = self.running_round()?;
        let coming = round.attack.as_mut().filter(|it| !it.has_landed && !it.is_braced);
        let attack = coming.ok_or_else(|| not_now("no attack is coming"))?;
        round.braces = round.braces.checked_sub(1).ok_or_else(|| not_now("no brace is left"))?;
        attack.is_braced = true;
        Ok(())
    }

    pub fn end_round(&mut self, host: &mut Host, winner: Option<CharacterId>) {
        let who = self.opponent;
        self.judge_attack(host);
        self.break_off(host);
        (self.round, self.winner, self.phase) = (None, winner, Phase::Chat);
        self.floor.hears_until = 0;
        let (has_won, has_lost) = (winner == Some(who), winner == Some(self.visitor));
        let Self { record, .. } = self;
        record.rounds = record.rounds.saturating_add(1);
        record.wins = record.wins.saturating_add(has_lost.into());
        record.losses = record.losses.saturating_add(has_won.into());
        let (wins, losses) = (record.wins, record.losses);
        tell(host, SmileEvent::RoundEnded { who, winner, wins, losses });

        host.order(Command::did(self.visitor, "play_a_round").to(who).at_once());
        self.take_stock(host);
        if has_won {
            host.order(Command::feel(who, Emotion::Confidence, 0.8, "won_the_round"));
            self.show(host, self.visitor, Show { name: "lost", replaces: true, ..Show::default() });
        }
        self.floor.add(
            if has_won {
                "won"
            } else if has_lost {
                "lost"
            } else {
                "drew"
            },
            None,
        );
        self.rounds_left = self.rounds_left.map(|left| left.saturating_sub(1));
        match self.rounds_left {
            Some(0) => self.leave("goodbye"),
            _ => self.floor.add("again", Some(Phase::Again)),
        }
    }
}
