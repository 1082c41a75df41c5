//! Finding a story's turning points as it goes, in bounded memory.

use std::collections::BTreeMap;

use camarade::{CharacterId, EventKind, GroupId, Interaction, Occasion, Setting, Stage, World};
use camarade_games::{Playthrough, Told};

use super::lead::Lead;
use super::{Focus, NOTICEABLE};
use crate::terminal::clean;
use crate::words::{count, list, name, signed, spaced, verb_for};

const KEPT_OF_EACH_KIND: usize = 8;
/// Harsh words closer together than this are one quarrel.
const QUARREL_GAP_MS: u64 = 8_000;
const LEAST_QUARREL: u32 = 3;
/// By this long after a selfish act, everyone has judged it.
const FALLOUT_MS: u64 = 4_000;
const STRONG_BOND: f64 = 50.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum TurnKind {
    Leader,
    Quarrel,
    Selfishness,
    Falling,
    Warming,
    Membership,
}

/// A turning point.
#[derive(Clone, Debug)]
pub struct Turn {
    pub time_ms: u64,
    pub group: Option<GroupId>,
    pub text: String,
    kind: TurnKind,
    /// How it ranks among those of its kind.
    weight: f64,
}

/// The turning points of each featured group.
#[derive(Default)]
pub struct Chronicles(BTreeMap<Option<GroupId>, Chronicle>);

impl Chronicles {
    pub fn new(world: &World, focus: &Focus) -> Self {
        let is_roles = |it: &Setting| it.key == "model.roles" && it.value == "on";
        let has_roles = world.settings().iter().any(is_roles);
        let start = |&group| {
            let lead = Lead::new(world, group);
            (group, Chronicle { group, lead, has_roles, ..Chronicle::default() })
        };
        Self(focus.featured.iter().map(start).collect())
    }

    /// Takes in an event, and gives the turn that it makes at once, if any.
    pub fn hear(
        &mut self,
        play: &Playthrough,
        told: &Told,
        group: Option<GroupId>,
    ) -> Option<Turn> {
        let Told::World(event) = told else { return None };
        self.0.get_mut(&group)?.hear(play, event.time_ms, &event.kind)
    }

    /// Looks at the world after a beat's events, and gives any changes of leader.
    pub fn look(&mut self, world: &World) -> Vec<Turn> {
        let look = |chronicle: &mut Chronicle| {
            let text =
                chronicle.lead.look(world, chronicle.group?).filter(|_| !chronicle.has_roles)?;
            // The latest change is the one that explains the ending.
            Some(chronicle.keep(TurnKind::Leader, world.time_ms(), world.time_ms() as f64, text))
        };
        self.0.values_mut().filter_map(look).collect()
    }

    /// Whether looking would find nothing until something else happens.
    pub fn is_settled(&self) -> bool {
        self.0.values().all(|chronicle| chronicle.lead.is_settled())
    }

    /// Ends whatever was still going on.
    pub fn close(mut self) -> Self {
        self.0.values_mut().for_each(|chronicle| chronicle.settle(u64::MAX));
        self
    }

    /// A group's greatest turning points, of as many kinds as there are, in the order of time.
    pub fn greatest(&self, group: Option<GroupId>, most: usize) -> Vec<&Turn> {
        let Some(chronicle) = self.0.get(&group) else { return Vec::new() };
        let of_rank = |rank| chronicle.turns.values().filter_map(move |turns| turns.get(rank));
        let mut turns: Vec<_> = (0..KEPT_OF_EACH_KIND).flat_map(of_rank).take(most).collect();
        turns.sort_by_key(|turn| turn.time_ms);
        turns
    }
}

#[derive(Default)]
struct Chronicle {
    group: Option<GroupId>,
    /// Of each kind, the weightiest first.
    turns: BTreeMap<TurnKind, Vec<Turn>>,
    lead: Lead,
    /// The engine says who leads, so positions are not read for it.
    has_roles: bool,
    /// The last level that each bond reached, from -2 to 2.
    levels: BTreeMap<(CharacterId, CharacterId), i8>,
    quarrel: Option<Quarrel>,
    selfish_acts: Vec<SelfishAct>,
}

struct Quarrel {
    start_ms: u64,
    last_ms: u64,
    speakers: Vec<String>,
    target: String,
    has_one_target: bool,
    remarks: u32,
}

struct SelfishAct {
    time_ms: u64,
    who: CharacterId,
    text: String,
    position_before: f64,
    scolders: Vec<String>,
}

fn level(attraction: f64) -> i8 {
    let size =
        i8::from(attraction.abs() >= 2.0 * NOTICEABLE) + i8::from(attraction.abs() >= STRONG_BOND);
    if attraction < 0.0 { -size } else { size }
}

impl Chronicle {
    fn keep(&mut self, kind: TurnKind, time_ms: u64, weight: f64, text: String) -> Turn {
        let turn = Turn { time_ms, group: self.group, text, kind, weight };
        let turns = self.turns.entry(turn.kind).or_default();
        turns.insert(turns.partition_point(|kept| kept.weight >= weight), turn.clone());
        turns.truncate(KEPT_OF_EACH_KIND);
        turn
    }

