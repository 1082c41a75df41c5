//! Carrying out a move, once the game has had its say.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::ties::Ties;
use crate::content::cue::Cue;
use crate::error::Error;
use crate::event::EventKind;
use crate::ids::{CharacterId, GroupId, RequestId};
use crate::limits;
use crate::reason::{Basis, Topic};
use crate::request::Request;
use crate::scenario::GroupDef;
use crate::sim::Sim;
use crate::sim::commands::not_now;
use crate::sim::reading::Reading;
use crate::society::{Move, Permission};
use crate::state::Asked;
use crate::state::society::{LostGroup, Plan};

impl Reading<'_> {
    /// The camp that would walk out, the weightiest of them first, if the rift is deep enough. The
    /// weaker camp goes, unless the game controls one of them.
    pub(super) fn seceders(&self, group: GroupId, ties: &Ties) -> Option<Vec<CharacterId>> {
        let settings = self.settings;
        let rift = ties
            .rift()
            .filter(|rift| rift.across < 0.0 && rift.within - rift.across > settings.split_rift)?;
        let weights = self.weights(group);
        let camp =
            |side: bool| ties.seats().filter(|seat| rift.sides[*seat] == side).collect::<Vec<_>>();
        let weigh = |camp: &Vec<usize>| camp.iter().map(|seat| weights[*seat]).sum::<f64>();
        let can_go =
            |camp: &Vec<usize>| camp.iter().all(|seat| self.is_her_own(ties.members[*seat]));
        let camps = [true, false].map(camp).into_iter().filter(can_go);
        let mut camp = camps.min_by(|a, b| weigh(a).total_cmp(&weigh(b)))?;
        let (first, _) = ties.best(|seat| camp.contains(&seat).then(|| weights[seat]))?;
        camp.sort_by_key(|seat| *seat != first);
        Some(camp.into_iter().map(|seat| ties.members[seat]).collect())
    }
}

