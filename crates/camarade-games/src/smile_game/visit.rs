//! One player's visit to one character: who she is, and how they stand.

use std::collections::BTreeSet;

use camarade::{CharacterId, Command, Emotion, Gauge, Random, World};
use serde::{Deserialize, Serialize};

use super::book::{self, GIGGLES, SMILE};
use super::floor::{Beat, Floor, tell};
use super::messages::{Phase, Sight, SmileEvent};
use super::player::{Closeness, Player, Record, tag_of};
use super::round::Round;
use crate::error::Error;
use crate::host::Host;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Visit {
    pub opponent: CharacterId,
    pub visitor: CharacterId,
    pub phase: Phase,
    pub sight: Sight,
    pub keeps_faces: bool,
    pub is_paced: bool,
    pub is_simulated: bool,
    pub rounds_left: Option<u32>,
    pub luck: Random,
    pub floor: Floor,
    /// Known once she has been named or recognised. Her record with the opponent is in `record`.
    pub player: Option<Player>,
    pub record: Record,
    pub closeness: Closeness,
    /// Who she may be, and whether she gave that name herself.
    pub guess: Option<(Player, bool)>,
    /// The question that waits for an answer, and whether it has been asked twice.
    pub question: Option<(Beat, bool)>,
    /// The styles of humour that she has been asked about today.
    pub asked: BTreeSet<String>,
    pub round: Option<Round>,
    /// Who won the latest round.
    pub winner: Option<CharacterId>,
}

pub fn not_now(why: &str) -> Error {
    Error::Input(why.into())
}

impl Visit {
    pub fn new(opponent: CharacterId, visitor: CharacterId, sight: Sight, luck: Random) -> Self {
        Self {
            opponent,
            visitor,
            phase: Phase::Looking,
            sight,
            keeps_faces: false,
            is_paced: false,
            is_simulated: false,
            rounds_left: None,
            luck,
            floor: Floor::default(),
            player: None,
            record: Record::default(),
            closeness: Closeness::Intro,
            guess: None,
            question: None,
            asked: BTreeSet::new(),
            round: None,
            winner: None,
        }
    }

    pub fn begin(&mut self, host: &mut Host) {
        self.clear_slate(host);
        // Only the game's `giggles` count against the player.
        host.order(Command::bound(Gauge::of(self.visitor, SMILE), 0.0, 0.0));
        tell(host, SmileEvent::VisitBegan { who: self.opponent });
        match self.sight {
            Sight::Off => self.floor.add("ask_name", Some(Phase::Naming)),
            Sight::Face => {}
            _ => self.floor.add("look", Some(Phase::Looking)),
        }
    }

    /// Nothing of one player may colour how the next is met.
    fn clear_slate(&mut self, host: &mut Host) {
        for who in [self.opponent, self.visitor] {
            host.order(Command::feel(who, Emotion::Neutral, 0.0, "a_new_visit"));
            host.order(Command::set(Gauge::mood(who), 0.0).because("a_new_visit"));
        }
        self.reset_urges(host);
        self.set_bond(host, "attraction", 0.0, "a_new_visit");
        self.take_stock(host);
    }

    pub fn urges(&self) -> [Gauge; 2] {
        [Gauge::of(self.opponent, SMILE), Gauge::of(self.visitor, GIGGLES)]
    }

    pub fn reset_urges(&self, host: &mut Host) {
        for urge in self.urges() {
            host.order(Command::unlock(urge.clone()));
            host.order(Command::set(urge, 0.0).because("a_straight_face"));
        }
    }

    fn set_bond(&self, host: &mut Host, part: &str, value: f64, reason: &str) {
        let gauge = Gauge::between(self.opponent, self.visitor, part);
        if host.world.value(&gauge) != Ok(value) {
            host.order(Command::set(gauge, value).because(reason));
        }
    }

    pub fn relationship(&self, world: &World) -> f64 {
        world.relationship(self.opponent, self.visitor).unwrap_or(0.0)
    }

    /// Brings her familiarity, her closeness and the visitor's tags up to date.
    pub fn take_stock(&mut self, host: &mut Host) {
        // As in ERiSA, she knows the player by the rounds that they have played.
        let rounds = f64::from(self.record.rounds);
        let known = rounds / (rounds + book::number(&host.world, "rounds_to_half_know")).max(1.0);
        self.set_bond(host, "familiarity", known, "rounds_played");

        let world = &host.world;
        let is_at_least = |fact| self.relationship(world) >= book::number(world, fact);
        self.closeness = match () {
            _ if self.player.is_none() => Closeness::Intro,
            _ if is_at_least("very_close") => Closeness::VeryClose,
            _ if self.record.visits > 1 || is_at_least("close") => Closeness::Close,
            _ => Closeness::Intro,
        };
        let mut hers = self.player.as_ref().map(Player::tags).unwrap_or_default();
        hers.extend(self.player.as_ref().map(|player| tag_of(&player.id)));
        hers.push(self.closeness.tag().into());
        let has = |tag: &str| world.value(&Gauge::of(self.visitor, tag)) == Ok(1.0);
        let stale = world.scenario().tags.iter().filter(|tag| has(tag) != hers.contains(tag));
        let changes: Vec<_> = stale.map(|tag| Command::tag(self.visitor, tag, !has(tag))).collect();
        changes.into_iter().for_each(|change| host.order(change));
    }

