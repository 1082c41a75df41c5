//! From events to entries. It reads bonds at the end of the beat in which an event falls.

use std::collections::{BTreeMap, VecDeque};

use camarade::{
    ActionId, CharacterId, Event, EventKind, GroupId, Interaction, Move, RoleChange, Stage, World,
};
use camarade_games::{Playthrough, is_act};
use camarade_wire::json::sort_by_name;

use super::census::{Tally, attraction, mean, members};
use super::dealings::{Dealings, Deed, Tale};
use super::entry::{Discord, Entry, Split, Tie, Vote, What};
use crate::terminal::clean;

/// Hearsay that has moved her less than this has swayed nobody.
const LEAST_SWAY: f64 = 3.0;

pub struct Scribe {
    dealings: Dealings,
    tally: Tally,
    /// As of the event being read.
    crews: BTreeMap<GroupId, Vec<CharacterId>>,
    /// The vote that is being counted, or has just been.
    vote: Vote,
    /// The tale that is being believed, whose effect the next events give.
    tale: Option<Tale>,
    /// How the one who is changing crews stood with her old one.
    parting: Option<(GroupId, Discord)>,
    last_failure: Option<ActionId>,
}

impl Scribe {
    pub fn new(world: &World) -> Self {
        Self {
            dealings: Dealings::default(),
            tally: Tally::default(),
            crews: world.groups().map(|crew| (crew, members(world, crew))).collect(),
            vote: Vote::default(),
            tale: None,
            parting: None,
            last_failure: None,
        }
    }

    pub fn take_tally(&mut self) -> Tally {
        std::mem::take(&mut self.tally)
    }

    pub fn hear(&mut self, play: &Playthrough, event: &Event, entries: &mut VecDeque<Entry>) {
        let (world, time_ms) = (play.world(), event.time_ms);
        self.tally.acts += u64::from(is_act(world, &event.kind));
        self.note_dealings(world, event);
        let just_now = entries.back_mut().filter(|entry| entry.time_ms == time_ms);
        match (event.kind, just_now) {
            (EventKind::Said(said), Some(entry))
                if said.who == entry.who && said.group == Some(entry.crew) =>
            {
                entry.words.get_or_insert_with(|| clean(&play.text(&said)));
            }
            (
                EventKind::Role { who, held: true, why: RoleChange::Deposed, .. },
                Some(Entry { what: What::Deposed { heir, .. }, .. }),
            ) => *heir = Some(who),
            (kind, _) => {
                let Some((who, crew, what)) = self.entry(world, kind) else { return };
                let entry = Entry { time_ms, who, crew, what, words: None };
                self.tally.moves += u64::from(entry.is_move());
                self.tally.refusals += u64::from(matches!(entry.what, What::Refused(_)));
                entries.push_back(entry);
            }
        }
    }

    fn note_dealings(&mut self, world: &World, event: &Event) {
        let time_ms = event.time_ms;
        if let Some(tale) = &mut self.tale {
            match event.kind {
                EventKind::BondChanged { who, towards, delta, cause: Some(action), .. }
                    if (who, towards, action) == (tale.hearer, tale.deed.by, tale.deed.action)
                        && time_ms == tale.time_ms =>
                {
                    tale.effect += delta;
                }
                EventKind::Heard { .. } => self.finish_tale(),
                _ if time_ms > tale.time_ms => self.finish_tale(),
                _ => {}
            }
        }
        match event.kind {
            EventKind::Remarked { who, to: Some(to), means, .. } => {
                self.dealings.treat(who, to, means.is_positive());
            }
            EventKind::Stage { stage: Stage::Outcome, success: Some(false), action, .. } => {
                self.last_failure = Some(action);
            }
            EventKind::Stage { stage: Stage::Outcome, who, action, to, .. } => {
                let Some(def) = world.scenario().actions.get(world.action_key(action)) else {
                    return;
                };
                let is_kind = def.means.filter(|it| !it.is_instrumental());
                let deed = Deed { time_ms, by: who, action, to };
                let size = def.size.unwrap_or(1.0);
                self.dealings.note(deed, is_kind.map(Interaction::is_positive), size);
            }
            EventKind::Heard { who, from, by, to, action, retellings, believed, .. } => {
                self.tally.tales += 1;
                let deed = self.dealings.find(by, action, to).filter(|_| believed);
                let (hearer, teller, effect) = (who, from, 0.0);
                self.tale =
                    deed.map(|deed| Tale { deed, time_ms, hearer, teller, retellings, effect });
            }
            EventKind::Joined { who, group, .. } => {
                let crew = self.crews.entry(group).or_default();
                crew.retain(|other| *other != who);
                crew.push(who);
            }
            EventKind::Left { who, group, .. } => {
                let crew = self.crews.entry(group).or_default();
                crew.retain(|other| *other != who);
                if crew.is_empty() {
                    self.crews.remove(&group);
                }
            }
            _ => {}
        }
    }

    fn finish_tale(&mut self) {
        self.tale.take().into_iter().for_each(|tale| self.dealings.believe(tale));
    }