impl Sim<'_> {
    /// Makes the move, or asks the game first.
    pub(super) fn attempt(&mut self, plan: Plan) {
        if !matches!(plan.kind, Move::Expel | Move::Dissolve) {
            self.settle(plan.who);
        }
        match self.read().permission_for(&plan) {
            Permission::Forbid => {}
            Permission::Allow => self.carry_out_move(plan),
            Permission::Confirm => {
                if plan.kind == Move::Expel {
                    // If the game says no, they do not put her through it again soon.
                    self.society_mut(plan.group).rests_until =
                        self.read().after(self.settings.movement_grudge);
                }
                let (id, deadline_ms) = self.ask(plan.who, Asked::Move(plan));
                let Plan { kind, who, group, other, .. } = plan;
                let request =
                    Request::Move { id, change: kind, who, group, other_group: other, deadline_ms };
                self.out.requests.push_back(request);
            }
        }
    }

    pub fn permit(&mut self, request: RequestId, is_allowed: bool) -> Result<(), Error> {
        let Some(&Asked::Move(plan)) = self.state.requests.get(&request) else {
            return Err(not_now("no such request for a move is open; it may have lapsed"));
        };
        self.state.requests.remove(&request);
        if is_allowed {
            self.carry_out_move(plan);
        }
        Ok(())
    }

    /// Does nothing if the world has moved on too far since the plan was made.
    pub(super) fn carry_out_move(&mut self, plan: Plan) {
        let (read, Plan { kind, who, group, other, .. }) = (self.read(), plan);
        if !self.state.characters.contains(who) {
            return;
        }
        let is_member = self.state.seat(who, group).is_some();
        match (kind, other) {
            (Move::Join, _) if !read.can_seat(who, group) => {}
            // The group that she leaves has its own permission to give.
            (Move::Join, Some(own)) if self.state.seat(who, own).is_some() => {
                self.attempt(Plan { other: Some(group), ..Plan::new(Move::Leave, who, own) })
            }
            (Move::Join, _) => self.admit(who, group, None),
            (Move::Found, _) => self.found(plan),
            _ if !is_member => {}
            (Move::Leave, Some(next)) if !read.can_seat(who, next) => {}
            (Move::Leave | Move::Expel, _) => self.part(plan),
            (Move::Split, _) => self.split(group),
            (Move::Dissolve, _) if read.has_player(group) => {}
            (Move::Dissolve, _) => self.dissolve(group),
        }
    }

    fn announce_move(
        &mut self,
        change: Move,
        who: Option<CharacterId>,
        group: GroupId,
        other_group: Option<GroupId>,
    ) {
        self.emit(EventKind::Regrouped { change, who, group, other_group });
    }

    fn admit(&mut self, who: CharacterId, group: GroupId, from: Option<GroupId>) {
        self.announce_move(Move::Join, Some(who), group, from);
        if self.join(who, group).is_ok() {
            self.cue_in(who, Cue::Admitted, group, None);
        }
    }

    fn part(&mut self, plan: Plan) {
        let Plan { kind, who, group, other, .. } = plan;
        self.announce_move(kind, Some(who), group, other);
        if kind == Move::Expel {
            let rests_until = self.read().after(self.settings.movement_settle);
            let society = self.society_mut(group);
            let foes = core::mem::take(&mut society.foes);
            society.rests_until = society.rests_until.min(rests_until);
            self.resent(who, kind, &foes, self.settings.expel_sting);
        }
        self.cue_in(who, if kind == Move::Expel { Cue::Expelled } else { Cue::Quits }, group, None);
        self.cast_adrift(who, group);
        self.shun(who, group);
        self.leave(who, group);
        if let Some(next) = other {
            self.admit(who, next, Some(group));
        }
        // One is no group, unless she is the player.
        let left = self.roll(group);
        match left[..] {
            [] if self.read().permission(group, Move::Dissolve) == Permission::Allow => {
                self.dissolve(group)
            }
            [last] if !self.state.characters[last].is_player => {
                self.attempt(Plan::new(Move::Dissolve, last, group))
            }
            _ => {}
        }
    }

    /// Unless she has one, she will look for another group like this one.
    fn cast_adrift(&mut self, who: CharacterId, group: GroupId) {
        let read = self.read();
        let mut others =
            self.state.characters[who].groups.iter().filter(|place| place.group != group);
        if others.all(|place| read.charter(place.group).kind != read.charter(group).kind) {
            self.roaming_mut(who).lost = Some(read.pattern(group));
        }
        self.schedule_pondering(who);
    }

    fn dissolve(&mut self, group: GroupId) {
        self.announce_move(Move::Dissolve, None, group, None);
        self.roll(group).into_iter().for_each(|who| self.cast_adrift(who, group));
        self.remove_group(group);
    }

    fn split(&mut self, group: GroupId) {
        let (read, ties) = (self.read(), self.read().ties(group));
        let (Some(camp), Some(rift)) = (read.seceders(group, &ties), ties.rift()) else { return };
        let (pattern, limit) = (read.pattern(group), self.settings.split_rift);
        let parts = [
            (Basis::Start, -limit),
            (Basis::Belonging, rift.within),
            (Basis::Attraction, -rift.across),
        ];
        let Some(offshoot) = self.open_group(camp[0], &pattern) else { return };
        self.announce_move(Move::Split, Some(camp[0]), group, Some(offshoot));
        self.cue_in(camp[0], Cue::Secedes, group, None);
        for &who in &camp {
            self.explain_parts(who, Topic::Splitting { group }, &parts);
            self.shun(who, group);
            self.leave(who, group);
        }
        self.move_in(&camp, offshoot, &pattern);
        for (ours, theirs) in [(group, offshoot), (offshoot, group)] {
            self.take_stance(ours, theirs, rift.across, Basis::Rivalry);
        }
    }

    fn found(&mut self, plan: Plan) {
        let (read, who) = (self.read(), plan.who);
        let Some(lost) = read.roaming(who).and_then(|roaming| roaming.lost.clone()) else { return };
        let is_adrift = |who: &CharacterId| {
            self.state.characters.contains(*who)
                && read.is_adrift(*who, lost.charter.kind.as_deref())
        };
        let Some(with) = plan.with.filter(|with| is_adrift(with) && is_adrift(&who)) else {
            return;
        };
        let Some(group) = self.open_group(who, &lost) else { return };
        self.announce_move(Move::Found, Some(who), group, None);
        for (founder, fellow) in [(who, with), (with, who)] {
            let liking = self.read().attraction(founder, fellow);
            self.explain_parts(founder, Topic::Joining { group }, &[(Basis::Attraction, liking)]);
        }
        self.move_in(&[who, with], group, &lost);
        self.cue_in(who, Cue::Founds, group, Some(with));
    }

    /// An empty group after a pattern, named for its founder.
    fn open_group(&mut self, founder: CharacterId, pattern: &LostGroup) -> Option<GroupId> {
        if self.state.groups.len() >= limits::CHARACTERS {
            return None;
        }
        let (key, count) = loop {
            let count = &mut self.roaming_mut(founder).groups_founded;
            *count += 1;
            let count = *count;
            let key = format!("{}_founded_{count}", self.state.characters[founder].key);
            if !self.state.group_keys.contains_key(key.as_str()) {
                break (key, count);
            }
        };
        let title = pattern.charter.offshoot.as_deref().unwrap_or("{founder}'s group");
        let mut name: String =
            title.replacen("{founder}", self.state.characters[founder].shown_name(), 1);
        if count > 1 {
            name = [name, count.to_string()].join(" ");
        }
        let group = self.add_group(&key, &GroupDef { name: Some(name), ..GroupDef::default() });
        self.society_mut(group).charter = pattern.charter.clone();
        Some(group)
    }

    fn move_in(&mut self, members: &[CharacterId], group: GroupId, pattern: &LostGroup) {
        for &who in members {
            self.settle(who);
            self.join(who, group).ok();
        }
        let task = pattern.task.as_deref().and_then(|task| self.find_task(task).ok());
        self.set_task(group, task);
    }
}
