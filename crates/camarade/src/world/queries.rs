//! Looking at a world, which changes nothing.

use alloc::vec::Vec;

use super::World;
use crate::error::Error;
use crate::event::{Ballot, Stage};
use crate::ids::{ActionId, CharacterId, GroupId};
use crate::personality::Personality;
use crate::query::{Bond, Counts, Doing, GroupCounts, Motivations, Proposal};
use crate::settings::{GroupModel, Setting};
use crate::sim::reading::stale;
use crate::state::character::Character;
use crate::state::group::{Floor, Group, Member};

impl World {
    pub(super) fn character_state(&self, who: CharacterId) -> Result<&Character, Error> {
        self.read()?.state.characters.get(who).ok_or_else(|| stale("character"))
    }

    pub(super) fn group_state(&self, group: GroupId) -> Result<&Group, Error> {
        self.read()?.state.groups.get(group).ok_or_else(|| stale("group"))
    }

    fn member_state(&self, who: CharacterId, group: GroupId) -> Result<&Member, Error> {
        Ok(&self.group_state(group)?.members[self.read()?.find_seat(who, group)?])
    }

    /// Every setting, with the value that it has in this world.
    pub fn settings(&self) -> Vec<Setting> {
        self.settings.describe()
    }

    /// Her traits.
    pub fn personality(&self, who: CharacterId) -> Result<Personality, Error> {
        Ok(self.character_state(who)?.personality)
    }

    /// Whether the game controls her.
    pub fn is_player(&self, who: CharacterId) -> Result<bool, Error> {
        Ok(self.character_state(who)?.is_player)
    }

    /// Her level in a skill, from 0 (she cannot) to 1.
    pub fn skill(&self, who: CharacterId, skill: &str) -> Result<f64, Error> {
        Ok(self.character_state(who)?.skill(self.content.skills.find("skill", skill)?))
    }

    /// Her bond towards another. Towards a stranger it is as it would start.
    pub fn bond(&self, who: CharacterId, towards: CharacterId) -> Result<Bond, Error> {
        self.character_state(towards)?;
        Ok(match self.character_state(who)?.bonds.get(towards) {
            Some(bond) => Bond {
                attraction: bond.attraction,
                influence: bond.influence,
                familiarity: bond.familiarity,
            },
            None => Bond { attraction: self.read()?.settings.start_attraction, ..Bond::default() },
        })
    }

    /// Everyone with whom she has a bond, in the order of their keys.
    pub fn acquaintances(&self, who: CharacterId) -> Result<Vec<CharacterId>, Error> {
        let known = self.character_state(who)?.bonds.all().iter().map(|bond| bond.towards);
        let mut known: Vec<_> =
            known.filter(|other| self.state.characters.contains(*other)).collect();
        known.sort_unstable_by_key(|other| self.key(*other));
        Ok(known)
    }

    /// The attraction and influence from one member to another, as the viewer believes them to be.
    pub fn believed_bond(
        &self,
        group: GroupId,
        viewer: CharacterId,
        from: CharacterId,
        to: CharacterId,
    ) -> Result<Bond, Error> {
        let (read, actual) = (self.read()?, self.bond(from, to)?);
        let [viewer, from, to] = [viewer, from, to].map(|who| read.find_seat(who, group));
        Ok(match self.group_state(group)?.views.belief(viewer?, from?, to?) {
            Some(tie) => Bond { attraction: tie.attraction, influence: tie.influence, ..actual },
            None => actual,
        })
    }

