//! Who sees what, and when.

use super::Sim;
use super::situation::Situation;
use crate::content::cue::{Cue, Moment};
use crate::event::Stage;
use crate::ids::{CharacterId, GroupId};
use crate::settings::GroupModel;
use crate::state::activity::{Happening, Order, Sight};
use crate::state::agenda::Due;
use crate::state::arena::Slot;

impl Sim<'_> {
    /// The performers take it in at once. Each witness does after a delay of her own.
    pub(super) fn show(&mut self, sight: Sight, order: &Order) {
        let mut happening =
            Happening { sight, order: order.clone(), shared_strength: None, witnesses_left: 0 };
        if matches!(sight, Sight::Stage(Stage::Outcome) | Sight::Ballot { .. }) {
            happening.shared_strength = self.shared_strength(order);
            order.performers().for_each(|who| self.judge(who, &happening));
        }
        happening.order.witnesses = None;
        let id = self.state.happenings.insert(happening);
        let witnesses = self.send_percepts(sight, order, id);
        if witnesses == 0 {
            self.state.happenings.remove(id);
        } else {
            self.state.happenings[id].witnesses_left = witnesses;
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
    fn send_percepts(&mut self, sight: Sight, order: &Order, id: Slot) -> u32 {
        if let Some(witnesses) = &order.witnesses {
            return witnesses.iter().map(|who| self.send_percept(*who, order, id)).sum();
        }
        match (sight, order.group, order.target) {
            // Only the article's observers take any notice of a vote.
            (Sight::Ballot { .. }, _, Some(proposer))
                if self.settings.group_model != GroupModel::Classic =>
            {
                self.send_percept(proposer, order, id)
            }
            (Sight::Ballot { .. } | Sight::Proposal { .. }, Some(group), _) => {
                self.send_to_members(group, order, id, |_, _| true)
            }
            _ => {
                let mut sent = 0;
                for place in self.state.characters[order.who].groups.clone() {
                    // One who shares several groups with the doer sees it once.
                    let is_first = self.state.characters[order.who].groups[0].group == place.group;
                    sent += self.send_to_members(place.group, order, id, |sim, who| {
                        is_first || sim.state.shared_group(order.who, who) == Some(place.group)
                    });
                }
                let outsider =
                    order.target.filter(|who| self.state.shared_group(order.who, *who).is_none());
                sent + outsider.map_or(0, |who| self.send_percept(who, order, id))
            }
        }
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
        let now = self.state.played();
        let Some(witness) = self.state.characters.get_mut(who).filter(|_| !order.is_performer(who))
        else {
            return 0;
        };
        let fastest = self.settings.perception_fastest.0;
        let spread = self.settings.perception_slowest.0.saturating_sub(fastest);
        let delay = fastest + u64::from(witness.dice.perception.below(spread as u32 + 1));
        // She takes things in in the order that they happened. The earlier one was also due within
        // the longest delay, so waiting for it never makes this one late.
        witness.last_percept_at = witness.last_percept_at.max(now + delay);
        let timer = witness.dice.timer(witness.last_percept_at, Due::Percept(who, id));
        self.state.agenda.add(timer);
        1
    }

    pub(super) fn perceive(&mut self, who: CharacterId, id: Slot) {
        let Some(mut happening) = self.state.happenings.lend(id) else { return };
        let characters = &self.state.characters;
        if characters.contains(who) && characters.contains(happening.order.who) {
            happening.order.partners.retain(|partner| characters.contains(*partner));
            self.take_in(who, &happening);
        }
        happening.witnesses_left -= 1;
        if happening.witnesses_left == 0 {
            self.state.happenings.release(id);
        } else {
            self.state.happenings.give_back(id, happening);
        }
    }

    fn take_in(&mut self, who: CharacterId, happening: &Happening) {
        let order = &happening.order;
        match happening.sight {
            Sight::Stage(stage) => {
                self.note_stage(who, order, stage);
                if stage == Stage::Outcome {
                    self.judge(who, happening);
                }
                if let Some(moment) = Moment::of(stage, order.success) {
                    self.cue(Situation::seen(who, order, Cue::Sees(moment)));
                }
            }
            Sight::Proposal { number } => self.hear_proposal(who, order, number),
            Sight::Ballot { number, .. } => {
                self.judge(who, happening);
                self.hear_ballot(who, order, number);
            }
        }
    }

    /// Keeps up what she believes the performers are doing.
    fn note_stage(&mut self, who: CharacterId, order: &Order, stage: Stage) {
        if self.content.action(order.action).is_instant() {
            return;
        }
        for performer in order.performers() {
            let seen = &mut self.bond_mut(who, performer).seen_doing;
            let was_watching = seen.is_some_and(|(action, _)| action == order.action);
            match stage {
                // A reported deed has only an outcome, and leaves her other action as it was.
                Stage::Outcome if was_watching => *seen = Some((order.action, Stage::Recover)),
                Stage::Outcome => {}
                _ if stage.is_end() => *seen = None,
                _ => *seen = Some((order.action, stage)),
            }
        }
    }
}