    pub fn recognise(
        &mut self,
        host: &mut Host,
        known: Option<Player>,
        is_sure: bool,
    ) -> Result<(), Error> {
        if self.player.is_some() {
            return Err(not_now("she already knows who has come"));
        }
        known.as_ref().map(Player::check).transpose()?;
        self.break_off(host);
        match known {
            Some(player) if is_sure => self.meet(host, player, "greet"),
            Some(player) => {
                self.guess = Some((player, false));
                self.floor.add("unsure", Some(Phase::Confirming));
            }
            None => self.floor.add("ask_name", Some(Phase::Naming)),
        }
        Ok(())
    }

    pub fn take_name(
        &mut self,
        host: &mut Host,
        name: &str,
        known: Option<Player>,
    ) -> Result<(), Error> {
        if self.player.is_some() {
            return Err(not_now("she already knows who has come"));
        }
        let newcomer = Player::new(name, self.luck)?;
        known.as_ref().map(Player::check).transpose()?;
        self.hear(host, &newcomer.name);
        self.break_off(host);
        match known {
            Some(player) => {
                self.guess = Some((player, true));
                self.floor.add("same_name", Some(Phase::Confirming));
            }
            None => self.meet(host, newcomer, "welcome"),
        }
        Ok(())
    }

    pub fn confirm(&mut self, host: &mut Host, is_right: bool) {
        match self.guess.take() {
            Some((player, _)) if is_right => self.meet(host, player, "greet"),
            Some((namesake, true)) => {
                let newcomer = Player::new(&namesake.name, self.luck.derive(&namesake.id));
                newcomer.into_iter().for_each(|player| self.meet(host, player, "welcome"));
            }
            _ => self.floor.add("ask_name", Some(Phase::Naming)),
        }
    }

    fn meet(&mut self, host: &mut Host, player: Player, cue: &str) {
        let (who, name) = (self.opponent, player.name.clone());
        self.record = player.records.get(host.world.key(who)).copied().unwrap_or_default();
        tell(host, SmileEvent::PlayerMet { who, name, visits: self.record.visits });
        self.record.visits = self.record.visits.saturating_add(1);
        let may_ask = self.keeps_faces && self.sight != Sight::Off && player.allows_face.is_none();
        (self.player, self.guess, self.phase) = (Some(player), None, Phase::Chat);
        self.set_bond(host, "attraction", self.record.attraction, "earlier_visits");
        self.take_stock(host);
        host.order(Command::did(self.visitor, "come_by").to(who).at_once());
        self.floor.add(cue, Some(Phase::Chat));
        match may_ask {
            true => self.floor.add("ask_consent", Some(Phase::Consent)),
            false => self.floor.add("small_talk", None),
        }
    }

    /// The player, with all that has happened so far.
    pub fn remembered(&self, world: &World) -> Option<Player> {
        let mut player = self.player.clone()?;
        let bond = world.bond(self.opponent, self.visitor).ok()?;
        let record = Record { attraction: bond.attraction, ..self.record };
        player.records.insert(world.key(self.opponent).into(), record);
        Some(player)
    }

    pub fn forget(&mut self, host: &mut Host) -> Result<(), Error> {
        let player = self.player.take().ok_or_else(|| not_now("she knows nothing to forget"))?;
        self.break_off(host);
        (self.record, self.round, self.winner) = (Record::default(), None, None);
        self.asked.clear();
        self.clear_slate(host);
        tell(host, SmileEvent::PlayerForgotten { player: player.id });
        self.leave("forget");
        Ok(())
    }

    pub fn leave(&mut self, cue: &str) {
        (self.phase, self.question, self.guess) = (Phase::Leaving, None, None);
        self.floor.add(cue, None);
    }

    pub fn close(&mut self, host: &mut Host) {
        self.break_off(host);
        (self.phase, self.round) = (Phase::Closed, None);
        self.reset_urges(host);
        let relationship = self.relationship(&host.world);
        tell(host, SmileEvent::VisitEnded { who: self.opponent, relationship });
    }

    /// The game's own slots in a line. `{wins}` and `{losses}` are the player's.
    pub fn fill(&self, slot: &str) -> Option<String> {
        let player = self.player.as_ref().or(self.guess.as_ref().map(|(player, _)| player));
        match slot {
            "name" => Some(player.map_or("stranger", |player| &player.name).into()),
            "wins" => Some(self.record.wins.to_string()),
            "losses" => Some(self.record.losses.to_string()),
            _ => None,
        }
    }
}