    /// The group's members, in the order of their keys.
    pub fn members(
        &self,
        group: GroupId,
    ) -> Result<impl ExactSizeIterator<Item = CharacterId> + '_, Error> {
        Ok(self.group_state(group)?.members.iter().map(|member| member.who))
    }

    /// Her groups, in the order of their keys.
    pub fn groups_of(
        &self,
        who: CharacterId,
    ) -> Result<impl ExactSizeIterator<Item = GroupId> + '_, Error> {
        Ok(self.character_state(who)?.groups.iter().map(|place| place.group))
    }

    /// Every member's position as the viewer sees it. They sum to 100.
    pub fn positions_seen_by(
        &self,
        group: GroupId,
        viewer: CharacterId,
    ) -> Result<Vec<(CharacterId, f64)>, Error> {
        let read = self.read()?;
        let scales = read.scales(self.group_state(group)?, read.find_seat(viewer, group)?);
        let total = scales.total();
        Ok(self
            .members(group)?
            .enumerate()
            .map(|(seat, who)| (who, 100.0 * scales.weight(seat) / total))
            .collect())
    }

    /// Every member's position, as the mean of all members' views. They sum to 100.
    pub fn positions(&self, group: GroupId) -> Result<Vec<(CharacterId, f64)>, Error> {
        let mut means: Vec<_> = self.members(group)?.map(|who| (who, 0.0)).collect();
        let count = means.len() as f64;
        for viewer in self.members(group)? {
            for (mean, seen) in means.iter_mut().zip(self.positions_seen_by(group, viewer)?) {
                mean.1 += seen.1 / count;
            }
        }
        Ok(means)
    }

    /// How full her motivations in a group are.
    pub fn motivations(&self, who: CharacterId, group: GroupId) -> Result<Motivations, Error> {
        let (read, member, played) =
            (self.read()?, self.member_state(who, group)?, self.state.played());
        let bonds = self.members(group)?.filter_map(|other| read.bond(who, other));
        let wishes = bonds.map(|bond| bond.wishes.leaked(self.state.now(), read.leak(who)));
        let (warm, hostile) = wishes
            .fold((0.0, 0.0), |most, wishes| (wishes.warm.max(most.0), wishes.hostile.max(most.1)));
        let (work, selfish) = match read.settings.group_model {
            GroupModel::FiveFactor => (member.work.level(played), member.selfish.level(played)),
            GroupModel::Classic => (member.spirit.into(), 0.0),
            GroupModel::None => (member.work.level(played), 0.0),
        };
        Ok(Motivations { work, selfish, warmth: warm.into(), hostility: hostile.into() })
    }

    /// What she has done in a group since she joined it.
    pub fn counts(&self, who: CharacterId, group: GroupId) -> Result<Counts, Error> {
        Ok(self.member_state(who, group)?.counts)
    }

    /// What a group has done.
    pub fn group_counts(&self, group: GroupId) -> Result<GroupCounts, Error> {
        Ok(self.group_state(group)?.counts)
    }

    /// Whether the group has a task in hand.
    pub fn is_at_work(&self, group: GroupId) -> Result<bool, Error> {
        Ok(self.group_state(group)?.task.is_some())
    }

    /// Whether a member could propose now: no vote is open, and no step is under way.
    pub fn is_floor_free(&self, group: GroupId) -> Result<bool, Error> {
        Ok(matches!(self.group_state(group)?.floor, Floor::Free))
    }

    /// The group's open proposal.
    pub fn proposal(&self, group: GroupId) -> Result<Option<Proposal>, Error> {
        Ok(self.group_state(group)?.proposal().map(|proposal| Proposal {
            by: proposal.by,
            action: proposal.step.action,
            subject: proposal.step.subject,
            time_left_ms: proposal.closes_at - self.state.played(),
        }))
    }

    /// Her answer to the group's open proposal, if she has given one.
    pub fn ballot(&self, who: CharacterId, group: GroupId) -> Result<Option<Ballot>, Error> {
        Ok(self
            .member_state(who, group)?
            .ballot
            .filter(|_| self.state.groups[group].proposal().is_some()))
    }

    /// The action that she has under way.
    pub fn doing(&self, who: CharacterId) -> Result<Option<Doing>, Error> {
        self.character_state(who)?;
        Ok(self.read()?.activity(who).map(|activity| {
            let (elapsed, length) =
                (self.state.played() - activity.since, activity.until - activity.since);
            Doing {
                action: activity.order.action,
                stage: activity.stage,
                led_by: activity.order.who,
                to: activity.order.target.filter(|target| self.state.characters.contains(*target)),
                subject: activity.order.subject,
                progress: if elapsed < length { elapsed as f64 / length as f64 } else { 1.0 },
                time_left_ms: length.saturating_sub(elapsed),
                odds: activity.odds,
            }
        }))
    }

    /// What she believes another is doing, which lags the truth by her delay in seeing it.
    pub fn believed_doing(
        &self,
        who: CharacterId,
        other: CharacterId,
    ) -> Result<Option<(ActionId, Stage)>, Error> {
        self.character_state(other)?;
        Ok(self.character_state(who)?.bonds.get(other).and_then(|bond| bond.seen_doing))
    }

    /// Whether nothing more will happen unless the game sends a command. Feelings may still fade,
    /// and modifiers run out.
    pub fn is_quiet(&self) -> bool {
        self.next_script_step().is_none()
            && self.state.agenda.next_time(crate::time::Millis::MAX.0).is_none()
    }
}