    fn hear(&mut self, play: &Playthrough, time_ms: u64, event: &EventKind) -> Option<Turn> {
        let world = play.world();
        self.settle(time_ms);
        self.lead.stir();
        match *event {
            EventKind::Remarked {
                who,
                to: Some(to),
                means: Interaction::Discourage,
                occasion,
                ..
            } => {
                let act = self.selfish_acts.iter_mut().rfind(|act| act.who == to);
                match act.filter(|_| occasion == Occasion::Selfishness) {
                    Some(act) => act.scolders.push(name(world, who)),
                    None => self.harsh_word(world, time_ms, who, to),
                }
            }
            EventKind::Stage { who, action, subject, to, stage, success, led_by: None, .. }
                if stage == Stage::Outcome && success == Some(true) =>
            {
                let def = world.scenario().actions.get(world.action_key(action))?;
                if def.selfish {
                    let name = name(world, who);
                    let deed = verb_for(&name, &clean(&play.step_text(action, subject)));
                    let text = format!("{name} {deed}");
                    let (position_before, scolders) = (self.lead.position(who), Vec::new());
                    let act = SelfishAct { time_ms, who, text, position_before, scolders };
                    self.selfish_acts.push(act);
                } else if def.means == Some(Interaction::Discourage) {
                    self.harsh_word(world, time_ms, who, to?);
                }
            }
            EventKind::BondChanged { who, towards, attraction, delta, .. } => {
                return self.bond_turn(world, time_ms, (who, towards), attraction, delta);
            }
            EventKind::Role { who, role, held: true, .. } if time_ms > 0 => {
                let (name, role) = (name(world, who), clean(&spaced(world.word(role))));
                let text = format!("{name} {} the {role}.", verb_for(&name, "become"));
                self.keep(TurnKind::Leader, time_ms, time_ms as f64, text);
            }
            EventKind::Joined { who, .. } | EventKind::Left { who, .. } if time_ms > 0 => {
                let name = name(world, who);
                let deed = match event {
                    EventKind::Joined { .. } => "join the group",
                    _ if world.exists(who) => "leave the group",
                    _ => "be gone",
                };
                let deed = verb_for(&name, deed);
                self.keep(TurnKind::Membership, time_ms, 0.0, format!("{name} {deed}."));
            }
            _ => {}
        }
        None
    }

    fn harsh_word(&mut self, world: &World, time_ms: u64, who: CharacterId, to: CharacterId) {
        let quarrel = self.quarrel.get_or_insert_with(|| Quarrel {
            start_ms: time_ms,
            last_ms: time_ms,
            speakers: Vec::new(),
            target: name(world, to),
            remarks: 0,
            has_one_target: true,
        });
        (quarrel.last_ms, quarrel.remarks) = (time_ms, quarrel.remarks.saturating_add(1));
        quarrel.has_one_target &= quarrel.target == name(world, to);
        let speaker = name(world, who);
        if !quarrel.speakers.contains(&speaker) {
            quarrel.speakers.push(speaker);
        }
    }

    /// Writes up the quarrel and the selfish acts that are over by now.
    fn settle(&mut self, time_ms: u64) {
        if let Some(quarrel) = self.quarrel.take_if(|q| time_ms - q.last_ms > QUARREL_GAP_MS)
            && quarrel.remarks >= LEAST_QUARREL
        {
            let Quarrel { start_ms, speakers, target, remarks, has_one_target, .. } = quarrel;
            let (who, words) = (list(&speakers, 4), count(remarks, "harsh word"));
            let text = match speakers.len() {
                1 => format!("{who} {} {target}: {words} in a row.", verb_for(&who, "hound")),
                _ if !has_one_target => format!("{who} quarrel: {words} in a row."),
                _ => format!("{who} round on {target}: {words} in a row."),
            };
            self.keep(TurnKind::Quarrel, start_ms, remarks.into(), text);
        }
        while self.selfish_acts.first().is_some_and(|act| time_ms - act.time_ms > FALLOUT_MS) {
            let SelfishAct { time_ms, who, mut text, position_before, scolders } =
                self.selfish_acts.remove(0);
            let position = self.lead.position(who);
            let has_fallen = position.round() < position_before.round();
            if !scolders.is_empty() {
                text += &format!(", to the anger of {}", list(&scolders, 3));
            }
            if has_fallen {
                text += &format!(" (position {position_before:.0}% → {position:.0}%)");
            }
            if has_fallen || !scolders.is_empty() {
                let weight = position_before - position + scolders.len() as f64;
                self.keep(TurnKind::Selfishness, time_ms, weight, text + ".");
            }
        }
    }

    /// A bond turns when it reaches a new height or changes sign; hovering at an edge is no turn.
    fn bond_turn(
        &mut self,
        world: &World,
        time_ms: u64,
        pair: (CharacterId, CharacterId),
        attraction: f64,
        delta: f64,
    ) -> Option<Turn> {
        let known = self.levels.entry(pair).or_insert_with(|| level(attraction - delta));
        let (before, now) = (*known, level(attraction));
        let is_reversal = before * now < 0;
        if !is_reversal && now.abs() <= before.abs() {
            return None;
        }
        *known = now;
        let verb = match now {
            _ if is_reversal && now < 0 => "turn against",
            _ if is_reversal => "come round to",
            ..=-2 => "come to loathe",
            -1 => "take a dislike to",
            1 => "take a liking to",
            _ => "grow devoted to",
        };
        let (who, other) = (name(world, pair.0), name(world, pair.1));
        let text = format!("{who} {} {other} ({}).", verb_for(&who, verb), signed(attraction));
        let kind = if now < 0 { TurnKind::Falling } else { TurnKind::Warming };
        let weight = f64::from(now.abs()) + if is_reversal { 2.0 } else { 0.0 };
        Some(self.keep(kind, time_ms, weight, text))
    }
}