    fn entry(&mut self, world: &World, event: EventKind) -> Option<(CharacterId, GroupId, What)> {
        Some(match event {
            EventKind::Discontent { who, group, unhappy: true, .. } => (who, group, What::Unhappy),
            EventKind::Defied { who, group, action, .. } => (who, group, What::Defied(action)),
            EventKind::Role { who, group, held: false, why: RoleChange::Deposed, .. } => {
                (who, group, What::Deposed { heir: None, step: self.last_failure })
            }
            EventKind::Role { who, group, role, held: true, .. } => match world.word(role) {
                "leader" => (who, group, What::Leader),
                "peacemaker" => (who, group, What::Peacemaker),
                "outcast" => (who, group, What::Outcast),
                _ => return None,
            },
            EventKind::MotionVoted { who, motion, about, in_favour, .. } => {
                self.count_vote(world, who, about, in_favour == (motion == Move::Join));
                return None;
            }
            EventKind::MotionDecided { who, group, motion, about, passed, .. } => {
                let vote = Vote { mover: Some(who), ..std::mem::take(&mut self.vote) };
                let what = match (motion, passed) {
                    _ if vote.foes + vote.friends == 0 => return None,
                    (Move::Join, true) => return None,
                    (Move::Join, false) => What::Refused(vote),
                    (_, true) => What::Expelled(vote, self.discord(world, about, group)),
                    (_, false) => What::Spared(vote),
                };
                (about, group, what)
            }
            EventKind::Regrouped { change: Move::Dissolve, group, .. } => {
                let members = self.members(world, group);
                (*members.first()?, group, What::Dissolved { members: members.len() })
            }
            EventKind::Regrouped { change, who: Some(who), group, other_group, .. } => {
                (who, group, self.regrouping(world, change, who, group, other_group)?)
            }
            _ => return None,
        })
    }

    fn regrouping(
        &mut self,
        world: &World,
        change: Move,
        who: CharacterId,
        crew: GroupId,
        other: Option<GroupId>,
    ) -> Option<What> {
        let dearest = |people: Vec<CharacterId>| {
            let ties = people.into_iter().filter(|other| *other != who);
            ties.map(|other| self.tie(world, who, other, true))
                .max_by(|a, b| a.mutual.total_cmp(&b.mutual))
        };
        Some(match (change, other) {
            (Move::Leave, None) => What::Quit(self.discord(world, who, crew)),
            (Move::Leave, Some(_)) => {
                self.parting = Some((crew, self.discord(world, who, crew)));
                return None;
            }
            (Move::Join, _) => {
                let friend = dearest(self.members(world, crew)).filter(|tie| tie.mutual > 0.0);
                What::Joined { from: self.parting.take(), friend }
            }
            (Move::Found, _) => What::Founded { with: dearest(members(world, crew)) },
            (Move::Split, Some(offshoot)) => {
                let (leavers, mut stayers) = (members(world, offshoot), self.members(world, crew));
                stayers.retain(|who| !leavers.contains(who));
                let pairs = leavers.iter().flat_map(|a| stayers.iter().map(move |b| (*a, *b)));
                let feuds = pairs.map(|(a, b)| (a, self.tie(world, a, b, false)));
                let feud = feuds.min_by(|a, b| a.1.mutual.total_cmp(&b.1.mutual));
                What::Split(Box::new(Split { offshoot, leavers, stayers, feud }))
            }
            _ => return None,
        })
    }

    fn count_vote(&mut self, world: &World, voter: CharacterId, about: CharacterId, is_for: bool) {
        *if is_for { &mut self.vote.friends } else { &mut self.vote.foes } += 1;
        let (record, liking) = (self.dealings.of(about, voter), attraction(world, voter, about));
        let is_swayed = liking < 0.0 && record.hearsay <= (liking / 2.0).min(-LEAST_SWAY);
        self.vote.swayed_by.extend(record.worst_tale.filter(|_| !is_for && is_swayed));
    }

    fn members(&self, world: &World, crew: GroupId) -> Vec<CharacterId> {
        sort_by_name(world, self.crews.get(&crew).into_iter().flatten().copied())
    }

    fn tie(&self, world: &World, who: CharacterId, other: CharacterId, is_kind: bool) -> Tie {
        let [given, taken] = [(who, other), (other, who)].map(|(doer, other)| {
            let record = self.dealings.of(doer, other);
            if is_kind { record.kindnesses } else { record.slights }
        });
        let mutual = (attraction(world, who, other) + attraction(world, other, who)) / 2.0;
        Tie { other, mutual, given, taken }
    }

    fn discord(&self, world: &World, who: CharacterId, crew: GroupId) -> Discord {
        let mut others = self.members(world, crew);
        others.retain(|other| *other != who);
        let ties = others.iter().map(|other| self.tie(world, who, *other, false));
        Discord {
            regard: mean(others.iter().map(|other| attraction(world, *other, who))),
            foe: ties.min_by(|a, b| a.mutual.total_cmp(&b.mutual)).filter(|tie| tie.mutual < 0.0),
        }
    }
}
