//! Who sees what, and when.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::Sim;
use super::situation::Situation;
use crate::content::cue::{Cue, Moment};
use crate::emotion::Emotion;
use crate::event::Stage;
use crate::ids::{CharacterId, GroupId};
use crate::scenario::Autonomy;
use crate::settings::{GroupModel, Staging};
use crate::state::activity::{Happening, Order, Sight};
use crate::state::affect::remaining;
use crate::state::agenda::{Due, Timer};
use crate::state::arena::Slot;
use crate::state::bond::SeenFeeling;

/// Whom a sight reaches, unless the game has listed its witnesses.
#[derive(Clone, Copy)]
enum Audience {
    One(CharacterId),
    Members(GroupId),
    /// The doer's group-mates, her target, and whoever the game has put beside her.
    Around,
}

impl Sim<'_> {
    /// Each witness takes it in after a delay of her own. The performers do at once, unless foiled.
    pub(super) fn show(&mut self, sight: Sight, order: &Order) {
        if self.settings.staging == Staging::Atomic
            && matches!(sight, Sight::Stage(Stage::Commit | Stage::Settle))
        {
            return;
        }
        let audience = match (&sight, order.group, order.target) {
            // Only the article's observers take any notice of a vote.
            (Sight::Ballot { .. }, _, Some(proposer))
                if self.settings.group_model != GroupModel::Classic =>
            {
                Audience::One(proposer)
            }
            (Sight::Ballot { .. } | Sight::Proposal { .. }, Some(group), _) => {
                Audience::Members(group)
            }
            _ => Audience::Around,
        };
        let is_experienced = matches!(sight, Sight::Stage(Stage::Outcome) | Sight::Ballot { .. });
        let shared_strength = if is_experienced { self.shared_strength(order) } else { None };
        let is_news = self.settings.gossip && matches!(sight, Sight::Stage(Stage::Outcome));
        let rumour = if is_news { self.begin_rumour(order) } else { None };
        let id = self.record(Happening {
            sight,
            order: order.clone(),
            shared_strength,
            witnesses_left: 0,
            rumour,
        });
        let mut witnesses_left = self.send_percepts(audience, order, id);
        let Some(mut happening) = self.state.happenings.lend(id) else { return };
        if is_experienced && order.is_foiled && !order.is_immediate {
            // What stopped her was another's doing, which she is the last to take in.
            let at = self.state.played() + self.slowest_perception();
            for who in order.performers() {
                let performer = &mut self.state.characters[who];
                performer.last_percept_at = performer.last_percept_at.max(at);
                self.set_timer(who, at, Due::Percept(who, id));
                witnesses_left += 1;
            }
        } else if is_experienced {
            // After the percepts are sent, so that witnesses see the deed before the doer's face.
            order.performers().for_each(|who| self.experience(who, &happening));
        }
        (happening.witnesses_left, happening.order.witnesses) = (witnesses_left, None);
        self.keep_for_witnesses(id, happening);
    }

    /// Shows something that nobody did to one witness, the order's `who`.
    pub(super) fn tell(&mut self, sight: Sight, order: Order) {
        let (who, is_immediate) = (order.who, order.is_immediate);
        let id = self.record(Happening {
            sight,
            order,
            shared_strength: None,
            witnesses_left: 1,
            rumour: None,
        });
        self.schedule_percept(who, None, is_immediate, id);
    }

    pub(super) fn slowest_perception(&self) -> u64 {
        self.settings.perception_slowest.max(self.settings.perception_fastest).0
    }

    fn record(&mut self, happening: Happening) -> Slot {
        let boxed = match self.out.scratch.spare_happenings.pop() {
            Some(mut spare) => {
                *spare = happening;
                spare
            }
            None => Box::new(happening),
        };
        self.state.happenings.insert(boxed)
    }

    fn keep_for_witnesses(&mut self, id: Slot, happening: Box<Happening>) {
        if happening.witnesses_left == 0 {
            self.state.happenings.release(id);
            self.out.scratch.spare_happenings.push(happening);
        } else {
            self.state.happenings.give_back(id, happening);
        }
    }

    /// In a group with one view, strength is worked out once instead of by every witness.
    fn shared_strength(&self, order: &Order) -> Option<f64> {
        let (read, id) = (self.read(), order.group?);
        let group = self.state.groups.get(id).filter(|group| !group.views.are_personal())?;
        let scales = read.scales(group, self.state.seat(order.who, id)?).impartial();
        Some(read.strength(order, id, &scales))
    }

    /// Returns the number of witnesses.
    fn send_percepts(&mut self, audience: Audience, order: &Order, id: Slot) -> u32 {
        if let Some(witnesses) = &order.witnesses {
            return witnesses.iter().map(|who| self.send_percept(*who, order, id)).sum();
        }
        if self.state.tracks_presence {
            let buffer = core::mem::take(&mut self.out.scratch.witnesses);
            let mut present = self.those_present(audience, order, buffer);
            let sent = present.drain(..).map(|who| self.send_percept(who, order, id)).sum();
            self.out.scratch.witnesses = present;
            return sent;
        }
        match audience {
            Audience::One(who) => self.send_percept(who, order, id),
            Audience::Members(group) => self.send_to_members(group, order, id, |_, _| true),
            Audience::Around => {
                let mut sent = 0;
                for index in 0..self.state.characters[order.who].groups.len() {
                    let group = self.state.characters[order.who].groups[index].group;
                    // One who shares several groups with the doer sees it once.
                    sent += self.send_to_members(group, order, id, |sim, who| {
                        index == 0 || sim.state.shared_group(order.who, who) == Some(group)
                    });
                }
                let outsider =
                    order.target.filter(|who| self.state.shared_group(order.who, *who).is_none());
                sent + outsider.map_or(0, |who| self.send_percept(who, order, id))
            }
        }
    }

    /// The audience, in a world where not everyone is within reach. A target always is, unless away.
    fn those_present(
        &self,
        audience: Audience,
        order: &Order,
        mut all: Vec<CharacterId>,
    ) -> Vec<CharacterId> {
        let read = self.read();
        let members = |group| self.state.groups[group].members.iter().map(|member| member.who);
        match audience {
            Audience::One(_) => {}
            Audience::Members(group) => all.extend(members(group)),
            Audience::Around => {
                let groups =
                    self.state.characters[order.who].groups.iter().map(|place| place.group);
                let gathered =
                    groups.filter(|group| self.state.groups[*group].autonomy != Autonomy::Away);
                all.extend(gathered.flat_map(members).chain(read.bystanders(order.who)));
            }
        }
        all.retain(|who| read.reaches(order.who, *who));
        all.extend(order.target.filter(|who| {
            self.state.characters.contains(*who) && read.autonomy(*who) != Autonomy::Away
        }));
        read.in_order(all)
    }

    fn send_to_members(
        &mut self,
        group: GroupId,
        order: &Order,
        id: Slot,
        sees: impl Fn(&Self, CharacterId) -> bool,
    ) -> u32 {
        let mut sent = 0;
        for seat in 0..self.state.groups[group].members.len() {
            let who = self.state.groups[group].members[seat].who;
            if sees(self, who) {
                sent += self.send_percept(who, order, id);
            }
        }
        sent
    }

    fn send_percept(&mut self, who: CharacterId, order: &Order, id: Slot) -> u32 {
        let sees = !order.is_performer(who) && self.state.characters.contains(who);
        if sees {
            self.schedule_percept(who, Some(order.who), order.is_immediate, id);
            if self.settings.gossip
                && let Some(rumour) = self.state.happenings[id].rumour
            {
                self.count_as_knowing(who, rumour);
            }
        }
        sees.into()
    }

    fn schedule_percept(
        &mut self,
        who: CharacterId,
        doer: Option<CharacterId>,
        is_immediate: bool,
        id: Slot,
    ) {
        let (settings, now, played) = (self.settings, self.state.now(), self.state.played());
        let witness = &mut self.state.characters[who];
        let mut at = played;
        if !is_immediate {
            let mut share = witness.dice.perception.unit();
            if witness.bearing.looks_at == doer {
                share *=
                    1.0 - settings.perception_attention * f64::from(witness.bearing.attention(now));
            }
            let surprise = witness.affect.level(Emotion::Surprise);
            if surprise > 0.0 {
                let left =
                    remaining(now - witness.affect.since, settings.surprise_half_life.0 as f32);
                share += (1.0 - share) * f64::from(surprise * left);
            }
            let fastest = settings.perception_fastest.0;
            let spread = settings.perception_slowest.0.saturating_sub(fastest);
            let delay = fastest + ((share * (spread + 1) as f64) as u64).min(spread);
            // She takes things in in the order that they happened. The earlier one was also due
            // within the longest delay, so waiting for it never makes this one late.
            at = witness.last_percept_at.max(played + delay);
            witness.last_percept_at = at;
        }
        let timer = witness.dice.timer(at, Due::Percept(who, id));
        self.state.agenda.add(timer);
    }

    /// Reads what a batch of percepts is about to need. In a large world the time goes in waiting
    /// for memory, and these loads, which do not depend on each other, wait side by side.
    pub(super) fn warm_up(&self, due: &[Timer]) {
        let percepts = due.iter().filter_map(|timer| match timer.due {
            Due::Percept(who, id) => {
                Some((self.state.characters.get(who)?, self.state.happenings.get(id)?))
            }
            _ => None,
        });
        let mut sum = 0u64;
        for (witness, happening) in percepts.clone() {
            sum ^= witness.affect.since
                ^ witness.dice.lot
                ^ witness.personality.openness.to_bits()
                ^ u64::from(witness.bearing.looks_at.is_some());
            sum ^= u64::from(happening.witnesses_left ^ happening.order.subject)
                ^ (witness.bonds.all().len() + witness.groups.len()) as u64;
        }
        for (witness, happening) in percepts {
            if let Some(bond) = witness.bonds.get(happening.order.who) {
                sum ^= bond.attraction.to_bits()
                    ^ bond.seen_feeling.at
                    ^ u64::from(bond.prospect.to_bits());
            }
        }
        core::hint::black_box(sum);
    }

    pub(super) fn perceive(&mut self, who: CharacterId, id: Slot) {
        let Some(mut happening) = self.state.happenings.lend(id) else { return };
        let characters = &self.state.characters;
        if characters.contains(who) && characters.contains(happening.order.who) {
            if !happening.order.partners.is_empty() {
                happening.order.partners.retain(|partner| characters.contains(*partner));
            }
            self.take_in(who, &happening);
        }
        happening.witnesses_left -= 1;
        self.keep_for_witnesses(id, happening);
    }

    fn take_in(&mut self, who: CharacterId, happening: &Happening) {
        let (order, now) = (&happening.order, self.state.now());
        if order.is_foiled && order.is_performer(who) {
            return self.experience(who, happening);
        }
        if matches!(
            happening.sight,
            Sight::Stage(Stage::Intend | Stage::Commit | Stage::Outcome)
                | Sight::Proposal { .. }
                | Sight::Ballot { .. }
        ) {
            self.state.characters[who].bearing.look_at(now, order.who);
        }
        match happening.sight {
            Sight::Stage(Stage::Outcome) => {
                self.note_stage(who, order, Stage::Recover);
                self.experience(who, happening);
                if let Some(rumour) = happening.rumour {
                    self.witness_rumour(who, rumour);
                }
            }
            Sight::Stage(stage) => {
                self.note_stage(who, order, stage);
                self.react_to_stage(who, order, stage);
                if let Some(moment) = Moment::of(stage, order.success) {
                    self.cue(Situation::seen(who, order, Cue::Sees(moment)));
                }
            }
            Sight::Proposal { number } => self.hear_proposal(who, order, number),
            Sight::Ballot { number } => {
                self.experience(who, happening);
                self.hear_ballot(who, order, number);
            }
            Sight::Feeling { emotion, intensity, is_catching } => {
                self.see_feeling(
                    who,
                    order.who,
                    SeenFeeling { at: now, intensity, emotion },
                    is_catching,
                );
            }
            Sight::Regard { about, regard, clarity } => {
                self.read_face(who, order.who, about, regard.into(), clarity.into())
            }
            Sight::Incident => self.see_incident(order),
            Sight::Death(ref loss) => self.learn_of_death(who, loss),
        }
    }

    /// Keeps up what she believes the performers are doing. A reported deed leaves that as it was.
    fn note_stage(&mut self, who: CharacterId, order: &Order, stage: Stage) {
        if order.is_staged {
            for performer in order.performers() {
                self.bond_mut(who, performer).seen_doing =
                    (!stage.is_end()).then_some((order.action, stage));
            }
        }
    }
}
